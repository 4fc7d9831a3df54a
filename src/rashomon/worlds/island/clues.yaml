# What a murder leaves behind. Each mark fits three of the seven, and any two marks fit exactly one.

names:
  ash: {en: cigarette ash, zh: 烟灰}
  scratch: {en: a scratch from a ring, zh: 戒指的划痕}
  wrapper: {en: a peppermint wrapper, zh: 薄荷糖纸}
  knot: {en: a left-handed knot, zh: 左手打的结}
  wool: {en: a thread of grey wool, zh: 灰毛线}
  bootprint: {en: a nailed boot's print, zh: 钉靴印}
  screw: {en: a screw from some spectacles, zh: 眼镜螺丝}

people:
  gu_changfeng: {facts: {habits: [ash, scratch, wrapper]}}
  jiang_li: {facts: {habits: [ash, knot, wool]}}
  shao_mingxuan: {facts: {habits: [ash, bootprint, screw]}}
  cheng_yishen: {facts: {habits: [scratch, knot, bootprint]}}
  tang_man: {facts: {habits: [scratch, wool, screw]}}
  bai_yu: {facts: {habits: [wrapper, knot, screw]}}
  wen_yan: {facts: {habits: [wrapper, wool, bootprint]}}

items:
  basin:
    name: {en: the basin, zh: 洗手池}
    place: washroom

facts:
  habits: {of: people, known: everyone, label: {en: could leave, zh: 可能留下}}
  marks: {of: people, known: nobody, shown: false}
  stabbed: {of: people, known: nobody, shown: false}
  died_at: {of: people, known: nobody, shown: false}
  examined: {of: people, known: here, shown: false}
  bloodied: {of: people, known: self, label: {en: has blood on a cuff, zh: 袖口沾了血}}
  recalled: {of: people, known: nobody, shown: false}
  pink: {of: items, known: here, label: {en: has a pink ring round the drain, zh: 下水口有一圈淡红}}

define:
  examiner: bai_yu if bai_yu in people_at(here) else first(p in people_at(here) where not p.setting_out)
  alive_at(p, time): not p.died_at or p.died_at > time

predicates:
  marked:
    name: {en: what was found on the body, zh: 尸体上有什么}
    object: [ash, scratch, wrapper, knot, wool, bootprint, screw]
    importance: 0.8
    says: {en: "there was {object} on {subject}'s body", zh: "{subject}的尸体上有{object}"}
    denies: {en: "there was no sign of {object} on {subject}'s body", zh: "{subject}的尸体上没有{object}"}
    cues: {en: [on the body], zh: [尸体上]}
  was_in:
    name: {en: who was where, zh: 当时谁在哪里}
    object: place
    per: 1s
    single: true
    importance: 0.25
    says: {en: "{subject} was in {object} at {time}", zh: "{time}的时候{subject}在{object}"}
    denies: {en: "{subject} was not in {object} at {time}", zh: "{time}的时候{subject}不在{object}"}
    i_say: {en: "I was in {object} at {time}", zh: "{time}的时候我在{object}"}
    i_deny: {en: "I was not in {object} at {time}", zh: "{time}的时候我不在{object}"}
    cues: {en: [was in, was at, was on, were in, were at, were you], zh: [当时在, 那时在, 在]}
  was_near:
    name: {en: who was near the scene, zh: 谁在现场附近}
    object: place
    importance: 0.55
    says: {en: "{subject} was near {object} within minutes of the murder", zh: "案发前后{subject}就在{object}附近"}
    denies: {en: "{subject} was nowhere near {object}", zh: "{subject}没有靠近过{object}"}
    i_say: {en: "I was near {object} within minutes of the murder", zh: "案发前后我就在{object}附近"}
    i_deny: {en: "I was nowhere near {object}", zh: "我没有靠近过{object}"}
    cues: {en: [near], zh: [附近]}
  stained:
    name: {en: blood, zh: 血迹}
    importance: 0.7
    says: {en: "{subject} had blood on a cuff", zh: "{subject}的袖口上有血"}
    denies: {en: "there was no blood on {subject}", zh: "{subject}身上没有血"}
    i_say: {en: I had blood on my cuff, zh: 我的袖口上有血}
    i_deny: {en: there was no blood on me, zh: 我身上没有血}
    cues: {en: [blood, bloody], zh: [有血, 血迹]}
  armed:
    name: {en: who has a knife, zh: 谁拿了刀}
    importance: 0.55
    deed: true
    damning: true
    seen: {when: draw_knife, subject: event.actor}
    says: {en: "{subject} took a knife from the rack", zh: "{subject}从刀架上拿过一把刀"}
    denies: {en: "{subject} took no knife", zh: "{subject}没有拿刀"}
    i_say: {en: I took a knife from the rack, zh: 我从刀架上拿过一把刀}
    i_deny: {en: I took no knife, zh: 我没有拿刀}
    cues: {en: [a knife], zh: [拿了刀, 拿刀]}

goals:
  wash_it_off:
    says: {en: wash the blood off, zh: 把血洗掉}
    if: me.bloodied and is_killer
    again: 1m
    appeal: firmly(9)
    steps: {verb: wash_hands, target: basin, at: washroom}

verbs:
  examine_body:
    name: {en: examine the body, zh: 验尸}
    about: {en: look over a body for what the killer left, zh: 查看尸体，找凶手留下的东西}
    target: {among: dead_at(here), where: not target.examined and target in world.murdered}
    takes: 4m
    focus: 0.9
    appeal: 8 if me == examiner and "examine_body" not in company.doing else -1
    report: {en: "{actor} kneels by {target}.", zh: "{actor}在{target}身边跪了下来。"}
    do:
      - {run: read_the_body, if: not target.examined}

  tidy_up:
    name: {en: tidy up, zh: 清理现场}
    about: {en: look for anything that you dropped by the body, zh: 看看自己有没有在尸体旁落下什么}
    target: {among: fresh_body}
    takes: 2m
    focus: 0.9
    appeal: 10 if whim("after", target) < 0.35 else -1
    report: {en: "{actor} goes over the floor on hands and knees.", zh: "{actor}趴在地上，一寸一寸地摸了一遍。"}
    do:
      - {add: target, to: me.covered}
      - {set: target.marks, to: m in target.marks where chance(0.25)}

  plant_a_mark:
    name: {en: plant a false mark, zh: 栽赃}
    about: {en: leave something by the body that points at someone else, zh: 在尸体旁留下指向别人的东西}
    targets:
      target: {among: fresh_body}
      mark: {among: "unique(living.habits) - me.habits"}
    takes: 2m
    focus: 0.9
    appeal: 10 if whim("after", target) > 0.5 else -1
    report: {en: "{actor} takes a moment to leave {mark} on the body.", zh: "{actor}不慌不忙，在尸体上留下了{mark}。"}
    do:
      - {add: target, to: me.covered}
      - {set: target.marks, to: "mark + (m in target.marks where chance(0.5))", if: traces}

  wash_hands:
    name: {en: wash, zh: 洗手}
    about: {en: wash your hands and cuffs, zh: 洗净手和袖口}
    if: me.bloodied
    target: basin
    takes: 2m
    focus: 0.9
    appeal: 1
    report: {en: "{actor} scrubs a cuff until the water runs clear.", zh: "{actor}把袖口搓了又搓，直到水不再发红。"}
    do:
      - {set: me.bloodied, to: null}
      - {set: basin.pink, to: true}

routines:
  read_the_body:
    - {set: target.examined, to: true}
    - {emit: page_read, audience: here, with: {kind: target.page}}
    - {let: seen, be: m in target.marks where lit or chance(0.6)}
    - emit: body_examined
      audience: here
      salience: 0.3
      with: {kind: '"stabbed" if target.stabbed else "strangled"', marks: seen}
    - for: mark
      in: seen
      do: {believe: "marked(target, mark)", who: people_at(here)}

  leave_traces:
    - {set: target.stabbed, to: me.knife}
    - if: traces
      then:
        - {let: struggle, be: target.doing != "sleep" and not me.knife and chance(0.15)}
        - {set: target.marks, to: "up_to(2 if struggle else 1, shuffle(me.habits))"}
        - {set: me.bloodied, to: true, if: me.knife and chance(0.4)}

devices:
  the_clock_stops:
    when: died
    do: {set: event.who.died_at, to: floor(moment)}

  blood_is_noticed:
    when: arrived
    if: company and any(people_at(here).bloodied) and lit
    do:
      - for: p
        in: q in people_at(here) where q.bloodied
        do:
          - {let: noticing, be: "q in people_at(here) - p where q.doing != \"sleep\" and not believes(stained(p), q) and chance(0.3)"}
          - emit: blood_seen
            if: noticing
            actor: p
            audience: noticing
            with: {by: noticing}
            report: {en: "There is a dark smear on {actor}'s cuff, and it is not lost on {by}.", zh: "{actor}的袖口上有一块暗色的污迹，{by}看在了眼里。"}
          - {believe: stained(p), who: noticing}

  # Once the time of a murder is known, each thinks back to where they were, with whom, and who went by.
  the_hour_is_recalled:
    when: evidence
    if: concerns(event.claim, "struck")
    do:
      - {let: time, be: time_of(event.claim)}
      - {let: scene, be: subject_of(event.claim)}
      - for: me
        in: p in event.holders where believes(event.claim, p) and time not in p.recalled
        do:
          - {add: "[time]", to: me.recalled}
          - for: p
            in: q in people where alive_at(q, time) and place_at(time, q) == place_at(time)
            do: {believe: "was_in(p, place_at(time), time)"}
          - for: p
            in: q in living - world.on_watch where place_at(time) == me.berth and q.berth == me.berth and place_at(time, q) != me.berth
            do: {believe: "opposite(was_in(p, me.berth, time))"}
          - for: p
            in: >-
              unique(m.actor for m in lately(1h, "arrived")
              where abs(m.time + moment - now - time) < 3m and distance(m.place, scene) <= 1 and alive_at(m.actor, time)) - me
            do: {believe: "was_near(p, scene)", if: "place_at(time, p) != place_at(time)"}

  an_alibi_is_tested:
    when: evidence
    if: event.teller and holds(event.claim) and concerns(event.claim, "was_in")
    do:
      - {let: time, be: time_of(event.claim)}
      - believe: opposite(event.claim)
        if: place_at(time, subject_of(event.claim)) != object_of(event.claim)
        who: p in event.holders where place_at(time, p) == object_of(event.claim)

wording:
  body_examined.stabbed:
    en: ["It was done with a kitchen knife. {actor} finds {marks}.", "It was done with a kitchen knife. {actor} finds nothing else."]
    zh: ["致命的是一把厨刀。{actor}还找到了{marks}。", "致命的是一把厨刀。除此之外，{actor}什么也没找到。"]
  body_examined.strangled:
    en: ["It was done with a length of film. {actor} finds {marks}.", "It was done with a length of film. {actor} finds nothing else."]
    zh: ["脖子上勒着一截胶片。{actor}还找到了{marks}。", "脖子上勒着一截胶片。除此之外，{actor}什么也没找到。"]
