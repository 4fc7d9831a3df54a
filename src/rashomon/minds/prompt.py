"""Words a View for a model: what changes least comes first, and the past has a fixed budget."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rashomon.core.inner import Memory
from rashomon.core.notions import claim_in
from rashomon.core.view import WAIT, View
from rashomon.core.wording import tokens_in
from rashomon.llm import Message
from rashomon.minds import describing
from rashomon.minds.menu import Menu

WORKING_TOKENS, RECALL_TOKENS = 900, 220
PROMPT_TOKENS, LEAST_WORKING = {"en": 3200, "zh": 2200}, 200
"""Working memory gives way so that all fits a 4k context, even at nearly two tokens a Chinese character."""
MOST_CLUES, MOST_LOOPS = 24, 3
MOST_CITABLE, PLAN_STEPS = 6, 3
LONGEST = {"en": {"thought": 200, "words": 320, "aim": 80}, "zh": {"thought": 80, "words": 100, "aim": 30}}
NO_INSIGHT = "none"


@dataclass(frozen=True)
class Prompt:
    view: View
    menu: Menu

    @cached_property
    def messages(self) -> tuple[Message, ...]:
        past = [
            self._section("prompt_happened", (memory.text for memory in self.working)),
            self._section("prompt_recalled", (describing.memory(self.view, memory) for memory in self.recalled)),
        ]
        user = [*self._carried, self._section("prompt_mind", self.judgements), *past, *self._present]
        return Message("system", self._system), Message("user", "\n\n".join(filter(None, user)))

    @cached_property
    def _system(self) -> str:
        view = self.view
        words, brief = view.wording, view.brief
        parts = [
            words.phrase("prompt_frame"),
            brief.premise,
            brief.persona,
            brief.role,
            brief.goal and words.phrase("prompt_goal", goal=brief.goal),
            words.phrase("prompt_reply_speech" if view.may_speak else "prompt_reply", name=words.name(view.me)),
        ]
        return "\n".join(filter(None, parts))

    @cached_property
    def certainties(self) -> list[str]:
        return [self.view.wording.descriptions.get(clue, "") for clue in self.view.past.clues[-MOST_CLUES:]]

    @cached_property
    def earlier_loops(self) -> list[str]:
        """The latest, and before it the latest that taught something."""
        timeline = self.view.past.timeline
        telling = [life for life in timeline[:-1] if life.learnt or life.events][1 - MOST_LOOPS :]
        return [describing.life(self.view.wording, life) for life in (*telling, *timeline[-1:])]

    @cached_property
    def _carried(self) -> list[str]:
        return [self._section("prompt_clues", self.certainties), self._section("prompt_loops", self.earlier_loops)]

    @cached_property
    def _present(self) -> list[str]:
        view = self.view
        words, brief = view.wording, view.brief
        choices = (
            " — ".join(filter(None, (" | ".join(labels), brief.verbs.get(verb))))
            for verb, labels in self.menu.by_verb().items()
        )
        # A small model echoes the last thing that it read, so that is the question, and never an instruction.
        return [
            self._section("prompt_known", describing.knowledge(view)),
            self._section("prompt_plan", (describing.plan_item(view, item) for item in view.inner.plan)),
            self._section("prompt_reflect", (f"{memory.number}. {memory.text}" for memory in self.citable)),
            self._section("prompt_choices", choices),
            words.phrase("prompt_then") if self.later_acts else "",
            words.sentences(words.sentence(words.when(view.clock)), brief.phase, *brief.body),
            brief.cue if view.may_speak else words.phrase("prompt_act", name=words.name(view.me)),
        ]

    @cached_property
    def schema(self) -> dict[str, Any]:
        view, longest = self.view, LONGEST[self.view.wording.lang]
        thought, words, aim = ({"type": "string", "maxLength": longest[field]} for field in ("thought", "words", "aim"))
        action = one_of(self.menu.offers)
        # A small model repeats whatever it has just written, so a speaker's thought comes after its words.
        fields = (
            {"action": action, "words": words, "thought": thought}
            if view.may_speak
            else {"thought": thought, "action": action}
        )
        if self.later_acts:
            fields |= {"plan": {"type": "array", "items": one_of(self.later_acts), "maxItems": PLAN_STEPS}, "aim": aim}
        if self.citable:
            numbers = {"type": "integer", "enum": [memory.number for memory in self.citable]}
            about, kind = one_of(map(view.wording.name, self.cited_people)), one_of([*view.brief.lessons, NO_INSIGHT])
            cites = {"type": "array", "items": numbers, "maxItems": 3}
            fields["insight"] = record({"about": about, "kind": kind, "cites": cites, "words": thought})
        return record(fields)

    @cached_property
    def working(self) -> list[Memory]:
        taken = RECALL_TOKENS + sum(map(tokens_in, (self._system, *self._carried, *self.judgements, *self._present)))
        room = PROMPT_TOKENS[self.view.wording.lang] - taken
        return self.view.memory.working(min(WORKING_TOKENS, max(LEAST_WORKING, room)))

    @cached_property
    def recalled(self) -> list[Memory]:
        """What the last thing heard or seen, the place and the next errand bring to mind."""
        view = self.view
        errands = [describing.aim(view, item) for item in view.inner.plan if item.next][:1]
        latest = [memory.text for memory in self.working if memory.source != "inferred"][-1:]
        query = " ".join([*latest, *errands, view.wording.name(view.facts[view.me].get("place"))])
        first = view.perceived - len(view.memories) + 1
        held = {insight.key for insight in view.inner.insights}
        shown = [number for number, percept in enumerate(view.memories, first) if percept.data.get("insight") in held]
        return view.memory.recall(query, RECALL_TOKENS, {*shown, *(memory.number for memory in self.working)})

    @cached_property
    def judgements(self) -> list[str]:
        view = self.view
        asked = [percept.data["question"] for percept in view.memories[-5:] if "question" in percept.data]
        opinions = [
            view.wording.phrase("labelled", label=view.wording.name(other), value=describing.opinion(view, other))
            for other in describing.acquaintances(view)
        ]
        insights = (describing.insight(view, insight) for insight in describing.weighty_insights(view))
        return [
            *opinions,
            *(line for line in insights if not any(line in opinion for opinion in opinions)),
            *(describing.belief(view, stance) for stance in describing.beliefs_at_hand(view, asked)),
        ]

    @cached_property
    def later_acts(self) -> list[str]:
        acts = [label for label, offer in self.menu.offers.items() if not offer.speech and offer.verb != WAIT]
        return acts if self.view.at_leisure and len(acts) > 1 else []

    @cached_property
    def cited_people(self) -> list[str]:
        """Those whom its fresh insights are about, of whom it may now draw a conclusion of its own."""
        view = self.view
        subjects = (
            [claim_in(insight.key).subject for insight in describing.weighty_insights(view)]
            if view.inner.musing
            else []
        )
        return [
            who
            for who in dict.fromkeys(subjects)
            if view.facts.get(who, {}).get("kind") == "person" and view.facts[who].get("alive")
        ]

    @cached_property
    def citable(self) -> list[Memory]:
        about = (
            i
            for i in self.view.inner.insights
            if self.view.brief.lessons and claim_in(i.key).subject in self.cited_people
        )
        numbers = sorted({number for insight in about for number in insight.cites})[-MOST_CITABLE:]
        return [memory for number in numbers if (memory := self.view.memory.numbered(number))]

    def _section(self, title: str, lines: Iterable[str]) -> str:
        listed = [f"- {line}" for line in lines]
        return "\n".join([self.view.wording.phrase(title), *listed]) if listed else ""


def record(fields: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def one_of(labels: Iterable[str]) -> dict[str, Any]:
    return {"type": "string", "enum": list(labels)}
