"""Answers with no model: by quotation from memory and lore, or by saying that it does not know."""

from rashomon.companion import showing
from rashomon.companion.journal import Journal
from rashomon.companion.lore import best_sentences
from rashomon.companion.patterns import gist, has, sentences, shared
from rashomon.companion.turn.consulting import near_misses
from rashomon.companion.turn.fitting import clipped
from rashomon.companion.turn.reading import is_in_doubt

MOST_QUOTED = 2
ENTRY_TOKENS = 150


def from_lore(journal: Journal) -> str:
    turn = journal.transcript.last
    quoted = (best_sentences(passage, turn.words) for passage in turn.take.evidence[:1])
    return "\n".join(journal.phrase("quote_lore", text=text) for text in quoted)


def not_knowing(journal: Journal) -> str:
    """The nearest passage is offered as that, and is no citation."""
    for passage in near_misses(journal)[:1]:
        return journal.phrase(
            "only_the_nearest", text=best_sentences(passage, journal.transcript.last.words), source=passage.id
        )
    hint = journal.phrase("ask_at_work") if is_in_doubt(journal) else ""
    return journal.wording.sentences(journal.phrase("i_do_not_know"), hint)


def from_the_card(journal: Journal) -> str:
    """The sentence of the card, or of an entry that fired, that holds most of the question's words."""
    turn, card = journal.transcript.last, journal.card
    asked = gist(turn.words)
    entries = [firing.content for firing in turn.take.fired]
    texts = [*entries, *map(journal.expand, (card.description, card.personality, card.scenario))]
    parts = (part for text in texts for part in map(str.strip, sentences(text)) if not has("facts", "question", part))
    best = max(parts, key=lambda sentence: len(shared(asked, sentence)), default="")
    return clipped(best, ENTRY_TOKENS) if asked and shared(asked, best) == asked else ""


def offline(journal: Journal) -> str:
    turn, say = journal.transcript.last, journal.phrase
    is_asked = has("facts", "question", turn.words) or "confiding" not in turn.cues
    relevant = [memory for memory in showing.recalled(journal, turn.take) if memory.relevance and is_asked]
    if not relevant and has("facts", "question", turn.words):
        relevant = [memory for memory in showing.recalled(journal, turn.take) if memory.tier == "lived"]
    quoted = [
        say("quote_lived" if memory.tier == "lived" else "quote_memory", text=memory.text)
        for memory in sorted(relevant, key=lambda memory: -memory.relevance)[:MOST_QUOTED]
    ]
    own = from_the_card(journal)
    quoted += filter(None, [from_lore(journal) or (own and say("quote_card", text=own))])
    feeling: str | None = next(
        (cue for cue in ("danger", "distress", "rude", "joy", "thanks") if cue in turn.cues), None
    )
    if feeling in ("joy", "thanks", None) and has("facts", "question", turn.words):
        feeling = "unknown"
    if feeling in ("danger", "distress") or not quoted:
        is_noted = "confiding" in turn.cues and journal.transcript.settings.memory
        return say(f"offline_{feeling or ('noted' if is_noted else 'nothing')}")
    return "\n".join([say("offline_quoting"), *quoted])
