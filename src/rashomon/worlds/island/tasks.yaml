# What each of the seven came back to do: get to their proof before anyone else does, and be rid of it.

facts:
  proof: {of: people, known: self, shown: false}
  task: {of: people, known: self, shown: false}
  task_hour: {of: people, known: self, shown: false}
  task_acts: {of: people, start: 0, known: self, shown: false}
  task_done: {of: people, known: self, shown: false}

people:
  gu_changfeng: {facts: {proof: ledger, task: burn_the_ledger}}
  jiang_li: {facts: {proof: manuscript, task: hide_the_manuscript}}
  shao_mingxuan: {facts: {proof: shooting_log, task: sink_the_log}}
  cheng_yishen: {facts: {proof: photograph, task: lose_the_photograph}}
  tang_man: {facts: {proof: waiver, task: burn_the_waiver}}
  bai_yu: {facts: {proof: wine_glass, task: wash_the_glass}}
  wen_yan: {facts: {proof: film_print, task: burn_the_print}}

define:
  has_proof: in_hand(me.proof)
  # Nobody who is already out in the storm turns back for it.
  task_urge: >-
    -3 if now < me.task_hour
    else evenly((3.2 if bedtime or alarmed else 1.9) + (0.8 if here.outdoors else 0))
  unwatched_in(spot): here != spot or not attentive

