"""Has a model say, in a character's own voice, a line that the rules have chosen.

The prompt holds nothing that is still locked: no secret, memory or belief, and no other reply.
"""

from contextlib import suppress

from rashomon.core.view import REPLY, Proposal, Script, View
from rashomon.guard import Sources, screen
from rashomon.llm import Message, Unreadable, read_object
from rashomon.minds import describing
from rashomon.minds.asking import Asker, tidy
from rashomon.minds.prompt import LONGEST, record
from rashomon.minds.speech import words_and_gesture
from rashomon.recall.terms import terms

EXCHANGES = 4
FAITHFUL = 0.7
"""The share of a line's terms that a rewording must keep, and of its own that must be the line's."""


def perform(asker: Asker, script: Script) -> Proposal:
    """Words that invent, or that lose what the line says, give way to the line as it was written."""
    view = asker.view
    longest = max(LONGEST[view.wording.lang]["words"], len(script.line) * 3 // 2)
    setting, said = _setting(view, script), _conversation(view, script)
    name, to = view.wording.name(view.me), view.wording.name(script.to)
    task = view.wording.phrase(
        "perform_small_talk" if script.is_small_talk else "perform_line", name=name, to=to, line=script.line
    )
    messages = (
        Message(
            "system", "\n".join([view.wording.phrase("prompt_frame"), *setting, view.wording.phrase("perform_reply")])
        ),
        Message("user", "\n".join([*said, task])),
    )
    reply = asker.ask("talk", messages, record({"words": {"type": "string", "maxLength": longest}}))
    with suppress(Unreadable):
        words, _ = words_and_gesture(tidy(read_object(reply).get("words"), longest), (view.me, name))
        names = [view.wording.name(e) for e, facts in view.facts.items() if facts.get("kind") in ("person", "place")]
        # What the other has said is no source, or a player could put words into anyone's mouth.
        if (
            words
            and _is_faithful(words, script)
            and not screen(words, Sources(names, [*setting, script.line], (), name))
        ):
            return Proposal(REPLY, words=words)
    return Proposal(REPLY, screened="replaced")


def _setting(view: View, script: Script) -> list[str]:
    words, place = view.wording, view.facts[view.me].get("place")
    scene = words.phrase("perform_scene", place=words.name(place), time=words.when(view.clock))
    parts = (words.phrase("you_are", name=words.name(view.me)), script.bio, scene, describing.feelings(view, script.to))
    return list(filter(None, parts))


def _conversation(view: View, script: Script) -> list[str]:
    said = [
        percept
        for percept in view.memories
        if percept.type == "said" and {view.me, script.to} <= {percept.data.get("actor"), *percept.data.get("to", ())}
    ]
    return [
        f"{view.wording.name(line.data['actor'])}: {tidy(line.texts.get('text'), 300)}" for line in said[-EXCHANGES:]
    ]


def _is_faithful(words: str, script: Script) -> bool:
    """A small model says the line and then rambles on, so length counts too."""
    meant, said = set(terms(script.line)), set(terms(words))
    if script.is_small_talk:
        return len(words) <= 3 * len(script.line)
    return len(words) <= 1.3 * len(script.line) and len(meant & said) >= FAITHFUL * max(len(meant), len(said))
