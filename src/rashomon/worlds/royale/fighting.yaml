# Blows, flight and death. A built-in mind judges a fight by the gear and health that it can see.

facts:
  health: {of: people, start: $full_health, known: here, label: {en: health, zh: 体力}}
  most_health: {start: $full_health, label: {en: full health, zh: 体力上限}}
  quarry: {of: people, known: self, shown: false} # a fight once begun is finished first
  grudges: {of: people, known: self, label: {en: has attacked you or your ally, zh: 对你或盟友动过手的人}}
  fought_until: {of: places, known: nobody, shown: false} # told only to those who see the blow

define:
  nerve: whim("nerve")
  wounded: me.health <= full_health * 0.4
  brawling: here.fought_until > now
  rivals: company - ally
  foes: p in rivals where p in me.grudges
  backed(p): 1 if p.ally.alive and p.ally.place == p.place else 0
  margin(a, b): a.attack + backed(a) - b.defence - backed(b)
  blows_needed(a, b): b.health / max(1, 2 + margin(a, b))
  # By how many blows I would win a fight to the end.
  edge(p): max(-2.5, min(2, blows_needed(p, me) - blows_needed(me, p)))
  # From 0 to 1: with less and less room, waiting stops being a plan.
  desperation: 1 if count(living) == 2 else count(world.fogged) / count(places)
  bloodlust(p): >-
    0.5 * edge(p) + 1.5 * nerve + 3.5 * desperation * desperation - 2.6
    + (3.2 if p in me.grudges else 0) + (2.5 if p.traitor else 0)
    + (2 if blows_needed(me, p) <= 1 else 0) + (1 if p == me.quarry else 0)

verbs:
  strike:
    name: {en: strike, zh: 攻击}
    about: {en: hit someone who is here (20 s), zh: 攻击在场的一个人（20 秒）}
    target: {among: rivals}
    takes: 20s
    focus: 1
    appeal: bloodlust(target)
    check:
      - that: target in rivals
    do:
      - {emit: reprisal, audience: nobody, if: me in target.known_to and me not in target.victims}
      - {run: land_a_blow, with: {bonus: 0}}

  flee_to:
    name: {en: flee, zh: 逃跑}
    about:
      en: run from a fight or the fog to a place next door (25 s); it takes 5 min to get your breath back
      zh: 从打斗或大雾中逃到相邻的地方（25 秒），之后 5 分钟内跑不动
    if: foes or brawling or in_fog
    target: {among: here.adjacent}
    takes: 25s
    focus: 1
    cooldown: 5m
    appeal: >-
      7 * gain(target) if in_fog
      else -2 if not foes or target in world.fogged
      else 0.6 * gain(target) - 1.4 * min(edge(p) for p in foes) + (2.5 if wounded else 0.5) - nerve - desperation
    do:
      - {emit: fled, audience: here, with: {kind: '"fog" if in_fog else pick(["bolt", "duck"])'}}
      - {put: me, in: target}

routines:
  land_a_blow:
    - {let: damage, be: "max(1, roll(3) + margin(me, target) + bonus)"}
    - {set: target.health, to: "max(0, target.health - damage)"}
    - let: fitting
      be: >-
        (["final"] if not target.health else ["sly"] if bonus
        else ["first"] if me not in target.grudges and target not in me.grudges
        else (["turned"] if damage == 1 and target.armour else []) + (["pincer"] if ally_here else [])
          + (["swing", "drive", "catch", "guard", "knees"] if me.weapon else ["shove", "punch", "grapple"]))
    - {let: phrasing, be: pick(fitting)}
    - emit: blow
      audience: here
      salience: 0.3
      with:
        kind: phrasing
        target: target
        health: target.health
        weapon: me.weapon
        armour: target.armour
        ally: ally if ally_here else null
    - {set: here.fought_until, to: now + 1m, audience: here}
    - {set: me.quarry, to: target}
    - {add: me, to: target.grudges}
    - {feel: trust, who: target, toward: me, by: -0.6 if bonus else -0.25, because: a_blow}
    - {feel: fear, who: target, toward: me, by: damage / full_health, because: a_blow}
    - {add: me, to: target.ally.grudges, if: backed(target)}
    - {emit: startled, audience: [target, target.ally if backed(target) else nobody], salience: 0.9}
    - kill: target
      if: not target.health
      cause: beaten
      by: me
      audience: [here, {who: everyone, hide: [by, cause]}]
      salience: 0.3

