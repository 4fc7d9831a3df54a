# An assembly that anyone may call: a gathering, statements in turn, a vote with reasons, and an execution by majority.

facts:
  assembly_at: {label: {en: an assembly is called in, zh: 已召集集会，地点在}}
  assembly_turn: {known: nobody, shown: false}
  session: {of: places, known: here, shown: false}
  hearing: {of: places, known: here, shown: false}
  speaker: {of: places, known: here, label: {en: has the floor, zh: 正在陈述的是}}
  has_spoken: {of: places, known: here, shown: false}
  yet_to_speak: {of: places, known: nobody, shown: false}
  last_call: {of: places, known: here, shown: false}
  walked_out: {of: people, known: here, shown: false}
  has_voted: {of: people, known: here, shown: false}
  points_at: {of: people, known: here, label: {en: has named, zh: 已指认}}

define:
  # What a scenario may redefine.
  assembly_room: first(places)
  time_to_gather: 15m
  quorum: 3
  hearings: 1
  time_to_vote: 12m
  may_convene: true
  urge_to_convene: -2
  statements: up_to(3, c in tellable where subject_of(c) != me)
  case_against(p): suspicion(p)
  ground_against(p): first(c in beliefs_about(p) where subject_of(c) == p and holds(c) and importance(c) >= 0.5)
  conviction: 2
  deserves_it(p): in_pack(p)
  scaffold: world.assembly_at

  assembled: p in people_at(world.assembly_at) where not p.walked_out
  seated: world.assembly_at == here and not me.walked_out
  electorate: world.assembly_at
  votes_needed: floor(max(count(assembled), quorum) / 2) + 1

practices:
  holding_the_floor:
    if: seated and here.speaker == me and not here.has_spoken
    about: {en: "The assembly is sitting, and it is your turn to speak.", zh: 集会正在进行，轮到你陈述了。}
    cue: {en: "What do you tell the assembly? Answer in one sentence.", zh: 你要对大家说什么？请用中文说一句话。}
    verbs: [testify, point_at, yield_the_floor, say]
  hearing_others:
    if: seated and here.session == "hearing"
    about: {en: "The assembly is sitting. You may question or dispute what was just said.", zh: 集会正在进行。你可以追问或反驳刚才的话。}
    verbs: [challenge, cite, contradict, confront, deny, answer, dont_know]
  voting:
    if: seated and here.session == "voting"
    about: {en: The assembly is voting. Whoever has a majority is put to death., zh: 集会正在表决，得票过半的人将被处决。}
    cue: {en: "Whom do you vote for, and why? Answer in one sentence.", zh: 你投谁？理由是什么？请用中文说一句话。}
    verbs: [vote, abstain]
  gathering:
    if: seated
    about: {en: An assembly is gathering here., zh: 大家正赶来这里集会。}
    verbs: [say, tell, answer, dont_know, challenge, cite, walk_out]

goals:
  attend:
    says: {en: attend the assembly, zh: 去参加集会}
    if: world.assembly_at and here != world.assembly_at and not me.walked_out
    again: 1m
    appeal: 9
    steps: {at: world.assembly_at}

