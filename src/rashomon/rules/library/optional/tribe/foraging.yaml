# Going out, looking round, and trying things. Each trial is evidence about one situation, and no more.

facts:
  region: {of: places, known: everyone, shown: false}
  adjacent: {shown: false}
  grows: {of: places, shown: false}
  picked_on: {of: places, known: nobody}
  # Of the things that grow.
  gives: {of: items, known: nobody, label: {en: energy given, zh: 回血}}
  harms: {of: items, known: nobody}
  regrows: {of: items, known: nobody}
  shape: {of: items, known: nobody}
  energy: {of: people, start: 70, label: {en: energy, zh: 体力}}
  explored: {of: people, known: self, shown: false}
  finds: {of: people, known: self, shown: false}
  found_bare: {of: people, known: self, shown: false}
  picked: {of: people, known: self, shown: false}
  walked: {of: people, start: 0, known: self, shown: false}

define:
  things: items - tribe_stone - attacks
  # The truth, which only rules read.
  does_good(case): subject_of(case) != subject_of(hidden_rule) or covers(hidden_rule, case)
  in_sight: s in here + here.adjacent where s.region == here.region

  today(thing, region): restores(thing, sky, region)
  spots(thing, region): s in me.finds where s.grows == thing and s.region == region
  unexplored(region): s in places where s.region == region and s not in me.explored
  has_a_lead(thing, region): confidence(found_in(thing, region)) > 0.5
  is_expected(case): any(reasons_to_expect(case)) and not times_seen(opposite(case)) >= patience_with_harm
  patience_with_harm: 2 if world.tries_twice else 1
  is_familiar(case): times_seen(case) > 0 or case in common_knowledge
  is_a_mystery(thing): >-
    not any(concerns(c, "restores") and subject_of(c) == thing
    for c in beliefs_about(thing) + common_knowledge + struck_out where holds(c))
  is_untried(case): not (times_seen(opposite(case)) or (not world.cut and tally(opposite(case))))
  is_worth_a_try(thing, case): >-
    me.energy > 30 and (is_a_mystery(thing) or any(covers(c, case) for c in common_knowledge)) and is_untried(case)
  supply(thing, region): >-
    1 if spots(thing, region) - me.found_bare
    else 0 if believes(renewal(thing, stays_gone)) and spots(thing, region)
    else 0.75
  trek(thing, region): min(distance(camp, s) for s in spots(thing, region)) or 5
  hunger_for(thing): (thing.gives or 20) / 20 * (1.4 - me.energy / 100)
  promise(thing, region): >-
    supply(thing, region) * (hunger_for(thing) + (0.35 if is_familiar(today(thing, region)) else 0))
    if is_expected(today(thing, region))
    else 0.9 * supply(thing, region) if is_worth_a_try(thing, today(thing, region))
    else -1

verbs:
  seek:
    name: {en: seek, zh: 去找}
    about: {en: "Go and try a thing in a region.", zh: 到某个区域去试一样东西。}
    if: me.energy > 0
    targets:
      thing: {among: things}
      region: {among: regions, where: "has_a_lead(thing, region) or errand(thing, region)"}
    appeal: (2 if errand(thing, region) else promise(thing, region)) - trek(thing, region) / 30
    do:
      - let: goal
        be: >-
          pick(spots(thing, region) - me.found_bare) or pick(spots(thing, region))
          or pick(unexplored(region)) or pick(s in places where s.region == region)
      - {run: set_out}
      - {let: patch, be: first(best(s == here for s in in_sight where s.grows == thing and not s.picked_on))}
      - if: patch
        then:
          - {put: me, in: patch}
          - {run: try_it}
        else:
          - emit: outing
            audience: here
            with: {kind: "'in_vain'", thing: thing, region: region}
            report:
              en: "{actor} searches {region} for {thing}, and comes away with none."
              zh: "{actor}到{region}找{thing}，空手而归。"

  explore:
    name: {en: explore, zh: 探路}
    about: {en: Look round a part of a region that you have not seen., zh: 去某个区域没到过的地方看看。}
    if: me.energy > 0
    targets:
      region: {among: regions, where: unexplored(region)}
    appeal: count(unexplored(region)) / count(places) * count(regions) * me.energy / 100
    do:
      - {let: goal, be: pick(unexplored(region))}
      - {run: set_out}
      - emit: outing
        audience: here
        with: {kind: "'looking'", region: region, sights: unique(in_sight.grows)}
        report:
          en: ["{actor} explores {region}, and sees {sights}.", "{actor} explores {region}, and sees only grass."]
          zh: ["{actor}在{region}探路，看见了{sights}。", "{actor}在{region}探路，只看见野草。"]

  rest:
    name: {en: rest, zh: 歇着}
    about: {en: Stay by the fire., zh: 留在篝火边。}
    appeal: 0.1 + max(0, 20 - me.energy) / 20 + max(0, me.energy - 60) / 40
    report: {en: "{actor} rests by the fire.", zh: "{actor}在篝火边歇了一天。"}
    do: {run: feed, with: {eater: me, gain: 6 if me.energy < 40 else -6}}

