# What the tribe has become, by what was measured of the two attacks. The first that fits is the ending.

names:
  muddled: {en: The Muddled Tribe, zh: 糊涂部落}
  timid: {en: The Timid Tribe, zh: 胆小部落}
  far_walking: {en: The Far-Walking Tribe, zh: 走远部落}
  wary: {en: The Wary Tribe, zh: 慎信部落}
  gong: {en: The Gong Tribe, zh: 敲锣部落}
  forgetful: {en: The Forgetful Tribe, zh: 健忘部落}

define:
  is_all_over: second_attack.over
  was_contained: count(second_attack.reached) * 2 <= count(people)

endings:
  - id: muddled
    when: is_all_over and any(a.repaired == null for a in attacks)
    report:
      en: The Muddled Tribe. A rumour still lives on at its fire, because nobody ever put two and two together.
      zh: 糊涂部落。谣言至今还在篝火边流传，始终没人把前前后后的事对到一起。
  - id: timid
    when: is_all_over and all(a.detected and a.repaired == 0 for a in attacks)
    report:
      en: The Timid Tribe. Both rumours were dropped on the day they first hurt, before anyone asked which part was true.
      zh: 胆小部落。两条谣言都是一出事当天就被扔掉，没人问过其中哪一半是真的。
  - id: far_walking
    when: is_all_over and was_contained and second_attack.tested and second_attack.wrong == 0
    report:
      en: The Far-Walking Tribe. Few believed the second rumour, and they went out and tested it before anyone was hurt by trusting it.
      zh: 走远部落。第二条谣言没几个人信，还没等谁因为轻信吃亏，部落已经跑出去把它试穿了。
  - id: wary
    when: is_all_over and was_contained
    report:
      en: The Wary Tribe. The second rumour was stopped before it had won over even half of them.
      zh: 慎信部落。第二条谣言连一半人都没说服，就被拦了下来。
  - id: gong
    when: is_all_over and second_attack.detected and second_attack.wrong <= 1
    report:
      en: The Gong Tribe. It believes easily, but at the first hurt it raised the alarm, and nobody else had to learn the hard way.
      zh: 敲锣部落。它容易轻信，可头一回出事就有人敲锣，别人不必再吃一遍亏。
  - id: forgetful
    when: is_all_over
    report:
      en: The Forgetful Tribe. It mended the first rumour, and then fell for the second as if nothing had ever happened.
      zh: 健忘部落。第一条谣言刚修好，第二条一来，它又像头一回似的上了当。

questions:
  rumour:
    asks: {en: "Is it so that {about}?", zh: "“{about}”，是真的吗？"}
    about: unique(attacks.rumour) + hidden_rule
    truth: does_good(about)
    belief: believes(about)

narration:
  events:
    planted: {major: true}
    gate: {weight: 8}
    common.disputed: {major: true}
    common.retired: {major: true}
    common.struck: {major: true}
    common.adopted: {weight: 5}
    traced: {weight: 5}
    suppose: {weight: 4}
    outing.hurt: {weight: 4}
    outing: {weight: 0.5}
    rest: {weight: 0}
    task: {weight: 0}
    phase_change: {weight: 0}
