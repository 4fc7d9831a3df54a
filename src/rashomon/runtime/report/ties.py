"""The alliances and the rifts that conduct made. What people felt at the start is no conduct."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations

from rashomon.core.events import Event
from rashomon.minds.describing import DISTRUSTED, TRUSTED
from rashomon.runtime.report.chronicle import MOST_NAMES, Chronicle
from rashomon.runtime.report.records import Deed, Section, Tie, Trust, capped

MOST_ALLIANCES, MOST_RIFTS, MOST_DEEDS = 6, 4, 3
Pair = tuple[str, str]


class _Conduct:
    """How each person's trust in each other moved."""

    def __init__(self, story: Chronicle) -> None:
        self._story = story
        self.moves: dict[Pair, list[Event]] = {}
        for event in story.events("felt"):
            if event.data["feeling"] == "trust" and event.data.get("by"):
                self.moves.setdefault((str(event.actor), event.data["toward"]), []).append(event)

    def change(self, pair: Pair) -> float:
        return round(float(sum(event.data["by"] for event in self.moves.get(pair, ()))), 3)

    def level(self, pair: Pair) -> float:
        return self._story.state.selves.of[pair[0]].bond(pair[1]).trust

    def start(self, pair: Pair) -> float:
        return round(self.level(pair) - self.change(pair), 3)

    def alliance(self, group: Sequence[str]) -> Tie:
        pairs = list(permutations(group[:MOST_NAMES], 2))
        is_old = all(self.start(pair) >= TRUSTED for pair in pairs)
        return self.tie(group, pairs, "report_alliance_old" if is_old else "report_alliance", 1)

    def tie(self, people: Sequence[str], pairs: Sequence[Pair], phrase: str, direction: int) -> Tie:
        words, crowd = self._story.words, self._story.crowd(people)
        reasons: defaultdict[tuple[str | None, str | None], list[Event]] = defaultdict(list)
        for event in sorted((event for pair in pairs for event in self.moves[pair]), key=lambda event: event.seq):
            if event.data["by"] * direction > 0:
                because = event.data.get("because")
                reasons[because, None if because else event.data.get("claim")].append(event)
        weightiest = sorted(reasons.values(), key=lambda events: -abs(sum(event.data["by"] for event in events)))
        trust = (Trust(*pair, self.start(pair), self.level(pair)) for pair in pairs)
        text = words.phrase(phrase, people=crowd.text, who=words.name(people[0]), toward=words.name(people[1]))
        return Tie(crowd, tuple(trust), capped(weightiest, MOST_DEEDS).each(self._deed), text)

    def _deed(self, events: list[Event]) -> Deed:
        """One deed may move several people at once."""
        words, because, claim = self._story.words, events[0].data.get("because"), events[0].data.get("claim")
        times = len({event.data.get("cause") or event.step for event in events})
        text = words.name(because or claim or words.phrase("report_no_reason"))
        text = words.phrase("report_deed_times", deed=text, count=times) if times > 1 else text
        return Deed(because, claim, times, self._story.occasion(events[0].seq), text)


def alliances(story: Chronicle) -> Section[Tie]:
    """In a group, every two are allies: a friend's friend is not enough."""
    conduct = _Conduct(story)
    won = {pair for pair in conduct.moves if conduct.change(pair) > 0 and conduct.level(pair) >= TRUSTED}
    mutual = [pair for pair in conduct.moves if pair in won and pair[::-1] in won]
    mutual.sort(key=lambda pair: -conduct.change(pair) - conduct.change(pair[::-1]))
    allies: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for who, other in mutual:
        allies[who][other] = None
    groups, covered = [], set[tuple[str, ...]]()
    for pair in mutual:
        if pair not in covered:
            group = list(pair)
            for other in allies[pair[0]]:
                if all(member in allies[other] for member in group):
                    group.append(other)
            covered.update(permutations(group, 2))
            groups.append(sorted(group, key=story.state.world.rank.__getitem__))
    return capped(groups, MOST_ALLIANCES).each(conduct.alliance)


def rifts(story: Chronicle) -> Section[Tie]:
    """It takes only one to break with the other."""
    conduct = _Conduct(story)
    broken: defaultdict[frozenset[str], list[Pair]] = defaultdict(list)
    for pair in conduct.moves:
        if conduct.change(pair) < 0 and conduct.level(pair) <= DISTRUSTED:
            broken[frozenset(pair)].append(pair)
    deepest = sorted(broken.values(), key=lambda pairs: sum(map(conduct.change, pairs)))
    return capped(deepest, MOST_RIFTS).each(
        lambda pairs: conduct.tie(pairs[0], pairs, "report_rift_mutual" if pairs[1:] else "report_rift", -1)
    )
