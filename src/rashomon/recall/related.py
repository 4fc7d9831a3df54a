"""The terms that can stand in for a query's term, and what each is worth beside it."""

from collections import defaultdict

from rashomon.recall.terms import THESAURUS, terms

KIND, DERIVED, ALIKE = 0.5, 0.5, 0.3
START_LETTERS = 5


class Related:
    def __init__(self) -> None:
        self._by_start: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, term: str) -> None:
        """Takes each of an index's terms once."""
        if len(term) >= START_LETTERS and term.isalpha():
            self._by_start[term[:START_LETTERS]].append(term)

    def to(self, term: str) -> dict[str, float]:
        # A stemmer keeps "allergy" apart from "allergic", and "injury" from "injured".
        near = self._by_start.get(term[:START_LETTERS], ())
        derived = [other for other in near if other.startswith(term) or term.startswith(other)]
        return _LISTED.get(term, {}) | dict.fromkeys(derived, DERIVED)


def _listed() -> dict[str, dict[str, float]]:
    alike = [(group, group, ALIKE) for group in THESAURUS["alike"].split(",")]
    kinds = [(kind, members, KIND) for kind, members in (line.split(":") for line in THESAURUS["kinds"].split(";"))]
    listed: dict[str, dict[str, float]] = {}
    for asked, found, worth in alike + kinds:
        for term in terms(asked):
            listed.setdefault(term, {}).update(dict.fromkeys(terms(found), worth))
    return listed


_LISTED = _listed()
