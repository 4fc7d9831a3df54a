# The rhythm of the house: bed, the watch and the dawn head count. Each is a pull, and never an order.

items:
  fuse_box:
    name: {en: the fuse box, zh: 电闸}
    place: boiler_room
    facts: {fuses: true}
  brass_lantern:
    name: {en: the brass lantern, zh: 铜马灯}
    place: hall
    facts: {portable: true, lamp: true}
  tin_lantern:
    name: {en: the tin lantern, zh: 铁皮马灯}
    place: hall
    facts: {portable: true, lamp: true}
  bell:
    name: {en: the bell, zh: 大钟}
    place: bell_tower

facts:
  room: {of: people, known: everyone, shown: false}
  quiet: {of: places, known: everyone, shown: false}
  berth: {of: people, known: here, label: {en: has agreed to sleep in, zh: 说好了睡在}}
  on_watch: {label: {en: on watch in the hall, zh: 在门厅守夜的是}}
  stood_watch: {shown: false}
  counted: {shown: false}
  turned_in: {of: people, known: nobody, shown: false}

define:
  bedtime: clock >= 23:30 or clock < 05:00
  night_time: clock >= 23:00 or clock < 05:30
  astir: world.smoke or world.scene or world.assembly_at or world.blackout or world.ferry_in
  bed: me.berth or (drawing_room if alarmed and my.extraversion > whim("alone") + 0.3 else me.room)
  turns_in: now >= 3h - 10m + 30m * whim("bed") and clock < 05:30 or clock >= 23:50
  talked_lately: count(lately(1h, "said", me))
  urge_to_talk: 0.8 * (my.extraversion - 0.5) - 0.3 * talked_lately - (0.6 if bedtime else 0)
  confidant: first(best(trust_in(p) - case_against(p) / 10 for p in in_earshot where not p.berth))

practices:
  small_hours:
    if: bedtime
    about:
      en: It is the dead of night. People are in bed, talk is brief, and anyone wandering about is suspected.
      zh: 夜深了，常人早该睡下。有话长话短说；这时候还在外头游荡，是要被人起疑的。

predicates:
  prowled:
    name: {en: who was about at night, zh: 谁夜里出来过}
    importance: 0.4
    says: {en: "{subject} was wandering the house after bedtime", zh: "{subject}半夜在堡里游荡过"}
    denies: {en: "{subject} never left bed", zh: "{subject}夜里没出过房门"}
    i_say: {en: I was up after bedtime, zh: 我夜里出来过}
    i_deny: {en: I never left my bed, zh: 我夜里没出过房门}
    cues: {en: [wandering, prowling, creeping about], zh: [游荡, 半夜出来]}

goals:
  catch_up: {if: about.place and not about.setting_out and not astir}
  find_company:
    if: my.fear * my.extraversion > 0.15 and not (world.smoke or world.scene)
    again: 20m
    expires: 6m
  go_to_bed:
    says: {en: get some sleep, zh: 去睡一会儿}
    if: turns_in and me != world.on_watch and not world.ferry_in
    again: 1m
    appeal: firmly(2.6)
    steps: {verb: sleep, at: bed}
  stand_watch:
    says: {en: stand my watch in the hall, zh: 在门厅守夜}
    again: 1h
    if: me == world.on_watch
    done: false
    appeal: firmly(3)
    steps: {verb: keep_watch, at: hall}
  be_counted:
    says: {en: be counted in the hall, zh: 到门厅点名}
    again: 1h
    if: clock >= 05:45 and clock < 06:05 and not world.counted
    done: world.counted
    appeal: firmly(4)
    steps: {verb: keep_watch, at: hall}
  share_a_room:
    says: {en: "sit out the night together in {about}", zh: "结伴在{about}过夜"}
    if: false
    done: true

