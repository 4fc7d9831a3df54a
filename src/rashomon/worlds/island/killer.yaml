# The killer: what the script demands, the lure, the blow, and what comes after.

items:
  knife_rack:
    name: {en: the knife rack, zh: 刀架}
    place: kitchen
    facts: {knives: 3}

facts:
  knives: {of: items, known: here, label: {en: knives left, zh: 还剩几把刀}}
  knife: {of: people, known: self, label: {en: hides a knife, zh: 身上藏着刀}}
  victims: {of: people, known: self, shown: false}
  baited: {of: people, known: self, shown: false}
  tryst: {of: people, known: self, shown: false}
  covered: {of: people, known: self, shown: false}

names:
  urgency: {en: urgency, zh: 紧迫}

body:
  urgency:
    levels:
      - {above: 0.3, en: The next act is drawing near. Choose someone., zh: 下一幕快到了，该选人了。}
      - {above: 0.6, en: The next act is nearly due. Get someone alone., zh: 下一幕就在眼前，得设法与人独处。}
      - {above: 0.9, en: The next act is overdue. Kill at the first chance., zh: 这一幕已经误了时辰，一有机会就动手。}

define:
  # In seconds since the start: 00:30, 03:00 and 05:30, and after that before the ferry.
  deadline: last(up_to(1 + count(me.victims), [4h, 6h30m, 9h, 9h45m]))
  # Some cannot stop, once they have begun.
  runs_ahead: me.victims and whim("haste") < 0.15
  pressure: >-
    0 if not deadlines else 1 if now >= deadline or count(living) <= 3 or runs_ahead else 0.7 if now >= deadline - 45m
    else 0.4 if now >= deadline - 105m else 0
  scheming: is_killer and deadlines and now > deadline - 150m and now > me.tryst + 20m
  hunting: >-
    is_killer and (count(living) == 2 or not (world.smoke or world.scene or world.assembly_at or world.ferry_in))
    and (now >= me.tryst if me.tryst and now < me.tryst + 20m else my.urgency >= 0.3 + 0.7 * whim("nerve", count(me.victims)))
  unwatched(p): not (attentive - p)
  just_left: m.actor for m in lately(1m, "left") where m.actor != me
  soft_spots(p): >-
    object_of(c) for c in beliefs_about(p)
    where holds(c) and concerns(c, "drawn_to") and subject_of(c) == p and object_of(c).quiet
    and not any(d.locked != false for d in doors_at(object_of(c)))
  looked_in: m.place for m in lately(40m, "arrived", me) where not m.kind
  likely_spot(p): p.room if bedtime and p != world.on_watch and p.place in [null, landing, here] else hall if p == world.on_watch else p.place
  hunting_ground: >-
    first(best(
      whim(spot, count(me.victims)) - count(p in living - me where likely_spot(p) == spot) + (0.5 if spot.quiet else 0)
      for spot in unique(likely_spot(p) for p in living - me) - looked_in - here))
  bait: last(m in fresh_lines where m.act == "tip_off" and me in m.to and not any(w.time > m.time + 9 for w in lately(5m, "passed")))
  temptation: 0.5 + my.intuition + (1 - my.judging) / 2 + 2 * (trust_in(bait.actor) - 0.5) - case_against(bait.actor) / 2 - (0.8 if alarmed else 0)
  fresh_body: first(p in dead_at(here) where p == last(me.victims) and p not in [me.covered, world.murdered] and not company)

practices:
  the_moment:
    if: is_killer and count(company) == 1 and (my.urgency > 0.3 or hunting)
    about: {en: "You are alone with one person. This is the moment: talk will only let them leave.", zh: 此刻你正与一个人独处。机会就在眼前，再寒暄，人就走了。}
    cue: {en: "Nobody is watching. Do you kill now?", zh: 四下无人。你现在就 kill 这个人吗？}
  the_bait:
    if: scheming and not (astir or lately(20m, "said", me).spot) and any(soft_spots(p) - here for p in attentive - me.baited)
    about: {en: "You know where someone here keeps their secret, and could send them there alone.", zh: 在场有人的秘密藏在哪里，你是知道的。你可以把这个人单独引过去。}
    cue: {en: "Whom do you lure away, and what do you whisper?", zh: 你要 lure 谁？你悄悄对这个人说什么？}

