# The first scene: the producer hands out the evening's chores, and the others haggle.

items:
  skiff:
    name: {en: the skiff, zh: 小艇}
    place: dock
    facts: {chore: true}
  shutters:
    name: {en: the storm shutters, zh: 防风板}
    place: conservatory
    facts: {chore: true}
  soup_pot:
    name: {en: the soup pot, zh: 汤锅}
    place: kitchen
    facts: {chore: true}

facts:
  chore: {of: items, known: everyone, shown: false}
  seen_to: {of: items, known: here, label: {en: seen to, zh: 已料理}}
  hands: {of: items, known: everyone, shown: false}
  briefed: {shown: false}
  pressed: {of: people, known: everyone, shown: false}

define:
  foreman: gu_changfeng
  chores: i in items where i.chore
  idle_hands: attentive - chores.hands
  grumblers: m.actor for m in conversation where m.act == "haggle" and not m.actor.pressed
  chore_of(p): first(i in chores where p in i.hands)
  reluctance: >-
    (0.5 if chore_of(me).place.outdoors else 0) + 0.6 * (1 - my.feeling) + whim("grumble") - trust_in(foreman)
    - (0.5 * count(m in conversation where m.act == "haggle"))

practices:
  handing_out:
    if: not world.briefed and me == foreman
    about: {en: "You are in charge: hand out the chores, two people to each.", zh: 这里你说了算：把活分下去，两人一组。}
    verbs: [hand_out, insist, say]
  being_handed:
    if: not world.briefed
    about: {en: Gu Changfeng is handing out the evening's chores., zh: 顾长风正在分派今晚的活。}
    verbs: [agree, haggle, decline]

predicates:
  holed:
    name: {en: the skiff, zh: 小艇}
    subject: skiff
    importance: 0.6
    says: {en: "{subject} has been holed from the inside", zh: "{subject}被人从里面凿穿了"}
    denies: {en: "{subject} is sound", zh: "{subject}完好无损"}
    cues: {en: [holed, stove in], zh: [凿穿, 漏了]}

goals:
  see_to_it:
    says: {en: "see to {about}", zh: "料理{about}"}
    if: false
    expires: 80m
    appeal: 5
    steps: {verb: see_to, target: about, at: about.place}
  unpack:
    says: {en: take my things up to my room, zh: 把行李拿回房间}
    again: 1h
    if: false
    expires: 8m
    appeal: firmly(1.5)
    steps: {at: me.room}

verbs:
  hand_out:
    name: {en: hand out a chore, zh: 派活}
    about: {en: give two people a chore, zh: 给两个人派一件活}
    speech: true
    salience: 0.2
    targets:
      job: {among: "first(i in chores where not i.hands)"}
      target: {among: idle_hands}
      partner: {among: idle_hands, where: "first(p in idle_hands where p in [target, partner]) != partner"}
    to: [target, partner]
    stance: assign
    goal: see_to_it(job)
    appeal: 4
    lines:
      - if: job == skiff
        en: ["{target}, {partner}: down to the dock, and see if that skiff will float. I like to have a way out."]
        zh: ["{target}、{partner}，你们俩去码头，看看那条小艇还能不能下水。我这人习惯留条退路。"]
      - if: job == shutters
        en: ["{target} and {partner}, the conservatory. Get the shutters up before we lose the glass."]
        zh: ["{target}和{partner}去花房，赶在玻璃碎光之前把防风板上了。"]
      - en: ["That leaves the kitchen. {target}, {partner}: something hot, on the table at ten."]
        zh: ["剩下厨房。{target}、{partner}，弄点热的，十点整上桌。"]
    do:
      - {set: job.hands, to: [target, partner]}

  haggle:
    name: {en: haggle, zh: 讨价还价}
    about: {en: argue about the chore that you were given, zh: 对派给你的活提意见}
    speech: true
    salience: 0.2
    if: not me.pressed
    targets: {plan: {among: open_proposal.goal}}
    to: open_proposal.actor
    stance: refuse
    goal: plan
    with: {mate: first(chore_of(me).hands - me), other: pick(attentive - foreman - chore_of(me).hands)}
    appeal: 3.2 + 3 * reluctance
    report: {en: "{actor}, haggling: “{text}”", zh: "{actor}（讨价还价）：“{text}”"}
    lines:
      - if: chore_of(me).place.outdoors
        en: ["In this weather? Send {other}, and I'll take anything with a roof on it.", "Have you looked outside? I want a lantern and a dry coat first."]
        zh: ["这种天气？让{other}去，屋里的活随你派。", 你看过外头没有？先给我一盏灯、一件干衣裳再说。]
      - en:
          - The picture wrapped ten years ago. Are you still paying by the day?
          - I'll do it, but not with {mate}.
          - And what will you be doing, while we work?
          - Give it to {other}. I came for a screening.
        zh:
          - 戏都散了十年了，你还按天给工钱吗？
          - 干可以，别让我跟{mate}一组。
          - 我们都干活，那你干什么？
          - 叫{other}去吧，我是来看片子的。

  insist:
    name: {en: insist, zh: 坚持}
    about: {en: press a chore on someone who haggled, zh: 让讨价还价的人照办}
    speech: true
    salience: 0.2
    target: {among: grumblers}
    to: target
    stance: assign
    goal: see_to_it(chore_of(target))
    appeal: 6
    lines:
      - en:
          - Twenty minutes, {target}, and you get first pick of the cellar. I'll take the fuses myself.
          - Do it, {target}, and I'll owe you one. You know what that is worth.
          - "Nobody is asking you to enjoy it, {target}. The sooner you go, the sooner you eat."
        zh:
          - 二十分钟的事，{target}。回头酒窖里的酒让你先挑，电闸我自己去看。
          - "{target}，算我欠你一个人情。我的人情值多少，你清楚。"
          - 没人要你喜欢，{target}。早去早回，早点吃饭。
    do:
      - {set: target.pressed, to: true}

  see_to:
    name: {en: see to, zh: 料理}
    about: {en: do the chore, zh: 把这件活干了}
    target: {among: at_hand, where: (target.chore or target.fuses) and (not target.seen_to or me in target.hands)}
    if: now < 2h
    takes: 15m
    appeal: -1
    report: {en: "", zh: ""}
    do:
      - if: not target.seen_to
        then:
          - {set: target.seen_to, to: true}
          - {let: crew, be: "me + (p in company where p in target.hands)"}
          - {emit: chore_done, audience: here, with: {kind: target, crew: crew}}
          - {believe: holed(skiff), who: people_at(here), if: target == skiff}
          - {feel: trust, who: crew, toward: crew, by: 0.1, because: work_shared}

devices:
  the_castle_is_remembered:
    when: began
    do:
      - {reveal: chores.place, audience: everyone}
      - {run: turn_the_weather, with: {sky: storm}}
      - {feel: fear, who: people, to: 0}
      - {feel: hunger, who: people, to: 0.45}
      - {feel: fatigue, who: people, to: 0.45}
      - {after: 10m, do: {run: set_to_work}}
  the_hall_empties:
    when: talk_closed
    if: not world.briefed and not any(not i.hands for i in chores)
    do: {run: set_to_work}

routines:
  set_to_work:
    - if: not world.briefed
      then:
        - {set: world.briefed, to: true}
        - {pursue: see_to_it(fuse_box), who: foreman}
        - for: p
          in: living - foreman
          do: {pursue: unpack(), who: p}
        - {emit: dismissed, audience: everyone, actor: null, salience: 0.2}

names:
  work_shared: {en: work done together, zh: 一起干过活}

wording:
  talk_closed.agreed: {en: "", zh: ""}
  chore_done.skiff:
    en: "Under the skiff's boards there is a hole the size of a fist, as {crew} can see. The splinters point outward."
    zh: "{crew}掀开小艇的舱板，底下是一个拳头大的窟窿。木茬是朝外翻的。"
  chore_done.shutters:
    en: "One by one the shutters are put up by {crew}, and the last of the evening goes out of the conservatory."
    zh: "{crew}把防风板一块块上好，花房里最后一点天光也没了。"
  chore_done.soup_pot:
    en: "The soup goes on, thanks to {crew}. Somebody has already laid out seven bowls."
    zh: "{crew}把汤炖上了。碗早就有人摆好，不多不少，七只。"
  chore_done.fuse_box:
    en: "{actor} looks over the fuses. The old cue wires from the shoot are still there, and the solder on them is new."
    zh: "{crew}查了一遍电闸。当年拍戏拉的信号线都还在，焊点却是新的。"
