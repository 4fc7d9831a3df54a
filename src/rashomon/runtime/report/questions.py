"""The scenario's own questions: the true answer beside each person's."""

from typing import Literal

from rashomon.core.events import Value
from rashomon.rules.language.scope import as_list
from rashomon.runtime.report.chronicle import Chronicle
from rashomon.runtime.report.polling import Asked, Poll
from rashomon.runtime.report.records import Question, Reply, Section, capped

MOST_QUESTIONS, MOST_REPLIES = 16, 8
_ORDER = ("right", "wrong", "no_idea")


def asked(story: Chronicle) -> Section[Asked]:
    """Over the cap, each question gives up its last subjects before any is left out whole."""
    found = [
        (position, Asked(name, about))
        for name, question in story.rules.questions.items()
        for position, about in enumerate(as_list(question.about(story.scope())) if question.about else [None])
    ]
    kept = sorted(sorted(range(len(found)), key=lambda number: found[number][0])[:MOST_QUESTIONS])
    return Section(tuple(found[number][1] for number in kept), len(found) - len(kept))


def answered(story: Chronicle, poll: Poll, asked: Asked) -> Question:
    words, question = story.words, story.rules.questions[asked.question]
    truth = question.truth(story.scope(about=asked.about))
    camps: dict[frozenset[str], tuple[Value, list[str]]] = {}
    for who, value in poll.answers(asked).items():
        camps.setdefault(frozenset(map(repr, _given(value))), (value, []))[1].append(who)
    dead = {who: words.phrase("report_dead", name=words.name(who)) for who in story.people if not story.is_alive(who)}
    replies = [
        Reply(value, verdict, story.crowd(people, dead), words.name(_given(value) or words.phrase("report_no_idea")))
        for value, people in camps.values()
        for verdict in [_verdict(value, truth)]
    ]
    replies.sort(key=lambda reply: (_ORDER.index(reply.verdict), -reply.people.count))
    asks = question.spec.asks.one(words.lang)
    text = words.fill(asks, {"about": asked.about}, {}) or asks
    return Question(asked.question, asked.about, truth, words.name(truth), capped(replies, MOST_REPLIES), text)


def _given(value: Value) -> list[Value]:
    return [part for part in as_list(value) if part is not None]


def _verdict(value: Value, truth: Value) -> Literal["right", "wrong", "no_idea"]:
    """To name only some of the true answers is right. An unset fact counts as false, as it does in any expression."""
    if not _given(value):
        return "no_idea"
    return "right" if all(part in (_given(truth) or [False]) for part in _given(value)) else "wrong"
