"""Finds what a line says that its speaker has no source for."""

from rashomon.guard.clauses import reading
from rashomon.guard.happenings import invented
from rashomon.guard.knowledge import knowledge_of, merged
from rashomon.guard.leaks import leaks
from rashomon.guard.mentions import things
from rashomon.guard.people import strangers
from rashomon.guard.sources import Flag, Sources


def screen(line: str, sources: Sources) -> list[Flag]:
    """Each part of the line that should not be said, once. A line with no flags may be spoken."""
    known = knowledge_of(sources.speaker, tuple(sources.names), tuple(sources.statements))
    secret = merged(tuple(sources.private))
    said = reading(line, known.cast)
    flags = list(leaks(line, said, sources.private, known))
    for clause in said:
        flags += strangers(clause, known, line)
        flags += things(clause, known, secret, line)
        if invented(clause, known):
            flags.append(Flag("happening", clause.within(line)))
    return list(dict.fromkeys(flags))
