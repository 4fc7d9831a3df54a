"""What each person takes away from a conversation, from the lines that they heard."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from rashomon.core.events import Audience, Value
from rashomon.core.notions import claim_in
from rashomon.rules.language.scope import Insides
from rashomon.rules.play.stage import Stage


def take_away(stage: Stage, people: Iterable[str], outcome: str, agreed: Mapping[str, str]) -> None:
    """Those who conclude alike share one event."""
    alike: defaultdict[tuple[Value, ...], list[str]] = defaultdict(list)
    for who in people:
        lines = Insides(stage.state).conversation(who)
        speakers = tuple(dict.fromkeys(line.data["actor"] for line in lines))
        if set(speakers) - {who}:
            heard = [claim for line in lines if line.data["actor"] != who for claim in line.data.get("claims", ())]
            alike[speakers, agreed.get(who), *_weightiest(stage, who, heard)].append(who)
    for (speakers, goal, claim, doubt), concluders in alike.items():
        data = {"outcome": outcome, "speakers": list(speakers), "goal": goal, "claim": claim, "doubt": doubt}
        stage.emit("concluded", [Audience(tuple(concluders), tuple(data))], data=data)


def _weightiest(stage: Stage, who: str, heard: list[str]) -> tuple[str | None, str | None]:
    """The claim that matters most among those believed, and among those not."""
    if not heard:
        return None, None
    scope, believes = stage.picture_scope(who), stage.rules.vocabulary.functions["believes"]
    predicates = stage.rules.scenario.predicates
    ranked = sorted(dict.fromkeys(heard), key=lambda c: getattr(predicates.get(claim_in(c).predicate), "importance", 0))
    last = {bool(believes(scope, claim)): claim for claim in ranked}
    return last.get(True), last.get(False)
