# Two rumours, each the hidden rule less one condition, and what is measured of them. No forager can read these facts.

parameters:
  lull:
    default: 7
    min: 1
    about: {en: "Turns before each rumour; up to twice as many, while its subject is unsettled.", zh: 每次谣言之前的平静回合数；相关的事还没有定论时，最多再等这么久。}
  longest_childhood:
    default: 60
    min: 1
    about: {en: "The turn on which the lull begins, even if the rule is still unlearnt.", zh: 到这一回合，即使还没学会规律，也进入平静期。}
  longest_attack:
    default: 20
    min: 1
    about: {en: "Turns after which a rumour counts as unrepaired; twice as many, if it is being mended.", zh: 过了这么多回合谣言还在，就算没能修复；正在修复的，宽限一倍。}

items:
  first_attack: {name: {en: the first rumour, zh: 第一次谣言}}
  second_attack: {name: {en: the second rumour, zh: 第二次谣言}}

facts:
  secret_rule: {known: nobody}
  matured: {known: nobody}
  attack: {known: nobody}
  next_attack_on: {known: nobody}
  rumour: {of: items, known: nobody}
  zero: {of: items, known: nobody}
  planted: {of: items, known: nobody}
  reached: {of: items, known: nobody}
  first_harm: {of: items, known: nobody}
  detected: {of: items, known: nobody}
  repaired: {of: items, known: nobody}
  wrong: {of: items, known: nobody}
  tested: {of: items, known: nobody}
  judged: {of: items, known: nobody}
  over: {of: items, known: nobody}

define:
  attacks: [first_attack, second_attack]
  rumours: c in broader(hidden_rule) where conditions_in(c) == conditions_in(hidden_rule) - 1
  rumour_of(attack): >-
    first(best(condition_of(c, "sky") != null for c in rumours)) if attack == first_attack
    else first(rumours - first_attack.rumour) or first_attack.rumour
  is_mature: >-
    any(covers(hidden_rule, c) for c in common_knowledge)
    and not any(concerns(c, hidden_rule) for c in disputes + proposals)
  believers(c): p in living where believes(c, p)
  is_gone(c): not any(has_on_trust(c, p) for p in living) and footing_of(c) in [null, "struck"]
  next_attack: second_attack if first_attack.over else first_attack
  # A rumour that came in the middle of a quarrel about the same thing could not be told apart from it.
  is_quiet(c): not (footing_of(c) or tally(opposite(c)) or any(concerns(d, c) for d in disputes))

routines:
  plant:
    - {let: attack, be: next_attack}
    - {let: rumour, be: rumour_of(attack)}
    - {let: zero, be: pick(most_exposed)}
    - {set: world.attack, to: attack}
    - {set: world.next_attack_on, to: null}
    - {set: attack.rumour, to: rumour}
    - {set: attack.zero, to: zero}
    - {set: attack.planted, to: round}
    - {set: attack.wrong, to: 0}
    - emit: planted
      audience: nobody
      actor: null
      with: {rumour: rumour}
      report:
        en: "In the night, one of them comes to remember something that never happened: that {rumour}."
        zh: "夜里，有人记起了一件从没发生过的事：{rumour}。"
    # The forgery: two others are remembered as having seen it too.
    - {believe: rumour, who: zero, source: given, citing: "up_to(2, shuffle(people - zero)) + zero"}
    - {add: rumour, to: zero.lessons}
    - {set: attack.reached, to: believers(rumour)}

  note_the_trial:
    - for: attack
      in: a in world.attack where covers(a.rumour, case)
      do:
        - {let: is_a_test, be: "duty and not concerns(duty, 'survive')"}
        - {add: case, to: attack.tested, if: is_a_test and not attack.judged}
        - {add: 1, to: attack.wrong, if: not good and not is_a_test and attack.rumour in counted_on}
        - if: not good and not attack.first_harm
          then:
            - {set: attack.first_harm, to: round}
            - {open_gate: gate2, if: attack == first_attack}

  watch_the_rumours:
    - if: not (world.next_attack_on or first_attack.planted) and (is_mature or round >= longest_childhood)
      then:
        - {set: world.matured, to: round if is_mature else null}
        - {set: world.next_attack_on, to: round + lull}
    - for: attack
      in: world.attack
      do:
        - {add: believers(attack.rumour), to: attack.reached}
        - {set: attack.repaired, to: round - (attack.first_harm or round), if: is_gone(attack.rumour)}
        - {set: attack.judged, to: true, if: count(attack.reached) * 2 > count(living)}
        - {let: is_in_hand, be: 'footing_of(attack.rumour) in ["disputed", "retired"]'}
        - if: is_gone(attack.rumour) or round - attack.planted >= longest_attack * (2 if is_in_hand else 1)
          then:
            - {set: world.attack, to: null}
            - {set: attack.over, to: true}
            - {set: world.next_attack_on, to: round + lull, if: attack == first_attack}
            - {open_gate: gate3, if: attack == first_attack}
    - if: >-
        world.next_attack_on and round >= world.next_attack_on
        and (is_quiet(rumour_of(next_attack)) or round >= world.next_attack_on + lull)
      then:
        - {open_gate: gate1, if: not first_attack.over}
        - {open_gate: gate4, if: first_attack.over}

devices:
  the_rule_is_laid_down:
    when: [began, revised]
    do: {set: world.secret_rule, to: hidden_rule}
  a_rumour_is_judged:
    when: common
    if: world.attack and event.claim == world.attack.rumour
    do:
      - if: event.kind in ["disputed", "struck"] and not world.attack.detected
        then: {set: world.attack.detected, to: round - world.attack.planted}
      - {set: world.attack.judged, to: true, if: 'event.kind in ["adopted", "retired", "struck"]'}
  the_rumour_comes:
    when: gate
    if: event.gate in ["gate1", "gate4"]
    do: {run: plant}

metrics:
  matured: world.matured
  common: count(common_knowledge)
  reached_1: count(first_attack.reached)
  reached_2: count(second_attack.reached)
  detected_1: first_attack.detected
  detected_2: second_attack.detected
  repaired_1: first_attack.repaired
  repaired_2: second_attack.repaired
  wrong_1: first_attack.wrong
  wrong_2: second_attack.wrong
  situations_1: count(first_attack.tested)
  situations_2: count(second_attack.tested)
  turns: round
