"""Keeps the running summary of a story. It never covers the latest exchange, whose reply may yet be replaced."""

from collections.abc import Callable

from rashomon.companion.journal import Entry, Journal
from rashomon.companion.patterns import sentences
from rashomon.companion.turn.fitting import clipped
from rashomon.companion.turn.prompt import budget_of
from rashomon.llm import Message

EVERY = 4
TOKENS = 300


def bring_up_to_date(journal: Journal, ask: Callable[[tuple[Message, ...]], str] | None) -> None:
    """With no model, it is the first sentence of each of the user's lines."""
    transcript = journal.transcript
    due = [turn for turn in transcript.turns[:-1] if turn.is_story and turn.id > transcript.summary.through][
        -3 * EVERY :
    ]
    if len(due) < EVERY:
        return
    through, due = due[-1].id, [turn for turn in due if "confiding" not in turn.cues]  # that is for memory to keep
    if ask is None or not due:
        openings = (opening.strip() for turn in due for opening in sentences(turn.words)[:1])
        text = clipped(journal.wording.sentences(transcript.summary.text, *openings)[::-1], TOKENS)[::-1]
    else:
        share, char = budget_of(journal) // (4 * len(due)), journal.card.called
        spoken = ((journal.user_name, turn.words, char, turn.take.reply and turn.take.reply.text) for turn in due)
        lines = (f"{a}: {clipped(said, share)}\n{b}: {clipped(reply or '', share)}" for a, said, b, reply in spoken)
        so_far = clipped(transcript.summary.text, budget_of(journal) // 3)
        question = journal.phrase("summarise_this", summary=so_far, lines="\n".join(lines))
        text = clipped(ask((Message("system", journal.phrase("summarise")), Message("user", question))), TOKENS)
    if text:
        journal.write(Entry("summarised", {"through": through}, {"text": text}))
