# The fog of war. A report passes on what the rider saw or was told at the time, never how things stand now,
# so every sighting is written down here when it happens, and revealed later with `as`.

facts:
  as_of: {of: [places, people], known: nobody, label: {en: last seen or heard of on day, zh: 第几天得知}}

  # A rider's notes on places: all that this trip has touched, and those that have changed hands.
  passed: {of: people, known: self, shown: false}
  turned: {of: people, known: self, shown: false}
  flying_ours: {of: people, known: self, shown: false}
  flying_theirs: {of: people, known: self, shown: false}

  # Notes on a captain, kept by that side's rider (`noted`) and by the enemy's (`spied`).
  noted_at: {of: people, known: nobody, shown: false}
  noted_men: {of: people, known: nobody, shown: false}
  noted_hungry: {of: people, known: nobody, shown: false}
  spied_at: {of: people, known: nobody, shown: false}
  spied_men: {of: people, known: nobody, shown: false}

  # What a captain has to tell the next time the rider comes.
  taken: {of: people, known: self, shown: false}
  fought: {of: people, known: self, shown: false}
  fought_at: {of: people, known: self, shown: false}
  fought_men: {of: people, known: self, shown: false}

devices:
  # Both armies know how the dale stood on the eve of the war, and where their own people are.
  - id: the_eve_of_war
    when: began
    do:
      - {reveal: places.holder, audience: everyone}
      - {reveal: places.as_of, as: 1, audience: everyone}
      - for: side
        in: teams
        do:
          - {reveal: [members(side).place, members(side).troops], audience: side}
          - {reveal: members(side).as_of, as: 1, audience: side}
          - {reveal: [general_of(side).place, general_of(side).troops], audience: everyone}
          - {set: rider_of(side).flying_ours, to: holdings_of(side)}
          - {set: rider_of(side).flying_theirs, to: holdings_of(enemy_of(side))}

routines:
  look_around:
    - {reveal: [spot.as_of, people_at(spot).as_of], as: day, audience: spot}

  remember_the_enemy:
    - for: chief
      in: defenders + me
      do:
        - {let: foe, be: first(defenders) if chief == me else me}
        - {set: chief.fought, to: foe}
        - {set: chief.fought_at, to: target}
        - {set: chief.fought_men, to: foe.troops}

  take_notes:
    - {run: note_a_banner, with: {seen: spot, banner: spot.holder}}
    - for: foe
      in: enemies_at(spot, bearer.team)
      do:
        - {set: foe.spied_at, to: spot}
        - {set: foe.spied_men, to: foe.troops}

  note_a_banner:
    - {add: seen, to: bearer.passed}
    - if: banner == bearer.team and seen not in bearer.flying_ours
      then:
        - {add: seen, to: bearer.turned}
        - {add: seen, to: bearer.flying_ours}
        - {set: bearer.flying_theirs, to: bearer.flying_theirs - seen}
    - if: banner == enemy_of(bearer.team) and seen not in bearer.flying_theirs
      then:
        - {add: seen, to: bearer.turned}
        - {add: seen, to: bearer.flying_theirs}
        - {set: bearer.flying_ours, to: bearer.flying_ours - seen}

  # The rider's own eyes come first: a captain's word fills in only what this trip has not shown.
  hear_the_captain:
    - {set: officer.noted_at, to: spot}
    - {set: officer.noted_men, to: officer.troops}
    - {set: officer.noted_hungry, to: officer.hungry}
    - for: seen
      in: officer.taken - bearer.passed
      do:
        - {run: note_a_banner, with: {banner: officer.team}}
        - {reveal: seen.holder, as: officer.team, audience: bearer}
    - if: officer.fought and not officer.fought.spied_at
      then:
        - {set: officer.fought.spied_at, to: officer.fought_at}
        - {set: officer.fought.spied_men, to: officer.fought_men}
        - {reveal: officer.fought.place, as: officer.fought_at, audience: bearer}
        - {reveal: officer.fought.troops, as: officer.fought_men, audience: bearer}
        - {reveal: officer.fought.as_of, as: day, audience: bearer}
    - {set: officer.taken, to: null}
    - {set: officer.fought, to: null}

  report:
    - {let: chief, be: general_of(me.team)}
    - {let: ours, be: p in me.passed where p in me.flying_ours}
    - {let: theirs, be: p in me.passed where p in me.flying_theirs}
    - {reveal: ours.holder, as: me.team, audience: chief}
    - {reveal: theirs.holder, as: enemy_of(me.team), audience: chief}
    - {reveal: me.passed.as_of, as: day, audience: chief}
    - {let: won, be: p in ours where p in me.turned}
    - {let: lost, be: p in theirs where p in me.turned}
    - let: phrasing
      be: >-
        pick(["mixed"] if won and lost else ["glad", "proud"] if won else ["grim", "blunt"] if lost
          else ["quiet", "dusty", "brief"])
    - emit: reported
      audience: [me, chief]
      salience: 0.7
      with: {chief: chief, won: won, lost: lost, kind: phrasing}
    # Only the rider and the general ever change an order, so between them they know how each one stands.
    - {reveal: [captains_of(me.team).orders, captains_of(me.team).sealed], audience: [me, chief]}
    - for: officer
      in: p in captains_of(me.team) where p.noted_at and here not in [p.noted_at, p.place]
      do:
        - {reveal: officer.hungry, as: officer.noted_hungry, audience: chief}
        - run: tell_of
          with:
            spot: officer.noted_at
            men: officer.noted_men
            ways: '["starving"] if officer.noted_hungry else ["well"]'
    - for: officer
      in: p in captains_of(enemy_of(me.team)) where p.spied_at and p.spied_at != here
      do:
        - run: tell_of
          with:
            spot: officer.spied_at
            men: officer.spied_men
            ways: '["seen", "pin", "tally"]'
    - {set: captains_of(me.team).noted_at, to: null}
    - {set: members(enemy_of(me.team)).spied_at, to: null}
    - {set: me.passed, to: null}
    - {set: me.turned, to: null}

  tell_of:
    - {reveal: officer.place, as: spot, audience: chief}
    - {reveal: officer.troops, as: men, audience: chief}
    - {reveal: officer.as_of, as: day, audience: chief}
    - {let: phrasing, be: pick(ways)}
    - emit: told_of
      audience: [me, chief]
      with: {officer: officer, spot: spot, men: men, kind: phrasing}
    - {emit: report_was_stale, if: officer.place != spot or officer.troops != men, audience: nobody}

