"""Routes for a game as a program sees it: start one, read its state, and make a character act."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter
from fastapi import Body as Json
from pydantic import Field, StringConstraints

from rashomon import BadInput, Reel, Run
from rashomon.core.events import WORLD
from rashomon.core.wording import Language
from rashomon.server.access import TheRun, TheStudio
from rashomon.server.host import Host
from rashomon.server.shapes import Body

router = APIRouter(prefix="/scenario", tags=["game"])
Text = Annotated[str, StringConstraints(max_length=2000)]


@dataclass(frozen=True)
class Agent:
    id: str
    name: str
    role: str | None
    faction: str | None
    alive: bool
    place: str | None


@dataclass(frozen=True)
class GameState:
    run: str
    name: str
    seq: int
    paused: bool
    phase: str | None
    round: int | None
    agents: list[Agent]
    living: dict[str, int]
    """By team."""
    votes: dict[str, int]
    """By candidate, in a vote that is open."""
    ballots: dict[str, str]
    ending: str | None
    winner: str | list[str] | None


@dataclass(frozen=True)
class Progress:
    ending: str
    condition: str | None
    met: bool
    detail: str
    """What stands in its way, with the values that it reads."""


@dataclass(frozen=True)
class WinCondition:
    condition: str | None
    progress: list[Progress]
    living: dict[str, int]
    winner: str | list[str] | None


class Loading(Body):
    name: str
    mind: str = "instinct"
    seed: int | None = Field(None, ge=-(2**53), le=2**53)
    lang: Language | None = None
    parameters: dict[str, Any] = Field(default_factory=dict)


@router.post("/load")
def load(studio: TheStudio, body: Loading) -> GameState:
    """Starts a run, paused, and makes it the current one."""
    return state(studio.start(body.name, mind=body.mind, seed=body.seed, lang=body.lang, parameters=body.parameters))


@router.get("/state")
def state(host: TheRun) -> GameState:
    with host.reading() as reel:
        get, ballots = reel.state.world.get, reel.scene().ballots
        return GameState(
            *(host.id, reel.scenario.name, reel.state.seq, _is_paused(host), get(WORLD, "phase"), get(WORLD, "round")),
            agents=[
                Agent(who, reel.wording.name(who), *(get(who, fact) for fact in ("role", "team", "alive", "place")))
                for who in reel.scenario.people
            ],
            living=_living(reel),
            votes=dict(Counter(ballots.values()).most_common()),
            ballots=ballots,
            ending=get(WORLD, "ending"),
            winner=get(WORLD, "winner"),
        )


@router.get("/win_condition")
def win_condition(host: TheRun) -> WinCondition:
    with host.reading() as reel:
        get, progress = reel.state.world.get, []
        for name, ending in reel.scenario.endings.items():
            detail = next(finding.reason for finding in reel.why_not(name) if finding.kind == "ending")
            progress.append(Progress(name, _written(ending.when), get(WORLD, "ending") == name, detail))
        clauses = " or ".join(f"({way.condition})" for way in progress if way.condition)
        condition = _written(reel.scenario.win_condition) or clauses or None
        return WinCondition(condition, progress, _living(reel), get(WORLD, "winner"))


@router.post("/{action}")
def act(host: TheRun, action: str, body: Annotated[dict[str, Text], Json(max_length=20)]) -> GameState:
    """Makes a character act. The keys are the verb's targets, `words` for speech, and one of any name for the actor."""

    def carry_out(run: Run) -> None:
        names = list(run.scenario.verbs[action].targets) if action in run.scenario.verbs else ["target"]
        if len(names) == 1 and names[0] not in body:
            names = ["target"]
        actors = [value for key, value in body.items() if key not in (*names, "words")]
        if len(actors) != 1 or (action in run.scenario.verbs and not body.keys() >= set(names)):
            keys = ", ".join(["actor", *names])
            raise BadInput(f"'{action}' takes the keys {keys}, and got: {', '.join(body) or 'none'}.")
        run.act(actors[0], action, [body[name] for name in names if name in body], body.get("words", ""))

    host.do(carry_out)
    return state(host)


def _is_paused(host: Host) -> bool:
    return host.player is None or host.player.doing in ("paused", "halted")


def _living(reel: Reel) -> dict[str, int]:
    return {team: len(reel.state.world.living_in(team)) for team in reel.scenario.teams}


def _written(source: object) -> str | None:
    return None if source is None else str(source)
