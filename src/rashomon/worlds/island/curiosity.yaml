# What draws idle people about the castle: things that they have not seen, keys that they have found, and the piano.

facts:
  curious_about: {of: people, known: self, shown: false}
  curious_from: {of: people, known: self, shown: false}
  heard_the_piano: {of: people, known: self, shown: false}

define:
  evenly(pull): firmly(1.35 * pull)
  at_a_loose_end: now >= me.curious_from and not bedtime and not alarmed
  a_light: first(i in [torch, work_lamp] where i.place in places)
  can_see_in(spot): wired(spot) or daylight or me.holds_a_light
  next_curiosity: >-
    first(i in me.curious_about where i not in me.looked_at and (can_see_in(i.place) or (i.curio and a_light)))
    if at_a_loose_end and count(me.looked_at) < 3 + 4 * my.intuition else null
  pull_of(thing): evenly(0.15 + 0.45 * my.intuition + (1.5 if thing.place == here else 0))
  along_the_pipes: p in places - [music_room, lighthouse, boathouse] where not p.outdoors

verbs:
  play_piano:
    name: {en: play, zh: 弹琴}
    about: {en: "play Shen Qing's tune, which the whole castle will hear", zh: 弹沈青的那支曲子，全堡都听得见}
    ability: false
    if: here == music_room
    target: piano
    takes: 3m
    cooldown: 20m
    appeal: -1
    thinks:
      - en: She used to play this between takes. I wonder who else remembers.
        zh: 等戏的时候她总弹这一支。不知道还有谁记得。
    report: {en: "{actor} sits down at {target} and picks out Shen Qing's tune.", zh: "{actor}在{target}前坐下，弹起了沈青的那支曲子。"}
    do:
      - if: piano.conceals
        emit: dumb_note
        audience: here
        report:
          en: In the seventh bar one note is dumb, and something metal rattles inside the piano.
          zh: 弹到第七小节，有个音是哑的，琴肚子里有什么铁东西磕了一下。
      - emit: piano_heard
        audience: along_the_pipes
        salience: 0.65 if bedtime else 0.4
        report:
          en: A piano sounds along the heating pipes. It is the tune that Shen Qing used to play.
          zh: 琴声顺着暖气管传了过来。是沈青从前常弹的那一支。
      - {set: (p in living where p.place in along_the_pipes + music_room).heard_the_piano, to: now}
      - {run: leave_trace, with: {thing: piano}}

goals:
  have_a_look:
    says: {en: "have a look at {about}", zh: "去看看{about}"}
    about: next_curiosity
    if: about.curio and about == next_curiosity
    done: about in me.looked_at
    appeal: pull_of(about)
    steps:
      - {verb: take, target: a_light, at: a_light.place, until: can_see_in(about.place)}
      - {verb: examine, target: about, at: about.place}

  look_through:
    says: {en: "go through {about}", zh: "去翻翻{about}"}
    about: next_curiosity
    if: about.searchable and about == next_curiosity
    done: about not in me.curious_about
    appeal: pull_of(about)
    check:
      - that: here != about.place or not attentive
        else: {en: Not with someone looking on., zh: 当着人不好下手。}
    steps: {verb: go_through, target: about, at: about.place}

  try_the_blue_key:
    says: {en: see inside the Blue Room, zh: 进青之房看看}
    if: in_hand(blue_key) and not alarmed and (me != jiang_li or here == blue_room)
    done: diary in me.looked_at
    appeal: evenly(1.2)
    steps:
      - {verb: unlock, target: blue_door, at: landing, until: blue_door.locked == false}
      - {verb: examine, target: diary, at: blue_room}

  try_the_darkroom_key:
    says: {en: see what Lu Heng locked in the darkroom, zh: 看看陆衡在暗房里锁着什么}
    if: in_hand(darkroom_key) and not alarmed
    done: timetable in me.looked_at
    appeal: evenly(1.2)
    steps:
      - {verb: unlock, target: darkroom_door, at: projection_room, until: darkroom_door.locked == false}
      - {verb: examine, target: timetable, at: darkroom}

  play_her_tune:
    says: {en: play her tune once more, zh: 再弹一遍她的曲子}
    if: >-
      whim("tune") < 0.08 + 0.25 * my.feeling and now > 1h + 3h * whim("hour of the tune")
      and not me.heard_the_piano and not alarmed
    appeal: evenly(3.2 if bedtime else 1)
    steps: {verb: play_piano, target: piano, at: music_room}

  follow_the_music:
    says: {en: see who is at the piano, zh: 去看看是谁在弹琴}
    if: me.heard_the_piano and now < me.heard_the_piano + 8m and my.intuition + whim("music") > 0.9
    done: here == music_room
    again: 20m
    appeal: evenly((3.4 if bedtime else 1.8) - my.fear)
    steps: {at: music_room}

routines:
  curiosity_rests:
    - {set: me.curious_from, to: now + 1m * roll(20)}

devices:
  # They all lived here once, and remember where things are. Each has a different few in mind, and now and then
  # one of those is where another's proof is hidden.
  old_haunts_come_to_mind:
    when: began
    do:
      - {let: fixtures, be: i in items where i.place in places and (i.curio or i.searchable)}
      - {reveal: "(fixtures + [crowbar, spade, torch, work_lamp]).place", audience: everyone}
      - {let: on_show, be: "i in fixtures - [diary, timetable] where i.curio"}
      - {let: private, be: i in fixtures where i.luggage_of or i == armchair}
      - {let: guarded, be: i in fixtures where i.task_of and i.place != blue_room}
      - for: p
        in: people
        do:
          - {let: sights, be: "up_to(5, shuffle(i in on_show where i.points_to != p))"}
          - {let: pryings, be: "up_to(2, shuffle(i in private where i.luggage_of != p))"}
          - {let: trespass, be: "[pick(i in guarded where i.task_of != p)] if chance(0.2) else []"}
          - {set: p.curious_about, to: shuffle(sights + pryings + trespass)}
          - {set: p.curious_from, to: 10m + 1m * roll(40)}
