"""Finds what a line says that its speaker has no source for."""

from rashomon.guard.clauses import clauses
from rashomon.guard.happenings import happenings
from rashomon.guard.knowledge import Knowledge
from rashomon.guard.leaks import leaks
from rashomon.guard.mentions import mentions
from rashomon.guard.sources import Flag, Sources


def screen(line: str, sources: Sources) -> list[Flag]:
    """Each part of the line that should not be said, once. No flags means that it may be spoken."""
    known = Knowledge(sources)
    said = list(clauses(line, known.cast))
    flags = list(leaks(line, said, sources.private, known))
    for rule in (mentions, happenings):
        flags += (flag for clause in said for flag in rule(clause, known, line))
    return list(dict.fromkeys(flags))
