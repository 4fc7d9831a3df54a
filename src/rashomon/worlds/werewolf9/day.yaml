# Talk, the vote and its run-off, and what the dying may still do.

facts:
  tied: {label: {en: in the run-off, zh: 平票上台的是}}
  leaving: {shown: false}
  has_last_words: {shown: false}

phases:
  day_discuss:
    rounds: 1
    think: 45s
    verbs: [say, accuse, defend, claim_guilty, claim_innocent, answer, dont_know, cite, reveal_self]

  day_vote:
    about:
      en: Everyone votes at once, or abstains. Whoever has the most votes is exiled, and a tie goes to a run-off.
      zh: 所有人同时投票，可以弃票。得票最多的人被放逐，平票则进入 PK。
    optional: true
    end:
      - {run: count_votes, with: {by_lot: false}}

  runoff_talk:
    like: day_discuss
    name: {en: Run-off speeches, zh: PK 发言}
    about: {en: Those who are tied speak once more., zh: 平票的人再发言一轮。}
    if: world.tied
    at: null
    who: world.tied

  runoff_vote:
    like: day_vote
    name: {en: The run-off, zh: PK 投票}
    about:
      en: The others choose between those who are tied. After a second tie, nobody is exiled.
      zh: 其余的人在平票者中再投一次。再次平票则无人出局。
    if: world.tied
    at: null
    who: living - world.tied

  last_words:
    name: {en: Last words, zh: 遗言}
    about: {en: You are out of the game. Say one last thing., zh: 你已经出局，留下最后一句话。}
    if: world.has_last_words
    turns: in_order
    think: 45s
    who: world.has_last_words
    verbs: [say, accuse, claim_guilty, claim_innocent]
    end:
      - {set: world.has_last_words, to: null}

  # Held after every death, so that a hunter who holds fire stays unknown.
  parting_shot:
    name: {en: Parting shot, zh: 出局者发动技能}
    about: {en: "You are out of the game, and may take one person with you.", zh: 你已经出局，可以带走一个人。}
    if: world.leaving
    lasts: 1m
    secret: true
    optional: true
    who: world.leaving
    verbs: [shoot]
    end:
      - {set: world.leaving, to: null}

verbs:
  vote:
    target: {among: world.tied or living}
    appeal: -9 if target == me else 1 + wish_gone(target)

  shoot:
    name: {en: shoot, zh: 开枪}
    about: {en: shoot someone as you go, zh: 开枪带走一个人}
    if: not me.poisoned
    target: person
    appeal: min(suspicion(target), 4) - 1.2
    audience: everyone
    report: {en: "{actor} was the hunter, and fires at {target}.", zh: "{actor}亮出猎人身份，向{target}开了枪。"}
    do:
      - {reveal: [me.role, me.team], audience: everyone}
      - {kill: target, cause: shot, by: me}

  reveal_self:
    name: {en: self-reveal, zh: 自爆}
    about:
      en: show that you are a wolf and leave the game, which ends the day with no vote
      zh: 自爆：亮明狼人身份并出局，当天不再发言和投票
    # A wolf who is lost anyway can spare the others a vote that would show where they stand.
    appeal: 3 if count(members(me.team)) > 1 and heat(me) >= 2.5 and whim("temper") < 0.35 else -9
    audience: everyone
    report: {en: "{actor} stands up and shows the wolf's teeth.", zh: "{actor}站了起来，自爆狼人身份。"}
    do:
      - {reveal: [me.role, me.team], audience: everyone}
      - {kill: me, cause: self_revealed}
      - {set: world.tied, to: null}
      - go_to: night

hooks:
  on_vote_complete:
    - resolve
    - set: world.tied
      to: event.tied if phase == day_vote else null

devices:
  - id: the_dying_may_act
    when: died
    if: event.cause not in ["shot", "self_revealed"]
    do:
      - {add: event.who, to: world.leaving}
      - {add: event.who, to: world.has_last_words, if: event.cause == "exiled" or world.nights == 1}

wording:
  died.shot: {en: "{who} falls.", zh: "{who}中枪倒下。"}
  died.self_revealed: {en: "{who} is gone, and night comes early.", zh: "{who}出局，直接进入黑夜。"}
