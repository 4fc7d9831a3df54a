"""What the creator can do in one world just now, with examples that have been tried on it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from rashomon.beliefs import Claim
from rashomon.core.clock import show_time
from rashomon.core.errors import BadInput
from rashomon.core.notions import about, notion
from rashomon.rules.play.offers import open_phase
from rashomon.runtime.interventions import words
from rashomon.runtime.interventions.previewing import in_words
from rashomon.runtime.interventions.reading import prepare
from rashomon.runtime.interventions.records import Happening, Intervention, Preview, Whisper, WorldGoal
from rashomon.runtime.interventions.revising import MOVE
from rashomon.runtime.interventions.staging import Act
from rashomon.runtime.save import Save
from rashomon.runtime.scene.records import Named, named

MOST_EXAMPLES = 6
"""Of claims, and of goals."""


@dataclass(frozen=True)
class Phrasing:
    words: str
    expression: str
    """The same, as `claims` or `goal` takes it."""


@dataclass(frozen=True)
class WoundDevice:
    id: str
    fires: str


@dataclass(frozen=True)
class Repertoire:
    weathers: list[Named]
    devices: list[WoundDevice]
    claims: list[Phrasing]
    goals: list[Phrasing]
    events: list[str]
    rules: list[str]
    """Devices, in YAML."""


def repertoire(save: Save, who: str | None = None) -> Repertoire:
    """The examples are ones that would take with `who`, or else with the first of the living."""
    world, wording, scenario = save.state.world, save.wording, save.scenario
    living = [person for person in scenario.people if world.get(person, "alive")] or list(scenario.people)
    head = save.character(who) if who else living[0]
    others = [person for person in living if person != head] or [head]
    away = [place for place in scenario.places if place != world.get(head, "place")]
    skies = [key.partition(".")[2] for key in save.rules.mentions if key.startswith("weather_turns.")]
    return Repertoire(
        weathers=[named(sky, wording) for sky in sorted(skies)],
        devices=[WoundDevice(str(name), _fires(save, name)) for name in scenario.devices],
        claims=list(islice(_claims(save, head, others), MOST_EXAMPLES)),
        goals=list(islice(_goals(save, head, [others[0], *away[:3]]), MOST_EXAMPLES)),
        events=[wording.idiomatic(wording.phrase("hand_commotion", place=wording.name(place))) for place in away[:1]],
        rules=[wording.phrase("hand_device"), wording.phrase("hand_device_once", who=others[-1])],
    )


def read_or_words_alone(save: Save, intervention: Intervention) -> tuple[Preview, bool]:
    """The reading, and whether it can be sent as it is. Words that convey nothing are read as `words_only`."""
    try:
        return prepare(save, intervention).preview, True
    except BadInput:
        if not isinstance(intervention, Happening | WorldGoal | Whisper):
            raise
        return prepare(save, replace(intervention, words_only=True)).preview, False


def _claims(save: Save, head: str, others: list[str]) -> Iterator[Phrasing]:
    """The weightiest first, each about someone else."""
    sayings = save.wording.sayings
    for turn, name in enumerate(sorted(save.scenario.predicates, key=lambda name: -sayings[name].importance)):
        saying, person = sayings[name], others[turn % len(others)]
        subject = person if person in saying.subjects else next(iter(saying.subjects), "")
        objects = [thing for thing in saying.objects if thing not in (head, subject)]
        for object_ in objects[:2] if save.scenario.predicates[name].object else [None]:
            key = notion(Claim(subject, str(name), object_))
            if not save.wording.is_claim(key):
                break
            said = save.wording.sentence(save.wording.name(key))
            if _takes(save, Act("whisper", [head], [key], None)) and words.understand(save, said).claims == (key,):
                yield Phrasing(said, f"{name}({', '.join(filter(None, (subject, object_)))})")
                break


def _goals(save: Save, head: str, subjects: list[str]) -> Iterator[Phrasing]:
    own = [name for name in save.scenario.goals if name not in words.OWN_GOALS and _can_be_pursued(save, name)]
    for name in (words.GO_TO, words.FIND, *own):
        for subject in ("", *subjects) if name in save.scenario.goals else ():
            expression = f"{name}({subject})"
            try:
                words.goal_written(save, expression)
            except BadInput:
                continue
            key = about(str(name), subject)
            said = save.wording.sentence(save.wording.name(key))
            if _takes(save, Act("whisper", [head], (), key)) and words.understand(save, said).goal == key:
                yield Phrasing(said, expression)
                break


def _can_be_pursued(save: Save, goal: str) -> bool:
    """The library gives goals to every world, even one whose phases have no verb for their steps."""
    phase = open_phase(save.rules, save.state)
    return phase is not None and all(
        step.verb in (None, *phase.verbs) and (not step.at or phase.walk or MOVE in phase.verbs)
        for step in save.scenario.goals[goal].steps
    )


def _takes(save: Save, act: Act) -> bool:
    """Its reading says whom it reaches and what it carries. Any third line is an obstacle."""
    return len(list(in_words(save, act))) == 2


def _fires(save: Save, name: str) -> str:
    spec, wording = save.scenario.devices[name], save.wording
    if spec.every:
        return wording.phrase("intervention_every", seconds=wording.name(spec.every / 1000))
    if spec.at is not None:
        return wording.phrase("intervention_daily", time=show_time(spec.at))
    return wording.phrase("intervention_on", events=wording.join(spec.when)) if spec.when else ""
