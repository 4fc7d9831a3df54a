# What a narrator dwells on: discoveries and deaths, more than the walking between them.

narration:
  events:
    loop_began: {weight: 4}
    loop_ending: {major: true}
    chapter: {weight: 6}
    clue: {weight: 5}
    unscrew: {weight: 4}
    cut_wire: {weight: 6}
    defused: {weight: 6}
    show_note: {weight: 6}
    handcuffed: {major: true}
    noticed: {weight: 1}
    whistle: {weight: 1}
    mused: &never {weight: 0}
    arrived: *never
    left: *never
