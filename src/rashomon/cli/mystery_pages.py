"""What the player of a mystery can call up in the terminal: the scene, the clue board, the archive and the help."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from rashomon.cli.screen import Screen
from rashomon.mystery.records import Sheet


def _look(screen: Screen, sheet: Sheet) -> None:
    screen.section("around_you", (f"{s.name} — {s.about}" for s in (sheet.place, *sheet.people, *sheet.things)))
    screen.section("holding", (f"{item.name} — {item.about}" for item in sheet.holding))


def _clues(screen: Screen, sheet: Sheet) -> None:
    words, threads = screen.words, defaultdict[str, list[str]](list)
    known = words.phrase("known")
    for clue in sorted(sheet.clues, key=lambda clue: clue.has_misled):
        heading = words.phrase("labelled", label=known, value=clue.under) if clue.under else known
        threads[words.phrase("false_trail") if clue.has_misled else heading].append(f"{clue.name} — {clue.text}")
    for heading, clues in (threads or {known: [words.phrase("none")]}).items():
        screen.headed(heading, clues)
    hunches = (
        words.phrase("hunch_disproved" if h.is_overturned else "hunch_held", text=h.text, confidence=h.confidence)
        for h in sheet.hunches
    )
    screen.section("believed", hunches)
    trust = (
        words.sentences(
            words.phrase("trusts_you", name=person.name, trust=person.trust),
            words.phrase("will_speak_of", topics=words.name(person.unlocked)) if person.unlocked else "",
        )
        for person in sheet.rapport
    )
    screen.section("trusted", trust)


def _archive(screen: Screen, sheet: Sheet) -> None:
    words = screen.words
    loops = [
        words.sentences(
            words.phrase("loop_numbered", number=loop.number, text=loop.text or words.sentence(loop.result)),
            words.phrase("loop_learnt", clues=words.name(loop.learnt)) if loop.learnt else "",
        )
        for loop in sheet.archive
    ]
    screen.section("profile", sheet.profile.values())
    screen.section("archive", loops or [words.phrase("none")])


def _help(screen: Screen, _: Sheet) -> None:
    screen.section("how_it_works", screen.words.phrase("help_lines").splitlines())


PAGES: Mapping[str, Callable[[Screen, Sheet], None]] = {
    "look": _look,
    "clues": _clues,
    "archive": _archive,
    "help": _help,
}
"""By the word list that calls each up."""
