# Alliances and how they end. A pact or a betrayal is known only to those who were there, or were told.

facts:
  ally: {of: people, known: self, label: {en: ally, zh: 盟友}}
  suitor: {of: people, known: here, label: {en: owes an answer to, zh: 尚未答复}}
  asked: {of: people, known: self, shown: false}
  traitor: {of: people, known: nobody, label: {en: has betrayed an ally, zh: 背叛过盟友}}
  warned: {of: people, known: self, shown: false}
  ambush: {start: $betrayal_bonus, label: {en: extra damage of a betrayal, zh: 背叛一击的额外伤害}}
  # These two only feed the count of reprisals.
  known_to: {of: people, known: nobody}
  victims: {of: people, known: nobody}

define:
  ally: me.ally
  ally_here: ally and ally.place == here
  loyalty: whim("loyalty")
  may_ally: not ally and count(living) > 2
  # A strong friend is worth having, and someone who has struck me or a friend is not.
  trust(p): >-
    -4 if p.traitor else -2 if p in me.grudges
    else 2.2 * whim("warmth") - 0.3 * edge(p) - desperation

verbs:
  propose:
    name: {en: propose a pact, zh: 提议结盟}
    about:
      en: offer an alliance, once to each person, and wait for the answer (20 s)
      zh: 提议结盟并等候答复（20 秒），对每个人只能提一次
    speech: true
    if: may_ally and not me.suitor and not brawling
    target: {among: company - me.asked, where: not target.suitor}
    to: target
    takes: 20s
    focus: 1
    appeal: >-
      -2 if target.ally.alive or foes
      else 0.6 + 1.5 * trust(target) - 0.9 * count(me.asked)
        - count(p in company where p in me.asked) - (1 if count(company) > 1 and now > 5m else 0)
    do: []

  accept:
    name: {en: accept, zh: 答应}
    about: {en: accept the alliance that you were offered, zh: 答应对方的结盟提议}
    speech: true
    if: may_ally
    target: {among: me.suitor, where: target in company}
    to: target
    appeal: 7.4 + trust(target)
    do:
      - {set: me.suitor, to: null}
      - if: target.ally
        then:
          - {emit: too_late, audience: here, with: {target: target}}
        else:
          - {set: me.ally, to: target, audience: here}
          - {set: target.ally, to: me, audience: here}
          - {emit: pact, audience: here, with: {target: target}}

  refuse:
    name: {en: refuse, zh: 回绝}
    about: {en: turn down the alliance that you were offered, zh: 回绝对方的结盟提议}
    speech: true
    target: {among: me.suitor, where: target in company}
    to: target
    appeal: 7.5
    do:
      - {set: me.suitor, to: null}

  share:
    name: {en: share, zh: 分享}
    about: {en: hand something to your ally (10 s), zh: 把一样东西交给盟友（10 秒）}
    if: ally_here
    targets:
      thing: {among: items_at(me) - me.weapon - me.armour, where: "useful(thing, ally)"}
      target: {among: ally}
    takes: 10s
    cooldown: 1m
    appeal: -1 if thing.heals and ally.health > me.health - thing.heals else 1 + 3 * loyalty
    check:
      - that: ally_here
    report: {en: "{actor} hands {target} {thing}.", zh: "{actor}把{thing}塞给了{target}。"}
    do:
      - {put: thing, in: target}
      - {run: equip, with: {owner: target}}

  rest:
    name: {en: rest, zh: 休息}
    about: {en: regain 3 health while your ally keeps watch (90 s), zh: 趁盟友放哨歇一会儿，恢复 3 点体力（90 秒）}
    if: ally_here and not in_fog and me.health < full_health
    takes: 90s
    appeal: -1 if rivals or ally.heading else 1 + (full_health - me.health) / 2
    check:
      - that: ally_here and not in_fog
    do:
      - {set: me.health, to: "min(full_health, me.health + 3)"}
      - {emit: rested, audience: here, with: {ally: ally, health: me.health}}

  betray:
    name: {en: betray, zh: 偷袭}
    about:
      en: strike your ally at once, for extra damage; it ends the pact, and everyone here will know you for a traitor
      zh: 立刻偷袭盟友，伤害更高；盟约就此作废，在场的人都会记住你是叛徒
    speech: true
    target: {among: ally, where: ally_here}
    to: target
    # Tempting when few are left, when one blow would do it, and when nobody is watching.
    appeal: >-
      -3 if foes or now < 5m
      else 5.2 - 0.9 * count(living) - 3 * loyalty + 0.4 * edge(target) - 0.3 * count(rivals)
        + (2 if target.health <= 2 + betrayal_bonus + margin(me, target) else 0)
    do:
      - {set: me.ally, to: null, audience: here}
      - {set: target.ally, to: null, audience: here}
      - {set: me.traitor, to: true, audience: here}
      - {add: company, to: me.known_to}
      - {add: target, to: me.victims}
      - {emit: betrayal, audience: here, with: {target: target}}
      - {run: land_a_blow, with: {bonus: betrayal_bonus}}

  denounce:
    name: {en: denounce, zh: 揭发}
    about: {en: tell those here about a traitor you know of, zh: 向在场的人揭发你所知道的叛徒}
    speech: true
    target: {among: living - me, where: target.traitor and company - target}
    cooldown: 3m
    salience: 0.2
    appeal: 4.5 if company - target - me.warned else -2
    do:
      - {reveal: target.traitor, audience: here}
      - {add: company - target, to: target.known_to}
      - {add: people_at(here), to: people_at(here).warned}

devices:
  # The offer stands as soon as it is spoken, while the one who made it waits.
  - id: hear_an_offer
    when: said.propose
    do:
      - {let: other, be: event.target}
      - {add: other, to: me.asked}
      - {add: me, to: other.asked}
      - {set: other.suitor, to: me}
      - {emit: hailed, audience: other, salience: 0.7}
      - after: 45s
        do:
          - {set: other.suitor, to: null, if: other.suitor == me}

  # Those who saw it for themselves need no telling.
  - id: witnesses_know_one_another
    when: betrayal
    do:
      - {add: company, to: company.warned}

  - id: lose_an_ally
    when: died
    do:
      - {set: event.who.ally.ally, to: null}
      - {set: event.who.ally, to: null, audience: everyone}

  # Once only two are left, fighting is no betrayal.
  - id: one_seat
    when: died
    if: count(living) == 2
    once: true
    do:
      - emit: last_two
        audience: everyone
        salience: 0.3
        with: {one: first(living), other: last(living)}
      - emit: pact_over
        if: any(living.ally)
        audience: living
      - {set: living.ally, to: null, audience: everyone}

wording:
  pact: {en: "{actor} and {target} touch lanterns. They are allies.", zh: "{actor}和{target}碰了碰灯，结为盟友。"}
  too_late: {en: "But {target} has already taken another's hand.", zh: "可{target}已经和别人结了盟。"}
  rested:
    en: "{actor} rests while {ally} keeps watch (back to {health})."
    zh: "{ally}放哨，{actor}歇了一阵（体力回到 {health}）。"
  failed.rest.0: {en: "{actor} can get no rest here any more.", zh: "{actor}在这里再也歇不安稳了。"}
  failed.share.0: {en: "", zh: ""}
  betrayal: {en: "{actor} betrays {target}!", zh: "{actor}背叛了{target}！"}
  last_two: {en: "Two lanterns are left: {one}'s and {other}'s.", zh: "只剩两盏灯了：{one}的，和{other}的。"}
  pact_over: {en: "The ferry has one seat, and so their pact is at an end.", zh: 船上只有一个座位，两人的盟约到此为止。}
