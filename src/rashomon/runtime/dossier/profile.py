"""Types a character's portrait, and adds what only the creator knows: the truth, and the events behind it."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from rashomon.core.inner import Item, Stance
from rashomon.core.state import State
from rashomon.core.view import View
from rashomon.minds import describing
from rashomon.minds.prompt import WORKING_TOKENS
from rashomon.rules.rulebook import Rulebook
from rashomon.runtime.dossier.memories import MemoryStream
from rashomon.runtime.dossier.records import Briefing, Profile, Reason
from rashomon.runtime.portrait import Row, portrait
from rashomon.runtime.story import Moment
from rashomon.runtime.truth import Truth

_PROFILE = TypeAdapter(Profile)


def profile(
    rules: Rulebook, state: State, stream: MemoryStream, moments: Sequence[Moment], truth: Truth, latest: int | None
) -> Profile:
    view, words, who = stream.view, stream.view.wording, stream.view.me
    drawn, person, brief = portrait(rules, state, view, WORKING_TOKENS, latest), rules.scenario.people[who], view.brief
    role, team = state.world.get(who, "role"), state.world.get(who, "team")
    beliefs = zip(drawn.beliefs, view.inner.stances.values(), strict=True)
    return _PROFILE.validate_python(
        vars(drawn)
        | {
            "id": who,
            "seq": state.seq,
            "name": words.name(who),
            "role": role,
            "role_name": role and words.name(role),
            "faction": team,
            "faction_name": team and words.name(team),
            "alive": bool(state.world.get(who, "alive")),
            "place": state.world.get(who, "place"),
            "persona": person.bio.one(words.lang) or person.about.one(words.lang),
            "secret": person.secret.one(words.lang),
            "brief": Briefing(brief.persona, brief.role, brief.goal, list(brief.body)),
            "beliefs": [row | _judged(view, stance, truth) for row, stance in beliefs],
            "memories": [row | {"seq": stream.events[row["number"] - 1]} for row in drawn.memories],
            "insights": [row | {"cited": stream.numbered(row["cites"])} for row in drawn.insights],
            "relationships": [row | _with_causes(row, stream, moments) for row in drawn.relationships],
            "plan": [row | _in_parts(view, item) for row, item in zip(drawn.plan, view.inner.plan, strict=True)],
        }
    )


def _judged(view: View, stance: Stance, truth: Truth) -> Row:
    words = view.wording
    return {
        "key": stance.claim,
        "leaning": words.sentence(words.name(stance.leaning)),
        "true": truth.of(stance.leaning),
        "teller_name": stance.teller and words.name(stance.teller),
        "origin_name": stance.origin and words.name(stance.origin),
    }


def _with_causes(relationship: Row, stream: MemoryStream, moments: Sequence[Moment]) -> Row:
    history = [
        change | {"recalled": recalled, "cause": _cause(moments[recalled.seq - 1], moments)}
        for change in relationship["history"]
        for recalled in stream.numbered([change["memory"]])
    ]
    return {"history": history, "unlocked_names": list(map(stream.view.wording.name, relationship["unlocked"]))}


def _cause(felt: Moment, moments: Sequence[Moment]) -> Reason | None:
    if not (seq := felt.event.data.get("cause")):
        return None
    cause = moments[seq - 1]
    return Reason(0, "event", text, seq, cause.clock) if (text := told([cause])) else None


def told(moments: Sequence[Moment]) -> str:
    return " ".join(line.text for moment in moments for line in moment.lines())


def _in_parts(view: View, item: Item) -> Row:
    words = view.wording
    return {
        "aim": words.sentence(describing.aim(view, item)),
        "next": words.act(item.next[0], item.next[1:]) if item.next else None,
        "pursued": item.key == view.inner.pursuing,
    }
