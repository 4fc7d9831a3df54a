# The lighthouse, the ferry, and the four ways in which the night can end.

items:
  great_lamp:
    name: {en: the great lamp, zh: 塔灯}
    place: lighthouse
  red_can:
    name: {en: the red oil can, zh: 红油罐}
    place: boathouse
    facts: {portable: true, oil: true}
  black_can:
    name: {en: the black oil can, zh: 黑油罐}
    place: pantry
    facts: {portable: true, oil: true}

facts:
  oil: {of: items, known: here, label: {en: has oil in it, zh: 还有油}}
  beacon: {label: {en: the lighthouse is lit, zh: 灯塔亮着}}
  ferry_in: {label: {en: the ferry is at the dock, zh: 渡船已靠岸}}
  denounces: {of: people, known: here, shown: false}

define:
  # In seconds since the start: 05:00 or 07:00.
  ferry_due: 8h30m if world.beacon else 10h30m
  oil_can: first(i in [red_can, black_can] where i.place == me and i.oil) or first(best(whim(i) for i in [red_can, black_can] where i.oil != false and i.place in places))
  the_killer: first(p in people where p.role == murderer)
  passengers: people_at(dock)

goals:
  light_the_lamp:
    says: {en: light the lighthouse, zh: 点亮灯塔}
    if: world.looked_into and not is_killer and not world.beacon and now < 8h and whim("brave") < 0.12
    check: {that: oil_can, else: {en: There is no oil to be had., zh: 找不到灯油了。}}
    appeal: firmly(3.5)
    steps:
      - {verb: take, target: oil_can, at: oil_can.place, until: oil_can.place == me}
      - {verb: light_lamp, target: great_lamp, at: lighthouse}
  catch_the_ferry:
    says: {en: be on the ferry, zh: 赶上渡船}
    again: 1h
    if: now >= ferry_due - 15m
    done: false
    appeal: firmly(6)
    steps: {verb: watch_the_sea, at: dock}

verbs:
  light_lamp:
    name: {en: light the lamp, zh: 点灯}
    about: {en: "light the lighthouse, which brings the ferry at 05:00", zh: 点亮灯塔，让渡船五点就来}
    if: not world.beacon and now < 8h30m
    target: great_lamp
    takes: 8m
    check:
      - {that: any(items_at(me).oil), else: {en: The lamp is dry. It needs a can of oil., zh: 灯里没有油，得带一罐来。}}
      - {that: not world.beacon, else: {en: It is burning already., zh: 灯已经点着了。}}
      - {that: now < 8h30m, else: {en: It is past five. A light will bring nothing sooner now., zh: 已经过了五点，点了灯也没有用了。}}
    appeal: 2 if any(items_at(me).oil) else -1
    audience: [here, {who: everyone, hide: [actor]}]
    salience: 0.3
    report:
      en: ["{actor} fills the great lamp and lights it. Far across the water, a light winks back.", The lighthouse is lit. The ferry will come at five.]
      zh: ["{actor}给塔灯添了油，点着了。远远的对岸，有灯光闪了两下。", 灯塔亮了。渡船五点就会来。]
    do:
      - {set: world.beacon, to: true}
      - {set: first(i in items_at(me) where i.oil).oil, to: false}

  spill_oil:
    name: {en: spill the oil, zh: 倒掉灯油}
    about: {en: "pour the oil away, so that it lights no lighthouse", zh: 把油倒掉，谁也别想点灯塔}
    target: {among: at_hand, where: target.oil}
    takes: 1m
    appeal: 5 if is_killer and not company else -2
    report: {en: "{actor} tips {target} into the drain.", zh: "{actor}把{target}里的油倒进了地沟。"}
    do: {set: target.oil, to: false}

  watch_the_sea:
    name: {en: wait for the ferry, zh: 等船}
    about: {en: wait on the dock, zh: 在码头上等着}
    if: here == dock
    takes: 10m
    focus: 0.2
    appeal: -1
    report: {en: "", zh: ""}
    do: {feel: fear, by: -0.1}

  denounce:
    name: {en: denounce, zh: 告发}
    about: {en: tell the ferryman who the killer is, zh: 告诉船老大谁是凶手}
    like: point_at
    during: daily_life
    audience: here
    if: world.ferry_in and here == dock and alarmed and not me.denounces
    appeal: 6.5 + case_against(target) - conviction * (2 * my.feeling - 0.3)
    report: {en: "{actor} names {target} to the ferryman: “{text}”", zh: "{actor}向船老大告发{target}：“{text}”"}
    do: {set: me.denounces, to: target}

routines:
  the_ferry_comes:
    - {set: world.ferry_in, to: true}
    - {run: adjourn, if: world.assembly_at}
    - emit: ferry_arrives
      audience: everyone
      place: dock
      salience: 0.61
      report: {en: A horn sounds off the dock. The ferry will wait twenty minutes., zh: 码头那边响起了汽笛。渡船只等二十分钟。}
    - after: 20m
      do:
        - {let: voices, be: count(p in passengers where p.denounces == the_killer)}
        - {let: named, be: 2 * voices > count(passengers - the_killer) and voices > 1}
        - emit: handed_over
          if: named
          audience: dock
          place: dock
          with: {who: the_killer}
          report: {en: "The ferryman has {who}'s pockets turned out, and there is the rest of the script.", zh: "船老大叫人搜了{who}的口袋，剩下的剧本就在里面。"}
        - {end: undetected, if: the_killer in passengers and the_killer.victims and not named}
        - {end: ferry, if: passengers}
        - {end: nobody_left}

devices:
  the_oil_is_remembered:
    when: began
    do: {reveal: "[red_can, black_can].place", audience: everyone}
  the_early_ferry: {at: "05:00", if: world.beacon, do: {run: the_ferry_comes}}
  the_morning_ferry: {at: "07:00", if: not world.ferry_in, do: {run: the_ferry_comes}}

endings:
  - id: nobody_left
    when: not living
    report:
      en: Nobody comes down to the dock. The ferry sounds its horn three times, and goes back without a passenger.
      zh: 没有一个人走上码头。渡船鸣了三次笛，空着回去了。
  - id: killer_executed
    when: not the_killer.alive
    winner: the_crew
    report:
      en: In the coat left on the rocks are Lu Heng's letter and the unplayed acts. It is over, and once more they have stood by while the cave filled.
      zh: 礁石上那件外套里，有陆衡的信，还有没来得及演的几幕。都结束了。他们又一次站在岸上，看着潮水灌满了那个洞。
  - id: ferry
    after: 11h
    winner: the_crew
    report:
      en: The ferry backs off from the dock, and Tidewatch sinks into the grey. Nobody aboard looks round.
      zh: 渡船退离码头，听潮堡一点点沉进灰白的天色里。船上没有一个人回头。
  - id: undetected
    winner: the_killer
    report:
      en: The ferry sails, and {winner} is at the rail, one hand resting on a pocket. The last act is still to play.
      zh: 渡船开了。{winner}靠在船舷上，一只手按着口袋。最后一幕，还没有演。

names:
  the_crew: {en: the crew, zh: 剧组众人}

questions:
  killer:
    asks: {en: Who was the killer?, zh: 凶手是谁？}
    truth: the_killer
    belief: prime_suspect
