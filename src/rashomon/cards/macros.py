"""Fills in a card's macros. One that is not known here is left as it was written."""

import re
from random import Random

from rashomon.core.chance import Chance

_NAME = re.compile(r"\{\{\s*+(char|bot|user|original)\s*+\}\}|<(char|bot|user)>", re.IGNORECASE)
_BODY = r"((?:[^{}]++|\{\{[^{}]*+\}\}|\{(?!\{)|\}(?!\}))*+)"
_CALL = re.compile(
    r"\{\{\s*+(//|(?:comment|hidden_key|random|pick|reverse)(?=\s*+:)|roll(?=[ :])|(?:newline|noop)(?=\}\}))"
    rf"\s*+{_BODY}\}}\}}",
    re.IGNORECASE,
)
_TRIM = re.compile(r"(?:(?<!\n)\n++)?\{\{trim\}\}\n*+", re.IGNORECASE)
_COMMA = re.compile(r"(?<!\\),")
_DICE = re.compile(r"(?:([1-9]\d?)?d)?([1-9]\d{0,8})([+-]\d{1,9})?", re.IGNORECASE)


def expand(text: str, char: str, user: str, original: str = "") -> str:
    """Names go in last, so nothing in one is taken for a macro. The same text always makes the same choices."""
    names = {"char": char, "bot": char, "user": user, "original": original}
    if "{{" in text:
        text = _TRIM.sub("", _CALL.sub(_result, text))
    return _NAME.sub(lambda found: names.get((found[1] or found[2]).lower(), found[0]), text)


def hidden_keys(text: str) -> list[str]:
    """Words that no model sees, but that may call up other lore."""
    return [call[2].lstrip(":") for call in _CALL.finditer(text) if call[1].lower() == "hidden_key"]


def _result(call: re.Match[str]) -> str:
    chance, argument = Chance(call[0], call.start(), len(call.string)), call[2].lstrip(":")
    match call[1].lower():
        case "random" | "pick":
            choices = argument.split("::") if "::" in argument else _COMMA.split(argument)
            return chance.pick(choices).replace("\\,", ",").strip()
        case "roll":
            if not (dice := _DICE.fullmatch(argument.replace(" ", ""))):
                return call[0]
            throws = Random(chance.random()).choices(range(1, int(dice[2]) + 1), k=int(dice[1] or 1))
            return str(sum(throws) + int(dice[3] or 0))
        case "reverse":
            return argument[::-1]
        case "newline":
            return "\n"
    return ""
