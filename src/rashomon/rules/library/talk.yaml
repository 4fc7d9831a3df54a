# What can be done in a conversation, and how much a built-in mind wants to. Its words are in talk_lines.yaml.

facts:
  corner: {of: people, known: here, fleeting: true, label: {en: talking aside with, zh: 在一旁密谈，领头的是}}
  listening_to: {of: people, known: self, label: {en: listening in on, zh: 正在偷听}}

define:
  company: people_at(here) - me
  attentive: p in company where not p.setting_out and p.doing != "sleep"
  in_earshot: p in attentive where p.corner == me.corner
  talked_lately: count(lately(30m, "said", me))
  urge_to_talk: 0.8 * (my.extraversion - 0.5) - 0.25 * talked_lately
  my_lines: m in conversation where m.actor == me
  fresh_lines: m in conversation where m.actor != me and m.time >= (last(my_lines).time or 0) and m.actor in attentive
  last_speaker: last(fresh_lines).actor
  was_addressed: me in last(fresh_lines).to
  missed_listeners: unique(m.target for m in lately(10m, "failed") where m.why == "gone")
  whisperers: m.actor for m in lately(2m, "said") where not m.volume and m.act in ["whisper", null]
  overhear_odds: 0.7

  open_question: last(m in fresh_lines where m.question and (me in m.to or not m.to))
  asked_for_source: >-
    open_question.question if open_question and open_question.question in lately(1h, "said", me).claims else null
  put_to_me: null if asked_for_source else open_question.question
  must_reply: me in open_question.to or open_question == last(conversation)
  keeps_quiet(c): c in secrets or (in_pack(me) and concerns(c, "guilty"))
  sore_points: c in secrets where concerns(c, put_to_me)
  whereabouts: >-
    is_at(put_to_me, put_to_me.place) if put_to_me.place in places and put_to_me not in people_at(here) else null
  yes_or_no: first(c in [put_to_me, opposite(put_to_me)] where is_claim(c) and believes(c))
  answers: yes_or_no or up_to(3, unique([beliefs_about(put_to_me), whereabouts]))
  is_news(c): any(not has_heard(p, c) and p != subject_of(c) for p in in_earshot)
  tellable: up_to(3, c in beliefs where importance(c) >= 0.3 and not keeps_quiet(c) and is_news(c))
  i_said(c): any(c in m.claims and c not in m.lies for m in lately(1d, "said", me))
  names_source(c): origin_of(c) if origin_of(c) == me or paper_of(c) or my.judging > my.feeling else null
  mouth(origin): origin if origin.kind == "person" and origin != me else null
  paper_of(c): origin_of(c) if origin_of(c).kind == "item" else null
  # What a character wonders about. A scenario redefines this to give its people their own questions.
  wonders_about: up_to(2, unique(subject_of(c) for c in doubts where importance(c) >= 0.3) - me)
  asked_lately(topic): topic in lately(2h, "said").question
  open_proposal: last(m in fresh_lines where m.stance in ["propose", "assign"] and (me in m.to or not m.to))
  willingness: >-
    0.2 + 3 * (trust_in(open_proposal.actor) - 0.5) + my.feeling - 0.5 + my.fear
    - (3 if wary_of(open_proposal.actor) else 0)

