# The fog, and getting about ahead of it.

facts:
  centre: {known: nobody} # only the order of the warnings gives it away
  fogged: {label: {en: under fog, zh: 已被雾吞没}}
  closing: {label: {en: next to go under, zh: 即将起雾}}
  countdown: {label: {en: minutes until then, zh: 距起雾还有（分钟）}}
  bite: {start: $fog_damage, label: {en: health lost per minute in fog, zh: 雾中每分钟损失体力}}
  bitten: {known: nobody} # whom this minute has already hurt
  came_from: {of: people, known: self, shown: false}
  heading: {of: people, known: here, label: {en: setting off for, zh: 正动身前往}}

define:
  clear: places - world.fogged
  refuges: (clear - world.closing) or clear
  in_fog: here in world.fogged
  steps_to_safety(place): min(distance(place, refuge) for refuge in refuges) or 0
  gain(place): steps_to_safety(here) - steps_to_safety(place)
  # The bold cut it finer, and are sometimes caught.
  pressed: in_fog or world.countdown <= 1.5 * steps_to_safety(here) + 2.5 - 3 * nerve
  # Of two allies one leads, or each would set off a different way.
  follows: ally_here and ally == first(p in living where p == me or p == ally)
  hurry: 0 if follows and not in_fog and world.countdown > 2 else 6 if pressed or count(living) == 2 else 2 - 2 * nerve
  lure(place): >-
    (0 if place.searched else 0.5 if me.weapon else 0.9)
    + (1.2 if any(useful(thing, me) for thing in items_at(place)) else 0)
    + (3 if ally and place == (ally.heading or ally.place) and (ally_here or place != me.came_from) else 0)
    + (0.9 if any(edge(p) < -1 for p in rivals) and not people_at(place) else 0)
    - (1 if wounded and people_at(place) - ally else 0)
    - (0.6 if place == me.came_from else 0) - (1 if follows else 0)

verbs:
  move:
    name: {en: move, zh: 走动}
    about: {en: "walk to a place next door (90 s)", zh: 走到相邻的地方（90 秒）}
    target: {among: here.adjacent}
    takes: 90s
    appeal: >-
      gain(target) * (hurry if gain(target) > 0 else 4) + lure(target) - 0.5
      - (3 if target in world.fogged and not in_fog else 0)
    do:
      - {set: me.heading, to: null}
      - {put: me, in: target}

routines:
  # A third of what is left goes each time, the farthest first, so the clear ground stays in one piece.
  warn:
    - {let: share, be: count(clear) / 3}
    - for: step
      in: clear
      do:
        - add: pick(best(distance(p, world.centre) for p in clear - world.closing))
          to: world.closing
          if: count(world.closing) < share
    - {set: world.countdown, to: stage_minutes}
    - emit: warning
      audience: everyone
      salience: 0.3
      with:
        kind: '"last" if count(clear) == 1 else "first" if not world.fogged else "next"'
        spot: world.closing
        minutes: stage_minutes

  roll_in:
    - emit: fog_fell
      audience: everyone
      salience: 0.3
      with:
        spot: world.closing
    - {add: world.closing, to: world.fogged}
    - {set: world.closing, to: null}
    - {set: world.countdown, to: null}
    - {run: warn, if: clear}

  chill:
    - {set: victim.health, to: "max(0, victim.health - fog_damage)"}
    - {let: phrasing, be: 'pick(["cold", "dim", "numb", "forget"])'}
    - emit: chilled
      actor: victim
      audience: victim.place
      salience: 0.3
      with:
        kind: '"out" if not victim.health else "low" if victim.health <= fog_damage else phrasing'
        health: victim.health
    - {emit: startled, actor: null, audience: victim, salience: 0.7, if: clear and not victim.heading}
    - kill: victim
      if: not victim.health
      cause: fog
      audience: [victim.place, {who: everyone, hide: [cause]}]
      salience: 0.3