verbs:
  call_assembly:
    name: {en: call an assembly, zh: 召集集会}
    about: {en: call everyone together to give statements and vote, zh: 把所有人叫到一起，陈述并表决}
    ability: false
    speech: true
    if: not world.assembly_at and may_convene
    target: {among: assembly_room}
    audience: everyone
    salience: 0.65
    cooldown: 45m
    appeal: urge_to_convene
    report: {en: "{actor} calls an assembly in {target}: “{text}”", zh: "{actor}高声召集众人到{target}：“{text}”"}
    lines:
      - en: ["Everyone to {target}. We settle this together.", "To {target}, all of you, and nobody stays behind."]
        zh: ["所有人都到{target}来，这件事得当面说清楚。", "都到{target}去，一个也不许少。"]
    do:
      - {set: world.assembly_at, to: target}
      - after: time_to_gather
        do:
          - if: count(assembled) >= quorum
            then:
              - {set: target.session, to: '"hearing"'}
              - {set: target.hearing, to: 0}
              - emit: assembly_opens
                audience: target
                actor: null
                place: target
                salience: 0.55
                with: {present: assembled}
                report: {en: "The assembly opens. Present are {present}.", zh: "集会开始。到场的有{present}。"}
              - run: next_speaker
            else:
              - emit: no_quorum
                if: world.assembly_at
                audience: everyone
                actor: null
                salience: 0.3
                report: {en: "Too few have come, and the assembly is given up.", zh: 到场的人太少，集会开不成了。}
              - run: adjourn

  testify:
    name: {en: testify, zh: 陈述}
    about: {en: put something that you believe before the assembly, zh: 向集会陈述你相信的一件事}
    ability: false
    speech: true
    salience: 0.2
    targets: {claim: {among: statements}}
    asserts: claim
    cites: me if origin_of(claim) == me else null
    appeal: 2 + 2 * importance(claim)
    lines:
      - en: ["You should all know this: {claim}.", "I have one thing to put before you: {claim}."]
        zh: ["有件事大家应该知道：{claim}。", "我只说一件事：{claim}。"]

  point_at:
    name: {en: accuse, zh: 指认}
    about: {en: name whom you suspect, zh: 指出你怀疑的人}
    ability: false
    speech: true
    salience: 0.3
    target: person
    asserts: ground_against(target)
    cites: me if origin_of(ground_against(target)) == me else null
    with: &ground {ground: ground_against(target)}
    appeal: 2 + case_against(target) - conviction
    report: {en: "{actor}, pointing at {target}: “{text}”", zh: "{actor}（指向{target}）：“{text}”"}
    lines:
      - en: ["I say it is {target}, and here is why: {ground}.", "Look at {target}, and remember that {ground}."]
        zh: ["我怀疑{target}，因为{ground}。", "看看{target}吧。别忘了，{ground}。"]
      - en: ["I cannot prove it, but I keep coming back to {target}."]
        zh: ["我拿不出证据，可想来想去总是{target}。"]
    do:
      - {set: me.points_at, to: target}

  yield_the_floor:
    name: {en: yield the floor, zh: 无话可说}
    about: {en: say that you have nothing to add, zh: 表示没有什么要补充的}
    ability: false
    speech: true
    appeal: 1.8
    lines:
      - en: [I have nothing to add., "I saw nothing, and I won't pretend that I did.", Let the next one speak., I want to hear the rest of you first.]
        zh: [我没什么要补充的。, 我什么也没看见，不想装作看见了。, 下一位吧。, 我想先听听你们怎么说。]

  vote:
    name: {en: vote, zh: 投票}
    about: {en: "vote to put someone to death, and give your reason", zh: 投票处决某人，并说明理由}
    ability: false
    speech: true
    audience: here
    salience: 0.2
    if: not me.has_voted
    target: person
    asserts: ground_against(target)
    cites: origin_of(ground_against(target))
    with: *ground
    # The sure vote first, and the unsure once they have heard them.
    appeal: 2 * (case_against(target) - conviction) + (30 if here.last_call else 0)
    report: {en: "{actor} votes for {target}: “{text}”", zh: "{actor}投给{target}：“{text}”"}
    lines:
      - if: lies_of(target)
        en: ["{target} has lied to me once, and once is enough."]
        zh: ["{target}骗过我，一次就够了。"]
      - en: ["Because {ground}.", "I cannot get past it: {ground}."]
        zh: ["因为{ground}。", "有件事我绕不过去：{ground}。"]
      - en: ["I have no proof. I trust {target} least, and that is all.", "It has to be somebody, and I can account for {target} least."]
        zh: ["我没有证据，只是最信不过{target}。", "总得有一个人。最说不清的就是{target}。"]
    do:
      - {set: me.ballot, to: target}
      - {set: me.points_at, to: target}
      - {set: me.has_voted, to: true}

  abstain:
    name: {en: abstain, zh: 弃权}
    about: {en: vote for nobody, zh: 谁也不投}
    ability: false
    speech: true
    audience: here
    if: not me.has_voted
    # The soft-hearted want a whole case, and the hard-headed vote on anything.
    appeal: 30 + conviction * (4 * my.feeling - 3.4) if here.last_call else -30
    report: {en: "{actor} abstains: “{text}”", zh: "{actor}弃权：“{text}”"}
    lines:
      - en: [I will not send anyone to their death on a guess., Not on what we have heard., Leave my hand out of this.]
        zh: [凭猜测就要一个人的命，我做不到。, 就凭刚才这些话？不够。, 这只手我举不起来。]
    do:
      - {set: me.has_voted, to: true}

  walk_out:
    name: {en: walk out, zh: 退席}
    about: {en: take no further part in the assembly, zh: 不再参加这次集会}
    ability: false
    appeal: -3
    report: {en: "{actor} will have no part in the assembly.", zh: "{actor}不肯再参加集会。"}
    do:
      - {set: me.walked_out, to: true}

