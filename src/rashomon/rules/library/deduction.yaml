# What can be said in a game of hidden roles, and how a built-in mind weighs it.
# Every definition here is read from one character's own knowledge.

facts:
  accuses: {of: people, known: everyone, shown: false}
  defends: {of: people, known: everyone, shown: false}
  claimants: {shown: false}
  named_guilty: {of: people, known: everyone, label: {en: claims to have found guilty, zh: 自称验出的坏人}}
  named_innocent: {of: people, known: everyone, label: {en: claims to have found innocent, zh: 自称验出的好人}}

predicates:
  guilty:
    name: {en: who the wolves are, zh: 谁是狼}
    importance: 0.8
    damning: true
    known: >-
      subject.team.hunts == true if subject.team else false if in_pack(me) and me.team.know_each_other else null
    says: {en: "{subject} is guilty", zh: "{subject}是坏人"}
    denies: {en: "{subject} is innocent", zh: "{subject}是好人"}
    i_say: {en: I am guilty, zh: 我是坏人}
    i_deny: {en: I am innocent, zh: 我是好人}
    cues:
      en: [guilty, wolf, wolves, werewolf, werewolves, one of them, not innocent, not villager, not one of us]
      zh: [狼, 坏人, 查杀, not 好人, not 金水, not 村民, not 清白]

goals:
  find_the_pack:
    says: {en: work out who is guilty, zh: 找出坏人}
    if: deducing and not in_pack(me)
    appeal: 0.6

define:
  deducing: any(teams.hunts) and not world.ending
  in_pack(p): p.team.hunts
  known_good(p): p.team and not p.team.hunts
  i_can_inspect: '"inspect" in me.abilities'
  accused: unique(living.accuses)
  accusers(p): (q in living where q.accuses == p) if p in accused else nobody
  claims_made: count(me.named_guilty) + count(me.named_innocent)

  # Someone who claims to be the seer is caught out by a rival's death, or by naming someone I know better.
  caught_lying(c): >-
    c != me and (
      in_pack(c) or i_can_inspect
      or any(known_good(p) for p in c.named_guilty) or any(in_pack(p) for p in c.named_innocent)
      or (not c.fell_at_night and any(world.claimants.fell_at_night)))
  believable: c in world.claimants where not caught_lying(c)
  faith(c): 0 if c not in believable else 4 if count(believable) == 1 else 1
  doubt_of_claim(p): 0 if p not in world.claimants else 6 if caught_lying(p) else -5 if faith(p) == 4 else 1.5
  cleared(p): known_good(p) or p.fell_at_night or any(faith(c) == 4 and (c == p or p in c.named_innocent) for c in believable)
  named_by_seers: "[world.claimants, world.claimants.named_guilty, world.claimants.named_innocent]"
  word_of_seers(p): >-
    doubt_of_claim(p)
    + sum(faith(c) for c in believable where p in c.named_guilty and p not in believable)
    - sum(faith(c) for c in believable where p in c.named_innocent)

  talked_of: "subject_of(c) for c in [beliefs, doubts]"
  ill_will(p): 3 * (0.5 - trust_in(p)) + suspicion_of(p) + (1.5 if realised(deceiver(p)) or realised(evasive(p)) else 0)
  suspicion(p): >-
    9 if in_pack(p) else -9 if known_good(p) else
    (word_of_seers(p) if p in named_by_seers else 9 * (confidence(guilty(p)) - 0.5) if p in talked_of else 0)
    + (ill_will(p) if p in acquaintances else 0)
    + (0.4 * count(accusers(p) - me) + (0.5 if me.accuses == p else 0) if p in accused else 0)
    + (0.8 if p.voted_for and cleared(p.voted_for) else 0)
    + (0.4 if p.accuses and cleared(p.accuses) else 0)
    + (1 if p.defends and p.defends in believable.named_guilty else 0)

  # The pack leans where the village already leans, and gives up one of its own only when the cause is lost.
  heat(p): 0.5 * count(accusers(p)) + (2 if p in world.claimants.named_guilty else 0)
  doomed(p): 2 * count(accusers(p)) > count(living)
  wish_gone(p): >-
    suspicion(p) if not in_pack(me)
    else (3 if doomed(p) else -9) if in_pack(p)
    else heat(p) + (1.5 if any(in_pack(q) for q in accusers(p)) else 0)
      + (1.5 if p in world.claimants and (count(world.claimants) > 1 or me in p.named_guilty) else 0)
  threat(p): >-
    (4 if p in world.claimants else 0) + (1.5 if p in world.claimants.named_innocent else 0)
    + (1 if in_pack(p.accuses) else 0) + (0.5 if in_pack(p.voted_for) else 0) - 0.3 * count(accusers(p))

  pack_is_exposed: any(in_pack(p) and p.alive for p in world.claimants.named_guilty)
  would_bluff: >-
    in_pack(me) and claims_made < world.nights and (me in world.claimants or (
      not any(in_pack(c) for c in world.claimants) and not any(world.claimants.fell_at_night)
      and whim("nerve") < (0.5 if pack_is_exposed else 0.12)))

