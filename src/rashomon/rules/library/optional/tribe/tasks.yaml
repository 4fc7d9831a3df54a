# Nobody is in command. Tasks arise from hunger and from what is unsettled, and whoever sees one may claim it.

tasks:
  survive:
    says: {en: "bring food to {about}", zh: "给{about}带点吃的"}
    about: p in living where p.energy < 25
  verify:
    says: {en: "check whether {about}", zh: "验证：{about}"}
    about: unique(tests_wanted(c) for c in proposals + common_knowledge where concerns(c, "restores") and not is_spent(subject_of(c)))
  investigate:
    says: {en: "retest whether {about}", zh: "复测：{about}"}
    about: unique(tests_wanted(c) for c in disputes)

define:
  serves(task, thing, region): >-
    is_expected(today(thing, region)) and supply(thing, region) == 1 if concerns(task, "survive")
    else covers(subject_of(task), today(thing, region))
    or (concerns(subject_of(task), "renewal") and subject_of(subject_of(task)) == thing and spots(thing, region))
  errand(thing, region): first(t in my_tasks where serves(t, thing, region))
  knows_the_way(case): not condition_of(case, "region") or spots(subject_of(case), condition_of(case, "region"))
  readiness(task): >-
    me.energy / 100 - 0.7 if concerns(task, "survive")
    else me.energy / 200 - 0.55 + (0.3 if knows_the_way(subject_of(task)) else 0)
    + (0.3 if concerns(task, "investigate") or believes(needs_variety(checking)) else 0)
    - times_seen(opposite(subject_of(task))) / 4

verbs:
  volunteer:
    name: {en: claim, zh: 揭榜}
    about: {en: Take a task from the board. You will do it when the weather allows., zh: 认领一个任务，天气合适就去做。}
    if: not my_tasks and not world.cut
    targets:
      job: {among: t in open_tasks where subject_of(t) != me}
    appeal: readiness(job) + (priority_of(job) - 1) / 2
    do: {claim_task: job}

routines:
  finish_errand:
    - if: concerns(duty, "survive")
      then:
        - if: good and subject_of(duty).alive
          then:
            - {run: feed, with: {eater: me, gain: -floor(gain / 2)}}
            - {run: feed, with: {eater: subject_of(duty), gain: floor(gain / 2)}}
            - {finish_task: duty}
      else:
        - {add: 1, to: me.retests}
        - {finish_task: duty}

wording:
  task.posted: {en: "On the board: {tasks}.", zh: "榜上新添：{tasks}。"}
  task.raised: {en: "Still unclaimed, and called out again: {tasks}.", zh: "还没人揭榜，再喊一遍：{tasks}。"}
  task.claimed: {en: "{actor} offers to {tasks}.", zh: "{actor}揭了榜：{tasks}。"}
  task.finished: {en: "", zh: ""}