devices:
  - id: break_off
    when: interrupted
    do:
      - {set: me.heading, to: null}
      - {set: me.searching, to: null}
      - {emit: broke_off, audience: here, with: {kind: event.verb}, if: event.by == "startled" and event.verb != "move"}

  # Everyone has heard the bell, so this tells them nothing new, and it keeps the dead out of every prompt.
  - id: forget_the_dead
    when: died
    do:
      - {set: event.who.health, to: null, audience: everyone}
      - {set: event.who.weapon, to: null, audience: everyone}
      - {set: event.who.armour, to: null, audience: everyone}
      - {set: event.who.attack, to: null, audience: everyone}
      - {set: event.who.defence, to: null, audience: everyone}
      - {set: event.who.heading, to: null, audience: everyone}
      - {set: event.who.suitor, to: null, audience: everyone}

wording:
  blow.first:
    en:
      - "{actor} goes for {target} with {weapon} (down to {health})."
      - "{actor} goes for {target} bare-handed (down to {health})."
    zh: ["{actor}抄起{weapon}扑向{target}（体力剩 {health}）。", "{actor}赤手空拳扑向{target}（体力剩 {health}）。"]
  blow.swing:
    en: "{actor} swings {weapon}, and {target} reels (down to {health})."
    zh: "{actor}抡起{weapon}，打得{target}一个趔趄（体力剩 {health}）。"
  blow.drive:
    en: "{actor} drives {target} back with {weapon} (down to {health})."
    zh: "{actor}挥着{weapon}，逼得{target}连连后退（体力剩 {health}）。"
  blow.catch:
    en: "{actor} feints, and catches {target} with {weapon} (down to {health})."
    zh: "{actor}虚晃一下，{weapon}正中{target}（体力剩 {health}）。"
  blow.guard:
    en: "{actor} gets {weapon} past {target}'s guard (down to {health})."
    zh: "{actor}的{weapon}来得太快，{target}没能架住（体力剩 {health}）。"
  blow.knees:
    en: "{actor} sweeps low with {weapon}, and {target} goes sprawling (down to {health})."
    zh: "{actor}用{weapon}贴地一扫，{target}摔了出去（体力剩 {health}）。"
  blow.shove:
    en: "{actor} shoves {target} to the ground (down to {health})."
    zh: "{actor}把{target}推倒在地（体力剩 {health}）。"
  blow.punch:
    en: "{actor} lands a fist on {target} (down to {health})."
    zh: "{actor}一拳打中{target}（体力剩 {health}）。"
  blow.grapple:
    en: "{actor} barges into {target}, shoulder first (down to {health})."
    zh: "{actor}沉肩撞向{target}（体力剩 {health}）。"
  blow.turned:
    en: "{actor} hits {target}, but {armour} takes the worst of it (down to {health})."
    zh: "{actor}打中了{target}，力道多半被{armour}卸掉（体力剩 {health}）。"
  blow.pincer:
    en: "{ally} blocks the way, and {actor} lands a clean blow on {target} (down to {health})."
    zh: "{ally}堵住退路，{actor}结结实实给了{target}一下（体力剩 {health}）。"
  blow.sly: {en: "{target} never sees it coming (down to {health}).", zh: "{target}毫无防备（体力剩 {health}）。"}
  blow.final: {en: "", zh: ""} # the death says it
  died.beaten: {en: "{by} strikes {who} down, and the lantern goes out.", zh: "{by}一击打倒了{who}，那盏灯灭了。"}
  died:
    en: "The bell tolls once. Somewhere, {who}'s lantern has gone out."
    zh: "钟响了一声：不知在哪里，{who}的灯灭了。"

  fled.bolt: {en: "{actor} has had enough, and bolts.", zh: "{actor}见势不妙，拔腿就跑。"}
  fled.duck: {en: "{actor} ducks away and runs.", zh: "{actor}一矮身，夺路而逃。"}
  fled.fog: {en: "{actor} runs blind through the fog.", zh: "{actor}在雾里没命地跑。"}

  # Whatever got in the way has just been told.
  failed.strike.0: {en: "", zh: ""}
  failed.not_offered: {en: "", zh: ""}

  interrupted: {en: "", zh: ""} # `broke_off` says what was left undone; merely turning round needs no line
  broke_off.search: {en: "{actor} breaks off the search.", zh: "{actor}顾不上再翻找了。"}
  broke_off.rest: {en: "{actor} scrambles up.", zh: "{actor}一骨碌爬了起来。"}

names:
  a_blow: {en: a blow, zh: 动了手}

goals:
  reach_the_ferry:
    says: {en: be the one who takes the ferry, zh: 活到最后，坐上那条船}
    appeal: 2
  find_a_weapon:
    says: {en: find a weapon, zh: 找一件兵器}
    done: me.weapon
