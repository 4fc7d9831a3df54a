# An order is sealed by a general, carried by a rider, and unknown to its captain until the two meet.

facts:
  orders: {of: people, known: self, label: {en: under orders to take and hold, zh: 奉命攻守}}
  sealed: {of: people, known: nobody, label: {en: undelivered order for, zh: 尚未送达的军令指向}}
  sealed_at: {of: people, known: nobody, shown: false}
  riding: {of: people, known: nobody, shown: false} # until the next place is reached, a rider counts as still here
  ordered_at: {of: people, known: self, shown: false}
  written_to: {of: people, known: self, shown: false} # one order for each captain, each time the rider is home
  sought: {of: people, known: self, shown: false}
  saddled: {of: people, known: self, shown: false}
  captive: {of: people, known: self, label: {en: held until dawn, zh: 被扣押到天亮}}

define:
  my_rider: rider_of(me.team)
  in_vain: here == me.sought and here != home and here not in captains_of(me.team).place
  awaited: p in captains_of(me.team) where p.sealed

verbs:
  send:
    name: {en: send an order, zh: 传令}
    about:
      en: give your rider an order for that captain to take and hold that place; only the rider hears your words
      zh: 让信使带令给这位将领，命其拿下并守住该地；你说的话只有信使听见
    if: my_rider.place == here and not my_rider.riding
    targets:
      officer: {among: captains_of(me.team) - me.written_to, where: officer.place != here}
      target: {among: places}
    appeal: wish_to_order(officer, target)
    speech: true
    to: my_rider
    audience: my_rider
    salience: 0.7
    report:
      en: "{actor} seals an order sending {officer} to {target}. “{text}”"
      zh: "{actor}封好一道军令，命{officer}前往{target}：“{text}”"
    with:
      foe: first(enemies_at(target, me.team))
      bearer: my_rider
    lines:
      - if: target == enemy_of(me.team).seat
        en: [Enough of villages. Let us end this., "One wall, and we can all go home."]
        zh: [村子抢够了，该做个了断。, 再翻一道墙，大家就都能回家了。]
      - if: officer.hungry
        en: [Those people are starving. Pray that there is grain there.]
        zh: [那支队伍在挨饿，但愿那边还有粮。]
      - if: day == days
        en: ["I can smell the snow. By dusk, or never.", This is the last that I shall ask of anyone.]
        zh: [我闻见雪味了。天黑前到不了，就再没机会了。, 这是我最后一回差遣人了。]
      - if: guarded(target)
        en: ["{foe} was there when we last heard. We shall find out."]
        zh: ["上回听说{foe}在那儿，去了才知道。"]
      - if: target.holder == me.team
        en: [It was ours when I last heard. I want to be sure., I have a bad feeling about that place.]
        zh: [上回听说那儿还是咱们的，我得心里有底。, 那边我总觉得不踏实。]
      - if: me == maren and target.holder == neither
        en:
          - It will go to whoever knocks first, so do not dawdle.
          - There is a barn there, and an army is mostly stomach.
          - Unclaimed, when I last heard. I do dislike a blank line.
        zh:
          - 那地方谁先敲门就归谁，路上别耽搁。
          - 那儿有座粮仓。打仗打的就是肚子。
          - 听说那儿还没有主。账上空着一行，我看着难受。
      - if: me == maren and target.holder == rams
        en:
          - Every night they keep it, they eat what should be ours.
          - It counts twice, you see. One more for us, and one less for them.
          - I have done the sum three times, and it keeps coming out the same.
          - That account is overdue. Go and collect.
          - Hadrek will expect something clever. Let us disappoint him.
          - And I want a receipt for the grain.
        zh:
          - 那地方在他们手里多一夜，咱们就少一夜的粮。
          - 咱们多一处，他们少一处，一来一去就是两处。
          - 这笔账我算了三遍，遍遍都是这个结果。
          - 那笔账拖得够久了，该去收了。
          - 哈德雷克准以为我有什么妙计，偏不如他的意。
          - 缴来的粮，记得给我开单子。
      - if: me == hadrek and target.holder == neither
        en:
          - I will not have eel-catchers there before us.
          - The duke always said that they could not make up their minds. Help them.
          - A town without a master is an invitation. We accept.
        zh:
          - 不能让那帮摸鳗鱼的抢了先。
          - 老公爵总说那儿的人拿不定主意，去帮他们拿一个。
          - 无主之地，不取白不取。
      - if: me == hadrek and target.holder == herons
        en:
          - They cannot guard everything. I am betting that this is the door they left open.
          - I am tired of seeing it on this map in the wrong colour.
          - I would go myself, but somebody has to mind the map.
          - If you are stopped, {bearer}, eat it.
          - Forty years a soldier, and I am fighting a toll clerk.
          - I took that place once before breakfast. You may mention it.
        zh:
          - 他们不可能处处设防，我赌这一处是空的。
          - 地图上那一块的颜色，我看够了。
          - 我本想亲自去，可总得有人看着地图。
          - "{bearer}，要是被人拦住，就把信吞了。"
          - 带了四十年兵，到头来跟个收税的打仗。
          - 当年我拿下那地方，回来还赶上了早饭。这话你可以带到。
      - en:
          - Into {officer}'s own hand, and then straight home.
          - Say it back to me, {bearer}. Good.
          - It may all have changed by the time you get there. Go anyway.
          - Spare the horse if you can, and not if you cannot.
        zh:
          - 亲手交给{officer}，交完马上回来。
          - "{bearer}，你复述一遍。好，去吧。"
          - 等你赶到，兴许什么都变了。那也得去。
          - 马能省着骑就省着骑，省不了就别省。
    do:
      - {set: officer.sealed, to: target, audience: [me, my_rider]}
      - {set: officer.sealed_at, to: now, audience: me}
      - {add: officer, to: me.written_to}

  order:
    name: {en: give an order, zh: 下令}
    about:
      en: tell a captain who is here to take and hold that place
      zh: 当面命令这位将领拿下并守住该地
    targets:
      officer: {among: captains_of(me.team) - me.written_to, where: officer.place == here}
      target: {among: places}
    appeal: wish_to_order(officer, target)
    speech: true
    to: officer
    salience: 0.7
    report:
      en: "{actor} orders {officer} to {target}, face to face. “{text}”"
      zh: "{actor}当面命{officer}前往{target}：“{text}”"
    lines:
      en: ["You will not win it from my doorstep, {officer}.", Get your people on their feet.]
      zh: ["{officer}，守在我门口可打不赢仗。", 歇够了，叫你的人都起来。]
    do:
      - {set: officer.orders, to: target, audience: here}
      - {set: officer.sealed_at, to: now, audience: me}
      - {set: officer.ordered_at, to: now}
      - {add: officer, to: me.written_to}

  ride:
    name: {en: ride, zh: 骑行}
    about:
      en: ride there by the shortest way, 90 minutes a road
      zh: 抄最近的路骑马前往，每段路一个半小时
    if: me.saddled and not me.captive and light_for(90m)
    target: {among: places - here}
    appeal: wish_to_ride(target)
    do:
      - {set: me.riding, to: true, audience: here}
      - let: phrasing
        be: >-
          pick(["scouting", "looking"] if here == home and not awaited
            else ["searching", "asking", "tracks", "shrugs"] if awaited and in_vain
            else ["errand"])
      - emit: rode_out # an ordinary errand needs no line: the delivery or the report tells of it
        audience: me
        with: {target: target, kind: phrasing}
      - {set: me.sought, to: target}
      - walk: target

