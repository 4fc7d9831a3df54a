"""Routes that look inside one character at any moment, and interview it. None of them changes the story."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated, Literal
from weakref import WeakKeyDictionary

from fastapi import APIRouter, HTTPException, Path, Query
from pydantic import StringConstraints

from rashomon import BadInput, Minds, ModelOptions, Run
from rashomon.llm import Pause, SetupError
from rashomon.llm.routes import find_routes
from rashomon.runtime.dossier import Dossier, interviews
from rashomon.runtime.dossier.memories import MemoryStream
from rashomon.runtime.dossier.records import (
    ActPage,
    BodyCurves,
    Deliberation,
    InterviewAnswer,
    MemoryPage,
    NamedRule,
    Profile,
    Reason,
)
from rashomon.runtime.dossier.rules import named_rules
from rashomon.runtime.reel import Reel
from rashomon.runtime.seating import MODEL
from rashomon.server.access import At, TheRun, TheStudio
from rashomon.server.host import Host
from rashomon.server.shapes import Body

router = APIRouter(tags=["agents"])
Who = Annotated[str, Path(alias="id", description="An id or a name, however it is spaced or capitalised.")]
Count = Annotated[int, Query(ge=0, le=2**31)]
PAGE = 30
_INTERVIEWING: WeakKeyDictionary[Host, threading.Lock] = WeakKeyDictionary()


def _rounded(reel: Reel, at: int | None) -> int | None:
    """To the end of the step that holds event `at`, as a scene is."""
    return at and min(reel.end_of_step(at), reel.state.seq)


@contextmanager
def _dossier(host: Host, who: str, at: int | None) -> Iterator[Dossier]:
    with host.reading() as reel:
        seq = _rounded(reel, at)
        try:
            dossier = reel.dossier(who, seq)
        except BadInput as nobody:
            raise HTTPException(404, str(nobody)) from None
        yield dossier


def _memories(host: Host, who: str, at: int | None) -> MemoryStream:
    """A search or a model may take seconds, so they are given what can be read without the reel."""
    with _dossier(host, who, at) as dossier:
        return dossier.memories


@router.get("/agent/{id}")
def agent(
    host: TheRun,
    who: Who,
    at: At = None,
    memories: Annotated[int | None, Query(ge=0, le=2**31, description="Only this many of the latest.")] = None,
) -> Profile:
    """Everything that `rashomon inspect --json` gives, and who the character is."""
    with _dossier(host, who, at) as dossier:
        return dossier.profile(memories)


@router.get("/agent/{id}/memories")
def agent_memories(
    host: TheRun,
    who: Who,
    at: At = None,
    q: Annotated[str, Query(max_length=200)] = "",
    limit: Count = PAGE,
    offset: Count = 0,
) -> MemoryPage:
    """Newest first. With `q`, those that hold all its words, and then those that it calls to mind."""
    return _memories(host, who, at).page(limit, offset, q)


@router.get("/agent/{id}/body")
def agent_body(host: TheRun, who: Who, at: At = None) -> BodyCurves:
    with _dossier(host, who, at) as dossier:
        return dossier.body()


@router.get("/agent/{id}/acts")
def agent_acts(
    host: TheRun, who: Who, at: At = None, limit: Count = PAGE, offset: Count = 0, waits: bool = True
) -> ActPage:
    """Its decisions, newest first."""
    with _dossier(host, who, at) as dossier:
        return dossier.acts(limit, offset, waits=waits)


@router.get("/agent/{id}/why")
def agent_why(
    host: TheRun,
    who: Who,
    at: At = None,
    act: Annotated[int | None, Query(description="The `seq` of one of its decisions.")] = None,
    held: Annotated[str | None, Query(description="A belief's `key`, or a relationship's `who`.")] = None,
) -> list[Reason]:
    with _dossier(host, who, at) as dossier:
        if act is not None and held is None:
            return dossier.why_act(act)
        if held is not None and act is None:
            return dossier.why_held(held)
    raise BadInput("Give either 'act' or 'held'.")


@router.get("/agent/{id}/mind")
def agent_mind(host: TheRun, who: Who, at: At = None) -> Deliberation:
    """Its last prompt and reply, and the offers of its last decision."""
    with _dossier(host, who, at) as dossier:
        return dossier.deliberation()


@dataclass(frozen=True)
class WhyNot:
    kind: str
    name: str
    who: str | None
    possible: bool
    reason: str


@router.get("/why-not")
def why_not(host: TheRun, name: str, who: str | None = None, at: At = None) -> list[WhyNot]:
    """What stands in the way of a verb, device, phase or ending. With no `who`, a verb is tried for everyone."""
    with host.reading() as reel:
        if who:
            with _dossier(host, who, at) as dossier:
                who = dossier.who
        return [WhyNot(*finding) for finding in reel.why_not(name, who, _rounded(reel, at))]


@router.get("/why-not/names")
def why_not_names(host: TheRun) -> list[NamedRule]:
    with host.reading() as reel:
        return named_rules(reel.rules, reel.wording)


@dataclass(frozen=True)
class InterviewModel:
    name: str | None
    """None if no model is set, or it lacks a key."""


@router.get("/interview/model")
def interview_model(studio: TheStudio) -> InterviewModel:
    try:
        return InterviewModel(find_routes(studio.models.options())["talk"].model)
    except SetupError:
        return InterviewModel(None)


class InterviewQuestion(Body):
    question: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
    voice: Literal["built-in", "model"] = "built-in"


@router.post("/agent/{id}/interview")
def interview(studio: TheStudio, host: TheRun, who: Who, body: InterviewQuestion, at: At = None) -> InterviewAnswer:
    """A model's calls are metered as `interview`. If the budget is spent or the model fails, it answers 409."""
    stream = _memories(host, who, at)
    if body.voice != MODEL:
        return interviews.plainly(stream, body.question)
    try:
        # One at a time, or each would count on the same last cents of the budget.
        with _INTERVIEWING.setdefault(host, threading.Lock()):
            return _voiced(host, studio.models.options(), stream, body.question)
    except Pause as pause:
        raise HTTPException(409, str(pause)) from None


def _voiced(host: Host, options: ModelOptions, stream: MemoryStream, question: str) -> InterviewAnswer:
    """The run's thread only lends its ledger and its client. The call is made on this one."""
    if host.do(lambda run: run.client):
        host.reseat(host.minds())  # so that a raised budget takes hold
    client, ledger, settings, scenario = host.do(lambda run: (run.client, run.ledger, run.settings, run.scenario))
    if client is None:
        minds = Minds.resumed(Minds(MODEL, model=options), settings).checked(scenario, host.registry)
        return interviews.by_model(minds.model, ledger, stream, question)
    try:
        return interviews.through(client, stream, question)
    except Pause:
        host.do(Run.stop_thinking)  # a client that has paused sends nothing more, so the run needs a new one
        raise
