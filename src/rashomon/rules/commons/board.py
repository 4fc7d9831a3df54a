"""The task board. Tasks arise from the state of things, nobody hands them out, and whoever sees one may claim it."""

from collections import defaultdict
from collections.abc import Sequence

from rashomon.core.events import Audience
from rashomon.core.notions import about
from rashomon.rules.language.scope import as_list
from rashomon.rules.play.stage import Stage


def post_tasks(stage: Stage, members: Sequence[str]) -> None:
    """One turn of the board. With no members to see it, it stands still."""
    if not members:
        return
    posted, patience = stage.state.commons.held.tasks, stage.rules.scenario.commons.raise_after
    wanted = dict.fromkeys(
        about(kind, subject)
        for kind, subjects in stage.rules.inner.tasks.items()
        for subject in as_list(subjects(stage.scope()))
        if subject is not None
    )
    news: defaultdict[str, list[str]] = defaultdict(list)
    for key, task in posted.items():
        if key not in wanted:
            news["closed"].append(key)
        elif task.waited + 1 < patience and task.claimant in (None, *members):
            news["waiting"].append(key)
        else:
            news["released" if task.claimant else "raised"].append(key)
    news["posted"] = [key for key in wanted if key not in posted]
    for kind, keys in news.items():
        if kind in ("posted", "raised"):
            for key in keys:
                _announce(stage, kind, [key], members)
        else:
            _announce(stage, kind, keys, ())


def claim_task(stage: Stage, who: str, key: str) -> None:
    if (task := stage.state.commons.held.tasks.get(key)) and task.claimant is None:
        _announce(stage, "claimed", [key], stage.groups(stage.world.get(who, "place")), who)


def finish_task(stage: Stage, who: str, key: str) -> None:
    if key in stage.state.commons.held.tasks:
        _announce(stage, "finished", [key], [who], who)


def _announce(stage: Stage, kind: str, keys: list[str], audience: Sequence[str], actor: str | None = None) -> None:
    if keys:
        data = {"kind": kind, "tasks": keys}
        stage.emit("task", [Audience(tuple(audience), stage.fields("task", data))], actor=actor, data=data)
