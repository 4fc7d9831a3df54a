# Finding things, using them and leaving them behind.

facts:
  cache: {of: items, known: nobody} # a hidden item is nowhere, so that nobody can see it by walking in
  searched: {of: places, known: here, label: {en: searched, zh: 已搜过}}
  searching: {of: people, known: here, label: {en: busy searching, zh: 正在翻找}}
  power: {of: items, known: here, label: {en: attack, zh: 攻击}}
  cover: {of: items, known: here, label: {en: defence, zh: 防御}}
  heals: {of: items, known: here, label: {en: heals, zh: 可恢复体力}}
  # What is wielded or worn shows. What is in a pocket does not.
  weapon: {of: people, known: here, label: {en: wields, zh: 手持}}
  armour: {of: people, known: here, label: {en: wears, zh: 穿戴}}
  attack: {of: people, known: here, label: {en: attack, zh: 攻击}}
  defence: {of: people, known: here, label: {en: defence, zh: 防御}}

define:
  useful(thing, p): thing.heals or thing.power > p.attack or thing.cover > p.defence

verbs:
  search:
    name: {en: search, zh: 搜索}
    about:
      en: search this place and keep whatever weapons, armour or medicine it hides (2 min)
      zh: 搜索此地，藏着的武器、护具和药都归你（2 分钟）
    if: not here.searched and not (ally_here and ally.searching)
    takes: 2m
    appeal: (2 if me.weapon else 3) - (3.5 if rivals else 0) - (2 if pressed and steps_to_safety(here) else 0)
    do:
      - {let: found, be: thing in items where thing.cache == here}
      - {set: found.cache, to: null}
      - {let: phrasing, be: 'pick(["dig", "turn", "spot"])'}
      - emit: rummaged
        audience: here
        with:
          kind: phrasing if found else "late" if here.searched else "nothing"
          thing: found
      - {set: here.searched, to: true}
      - {set: me.searching, to: null}
      - {put: found, in: me}
      - {run: equip, with: {owner: me}}

  gather:
    name: {en: gather, zh: 捡拾}
    about: {en: pick up everything that lies here (10 s), zh: 捡起地上所有的东西（10 秒）}
    if: items_at(here)
    takes: 10s
    focus: 1
    appeal: 5 if any(useful(thing, me) for thing in items_at(here)) else -0.5
    check:
      - that: items_at(here)
    do:
      - {let: found, be: items_at(here)}
      - emit: gathered
        audience: here
        with: {thing: found}
      - {put: found, in: me}
      - {run: equip, with: {owner: me}}

  heal:
    name: {en: heal, zh: 用药}
    about: {en: use up a medicine to regain health (15 s), zh: 用掉一份药，恢复体力（15 秒）}
    if: me.health < full_health
    target: {among: items_at(me), where: target.heals}
    takes: 15s
    focus: 1
    appeal: -1 if full_health - me.health < target.heals - 1 else 6 if wounded else 3.5
    do:
      - {set: me.health, to: "min(full_health, me.health + target.heals)"}
      - emit: healed
        audience: here
        with: {thing: target, health: me.health}
      - {set: target.heals, to: null, audience: here}
      - {put: target, in: null}

routines:
  equip:
    - {set: owner.weapon, to: first(best(thing.power for thing in items_at(owner) where thing.power))}
    - {set: owner.armour, to: first(best(thing.cover for thing in items_at(owner) where thing.cover))}
    - {set: owner.attack, to: owner.weapon.power}
    - {set: owner.defence, to: owner.armour.cover}

devices:
  - id: hide_the_loot
    when: began
    do:
      - for: thing
        in: shuffle(thing in items where not thing.place)
        do:
          # Two to a place at most, while there is room, so that no one search decides the night.
          - {let: roomy, be: p in places where count(i in items where i.cache == p) < 2}
          - {set: thing.cache, to: pick(roomy or places)}

  - id: start_searching
    when: started.search
    do:
      - {set: me.searching, to: true}

  - id: drop_everything
    when: died
    if: count(living) > 1
    do:
      - {let: held, be: items_at(event.who)}
      - emit: dropped
        if: held
        actor: event.who
        audience: event.place
        with: {thing: held}
      - {put: held, in: event.place}

wording:
  rummaged.dig:
    en: "{actor} searches {place} and digs out {thing}."
    zh: "{actor}在{place}翻出了{thing}。"
  rummaged.turn:
    en: "{actor} combs {place}, and comes away with {thing}."
    zh: "{actor}把{place}搜了个遍，找到{thing}。"
  rummaged.spot:
    en: "In a dark corner of {place}, {actor} finds {thing}."
    zh: "{actor}提灯一照，{place}的角落里藏着{thing}。"
  rummaged.nothing:
    en: "{actor} searches {place} and finds only dust."
    zh: "{actor}在{place}找了半天，只摸到一手灰。"
  rummaged.late: {en: "{actor} gives up: {place} has been picked clean.", zh: "{actor}慢了一步，{place}已经被搜空了。"}
  gathered:
    en: "{actor} snatches up {thing}."
    zh: "{actor}捡起了{thing}。"
  failed.gather.0: {en: "", zh: ""} # they have just seen who was quicker
  healed:
    en: "{actor} uses {thing}, and the lantern brightens (back to {health})."
    zh: "{actor}用了{thing}，灯又亮了些（体力回到 {health}）。"
  dropped:
    en: "{actor} leaves behind {thing}."
    zh: "{actor}的{thing}落在了地上。"