predicates:
  guilty:
    name: {en: who the killer is, zh: 凶手是谁}
    known: is_killer == (subject == me) if is_killer or subject == me else null
    says: {en: "{subject} is the killer", zh: "{subject}是凶手"}
    denies: {en: "{subject} is not the killer", zh: "{subject}不是凶手"}
    i_say: {en: I am the killer, zh: 我是凶手}
    i_deny: {en: I am not the killer, zh: 我不是凶手}
    cues: {en: [killer, murderer, guilty, did it, not innocent], zh: [凶手, 干的, not 清白, not 无辜]}
  killed:
    name: {en: who killed whom, zh: 谁杀了谁}
  exposed:
    name: {en: what is about to be found, zh: 什么东西要被人翻出来了}
    object: place
    importance: 0.25
    known: true if subject != me and not is_killer and believes(drawn_to(subject, object)) else null
    says: {en: "{subject}'s secret in {object} has got out", zh: "{subject}在{object}的秘密已经传开了"}
    denies: {en: "{subject}'s secret in {object} is safe", zh: "{subject}在{object}的秘密还没人知道"}
    cues: {en: [has got out], zh: [传开了]}
  sent_off:
    name: {en: who sent whom off alone, zh: 谁想把人支开}
    object: person
    importance: 0.6
    deed: true
    seen: {when: said.tip_off, subject: event.actor, object: event.target}
    says: {en: "{subject} urged {object} to go off alone", zh: "{subject}撺掇过{object}单独行动"}
    denies: {en: "{subject} never urged {object} to go anywhere", zh: "{subject}没撺掇过{object}"}
    i_say: {en: "I urged {object} to go off alone", zh: "我撺掇过{object}单独行动"}
    i_deny: {en: "I never urged {object} to go anywhere", zh: "我没撺掇过{object}"}
    cues: {en: [lured, urged], zh: [支开, 引开, 撺掇]}
  attacked:
    name: {en: who was attacked, zh: 谁被袭击了}
    object: person
    importance: 1
    deed: true
    damning: true
    seen: {when: fought_off, subject: event.actor, object: event.target}
    says: {en: "{subject} tried to kill {object}", zh: "{subject}对{object}下过手"}
    denies: {en: "{subject} never laid a hand on {object}", zh: "{subject}没有碰过{object}"}
    i_say: {en: "I tried to kill {object}", zh: "我对{object}下过手"}
    i_deny: {en: "I never laid a hand on {object}", zh: "我没有碰过{object}"}
    cues: {en: [attacked, went for], zh: [袭击, 下过手]}

