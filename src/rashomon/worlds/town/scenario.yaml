# Daily life in a small town, and one piece of news that travels only from mouth to ear.

name: town
title: {en: Word Gets Round, zh: 一传十}
premise:
  en: >-
    Plum Weir is a small river town that lives by pickling plums. It has no newspaper, and the last day of this
    story is a Saturday. People work, eat and spend their evenings as they always have, and whatever they know of
    each other's business, somebody told them.
  zh: 青梅堰是河边的一个小镇，靠腌梅子过活。镇上没有报纸，这个故事到星期六为止。大家照常上工、吃饭、消磨晚上；别人家的事，都是听来的。
starts: "07:00"

include:
  - townsfolk.yaml
  - ties.yaml
  - voices.yaml
  - lodgers.yaml
  - routine.yaml
  - chores.yaml
  - small_talk.yaml
  - news.yaml
  - news_lines.yaml

parameters:
  population:
    about: {en: How many people live in the town, zh: 镇上住着多少人}
    default: 25
    min: 4
    max: 10000
  days:
    about: {en: "How many days pass, the last being Saturday", zh: 一共过几天，最后一天是星期六}
    default: 2
    min: 1
    max: 6

seats: $population

phases:
  - id: daily_life
    about:
      en: Go about your day. If someone speaks while you are busy, waiting lets you carry on.
      zh: 照常过你的日子。手头有事时别人开了口，选择等待就是接着忙。
    pause: 30m
    verbs: [
      say, address, tell, ask_about, answer, dont_know, challenge, cite, propose, agree, decline,
      move, work, eat, linger, potter, sleep, attend, watch,
    ]

# Every line spoken costs each listener a decision, so talks are short.
conversation: {rounds: 3}
reflection: {every: 8h}

facts:
  today: {label: {en: today, zh: 今天}}

define:
  last_day: day >= days
  weekday: last(up_to(6 - days + day, [monday, tuesday, wednesday, thursday, friday, saturday]))

devices:
  the_first_morning:
    when: began
    do: {set: world.today, to: weekday}
  another_morning:
    at: "05:00"
    do: {set: world.today, to: weekday}
  the_last_night:
    at: "23:00"
    if: last_day
    do: {end: lights_out}

endings:
  - id: lights_out
    report:
      en: The last window goes dark, and there is only the sound of the weir.
      zh: 最后一扇窗也黑了，只剩下堰上的水声。

names:
  monday: {en: Monday, zh: 星期一}
  tuesday: {en: Tuesday, zh: 星期二}
  wednesday: {en: Wednesday, zh: 星期三}
  thursday: {en: Thursday, zh: 星期四}
  friday: {en: Friday, zh: 星期五}
  saturday: {en: Saturday, zh: 星期六}

# The host counts among those who heard and believed, and not among those who came.
metrics:
  heard: count(hearers) + 1
  heard_share: (count(hearers) + 1) / count(people)
  believed: count(believers)
  believed_share: count(believers) / count(people)
  came: count(guests)
  came_share: count(guests) / count(people)
  who_came: guests
  tellings: count(e in log("evidence") where e.claim == the_news and e.teller)
  longest_chain: max(0, hearers.mouths)
  mean_chain: mean(hearers.mouths) or 0
  promises: count(p in people where p.promised)
  decisions: count(log("decided"))
  decisions_per_waking_hour: count(log("decided")) / (count(people) * days * 15)
