"""What the characters hold in common: pooled evidence, the claims before them, their policy and their tasks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import TypeAdapter

from rashomon.beliefs import Footing, Policy
from rashomon.core.events import Event, Value
from rashomon.core.fold import Fold, Hearing


class Matter(NamedTuple):
    """A claim before the group."""

    footing: Footing
    since: int
    """The id of the first evidence that is new to this footing."""
    time: int
    author: str | None
    asking: str | None
    """Who is asked next where it came from, while that is being traced."""


class Task(NamedTuple):
    time: int
    priority: int = 1
    claimant: str | None = None
    waited: int = 0
    """Postings of the board since it was announced or claimed."""


@dataclass
class Common:
    pool: list[int] = field(default_factory=list)
    matters: dict[str, Matter] = field(default_factory=dict)
    tasks: dict[str, Task] = field(default_factory=dict)
    policy: Policy | None = None
    """None until the scenario's own is amended."""
    gathered: int = 0
    """The id of the first evidence that nobody has had the chance to put in."""
    faded: int = 0
    """The id of the first evidence that is not yet old enough to fade."""
    marks: list[tuple[int, int]] = field(default_factory=list)
    """When each meeting still remembered was held, and how much evidence there was by then."""


_LAYOUT = TypeAdapter(Common)


class CommonGround(Fold):
    def __init__(self) -> None:
        self.held = Common()

    def apply(self, event: Event, hearings: Sequence[Hearing], story_time: int) -> None:
        held, data = self.held, event.data
        match event.type:
            case "pooled":
                dropped = set(data["dropped"])
                held.pool = [id_ for id_ in (*held.pool, *data["added"]) if id_ not in dropped]
                held.gathered, held.marks = data["gathered"], [(time, count) for time, count in data["marks"]]
            case "faded":
                held.faded = data["horizon"]
            case "common" if data["kind"] == "lapsed":
                del held.matters[data["claim"]]
            case "common":
                held.matters[data["claim"]] = Matter(
                    data["kind"], data["since"], story_time, data["author"], data["asking"]
                )
            case "traced":
                onward = data["giver"] if data["kind"] == "handed" else None
                held.matters[data["claim"]] = held.matters[data["claim"]]._replace(asking=onward)
            case "amended":
                held.policy = Policy.model_validate(data["policy"])
            case "task":
                _post(held.tasks, event, story_time)

    def dump(self) -> Value:
        return _LAYOUT.dump_python(self.held, mode="json")

    def load(self, dumped: Value) -> None:
        self.held = _LAYOUT.validate_python(dumped)


def _post(tasks: dict[str, Task], event: Event, now: int) -> None:
    for key in event.data["tasks"]:
        task = tasks.get(key, Task(now))
        match event.data["kind"]:
            case "posted":
                tasks[key] = task
            case "waiting":
                tasks[key] = task._replace(waited=task.waited + 1)
            case "raised":
                tasks[key] = Task(task.time, task.priority + 1)
            case "claimed":
                tasks[key] = task._replace(claimant=event.actor, waited=0)
            case "released":
                tasks[key] = task._replace(claimant=None, waited=0)
            case _:
                del tasks[key]
