"""Finds the sentences that can tell one event."""

import re
from collections.abc import Mapping, Sequence

from rashomon.core.events import Event, Value, fields_of, variant_of
from rashomon.core.wording import Wording, blanks_in, phrases
from rashomon.rules.telling import FOUND_DEAD
from rashomon.runtime.narrator.note import SUBJECT, Quote, listed
from rashomon.runtime.narrator.passage import clipped

LONGEST_QUOTE = 0.3
LONGEST_SENTENCE = 0.55
"""As shares of a passage."""
_ASIDE = re.compile(r" ?[(（][^()（）]*[)）]")
_LABEL = re.compile(r"\{actor\}(?:, ([^:]*)|（([^）]*)）)?[:：] ?“\{text\}”")
"""A report that labels a line as a playscript does."""


def templates_for(event: Event, prose: Sequence[str], words: Wording) -> list[str]:
    """The guide's prose if any of it can be filled, and else the event's report, less its asides in brackets."""
    data = fields_of(event)

    def fillable(templates: Sequence[str]) -> list[str]:
        return [template for template in templates if words.fill(template, data, event.texts) is not None]

    if own := fillable(prose):
        # One with other blanks is for those who perceived less, and would leave something out.
        needed = {*blanks_in(own[0])} - {"place"}
        return [template for template in own if template and needed <= {*blanks_in(template)}]
    report = next(iter(fillable(words.templates(event.type, data))), None)
    if report != "" and (key := _better_than(report, event, words)) and (plain := fillable(listed(words.lang, key))):
        return plain
    return [report if event.type == "said" else _ASIDE.sub("", report)] if report else []


def _better_than(report: str | None, event: Event, words: Wording) -> str | None:
    """The narrator's own phrase, where the standard report reads as a record or leaves out the killer."""
    if variant_of(event.type, event.data) in words.reports:
        return None
    if event.type == "died" and "{by}" not in (report or "") and event.data.get("by") != event.data.get("who"):
        return "killed"
    return event.type if event.type == "dealt" or (event.type == FOUND_DEAD and not report) else None


def quote_in(event: Event, template: str, words: Wording) -> Quote | None:
    """None if the scenario's report is already a sentence of a story."""
    data, label = fields_of(event), _LABEL.fullmatch(template)
    is_plain = template in words.reports.get("said", ())
    if not (event.actor and event.texts.get("text", "").strip() and (label or is_plain)):
        return None
    said = clipped(event.texts["text"], LONGEST_QUOTE, words)
    manner = "" if is_plain or not label else label[1] or label[2] or ""
    to = tuple(data.get("to") or ())
    if all(data.get(b) in to or words.name(data.get(b)).casefold() in said.casefold() for b in blanks_in(manner)):
        manner = ""
    # With a space before it, a name that opens the manner is not taken to open a sentence.
    manner = (words.fill(f" {manner}", data, event.texts) or "").strip()
    return Quote(event.actor, to, said, manner, data.get("volume") == "announce", bool(data.get("lies")))


def sentence(template: str, data: Mapping[str, Value], texts: Mapping[str, str], words: Wording) -> str:
    short = {field: clipped(text, LONGEST_QUOTE, words) for field, text in texts.items()}
    return words.sentence(clipped(words.fill(template, data, short) or "", LONGEST_SENTENCE, words))


def for_several(template: str, field: str, words: Wording) -> str | None:
    """The template with several people in that blank, or None if that might not be grammatical."""
    before, blank, after = template.partition(f"{{{field}}}")
    if (
        not blank
        or blank in after
        or after[:1] in "'’的"
        or re.search(phrases(words.lang)["tale_stays_singular"], after)
    ):
        return None
    plurals = [rule.split(">") for rule in listed(words.lang, "plurals")]
    if not plurals or (before and after in ".!"):
        return before + SUBJECT + after
    if not before and (verb := re.match(r" ([a-z]+)\b", after)):
        for pattern, ending in plurals:
            if re.search(pattern, verb[1]):
                return f"{SUBJECT} {re.sub(pattern, ending, verb[1])}{after[verb.end() :]}"
    return None