verbs:
  move:
    appeal: -0.9 if company else 0.6 * my.extraversion - 0.8

  take:
    appeal: 4 if target.lamp and (world.blackout or alarmed) and not me.holds_a_light and me == first(people_at(here)) else -1

  propose:
    appeal: -1

  shout:
    audience: everyone
    about: {en: shout so that the whole castle hears, zh: 大喊，让全堡都听见}

  sleep:
    until: 05:45 if night_time else null
    appeal: -1

  keep_watch:
    name: {en: keep watch, zh: 守夜}
    about: {en: sit up and watch who comes and goes, zh: 坐着不睡，留意进出的人}
    if: here == hall
    takes: 45m
    appeal: -1
    report: {en: "", zh: ""}
    do: {feel: fear, by: -0.1}

  keep_together:
    name: {en: keep together, zh: 结伴}
    about: {en: ask someone to share your room until morning, zh: 请一个人到你房里结伴过夜}
    speech: true
    salience: 0.2
    during: [daily_life, gathering]
    if: >-
      alarmed and night_time and not me.berth and (seated or not astir)
      and not any(m.act == "keep_together" for m in lately(1m, "said"))
    target: {among: confidant}
    to: target
    stance: propose
    goal: share_a_room(me.room)
    cooldown: 2h
    appeal: 6 * trust_in(target) + my.feeling - 3.2 if conversation and not is_killer else -1
    lines:
      - en:
          - "{target}, I don't want to be alone tonight. There is a chair in my room, and a bolt."
          - Come and sit up with me, {target}. Then at least two of us can swear to each other.
          - If I have to trust somebody, {target}, it is you. My room?
        zh:
          - "{target}，今晚我不想一个人待着。我屋里有把椅子，门也闩得上。"
          - "{target}，来陪我坐到天亮吧。这样至少咱们俩能互相作证。"
          - 非得信一个人的话，{target}，我信你。去我屋里？

  agree:
    during: gathering
  decline:
    during: gathering
  confide:
    if: secrets and now > 2h
    cooldown: 2h

  ring_bell:
    name: {en: ring the bell, zh: 敲钟}
    about: {en: "ring the bell, which wakes the island and brings people to the hall", zh: 敲响大钟，惊醒全岛，把人引到门厅}
    target: bell
    takes: 1m
    cooldown: 1h
    appeal: 3 if alarmed and my.fear > 0.5 else -2
    audience: [me, {who: everyone, hide: [actor]}]
    salience: 0.7
    report: {en: ["{actor} hauls on the rope, and the bell rolls out over the island.", Somebody is ringing the bell.], zh: ["{actor}拽动钟绳，钟声滚过整座岛。", 有人在敲钟。]}
    do: {pursue: go_together(hall), who: living - me}

routines:
  post_the_watch:
    - {let: sentry, be: "pick(living - world.stood_watch) or pick(living)"}
    - {add: sentry, to: world.stood_watch}
    - {set: world.on_watch, to: sentry}
    - emit: watch_posted
      audience: everyone
      with: {sentry: sentry}
      report: {en: "By the rota, the watch in the hall falls to {sentry}.", zh: "照排好的班，轮到{sentry}在门厅守夜。"}
    - {emit: roused, audience: sentry, salience: 0.61}

devices:
  lightning_strikes:
    at: "22:20"
    do:
      - after: 60 * roll(12)
        do:
          - {emit: lightning, audience: everyone, report: {en: Lightning strikes the bell tower., zh: 一道闪电劈在钟楼上。}}
          - {run: lose_power, if: not world.blackout}

  the_first_watch: {at: "23:30", do: {run: post_the_watch}}
  the_second_watch: {at: "02:15", do: {run: post_the_watch}}
  the_watch_ends: {at: "05:00", do: {set: world.on_watch, to: null}}
  the_storm_slackens: {at: "02:00", do: {run: turn_the_weather, with: {sky: rain}}}

  the_dawn_bell:
    at: "05:45"
    do:
      - {run: turn_the_weather, with: {sky: "pick([clear, fog])"}}
      - emit: dawn_bell
        audience: everyone
        report: {en: "The clockwork in the tower lets go, and the bell rings in the dawn.", zh: 钟楼里的机括一松，晨钟响了。天亮了。}

  the_head_count:
    at: "06:00"
    do:
      - {set: world.counted, to: true}
      - emit: head_count
        if: people_at(hall)
        audience: hall
        place: hall
        salience: 0.3
        with: {present: people_at(hall), heads: count(people_at(hall))}
        report: {en: "Heads are counted in the hall: {present}. Seven came, and {heads} answer.", zh: "门厅里清点人数：{present}。来时七个，现在{heads}个。"}
      - {emit: roused, audience: p in people_at(hall) where p.doing, salience: 0.51}

  to_bed:
    when: started.sleep
    if: now > me.turned_in + 90m
    do:
      - {set: me.turned_in, to: now}
      - {emit: turned_in, audience: here}

  a_wanderer_is_marked:
    when: arrived
    if: clock >= 00:10 and clock < 04:40 and not astir and here not in [me.room, me.berth, drawing_room] and me != world.on_watch
    do:
      - for: watcher
        in: p in attentive where p == world.on_watch and not believes(prowled(me), p) and now > world.settled + 15m
        do:
          - emit: prowler_seen
            audience: watcher
            with: {watcher: watcher}
            report: {en: "{watcher} marks {actor} about at this hour, and says nothing.", zh: "{watcher}看见{actor}这个钟点还在走动，没有作声。"}
          - {believe: prowled(me), who: watcher}
          - {feel: suspicion, who: watcher, toward: me, by: 0.1, because: night_walking}

  a_room_is_shared:
    when: said.agree
    if: concerns(event.goal, "share_a_room")
    do:
      - {let: pair, be: me + first(p in people where p.room == subject_of(event.goal))}
      - {set: pair.berth, to: subject_of(event.goal)}
      - {feel: trust, who: pair, toward: pair, by: 0.1, because: a_night_shared}

names:
  night_walking: {en: wandering at night, zh: 半夜游荡}
  a_night_shared: {en: sitting up together, zh: 结伴守过夜}

wording:
  turned_in: {en: "{actor} lies down to sleep.", zh: "{actor}躺下睡了。"}
