"""Plays a tribe one turn at a time, and stages the demonstrations."""

from rashomon.core.clock import DAY, SECOND
from rashomon.core.errors import BadInput
from rashomon.runtime.run import Run
from rashomon.runtime.stored import Status
from rashomon.tribe.annals import require_a_tribe, turn_at


def play_a_turn(run: Run) -> Status:
    """To the end of the turn under way, or else of the next. It stops sooner wherever the run does."""
    require_a_tribe(run)
    due = run.state.agenda.next()
    turn = max(1, turn_at(due.due if due else run.state.now))
    nightfall = (run.state.time - run.state.now + turn * DAY) // SECOND - 1
    status, reason = run.advance(until=f"{nightfall}s", paced=False)
    if reason:
        raise BadInput(reason)
    return status


def remove(run: Run, name: str) -> None:
    """A member leaves for good. What it taught stays with the others."""
    who, world = run.character(name), run.state.world
    if not world.get(who, "alive") or sum(world.get(other, "alive") for other in world.of_kind("person")) == 1:
        raise BadInput(run.wording.phrase("tribe_cannot_leave", name=run.wording.name(who)))
    _stage(run, {"run": "send_away", "with": {"leaver": who}})


def cut_off(run: Run, *, cut: bool = True) -> None:
    _stage(run, {"run": "cut_off" if cut else "join_up"})


def _stage(run: Run, effect: dict[str, object]) -> None:
    require_a_tribe(run)
    if run.over:
        raise BadInput(run.wording.phrase("tribe_over"))
    run.intervene([effect])
