"""Has a model read a person's typed words, for what matching misses."""

from contextlib import suppress

from rashomon.core.view import Offer
from rashomon.llm import Message, Unreadable, read_object
from rashomon.minds.asking import Asker
from rashomon.minds.clauses import claim_at
from rashomon.minds.interpreter import Meaning
from rashomon.minds.mentions import folded, listed
from rashomon.minds.prompt import one_of, record


def act_by_model(asker: Asker, words: str) -> Offer | None:
    """A guess, for the person to confirm."""
    view, wording = asker.view, asker.view.wording
    acts = {wording.act(offer.verb, offer.targets): offer for offer in view.offers}
    choices = [wording.phrase("none"), *acts]
    question = wording.phrase("intend_question", choices="\n".join(f"- {c}" for c in choices), words=words)
    with suppress(Unreadable, KeyError, TypeError):
        return acts[
            read_object(asker.ask("talk", (Message("user", question),), record({"act": one_of(choices)})))["act"]
        ]
    return None


def by_model(asker: Asker, words: str, matched: Meaning) -> Meaning:
    """Only where matching found nothing, since a weak model overrules it with nonsense. It may choose one claim."""
    view, wording, typed = asker.view, asker.view.wording, folded(words)
    if matched.claims or matched.question or matched.stance or listed("hedges").search(typed):
        return matched
    named = [entity for entity in matched.named if entity != matched.to]
    terms = list(dict.fromkeys([*([view.me] if listed("self").search(typed) else []), *named]))
    possible = (
        claim_at(view, predicate, subject, object_, not listed("negations").search(typed))
        for predicate, saying in wording.sayings.items()
        for subject in terms[:1]
        for object_ in ([term for term in terms[1:] if term in saying.objects] if saying.objects else [None])
        if subject in saying.subjects and bool(saying.objects) == (len(terms) > 1)
    )
    if not (claims := {wording.name(claim): claim for claim in possible}):
        return matched
    choices = [wording.phrase("none"), *claims]
    question = wording.phrase(
        "interpret_question", choices="\n".join(f"- {c}" for c in choices), name=wording.name(view.me), words=words
    )
    messages = Message("system", wording.phrase("interpret_frame")), Message("user", question)
    with suppress(Unreadable, KeyError, TypeError):
        answer = read_object(asker.ask("talk", messages, record({"asserts": one_of(choices)})))
        return matched._replace(claims=(claims[answer["asserts"]],), is_a_guess=True)
    return matched