routines:
  feed:
    - {set: eater.energy, to: "max(0, min(100, eater.energy + gain))"}

  set_out:
    - {run: feed, with: {eater: me, gain: "-3 - distance(camp, goal)"}}
    - {add: "distance(camp, goal)", to: me.walked}
    - {put: me, in: goal}
    - {let: patches, be: s in in_sight where s.grows}
    - {add: in_sight, to: me.explored}
    - {if: patches - me.finds, then: [{add: patches, to: me.finds}, {reveal: patches.grows, audience: me}]}
    - for: sight
      in: unique(found_in(s.grows, s.region) for s in patches)
      do: {believe: sight, if: not is_settled(sight)}
    # Only a patch that it knew to be picked tells it whether things come back, and a bare one only after a good while.
    - for: old
      in: s in patches where s in me.picked + me.found_bare and (not s.picked_on or round - s.picked_on > 5)
      do:
        - {let: lesson, be: "renewal(old.grows, stays_gone if old.picked_on else comes_back)"}
        - {believe: lesson, if: not is_settled(lesson)}
        - {set: me.picked, to: me.picked - old}
    - {set: me.found_bare, to: (me.found_bare - patches) + (s in patches where s.picked_on)}

  try_it:
    - {let: case, be: "today(thing, region)"}
    - {let: good, be: does_good(case)}
    - {let: gain, be: thing.gives if good else -thing.harms}
    - {let: counted_on, be: reasons_to_expect(case)}
    - {let: duty, be: "errand(thing, region)"}
    - emit: outing
      audience: here
      with:
        kind: "'fed' if good else 'hurt'"
        thing: thing
        region: region
        weather: sky
        gain: gain
        loss: -gain
        duty: duty
    - {believe: case if good else opposite(case)}
    - {run: feed, with: {eater: me, gain: gain}}
    - if: good
      then:
        - {reveal: thing.gives, audience: me}
        - {set: here.picked_on, to: round}
        - {add: here, to: me.picked}
        - {add: here, to: me.found_bare, if: thing.regrows != 1}
        - {set: me.puzzle, to: case, if: not counted_on}
      else:
        # Whoever is hurt by a rule brings it before the tribe, even one that nobody else has heard of.
        - {propose: c in counted_on where c in me.lessons, among: in_touch, if: response != "ignore"}
    - {run: finish_errand, if: duty}
    - {run: note_the_trial}

  come_home:
    - {put: living, in: camp}

wording:
  outing.fed:
    en: "{actor} tries {thing} in {region}, and feels stronger (+{gain})."
    zh: "{actor}在{region}尝了{thing}，回了血（+{gain}）。"
  outing.hurt:
    en: "{actor} tries {thing} in {region}, and is sick (−{loss})."
    zh: "{actor}在{region}尝了{thing}，掉了血（−{loss}）。"