goals:
  play_the_script:
    says: {en: "play out the script, act by act", zh: 把剧本一幕一幕演完}
    who: murderer
    secret: true
    appeal: 0
  arm_myself:
    says: {en: get a knife, zh: 弄一把刀}
    if: not me.knife and not astir and (my.urgency > 0.3 and whim("blade") < 0.5 or alarmed and whim("blade") < 0.15)
    check: {that: here != kitchen or not company, else: {en: There are people in the kitchen., zh: 厨房里有人。}}
    appeal: firmly(3)
    steps: {verb: draw_knife, target: knife_rack, at: kitchen}
  hunt:
    says: {en: "see whether anyone is alone in {about}", zh: "去{about}看看有没有人落单"}
    who: murderer
    about: hunting_ground if hunting else null
    if: hunting and about == hunting_ground or here == about
    again: 20m
    appeal: firmly(2.4 + 1.6 * my.urgency)
    steps: {at: about}
  put_out_the_lights:
    says: {en: "cut the power, and see who comes to mend it", zh: 拉掉电闸，看谁来修}
    who: murderer
    if: hunting and my.urgency > 0.6 and not daylight and whim("dark", count(me.victims)) < 0.15
    again: 3h
    appeal: firmly(4.5)
    steps: [{verb: cut_power, target: fuse_box, at: boiler_room, until: world.blackout}, {verb: lurk, at: boiler_room}]
  play_her_tune_as_bait:
    says: {en: "play her tune, and see who comes", zh: 弹她的曲子，看谁会来}
    who: murderer
    if: hunting and bedtime and whim("dark", count(me.victims)) > 0.8
    again: 3h
    appeal: firmly(4.5)
    steps: [{verb: play_piano, target: piano, at: music_room}, {verb: lurk, at: music_room}]
  lie_in_wait:
    says: {en: "lie in wait in {about}", zh: "到{about}去等着"}
    again: 1h
    if: false
    done: here == about and company
    expires: 25m
    appeal: firmly(5.5)
    steps: {verb: lurk, at: about}
  look_to_my_secret:
    says: {en: "get to {about} before anyone else does", zh: "赶在别人前头去一趟{about}"}
    again: 1h
    if: false
    expires: 40m
    appeal: firmly(5.5)
    steps: {verb: rummage, at: about}
  build_an_alibi:
    says: {en: be seen far from the body, zh: 离尸体远远的，让人看见}
    again: 1h
    if: false
    expires: 12m
    appeal: firmly(6)
    steps: {at: me.room if bedtime else drawing_room}
  end_the_film:
    says: {en: play the last act myself, zh: 自己来演最后一幕}
    who: murderer
    if: living == [me]
    appeal: 12
    steps: {verb: last_act, at: sea_cave}

