# What every character can believe, need, conclude and want, and what others see of it.

facts:
  doing: {of: people, known: here, fleeting: true, label: {en: busy with, zh: 正在}}
  setting_out: {of: people, known: here, fleeting: true, label: {en: on the move, zh: 正要走}}
  expression:
    of: people
    known: here
    fleeting: true
    label: {en: looks, zh: 神色}
    follows: >-
      frightened_look if my.fear > 0.45 else weary_look if my.fatigue > 0.85 else guarded_look if me.avoids else null
  avoids:
    of: people
    known: here
    fleeting: true
    label: {en: keeps away from, zh: 躲着}
    follows: p in acquaintances where p.place == here and p.alive and (fear_of(p) >= 0.4 or wary_of(p))
  stays_near:
    of: people
    known: here
    fleeting: true
    label: {en: stays close to, zh: 紧挨着}
    follows: p in acquaintances where p.place == here and p.alive and trust_in(p) >= 0.7

define:
  wary_of(p): trust_in(p) < 0.3 or realised(deceiver(p)) or realised(evasive(p)) or realised(snoop(p))

predicates:
  is_at:
    name: {en: whereabouts, zh: 下落}
    subject: [person, item]
    object: place
    single: true
    lasting: false
    importance: 0.2
    known: subject.place == object if subject.place else null
    says: {en: "{subject} is in {object}", zh: "{subject}在{object}"}
    denies: {en: "{subject} is not in {object}", zh: "{subject}不在{object}"}
    i_say: {en: "I am in {object}", zh: "我在{object}"}
    i_deny: {en: "I am not in {object}", zh: "我不在{object}"}
    cues:
      en: [is at, am in, am at, are in, "'s in", hidden in, not isn't in, not am not in]
      zh: [藏在]
  took:
    name: {en: who took what, zh: 谁拿了什么}
    object: item
    importance: 0.25
    deed: true
    seen: {when: take, subject: event.actor, object: event.target}
    says: {en: "{subject} took {object}", zh: "{subject}拿了{object}"}
    denies: {en: "{subject} did not take {object}", zh: "{subject}没拿{object}"}
    i_say: {en: "I took {object}", zh: "我拿了{object}"}
    i_deny: {en: "I did not take {object}", zh: "我没拿{object}"}
    cues:
      en: [took, take, taken, taking, stole, steal, stolen, stealing, picked up, pocketed, grabbed]
      zh: [拿, 偷走, 偷了, 偷的, 捡, 取走]
  dead:
    name: {en: who is dead, zh: 谁死了}
    importance: 0.9
    known: true if subject.alive == false else false if subject.place == here else null
    seen: {when: died, subject: null if event.public else event.who}
    says: {en: "{subject} is dead", zh: "{subject}死了"}
    denies: {en: "{subject} is alive", zh: "{subject}还活着"}
    i_deny: {en: I am alive, zh: 我还活着}
    cues: {en: [dead, died, not alive], zh: [死了, 没死, 遇害, not 活着]}
  killed:
    name: {en: who the killer is, zh: 凶手是谁}
    object: person
    importance: 1
    deed: true
    damning: true
    known: false if object.alive and object.place == here else null
    seen: {when: died, subject: event.by, object: event.who}
    says: {en: "{subject} killed {object}", zh: "{subject}杀了{object}"}
    denies: {en: "{subject} did not kill {object}", zh: "{subject}没有杀{object}"}
    i_say: {en: "I killed {object}", zh: "我杀了{object}"}
    i_deny: {en: "I did not kill {object}", zh: "我没有杀{object}"}
    cues: {en: [kill, killed, killing, murder, murdered, stabbed, poisoned, strangled, shot], zh: [杀, 害死, 毒死]}

body:
  fatigue:
    start: 0.1
    per_hour: 0.05
    levels:
      - {above: 0.7, en: You are tired., zh: 你累了。}
      - {above: 0.9, en: You can hardly stay awake., zh: 你困得睁不开眼。}
  hunger:
    start: 0.1
    per_hour: 0.1
    levels:
      - {above: 0.6, en: You are hungry., zh: 你饿了。}
      - {above: 0.9, en: You are faint with hunger., zh: 你饿得发慌。}
  fear:
    per_hour: -1.2
    levels:
      - {above: 0.2, en: You are on edge., zh: 你心里发毛。}
      - {above: 0.45, en: You are frightened., zh: 你吓坏了。}

insights:
  deceiver:
    says: {en: "{about} has lied to me, and is not to be trusted", zh: "{about}骗过我，不能再信"}
    personal: true
    when: caught_lying
    about: event.liar
    if: not (in_pack(me) and in_pack(about))
    while: about.alive
    weight: 6
  evasive:
    says: {en: "{about} is hiding something", zh: "{about}有事瞒着"}
    personal: true
    when: said.evade
    about: event.actor
    if: about != me
    while: about.alive
    least: 2
    weight: 5
  snoop:
    says: {en: "{about} listens at corners", zh: "{about}爱偷听"}
    when: caught_listening
    about: event.actor
    if: about != me
    weight: 4
  against_me:
    says: {en: "{about} is set against me", zh: "{about}在针对我"}
    personal: true
    when: [voted, said.accuse, said.confront]
    about: event.actor
    if: event.target == me and about != me
    while: about.alive
    weight: 3.5
  on_my_side:
    says: {en: "I can count on {about}", zh: "{about}是靠得住的"}
    personal: true
    when: [said.defend, said.confide, give, felt.trust_up]
    about: event.toward or event.actor
    if: event.toward or (event.target == me and about != me)
    while: about.alive and trust_in(about) >= 0.5
    weight: 3
  loss:
    says: {en: "{about} is gone, and it could have been me", zh: "{about}没了，下一个也可能是我"}
    when: died
    about: event.who
    if: about != me and event.by != me and not (in_pack(me) and not in_pack(about))
    weight: 3
  my_lie:
    says: {en: "I have said that {about}, and must stick to it", zh: "我说过“{about}”，得咬住不放"}
    when: said
    about: event.lies
    weight: 3
  news:
    says: {en: "what matters now is that {about}", zh: "眼下要紧的是，{about}"}
    when: concluded
    about: event.claim
    while: believes(about)
    weight: 2.5
  misled:
    says: {en: "I was too quick to believe that {about}", zh: "我不该轻信{about}"}
    when: judged
    about: event.claim
    weight: 2.5
  done_well:
    says: {en: "I did manage to {about}", zh: "我总算办成了一件事：{about}"}
    when: achieved
    about: event.goal
    weight: 1
  thwarted:
    says: {en: things are not going my way, zh: 今天诸事不顺}
    when: [failed, interrupted]
    least: 2
    weight: 1
  much_heard:
    says: {en: "I have been hearing a good deal from {about}", zh: "{about}的话我听了不少"}
    when: said
    about: event.actor
    if: about != me
    while: about.alive
    weight: 0
  haunt:
    says: {en: "I know {about} well by now", zh: "{about}这地方我已经熟了"}
    when: [arrived, phase_change]
    about: here if event.type == "phase_change" else event.place if event.actor == me else null
    weight: -0.5
  own_part:
    says: {en: I have a part to play here, zh: 我在这里有自己的位置}
    when: began
    weight: -2
  time_passes:
    says: {en: time is getting on, zh: 时间不等人}
    when: phase_change
    weight: -2

goals:
  keep_secret:
    says: {en: keep my secret, zh: 守住我的秘密}
    if: my.secret or secrets or (deducing and in_pack(me))
    secret: true
    appeal: 0
  keep_an_eye_on:
    says: {en: "keep an eye on {about}", zh: "盯着点{about}"}
    about: p in acquaintances where p.alive and wary_of(p)
    appeal: 0.5
  get_to_the_bottom:
    says: {en: "find out whether {about}", zh: "弄清楚是不是{about}"}
    about: up_to(1, c in doubts where importance(c) >= 0.5 and subject_of(c).alive != false)
    appeal: 0.4
  hear_the_others:
    says: {en: hear what the others know, zh: 听听别人知道些什么}
    appeal: -1
    filler: true
  keep_safe:
    says: {en: keep out of trouble, zh: 别惹上麻烦}
    appeal: -2
    filler: true

devices:
  a_fright:
    when: shock
    do:
      - {feel: fear, who: witnesses - me, by: 1.2 * (event.salience - 0.5)}
      - {reflect: witnesses - me}
  a_death:
    when: died
    do:
      - {feel: fear, who: witnesses, by: 0.3}
      - {reflect: witnesses}
  a_killing_seen:
    when: evidence
    if: event.source == "witnessed" and concerns(event.claim, "killed")
    do:
      - {feel: fear, who: event.holders, toward: subject_of(event.claim), by: 0.6, claim: event.claim}
  a_body_found:
    when: arrived
    if: dead_at(here)
    do:
      - for: found
        in: p in dead_at(here) where origin_of(dead(p)) != me
        do:
          - {believe: dead(found)}
          - {feel: fear, by: 0.4}
          - {reflect: me}
  the_dead_are_back:
    when: loop_began.again
    do:
      - {retract: dead(p) for p in people, who: event.who}
  a_new_day:
    at: "06:00"
    do:
      - {reflect: living}
  a_lie_found_out:
    when: caught_lying
    if: not (in_pack(me) and in_pack(event.liar))
    do:
      - {feel: trust, toward: event.liar, by: -0.15, because: a_lie, claim: event.claim}
      - {feel: suspicion, toward: event.liar, by: 0.2, because: a_lie}
      - {reflect: me}
  a_gift:
    when: give
    do:
      - {feel: trust, who: event.target, toward: me, by: 0.1, because: a_present}

names:
  frightened_look: {en: frightened, zh: 惊慌}
  weary_look: {en: worn out, zh: 疲惫}
  guarded_look: {en: guarded, zh: 戒备}
  a_lie: {en: a lie, zh: 撒谎}
  a_present: {en: a gift, zh: 送了东西}

wording:
  caught_lying:
    en: "{actor} sees that {liar} lied in saying that {claim}."
    zh: "{actor}发现{liar}说“{claim}”是在撒谎。"
  judged.rejected: {en: "{actor} no longer believes that {claim}.", zh: "{actor}不再相信{claim}。"}
  judged.disputed: {en: "{actor} is no longer sure that {claim}.", zh: "{actor}不再确定{claim}。"}
  insight:
    en: ["{actor} reflects: {text}", "{actor} reflects: {insight}."]
    zh: ["{actor}心想：{text}", "{actor}心想：{insight}。"]
  achieved: {en: "{actor} has done it: {goal}.", zh: "{actor}办成了：{goal}。"}
  failed.nowhere: {en: "{actor} does not know where to go for it.", zh: "{actor}不知道该上哪儿去。"}
  failed.not_possible: {en: "{actor} sees no way to take the next step ({verb}).", zh: "{actor}眼下没法{verb}。"}
  felt.trust_up:
    en: ["{actor} trusts {toward} more, over {because}.", "{actor} trusts {toward} more, since {claim}.", "{actor} trusts {toward} more."]
    zh: ["因为{because}，{actor}更信任{toward}了。", "因为{claim}，{actor}更信任{toward}了。", "{actor}更信任{toward}了。"]
  felt.trust_down:
    en: ["{actor} trusts {toward} less, over {because}.", "{actor} trusts {toward} less, since {claim}.", "{actor} trusts {toward} less."]
    zh: ["因为{because}，{actor}不那么信任{toward}了。", "因为{claim}，{actor}不那么信任{toward}了。", "{actor}不那么信任{toward}了。"]
  felt.fear_up:
    en: ["{actor} grows afraid of {toward}, over {because}.", "{actor} grows afraid of {toward}, since {claim}.", "{actor} grows afraid of {toward}."]
    zh: ["因为{because}，{actor}对{toward}多了几分畏惧。", "因为{claim}，{actor}对{toward}多了几分畏惧。", "{actor}对{toward}多了几分畏惧。"]
  felt.fear_down:
    en: ["{actor} fears {toward} less, over {because}.", "{actor} fears {toward} less, since {claim}.", "{actor} fears {toward} less."]
    zh: ["因为{because}，{actor}不那么怕{toward}了。", "因为{claim}，{actor}不那么怕{toward}了。", "{actor}不那么怕{toward}了。"]
  felt.suspicion_up:
    en: ["{actor} grows suspicious of {toward}, over {because}.", "{actor} grows suspicious of {toward}, since {claim}.", "{actor} grows suspicious of {toward}."]
    zh: ["因为{because}，{actor}对{toward}起了疑心。", "因为{claim}，{actor}对{toward}起了疑心。", "{actor}对{toward}起了疑心。"]
  felt.suspicion_down:
    en: ["{actor} suspects {toward} less, over {because}.", "{actor} suspects {toward} less, since {claim}.", "{actor} suspects {toward} less."]
    zh: ["因为{because}，{actor}不那么怀疑{toward}了。", "因为{claim}，{actor}不那么怀疑{toward}了。", "{actor}不那么怀疑{toward}了。"]
