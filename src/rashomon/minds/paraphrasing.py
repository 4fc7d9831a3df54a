"""Has a model read a person's typed words, for what matching misses."""

from contextlib import suppress

from rashomon.core.notions import affirmed
from rashomon.llm import Message, Unreadable, read_object
from rashomon.minds.asking import Asker
from rashomon.minds.clauses import claim_now
from rashomon.minds.interpreter import MOST_CLAIMS, Meaning, last_speaker
from rashomon.minds.mentions import Names, folded
from rashomon.minds.prompt import one_of, record


def by_model(asker: Asker, words: str, matched: Meaning) -> Meaning:
    """It may name only what the words or their setting do, and matching stands where its reply is of no use."""
    view, wording = asker.view, asker.view.wording
    named = [mention.entity for mention in Names(view).within(folded(words))]
    terms = list(dict.fromkeys([*named, view.me, *filter(None, [matched.to or last_speaker(view)])]))
    possible = (
        claim_now(view, predicate, subject, object_, holds)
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
            return matched._replace(claims=asserted, question=topics.get(answer["asks_about"]))
    return matched
