"""Claims, goals and insights as single values, so that rules can pass them about and the log can hold them."""

import json
from functools import lru_cache
from typing import TypeGuard

from rashomon.beliefs import Claim
from rashomon.core.events import Value

_HELD, _DENIED = "@[", "@!["


@lru_cache(maxsize=2**16)
def notion(claim: Claim, holds: bool = True) -> str:
    parts = [claim.predicate, claim.subject, claim.object, dict(claim.conditions) or None]
    while parts[-1] is None:
        parts.pop()
    return ("@" if holds else "@!") + json.dumps(parts, ensure_ascii=False, separators=(",", ":"))


def about(name: str, subject: Value) -> str:
    """A goal or an insight, which may have no subject."""
    return notion(Claim(subject or "", name))


def is_notion(value: Value) -> TypeGuard[str]:
    return type(value) is str and value.startswith((_HELD, _DENIED))


@lru_cache(maxsize=2**16)
def claim_in(key: str) -> Claim:
    parts: list[Value] = [*json.loads(key.lstrip("@!")), None, None]
    predicate, subject, object_, conditions = parts[:4]
    return Claim(subject, predicate, object_, tuple((conditions or {}).items()))


def holds(key: str) -> bool:
    return not key.startswith(_DENIED)


def affirmed(key: str) -> str:
    return key if holds(key) else "@" + key[2:]


def denied(key: str) -> str:
    """The opposite, whichever way round it was."""
    return "@!" + key[1:] if holds(key) else affirmed(key)


def concerns(key: str, topic: Value) -> bool:
    """A topic is a person or a thing, a predicate, or another claim about the same matter."""
    claim = claim_in(key)
    if is_notion(topic):
        return claim.topic == claim_in(topic).topic or claim.subject == topic
    return topic is not None and topic in (claim.subject, claim.object, claim.predicate)


def spelt_out(value: Value) -> Value:
    """With every notion in it as an object, for programs that read the log."""
    if isinstance(value, dict):
        return {key: spelt_out(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [spelt_out(part) for part in value]
    if not is_notion(value):
        return value
    claim = claim_in(value)
    parts = {"predicate": claim.predicate, "subject": spelt_out(claim.subject or None), "object": claim.object}
    return {**parts, "conditions": dict(claim.conditions), "holds": holds(value)}
