# The smallest mystery that has one of everything.
uses: mystery
starts: "23:45"
people:
  - {id: player, name: Ann}
  - {id: lu, name: Lu, bio: The guard., secret: He has a flask of plum brandy.}
places: [{id: coach, adjacent: {van: 30s}}, van]
items: [{id: crate, name: the crate, place: van, facts: {state: shut}}]
facts: {chalked: {of: places}}
names: {shut: shut, noise: the noise}
predicates: {is_spy: {says: "{subject} is the spy"}}
cues: {lu: [guard, 列车员]}
loop:
  who: player
  lasts: 5m
  action_points: 3
  carries: chalked
  start: {emit: deja_vu, if: loop > 2, audience: me, report: It is all too familiar.}
  ends:
    time: {report: Boom., do: {learn: bomb}}
    fell: {when: not player.alive, report: The ground comes up.}
  chapters:
    one: {name: One, about: Find out.}
    two: {name: Two, about: Stop it., when: learnt(bomb)}
clues:
  bomb: {name: the bomb, says: There is a bomb., meta: true, profile: identity}
  smell: {name: the smell, says: Lu smells of cordite., suggests: is_spy(lu)}
  wire: {name: the wire, says: Cut the crimson wire., proves: opposite(is_spy(lu))}
  remedy: {name: the remedy, says: It can be stopped., when: learnt(wire) and learnt(bomb)}
replies:
  lu:
    - {about: bomb, needs: {trust: 0.7}, says: It is the crimson one., do: {learn: wire}}
    - {about: bomb, says: Go away.}
    - {about: noise, says: Kind of you., do: [{feel: trust, who: speaker, toward: me, to: 0.7}, {learn: smell}]}
    - {says: Hm.}
verbs:
  cut: {if: learnt(remedy) and here == van, do: {end: saved}}
  chalk: {do: {set: here.chalked, to: true}}
  jump: {if: here == van, do: {kill: me, cause: fall}}
endings: [{id: saved, winner: player, report: Saved.}]
