# Days of talk and votes, and nights when a pack hunts.

names:
  villagers: {en: the village, zh: 好人阵营}
  werewolves: {en: the werewolves, zh: 狼人阵营}

roles:
  villager:
    name: {en: villager, zh: 村民}
    brief:
      en: You have no power but your voice and your vote. Work out who is lying.
      zh: 你没有特殊能力，只有发言和投票。找出说谎的人。
    cue: &whom_do_you_suspect
      en: Name the one person you most suspect, and say why, in one sentence.
      zh: 请用中文说出你最怀疑的一个人，并给出理由。只说一句话。
  seer:
    name: {en: seer, zh: 预言家}
    abilities: [inspect]
    brief:
      en: Each night you learn one person's side. Use what you find to steer the vote.
      zh: 每晚你可以查验一个人的阵营。用查到的结果带动投票。
    cue: *whom_do_you_suspect
  werewolf:
    name: {en: werewolf, zh: 狼人}
    secret: true
    abilities: [kill]
    brief:
      en: Each night your pack picks one victim. Your role and your pack are secret.
      zh: 每晚你和同伴共同选一个人下手。你的身份和同伴都是秘密。
    cue:
      en: >-
        Speak as an honest villager who wants to catch the werewolves.
        Name the one person you most suspect, and say why, in one sentence.
      zh: 发言时，你是一个想找出狼人的普通村民。请用中文说出你最怀疑的一个人，并给出理由。只说一句话。

facts:
  know_each_other: {of: teams, known: everyone, shown: false}
  hunts: {of: teams, known: everyone, shown: false}
  acquainted: {of: teams, known: nobody, shown: false}
  has_seer: {shown: false}
  ballot: {of: people, known: self, shown: false}
  voted_for: {of: people, known: everyone, shown: false}
  fell_at_night: {of: people, known: everyone, shown: false}
  nights: {start: 0, shown: false}
  fallen: {shown: false}
  prey: {known: nobody, shown: false}

phases:
  day_discuss:
    name: {en: Discussion, zh: 白天讨论}
    about: {en: Each person speaks in turn., zh: 大家轮流发言。}
    at: "08:00"
    turns: in_order
    who: shuffle(living)
    rounds: 2
    think: 20s
    verbs: [say, address, accuse, defend, claim_guilty, claim_innocent, answer, dont_know, cite]
    other_verbs: true
    start:
      - {put: living, in: first(places)}

  day_vote:
    name: {en: The vote, zh: 投票放逐}
    about:
      en: Everyone votes at once, in secret. Whoever has the most votes is exiled.
      zh: 所有人同时秘密投票，得票最多的人被放逐。
    at: "18:00"
    verbs: [vote]
    end:
      - {run: count_votes, with: {by_lot: true}}

  night:
    name: {en: Night, zh: 夜晚}
    about:
      en: Those with a power use it, unseen.
      zh: 有能力的人在暗中行动。
    at: "22:00"
    lasts: 10m
    secret: true
    verbs: [kill, inspect]
    end:
      - run: settle_on_prey
      - {run: dawn, if: night_ends_at_once}

  night_resolve:
    name: {en: Dawn, zh: 天亮}
    at: "06:00"
    start:
      - run: dawn

define:
  night_ends_at_once: '"night_resolve" not in phases'
  electorate: everyone
  votes_needed: 1
  hunters(team): p in members(team) where "kill" in p.abilities

