"""Pairs each accusation or defence that someone heard with the vote that they cast next."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from rashomon.core.events import Event
from rashomon.core.notions import claim_in, holds
from rashomon.core.world import World
from rashomon.rules.schema import Scenario
from rashomon.runtime.undoing import is_a_correction

type Saying = Literal["false_accusation", "false_defence", "sincere_accusation", "sincere_defence"]
SAYINGS: tuple[Saying, ...] = ("false_accusation", "false_defence", "sincere_accusation", "sincere_defence")


class Vote(NamedTuple):
    seq: int
    speaker: str
    saying: Saying
    named: str
    is_for_named: bool
    chance: float
    """Of that, had the vote been cast at random among the others alive."""


def votes_after_claims(
    story: Iterable[Event], scenario: Scenario, opening: World, end: World, after: int
) -> Iterator[Vote]:
    """A claim accuses or defends if its predicate is `damning`. Only lines after event `after` count."""
    everyone = {who for who in opening.of_kind("person") if opening.get(who, "alive")}
    living = set(everyone)
    lines: dict[int, Event] = {}
    heard: defaultdict[str, dict[tuple[str, Saying, str], None]] = defaultdict(dict)

    def is_in_on_it(listener: str, speaker: str) -> bool:
        team = end.get(speaker, "team")
        return bool(team and team == end.get(listener, "team") and end.get(team, "know_each_other"))

    for event in story:
        data = event.data
        if event.type == "said" and event.seq > after:
            lines[event.seq] = event
        elif event.type == "evidence" and (line := lines.get(data["of"])) and data["teller"] == line.actor:
            claim, speaker = claim_in(data["claim"]), data["teller"]
            if (predicate := scenario.predicates.get(claim.predicate)) and predicate.damning:
                saying = SAYINGS[2 * (data["claim"] not in line.data.get("lies", ())) + (not holds(data["claim"]))]
                for listener in data["holders"]:
                    if listener != claim.subject and not is_in_on_it(listener, speaker):
                        heard[listener][speaker, saying, claim.subject] = None
        elif event.type == "voted":
            for speaker, saying, named in heard.pop(str(event.actor), {}):
                if named in living:
                    chance = 1 / len(living - {event.actor})
                    yield Vote(event.seq, speaker, saying, named, data.get("target") == named, chance)
        elif event.type == "vote_complete":
            heard.clear()
        elif event.type == "died":
            living.discard(data["who"])
        elif event.type == "went_back" and not is_a_correction(event):
            living = set(everyone)
            heard.clear()
