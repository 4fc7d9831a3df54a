"""The happenings that both rules and the outside can cause: deaths, tool calls and going back."""

import json
from collections.abc import Mapping, Sequence

from rashomon.core.agenda import PERSON
from rashomon.core.events import WORLD, Audience, Change, Value
from rashomon.rules.play.stage import Stage, ToolCall


def kill(stage: Stage, who: str, data: Mapping[str, Value], audiences: Sequence[Audience], salience: float) -> None:
    dead = (who, "alive", False)
    changes: list[Change] = [dead]
    if who in (speakers := stage.note("_speakers") or ()):
        changes.append((WORLD, "_speakers", [None if speaker == who else speaker for speaker in speakers]))
    informed = [audience._replace(learns=(dead,)) for audience in audiences]
    # Whoever is beside the body sees that it is one, whether or not they are told why.
    place = stage.world.get(who, "place")
    bystanders = Audience((who, *stage.groups(place)), ("who",), (dead,))
    timers = [(PERSON + who, None)]
    stage.emit(
        "died", [*informed, bystanders], place=place, data=data, changes=changes, timers=timers, salience=salience
    )


def call_tool(stage: Stage, actor: str | None, tool: str, arguments: Mapping[str, Value]) -> None:
    """Log the intent. The tool runs only after this step is safely stored."""
    key = stage.free_key(f"tool:{tool}")
    data, texts = {"tool": tool}, {"arguments": json.dumps(arguments, ensure_ascii=False)}
    audience = Audience(stage.groups(actor), stage.fields("intended", data, "arguments"))
    timer = stage.timer(key, 0, "tool", tool=tool, actor=actor)
    stage.emit("intended", [audience], actor=actor, data=data, texts=texts, timers=[timer])
    stage.tool_calls.append(ToolCall(key, tool, arguments))


def go_back(stage: Stage, step: int, kind: str, remember: Sequence[str] = (), **more: Value) -> None:
    """With `rapport`, others keep their feelings toward those who remember."""
    stage.triggered.clear()
    stage.startled.clear()
    stage.unweighed = len(stage.events)
    stage.ending = stage.leaving = stage.loop_result = None
    data = {"kind": kind, "step": step, "remember": list(remember), **more}
    stage.emit("went_back", [Audience(tuple(remember), ("kind",))], data=data)
