# Light and power. Give one item the fact `fuses`, and any that can be carried for light the fact `lamp`.

facts:
  blackout: {label: {en: the power is off, zh: 停电了}}
  dark: {of: places, known: everyone, shown: false}
  lamp: {of: items, known: everyone, shown: false}
  holds_a_light: {of: people, known: here, fleeting: true, label: {en: carries a light, zh: 提着灯}}
  fuses: {of: items, known: everyone, shown: false}

define:
  daylight: clock >= 05:45 and clock < 19:00
  wired(place): not (place.dark or place.outdoors or world.blackout)
  lit: daylight or wired(here) or any(i.lamp for i in at_hand) or any(p.holds_a_light for p in people_at(here))
  mains: first(i in items where i.fuses)

verbs:
  mend_fuse:
    name: {en: mend the fuse, zh: 接保险丝}
    about: {en: bring the power back, zh: 恢复供电}
    ability: false
    if: world.blackout and "mend_fuse" not in company.doing
    target: {among: at_hand, where: target.fuses}
    takes: 5m
    check:
      - that: world.blackout
        else: {en: The lights are already on., zh: 电已经来了。}
    appeal: 1
    report: {en: "{actor} winds new wire into {target}.", zh: "{actor}给{target}换上了新的保险丝。"}
    do:
      - {set: world.blackout, to: null}
      - {emit: power_returns, audience: everyone, report: {en: The lights come back on., zh: 灯又亮了。}}

  cut_power:
    name: {en: cut the power, zh: 拉闸}
    about: {en: put out every electric light, zh: 切断所有的电灯}
    ability: false
    if: not world.blackout
    target: {among: at_hand, where: target.fuses}
    appeal: -3
    report: {en: "{actor} pulls the fuse out of {target}.", zh: "{actor}拔掉了{target}里的保险丝。"}
    do:
      - run: lose_power

routines:
  lose_power:
    - {set: world.blackout, to: true}
    - {emit: power_fails, audience: everyone, salience: 0.75, report: {en: All the lights go out., zh: 所有的灯一下子全灭了。}}

goals:
  restore_the_power:
    says: {en: see to the fuse, zh: 去看看电闸}
    if: world.blackout and my.extraversion < 0.5 and my.judging > 0.5
    done: not world.blackout
    again: 1m
    appeal: 1.5 + (1 - my.intuition) + (1 - my.feeling)
    steps: {verb: mend_fuse, target: mains, at: mains.place}

devices:
  the_mains_are_known:
    when: began
    do: {reveal: mains.place, audience: everyone}

  lights_are_carried:
    when: changed.place
    if: event.of.lamp
    do:
      - for: p
        in: living
        do: {set: p.holds_a_light, to: any(i.lamp for i in items_at(p)) or null}