verbs:
  vote:
    name: {en: vote, zh: 投票}
    about: {en: vote to exile someone, zh: 投票放逐某人}
    ability: false
    target: person
    appeal: wish_gone(target)
    thinks:
      - {if: in_pack(me) and in_pack(target), en: "{target} is lost, and I must not go too.", zh: "{target}保不住了，我不能跟着搭进去。"}
      - {if: in_pack(me), en: "Better {target} than one of us.", zh: "让{target}出去，总好过我们的人出去。"}
      - {if: in_pack(target), en: "I know what {target} is.", zh: "{target}是什么，我很清楚。"}
      - {if: lies_of(target), en: "{target} has lied to me.", zh: "{target}骗过我。"}
      - {if: "believes(guilty(target))", en: "I am told that {target} is guilty.", zh: "听说{target}是坏人。"}
      - {if: accusers(target) - me, en: "The talk has gone against {target}.", zh: "大家的矛头都指向{target}。"}
      - {en: I have little to go on., zh: 我没什么把握。}
    do:
      - {set: me.ballot, to: target}

  kill:
    name: {en: kill, zh: 下手}
    about: {en: choose tonight's victim, zh: 选择今晚下手的对象}
    ability: true
    target: {where: not me.team or target.team != me.team}
    appeal: 2 + threat(target)
    audience: [me, me.team if me.team.know_each_other else nobody]
    report: {en: "{actor} points at {target}.", zh: "{actor}指向了{target}。"}
    do:
      - {set: me.ballot, to: target}

  inspect:
    name: {en: inspect, zh: 查验}
    about: {en: learn which side someone is on, zh: 查验某人的阵营}
    ability: true
    target: person
    appeal: -1 if target.team else 3 + min(suspicion(target), 1)
    do:
      - {reveal: target.team, audience: me}
      - emit: inspected
        audience: me
        with: {target: target, team: target.team}
        report:
          en: "{actor} looks into {target}, who is on the side of {team}."
          zh: "{actor}查验了{target}：属于{team}。"
      - {believe: guilty(target) if in_pack(target) else opposite(guilty(target))}

routines:
  count_votes:
    - {let: tied, be: most(living.ballot)}
    - let: chosen
      be: null if count(p in living where p.ballot == first(tied)) < votes_needed else pick(tied) if by_lot else only(tied)
    - for: voter
      in: p in living where p.ballot
      do:
        - {set: voter.voted_for, to: voter.ballot, audience: electorate}
        - emit: voted
          actor: voter
          audience: electorate
          with: {target: voter.ballot}
          report: {en: "{actor} votes for {target}.", zh: "{actor}投给了{target}。"}
    - {set: people.ballot, to: null}
    - emit: vote_complete
      audience: everyone
      with:
        chosen: chosen
        tied: tied if count(tied) > 1 else nobody
      report:
        en:
          - The vote is tied between {tied}. The lot falls on {chosen}.
          - The vote is tied between {tied}.
          - "{chosen} has the most votes."
          - Nobody has voted.
        zh: ["{tied}平票，抽签抽中了{chosen}。", "{tied}平票。", "{chosen}得票最多。", 没有人投票。]

  resolve:
    - {kill: event.chosen, cause: exiled}

  # Each pack has one victim: the one that most of its members point at, or one of those by lot.
  settle_on_prey:
    - {add: 1, to: world.nights}
    - for: pack
      in: unique(p.team or p for p in living where p.ballot)
      do:
        - {let: pointing, be: p in living where p.ballot and (p.team or p) == pack}
        - {let: victim, be: pick(most(pointing.ballot))}
        - {add: victim, to: world.prey}
        - emit: prey_chosen
          audience: [pointing, pack if pack.know_each_other else nobody]
          with: {target: victim}
          report: {en: "It is agreed: {target}.", zh: "今晚的目标定下了：{target}。"}
    - {set: people.ballot, to: null}

  dawn:
    - {set: world.fallen, to: p in living where p in world.prey}
    - {set: world.prey, to: null}
    - {set: world.fallen.fell_at_night, to: true}
    - {kill: world.fallen, cause: killed}
    - emit: quiet_night
      if: not world.fallen
      audience: everyone
      report: {en: Nobody died in the night., zh: 昨夜平安无事。}

devices:
  on_vote_complete: {when: vote_complete, do: {run: resolve}}

  # A team with killers is a pack, unless it is the largest and most of it cannot kill.
  packs_meet:
    when: [began, revised]
    do:
      - {set: world.has_seer, to: true, if: any("inspect" in p.abilities for p in people)}
      - for: team
        in: teams
        do:
          - let: outnumbered
            be: team not in best(count(p in people where p.team == t) for t in teams)
          - if: hunters(team) and (outnumbered or 2 * count(hunters(team)) >= count(members(team)))
            then:
              - {set: team.hunts, to: true}
              - {set: team.know_each_other, to: team.know_each_other != false}
          - if: team.know_each_other and members(team) - team.acquainted
            then:
              - {set: team.acquainted, to: members(team)}
              - {reveal: [members(team).team, members(team).role], audience: team}
              - emit: team_met
                if: count(members(team)) > 1
                audience: team
                with: {members: members(team)}
                report: {en: "{members} know one another.", zh: "{members}彼此认出了同伴。"}

wording:
  died.exiled: {en: "{who} is exiled.", zh: "{who}被放逐了。"}
  died.killed: {en: "{who} did not live through the night.", zh: "{who}没能活过昨夜。"}
