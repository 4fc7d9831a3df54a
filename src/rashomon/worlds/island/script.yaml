# The seven acts. After each murder a page is pinned by the body, that act's can burns, and whoever finds either screams.

items:
  cue_board:
    name: {en: the cue board, zh: 信号板}
    about: {en: Its wires run to every corner of the island., zh: 上面的线通到岛上每一个角落。}
    place: dining_room
  can_1: {name: {en: the can of Act One, zh: 第一幕的胶片盒}, place: dining_room, facts: {can_of: 1}}
  can_2: {name: {en: the can of Act Two, zh: 第二幕的胶片盒}, place: dining_room, facts: {can_of: 2}}
  can_3: {name: {en: the can of Act Three, zh: 第三幕的胶片盒}, place: dining_room, facts: {can_of: 3}}
  can_4: {name: {en: the can of Act Four, zh: 第四幕的胶片盒}, place: dining_room, facts: {can_of: 4}}
  can_5: {name: {en: the can of Act Five, zh: 第五幕的胶片盒}, place: dining_room, facts: {can_of: 5}}
  can_6: {name: {en: the can of Act Six, zh: 第六幕的胶片盒}, place: dining_room, facts: {can_of: 6}}
  can_7: {name: {en: the can of Act Seven, zh: 第七幕的胶片盒}, place: dining_room, facts: {can_of: 7}}
  page_1: {name: {en: a page of Act One, zh: 第一幕的残页}, facts: {page_of: 1}}
  page_2: {name: {en: a page of Act Two, zh: 第二幕的残页}, facts: {page_of: 2}}
  page_3: {name: {en: a page of Act Three, zh: 第三幕的残页}, facts: {page_of: 3}}
  page_4: {name: {en: a page of Act Four, zh: 第四幕的残页}, facts: {page_of: 4}}
  page_5: {name: {en: a page of Act Five, zh: 第五幕的残页}, facts: {page_of: 5}}
  page_6: {name: {en: a page of Act Six, zh: 第六幕的残页}, facts: {page_of: 6}}
  page_7: {name: {en: a page of Act Seven, zh: 第七幕的残页}, facts: {page_of: 7}}

facts:
  can_of: {of: items, known: everyone, shown: false}
  page_of: {of: items, known: everyone, shown: false}
  burnt: {of: items, known: here, label: {en: burnt, zh: 已烧成灰}}
  opened: {of: items, known: here, label: {en: has been opened, zh: 被人打开过}}
  cued_from: {of: items, known: nobody, shown: false}
  cued_at: {of: items, known: nobody, shown: false}
  cried: {of: [items, people], known: nobody, shown: false}
  page: {of: people, known: nobody, shown: false}
  acts_played: {start: 0, known: nobody, shown: false}
  smoke: {label: {en: something is burning in the dining room, zh: 餐厅里有东西烧着了}}
  scene: {label: {en: the alarm points to, zh: 出事的地方是}}
  outrages: {start: 0, shown: false}
  murdered: {shown: false}
  settled: {start: 0, shown: false}

define:
  alarmed: world.outrages > 0 or any(p.alive == false for p in people)
  cans: i in items_at(dining_room) where i.can_of

predicates:
  struck:
    name: {en: when it was done, zh: 案发的时间}
    subject: place
    per: 1s
    importance: 0.7
    says: {en: "the cue was pulled in {subject} at {time}", zh: "{time}有人在{subject}拉过信号线"}
    denies: {en: "no cue was pulled in {subject} at {time}", zh: "{time}没有人在{subject}拉过信号线"}
    cues: {en: [cue was pulled], zh: [信号线]}

goals:
  see_the_fire:
    says: {en: see what is burning, zh: 去看看是什么烧着了}
    if: world.smoke and not world.ferry_in
    again: 1m
    appeal: firmly(5.5 if is_killer else 7)
    steps: {at: dining_room}
  go_to_the_scene:
    says: {en: "see what has happened in {about}", zh: "去{about}看看出了什么事"}
    again: 1h
    about: world.scene
    if: about == world.scene
    done: false
    appeal: firmly(5)
    steps: {verb: keep_vigil, at: about}

verbs:
  keep_vigil:
    name: {en: stay by the body, zh: 守着现场}
    about: {en: stay where it happened, zh: 守在出事的地方}
    if: here == world.scene
    takes: 3m
    focus: 0.2
    appeal: -1
    report: {en: "", zh: ""}
    do: {feel: fear, by: 0.05}

  open_can:
    name: {en: open a film can, zh: 打开胶片盒}
    about: {en: look inside the next film can, zh: 打开下一只胶片盒看看}
    if: here == dining_room
    target: {among: "first(i in cans where not i.burnt)", where: not target.opened}
    takes: 3m
    appeal: -1 if is_killer or company else my.intuition - 0.5
    report:
      en: "{actor} eases the lid off {target}. It holds old nitrate stock, and a fuse wire that is soldered fast to the cue board."
      zh: "{actor}撬开{target}。里面是一卷老硝酸片，缠着一根引线，另一头死死焊在信号板上。"
    do: {set: target.opened, to: true}