verbs:
  accuse:
    name: {en: accuse, zh: 指认}
    about: {en: say that you suspect someone, zh: 指出你怀疑的人}
    ability: false
    speech: true
    if: deducing
    target: person
    appeal: min(wish_gone(target), 4) / 2 - (0.8 if me.accuses == target else 0.1)
    report:
      en: "{actor}, accusing {target}: “{text}”"
      zh: "{actor}（怀疑{target}）：“{text}”"
    with:
      seer: first(c in world.claimants where c != me and target in c.named_guilty)
      ally: pick(accusers(target) - me)
      victim: target.voted_for
    lines:
      - if: target in me.named_guilty
        en:
          - I have told you what I saw in {target}. Nothing since has changed it.
        zh:
          - "{target}是什么，我验过，也说过了。到现在我还是这句话。"
      - if: me in target.named_guilty
        en:
          - "{target} has named me, and I know what I am. That is no seer."
        zh:
          - "{target}说验了我是坏人。我是什么我自己清楚，这个预言家是假的。"
      - en:
          - "{seer} looked into {target} and told us the answer. I am going with that."
          - Until someone gives me a reason to doubt {seer}, my vote is on {target}.
          - We have been handed a name by {seer}. It is {target}, and I see no need to wander.
        zh:
          - "{seer}已经验过{target}了，我跟这一票。"
          - 除非有人能证明{seer}在撒谎，否则我就投{target}。
          - "{seer}给出了名字，就是{target}。别再东拉西扯了。"
      - if: target in world.claimants
        en:
          - I do not believe that {target} is the seer. The story came too easily.
          - "{target} claims a great deal, and none of it can be checked."
        zh:
          - 我不信{target}是预言家，那套话来得太顺了。
          - "{target}说得头头是道，可没有一句对得上。"
      - if: target.voted_for.fell_at_night
        en:
          - "{target} voted against {victim}, and now {victim} has died in the night. I do not like that."
        zh:
          - "{target}投过{victim}，结果{victim}夜里就出了事。这也太巧了。"
      - if: target.accuses == me
        en:
          - You are very quick to point at me, {target}. What are you steering us away from?
          - I have done nothing but listen, and {target} wants me gone. Ask yourselves why.
        zh:
          - "{target}，你这么急着指我，是想把大家的眼睛从哪儿引开？"
          - 我不过是在听大家说话，{target}就想赶我走。你们想想这是为什么。
      - en:
          - I am with {ally} on this. {target} does not sit right with me.
          - "{ally} has said what I was thinking. Let us hear {target} explain it."
          - I had my doubts about {target} before {ally} spoke, and I have more now.
        zh:
          - 这回我同意{ally}，{target}确实不对劲。
          - "{ally}说的正是我想的。{target}，你解释解释吧。"
          - "{ally}开口之前我就在怀疑{target}，现在更怀疑了。"
      - en:
          - It is only a feeling, but {target} is working hard at looking calm.
          - If I had to choose now, it would be {target}.
          - "{target} has not said one thing that could turn out to be wrong. That is how I would hide."
          - Somebody has to put a name forward. Mine is {target}.
        zh:
          - 只是直觉，{target}镇定得有点刻意。
          - 要是现在就得选，我选{target}。
          - "{target}一句担风险的话都没说过。换了我要藏，也这么藏。"
          - 总得有人先点个名。我点{target}。
    do:
      - {set: me.accuses, to: target}

  defend:
    name: {en: defend, zh: 辩护}
    about: {en: speak up for someone, zh: 为某人说话}
    ability: false
    speech: true
    if: deducing
    target: person
    appeal: >-
      -1 if not accusers(target) or me.defends == target or me.accuses == target
      else (0.7 * whim("loyal") - heat(target) / 4) if in_pack(me)
      else min(-suspicion(target), 4) / 4
    report:
      en: "{actor}, defending {target}: “{text}”"
      zh: "{actor}（维护{target}）：“{text}”"
    with:
      seer: first(c in world.claimants where c != me and target in c.named_innocent)
      accuser: pick(accusers(target) - me)
    lines:
      - en: ["{seer} has already cleared {target}. We are wasting a day."]
        zh: ["{seer}已经验过{target}是好人了，别在这上头浪费一天。"]
      - if: target in world.claimants
        en: ["I believe {target}. Lose the seer and we are blind."]
        zh: ["我信{target}。预言家要是没了，咱们就成了瞎子。"]
      - en:
          - What exactly has {target} done, {accuser}? I have heard nothing but a hunch.
          - Leave {target} be. We cannot afford to be wrong today.
          - I have been watching {target} too, and I see an honest person under strain.
        zh:
          - "{accuser}，{target}到底做了什么？我听来听去都只是猜。"
          - 别为难{target}了，今天我们错不起。
          - 我也一直看着{target}，那不过是老实人被逼急了的样子。
    do:
      - {set: me.defends, to: target}

  claim_guilty:
    name: {en: name someone guilty, zh: 报查杀}
    about:
      en: claim that you are the seer and found someone guilty, truly or not
      zh: 自称预言家，说某人验出来是坏人（可以说谎）
    ability: false
    speech: true
    if: deducing and world.nights and world.has_seer
    target: {among: living - me - me.named_guilty - me.named_innocent}
    asserts: guilty(target)
    cites: me
    appeal: >-
      8 if i_can_inspect and in_pack(target)
      else 4 + threat(target) / 2 if would_bluff and not in_pack(target)
      else -9
    report:
      en: "{actor}, as the seer, naming {target} guilty: “{text}”"
      zh: "{actor}（自称预言家，查杀{target}）：“{text}”"
    lines:
      - if: world.claimants - me and me not in world.claimants
        en: ["You have heard a false seer. I am the true one, and I looked into {target}: one of them."]
        zh: ["前面那个预言家是假的，我才是。我验了{target}，是坏人。"]
      - en:
          - I am the seer. I looked into {target}, and {target} is one of them.
          - This may cost me my life tonight, so listen. I have seen what {target} is. Vote with me.
        zh:
          - 我是预言家。我验了{target}，是坏人。
          - 说完这句我今晚多半活不成，所以听好：我验过{target}，是坏人。跟我投。
    do:
      - {add: me, to: world.claimants}
      - {add: target, to: me.named_guilty}
      - {set: me.accuses, to: target}

  claim_innocent:
    like: claim_guilty
    asserts: opposite(guilty(target))
    name: {en: clear someone, zh: 发金水}
    about:
      en: claim that you are the seer and found someone innocent, truly or not
      zh: 自称预言家，说某人验出来是好人（可以说谎）
    appeal: >-
      5 if i_can_inspect and known_good(target)
        and (world.claimants or accusers(me) or accusers(target) or world.nights > 1 or whim("nerve") < 0.5)
      else 3.8 if would_bluff
      else -9
    report:
      en: "{actor}, as the seer, clearing {target}: “{text}”"
      zh: "{actor}（自称预言家，给{target}发金水）：“{text}”"
    lines:
      en:
        - I am the seer. I looked into {target}, and you can trust {target}.
        - Here is what I have seen, as the seer. {target} is one of us, so look elsewhere.
      zh:
        - 我是预言家。我验了{target}，是好人。
        - 我以预言家的身份说一句：{target}是自己人，别往那儿想了。
    do:
      - {add: me, to: world.claimants}
      - {add: target, to: me.named_innocent}

devices:
  new_day_new_doubts:
    when: vote_complete
    if: not event.tied or event.chosen
    do:
      - {set: people.accuses, to: null}
