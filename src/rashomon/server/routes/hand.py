"""Routes for the creator's hand: every intervention, its reading, and what there is to choose from."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query
from fastapi import Body as Json
from pydantic import AliasChoices, Field

from rashomon import (
    BadInput,
    Happening,
    Intervention,
    NewDevice,
    Preview,
    RemoveDevice,
    Run,
    Weather,
    Whisper,
    WorldGoal,
)
from rashomon.runtime.interventions.repertoire import Repertoire, read_or_words_alone, repertoire
from rashomon.runtime.interventions.words import goal_written
from rashomon.server.access import TheRun
from rashomon.server.host import Host
from rashomon.server.shapes import Body
from rashomon.server.sitting import Choice, choice

router = APIRouter(tags=["hand"])
OnlyRead = Annotated[bool, Query(description="Give the reading, and change nothing.")]
WORDS = AliasChoices("words", "text", "description", "content", "thought", "message")
WHO = AliasChoices("who", "agent", "agent_id", "id", "character", "target")
EXPRESSION = re.compile(r"\s*\w+\(.*\)\s*")


@dataclass(frozen=True)
class Touch:
    """How the engine reads an intervention."""

    lines: list[str]
    reached: list[str]
    claims: list[str]
    """In words, as are the goals."""
    goals: list[str]
    devices: list[str]
    understood: bool
    """False in a preview of words that convey nothing to built-in minds. They are sent only with `words_only`."""
    logged: bool


class Carried(Body):
    """`claims` and `goal` are expressions, such as `dead(bo)`. Each takes the place of what the words would give."""

    claims: str | Annotated[list[str], Field(max_length=20)] | None = Field(
        None, validation_alias=AliasChoices("claims", "claim")
    )
    goal: str | None = None
    words_only: bool | None = None

    def carried(self) -> dict[str, Any]:
        return {"claims": self.claims or (), "goal": self.goal, "words_only": bool(self.words_only)}


class EventOrder(Carried):
    words: str = Field(validation_alias=AliasChoices(*WORDS.choices, "event"))
    place: str | None = Field(None, validation_alias=AliasChoices("place", "location", "location_id"))


class WeatherOrder(Carried):
    kind: str = Field(validation_alias=AliasChoices("kind", "weather", "type"))


class GoalOrder(Carried):
    """`goal` alone will do, as plain words or as an expression. With `who`, it is whispered to that character."""

    words: str | None = Field(None, validation_alias=WORDS)
    who: str | None = Field(None, validation_alias=WHO)


class WhisperOrder(Carried):
    who: str = Field(validation_alias=WHO)
    words: str = Field(validation_alias=WORDS)


class EffectsOrder(Body):
    effects: list[dict[str, Any]] = Field(validation_alias=AliasChoices("effects", "do"), min_length=1)


class GoingBack(Body):
    to: int = Field(ge=1, le=2**53, validation_alias=AliasChoices("to", "at", "seq"))
    kind: Literal["rollback", "regenerate"] = "rollback"


@dataclass(frozen=True)
class LegalActs:
    choices: list[Choice]
    keys: dict[str, list[str]]
    """By verb: what POST /api/scenario/{action} calls its targets."""


@router.get("/hand")
def what_can_be_done(host: TheRun, who: str | None = None) -> Repertoire:
    """This world's weathers and devices, and examples of words that would take with `who`."""
    with host.reading() as reel:
        return repertoire(reel, who)


@router.get("/hand/acts")
def legal_acts(host: TheRun, who: str) -> LegalActs:
    """What looks possible to a character in this phase."""
    with host.reading() as reel:
        view, verbs = reel.view(who), reel.scenario.verbs
        choices = [choice(view, offer) for offer in view.offers if offer.verb in verbs]
        return LegalActs(choices, {act.verb: list(map(str, verbs[act.verb].targets)) for act in choices})


@router.post("/event")
def event(host: TheRun, body: EventOrder, preview: OnlyRead = False) -> Touch:
    """Makes something happen, in one place or everywhere."""
    return _touch(host, Happening(body.words, body.place, **body.carried()), preview)


@router.post("/weather")
def weather(host: TheRun, body: WeatherOrder, preview: OnlyRead = False) -> Touch:
    return _touch(host, Weather(body.kind, **body.carried()), preview)


@router.post("/goal")
def goal(host: TheRun, body: GoalOrder, preview: OnlyRead = False) -> Touch:
    """Gives everyone a goal."""
    words, carried = body.words, body.carried()
    if words is None and body.goal and EXPRESSION.fullmatch(body.goal):
        with host.reading() as reel:
            words = reel.wording.sentence(reel.wording.name(goal_written(reel, body.goal)))
    elif words is None:
        words, carried["goal"] = body.goal or "", None
    return _touch(host, Whisper(body.who, words, **carried) if body.who else WorldGoal(words, **carried), preview)


@router.post("/whisper")
def whisper(host: TheRun, body: WhisperOrder, preview: OnlyRead = False) -> Touch:
    """Puts a thought into one head."""
    return _touch(host, Whisper(body.who, body.words, **body.carried()), preview)


@router.post("/device")
def add_device(host: TheRun, body: Annotated[dict[str, Any] | str, Json()], preview: OnlyRead = False) -> Touch:
    """The rule is YAML text or an object: the whole body, or under `rule`. It replaces any that has its id."""
    is_wrapped = isinstance(body, dict) and len(body) == 1 and body.keys() <= {"rule", "device", "yaml", "text"}
    return _touch(
        host, NewDevice(next(iter(body.values())) if isinstance(body, dict) and is_wrapped else body), preview
    )


@router.delete("/device/{device}")
def remove_device(host: TheRun, device: str, preview: OnlyRead = False) -> Touch:
    return _touch(host, RemoveDevice(device), preview)


@router.post("/effects")
def effects(host: TheRun, body: EffectsOrder | list[dict[str, Any]], preview: OnlyRead = False) -> Touch:
    """Changes the truth, by effects written as in a scenario."""
    return _touch(host, body if isinstance(body, list) else body.effects, preview)


@router.post("/go_back")
def go_back(host: TheRun, body: GoingBack, preview: OnlyRead = False) -> Touch:
    """Returns to the end of the step that holds an event, and pauses. The log keeps what is undone."""
    with host.reading() as reel:
        when = reel.wording.when(reel.moments()[reel.end_of_step(body.to) - 1].clock)
        line = reel.wording.phrase("hand_went_back", when=when)
    if not preview:
        host.started().pause()
        host.do(lambda run: run.go_back(body.to, body.kind))
    return Touch([line], [], [], [], [], understood=True, logged=not preview)


def _touch(host: Host, intervention: Intervention, only_read: bool) -> Touch:
    def carry_out(run: Run) -> Preview:
        try:
            return run.intervene(intervention)
        except BadInput:
            # The engine's own refusal names the command line's options.
            if read_or_words_alone(run, intervention)[1]:
                raise
            raise BadInput(run.wording.phrase("hand_not_understood")) from None

    done = None if only_read else host.do(carry_out)
    with host.reading() as reel:
        read, understood = (done, True) if done else read_or_words_alone(reel, intervention)
        claims, goals = ([reel.wording.name(key) for key in keys] for keys in (read.claims, read.goals))
        lines = list(read.lines) or [reel.wording.phrase("hand_effects")]
    return Touch(lines, list(read.reached), claims, goals, list(read.devices), understood, logged=not only_read)
