"""The keys that vary how a run is played, as opposed to a scenario's parameters, and what each does."""

from collections.abc import Mapping
from dataclasses import replace

from rashomon.core.errors import BadInput, suggest
from rashomon.core.events import Value
from rashomon.minds.templates import read_template
from rashomon.runtime.seating import FACULTIES, Minds

RUN, SEAT, POLICY, MIND, MODEL_NAME = "run.", "run.seat.", "run.policy", "run.mind", "run.model"
"""A parameter is used as `$name`, which cannot hold a dot."""
DEFAULT = "default"
_NUMBERS = {"run.temperature": float, "run.top_p": float, "run.max_tokens": int}
_SWITCHES = [RUN + faculty for faculty in FACULTIES]
_POSITIONS = {"on": "on", "true": "on", "off": "off", "false": "off"}
_NAMES = (POLICY, MIND, MODEL_NAME, "run.prompts")
FOR_MODELS = frozenset({*_NUMBERS, "run.prompts", "run.guard", "run.memory"})


def settled(key: str, given: Value) -> Value:
    """The value as a row shows it."""
    text = DEFAULT if given is None else str(given).strip()
    if key in _SWITCHES:
        if text.lower() not in _POSITIONS:
            raise BadInput(f"{key} is on or off, and not '{text}'.")
        return _POSITIONS[text.lower()]
    if key in _NUMBERS:
        try:
            return text if text == DEFAULT else _NUMBERS[key](text)
        except ValueError:
            kind = "a whole number" if _NUMBERS[key] is int else "a number"
            raise BadInput(f"{key} takes {kind} or '{DEFAULT}', and not '{text}'.") from None
    if key not in _NAMES and not key.startswith(SEAT):
        raise BadInput(f"'{key}' cannot be varied. {suggest(key, [*_NAMES, *_NUMBERS, *_SWITCHES, f'{SEAT}WHO'])}")
    if not text:
        raise BadInput(f"One value of {key} is empty. Look for a stray comma.")
    return text


def minds_under(minds: Minds, varied: Mapping[str, Value]) -> Minds:
    for key, value in varied.items():
        name = key.removeprefix(RUN)
        if not key.startswith(RUN) or key == POLICY or value == DEFAULT:
            continue
        if key in _SWITCHES:
            others = {*(minds.without or ())} - {name}
            minds = replace(minds, without=others | {name} if value == "off" else others)
        elif key.startswith(SEAT):
            minds = replace(minds, seats={**minds.seats, key.removeprefix(SEAT): value})
        elif key == MIND:
            minds = replace(minds, default=value)
        elif name == "prompts":
            minds = replace(minds, prompts=read_template(value))
        else:
            minds = replace(minds, model=replace(minds.model, **{name: value}))
    return minds


def seats_a_model(vary: Mapping[str, Value]) -> bool:
    return any("model" in values for key, values in vary.items() if key == MIND or key.startswith(SEAT))