routines:
  find_the_can:
    - for: can
      in: i in cans where i.burnt and people_at(dining_room) and count(living) > 1
      do:
        - {let: finders, be: people_at(dining_room)}
        - if: not can.cried
          then:
            - {set: can.cried, to: true}
            - {set: world.smoke, to: null}
            - {set: world.scene, to: can.cued_from, if: any(not p.cried for p in dead_at(can.cued_from))}
            - emit: can_found
              actor: first(finders)
              audience: everyone
              salience: 0.85
              with: {can: can, scene: can.cued_from}
              report:
                en: "{actor} screams from {place}: “It's {can}, burnt to ash! And the cue board is lit. It says {scene}!”"
                zh: "{place}传来{actor}的惊叫：“{can}烧成灰了！信号板上亮着灯，是{scene}！”"
            - if: traces
              then:
                - {believe: "struck(can.cued_from, can.cued_at)", who: finders}
                - {believe: "struck(can.cued_from, can.cued_at)", who: living - finders, source: told, from: first(finders)}
          else:
            - believe: struck(can.cued_from, can.cued_at)
              if: traces
              who: p in finders where not believes(struck(can.cued_from, can.cued_at), p)

  find_the_body:
    - for: victim
      in: p in dead_at(here) where p.page and p not in me.victims
      do:
        - {believe: dead(victim), if: origin_of(dead(victim)) != me}
        - if: not victim.cried
          then:
            - {set: victim.cried, to: true}
            - {add: victim, to: world.murdered}
            - {add: 1, to: world.outrages}
            - {set: world.scene, to: here}
            - emit: body_found
              audience: everyone
              salience: 1
              with: {who: victim, page: victim.page}
              report:
                en: "{actor} finds {who} dead in {place}, with {page} pinned beside the body. The scream carries to every room."
                zh: "{actor}在{place}发现了{who}的尸体，旁边钉着{page}。那一声惨叫，全堡都听见了。"
            - {believe: dead(victim), who: living - me, source: told, from: me}
            - {reveal: victim.alive, audience: everyone}
            - {after: 20m, do: {set: world.scene, to: null, if: world.scene == victim.place}}

devices:
  a_body_found: {if: dead_at(here), do: {run: find_the_body}}

  an_act_is_played:
    when: died.murder
    do:
      - {add: 1, to: world.acts_played}
      - {let: can, be: first(i in cans where i.can_of == world.acts_played)}
      - {set: can.cued_from, to: event.place}
      - {set: can.cued_at, to: floor(moment)}
      - {set: event.who.page, to: first(i in items where i.page_of == world.acts_played)}
      - {put: event.who.page, in: event.place}
      - for: me
        in: first(people_at(event.place) - event.by)
        do: {run: find_the_body}
      - after: 4m
        do:
          - {set: can.burnt, to: true}
          - {set: world.smoke, to: true}
          - emit: can_burns
            audience: everyone
            place: dining_room
            salience: 0.8
            report: {en: "Something goes up with a roar in {place}, loud enough to wake the house, and a bitter smoke follows.", zh: "{place}里轰的一声，全堡的人都被惊动了。跟着漫上来的，是一股呛人的焦味。"}
          - run: find_the_can

  a_can_is_found:
    when: arrived
    if: here == dining_room and world.acts_played
    do: {run: find_the_can}

  the_scene_is_left:
    when: said.call_assembly
    do: {set: world.scene, to: null}

wording:
  page_read.page_1:
    en: "The page reads: “ACT ONE. They all come back. Not one of them asks to see her grave.”"
    zh: 残页上写着：“第一幕。他们都回来了。没有一个人问起她的坟在哪里。”
  page_read.page_2:
    en: "The page reads: “ACT TWO. They count one another. It is the first time that they have noticed anyone missing.”"
    zh: 残页上写着：“第二幕。他们开始互相点数。这还是头一回，他们留意到少了一个人。”
  page_read.page_3:
    en: "The page reads: “ACT THREE. She called out four times. It is on the sound track.”"
    zh: 残页上写着：“第三幕。她一共喊了四声。声轨上都有。”
  page_read.page_4:
    en: "The page reads: “ACT FOUR. Any one of them could have said cut.”"
    zh: 残页上写着：“第四幕。他们当中随便哪一个，都可以喊一声停。”
  page_read.page_5:
    en: "The page reads: “ACT FIVE. The water is at the chin now. Hold the shot.”"
    zh: 残页上写着：“第五幕。水到下巴了。镜头别动。”
  page_read.page_6:
    en: "The page reads: “ACT SIX. One name is left on the call sheet, and it is the one holding the pen.”"
    zh: 残页上写着：“第六幕。通告单上只剩一个名字，就是握笔的这一个。”
