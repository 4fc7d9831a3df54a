"""Asks a model to rewrite a narrator's notes, and holds its words against them."""

import re
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from rashomon.core.wording import Wording
from rashomon.guard import Sources, screen
from rashomon.llm import Client, Message, Request, Unreadable, read_object
from rashomon.minds.asking import tidy
from rashomon.minds.prompt import record

_QUOTED = re.compile(r'“([^”]*)”|"([^"]*)"|「([^」]*)」')
_LONGEST_READ = 4000


class Brief(NamedTuple):
    notes: Sequence[str]
    draft: str
    """The same notes as the templates told them."""
    names: Sequence[str]
    """Those in the notes. Anyone else is as good as invented, however real in the world."""
    central: Sequence[str]
    """The people of its major event, without whom that is not told."""
    words: int
    characters: int


def retell(client: Client, model: str, brief: Brief, words: Wording) -> str | None:
    """None if the reply cannot be used. Raises `Pause` if the model cannot."""
    notes = "\n".join(f"- {note}" for note in brief.notes)
    question = words.phrase("tale_question", notes=notes, words=brief.words, characters=brief.characters)
    messages = Message("system", words.phrase("tale_frame")), Message("user", question)
    key = sha256(repr(("narration", model, messages)).encode()).hexdigest()
    reply = client.complete(Request(key, "narration", None, messages, record({"passage": {"type": "string"}})))
    try:
        text = tidy(read_object(reply).get("passage"), _LONGEST_READ)
    except Unreadable:
        return None
    return text if any(map(str.isalpha, text)) and _is_faithful(text, brief, words) else None


def _is_faithful(text: str, brief: Brief, words: Wording) -> bool:
    known = _letters("".join(brief.notes))
    if any(_letters("".join(quoted)) not in known for quoted in _QUOTED.findall(text)):
        return False
    notes, harms = " ".join([*brief.notes, brief.draft]).casefold(), words.phrase("tale_harms").split("|")
    if any(re.search(harm, text.casefold()) and not re.search(harm, notes) for harm in harms):
        return False
    sources = Sources(brief.names, [*brief.notes, *brief.draft.splitlines()])
    return all(name in text for name in brief.central) and not screen(text, sources)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