goals:
  burn_the_ledger:
    says: {en: get the ledger out of the camphor chest and burn it, zh: 撬开樟木箱，把账本烧掉}
    who: gu_changfeng
    secret: true
    done: me.task_done
    appeal: task_urge
    check:
      - that: has_proof or not camphor_chest.trace
        else: {en: "The chest has been forced, and someone else has the ledger.", zh: 樟木箱已经撬开，账本落到别人手里了。}
      - that: has_proof or crowbar.place
        else: {en: Someone has taken the crowbar., zh: 撬棍被人拿走了。}
      - that: unwatched_in(boiler_room if has_proof else attic)
        else: &watched {en: Someone is watching., zh: 有人看着，不好下手。}
      - that: has_proof or here != attic or lit
        else: &too_dark {en: It is too dark to find anything., zh: 太黑了，什么也找不着。}
      - &no_chance
        that: not (world.scene or world.assembly_at or world.ferry_in)
        else: {en: "With the whole house up, there is no slipping away.", zh: 满堡的人都惊动了，脱不开身。}
    steps:
      - {verb: take, target: crowbar, at: crowbar.place, until: in_hand(crowbar) or has_proof}
      - {verb: force, target: camphor_chest, at: attic, until: has_proof}
      - {verb: burn_proof, target: ledger, at: boiler_room}

  hide_the_manuscript:
    says: {en: get the manuscript out of the Blue Room and hide it, zh: 把手稿从青之房拿出来藏好}
    who: jiang_li
    secret: true
    done: me.task_done
    appeal: task_urge
    check:
      - that: has_proof or dressing_table not in me.looked_at
        else: {en: Someone else has the manuscript., zh: 手稿落到别人手里了。}
      - that: has_proof or in_hand(blue_key) or blue_door.locked == false or piano not in me.looked_at
        else: {en: The key is gone from the piano., zh: 钢琴里的钥匙被人拿走了。}
      - that: >-
          unwatched_in(library if has_proof else blue_room if blue_door.locked == false
          else landing if in_hand(blue_key) else music_room)
        else: *watched
      - that: has_proof or here not in [music_room, blue_room] or lit
        else: *too_dark
      - *no_chance
    steps:
      - {verb: go_through, target: piano, at: music_room, until: in_hand(blue_key) or blue_door.locked == false or has_proof}
      - {verb: unlock, target: blue_door, at: landing, until: blue_door.locked == false or has_proof}
      - {verb: go_through, target: dressing_table, at: blue_room, until: has_proof}
      - {verb: shelve, target: manuscript, at: library}

  sink_the_log:
    says: {en: dig up the shooting log and throw it in the sea, zh: 挖出拍摄日志，扔进海里}
    who: shao_mingxuan
    secret: true
    done: me.task_done
    appeal: task_urge
    check:
      - that: has_proof or not garden_bed.trace
        else: {en: "The bed has been dug, and someone else has the log.", zh: 土畦已经挖开，日志落到别人手里了。}
      - that: has_proof or spade.place
        else: {en: Someone has taken the spade., zh: 铁锹被人拿走了。}
      - that: unwatched_in(cliff_path if has_proof else garden)
        else: *watched
      - *no_chance
    steps:
      - {verb: take, target: spade, at: spade.place, until: in_hand(spade) or has_proof}
      - {verb: dig, target: garden_bed, at: garden, until: has_proof}
      - {verb: throw_away, target: "[shooting_log, surf]", at: cliff_path}

  lose_the_photograph:
    says: {en: get that photograph out of the album and be rid of it, zh: 把那张照片从相册里拿走，处理掉}
    who: cheng_yishen
    secret: true
    done: me.task_done
    appeal: task_urge
    check:
      - that: has_proof or album not in me.looked_at
        else: {en: Someone else has the photograph., zh: 照片落到别人手里了。}
      - that: unwatched_in(courtyard if has_proof else gallery)
        else: *watched
      - &lit_haunt
        that: has_proof or here != me.haunt or lit
        else: *too_dark
      - *no_chance
    steps:
      - {verb: go_through, target: album, at: gallery, until: has_proof}
      - {verb: throw_away, target: "[photograph, well]", at: courtyard}

  burn_the_waiver:
    says: {en: get the waiver out of Lu Heng's desk and burn it, zh: 从陆衡的书桌里找出免责书，烧掉}
    who: tang_man
    secret: true
    done: me.task_done
    appeal: task_urge
    check:
      - that: has_proof or desk not in me.looked_at
        else: {en: Someone else has the waiver., zh: 免责书落到别人手里了。}
      - that: unwatched_in(drawing_room if has_proof else study)
        else: *watched
      - *lit_haunt
      - *no_chance
    steps:
      - {verb: go_through, target: desk, at: study, until: has_proof}
      - {verb: burn_proof, target: waiver, at: drawing_room}

  wash_the_glass:
    says: {en: find the glass that she drank from and wash it, zh: 找到她用过的那只酒杯，洗干净}
    who: bai_yu
    secret: true
    done: me.task_done
    appeal: task_urge
    check:
      - that: has_proof or wine_rack not in me.looked_at
        else: {en: Someone else has the glass., zh: 酒杯落到别人手里了。}
      - that: unwatched_in(pantry if wine_glass in me.looked_at else wine_cellar)
        else: *watched
      - *lit_haunt
      - *no_chance
    steps:
      - {verb: go_through, target: wine_rack, at: wine_cellar, until: has_proof}
      - {verb: examine, target: wine_glass, at: wine_cellar, until: wine_glass in me.looked_at}
      - {verb: rinse, target: wine_glass, at: pantry}

  burn_the_print:
    says: {en: find the print of that take and burn it, zh: 找到那一条的拷贝，烧掉}
    who: wen_yan
    secret: true
    done: me.task_done
    appeal: task_urge
    check:
      - that: has_proof or film_cabinet not in me.looked_at
        else: {en: Someone else has the print., zh: 拷贝落到别人手里了。}
      - that: unwatched_in(boiler_room if film_print in me.looked_at else projection_room)
        else: *watched
      - *lit_haunt
      - *no_chance
    steps:
      - {verb: go_through, target: film_cabinet, at: projection_room, until: has_proof}
      - verb: run_film
        target: film_print
        at: projection_room
        until: film_print in me.looked_at or (has_proof and world.blackout)
      - {verb: burn_proof, target: film_print, at: boiler_room}

routines:
  # Counts a step of one's own task, and gives it away to whoever is looking on.
  task_step:
    - if: thing.task_of == me
      then:
        - {add: 1, to: me.task_acts}
        - believe: drawn_to(me, blue_room if thing in [piano, blue_door, dressing_table] else me.haunt)
          who: attentive

devices:
  # Each picks a moment between 20:50 and 23:40, and cannot sleep through it.
  each_bides_their_time:
    when: began
    do:
      - for: p
        in: people
        do:
          - {set: p.task_hour, to: 20m + 1m * roll(170)}
          - after: p.task_hour
            do:
              - if: p.alive and p.doing == "sleep" and not p.task_done
                emit: conscience_stirs
                audience: p
                actor: null
                place: p.place
                salience: 0.65
                with: {who: p}
                report:
                  en: "Lu Heng's card has got into {who}'s dreams. It has to be tonight."
                  zh: "{who}连梦里都是陆衡那张卡片。过了今夜就来不及了。"

  a_tool_is_fetched:
    when: take
    if: event.target.task_of == me
    do: {add: 1, to: me.task_acts}
