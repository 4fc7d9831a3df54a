"""Chooses the words of a character whose mind gave none."""

from rashomon.core.wording import Wording, gist
from rashomon.rules.language.scope import Scope
from rashomon.rules.rulebook import Speech


def stock_line(speech: Speech, picture: Scope, wording: Wording) -> str:
    """A line that fits what the speaker knows, its own before the common ones, and not one heard just now."""
    me, names = picture.names["me"], picture.names
    names.update({name: value(picture) for name, value in speech.blanks.items()})
    fitting = [
        {template: line for template in lines.all(wording.lang) if (line := wording.fill(template, names, {}, me))}
        for lines, holds in (*speech.voices.get(me, ()), *speech.lines)
        if holds(picture)
    ]
    heard = "\n".join([percept.texts["text"] for percept in picture.memories() if "text" in percept.texts])
    fresh = [[line for template, line in lines.items() if gist(template) not in heard] for lines in fitting]
    stale = [list(lines.values()) for lines in reversed(fitting)]
    return picture.chance.pick(next((lines for lines in [*fresh, *stale] if lines), ["…"]))
