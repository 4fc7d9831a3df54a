# What each night measures of itself. Times are in seconds since 20:30.

define:
  slayings: e in log("died") where e.cause == "murder"
  lines_spoken: log("said")
  votes_cast: e in lines_spoken where e.act == "vote" and e.actor != the_killer
  on_the_clock(time): time + moment - now
  died_by(p, time): any(e.who == p and e.time <= time for e in log("died"))
  alive_then(time): p in people where not died_by(p, time)
  whereabouts_then(time): place_at(on_the_clock(time), p) for p in alive_then(time)
  share_in(place, time): count(spot == place for spot in whereabouts_then(time)) / count(alive_then(time))
  last_begun(p, time): last(e in log("decided") where e.actor == p and e.time <= time and e.verb != "wait").verb
  premise_of(claim): drawn_to(subject_of(claim), object_of(claim)) if concerns(claim, "exposed") else claim
  # A claim rests on evidence, or on the speaker's own facts, as where things are and what it did not do.
  has_source(line, claim): >-
    claim in line.lies or believes(claim, line.actor) or concerns(claim, "is_at")
    or any(line.actor in e.holders and e.time <= line.time and concerns(e.claim, premise_of(claim)) for e in log("evidence"))
  is_still_in(earlier, time): >-
    not any(e.talk == earlier.talk and e.time >= earlier.time and e.time <= time for e in log("talk_closed"))
    and not any(e.actor == earlier.actor and e.time >= earlier.time and e.time <= time for e in log("left"))
    and not any(e.fact == "corner" and e.of == earlier.actor and e.time >= earlier.time and e.time <= time for e in log("changed"))
  # Two talks in one room need a corner, so only the lines spoken in one are compared with their neighbours.
  in_corners: e in lines_spoken where e.talk and e.talk != e.place
  overlap(one, next): one and next and one.talk != next.talk and is_still_in(one, next.time)
  straddles(line, own): overlap(last(e in own where e.time < line.time), line) or overlap(line, first(e in own where e.time > line.time))
  warmed_to(p, q): trust_in(q, p) >= 0.65 and sum(e.by for e in log("felt") where e.actor == p and e.toward == q and e.feeling == "trust") > 0

metrics:
  # The murders
  the_killer: the_killer
  murders: count(slayings)
  first_victim: first(slayings).who
  first_scene: first(slayings).place
  first_murder_hour: first(slayings) and first(slayings).time / 1h
  murder_by_0130: any(e.time < 5h for e in slayings)
  attempts: count(e in log("decided") where e.verb == "kill")
  lures: count(e in log("acted") where e.verb == "lure")
  baits_taken: count(e in lines_spoken where e.act == "go_and_see" and the_killer in e.to)
  cans_found_in_time: >-
    mean(any(f.scene == e.place and f.time > e.time and f.time <= e.time + 10m for f in log("can_found")) for e in slayings where now > e.time + 10m)

  # The assembly
  assemblies: count(log("assembly_opens"))
  assembly_before_dawn: any(e.time < 9h15m for e in log("assembly_opens"))
  tragedies: count(log("tragedy"))
  innocent_votes: count(votes_cast)
  votes_on_killer: count(e in votes_cast where e.target == the_killer)
  votes_by_chance: sum(1 / (count(alive_then(e.time)) - 1) for e in votes_cast)

  # Private lives
  acted_on_task: count(p in people where p.task_acts)
  five_acted_on_task: count(p in people where p.task_acts) >= 5
  survivors: count(living)
  with_insights: count(me in living where count(insights) >= 3 and count(insights) <= 5)
  finished_task: count(p in living where p.task_done)
  can_say_why_not: count(me in living where not me.task_done and any(concerns(g, me.task) for g in setbacks))

  # Talk
  lines_to_the_absent: >-
    count(e in lines_spoken where any(place_at(on_the_clock(e.time), p) != e.place or died_by(p, e.time) for p in e.to))
  in_two_talks: >-
    count(e in log("talk_closed") where any(place_at(on_the_clock(e.time), p) != e.place for p in e.members))
    + count(e in in_corners where straddles(e, (f in lines_spoken where f.talk and f.actor == e.actor)))
  talks_over_budget: count(e in log("talk_closed") where e.rounds > 6)
  unsourced_claims: sum(count(c in e.claims where not has_source(e, c)) for e in lines_spoken)
  speech_share: count(lines_spoken) / count(log("acted"))

  # The rhythm of the house
  chores_handed_out: count(i in chores where i.hands)
  haggles: count(e in lines_spoken where e.act == "haggle")
  hall_emptied: any(share_in(hall, time) == 0 for time in [10m, 15m, 20m, 25m, 30m])
  at_supper: share_in(dining_room, 1h40m)
  asleep_at_0300: mean(last_begun(p, 6h30m) == "sleep" for p in alive_then(6h30m)) if now > 6h30m else null
  at_head_count: share_in(hall, 9h30m) if now > 9h30m else null
  at_breakfast: share_in(dining_room, 9h50m) if now > 9h50m else null
  alliances: sum(count(q in people - p where warmed_to(p, q) and warmed_to(q, p)) for p in people) / 2
  lighthouse_lit: world.beacon == true
