"""Has a model say, in a character's own voice, a line that the rules have chosen.

The prompt holds nothing that is still locked: no secret, memory or belief, and no other reply.
"""

import re
from contextlib import suppress
from difflib import SequenceMatcher

from rashomon.core.view import REPLY, Proposal, Script, View
from rashomon.core.wording import Wording
from rashomon.guard import Sources, screen
from rashomon.llm import Message, Unreadable, read_object
from rashomon.minds import describing
from rashomon.minds.addressing import unread
from rashomon.minds.asking import Asker, tidy
from rashomon.minds.mentions import folded, listed
from rashomon.minds.prompt import LONGEST, record
from rashomon.minds.speech import words_and_gesture
from rashomon.recall.terms import terms

EXCHANGES = 4
FAITHFUL, LOOSELY = 0.9, 0.5
"""How far a rewording must have the line's terms in the line's order, and how far small talk must."""
ECHO = 0.2
"""The share of its terms that small talk may take from what it answers."""


def perform(asker: Asker, script: Script, is_guarded: bool = True) -> Proposal:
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
        if words and not is_guarded:
            return Proposal(REPLY, words=words)
        names = [view.wording.name(e) for e, facts in view.facts.items() if facts.get("kind") in ("person", "place")]
        # What the other has said is no source, or a player could put words into anyone's mouth.
        if (
            words
            and _is_faithful(words, script, said[-1].partition(": ")[2] if said else "")
            and not screen(words, Sources(names, [*setting, script.line], (), name))
        ):
            return Proposal(REPLY, words=_punctuated(words, view.wording))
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


def _is_faithful(words: str, script: Script, heard: str) -> bool:
    """Small talk may stray a little, though not into the other's words. Any other line may only be trimmed."""
    meant, said = terms(script.line), terms(words)
    added, likeness = set(said) - set(meant), SequenceMatcher(None, meant, said, autojunk=False).ratio()
    if script.is_small_talk:
        is_an_echo = len(added.intersection(terms(heard))) > ECHO * len(set(said))
        return len(words) <= 2 * len(script.line) and likeness >= LOOSELY and not is_an_echo
    denials = [len(listed("negations").findall(folded(text))) for text in (words, script.line)]
    adds_something = unread(" ".join(_units(words) - _units(script.line))) > 0
    return likeness >= FAITHFUL and denials[0] == denials[1] and not adds_something


def _units(text: str) -> set[str]:
    """Its terms, less the pairs of characters, which change wherever anything is left out."""
    return {term for term in terms(text) if term.isascii() or len(term) == 1}


def _punctuated(words: str, wording: Wording) -> str:
    """With the language's own marks, wherever an ASCII one follows its script."""
    for plain, own in map(str.split, filter(None, wording.phrase("perform_marks").split("|"))):
        words = re.sub(rf"(?<=[^\x00-\x7f]) ?{re.escape(plain)} ?", own, words)
    return words
