"""Gathers what an entry asks of the talk, from its fields, SillyTavern's options and V3's decorators."""

import re
from dataclasses import dataclass
from typing import Literal

from rashomon.cards.records import Entry
from rashomon.cards.values import amount, flag, number, words

type Logic = Literal["any", "not all", "not any", "all"]

_LOGIC: dict[int | None, Logic] = {1: "not all", 2: "not any", 3: "all"}
_DECORATOR = re.compile(r"^[ \t]*+@@+(\w*)(.*)\n?", re.MULTILINE)


@dataclass(frozen=True)
class Filter:
    keys: tuple[str, ...]
    logic: Logic


@dataclass(frozen=True)
class Conditions:
    enabled: bool
    constant: bool
    filters: tuple[Filter, ...]
    case_sensitive: bool
    whole_words: bool
    scan_depth: int | None
    lingers: int
    """For how many more lines a key counts."""
    not_before: int
    """How many lines the talk must have."""
    probability: float
    from_talk: bool
    from_lore: bool
    leads_on: bool
    groups: tuple[str, ...]
    leads_group: bool
    group_weight: float


def undecorated(content: str) -> str:
    return _DECORATOR.sub("", content).strip("\n") if "@@" in content else content


def conditions_of(entry: Entry) -> Conditions:
    option = entry.extensions.get
    decorators = dict(reversed(_DECORATOR.findall(entry.content))) if "@@" in entry.content else {}
    filters = (
        Filter(entry.secondary_keys if entry.selective else (), _LOGIC.get(amount(option("selectiveLogic")), "any")),
        Filter(words(decorators.get("additional_keys", "")) or (), "any"),
        Filter(words(decorators.get("exclude_keys", "")) or (), "not any"),
    )
    percent = None if flag(option("useProbability")) is False else number(option("probability"))
    replies = amount(decorators.get("activate_only_after")) or 0
    return Conditions(
        enabled=entry.enabled and ("activate" in decorators or "dont_activate" not in decorators),
        constant=entry.constant or "activate" in decorators,
        filters=tuple(each for each in filters if each.keys),
        case_sensitive=entry.case_sensitive or bool(flag(option("case_sensitive"))),
        whole_words=flag(option("match_whole_words")) is not False,
        scan_depth=amount(decorators.get("scan_depth", option("scan_depth"))),
        lingers=amount(option("sticky")) or 0,
        not_before=max(amount(option("delay")) or 0, 2 * replies - 1),
        probability=1 if percent is None else percent / 100,
        from_talk=not flag(option("delay_until_recursion")),
        from_lore=not flag(option("exclude_recursion")),
        leads_on=not flag(option("prevent_recursion")),
        groups=words(option("group") or "") or (),
        leads_group=bool(flag(option("group_override"))),
        group_weight=amount(option("group_weight")) or 100,
    )
