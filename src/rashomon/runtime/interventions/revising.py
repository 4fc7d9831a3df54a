"""Changes a save's scenario for an intervention: adds and removes devices, and makes a given goal count."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from rashomon.core.clock import show_time
from rashomon.core.errors import BadInput, suggest
from rashomon.core.events import Value
from rashomon.core.wording import Wording
from rashomon.rules.compiler import compile_rules
from rashomon.rules.inner.schema import Goal, Step
from rashomon.rules.play.opening import period, revise_world
from rashomon.rules.play.stage import Stage
from rashomon.rules.problems import Problems, Table, Where, Word, fault, where_of
from rashomon.rules.reading.files import MAX_FILE_BYTES
from rashomon.rules.reading.parameters import with_parameters
from rashomon.rules.reading.shorthand import longhand
from rashomon.rules.reading.validation import validated
from rashomon.rules.reading.yaml_text import parse_yaml
from rashomon.rules.rulebook import Rulebook
from rashomon.rules.schema import Device, Scenario
from rashomon.runtime.interventions.records import NewDevice, Prepared, Preview, RemoveDevice
from rashomon.runtime.loading import Game
from rashomon.runtime.save import Save

MOVE = "move"
_PULLS = ("creators_pull", "urged(")


def with_devices(save: Save, new: NewDevice) -> Prepared:
    text, problems = _as_text(new), Problems()
    devices = _devices_in(save.scenario, text, new.source, problems)
    lines = [_in_words(save.wording, name, spec, name in save.scenario.devices) for name, spec in devices.items()]
    files = save.files() | {_file_of(name): text for name in devices}
    return _revision(save, save.scenario.devices | devices, files, list(map(str, devices)), lines, problems)


def without_device(save: Save, gone: RemoveDevice) -> Prepared:
    devices = dict(save.scenario.devices)
    if devices.pop(gone.id, None) is None:
        raise BadInput(f"There is no device '{gone.id}'. {suggest(gone.id, save.scenario.devices)}")
    files = {name: text for name, text in save.files().items() if name != _file_of(gone.id)}
    lines = [save.wording.phrase("intervention_device_removed", id=gone.id)]
    return _revision(save, devices, files, [gone.id], lines, Problems())


def fit_to_be_given(save: Save, goals: Iterable[str]) -> Game | None:
    """Rules under which built-in minds follow these goals when the creator gives them, or None if they already do."""
    scenario = save.scenario
    fitted = scenario.goals | {name: _fitted(save.rules, name, scenario.goals[name]) for name in goals}
    if fitted == scenario.goals:
        return None
    return Game(
        compile_rules(scenario.model_copy(update={"goals": fitted}), save.rules.registry, Problems()), save.files(), ()
    )


def wind_devices(stage: Stage) -> None:
    """Going back restores the timers of an earlier step, which lack those of the devices added since."""
    scenario, agenda = stage.rules.scenario, stage.state.agenda
    wound = {name: d for name, d in scenario.devices.items() if not period(d) or agenda.get(f"device:{name}")}
    if len(wound) < len(scenario.devices) and agenda.next():
        revise_world(stage, scenario.model_copy(update={"devices": wound}))


def _fitted(rules: Rulebook, name: str, goal: Goal) -> Goal:
    if goal.steps and not str(goal.appeal).startswith(_PULLS):
        goal = goal.model_copy(update={"appeal": f"urged({name}(about)) or ({_expression(goal.appeal)})"})
    # Where no verb walks a whole way, an errand is run one path at a time.
    stepwise = not any(p.walk for p in rules.phases.values()) and any(MOVE in p.verbs for p in rules.phases.values())
    if stepwise and [step.verb for step in goal.steps] == [None]:
        place = goal.steps[0].at
        steps = [Step(verb=MOVE, target=f"toward(here, {place})")]
        goal = goal.model_copy(update={"steps": steps, "done": goal.done or f"here == ({place})"})
    return goal


def _expression(source: Value) -> str:
    return source if isinstance(source, str) else json.dumps(source)


def _revision(
    save: Save, devices: dict[str, Device], files: Mapping[str, str], ids: list[str], lines: list[str], found: Problems
) -> Prepared:
    before = save.scenario
    rules = compile_rules(before.model_copy(update={"devices": devices}), save.rules.registry, found)
    untouched = before.model_copy(update={"devices": {n: d for n, d in before.devices.items() if n not in ids}})

    def cause(stage: Stage) -> None:
        # Nothing is left of a device that had this id: not its clock, its delayed effects, or that it has fired.
        rules_gone = tuple(f"device {name}/" for name in ids)
        keys = (entry.key for entry in stage.state.agenda)
        stale = [(key, None) for key in keys if key.startswith(rules_gone) or key in [f"device:{n}" for n in ids]]
        stage.schedule(*stale, notes={f"_fired {name}": None for name in ids})
        stage.emit("intervened", (), data={"kind": "device", "devices": ids})
        revise_world(stage, untouched)

    return Prepared(Preview(tuple(lines), devices=tuple(ids)), cause, Game(rules, files, ()))


def _as_text(new: NewDevice) -> str:
    """A mapping is written out as JSON, which is YAML, so that the same reader and limits hold for it."""
    try:
        text = new.rule if isinstance(new.rule, str) else json.dumps(dict(new.rule), ensure_ascii=False, indent=2)
        size = len(text.encode())
    except (TypeError, ValueError, RecursionError) as error:
        raise BadInput(f"A device is YAML text, or a mapping of plain values: {error}.") from None
    if size > MAX_FILE_BYTES:
        raise BadInput(f"This device is over {MAX_FILE_BYTES:,} bytes, the size limit.")
    return text


def _devices_in(scenario: Scenario, text: str, source: str, problems: Problems) -> dict[str, Device]:
    written: Any = parse_yaml(text, source)
    if isinstance(written, dict) and "devices" in written:
        for key in written.keys() - {"devices"}:
            problems.add(key, f"Only devices can be added to a story under way, and not '{key}'. Fork it instead.")
        written = written["devices"]
    elif isinstance(written, dict):
        written = [written]
    if isinstance(written, list):
        free = (
            name
            for n in range(1, len(scenario.devices) + len(written) + 1)
            if (name := f"device_{n}") not in scenario.devices
        )
        written = [_named(entry, next(free)) if isinstance(entry, dict) else entry for entry in written]
    if not (isinstance(written, list | dict) and written):
        raise fault(Where(source, 1, 1), "Expected a device, with keys such as 'id:', 'when:' and 'do:'.")
    parameters = {name: {"default": parameter.default} for name, parameter in scenario.parameters.items()}
    layer = longhand(Table.at({"name": scenario.name, "devices": written}, Where(source, 1, 1)), problems)
    devices = validated(with_parameters({**layer, "parameters": parameters}, {}, problems), problems).devices
    if not devices:
        problems.raise_any()
        raise fault(Where(source, 1, 1), "This holds no device. Give it 'when:', 'at:' or 'every:', and 'do:'.")
    return devices


def _named(device: dict[str, Any], otherwise: str) -> Table:
    return Table.at({"id": Word.at(otherwise, where_of(device)), **device}, where_of(device))


def _file_of(device: str) -> str:
    return f"interventions/{device}.yaml"


def _in_words(words: Wording, name: str, spec: Device, replaces: bool) -> str:
    parts = [
        spec.when and words.phrase("intervention_on", events=words.join(spec.when)),
        spec.at is not None and words.phrase("intervention_daily", time=show_time(spec.at)),
        spec.every and words.phrase("intervention_every", seconds=words.name(spec.every / 1000)),
        spec.condition is not None and words.phrase("intervention_if", condition=spec.condition),
        spec.after and words.phrase("intervention_after", seconds=words.name(spec.after / 1000)),
        spec.once and words.phrase("intervention_once"),
    ]
    when = words.join(part for part in parts if isinstance(part, str))
    return words.phrase("intervention_device_replaced" if replaces else "intervention_device_added", id=name, when=when)
