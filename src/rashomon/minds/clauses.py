"""Finds the claims in one clause of typed words. Where its grammar is in doubt, it finds none."""

import re
from collections.abc import Iterator, Sequence

from rashomon.beliefs import Claim
from rashomon.core.clock import DAY, SECOND, parse_time_of_day
from rashomon.core.notions import claim_in, holds, notion
from rashomon.core.view import View
from rashomon.minds.mentions import Mention, cues_in, listed

MINUTE = 60 * SECOND
_TIME = re.compile(r"(?<!\d)(?:[01]?\d|2[0-3]):[0-5]\d(?!\d)")


def claims_in(view: View, clause: str, mentions: Sequence[Mention], carried: Sequence[str]) -> Iterator[str]:
    """`carried` is the last clause's subject, which one with none of its own goes on with."""
    cues, sayings, hour = cues_in(view, clause), view.wording.sayings, _TIME.search(clause)
    # 我在门厅 is of now, and with a time it is an alibi.
    untimed = {cue.start for cue, _ in cues if not sayings[cue.entity].per and not hour}
    cues = [(cue, denies) for cue, denies in cues if not (sayings[cue.entity].per and cue.start in untimed)]
    weightiest = max((sayings[cue.entity].importance for cue, _ in cues), default=0)
    # One clause says one thing. In 我在船屋放电影 that is the film, and not where the speaker is.
    for cue, denies in (found for found in cues if sayings[found[0].entity].importance == weightiest):
        saying = sayings[cue.entity]
        doers = _doers(clause, cue, mentions, is_transitive=bool(saying.objects))
        subjects = (
            [m.entity for m in doers if m.entity in saying.subjects]
            if doers
            else [e for e in carried if e in saying.subjects]
        )
        others = sorted(
            (m for m in mentions if m.entity not in subjects), key=lambda m: (m.start < cue.end, abs(m.start - cue.end))
        )
        object_ = next((m.entity for m in others if m.entity in saying.objects), None)
        lead = clause[doers[0].end if doers and doers[0].end <= cue.start else 0 : cue.start]
        negations = len(listed("negations").findall(lead))
        is_clear = negations == len(
            listed("negations").findall(clause[: cue.start] + " " + clause[cue.end :])
        ) and not listed("perceiving").search(lead)
        if not is_clear or (not doers and listed("open").search(lead)):
            continue
        if subjects and (object_ or not saying.objects):
            yield from (
                claim_at(view, cue.entity, subject, object_, negations % 2 == denies, hour and hour[0])
                for subject in subjects
            )
        elif not (negations or denies):
            yield from _completed(view, cue.entity, {*subjects, object_} - {None})


def qualified(view: View, key: str, sentence: str) -> str:
    """Under each condition of which the sentence names just one value."""
    claim, letters = claim_in(key), _letters(sentence)
    for name, qualifier in view.wording.sayings[claim.predicate].conditions.items():
        named = [value for value in qualifier.values if _letters(view.wording.name(value)) in letters]
        claim = claim.when(**{name: named[0]}) if len(named) == 1 else claim
    return notion(claim, holds(key))


def _letters(text: str) -> str:
    return re.sub(r"\bthe\b|\W", "", text.casefold())


def _completed(view: View, predicate: str, terms: set[str | None]) -> list[str]:
    """What is left unsaid, from the speaker's own belief, if only one fits."""
    held = [(key, claim_in(key)) for key in view.inner.stances if view.inner.believes(key)]
    fitting = [key for key, claim in held if claim.predicate == predicate and terms <= {claim.subject, claim.object}]
    return fitting if len(fitting) == 1 and view.wording.sayings[predicate].is_distinct else []


def claim_at(
    view: View, predicate: str, subject: str, object_: str | None, is_so: bool, hour: str | None = None
) -> str:
    per = view.wording.sayings[predicate].per
    conditions = (("time", _time_meant(view, predicate, per, hour)),) if per else ()
    return notion(Claim(subject, predicate, object_, conditions), is_so)


def _time_meant(view: View, predicate: str, per: int, hour: str | None) -> int:
    """When the clock last showed that, or else now. A claim about an instant takes one that is already in question."""
    moment = view.clock - (view.clock - parse_time_of_day(hour)) % DAY if hour else view.clock
    held = (claim for claim in map(claim_in, view.inner.stances) if claim.predicate == predicate and per < MINUTE)
    instants = (int(str(dict(claim.conditions)["time"])) for claim in held)
    fitting = (instant for instant in instants if not hour or 0 <= instant * SECOND - moment < MINUTE)
    return max(fitting, default=max(0, moment - moment % per) // SECOND)


def _doers(clause: str, cue: Mention, mentions: Sequence[Mention], *, is_transitive: bool) -> list[Mention]:
    """The nearest first, with any that are joined to it by 'and'."""
    if is_transitive and (passive := listed("passive").search(clause)):
        return [m for m in mentions if m.start >= passive.end()][:1]
    fronted = listed("fronting").search(clause[: cue.start]) if is_transitive else None
    before = [m for m in reversed(mentions) if m.end <= (fronted.start() if fronted else cue.start)]
    doers = before[:1] or ([] if is_transitive else [m for m in mentions if m.start >= cue.end][:1])
    for mention in before[1:]:
        if listed("both").fullmatch(clause[mention.end : doers[-1].start].strip()):
            doers.append(mention)
    return doers
