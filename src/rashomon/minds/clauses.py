"""Finds the claims in one clause of typed words. Where its grammar is in doubt, it finds none."""

from collections.abc import Iterator, Sequence

from rashomon.beliefs import Claim
from rashomon.core.notions import claim_in, notion
from rashomon.core.view import View
from rashomon.minds.mentions import Mention, cues_in, listed


def claims_in(view: View, clause: str, mentions: Sequence[Mention], carried: Sequence[str]) -> Iterator[str]:
    """`carried` is the last clause's subject, which one with none of its own goes on with."""
    cues, sayings = cues_in(view, clause), view.wording.sayings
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
            yield from (claim_now(view, cue.entity, subject, object_, negations % 2 == denies) for subject in subjects)
        elif not (negations or denies):
            yield from _completed(view, cue.entity, {*subjects, object_} - {None})


def _completed(view: View, predicate: str, terms: set[str | None]) -> list[str]:
    """What is left unsaid, from the speaker's own belief, if only one fits."""
    held = [(key, claim_in(key)) for key in view.inner.stances if view.inner.believes(key)]
    fitting = [key for key, claim in held if claim.predicate == predicate and terms <= {claim.subject, claim.object}]
    return fitting if len(fitting) == 1 and view.wording.sayings[predicate].is_distinct else []


def claim_now(view: View, predicate: str, subject: str, object_: str | None, holds: bool) -> str:
    per = view.wording.sayings[predicate].per
    conditions = (("time", (view.clock - view.clock % per) // 1000),) if per else ()
    return notion(Claim(subject, predicate, object_, conditions), holds)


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
