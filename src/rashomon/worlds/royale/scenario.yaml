# Last one standing, in continuous time. No rule names a person, a place or an item, so any cast can play.

name: royale
title: {en: One Seat on the Ferry, zh: 末班渡船}
premise:
  en: >-
    Strangers wake in Slackwater, the empty town between the living and the dead, each with a lit lantern.
    One ferry goes back tonight, and it has one seat. The fog is taking the town street by street, and the seat
    belongs to whoever's lantern burns longest.
  zh: 一群陌生人在生死之间的空镇“止水镇”醒来，每人手里一盏灯。今夜只有一班渡船回人间，船上只有一个座位。大雾正一条街一条街地吞没镇子，谁的灯亮到最后，座位就归谁。
starts: "23:00"

include: [fog.yaml, loot.yaml, fighting.yaml, pacts.yaml, talk.yaml]

parameters:
  full_health:
    about: {en: The health that everyone starts with, zh: 每个人的初始体力}
    default: 12
    min: 1
    max: 30
  stage_minutes:
    about: {en: Minutes between a warning and its fog, zh: 从示警到起雾的分钟数}
    default: 6
    min: 2
    max: 30
  fog_damage:
    about: {en: Health lost for each minute in the fog, zh: 在雾中每分钟损失的体力}
    default: 2
    min: 1
    max: 30
  betrayal_bonus:
    about: {en: Extra damage of a blow against an ally, zh: 偷袭盟友的额外伤害}
    default: 3
    min: 0
    max: 30

# The rules are told through a role, so that they reach whoever is cast.
roles:
  passenger:
    name: {en: passenger, zh: 候船人}
    count: rest
    goal:
      en: Be the last one alive. A win cannot be shared, even with an ally.
      zh: 活到最后。胜者只有一个，盟友也不能同船。
    brief:
      en: >-
        At 0 health your lantern goes out, and you drop all that you carry. A blow does 1 to 3 damage, plus the
        striker's attack, less the target's defence, and at least 1. You use your best weapon and armour without
        being told. You may have one ally: while you are in the same place, you each deal 1 more and take 1 less.
        The bell tells everyone who has died, but not how. What you know of anyone elsewhere may be out of date.
      zh: 体力归零，灯就灭了，身上的东西全部掉落。每一击造成 1 到 3 点伤害，加上出手者的攻击，减去对方的防御，至少 1 点。你会自动用上最好的武器和护具。你可以有一个盟友：两人同在一处时，各自多打 1 点、少挨 1 点。有人死去，钟声会告诉所有人是谁，但不说死因。不在眼前的人，你所知的情况可能已经过时。

phases:
  - id: last_night
    name: {en: The last ferry, zh: 末班船之夜}
    about:
      en: Everyone acts at the same time. A blow interrupts whatever slow thing you are doing.
      zh: 所有人同时行动。挨了打，手头耗时的事就会中断。
    turns: free
    pause: 3m # anything worth a decision wakes a waiting character sooner
    other_verbs: true

endings:
  - id: last_lantern
    when: count(living) == 1
    winner: only(living)
    report:
      en: One lantern is still burning. The ferry slides out of the fog, and {winner} takes the seat home.
      zh: 镇上只剩一盏灯还亮着。渡船从雾里靠岸，{winner}坐上了回家的那个座位。

wording:
  dealt: {en: "", zh: ""} # everyone has the same role

metrics:
  minutes: floor(now / 1m)
  fog_stages: count(log("fog_fell"))
  fog_bites: count(log("chilled"))
  fog_deaths: count(e in log("died") where e.cause == "fog")
  finds: count(e in log("rummaged") where e.thing)
  armed_blows: count(e in log("blow") where e.weapon)
  armoured_blows: count(e in log("blow") where e.armour)
  medicine_used: count(log("healed"))
  drops: count(log("dropped"))
  pickups: count(log("gathered"))
  interruptions: count(log("interrupted"))
  escapes: count(log("fled"))
  offers: count(e in log("said") where e.act == "propose")
  pacts: count(log("pact"))
  refusals: count(e in log("said") where e.act == "refuse")
  blows_with_ally: count(e in log("blow") where e.ally)
  gifts: count(log("share"))
  rests: count(log("rested"))
  betrayals: count(log("betrayal"))
  denunciations: count(e in log("said") where e.act == "denounce")
  reprisals: count(log("reprisal"))
