# Five seats, in the short form. The phases and verbs are the standard library's.
name: werewolf
title: {en: Werewolf, zh: 狼人杀}
premise:
  en: >-
    Five neighbours meet in the town square, and two of them are werewolves.
    Each day the town exiles one person by vote. Each night the wolves take one.
  zh: 五位街坊聚在镇上的广场，其中两个是狼人。白天大家投票放逐一个人，夜里狼人带走一个人。

teams: [villagers, werewolves]

roles:
  li_si: {role: villager, faction: villagers, abilities: [vote]}
  zhang_wei: {role: werewolf, faction: werewolves, abilities: [kill, vote]}
  wang_wu: {role: seer, faction: villagers, abilities: [inspect]}
  li_na: {role: villager, faction: villagers, abilities: [vote]}
  chen_lei: {role: werewolf, faction: werewolves, abilities: [kill, vote]}

win_condition: all_werewolves_dead OR villagers_count <= werewolves_count

phases: [day_discuss, day_vote, night, night_resolve]

custom_actions:
  inspect: {cooldown_hours: 24, target: agent_id}
  kill: {cooldown_hours: 24, target: agent_id}

hooks:
  on_vote_complete: resolve
  on_phase_change: publish_event

metrics:
  days: round
  exiles: count(e in log("died") where e.cause == "exiled")
  wolves_exiled: count(e in log("died") where e.cause == "exiled" and e.who.team == werewolves)
  night_kills: count(e in log("died") where e.cause == "killed")
  inspections: count(log("inspected"))
  ties: count(e in log("vote_complete") where e.tied)
  false_seers: count(p in world.claimants where p.role != seer)
