# Walking, carrying things, opening doors, eating and sleeping.

facts:
  portable: {of: items, known: here, shown: false}
  food: {of: places, known: everyone, label: {en: has food, zh: 有吃的}}
  key: {of: items, known: everyone, shown: false}
  locked: {of: items, known: nobody, label: {en: locked, zh: 上了锁}}

define:
  everyday: phase == "daily_life"
  night_time: clock >= 22:00 or clock < 05:30
  larders: p in places where p.food
  nearest(spots): first(best(-distance(here, p) for p in spots where distance(here, p) != null))
  last_seen_at: unique(p.place for p in (acquaintances or up_to(40, living)) where p != me and p.alive) - here

phases:
  daily_life:
    name: {en: Daily life, zh: 日常}
    about:
      en: Go about your day as you see fit.
      zh: 按你自己的心意过日子。
    turns: free
    think: 15s
    verbs: [
      say, address, whisper, announce, shout, tell, confide, ask_about, answer, dont_know, evade, deny, contradict,
      challenge, cite, confront, propose, agree, decline, take_leave, storm_off, draw_aside, eavesdrop,
      move, take, drop, give, unlock, lock, eat, sleep,
    ]
    other_verbs: true

verbs:
  move:
    name: {en: move, zh: 走动}
    about: {en: walk to a place, zh: 走到某个地方}
    ability: false
    target: place
    appeal: -0.5 if company else 0.6 * my.extraversion - 0.4
    do:
      - walk: target

  take:
    name: {en: take, zh: 拿东西}
    about: {en: pick something up, zh: 拿起一样东西}
    ability: false
    target: {among: items_at(here), where: target.portable}
    check:
      - that: target.place == here
        else: {en: "{target} is gone.", zh: "{target}已经不在了。"}
    report: {en: "{actor} picks up {target}.", zh: "{actor}拿起了{target}。"}
    do:
      - {put: target, in: me}

  drop:
    name: {en: drop, zh: 放下东西}
    about: {en: put something down, zh: 放下一样东西}
    ability: false
    target: {among: items_at(me)}
    appeal: -0.9
    report: {en: "{actor} puts down {target}.", zh: "{actor}放下了{target}。"}
    do:
      - {put: target, in: here}

  give:
    name: {en: give, zh: 转交东西}
    about: {en: hand something to someone, zh: 把一样东西交给某人}
    ability: false
    targets:
      thing: {among: items_at(me)}
      target: {among: company}
    appeal: -0.8
    report: {en: "{actor} hands {thing} to {target}.", zh: "{actor}把{thing}交给了{target}。"}
    do:
      - {put: thing, in: target}

  unlock:
    name: {en: unlock, zh: 开锁}
    about: {en: unlock a door with its key, zh: 用钥匙开门}
    ability: false
    target: {among: doors_at(here), where: target.key.place == me and target.locked != false}
    report: {en: "{actor} unlocks {target}.", zh: "{actor}打开了{target}的锁。"}
    do:
      - {set: target.locked, to: false, audience: here}

  lock:
    name: {en: lock, zh: 锁门}
    about: {en: lock a door with its key, zh: 用钥匙锁门}
    ability: false
    target: {among: doors_at(here), where: target.key.place == me and not target.locked}
    appeal: -0.8
    report: {en: "{actor} locks {target}.", zh: "{actor}锁上了{target}。"}
    do:
      - {set: target.locked, to: true, audience: here}

  eat:
    name: {en: eat, zh: 吃东西}
    about: {en: have something to eat, zh: 吃点东西}
    ability: false
    if: my.hunger > 0.25 and (here.food or not larders)
    takes: 20m
    appeal: 3 * my.hunger - 1.5
    report: {en: "{actor} finishes a meal.", zh: "{actor}吃完了一顿饭。"}
    do:
      - {feel: hunger, to: 0}

  sleep:
    name: {en: sleep, zh: 睡觉}
    about: {en: "sleep until morning, or by day for an hour", zh: 一觉睡到天亮，白天则小睡一个钟头}
    ability: false
    if: night_time or my.fatigue > 0.6
    takes: 1h
    until: 06:30 if night_time else null
    asleep: true
    focus: 0.6
    appeal: 3 * my.fatigue - 2 * my.fear - (0.5 if night_time else 2)
    do:
      - {feel: fatigue, by: -1 if clock == 06:30 else -0.3}

goals:
  find_food:
    says: {en: find something to eat, zh: 找点吃的}
    if: everyday and my.hunger > 0.65
    again: 1h
    appeal: 2 * my.hunger
    steps: {verb: eat, at: nearest(larders) or here}

  find_company:
    says: {en: find company, zh: 找人作伴}
    if: everyday and my.fear * my.extraversion > 0.15
    done: attentive
    again: 5m
    appeal: 8 * my.fear * my.extraversion
    steps: {at: nearest(last_seen_at) or pick(here.adjacent)}

  go_together:
    says: {en: "go to {about}", zh: "去{about}"}
    if: false
    expires: 2h
    appeal: 3
    steps: {at: about}

  catch_up:
    says: {en: "catch up with {about}", zh: "追上{about}把话说完"}
    about: missed_listeners
    if: about.place and not about.setting_out
    done: any(m.actor == me and about in m.to for m in conversation)
    again: 10m
    appeal: 1 + my.extraversion
    steps: {verb: address, target: about, at: about.place}
