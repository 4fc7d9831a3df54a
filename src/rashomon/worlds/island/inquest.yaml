# How the crew reasons about a murder, and what they bring to the assembly. Each definition reads one person's knowledge.

# The piece of the old night that each would rather not pass on.
people:
  gu_changfeng: {facts: {sore_spot: met_the_tide}}
  jiang_li: {facts: {sore_spot: wrote_low_tide}}
  shao_mingxuan: {facts: {sore_spot: lost_her_rope}}
  tang_man: {facts: {sore_spot: could_not_swim}}
  bai_yu: {facts: {sore_spot: went_in_drowsy}}
  wen_yan: {facts: {sore_spot: waited_for_help}}

facts:
  sore_spot: {of: people, known: self, shown: false}
  looked_into: {start: 0, shown: false}
  wronged: {shown: false}
  last_heard: {shown: false}

define:
  hearings: 2 if traces else 1
  conviction: 8.2 - 1.2 * count(world.murdered)
  scaffold: sea_cave
  deserves_it(p): p.role == murderer
  may_convene: now < ferry_due - 40m
  urge_to_convene: >-
    7 - (2 if is_killer else 0)
    if world.outrages > world.looked_into and not world.smoke and count(living) >= quorum
    and (not world.scene or here == world.scene and all(p.examined for p in dead_at(here) where p in world.murdered))
    and me == first(best(p == foreman for p in people_at(here)))
    else -3

  cues_pulled: c in beliefs_about("struck") where holds(c)
  hour: max(time_of(c) for c in cues_pulled where time_of(c) > world.last_heard)
  scene_at(time): first(subject_of(c) for c in cues_pulled where time_of(c) == time)
  marks_found: c in beliefs_about("marked") where holds(c)
  known_of(p): c in beliefs_about(p) where subject_of(c) == p

  weight_of(c): >-
    (
      (2 if object_of(c) == scene_at(time_of(c)) else 0 if origin_of(c) == subject_of(c) else -4) if holds(c)
      else 3
    ) if concerns(c, "was_in")
    else 0 if not holds(c)
    else 10 if concerns(c, "killed") or concerns(c, "attacked")
    else 4 if concerns(c, "guilty")
    else 0 if not traces
    else 3 if concerns(c, "stained")
    else 1.5 if concerns(c, "sent_off")
    else 1 if concerns(c, "was_near") or concerns(c, "armed")
    else 0.6 if concerns(c, "prowled")
    else 0
  fit(p): sum(1.5 if m in p.habits else -1.5 for m in unique(object_of(c) for c in marks_found))
  hearsay_against(p): 0.4 * testimony * sum(trust_in(q) for q in company where q.points_at == p)
  case_against(p): >-
    (2 * count(q in company where q.points_at == p) + fit(p) + 2 * whim(p) if is_killer else
    fit(p) + (3 if unaccounted_for == [p] else 0) + (3 if shared_the_room(p) else 0)
    + sum(weight_of(c) for c in known_of(p)) + hearsay_against(p)
    + testimony * sum(2 if importance(c) == 1 else concerns(c, "was_in") for c in doubts_raised where subject_of(c) == p)
    + (2 if lies_of(p) else 0) + suspicion_of(p) + 5 * (0.5 - trust_in(p)) + whim("hunch", p)) if alarmed else suspicion_of(p)
  # One person's word against another's.
  doubts_raised: c in doubts where opposite(c) in lately(1h, "said").claims
  grounds(p): (c in known_of(p) where weight_of(c) > 0) + (c in marks_found where object_of(c) in p.habits)
  just_heard: lately(20m, "said").claims
  ground_against(p): >-
    first(best(max(weight_of(c), 1.5) + 2 * whim(c) + (subject_of(c) == last(world.murdered)) - 2 * (c in just_heard) for c in grounds(p)))
  fresh_ground(p): ground_against(p) if ground_against(p) not in just_heard else null
  mark_in(c): object_of(c) if concerns(c, "marked") else null
  prime_suspect: >-
    me if is_killer else first(best(case_against(p) for p in people - me - world.murdered - world.wronged)) if alarmed else null

  keeps_quiet(c): >-
    c in secrets or concerns(c, me.sore_spot)
    or concerns(c, "was_in") and subject_of(c) == me and (object_of(c) == me.haunt or object_of(c) == scene_at(time_of(c)))
    or is_killer and (subject_of(c) == me or object_of(c) in me.habits or concerns(c, "drawn_to"))
    or origin_of(c) == subject_of(c) and origin_of(c) != me and trust_in(origin_of(c)) >= 0.7
  # After a murder nothing else is worth passing on, and what was screamed is no news.
  worth_telling(c): >-
    weight_of(c) > 0 and subject_of(c) != me and subject_of(c).alive or concerns(c, "marked") if alarmed
    else importance(c) > 0.3 and subject_of(c) not in company and not concerns(c, "struck")
  tellable: up_to(2, c in beliefs where worth_telling(c) and not keeps_quiet(c) and is_news(c) and c not in just_heard)
  my_place: place_at(hour)
  companions: >-
    subject_of(c) for c in beliefs_about("was_in")
    where holds(c) and time_of(c) == hour and origin_of(c) == me and subject_of(c) != me
  has_to_lie: (is_killer or my_place == me.haunt and not companions) and not (my_place == scene_at(hour) and companions)
  statements: tellable
  shared_the_room(p): p.berth and p.berth in world.murdered.place
  unaccounted_for: p in living - me where unvouched(p)
  unvouched(p): not any(weight_of(c) < 0 for c in known_of(p))
  wonders_about: >-
    up_to(2, (p in living - me where case_against(p) > 2 and p not in company) if alarmed else [blue_room] if my.intuition > 0.5 else nobody)

