# An ordinary day. Each part of it is a goal that pulls for a while, and each act lasts until that part is over,
# so a day left alone takes few decisions.

facts:
  home: {of: people, known: self, label: {en: lives at, zh: 住在}}
  job: {of: people, known: self, label: {en: works at, zh: 上工的地方}}
  table: {of: people, known: self, label: {en: lunches at, zh: 吃午饭的地方}}
  haunt: {of: people, known: self, label: {en: goes of an evening to, zh: 晚上常去}}
  adjacent: {shown: false}
  stays_near: {shown: false}

define:
  haunts: in_ward([teahouse, inn, landing], me.ward)
  # Each runs up to half an hour behind the clock, so that the town does not move as one.
  lag: floor(30 * whim("lag")) * 1m
  hour: clock - lag
  between(from, to): hour >= from and hour < to
  next_change: lag + (first(t in [07:45, 12:00, 13:00, 17:00, 18:15, 20:30] where t > hour) or 22:00)
  breakfast_time: between(07:00, 07:45)
  lunch_time: between(12:00, 13:00)
  supper_time: between(17:00, 18:15)
  meal_time: breakfast_time or lunch_time or supper_time
  evening: between(18:15, 22:00)
  night_time: hour >= 22:00 or hour < 07:00
  settled_out: (here == me.haunt and between(18:15, 20:00)) or me.doing == "linger"
  settled: settled_out or me.doing == "potter"
  habit: 1.5
  # What habit is worth to this character. Anything else must be worth about as much to get a turn.
  getting_on: habit * (0.5 + my.judging)

body:
  fatigue: {per_hour: 0.035}
  hunger: {start: 0.5, per_hour: 0.06}

insights:
  done_well: {weight: -1}

verbs:
  move:
    target:
      among: >-
        (places if called_away else unique([me.home, me.job, me.table, haunts, boathouse if has_the_news else null]))
        - here
    appeal: -2

  work:
    name: {en: work, zh: 干活}
    about: {en: work until the next break, zh: 一直干到歇工}
    if: here == me.job and between(07:00, 17:00)
    until: lag + (12:00 if hour < 12:00 else 17:00)
    appeal: -2
    report: {en: "", zh: ""}
    do:
      - {feel: fatigue, by: "0.15 * whim('toil', day)"}

  eat:
    name: {en: eat, zh: 吃饭}
    about: {en: sit down to a meal, zh: 坐下来吃顿饭}
    if: here in [me.home, me.table, in_ward([teahouse, inn], me.ward)] and not night_time and (meal_time or my.hunger > 0.2)
    takes: 30m
    until: next_change if meal_time else null
    appeal: -2
    report: {en: "", zh: ""}
    do:
      - {feel: hunger, to: 0}

  linger:
    name: {en: linger, zh: 闲坐}
    about: {en: stay a good while among whoever comes, zh: 在这儿多坐一阵，谁来就跟谁作伴}
    if: here in haunts and not night_time
    until: next_change
    appeal: -2
    report: {en: "", zh: ""}

  potter:
    name: {en: potter about, zh: 在家歇着}
    about: {en: take it easy at home, zh: 在家里歇一阵}
    if: here == me.home and not night_time
    until: lag + 22:00 if evening else next_change
    appeal: -2
    report: {en: "", zh: ""}

  sleep:
    name: {en: sleep, zh: 睡觉}
    about: {en: sleep until morning, zh: 一觉睡到天亮}
    if: here == me.home and (night_time or hour >= 20:30)
    until: lag + 07:00
    asleep: true
    appeal: -2
    do:
      - {feel: fatigue, to: 0.1}

goals:
  breakfast:
    says: {en: have breakfast, zh: 吃早饭}
    if: breakfast_time
    habit: true
    again: 12h
    appeal: habit
    steps: {verb: eat, at: me.home}

  morning_work:
    says: {en: do the morning's work, zh: 干完上午的活}
    if: between(07:45, 12:00)
    habit: true
    again: 12h
    appeal: habit
    steps: {verb: work, at: me.job}

  lunch:
    says: {en: have lunch, zh: 吃午饭}
    if: lunch_time
    habit: true
    again: 12h
    appeal: habit
    steps: {verb: eat, at: me.table}

  afternoon_work:
    says: {en: do the afternoon's work, zh: 干完下午的活}
    if: between(13:00, 17:00)
    habit: true
    again: 12h
    appeal: habit
    steps: {verb: work, at: me.job}

  supper:
    says: {en: have supper at home, zh: 回家吃晚饭}
    if: supper_time
    habit: true
    again: 12h
    appeal: habit
    steps: {verb: eat, at: me.home}

  # Three ways to spend an evening compete: this, the next, and the film. Once begun, each becomes plain habit.
  evening_out:
    says: {en: "spend the evening at {about}", zh: "晚上去{about}坐坐"}
    about: me.haunt
    if: (between(17:00, 20:00) or me.doing == "linger") and not at_the_film
    again: 12h
    check:
      that: evening
      else: {en: That is for after supper., zh: 那是晚饭以后的事。}
    appeal: -2 if me.doing == "potter" else habit if here == about else 0.8 + my.extraversion + whim("restless", day)
    steps: {verb: linger, at: about}

  evening_in:
    says: {en: put my feet up at home, zh: 回家歇歇脚}
    if: evening and not at_the_film
    again: 12h
    appeal: -2 if settled_out else habit if me.doing == "potter" else 2.5 * my.fatigue
    steps: {verb: potter, at: me.home}

  bed:
    says: {en: get a night's sleep, zh: 好好睡一觉}
    if: night_time
    habit: true
    again: 1h
    appeal: habit + 2 * my.fatigue
    steps: {verb: sleep, at: me.home}

  hear_the_others:
    says: {en: keep up with the neighbours, zh: 跟街坊们常走动}
    appeal: -4

  find_food: null
  find_company: null
  go_together: null
  catch_up: null
  keep_safe: null
