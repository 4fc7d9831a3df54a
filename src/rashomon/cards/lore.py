"""Decides which lore entries a talk calls for, and which of them the budget has room for."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from rashomon.cards.conditions import Conditions, conditions_of, undecorated
from rashomon.cards.macros import expand, hidden_keys
from rashomon.cards.matching import Matcher, Passage
from rashomon.cards.patterns import is_pattern
from rashomon.cards.records import Entry, Firing, Lorebook, Reason
from rashomon.core.chance import Chance
from rashomon.core.wording import tokens_in

SCAN_DEPTH = 2
DEEPEST_SCAN = 100
LONGEST_SCAN = 30_000
"""Characters of the talk, and again of the lore that recursion reads."""
RECURSION_ROUNDS = 5


@dataclass(frozen=True, eq=False)
class _Candidate:
    book: int
    place: int
    entry: Entry
    conditions: Conditions
    depth: int
    is_recursive: bool

    @property
    def priority(self) -> tuple[float, bool]:
        entry = self.entry
        return entry.insertion_order if entry.priority is None else entry.priority, self.conditions.constant


def fire(books: Sequence[Lorebook], lines: Sequence[str], tokens: int, char: str, user: str) -> list[Firing]:
    """`lines` is the talk, oldest first. The result is in insertion order, and the same for the same talk."""
    found = _Scan(lines, char, user).through(_candidates(books))
    # A card often holds the very entries of the book that is added beside it.
    first_with = {(firing.name, firing.content): candidate for candidate, firing in reversed(found.items())}
    fired = {c: firing for c, firing in found.items() if first_with[firing.name, firing.content].book == c.book}
    left = [book.token_budget or tokens for book in books]
    latest = "".join(lines[-1:]).casefold()

    def claim(candidate: _Candidate) -> tuple[float, bool, bool]:
        """Of equals, one whose key has just been said."""
        return *candidate.priority, (fired[candidate].key or "\0").casefold() in latest

    for candidate in sorted(fired, key=claim, reverse=True):
        cost = tokens_in(fired[candidate].content)
        if cost > min(tokens, left[candidate.book]):
            fired[candidate] = replace(fired[candidate], kept=False)
        else:
            tokens -= cost
            left[candidate.book] -= cost
    in_order = sorted(fired, key=lambda candidate: (candidate.entry.insertion_order, candidate.book, candidate.place))
    return [fired[candidate] for candidate in in_order if fired[candidate].content]


def _candidates(books: Sequence[Lorebook]) -> Iterable[_Candidate]:
    for number, book in enumerate(books):
        for place, entry in enumerate(book.entries):
            if (conditions := conditions_of(entry)).enabled:
                depth = (book.scan_depth or SCAN_DEPTH) if conditions.scan_depth is None else conditions.scan_depth
                depth = min(depth + conditions.lingers, DEEPEST_SCAN)
                yield _Candidate(number, place, entry, conditions, depth, book.recursive_scanning)


class _Scan:
    def __init__(self, lines: Sequence[str], char: str, user: str) -> None:
        self._lines, self._names, self._matcher = lines, (char, user), Matcher(char, user)
        self._moment = Chance(len(lines), *lines[-1:]).random().hex()
        self._talk: Callable[[int], Passage] = cache(self._latest)
        self._groups_taken: set[str] = set()

    def through(self, candidates: Iterable[_Candidate]) -> dict[_Candidate, Firing]:
        due = [candidate for candidate in candidates if self._is_due(candidate)]
        fired = self._round([candidate for candidate in due if candidate.conditions.from_talk], None)
        waiting = [candidate for candidate in due if candidate.is_recursive and candidate.conditions.from_lore]
        lore = ""
        for _ in range(RECURSION_ROUNDS if waiting else 0):
            read_before, lore = lore, self._lore_in(fired)
            if lore == read_before:
                break
            fired |= self._round([candidate for candidate in waiting if candidate not in fired], Passage(lore))
        return fired

    def _latest(self, depth: int) -> Passage:
        return Passage("\n".join(self._lines[-depth:])[-LONGEST_SCAN:] if depth else "")

    def _lore_in(self, fired: dict[_Candidate, Firing]) -> str:
        sources = (candidate for candidate in fired if candidate.conditions.leads_on)
        parts = (part for source in sources for part in (fired[source].content, *hidden_keys(source.entry.content)))
        return "\n".join(parts)[:LONGEST_SCAN]

    def _is_due(self, candidate: _Candidate) -> bool:
        conditions = candidate.conditions
        is_lucky = conditions.probability >= 1 or self._draw("fires", candidate) < conditions.probability
        return is_lucky and len(self._lines) >= conditions.not_before

    def _draw(self, purpose: str, candidate: _Candidate) -> float:
        return Chance(purpose, self._moment, candidate.book, candidate.place).random()

    def _round(self, candidates: list[_Candidate], lore: Passage | None) -> dict[_Candidate, Firing]:
        """Of the entries that share a group, only one fires."""
        fired = {candidate: firing for candidate in candidates if (firing := self._firing(candidate, lore))}
        rivals = (candidate for candidate in fired if candidate.conditions.groups)
        for rival in sorted(rivals, key=self._standing, reverse=True):
            if self._groups_taken.isdisjoint(rival.conditions.groups):
                self._groups_taken.update(rival.conditions.groups)
            else:
                del fired[rival]
        return fired

    def _standing(self, rival: _Candidate) -> tuple[bool, float]:
        if rival.conditions.leads_group:
            return True, rival.entry.insertion_order
        return False, self._draw("group", rival) ** (1 / rival.conditions.group_weight)

    def _firing(self, candidate: _Candidate, lore: Passage | None) -> Firing | None:
        entry, conditions = candidate.entry, candidate.conditions
        if conditions.constant:
            return self._worded(entry, "constant", None, None)
        passages = [self._talk(candidate.depth), *([lore] if lore else [])]

        def is_there(key: str) -> bool:
            return any(self._matcher.finds(key, passage, conditions) for passage in passages)

        if (key := next(filter(is_there, entry.keys), None)) is None:
            return None
        secondary = None
        for each in conditions.filters:
            found = list(filter(is_there, each.keys))
            is_met = len(found) == len(each.keys) if each.logic.endswith("all") else bool(found)
            if is_met == each.logic.startswith("not"):
                return None
            if is_met:
                secondary = secondary or found[0]
        return self._worded(entry, "recursion" if lore else "pattern" if is_pattern(key) else "key", key, secondary)

    def _worded(self, entry: Entry, reason: Reason, key: str | None, secondary: str | None) -> Firing:
        return Firing(entry.title, expand(undecorated(entry.content), *self._names).strip(), reason, key, secondary)
