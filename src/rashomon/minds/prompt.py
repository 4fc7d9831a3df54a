"""Words a View for a model: the parts that never change first, and the past under a fixed budget."""

from typing import Any

from rashomon.core.events import WORLD
from rashomon.core.view import View
from rashomon.llm import Message
from rashomon.minds.menu import Menu

SPEECH_TOKENS = 800
EVENT_TOKENS = 500
"""Talk has a budget of its own, so that it cannot crowd out votes and deaths."""
LONGEST = {"en": {"thought": 200, "words": 320}, "zh": {"thought": 80, "words": 100}}


def prompt(view: View, menu: Menu) -> tuple[Message, ...]:
    words, brief, name = view.wording, view.brief, view.wording.name(view.me)
    verbs = menu.by_verb()
    system = [
        words.phrase("prompt_frame"),
        brief.premise,
        brief.persona,
        brief.role,
        brief.goal and words.phrase("prompt_goal", goal=brief.goal),
        _section(
            words.phrase("prompt_verbs"), [f"{verb}: {brief.verbs[verb]}" for verb in verbs if brief.verbs.get(verb)]
        ),
        words.phrase("prompt_reply_speech" if view.may_speak else "prompt_reply", name=name),
    ]
    # A small model echoes the last thing that it read, so that is the question, and never an instruction.
    user = [
        _section(words.phrase("prompt_known"), knowledge(view)),
        _section(words.phrase("prompt_happened"), recollection(view)),
        _section(words.phrase("prompt_choices"), [" | ".join(labels) for labels in verbs.values()]),
        f"{words.when(view.clock)}. {brief.phase}",
        brief.cue if view.may_speak else words.phrase("prompt_act", name=name),
    ]
    return Message("system", "\n".join(filter(None, system))), Message("user", "\n\n".join(filter(None, user)))


def reply_schema(view: View, menu: Menu) -> dict[str, Any]:
    longest = LONGEST[view.wording.lang]
    thought, words = ({"type": "string", "maxLength": longest[field]} for field in ("thought", "words"))
    action = {"type": "string", "enum": list(menu.offers)}
    # A small model repeats whatever it has just written, so a speaker's thought comes after its words.
    fields = (
        {"action": action, "words": words, "thought": thought}
        if view.may_speak
        else {"thought": thought, "action": action}
    )
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def recollection(view: View) -> list[str]:
    left, lines = {True: SPEECH_TOKENS, False: EVENT_TOKENS}, []
    for percept in reversed(view.memories):
        spoken = percept.type == "said"
        if (
            percept.type != "dealt"
            and left[spoken] > 0
            and (line := view.wording.report(percept.type, percept.data, percept.texts))
        ):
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


def _section(title: str, lines: list[str]) -> str:
    return "\n".join([title, *(f"- {line}" for line in lines)]) if lines else ""
