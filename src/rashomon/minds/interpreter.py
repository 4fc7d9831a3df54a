"""Reads a person's typed words as claims and a question: by matching, or by a model where there is one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from rashomon.beliefs import Claim
from rashomon.core.notions import affirmed, notion
from rashomon.core.view import View
from rashomon.llm import Message, Unreadable, read_object
from rashomon.minds.asking import Asker
from rashomon.minds.mentions import Mention, Names, cues_in, folded, listed
from rashomon.minds.prompt import one_of, record

MOST_CLAIMS = 4
_SENTENCE = re.compile(r"[^.!?。\n]+[.!?。]*")


class Meaning(NamedTuple):
    claims: tuple[str, ...] = ()
    question: str | None = None
    to: str | None = None


def by_matching(view: View, words: str, to: str | None = None) -> Meaning:
    """Guesses and suppositions assert nothing."""
    names, claims, question, antecedent = Names(view), [], None, None
    for sentence in _SENTENCE.findall(folded(words)):
        people = [mention for mention in names.within(sentence) if _is_person(view, mention.entity)]
        if called := next((p for p in people if _is_called(view, sentence, p)), None):
            to, sentence = called.entity, sentence[: called.start] + sentence[called.end :]
        is_question = sentence.rstrip().endswith("?") or bool(listed("asking").search(sentence.strip(" ,")[-2:]))
        is_guess, topics = False, []
        earlier: list[str] = []
        for clause in re.split(f"[,;]|{listed('joining').pattern}", sentence):
            mentions = _with_pronouns(view, names.within(clause), clause, to, antecedent)
            is_guess = is_guess or bool(listed("hedges").search(clause))
            found = list(_claims(view, clause, mentions, earlier))
            named = [mention.entity for mention in mentions if mention.entity not in (view.me, to)]
            topics += [*map(affirmed, found), *named[::-1], *(cue.entity for cue, _ in cues_in(view, clause))]
            claims += [] if is_question or is_guess else found
            antecedent = next((entity for entity in named if _is_person(view, entity)), antecedent)
            earlier = [mention.entity for mention in mentions[:1]] or earlier
        if listed("sourcing").search(sentence):
            question = _last_claim(view, to) or question
        elif is_question:
            question = next(iter(topics), question)
    return Meaning(tuple(dict.fromkeys(claims))[:MOST_CLAIMS], question, to)


def by_model(asker: Asker, words: str, matched: Meaning) -> Meaning:
    """It may name only what the words or their setting do, and matching stands where its reply is of no use."""
    view, wording = asker.view, asker.view.wording
    named = [mention.entity for mention in Names(view).within(folded(words))]
    terms = list(dict.fromkeys([*named, view.me, *filter(None, [matched.to or _last_speaker(view)])]))
    possible = (
        _claim(view, predicate, subject, object_, holds)
        for predicate, saying in wording.sayings.items()
        for subject in terms
        for object_ in (
            [term for term in terms if term in saying.objects and term != subject] if saying.objects else [None]
        )
        for holds in (True, False)
        if subject in saying.subjects
    )
    claims = {wording.name(claim): claim for claim in [*matched.claims, *possible][:60]}
    topics = {wording.name(topic): topic for topic in filter(None, [matched.question, *terms])}
    statements = {"type": "array", "items": one_of(claims), "maxItems": MOST_CLAIMS}
    schema = record({"asserts": statements, "asks_about": one_of([wording.phrase("none"), *topics])})
    choices = "\n".join(f"- {claim}" for claim in claims)
    question = wording.phrase("interpret_question", choices=choices, name=wording.name(view.me), words=words)
    with suppress(Unreadable, KeyError, TypeError):
        messages = Message("system", wording.phrase("interpret_frame")), Message("user", question)
        answer = read_object(asker.ask("talk", messages, schema)) if claims else {}
        asserted = tuple(dict.fromkeys(claims[label] for label in answer["asserts"][:MOST_CLAIMS]))
        if len(set(map(affirmed, asserted))) == len(asserted):
            return Meaning(asserted, topics.get(answer["asks_about"]), matched.to)
    return matched


def _is_person(view: View, entity: str) -> bool:
    return view.facts.get(entity, {}).get("kind") == "person"


def _is_called(view: View, sentence: str, name: Mention) -> bool:
    before, after = sentence[: name.start].strip(), sentence[name.end :].strip()
    set_off = (not before and after[:1] in (",", ":")) or (before.endswith(",") and not after.strip(".!?。"))
    return set_off and name.entity != view.me


def _last_speaker(view: View) -> str | None:
    speakers = (percept.data.get("actor") for percept in reversed(view.memories) if percept.type == "said")
    return next((speaker for speaker in speakers if speaker != view.me), None)


def _last_claim(view: View, teller: str | None) -> str | None:
    lines = (p.data for p in reversed(view.memories) if p.data.get("claims") and p.data["actor"] != view.me)
    return next((line["claims"][0] for line in lines if teller in (None, line["actor"])), None)


def _with_pronouns(view: View, named: list[Mention], clause: str, to: str | None, other: str | None) -> list[Mention]:
    third = next((m.entity for m in named if _is_person(view, m.entity)), None) if other is None else other
    meant = {"self": view.me, "listener": to or _last_speaker(view), "other": third}
    pronouns = (
        Mention(*found.span(), entity)
        for key, entity in meant.items()
        for found in listed(key).finditer(clause)
        if entity and not any(name.start <= found.start() < name.end for name in named)
    )
    return sorted([*named, *pronouns])


def _claims(view: View, clause: str, mentions: Sequence[Mention], earlier: Sequence[str]) -> Iterator[str]:
    """`earlier` is the last clause's subject, which one with none of its own carries on with."""
    for cue, denies in cues_in(view, clause):
        saying, passive = view.wording.sayings[cue.entity], listed("passive").search(clause)
        before = [m.entity for m in reversed(mentions) if m.end <= cue.start]
        after = [m.entity for m in mentions if m.start >= cue.end]
        if passive and saying.objects:
            doers = [m.entity for m in mentions if m.start >= passive.end()]
        elif (fronted := listed("fronting").search(clause[: cue.start])) and saying.objects:
            doers = [m.entity for m in reversed(mentions) if m.end <= fronted.start()]
        else:
            doers = before or ([] if saying.objects else after) or list(earlier)
        subject = next((entity for entity in doers if entity in saying.subjects), None)
        object_ = next((e for e in (*after, *before) if e in saying.objects and e != subject), None)
        if subject and (object_ or not saying.objects) and not listed("open").search(clause[: cue.start]):
            negations = len(listed("negations").findall(listed("tags").sub("", clause)))
            yield _claim(view, cue.entity, subject, object_, negations % 2 == denies)


def _claim(view: View, predicate: str, subject: str, object_: str | None, holds: bool) -> str:
    per = view.wording.sayings[predicate].per
    conditions = (("time", (view.clock - view.clock % per) // 1000),) if per else ()
    return notion(Claim(subject, predicate, object_, conditions), holds)
