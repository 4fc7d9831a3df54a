"""Everything that is inside one character, as plain records."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from rashomon.core.events import Percept, Value
from rashomon.core.inner import FEELINGS, Memory
from rashomon.core.loops import Life
from rashomon.core.notions import spelt_out
from rashomon.core.state import State
from rashomon.core.view import View
from rashomon.core.wording import Wording
from rashomon.minds import describing
from rashomon.rules.inner.traits import body
from rashomon.rules.rulebook import Rulebook

Row = dict[str, Value]
Recall = Callable[[int], Memory | None]


@dataclass(frozen=True)
class Portrait:
    """Every row has a `text`, in the run's language."""

    character: str
    temperament: dict[str, float]
    body: dict[str, float]
    knowledge: list[Row]
    beliefs: list[Row]
    memories: list[Row]
    insights: list[Row]
    relationships: list[Row]
    plan: list[Row]
    timeline: list[Row]
    archive: list[Row]
    profile: Row


def portrait(rules: Rulebook, state: State, view: View, working_tokens: int, latest: int | None = None) -> Portrait:
    """With `latest`, only that many memories are worded."""
    words, inner, percepts = view.wording, view.inner, state.memories.stream(view.me).percepts
    recall = recaller(view, working_tokens)
    past = state.loops.lives.of[view.me]
    return Portrait(
        character=view.me,
        temperament=dict(view.temperament),
        body=body(rules.inner.introspection.needs, inner, state.now),
        knowledge=[
            {"clue": clue, **known._asdict(), "text": words.descriptions.get(clue, "")}
            for clue, known in past.knowledge.items()
        ]
        + [
            {"subject": entity, "facts": spelt_out(dict(facts)), "text": words.sentences(text, death)}
            for entity, facts in view.facts.items()
            for death in [words.phrase("known_dead") if facts.get("alive") is False else ""]
            if (text := describing.facts_about(view, entity))
        ],
        beliefs=[{**spelt_out(s._asdict()), "text": describing.belief(view, s)} for s in inner.stances.values()],
        memories=[memory._asdict() for memory in islice(newest_first(view, recall), latest)][::-1],
        insights=[
            {"insight": spelt_out(held.key), "cites": list(held.cites), "text": describing.insight(view, held)}
            for held in inner.insights
        ],
        relationships=[_relationship(rules, view, percepts, other) for other in inner.bonds],
        plan=[
            {"goal": spelt_out(item.goal), "origin": item.origin, "done": item.done, "steps": item.steps}
            | {"blocked": describing.obstacle(view, item), "text": describing.plan_item(view, item)}
            for item in inner.plan
        ],
        timeline=[_life(words, life) for life in past.timeline],
        archive=[_life(words, life) for life in past.archive],
        profile={part: words.descriptions.get(clue, "") for part, clue in past.profile.items()}
        | ({"loop": state.loops.lives.number} if view.me in state.loops.lives.loopers else {}),
    )


def _life(words: Wording, life: Life) -> Row:
    text = words.phrase("loop_numbered", number=life.number, text=describing.life(words, life))
    return life._asdict() | {"events": describing.key_events(words, life), "text": text}


def recaller(view: View, working_tokens: int) -> Recall:
    """Gives a memory by its number, in the layer where it now lies."""
    working = {memory.number: memory for memory in view.memory.working(working_tokens)}
    return lambda number: working.get(number) or view.memory.numbered(number)


def newest_first(view: View, recall: Recall) -> Iterator[Memory]:
    return filter(None, map(recall, range(view.perceived, 0, -1)))


def _relationship(rules: Rulebook, view: View, percepts: list[Percept], other: str) -> Row:
    bond, impression = view.inner.bond(other)._asdict(), describing.impression(view, other)
    history = [
        {key: spelt_out(percept.data.get(key)) for key in ("feeling", "by", "value", "because", "claim")}
        | {"memory": number, "text": describing.memory(view, memory)}
        for number, percept in enumerate(percepts, 1)
        if percept.type == "felt" and percept.data["toward"] == other and (memory := view.memory.numbered(number))
    ]
    played = {verb.id: verb.spec.needs.levels() for phase in rules.phases.values() for verb in phase.verbs.values()}
    unlocked = [verb for verb, needs in played.items() if needs and all(bond[f] >= level for f, level in needs.items())]
    levels = " · ".join(f"{view.wording.phrase(feeling)} {bond[feeling]:.2f}" for feeling in FEELINGS)
    text = f"{view.wording.name(other)} ({levels}) {impression}"
    return {"who": other, **bond, "impression": impression, "unlocked": unlocked, "history": history, "text": text}
