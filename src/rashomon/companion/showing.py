"""Draws up what the user is shown of a chat, from its folds."""

from contextlib import suppress
from functools import lru_cache

from rashomon import cards
from rashomon.companion.journal import Journal
from rashomon.companion.records import Citation, Exchange, Persona, Rapport, Recalled
from rashomon.companion.transcript import COMPANION, USER, Take, Turn
from rashomon.rules.looks import Look

CLOSENESS = {"close": 0.85, "friends": 0.7, "acquainted": 0.57, "new": 0.45, "wary": 0}
"""By the least trust."""


def rapport(journal: Journal) -> Rapport:
    trust, mood = journal.state.selves.of[COMPANION].bond(USER).trust, journal.state.world.get(COMPANION, "mood")
    closeness = next(name for name, least in CLOSENESS.items() if trust >= least)
    return Rapport(mood, journal.wording.name(mood), trust, journal.phrase(f"are_{closeness}"))


def persona(journal: Journal) -> Persona:
    card, look = journal.card, None
    with suppress(LookupError, TypeError, ValueError):
        look = Look.model_validate(card.extensions["rashomon"]["look"])
    return Persona(
        *(card.called, card.creator_notes, card.portrait is not None, look),
        lorebooks={id_: _book(text).name for id_, text in journal.transcript.lorebooks.items()},
        lore_entries=sum(len(book.entries) for book in lorebooks(journal)),
    )


def lorebooks(journal: Journal) -> list[cards.Lorebook]:
    return [journal.card.lorebook, *map(_book, journal.transcript.lorebooks.values())]


def exchange(journal: Journal, turn: Turn) -> Exchange:
    take, reply = turn.take, reply_of(turn)
    return Exchange(
        id=turn.id,
        said=turn.said,
        help=journal.phrase("help") if "danger" in turn.cues else None,
        recalled=recalled(journal, take),
        fired=take.fired,
        tools=list(take.tools.values()),
        reply=take.reply,
        citations=[Citation(n, passage) for n, passage in enumerate(take.evidence, 1) if f"[{n}]" in reply],
        take=turn.shown + 1 if turn.said else _greeting(take) + 1,
        takes=_tried(turn) if turn.said else max(len(journal.card.greetings), 1),
    )


def recalled(journal: Journal, take: Take) -> list[Recalled]:
    """As they now read. One that has since been deleted or rejected is gone."""
    memories, found = journal.memories, dict[tuple[int, bool], Recalled]()
    for id_, tier, *scores in (row for event in take.of_type("consulted") for row in event.data["recalled"]):
        kept = memories.all.get(id_)
        if text := memories.lived[id_][0] if tier == "lived" else kept and kept.standing != "rejected" and kept.text:
            found.setdefault((id_, tier == "lived"), Recalled(id_, text, tier, *scores))
    return list(found.values())


def reply_of(turn: Turn) -> str:
    return turn.take.reply.text if turn.take.reply else ""


def is_canon(turn: Turn) -> bool:
    return any([event.data["canon"] for event in turn.take.events if "canon" in event.data][-1:])


def key_of(take: Take) -> str:
    """How the keys of its model calls begin."""
    return f"{take.events[0].seq if take.events else 0}/"


def _tried(turn: Turn) -> int:
    """A last try that came to nothing is not counted."""
    return len(turn.takes) - (turn.takes[-1].is_empty and turn.take is not turn.takes[-1])


def _greeting(take: Take) -> int:
    return int(take.events[0].data.get("greeting", 0)) if take.events else 0


@lru_cache(maxsize=32)
def _book(text: str) -> cards.Lorebook:
    found = cards.read(text.encode(), "The lorebook")
    return found.lorebook if isinstance(found, cards.Card) else found
