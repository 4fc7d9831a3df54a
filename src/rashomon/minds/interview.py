"""Answers a question put to a character from outside the story, from its View alone."""

from contextlib import suppress
from typing import NamedTuple

from rashomon.core.inner import Memory
from rashomon.core.notions import concerns
from rashomon.core.view import View
from rashomon.llm import Message, Unreadable, read_object
from rashomon.minds import describing
from rashomon.minds.asking import Asker, objecting, tidy
from rashomon.minds.guarding import Guard
from rashomon.minds.mentions import Names, cues_in, folded, listed
from rashomon.minds.menu import Menu
from rashomon.minds.prompt import LONGEST, Prompt, record

RECALL_TOKENS = 200
MOST_BELIEFS = 4


class Answer(NamedTuple):
    text: str
    memories: list[Memory]
    """Those that the question brought back."""


def in_plain_words(view: View, question: str) -> Answer:
    words, typed = view.wording, folded(question)
    named = list(dict.fromkeys(mention.entity for mention in Names(view).within(typed) if mention.entity != view.me))
    cued = {cue.entity for cue, _ in cues_in(view, typed)}
    topics = [*named, *sorted(cued)]
    people = [who for who in named if view.facts.get(who, {}).get("kind") == "person"]
    felt_for = [who for who in people if who in view.inner.bonds or not cues_in(view, typed)]
    in_question = felt_for if people else (describing.acquaintances(view) if listed("feelings").search(typed) else [])
    opinions = [describing.opinion(view, who) for who in in_question]
    insights = [
        describing.insight(view, i)
        for i in describing.weighty_insights(view)
        if any(concerns(i.key, t) for t in topics)
        or cued & {c.entity for c, _ in cues_in(view, folded(words.name(i.key)))}
    ]
    itself = [view.me] if not people and listed("listener").search(typed) else []
    stances = [
        s for s in describing.beliefs_at_hand(view, [*topics, *itself]) if any(concerns(s.claim, t) for t in topics)
    ]
    facts = [line for entity in named or [view.me] for line in _facts_asked_for(view, entity, typed)]
    said = [
        *(describing.belief(view, stance) for stance in stances[:MOST_BELIEFS]),
        *facts,
        *opinions,
        *(line for line in insights if not any(line in opinion for opinion in opinions)),
        *(describing.plan_item(view, item) for item in view.inner.plan if listed("plans").search(typed)),
    ]
    if listed("secrets").search(typed) and not people:
        said += [words.sentence(words.phrase("answer_secret", secret=secret)) for secret in view.brief.secrets[:1]]
    memories = view.memory.recall(question, RECALL_TOKENS, only_relevant=True)
    fallback = words.phrase("answer_memories" if memories else "answer_nothing")
    return Answer(words.sentences(*said) or fallback, memories)


def _facts_asked_for(view: View, entity: str, typed: str) -> list[str]:
    """Those whose labels the question uses, or else for "where", the place."""
    from rashomon.recall.terms import terms  # here, so that only an interview loads the search

    words, facts = view.wording, view.facts.get(entity, {})
    asked = {term for term in terms(typed) if len(term) > 1}
    labelled = [fact for fact in facts if fact != "place" and asked & {*terms(words.labels.get(fact, ""))}]
    if not labelled and facts.get("place") and listed("where").search(typed):
        return [
            words.sentence(words.phrase("answer_where", thing=words.name(entity), place=words.name(facts["place"])))
        ]
    return [
        words.sentence(
            words.phrase("answer_fact", thing=words.name(entity), label=words.labels[f], value=words.name(facts[f]))
        )
        for f in labelled
    ]


def in_its_own_voice(asker: Asker, question: str) -> Answer:
    """A model words the plain answer, which stands if the model fails twice or invents."""
    view, words = asker.view, asker.view.wording
    plain, longest = in_plain_words(view, question), LONGEST[words.lang]["words"]
    notes = "\n".join(f"- {line}" for line in (plain.text, *(describing.memory(view, m) for m in plain.memories)))
    frame = [words.phrase("prompt_frame"), view.brief.premise, view.brief.persona, words.phrase("interview_frame")]
    messages: tuple[Message, ...] = (
        Message("system", "\n".join(filter(None, frame))),
        Message("user", words.phrase("interview_question", notes=notes, question=question)),
    )
    guard = Guard(Prompt(view, Menu(view)))
    for _ in range(2):
        reply = asker.ask("talk", messages, record({"answer": {"type": "string", "maxLength": longest}}))
        with suppress(Unreadable):
            if text := guard.kept_inside(tidy(read_object(reply).get("answer"), 2 * longest), also=[plain.text]):
                return Answer(text, plain.memories)
        messages = objecting(messages, reply, words.phrase("interview_again"))
    return plain