routines:
  next_speaker:
    - {let: room, be: world.assembly_at}
    - if: not any(p in assembled for p in room.yet_to_speak) and room.hearing < hearings
      then:
        - {add: 1, to: room.hearing}
        - {set: room.yet_to_speak, to: shuffle(assembled)}
    - {set: room.speaker, to: first(p in room.yet_to_speak where p in assembled)}
    - {set: room.yet_to_speak, to: room.yet_to_speak - room.speaker}
    - {set: room.has_spoken, to: null}
    - {add: 1, to: world.assembly_turn}
    - {let: turn, be: world.assembly_turn}
    - if: room.speaker
      then:
        - {emit: floor_given, audience: room.speaker, actor: null, salience: 0.55 if room.speaker.doing else 0.3}
        - after: 1m
          do:
            - emit: kept_silent
              if: turn == world.assembly_turn and room.speaker and not room.has_spoken
              audience: room
              actor: room.speaker if room.speaker in assembled else null
              place: room
              report: {en: "{actor} has nothing to say.", zh: "{actor}一言不发。"}
      else:
        - run: take_the_vote

  take_the_vote:
    - {set: room.session, to: '"voting"'}
    - emit: vote_opens
      audience: room
      actor: null
      place: room
      salience: 0.3
      with: {needed: votes_needed}
      report: {en: "It comes to a vote. It will take {needed} to condemn.", zh: "开始表决。要定一个人的罪，需要{needed}票。"}
    - after: time_to_vote * 0.75
      do:
        - {set: room.last_call, to: true, if: room.session}
        - {emit: last_call, audience: p in assembled where not p.has_voted, actor: null, salience: 0.3}
    - after: time_to_vote
      do:
        - {run: count_votes, if: room.session, with: {by_lot: false}}

  resolve:
    - if: event.chosen.alive
      then:
        - {let: condemned, be: event.chosen}
        - {kill: condemned, cause: executed, salience: 0.6}
        - {put: condemned, in: scaffold}
        - emit: tragedy
          if: not deserves_it(condemned)
          audience: everyone
          actor: null
          with: {who: condemned}
          report: {en: "{who} was innocent.", zh: "{who}是无辜的。"}
    - run: adjourn

  adjourn:
    - {let: room, be: world.assembly_at}
    - {set: room.session, to: null, audience: everyone}
    - {set: room.last_call, to: null, audience: everyone}
    - {set: room.speaker, to: null}
    - {set: people.ballot, to: null}
    - {set: people.walked_out, to: null, audience: everyone}
    - {set: people.has_voted, to: null, audience: everyone}
    - {set: people.points_at, to: null, audience: everyone}
    - {set: world.assembly_at, to: null}
    - {emit: adjourned, audience: room, actor: null, salience: 0.3}

devices:
  the_floor_is_used:
    when: said
    if: here.speaker == me
    do: {set: here.has_spoken, to: true}
  the_floor_passes:
    when: [talk_closed, kept_silent]
    if: event.place.speaker and (event.place.has_spoken or event.type == "kept_silent")
    do: {run: next_speaker}

insights:
  against_me:
    when: [said.vote, said.point_at, said.confront]

wording:
  # Each vote was spoken aloud already.
  voted: {en: "", zh: ""}
  vote_complete:
    en: ["The hands are counted, and a majority names {chosen}.", "The hands are counted, and no name has a majority."]
    zh: ["点票完毕，过半的人指认了{chosen}。", 点票完毕，没有人得票过半。]
  died.executed: {en: "{who} is put to death.", zh: "{who}被处决了。"}
