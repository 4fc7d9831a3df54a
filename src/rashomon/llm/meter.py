"""Adds calls up: in total, by purpose and by character."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from rashomon.llm.ledger import Call


@dataclass(frozen=True)
class Usage:
    """`calls` includes the `refused` ones, so it equals the server's own count. A `cost` of None is unknown."""

    calls: int
    refused: int
    prompt_tokens: int
    completion_tokens: int
    cached_tokens: int
    cost: float | None


@dataclass(frozen=True)
class Meter:
    total: Usage
    by_purpose: dict[str, Usage]
    by_character: dict[str, Usage]

    @classmethod
    def of(cls, calls: Iterable[Call]) -> Meter:
        everything = list(calls)
        purposes: dict[str, list[Call]] = defaultdict(list)
        characters: dict[str, list[Call]] = defaultdict(list)
        for call in everything:
            purposes[call.purpose].append(call)
            if call.character is not None:
                characters[call.character].append(call)
        return cls(
            total=_usage(everything),
            by_purpose={name: _usage(purposes[name]) for name in sorted(purposes)},
            by_character={name: _usage(characters[name]) for name in sorted(characters)},
        )


def _usage(calls: list[Call]) -> Usage:
    unknown = any(call.answered and call.cost is None for call in calls)
    return Usage(
        calls=len(calls),
        refused=sum(not call.answered for call in calls),
        prompt_tokens=sum(call.prompt_tokens for call in calls),
        completion_tokens=sum(call.completion_tokens for call in calls),
        cached_tokens=sum(call.cached_tokens for call in calls),
        cost=None if unknown else math.fsum(call.cost or 0 for call in calls),  # fsum: the same in any order
    )