verbs:
  say:
    name: {en: say, zh: 说话}
    about: {en: say something to those around you, zh: 对身边的人说话}
    ability: false
    speech: true
    salience: 0.2
    if: in_earshot
    appeal: (0.25 if everyday else 0.55) + urge_to_talk
    with: {other: pick(in_earshot), fallen: first(world.fallen)}

  address:
    name: {en: address, zh: 搭话}
    about: {en: speak to one person while the others listen, zh: 当着大家的面对某人说话}
    ability: false
    speech: true
    salience: 0.2
    if: not deducing
    target:
      among: up_to(12, unique([last_speaker, missed_listeners, attentive]))
      where: target in attentive
    to: target
    appeal: >-
      (1.4 if was_addressed and target == last_speaker and not my_lines else trust_in(target) - 0.6) + urge_to_talk

  whisper:
    name: {en: whisper, zh: 耳语}
    about: {en: say something that only one person hears, zh: 只对一个人悄悄说}
    ability: false
    speech: true
    volume: whisper
    salience: 0.2
    target: {among: "up_to(12, attentive)"}
    to: target
    appeal: -0.9
    report:
      en: ["{actor} whispers to {target}: “{text}”", "{actor} whispers something to {target}."]
      zh: ["{actor}悄悄对{target}说：“{text}”", "{actor}和{target}耳语了几句。"]

  announce:
    name: {en: announce, zh: 当众宣布}
    about: {en: speak up so that even those talking aside hear, zh: 提高嗓门，让在一旁密谈的人也听见}
    ability: false
    speech: true
    volume: announce
    salience: 0.4
    if: attentive - in_earshot
    appeal: -1
    report: {en: "{actor}, to the whole room: “{text}”", zh: "{actor}高声说：“{text}”"}

  shout:
    name: {en: shout, zh: 大喊}
    about: {en: shout so that the places next door hear too, zh: 大喊，让隔壁也听见}
    ability: false
    speech: true
    volume: shout
    salience: 0.7
    appeal: -2
    report:
      en: "{actor} shouts from {place}: “{text}”"
      zh: "{actor}在{place}大喊：“{text}”"

  tell:
    name: {en: tell, zh: 告诉大家}
    about: {en: pass on something that you believe, zh: 把你相信的一件事告诉身边的人}
    ability: false
    speech: true
    salience: 0.2
    if: in_earshot
    targets: {claim: {among: tellable}}
    asserts: claim
    cites: names_source(claim)
    with:
      origin: mouth(names_source(claim)) if origin_of(claim) != subject_of(claim) else null
      paper: paper_of(claim)
    appeal: >-
      2 * importance(claim) + urge_to_talk + (2 if i_said(opposite(claim)) else 0)
      - (2.5 if any(wary_of(p) for p in in_earshot) else 0)

  confide:
    name: {en: confide, zh: 吐露秘密}
    about: {en: whisper a secret to someone you trust, zh: 把秘密悄悄告诉你信得过的人}
    ability: false
    speech: true
    volume: whisper
    salience: 0.2
    if: secrets
    targets:
      target: {among: attentive}
      claim: {among: secrets, where: "not has_heard(target, claim)"}
    needs: {trust: 0.75}
    to: target
    asserts: claim
    cites: me
    appeal: trust_in(target) + my.feeling + my.fear - 1.8
    report:
      en: "{actor} confides in {target}: “{text}”"
      zh: "{actor}压低声音对{target}说：“{text}”"

  ask_about:
    name: {en: ask, zh: 打听}
    about: {en: ask what the others know about something, zh: 向身边的人打听某人或某事}
    ability: false
    speech: true
    salience: 0.2
    if: in_earshot
    targets: {topic: {among: wonders_about}}
    asks: topic
    appeal: -1 if asked_lately(topic) or any(concerns(c, topic) for c in secrets) else 0.5 + my.intuition + urge_to_talk
    report: {en: "{actor}, asking about {topic}: “{text}”", zh: "{actor}（打听{topic}）：“{text}”"}

  answer:
    name: {en: answer, zh: 回答}
    about: {en: answer the question with something that you believe, zh: 用你相信的事回答刚才的问题}
    ability: false
    speech: true
    salience: 0.2
    if: put_to_me
    targets: {claim: {among: answers, where: not keeps_quiet(claim)}}
    to: open_question.actor
    asserts: claim
    cites: origin_of(claim)
    with: {origin: mouth(origin_of(claim)), paper: paper_of(claim)}
    appeal: 0 if wary_of(open_question.actor) or claim in fresh_lines.claims else 4 + importance(claim)

  dont_know:
    name: {en: say I don't know, zh: 说不知道}
    about: {en: say that you do not know, zh: 说你不知道}
    ability: false
    speech: true
    salience: 0.2
    if: put_to_me
    to: open_question.actor
    with: {topic: put_to_me if put_to_me.kind else null}
    appeal: 2.8 if must_reply and not answers and not sore_points else -1

  evade:
    name: {en: evade, zh: 岔开话题}
    about: {en: turn the question aside, zh: 避开刚才的问题}
    ability: false
    speech: true
    salience: 0.2
    if: sore_points or (put_to_me and wary_of(open_question.actor))
    targets: {topic: {among: put_to_me}}
    to: open_question.actor
    appeal: 5.6 if me in open_question.to else 1 if must_reply else -1
    report:
      en: "{actor}, evading the question about {topic}: “{text}”"
      zh: "{actor}（回避关于{topic}的问题）：“{text}”"

  deny:
    name: {en: lie and deny, zh: 撒谎否认}
    about: {en: lie to cover your secret, zh: 撒谎，掩盖你的秘密}
    ability: false
    speech: true
    salience: 0.3
    if: fresh_lines
    targets:
      claim: {among: "opposite(c) for c in secrets where c in fresh_lines.claims or c in sore_points"}
    asserts: claim
    cites: me
    appeal: 6 if opposite(claim) in [fresh_lines.claims, put_to_me] else 1.3 - my.feeling

  contradict:
    name: {en: contradict, zh: 反驳}
    about: {en: say that what you have just heard is wrong, zh: 指出刚才那句话不对}
    ability: false
    speech: true
    salience: 0.3
    targets:
      claim: {among: "opposite(c) for c in unique(fresh_lines.claims)", where: believes(claim) and not keeps_quiet(claim)}
    asserts: claim
    cites: origin_of(claim)
    appeal: -1 if claim in conversation.claims else 3 - my.feeling + importance(claim)

  challenge:
    name: {en: ask for the source, zh: 追问来源}
    about: {en: ask how they know, zh: 追问对方是怎么知道的}
    ability: false
    speech: true
    salience: 0.2
    if: last(fresh_lines).claims and (not last(fresh_lines).origin or last(fresh_lines).act in ["say", "address"])
    to: last_speaker
    asks: first(last(fresh_lines).claims)
    with: {teller: last_speaker}
    appeal: 1.5 * importance(first(last(fresh_lines).claims)) + 2 * (1 - my.feeling - trust_in(last_speaker)) - 0.6

  cite:
    name: {en: give the source, zh: 说出来源}
    about: {en: say whether you saw it yourself or who told you, zh: 说明是亲眼所见，还是听谁说的}
    ability: false
    speech: true
    salience: 0.2
    if: asked_for_source
    to: open_question.actor
    asserts: asked_for_source
    cites: origin_of(asked_for_source) if believes(asked_for_source) else me
    with:
      origin: mouth(origin_of(asked_for_source)) if believes(asked_for_source) else null
      paper: paper_of(asked_for_source) if believes(asked_for_source) else null
    appeal: 6

  confront:
    name: {en: confront, zh: 对质}
    about: {en: tell everyone what someone lied about, zh: 当面拆穿某人的谎话}
    ability: false
    speech: true
    salience: 0.4
    if: acquaintances
    target: {among: attentive, where: lies_of(target)}
    needs: {suspicion: 0.4}
    to: target
    asserts: opposite(last(lies_of(target)))
    cites: me
    with: {truth: opposite(last(lies_of(target)))}
    appeal: >-
      -1 if keeps_quiet(opposite(last(lies_of(target)))) or has_heard(target, opposite(last(lies_of(target))))
      else 2.5 - 3 * fear_of(target) - my.feeling
    report: {en: "{actor}, confronting {target}: “{text}”", zh: "{actor}（质问{target}）：“{text}”"}

  propose:
    name: {en: make a proposal, zh: 提议一起去}
    about: {en: propose that you all go somewhere, zh: 提议大家一起去某个地方}
    ability: false
    speech: true
    salience: 0.2
    if: in_earshot and not open_proposal
    target: {among: "up_to(6, here.adjacent)"}
    stance: propose
    goal: go_together(target)
    appeal: urge_to_talk + my.fear - 0.7
    report: {en: "{actor}, proposing to {goal}: “{text}”", zh: "{actor}（提议{goal}）：“{text}”"}

  agree:
    name: {en: agree, zh: 同意}
    about: {en: accept the proposal, zh: 接受刚才的提议}
    ability: false
    speech: true
    salience: 0.2
    targets: {plan: {among: open_proposal.goal}}
    stance: agree
    goal: plan
    appeal: 2.5 + willingness
    report: {en: "{actor}, agreeing: “{text}”", zh: "{actor}（同意）：“{text}”"}

  decline:
    name: {en: decline, zh: 回绝}
    about: {en: turn the proposal down, zh: 回绝刚才的提议}
    ability: false
    speech: true
    salience: 0.2
    targets: {plan: {among: open_proposal.goal}}
    stance: refuse
    goal: plan
    appeal: 2.5
    report: {en: "{actor}, declining: “{text}”", zh: "{actor}（回绝）：“{text}”"}

  take_leave:
    name: {en: wind up the talk, zh: 收住话头}
    about: {en: bring the conversation to an end, zh: 结束这场谈话}
    ability: false
    speech: true
    if: my_lines and fresh_lines
    stance: shelve
    appeal: 0.12 * count(conversation) + my.fatigue - my.extraversion - 0.4

  storm_off:
    name: {en: break off, zh: 翻脸}
    about: {en: break the conversation off in anger, zh: 愤然中断这场谈话}
    ability: false
    speech: true
    if: was_addressed and (last(fresh_lines).act == "confront" or trust_in(last_speaker) < 0.35)
    to: last_speaker
    stance: break
    appeal: 1 + 2 * (1 - my.feeling)

  draw_aside:
    name: {en: draw aside, zh: 拉到一旁}
    about: {en: take someone into a corner to talk unheard, zh: 把某人拉到角落里单独谈}
    ability: false
    if: count(in_earshot) > 1 and not me.corner
    target: {among: "up_to(12, in_earshot)"}
    check:
      - that: target.place == here and not target.corner
        else: {en: "{target} is not to be had.", zh: "{target}脱不开身。"}
    salience: 0.2
    cooldown: 30m
    appeal: 2 * trust_in(target) - 0.3 if tellable and any(wary_of(p) for p in in_earshot - target) else -1
    report: {en: "{actor} draws {target} aside.", zh: "{actor}把{target}拉到了一旁。"}
    do:
      - {set: "[me, target].corner", to: me}
      - after: 5m
        do: {set: "(p in [me, target] where p.corner == me).corner", to: null}

  eavesdrop:
    name: {en: eavesdrop, zh: 偷听}
    about: {en: "edge closer to overhear, at the risk of being caught", zh: 凑近偷听，有可能被发现}
    ability: false
    if: count(attentive) > 1 and not me.listening_to and not me.corner
    target: {among: "unique([attentive.corner, whisperers])", where: target in attentive}
    cooldown: 10m
    appeal: my.intuition + 2 * suspicion_of(target) - fear_of(target) - 0.4
    do:
      - if: chance(overhear_odds)
        then:
          - {set: me.listening_to, to: target}
          - {after: 5m, do: {set: me.listening_to, to: null}}
        else:
          - emit: caught_listening
            audience: here
            salience: 0.4
            with: {target: target}
            report:
              en: "{target} catches {actor} listening in."
              zh: "{actor}凑近偷听，被{target}当场发现。"
          - {feel: trust, who: target, toward: me, by: -0.15, because: listening_in}
          - {feel: suspicion, who: target, toward: me, by: 0.2, because: listening_in}

devices:
  corners_are_left:
    when: left
    if: me.corner or me.listening_to
    do:
      - {set: me.corner, to: null}
      - {set: me.listening_to, to: null}

  evasion_is_noticed:
    when: said.evade
    do:
      - {feel: suspicion, who: event.to, toward: me, by: 0.15, because: an_evasion}

  confidence_is_returned:
    when: said.confide
    do:
      - {feel: trust, who: event.to, toward: me, by: 0.15, because: a_confidence}

  agreement_binds:
    when: talk_closed.agreed
    do:
      - {feel: trust, who: event.party, toward: first(event.party), by: 0.05, because: a_shared_plan}
      - {feel: trust, who: first(event.party), toward: event.party, by: 0.05, because: a_shared_plan}

names:
  listening_in: {en: being spied on, zh: 偷听}
  an_evasion: {en: an evasion, zh: 答话时躲躲闪闪}
  a_confidence: {en: a shared secret, zh: 肯说心里话}
  a_shared_plan: {en: a shared plan, zh: 说好了一起行动}

wording:
  failed.gone:
    en: "{actor} turns to speak to {target}, and finds them gone."
    zh: "{actor}正要对{target}开口，却发现人已经不在了。"
  talk_closed.agreed: {en: "{party} agree to {goal}.", zh: "{party}说定了：{goal}。"}
  talk_closed.broken_off: {en: The talk breaks off., zh: 话不投机，谈话就此中断。}
  concluded:
    en:
      - "After {speakers} spoke: I have agreed to {goal}."
      - "After {speakers} spoke: it seems that {claim}."
      - "After {speakers} spoke: I am not persuaded that {doubt}."
      - "After {speakers} spoke: nothing new for me."
    zh:
      - "{speakers}谈过之后：我答应了{goal}。"
      - "{speakers}谈过之后：看来{claim}。"
      - "{speakers}谈过之后：我不太信{doubt}。"
      - "{speakers}谈过之后：没什么新鲜的。"