routines:
  # Whenever anyone comes to a place, each rider there does business with the captains of that side.
  meet:
    - for: bearer
      in: p in people_at(spot) where p.role == "rider"
      do:
        - run: take_notes
        - for: officer
          in: p in captains_of(bearer.team) where p.place == spot
          do:
            - {run: rescue, if: bearer.captive}
            - run: hear_the_captain
            - {run: deliver, if: officer.sealed}

  deliver:
    - let: phrasing
      be: >-
        pick(["moot"] if officer.sealed == spot else ["late", "crumpled"] if now - officer.sealed_at > 10h
          else ["seal", "saddle", "mud", "twice"])
    - emit: delivered
      actor: bearer
      audience: [bearer, officer]
      salience: 0 if officer.sealed == officer.orders else 0.7
      with:
        officer: officer
        target: officer.sealed
        hours: (now - officer.sealed_at) / 1h
        kind: phrasing
    - {set: officer.orders, to: officer.sealed, audience: [bearer, officer]}
    - {set: officer.ordered_at, to: now}
    - {set: officer.sealed, to: null, audience: [bearer, officer]}
    - {emit: stirred, actor: officer, audience: bearer, salience: 0.7}

  catch_the_rider:
    - {set: me.captive, to: true}
    - {let: phrasing, be: 'pick(["rope", "inn", "trough"])'}
    - emit: rider_caught
      actor: captor
      audience: here
      salience: 0.6
      with: {who: me, kind: phrasing}
    - for: officer
      in: p in captains_of(me.team) where p.sealed
      do:
        - emit: order_captured
          actor: captor
          audience: [captor, me]
          with: {officer: officer, target: officer.sealed}
          report:
            en: "{actor} reads the order that {officer} will never see: take {target}."
            zh: "{actor}搜出一道军令，是要{officer}去{target}的。这封信送不到了。"
        - {set: officer.sealed, to: null, audience: me}

  rescue:
    - {set: bearer.captive, to: null}
    - emit: rider_rescued
      actor: officer
      audience: spot
      salience: 0.1
      with: {who: bearer}
      report:
        en: "{actor}'s men find {who} tied up in a stable, and cut the ropes."
        zh: "{actor}的人在马厩里找到了被捆着的{who}，赶紧松了绑。"

  wake_the_riders:
    - for: bearer
      in: rider_of(side) for side in teams
      do:
        - {run: change_horses, if: bearer.place == bearer.team.seat}
        - if: bearer.captive
          then:
            - {set: bearer.captive, to: null}
            - {let: phrasing, be: 'pick(["mist", "boots", "dice"])'}
            - {emit: rider_freed, actor: bearer, audience: bearer, with: {kind: phrasing}}

  # The half hour gives the general time to write.
  change_horses:
    - {set: bearer.saddled, to: false}
    - {set: bearer.riding, to: false, audience: bearer.place}
    - {set: general_of(bearer.team).written_to, to: null}
    - after: 30m
      do:
        - {set: bearer.saddled, to: true}
        - {emit: stirred, actor: general_of(bearer.team), audience: bearer, salience: 0.7}

