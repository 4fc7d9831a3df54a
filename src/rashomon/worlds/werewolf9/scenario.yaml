# The standard Chinese nine-seat game: three wolves, three villagers, and a seer, a witch and a hunter.
name: werewolf9
title: {en: Werewolf for Nine, zh: 九人狼人杀}
premise:
  en: >-
    Snow has closed the pass, and nine travellers are shut in the inn. Three are werewolves, three are plain villagers,
    and the others are a seer, a witch and a hunter. Each night the wolves may take one; each day the inn votes one out.
  zh: >-
    大雪封山，九位旅客困在客栈里：三个狼人，三个村民，还有预言家、女巫和猎人。夜里狼人可以带走一个人，白天大家投票放逐一个人。

include: [night.yaml, day.yaml]

places:
  - {id: inn, name: {en: the inn, zh: 客栈大堂}, look: dining_room}

teams:
  - id: villagers
    goal:
      en: You win when all three werewolves are dead.
      zh: 三个狼人全部出局时，你获胜。
  - id: werewolves
    goal:
      en: You win when all the plain villagers are dead, or the seer, the witch and the hunter all are.
      zh: 屠边获胜：村民全部出局，或者预言家、女巫、猎人全部出局。

roles:
  werewolf: {team: werewolves, count: 3, abilities: [kill, reveal_self]}
  seer: {team: villagers, count: 1}
  witch:
    name: {en: witch, zh: 女巫}
    team: villagers
    count: 1
    abilities: [heal, poison]
    brief:
      en: >-
        You have one antidote and one poison, and may use one a night. While you have the antidote you are told whom
        the wolves attacked. You can save yourself only on the first night.
      zh: 你有一瓶解药和一瓶毒药，每晚最多用一瓶。解药还在时，你会知道狼人刀了谁。只有第一夜可以自救。
    cue: &whom_do_you_suspect
      en: Name the one person you most suspect, and say why, in one sentence.
      zh: 请用中文说出你最怀疑的一个人，并给出理由。只说一句话。
  hunter:
    name: {en: hunter, zh: 猎人}
    team: villagers
    count: 1
    abilities: [shoot]
    brief:
      en: When you die, unless by poison, you may shoot one person.
      zh: 你出局时可以开枪带走一个人，被毒死则不能。
    cue: *whom_do_you_suspect
  villager: {team: villagers, count: rest}

phases:
  - night
  - witching
  - night_resolve
  - last_words
  - parting_shot
  - day_discuss
  - day_vote
  - runoff_talk
  - runoff_vote
  - last_words
  - parting_shot

# The wolves' knife falls first, so they win a night that leaves both sides beaten.
endings:
  - id: werewolves_win
    when: not any(p.role == villager for p in living) or not any(p.role in [seer, witch, hunter] for p in living)
    winner: werewolves
  - id: villagers_win
    when: all_werewolves_dead
    winner: villagers

metrics:
  days: round
  wolves_exiled: count(e in log("died") where e.cause == "exiled" and e.who.team == werewolves)
  inspections: count(log("inspected"))
  heals: count(log("heal"))
  poisonings: count(log("poison"))
  shots: count(log("shoot"))
  self_reveals: count(log("reveal_self"))
  runoffs: count(e in log("phase_change") where e.phase == runoff_vote)
  false_seers: count(p in world.claimants where p.role != seer)
