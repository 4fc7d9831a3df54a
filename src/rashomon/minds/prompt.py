"""Words a View for a model: the parts that never change first, and the past under a fixed budget."""

from typing import Any

from rashomon.core.events import WORLD
from rashomon.core.view import View
from rashomon.llm import Message
from rashomon.minds.menu import Menu

SPEECH_TOKENS = 800
EVENT_TOKENS = 500
"""Talk has a budget of its own, so that it cannot crowd out votes and deaths."""
LONGEST = {"en": {"thought": 200, "words": 320}, "zh": {"thought": 80, "words": 140}}


def prompt(view: View, menu: Menu) -> tuple[Message, ...]:
    words, brief = view.wording, view.brief
    goal = words.phrase("prompt_goal", goal=brief.goal) if brief.goal else ""
    speaks = any(offer.speech for offer in view.offers)
    system = [words.phrase("prompt_frame"), brief.premise, brief.persona, brief.role, goal]
    user = [
        _section(words.phrase("prompt_happened"), recollection(view)),
        _section(words.phrase("prompt_known"), knowledge(view)),
        f"{words.when(view.clock)}. {brief.phase}",
        _section(words.phrase("prompt_choices"), _choices(view, menu)),
        words.phrase("prompt_reply_speech" if speaks else "prompt_reply", name=words.name(view.me)),
    ]
    return Message("system", "\n".join(filter(None, system))), Message("user", "\n\n".join(filter(None, user)))


def reply_schema(view: View, menu: Menu) -> dict[str, Any]:
    longest = LONGEST[view.wording.lang]
    fields = {
        "thought": {"type": "string", "maxLength": longest["thought"]},
        "action": {"type": "string", "enum": list(menu.offers)},
    }
    if any(offer.speech for offer in view.offers):
        fields["words"] = {"type": "string", "maxLength": longest["words"]}
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def recollection(view: View) -> list[str]:
    left, lines = {True: SPEECH_TOKENS, False: EVENT_TOKENS}, []
    for percept in reversed(view.memories):
        spoken = percept.type == "said"
        if left[spoken] > 0 and (line := view.wording.report(percept.type, percept.data, percept.texts)):
            # On one line, so that nothing said can pass for an event of its own.
            line = " ".join(line.split())[:600]
            left[spoken] -= (len(line.encode()) + 2) // 3
            lines.append(f"[{line}]" if percept.type == "phase_change" else line)
    return lines[::-1]


def knowledge(view: View) -> list[str]:
    words, lines = view.wording, []
    people = {who: facts for who, facts in view.facts.items() if facts.get("kind") == "person"}
    for key, alive in (("alive", True), ("dead", False)):
        if found := [who for who, facts in people.items() if facts.get("alive") is alive]:
            lines.append(words.phrase(key, people=words.name(found)))
    one_room = len({facts.get("place") for facts in people.values()}) == 1 and len(people) > 1
    for entity, facts in view.facts.items():
        shown = [
            words.phrase("labelled", label=words.labels[fact], value=words.name(value))
            for fact, value in facts.items()
            if fact in words.labels
            and value != []
            and not (fact == "place" and one_room and entity in people.keys() - {view.me})
        ]
        if entity in words.descriptions and (entity == view.facts[view.me].get("place") or "place" in facts):
            shown.append(words.descriptions[entity])
        if shown:
            name = words.phrase("the_world") if entity == WORLD else words.name(entity)
            name = words.phrase("you", name=name) if entity == view.me else name
            lines.append(f"{name} — {words.phrase('semicolon').join(shown)}")
    return lines


def _choices(view: View, menu: Menu) -> list[str]:
    lines = []
    for verb, labels in menu.by_verb().items():
        about = view.brief.verbs.get(verb)
        lines.append(" | ".join(f'"{label}"' for label in labels) + (f" — {about}" if about else ""))
    return lines


def _section(title: str, lines: list[str]) -> str:
    return "\n".join([title, *(f"- {line}" for line in lines)]) if lines else ""
