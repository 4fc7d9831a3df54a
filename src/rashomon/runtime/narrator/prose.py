"""Writes notes out as the text of one passage."""

from collections.abc import Sequence
from dataclasses import dataclass

from rashomon.core.wording import Wording
from rashomon.runtime.narrator.arranging import scenes
from rashomon.runtime.narrator.leads import Leads
from rashomon.runtime.narrator.note import SUBJECT, Note, Quote, listed
from rashomon.runtime.narrator.passage import fullness

MOST_NAMES = 8
PARAGRAPH = 0.25
"""A paragraph that takes up this share of a passage ends with its scene."""


def plainly(note: Note, words: Wording) -> str:
    """The note in its first wording."""
    return _of_all(note.shared[0], note, words) if note.subjects[1:] else note.wordings[0]


def _of_all(shared: str, note: Note, words: Wording) -> str:
    names = [*note.subjects]
    if len(names) > MOST_NAMES:
        names[MOST_NAMES - 3 :] = [words.phrase("tale_others", count=len(names) - MOST_NAMES + 3)]
    return words.sentence(shared.replace(SUBJECT, words.name(names)))


@dataclass(frozen=True)
class Prose:
    leads: Leads

    def write(self, notes: Sequence[Note], closing: str = "") -> str:
        words = self.leads.words
        paragraphs = [""]
        for scene in scenes(notes):
            if fullness(paragraphs[-1], words) >= PARAGRAPH:
                paragraphs.append("")
            lead_in = not paragraphs[0]
            sentences = [self._told(note, scene[index - 1] if index else None) for index, note in enumerate(scene)]
            paragraphs[-1] = words.sentences(
                paragraphs[-1], *self.leads.opened(scene, sentences, opens_passage=lead_in)
            )
        return words.sentences("\n".join(paragraphs), closing)

    def _told(self, note: Note, before: Note | None) -> str:
        words, voice = self.leads.words, self.leads.voice
        if note.quote:
            return self._spoken(note.quote, before)
        if note.subjects[1:]:
            return _of_all(voice.next_of(note.kind, note.shared), note, words)
        return voice.next_of(note.kind, note.wordings)

    def _spoken(self, quote: Quote, before: Note | None) -> str:
        words, voice = self.leads.words, self.leads.voice
        key = _tag(quote, before.quote if before else None, words)
        templates = listed(words.lang, key)
        if before is None:  # a lead runs on into the speaker's name, and cannot into a quotation
            key, templates = f"{key} first", tuple(t for t in templates if not t.startswith("“")) or templates
        template = voice.next_of(key, templates)
        runs_on = quote.words[-1].isalnum() or (quote.words.endswith(".") and not quote.words.endswith(".."))
        actor = words.name(quote.speaker)
        line = template.format(
            actor=actor,
            to=words.name(quote.to),
            said=quote.words,
            says=quote.words.removesuffix(".") + words.phrase("tale_run_on") if runs_on else quote.words,
            manner=quote.manner and words.phrase("tale_manner", manner=quote.manner),
        )
        return words.sentences(line, words.sentence(voice.phrase(words, "lie", actor=actor)) if quote.is_a_lie else "")


def _tag(quote: Quote, last: Quote | None, words: Wording) -> str:
    if quote.is_announced:
        return "announces"
    if last and last.speaker == quote.speaker and last.to == quote.to:
        return "goes_on"
    is_question = quote.words.endswith(("?", "？"))
    if last and quote.to == (last.speaker,) and not is_question:
        return "replies"
    is_unnamed = any(words.name(who) not in quote.words for who in quote.to)
    return ("asks" if is_question else "says") + "_to" * is_unnamed
