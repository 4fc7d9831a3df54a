# What can be done with the things of the island, and the traces that it leaves.

include: [curiosity.yaml]

facts:
  looked_at: {of: people, known: self, shown: false}
  traces_seen: {of: people, known: self, shown: false}

define:
  in_hand(thing): thing.place == me
  proofs_in_hand: i in items_at(me) where i.damning
  # Only its owner can tell that a bag has been repacked.
  fresh_traces: >-
    i in items_at(here) + doors_at(here)
    where i.trace and i not in me.traces_seen and (not i.luggage_of or i.luggage_of == me)

verbs:
  unlock:
    report: {en: "{actor} turns the key in {target}.", zh: "{actor}用钥匙打开了{target}。"}

  examine:
    name: {en: examine, zh: 细看}
    about: {en: look closely at something, zh: 仔细查看一样东西}
    ability: false
    target: {among: at_hand, where: target.curio and target not in me.looked_at}
    takes: 4m
    check:
      - &needs_light
        that: lit
        else: {en: It is too dark to make anything out., zh: 太黑了，什么也看不清。}
      - that: target in at_hand
        else: {en: "{target} is gone.", zh: "{target}已经不在了。"}
    appeal: 1.5 if in_hand(target) and lit and not alarmed else -1
    thinks:
      - if: target == me.proof
        en: Two tablets. It was only to stop her shaking. Surely nothing shows, after ten years.
        zh: 两片而已，只是想让她别再发抖。十年了，总不至于还看得出来。
      - if: target.damning
        en: Lu Heng did not hide this for nothing.
        zh: 陆衡不会平白无故把它藏起来。
      - en: Lu Heng left nothing lying about by accident.
        zh: 陆衡摆在外头的东西，没有一样是随手放的。
    report: {en: "{actor} bends over {target}.", zh: "{actor}凑近了细看{target}。"}
    do:
      - {set: target.handled, to: true}
      - {run: read_it, with: {thing: target}}
      - {run: task_step, with: {thing: target}}
      - run: curiosity_rests

  go_through:
    name: {en: go through, zh: 翻查}
    about: {en: "go through something, which leaves traces", zh: 翻找一样东西，会留下痕迹}
    ability: false
    target:
      among: items_at(here)
      where: target.searchable and target not in me.looked_at and target.luggage_of != me
    takes: 7m
    check: [*needs_light]
    appeal: -1
    thinks:
      - if: me == jiang_li and target == piano
        en: “Where the tune breaks off,” he wrote. He always did stage things.
        zh: 曲子断在哪里，钥匙就在哪里。他到死都在导戏。
      - if: me == jiang_li and target == dressing_table
        en: Every page is in her handwriting. One look, and I have never written anything.
        zh: 每一页都是她的笔迹。只要有人看上一眼，我这辈子就什么也没写过。
      - if: me == cheng_yishen and target == album
        en: The stills man was right behind us. If he got my hand, it is in here.
        zh: 拍剧照的当时就在身后。要是拍到了我的手，一定在这里面。
      - if: me == tang_man and target == desk
        en: That signature fooled an insurer. It would not fool anyone who was looking.
        zh: 那个签名骗得过保险公司，骗不过有心人。
      - if: me == bai_yu and target == wine_rack
        en: He kept her glass. I wrote “drowning” and nothing else, and he kept her glass.
        zh: 我在证明上只写了“溺亡”两个字，他却把那只杯子留了十年。
      - if: me == wen_yan and target == film_cabinet
        en: They told me that the take was never printed. I always knew that he would print it.
        zh: 都说那一条没有洗印。我一直知道，他一定会印。
      - if: target.luggage_of
        en: I had a card from Lu Heng. I wonder what he wrote to the others.
        zh: 陆衡给我写了卡片。不知道他给别人写的是什么。
      - en: Ten years alone in this house. He must have put things somewhere.
        zh: 他一个人在这里住了十年，总有些东西要找地方放。
    report: {en: "{actor} goes through {target}.", zh: "{actor}把{target}翻了一遍。"}
    do:
      - run: open_up
      - if: target.luggage_of in attentive
        then:
          - {feel: trust, who: target.luggage_of, toward: me, by: -0.2, because: snooping}
          - {feel: suspicion, who: target.luggage_of, toward: me, by: 0.2, because: snooping}
      - run: curiosity_rests

  force:
    name: {en: force, zh: 撬开}
    about: {en: break the lock with the crowbar, zh: 用撬棍把锁撬开}
    ability: false
    if: here == attic and in_hand(crowbar) and not camphor_chest.trace
    target: camphor_chest
    takes: 8m
    check: [*needs_light]
    appeal: -1
    thinks:
      - if: me == gu_changfeng
        en: Every payment is in that book, in my own figures. I never could leave a sum unrecorded.
        zh: 每一笔都在那本账上，还是我亲手记的。坏就坏在我从不漏账。
    report: {en: "{actor} leans on the crowbar until {target} gives.", zh: "{actor}把全身的分量压上撬棍，{target}咔的一声开了。"}
    do:
      - run: open_up
      - {put: crowbar, in: here}
      - emit: wood_splinters
        audience: "[landing, bell_tower]"
        salience: 0.3
        report: {en: Wood splinters somewhere in the attic., zh: 阁楼那边传来木头裂开的声音。}

  dig:
    name: {en: dig up, zh: 挖开}
    about: {en: dig with the spade, zh: 用铁锹往下挖}
    ability: false
    if: here == garden and in_hand(spade) and not garden_bed.trace
    target: garden_bed
    takes: 12m
    appeal: -1
    thinks:
      - if: me == shao_mingxuan
        en: Four paces from the wall. I wrote down that the rope was bad, and then I signed.
        zh: 离墙四步。绳子不行，是我写的；底下那个字，也是我签的。
    report: {en: "{actor} digs up {target}.", zh: "{actor}一锹一锹挖开了{target}。"}
    do:
      - run: open_up
      - {put: spade, in: here}

  run_film:
    name: {en: screen, zh: 放映}
    about: {en: run the print through the projector, zh: 把拷贝装上放映机}
    ability: false
    if: here == projection_room and in_hand(film_print)
    target: film_print
    takes: 5m
    check:
      - that: not world.blackout
        else: {en: The projector has no power., zh: 没有电，放映机转不起来。}
    appeal: -2 if target in me.looked_at or target == me.proof or world.blackout or attentive else 2
    thinks:
      - if: target == me.proof
        en: Once, before it burns. I have only ever seen it through the viewfinder.
        zh: 烧掉之前看一遍。我还只在取景器里看过它。
    report: {en: "{actor} threads {target} into the projector.", zh: "{actor}把{target}装上了放映机。"}
    do:
      - {emit: found, audience: here, with: {kind: target}}
      - for: reader
        in: attentive + me
        do: {run: take_in, with: {thing: target}}
      - {run: task_step, with: {thing: target}}
      - {run: leave_trace, with: {thing: projector}}

  # Four ways to be rid of a proof.
  burn_proof:
    name: {en: burn, zh: 烧掉}
    about: {en: put something on the fire, zh: 把一样东西扔进火里}
    ability: false
    if: here == boiler_room or here == drawing_room
    target: {among: proofs_in_hand - wine_glass}
    takes: 5m
    check: &still_in_hand
      - that: in_hand(target)
        else: {en: "{target} is gone.", zh: "{target}已经不在手里了。"}
    appeal: -2
    thinks:
      - if: target == me.proof and target == ledger
        en: Thirty-eight thousand. I have spent more than that on a lunch since.
        zh: 三万八。后来我请一顿饭都不止这个数。
      - if: target == me.proof and target == waiver
        en: A double cost money, and she would have signed if I had asked. Probably.
        zh: 替身是要花钱的。我要是开口，她也会签。多半会。
      - if: target == me.proof and target == film_print
        en: It is the best thing I ever shot. That is why it has to burn.
        zh: 这是我拍过的最好的镜头。所以非烧不可。
    report: {en: "{actor} feeds {target} to the fire, and stirs the ash.", zh: "{actor}把{target}送进火里，又把灰拨散了。"}
    do:
      - run: be_rid_of_it
      - {put: target, in: null}
      - {run: leave_trace, with: {thing: furnace if here == boiler_room else fireplace}}

  throw_away:
    name: {en: throw away, zh: 扔掉}
    about: {en: throw something into deep water, zh: 把一样东西扔进深水里}
    ability: false
    if: here == courtyard or here == cliff_path
    targets:
      target: {among: proofs_in_hand}
      water: {among: well if here == courtyard else surf}
    takes: 3m
    check: *still_in_hand
    appeal: -2
    thinks:
      - if: target == me.proof and target == shooting_log
        en: Earth keeps things. I should have given it to the sea in the first place.
        zh: 土是存东西的。当初就该交给海。
      - if: target == me.proof and target == photograph
        en: All I have to do is open my hand. I am good at that.
        zh: 手一松就完了。这个我在行。
    report: {en: "{actor} lets {target} fall into {water}.", zh: "{actor}一松手，{target}落进了{water}里。"}
    do:
      - run: be_rid_of_it
      - {put: target, in: null}
      - {run: leave_trace, with: {thing: water}}

  rinse:
    name: {en: wash, zh: 洗净}
    about: {en: wash the glass at the stone sink, zh: 在石水槽里把酒杯洗干净}
    ability: false
    if: here == pantry and in_hand(wine_glass) and not wine_glass.rinsed
    target: wine_glass
    takes: 4m
    check: *still_in_hand
    appeal: -2
    thinks:
      - if: target == me.proof
        en: She thanked me for it. She said that she felt calmer already.
        zh: 她还谢了我，说喝下去心里定多了。
    report: {en: "{actor} washes {target}, and then washes it again.", zh: "{actor}把{target}洗了一遍，又洗了一遍。"}
    do:
      - run: be_rid_of_it
      - {set: target.rinsed, to: true}
      - {put: target, in: here}
      - {run: leave_trace, with: {thing: stone_sink}}

  shelve:
    name: {en: hide, zh: 藏起}
    about: {en: hide the manuscript behind the books, zh: 把手稿藏到书后面}
    ability: false
    if: here == library and in_hand(manuscript)
    target: manuscript
    takes: 4m
    check: *still_in_hand
    appeal: -2
    thinks:
      - if: target == me.proof
        en: I cannot burn it. It is the only good thing that ever had my name on it.
        zh: 烧，我下不了手。署过我名字的东西里，只有这一部是好的。
    report: {en: "{actor} slides {target} in behind a row of books.", zh: "{actor}把{target}塞到了一排书的后面。"}
    do:
      - run: be_rid_of_it
      - {put: target, in: null}
      - {set: bookcase.conceals, to: target}
      - {run: leave_trace, with: {thing: bookcase}}