devices:
  - id: choose_the_centre
    when: phase_change
    once: true
    do:
      - {set: world.centre, to: pick(places)}
      - run: warn

  - id: the_fog_moves
    every: 1m
    do:
      - if: world.closing
        then:
          - {add: -1, to: world.countdown}
          # Wakes whoever is waiting where it will fall, while there is still time to walk out.
          - {emit: startled, audience: world.closing, salience: 0.3, if: world.countdown == 2}
          - {run: roll_in, if: world.countdown <= 0}
      # The weakest first, and never the last one standing: there is always a winner.
      - {let: exposed, be: shuffle(p in living where p.place in world.fogged)}
      - for: turn
        in: exposed
        do:
          - {let: victim, be: first(best(-p.health for p in exposed where p not in world.bitten))}
          - {add: victim, to: world.bitten}
          - {run: chill, if: count(living) > 1}
      - {set: world.bitten, to: null}

  # Setting off is seen, so that an ally can come along.
  - id: set_off
    when: started.move
    do:
      - {set: me.heading, to: first(event.targets)}
      - {emit: startled, audience: ally, salience: 0.3, if: ally_here}

  - id: make_an_entrance
    when: arrived
    do:
      - {set: me.came_from, to: event.from}
      - let: phrasing
        be: >-
          pick(["reunion"] if company and not rivals else ["meeting", "waiting", "lights"] if company
            else ["fog"] if in_fog else ["escape"] if event.from in world.fogged else ["alone", "quiet", "plain"])
      - emit: entered
        audience: here
        salience: 0.6 if count(living) == 2 else 0.3 # the last two do not walk past each other
        with:
          kind: phrasing
          other: company

wording:
  arrived: {en: "", zh: ""} # `entered` says it, with who was there
  entered.alone: {en: "{actor} finds {place} deserted.", zh: "{actor}走进{place}，四下无人。"}
  entered.quiet: {en: "{actor} slips into {place}.", zh: "{actor}悄悄摸进了{place}。"}
  entered.plain: {en: "{actor} moves on to {place}.", zh: "{actor}转到了{place}。"}
  entered.fog: {en: "{actor} gropes through the fog to {place}.", zh: "{actor}在雾里摸索着到了{place}。"}
  entered.escape: {en: "{actor} stumbles out of the fog into {place}.", zh: "{actor}跌跌撞撞冲出大雾，到了{place}。"}
  entered.reunion: {en: "{actor} joins {other} at {place}.", zh: "{actor}到{place}与{other}会合。"}
  entered.meeting:
    en: "{actor} walks in on {other} at {place}."
    zh: "{actor}走进{place}，撞见了{other}。"
  entered.waiting:
    en: "{actor} reaches {place}. {other} got there first."
    zh: "{actor}赶到{place}，{other}已经在了。"
  entered.lights:
    en: "{actor} follows a light to {place}, and finds {other}."
    zh: "{actor}循着灯光来到{place}，是{other}。"

  warning.first:
    en: The bell tolls a warning. In {minutes} minutes the fog will take {spot}.
    zh: "钟声示警：{minutes} 分钟后，大雾将吞没{spot}。"
  warning.next:
    en: "Next, in {minutes} minutes: {spot}."
    zh: "再过 {minutes} 分钟，就轮到{spot}。"
  warning.last:
    en: Nothing is left of the town but {spot}. In {minutes} minutes the fog will have that too.
    zh: 整个镇子只剩下{spot}。再过 {minutes} 分钟，连这里也保不住。
  fog_fell:
    en: "The fog closes over {spot}."
    zh: "大雾漫过了{spot}。"

  chilled.cold:
    en: "The cold of the fog gets into {actor} (down to {health})."
    zh: "雾的寒气钻进{actor}的骨头（体力剩 {health}）。"
  chilled.dim:
    en: "{actor}'s lantern dims in the fog (down to {health})."
    zh: "{actor}的灯在雾里暗了一截（体力剩 {health}）。"
  chilled.numb:
    en: "{actor}'s fingers go numb in the fog (down to {health})."
    zh: "{actor}在雾里冻僵了手指（体力剩 {health}）。"
  chilled.forget:
    en: "In the fog, {actor} begins to forget what home looked like (down to {health})."
    zh: "雾里，{actor}渐渐想不起家的样子（体力剩 {health}）。"
  chilled.low:
    en: "The fog leaves {actor} barely a spark (down to {health})."
    zh: "雾中，{actor}的灯只剩一点火星（体力剩 {health}）。"
  died.fog: {en: "The fog folds over {who}, and the lantern goes out.", zh: "雾合拢过来，{who}的灯灭了。"}