devices:
  - id: a_rider_arrives
    when: arrived
    if: me.role == "rider"
    do:
      - {run: look_around, with: {spot: here}}
      - {run: meet, with: {spot: here}}
      - {let: captor, be: "first(enemies_at(here, me.team))"}
      - if: captor and chance(vigilance)
        then:
          - run: catch_the_rider
        else:
          - if: captor
            then:
              - {let: phrasing, be: 'pick(["gallop", "arrow", "hedge"])'}
              - {emit: rider_escaped, audience: here, with: {captor: captor, kind: phrasing}}
      - if: here == home
        then:
          - run: report
          - {run: change_horses, with: {bearer: me}}
          - {emit: stirred, actor: general_of(me.team), audience: me, salience: 0.7}

wording:
  rode_out.scouting:
    en: "With no orders to carry, {actor} rides to {target} for news."
    zh: "{actor}没有军令要送，便去{target}打探消息。"
  rode_out.looking:
    en: "{actor} saddles up again, to see how things stand at {target}."
    zh: "{actor}又备好了马，要去看看{target}的动静。"
  rode_out.searching:
    en: "{actor} finds no friendly tents at {place}, and turns toward {target}."
    zh: "{place}不见自家的营帐，{actor}拨转马头，往{target}去了。"
  rode_out.asking:
    en: "Nobody at {place} can sign for {actor}'s dispatch. Perhaps at {target}."
    zh: "{actor}在{place}没找到收信的人，只好再去{target}碰碰运气。"
  rode_out.tracks:
    en: "{actor} is at {place} with an order and nobody to give it to. On to {target}."
    zh: "{actor}揣着军令到了{place}，扑了个空，又奔{target}去。"
  rode_out.shrugs:
    en: "The company is not at {place}. {actor} swears, and makes for {target}."
    zh: "队伍不在{place}。{actor}骂了一声，改道{target}。"
  rider_escaped.gallop:
    en: "{actor} gallops through {captor}'s pickets at {place}, flat on the horse's neck."
    zh: "{actor}伏在马背上，从{captor}设在{place}的哨卡中间冲了过去。"
  rider_escaped.arrow:
    en: "{captor}'s sentries spot {actor} at {place}. The arrow hits the saddlebag."
    zh: "{captor}的哨兵在{place}发现了{actor}，一箭射去，只射中了鞍袋。"
  rider_escaped.hedge:
    en: "{actor} rides into {captor}'s lines at {place}, and leaves them over a hedge."
    zh: "{actor}在{place}一头撞进{captor}的营地，纵马跃过篱笆才逃掉。"
  delivered.seal:
    en: "{actor} finds {officer} at {place}. The seal is broken: take {target}."
    zh: "{actor}在{place}找到了{officer}。拆开军令，写的是：拿下{target}。"
  delivered.saddle:
    en: "At {place}, {actor} hands {officer} the order without leaving the saddle. It says {target}."
    zh: "{actor}赶到{place}，马也不下，把军令递给{officer}：去{target}。"
  delivered.mud:
    en: "{actor} reaches {place} caked in mud, and {officer} learns that the general wants {target}."
    zh: "{actor}一身泥水赶到{place}，{officer}这才知道主帅要的是{target}。"
  delivered.twice:
    en: "{officer} reads {actor}'s dispatch twice at {place}, and asks the way to {target}."
    zh: "{officer}在{place}接过{actor}送来的军令，看了两遍，叫人打听去{target}的路。"
  delivered.crumpled:
    en: "{actor} has slept on the order, and {officer} smooths it out at {place}: {target}."
    zh: "军令在{actor}怀里揣了一夜，到{place}才交给{officer}：去{target}。"
  delivered.late:
    en: "{actor} catches up with {officer} at {place} at last. The order, no longer fresh, says {target}."
    zh: "{actor}总算在{place}追上了{officer}。这道隔了夜的军令说：去{target}。"
  delivered.moot:
    en: "{actor} brings {officer} the order to go to {target}. {officer} is standing in it."
    zh: "{actor}送来军令，命{officer}前往{target}。{officer}看了看脚下：这儿就是。"
  rider_caught.rope:
    en: "A rope across the road at {place} brings {who} down, and {actor}'s men close in."
    zh: "{place}路口一根绊马索放倒了{who}，{actor}的人一拥而上。"
  rider_caught.inn:
    en: "{who} asks the way at {place}, and finds that these are {actor}'s men. They bar the stable door."
    zh: "{who}在{place}下马问路，问到的偏偏是{actor}的兵，当场被扣下。"
  rider_caught.trough:
    en: "{who} stops to water the horse at {place}, and looks up into a ring of {actor}'s pikes."
    zh: "{who}在{place}饮马，一抬头，四面都是{actor}的长矛。"
  rider_freed.dice:
    en: "The guards have diced all night, and {actor} walks out past their snores."
    zh: "看守赌了一宿，睡得正沉，{actor}大摇大摆地走了。"
  rider_freed.mist:
    en: "{actor} works a knot loose, and leads the horse off into the morning mist."
    zh: "{actor}磨断了绳子，趁着晨雾牵马溜了出来。"
  rider_freed.boots:
    en: "{actor} gives a sentry a good pair of boots, and is free."
    zh: "{actor}把一双好靴子送给了看守，脱了身。"