routines:
  read_it:
    - if: thing.rinsed
      then: {emit: found_clean, audience: me}
      else: {emit: found, audience: me, with: {kind: thing}}
    - {run: take_in, with: {reader: me}}

  # Whatever `target` conceals passes to the finder, who reads it there and then if it can be read.
  open_up:
    - {let: prize, be: target.conceals}
    - if: prize or target.luggage_of
      then: {run: read_it, with: {thing: target}}
      else: {emit: found_nothing, audience: me, with: {kind: target}}
    - if: prize
      then:
        - {set: target.conceals, to: null}
        - {put: prize, in: me}
        - {if: prize.curio and prize != wine_glass, run: read_it, with: {thing: prize}}
    # An empty bookcase may not stay empty.
    - {if: target != bookcase, add: "[target]", to: me.looked_at}
    - {set: me.curious_about, to: me.curious_about - target}
    - {run: task_step, with: {thing: target}}
    - {run: leave_trace, with: {thing: target}}

  # Onlookers see enough of a proof, as it goes, to know what it is.
  be_rid_of_it:
    - {run: task_step, with: {thing: target}}
    - if: target == me.proof
      then:
        - {set: me.task_done, to: true}
        - {believe: guilt_of(me), who: attentive, source: read, from: target}

  leave_trace:
    - {set: thing.trace, to: true}
    - for: p
      in: people_at(here)
      do: {add: "[thing]", to: p.traces_seen}

devices:
  traces_are_seen:
    when: arrived
    if: not (world.smoke or world.scene) and fresh_traces
    do:
      - for: thing
        in: fresh_traces
        do:
          - if: (lit or here.outdoors) and event.kind != "passing" and (thing == bookcase or chance(0.5))
            then:
              - {add: "[thing]", to: me.traces_seen}
              - if: thing.luggage_of
                then: {emit: luggage_rifled, audience: me}
                else: {emit: trace_seen, audience: me, with: {kind: thing}}
              - {believe: disturbed(thing)}
              - {if: thing.key, reveal: thing.locked, audience: me}
              - {if: thing == bookcase, set: me.curious_about, to: "[bookcase] + me.curious_about"}

  an_opened_door_shows:
    when: unlock
    if: event.target in [blue_door, darkroom_door]
    do:
      - {run: task_step, with: {thing: event.target}}
      - {run: leave_trace, with: {thing: event.target}}

names:
  snooping: {en: rifled luggage, zh: 行李被翻}