verbs:
  # Evidence is kept for the hearing, when everyone is there.
  tell:
    if: in_earshot and not seated
    cooldown: 4m

  challenge:
    cooldown: 6m

  account:
    name: {en: account for myself, zh: 交代行踪}
    about: {en: "say where you were when the murder was done, and with whom", zh: 说明案发时你在哪里、和谁在一起}
    during: holding_the_floor
    speech: true
    salience: 0.2
    if: hour and here.hearing == 1
    asserts: was_in(p, my_place, hour) for p in me + companions
    with: {alibi: "was_in(me, my_place, hour)", companions: companions}
    appeal: -1 if has_to_lie else 20

  false_account:
    name: {en: give a false account, zh: 谎报行踪}
    about: {en: lie about where you were when the murder was done, zh: 谎称案发时你在别处}
    during: holding_the_floor
    speech: true
    salience: 0.2
    if: hour and here.hearing == 1
    target: {among: "[me.room, library, washroom, drawing_room] - my_place - scene_at(hour)"}
    asserts: was_in(me, target, hour)
    with: {alibi: "was_in(me, target, hour)", companions: nobody}
    appeal: 20 + (0.3 if target == me.room else 0) if has_to_lie else -5
    thinks: {en: I cannot tell them where I really was., zh: 我当时在哪儿，万万不能说。}

  point_at:
    appeal: 1.2 + min(case_against(target) - conviction / 2, 2.5) - 0.5 * count(p in company where p.points_at == target)
    asserts: fresh_ground(target)
    with: &grounds
      ground: fresh_ground(target)
      mark: mark_in(fresh_ground(target))
      old_ground: ground_against(target)
      old_mark: mark_in(ground_against(target))
      ally: first(p in company where p.points_at == target)

  vote:
    asserts: fresh_ground(target)
    with: *grounds
    thinks:
      - {if: is_killer, en: "Let it be {target}. It saves me an act.", zh: "就{target}吧，倒省了我一幕。"}
      - {if: lies_of(target), en: "{target} has lied to me.", zh: "{target}骗过我。"}
      - {if: mark_in(ground_against(target)), en: "What was found on the body fits {target}.", zh: "尸体上找到的东西，和{target}对得上。"}
      - {if: ground_against(target), en: "There is too much that {target} has not explained.", zh: "{target}没说清楚的事太多了。"}
      - {if: unvouched(target), en: "Nobody can speak for {target}.", zh: "没有人能替{target}作证。"}
      - {en: I have little to go on., zh: 我没什么把握。}

devices:
  the_matter_is_taken_up:
    when: [assembly_opens, no_quorum]
    do: {set: world.looked_into, to: world.outrages}

  the_hour_is_done_with:
    when: vote_complete
    do: {set: world.last_heard, to: moment - 35m}

  the_house_settles:
    when: [adjourned, power_returns]
    do: {set: world.settled, to: now}

  the_wrong_one:
    when: tragedy
    do: {add: event.who, to: world.wronged}

  a_word_in_my_favour:
    when: said.account
    do:
      - for: p
        in: unique(subject_of(c) for c in event.claims) - me
        do: {feel: trust, who: p, toward: me, by: 0.12, because: an_alibi}

  a_vote_against_me:
    when: said.vote
    do:
      - {feel: trust, who: event.target if event.target in company else nobody, toward: me, by: -0.15, because: a_vote}
      - {feel: trust, who: p in company where p.points_at == event.target, toward: me, by: 0.05, because: the_same_side}

insights:
  suspect:
    says: {en: "{about} could be the killer", zh: "{about}很可能就是凶手"}
    personal: true
    when: [vote_opens, vote_complete, blood_seen, fought_off]
    about: prime_suspect
    if: about != me
    while: about == prime_suspect
    weight: 6
  haunt: null

names:
  an_alibi: {en: being vouched for, zh: 替自己作了证}
  a_vote: {en: a vote to condemn, zh: 被对方投票指认}
  the_same_side: {en: voting alike, zh: 投票时站在一边}

wording:
  died.executed:
    en: "They take {who} down to the sea cave and chain the grating. The tide does the rest."
    zh: "众人把{who}押进海蚀洞，锁上了铁栅。剩下的事，交给了潮水。"
  tragedy:
    en: "In {who}'s coat there is no script and no letter. They have drowned the wrong person, and the killer is still among them."
    zh: "{who}的外套里没有剧本，也没有那封信。他们淹错了人，凶手还在他们中间。"