verbs:
  kill:
    name: {en: kill, zh: 下手}
    about: {en: "kill someone, alone or in the dark", zh: 趁独处或黑暗，杀掉一个人}
    if: not (world.ferry_in and here == dock)
    target: {among: "unique([company, just_left])", where: target.alive and (unwatched(target) or not lit)}
    takes: 20s
    focus: 0.9
    check:
      - that: target.place == here and not target.setting_out
        else: {en: "But {target} has already gone, and the moment with them.", zh: "{target}已经走了，机会也跟着走了。"}
      - that: unwatched(target) or not lit
        else: {en: "But somebody has come in, and the hand goes back into its pocket.", zh: 有人进来了，那只手又缩回了口袋。}
    appeal: >-
      -5 if not hunting or target.place != here or target.setting_out
      else 13 if count(living) <= 3 and unwatched(target)
      else 9 if company == [target] and here != me.berth and (here not in [hall, landing] or my.urgency == 1)
      else -5 if lit else 6 * my.urgency - count(company)
    thinks:
      - {if: 'target.doing == "sleep"', en: "{target} sleeps as if nothing had ever happened.", zh: "{target}睡得这么安稳，好像什么都没发生过。"}
      - {en: "There will be no better moment, and {target} has had ten years.", zh: "不会有更好的时机了。{target}已经多活了十年。"}
    do:
      - {let: onlookers, be: "[me, here if lit else nobody]"}
      - if: target.doing != "sleep" and chance(0.5 if target.knife else 0.03)
        then:
          - emit: fought_off
            audience: [onlookers, {who: here, hide: [actor]}]
            salience: 1
            with: {target: target}
            report:
              en: ["{actor} goes for {target}, who tears free.", "In the dark somebody goes for {target}, who tears free."]
              zh: ["{actor}扑向{target}，却被挣脱了。", "黑暗里有人扑向{target}，却被挣脱了。"]
          - {run: scream_for_help, with: {screamer: target}}
          - {feel: urgency, to: 0}
          - {set: me.tryst, to: null}
        else:
          - {emit: last_words, audience: [onlookers, target], with: {kind: target, target: target}}
          - {run: leave_traces}
          - {add: target, to: me.victims}
          - {kill: target, cause: murder, by: me, salience: 1, audience: [onlookers, {who: here, hide: [by]}]}
          - {feel: urgency, to: 1 if count(living) == 2 else 0}
      - {pursue: build_an_alibi()}

  # Anyone may warn a friend, so a whisper of this kind proves nothing.
  tip_off:
    name: {en: tip off, zh: 通风报信}
    about: {en: warn someone that you know where their secret is, zh: 悄悄提醒某人，其秘密所在已经有人知道了}
    speech: true
    volume: whisper
    salience: 0.3
    if: not (is_killer or astir)
    targets:
      target: {among: attentive - me.baited}
      spot: {among: soft_spots(target) - here}
    to: target
    asserts: exposed(target, spot)
    cooldown: 20m
    appeal: 4 * trust_in(target) + my.feeling - 2.3 - count(me.baited) if now > 1h and whim("meddler") < 0.3 and not alarmed else -1
    report: {en: "{actor} whispers to {target}: “{text}”", zh: "{actor}凑到{target}耳边：“{text}”"}
    lines:
      - en:
          - Don't turn round. Whatever you have in {spot}, it isn't a secret any more.
          - I shouldn't tell you this. Lu Heng left word of what is in {spot}, where anyone could find it.
          - If I were you, I would look in on {spot} tonight. Alone.
        zh:
          - 别回头。你在{spot}的那点事，已经不是秘密了。
          - 这话我本不该说。{spot}里有什么，陆衡留了话，谁都可能看见。
          - 我要是你，今晚就去{spot}看看。一个人去。
    do:
      - {add: target, to: me.baited}
      - {emit: roused, audience: target, salience: 0.51}

  lure:
    like: tip_off
    passes_for: tip_off
    name: {en: lure, zh: 引诱}
    about: {en: whisper a lie that sends someone alone to the place of their secret, zh: 悄悄编一句话，把某人单独引到其秘密所在的地方}
    if: not (world.smoke or world.scene or world.ferry_in)
    appeal: >-
      4 + 2 * my.urgency + whim(target)
      if scheming and count(me.baited - me.victims) < 2 and whim("guile", count(me.victims)) < 0.7 else -5
    thinks: {en: "{target} could never leave {spot} alone.", zh: "一提{spot}，{target}就坐不住。"}

  go_and_see:
    name: {en: go and see, zh: 去看看}
    about: {en: slip away to see for yourself, zh: 悄悄溜过去，亲眼看看}
    speech: true
    volume: whisper
    if: bait
    to: bait.actor
    with: {spot: bait.spot}
    appeal: 7 + 2 * temptation
    report: &under_the_breath {en: "{actor}, under the breath: “{text}”", zh: "{actor}压低了声音：“{text}”"}
    lines:
      - if: count(company) > 2
        en: ["Not now, with everyone looking. Later.", I'll go when the house is quiet. Not a word.]
        zh: [这会儿人多眼杂，晚点再说。, 等他们都散了我再去。你别声张。]
      - en: [Say nothing. I'll be ten minutes., "If anyone asks, I have gone to bed.", Who else knows? No. Don't tell me.]
        zh: [别声张，我去去就来。, 有人问起，就说我睡了。, 还有谁知道？算了，别告诉我。]
    do:
      - {let: word, be: "last(m in lately(10m, \"said\") where m.act == \"tip_off\")"}
      # From a full table, nobody slips away until the house is quieter.
      - {let: delay, be: 40m + 1m * roll(80) if count(company) > 2 else 1}
      - {let: lurker, be: word.actor if word.actor.role == murderer else nobody}
      - {set: lurker.tryst, to: now + delay}
      - after: delay
        do:
          - {pursue: look_to_my_secret(word.spot)}
          - {pursue: lie_in_wait(word.spot), who: lurker}
          - {emit: roused, audience: "[me, lurker]", actor: null, salience: 0.61 if delay > 1 else 0.3}

  stay_put:
    name: {en: stay put, zh: 不去}
    about: {en: stay where you are, zh: 待在原地不去}
    speech: true
    volume: whisper
    if: bait
    to: bait.actor
    appeal: 8.4
    report: *under_the_breath
    lines:
      - en: [Let them look. I am staying where the lights are., And why would you want me to go there alone?, It can wait until morning.]
        zh: [让他们翻去，我哪儿也不去。, 你为什么这么想让我一个人过去？, 天亮再说吧。]

  rummage:
    name: {en: rummage, zh: 翻找}
    about: {en: see whether anything of yours has been found, zh: 看看自己的东西有没有被人动过}
    if: here == me.haunt
    takes: 12m
    appeal: -1
    report: {en: "{actor} goes through every corner, and finds no sign of a search.", zh: "{actor}把每个角落都摸了一遍，看不出有谁来翻过。"}
    do: {add: 1, to: me.task_acts}

  lurk:
    name: {en: lurk, zh: 潜伏}
    about: {en: wait out of sight for someone to come, zh: 躲在暗处等人来}
    if: is_killer and not company
    takes: 12m
    focus: 0.2
    audience: me
    appeal: -1
    report: {en: "{actor} waits in the shadows, and nobody comes.", zh: "{actor}在暗处等了很久，没有人来。"}

  draw_knife:
    name: {en: take a knife, zh: 抽一把刀}
    about: {en: take a knife and hide it, zh: 抽一把刀藏在身上}
    if: not me.knife
    target: {among: at_hand, where: target.knives > 0}
    appeal: -1
    report: {en: "{actor} slides a knife out of the rack and into a sleeve.", zh: "{actor}从刀架上抽出一把刀，顺进了袖子。"}
    do:
      - {add: -1, to: target.knives}
      - {set: me.knife, to: true}

  last_act:
    name: {en: play the last act, zh: 演最后一幕}
    about: {en: walk into the sea where she drowned, zh: 走进她淹死的那片海水}
    if: here == sea_cave and living == [me]
    takes: 2m
    appeal: -9
    do: {kill: me, cause: the_sea, audience: here}

routines:
  scream_for_help:
    - emit: cry_for_help
      actor: screamer
      audience: everyone
      salience: 0.9
      report: {en: "{actor} screams for help from {place}.", zh: "{place}传来{actor}的呼救声。"}
    - {add: 1, to: world.outrages}

devices:
  the_letter:
    when: began
    do:
      - for: me
        in: p in people where p.role == murderer
        do:
          - {believe: guilty(me), source: given}
          - for: p
            in: up_to(3, shuffle(people - me))
            do: {believe: "drawn_to(p, p.haunt)", source: given}

  the_script_presses:
    every: 15m
    do:
      - for: me
        in: p in living where p.role == murderer
        do:
          - if: pressure > my.urgency
            then:
              - {feel: urgency, to: pressure}
              - emit: script_presses
                audience: me
                actor: null
                salience: 0.2
                with: {who: me, kind: '"overdue" if pressure == 1 else "near" if pressure > 0.5 else "ahead"'}
          - {emit: roused, if: hunting and me.doing == "sleep", audience: me, actor: null, salience: 0.61}

  someone_comes:
    when: arrived
    if: not event.kind
    do: {emit: roused, audience: p in company where p.role == murderer, salience: 0.3}

wording:
  script_presses.ahead: {en: "{who} glances at the time. The next act is not far off.", zh: "{who}看了一眼钟。离下一幕不远了。"}
  script_presses.near: {en: "{who} feels for the folded page. It is nearly time.", zh: "{who}摸了摸口袋里折好的那页纸。快到时候了。"}
  script_presses.overdue: {en: "{who} is behind the script, and knows it.", zh: "{who}心里清楚：已经误场了。"}
  died.murder:
    en: ["{by} kills {who}.", "There is a scuffle in the dark, and {who} does not get up."]
    zh: ["{by}杀死了{who}。", "黑暗里一阵扭打，{who}再也没有起来。"]
  died.the_sea: {en: "{who} walks into the tide, and does not stop. In the empty dining room, the seventh can begins to burn.", zh: "{who}走进潮水里，没有停步。空无一人的餐厅里，第七只胶片盒烧了起来。"}
