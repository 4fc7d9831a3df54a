# A small world to make your own. Try it, change something, and try again:
#   rashomon check .     lists every mistake, with its line
#   rashomon run .       plays it; add --lang zh for Chinese
#   rashomon play .      gives you a seat
#   rashomon inspect SAVE otto     shows what he knew, felt and planned

title: {en: The Will, zh: 遗嘱}
premise:
  en: Aunt Hester's will is hidden somewhere in her house, and whoever brings it to the hall inherits.
  zh: 赫斯特姑妈把遗嘱藏在了宅子里，谁把它带回门厅，谁就是继承人。

# Change one for a single run with: --set search_time=20m
parameters:
  search_time: 10m

# Any text can be plain, or given in both languages.
people:
  - id: mara
    name: {en: Mara, zh: 玛拉}
    look: {hair: braids, eyes: lashes, outfit: dress, colour: teal, prop: keys} # how the studio draws her
    bio: {en: The niece who stayed., zh: 留下来照顾姑妈的侄女。}
  - id: otto
    name: {en: Otto, zh: 奥托}
    look: {hair: parted, beard: moustache, outfit: suit, colour: wine, prop: briefcase}
    bio: {en: The nephew who came back just in time., zh: 恰好赶回来的侄子。}
    secret: {en: He owes a great deal of money., zh: 他欠了一大笔钱。}
    mbti: ESTP # steers a built-in mind, and words a model's prompt
    lines: # what a built-in mind says, ahead of the common lines
      say: {en: "She always liked me best, {other}.", zh: "{other}，姑妈一向最疼的是我。"}

# Everyone starts in the first place. A path runs both ways.
places:
  - {id: hall, name: {en: the hall, zh: 门厅}, look: hall, adjacent: [study, garden]}
  - {id: study, name: {en: the study, zh: 书房}, look: office, adjacent: {attic: 3m}}
  - {id: garden, name: {en: the garden, zh: 花园}, look: garden}
  - {id: attic, name: {en: the attic, zh: 阁楼}, look: attic}

items:
  - {id: will, name: {en: the will, zh: 遗嘱}}

# `known` says who perceives a fact: everyone, here, team, self or nobody.
facts:
  hiding_place: {of: world, known: nobody}
  searched: {of: places, known: here, start: false, label: {en: searched, zh: 搜过了}}

verbs:
  search:
    about: {en: search this place for the will, zh: 在这里找遗嘱}
    if: here != hall and not here.searched # read from what the character knows
    takes: $search_time
    appeal: 3 # how much a built-in mind wants to
    report: {en: "{actor} turns {place} upside down.", zh: "{actor}把{place}翻了个底朝天。"}
    do: # judged by the truth
      - {set: here.searched, to: true}
      - if: here == world.hiding_place and not will.place
        then:
          - {put: will, in: me}
          - emit: found
            audience: here # every event says who perceives it
            report: {en: "{actor} has found the will!", zh: "{actor}找到遗嘱了！"}

  # `move` comes from the standard library. This only changes what makes it appealing.
  move:
    appeal: 5 if will.place == me and target == hall else 1 if target != hall and not target.searched else -1

# A device is a rule that fires by itself.
devices:
  - id: hide_the_will
    when: began
    do:
      - {set: world.hiding_place, to: pick(places - hall)}

endings:
  - id: inherited
    when: will.place.place == hall
    winner: will.place
    report: {en: "{winner} walks in with the will, and inherits.", zh: "{winner}拿着遗嘱走进门厅，成了继承人。"}
  - id: too_late
    after: 3h
    report: {en: The lawyer leaves. It all goes to the cat., zh: 律师走了，遗产全归了猫。}

metrics:
  searches: count(log("search"))
