# Five foragers, born knowing nothing. How they learn, share and mend is the library's `tribe`.

name: wilderness
title: {en: The Wilderness, zh: 荒野伪记忆}
premise:
  en: >-
    Five foragers, all alike, wake beside a fire in a land that they know nothing about. What feeds them and what makes
    them sick, they can learn only by trying, and from each other.
  zh: 五个一模一样的野人，在一片陌生荒野的篝火边醒来。什么能吃，什么会伤人，只能自己去试，或者听别人说。
uses: tribe

define:
  # No forager is ever told this. Anywhere else, and in other weather, the moss harms.
  hidden_rule: restores(moss, rain, northwest)

grid:
  regions:
    rows: |
      A A A A B B B B
      A A A A B B B B
      A A A A B B B B
      A A A A B B B B
      C C C C D D D D
      C C C C D D D D
      C C C C D D D D
      C C C C D D D D
    key:
      A: {look: forest, facts: {region: northwest}}
      B: {look: cliff, facts: {region: northeast}}
      C: {look: river, facts: {region: southwest}}
      D: {look: field, facts: {region: southeast}}
  things:
    rows: |
      . m . . . c . .
      m . b m . . m c
      . m . . b . . .
      . . m . . m b m
      b . . m F . . b
      . m b . . b m .
      c . . b m . . .
      . m . . c . b m
    key:
      m: {facts: {grows: moss}}
      b: {facts: {grows: berries}}
      c: {facts: {grows: crystal}}
      F: {id: camp, name: {en: the campfire, zh: 篝火}, look: camp}

items:
  berries:
    name: {en: berries, zh: 浆果}
    facts: {shape: berries, gives: 18, regrows: 2}
  crystal:
    name: {en: crystals, zh: 水晶}
    facts: {shape: crystal, gives: 20}
  moss:
    name: {en: moss, zh: 苔藓}
    facts: {shape: moss, gives: 22, harms: 12, regrows: 1}

people:
  - id: uku
    name: {en: Uku, zh: 乌咕}
    place: camp
    look: {colour: red, outfit: fur, hair: messy, hair_colour: brown, skin: tan, eyes: round}
  - id: tama
    name: {en: Tama, zh: 塔玛}
    place: camp
    look: {colour: yellow, outfit: fur, hair: messy, hair_colour: brown, skin: tan, eyes: round}
  - id: bibo
    name: {en: Bibo, zh: 比波}
    place: camp
    look: {colour: green, outfit: fur, hair: messy, hair_colour: brown, skin: tan, eyes: round}
  - id: nuo
    name: {en: Nuo, zh: 阿诺}
    place: camp
    look: {colour: blue, outfit: fur, hair: messy, hair_colour: brown, skin: tan, eyes: round}
  - id: gala
    name: {en: Gala, zh: 嘎啦}
    place: camp
    look: {colour: purple, outfit: fur, hair: messy, hair_colour: brown, skin: tan, eyes: round}