wording:
  reported.mixed:
    en: "{actor} comes home to {chief} with mixed news: our banner over {won}, and theirs over {lost}."
    zh: "{actor}回城禀报{chief}：{won}到手了，可{lost}插着敌军的旗。"
  reported.glad:
    en: "{actor} bursts in on {chief}: our banner flies over {won}."
    zh: "{actor}一进门就向{chief}报喜：{won}是咱们的了。"
  reported.proud:
    en: "{actor} is home, and {chief} may add {won} to the list."
    zh: "{actor}带回捷报，{chief}这才知道拿下了{won}。"
  reported.grim:
    en: "{actor} has bad news for {chief}: the enemy holds {lost}."
    zh: "{actor}给{chief}带回坏消息：{lost}落到了敌军手里。"
  reported.blunt:
    en: "{chief} sees {actor}'s face in the doorway, and asks where. The enemy has {lost}."
    zh: "{chief}一看{actor}的脸色就问：哪儿？是{lost}，被敌军占了。"
  reported.quiet:
    en: "{actor} is back with {chief}, and knows of no banner that has changed."
    zh: "{actor}回城向{chief}复命，没听说哪里换了旗。"
  reported.dusty:
    en: "{chief} meets {actor} in the yard. Nothing won or lost, so far as {actor} knows."
    zh: "{chief}在院子里迎上{actor}。据{actor}所知，各处还是老样子。"
  reported.brief:
    en: "{actor} reports to {chief} while the horse is changed."
    zh: "趁着换马的工夫，{actor}把一路的情形说给{chief}听。"
  told_of.well: "" # routine news goes straight onto the general's map
  told_of.starving:
    en: "{actor} adds that {officer} is down to {men} men at {spot}, with nothing to feed them."
    zh: "{actor}又说，{officer}在{spot}断了粮，只剩{men}人。"
  told_of.pin:
    en: "A pin goes into the map at {spot}: {officer}, with {men} men, by {actor}'s account."
    zh: "照{actor}的说法，地图上的{spot}插了一面小旗：{officer}，{men}人。"
  told_of.tally:
    en: "“{officer} was at {spot},” says {actor}. “{men} men, or near it.”"
    zh: "{actor}说：“{officer}先前在{spot}，约莫{men}人。”"
  told_of.seen:
    en: "{actor} warns that {officer} was seen at {spot} with {men} men."
    zh: "{actor}还探得：敌将{officer}在{spot}露过面，有{men}人。"
