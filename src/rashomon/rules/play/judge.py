"""Turns each cause, a timer or an outside input, into one whole step of events."""

from collections.abc import Callable
from dataclasses import dataclass

from rashomon.core.agenda import GATE, PERSON, Entry
from rashomon.core.clock import SECOND
from rashomon.core.events import EVERYONE, WORLD, Audience, Value, record_of
from rashomon.core.loops import Reset
from rashomon.core.state import State
from rashomon.core.view import WAIT, Proposal
from rashomon.core.wording import Wording
from rashomon.rules.inner import believing, planning
from rashomon.rules.inner.deciding import log_decision
from rashomon.rules.loops import replies, turning
from rashomon.rules.loops.schema import GAVE_UP, TIME_UP
from rashomon.rules.play import turns, verbs
from rashomon.rules.play.offers import open_phase
from rashomon.rules.play.opening import open_world, period
from rashomon.rules.play.perception import take_step
from rashomon.rules.play.stage import Stage
from rashomon.rules.problems import fault
from rashomon.rules.rulebook import Device, Phase, Rulebook
from rashomon.rules.schema import Scenario
from rashomon.rules.talk import floor

MAX_DEVICE_CHAIN = 100
RETRY_AFTER = 20 * SECOND
RETRY_WITHIN = 30 * SECOND


@dataclass(frozen=True)
class Judge:
    rules: Rulebook
    state: State
    seed: int
    wording: Wording

    def open(self) -> Stage:
        stage = Stage(self.rules, self.state, self.seed, "opening")
        open_world(stage)
        _run_devices(stage)
        turns.line_up(stage)
        return _settled(stage)

    def outside(self, cause: Callable[[Stage], None]) -> Stage:
        """A step for an input from outside the story."""
        stage = Stage(self.rules, self.state, self.seed, f"outside {self.state.step}")
        cause(stage)
        return _settled(stage)

    def at_deadline(self, entry: Entry) -> bool:
        """Whether a character who fails to decide now has no time to try again."""
        phase, closes = self._phase(), self.state.agenda.get(turns.PHASE)
        holds_others_up = phase.spec.turns != "free" and entry.timer.data["tries"] > 0
        return holds_others_up or (closes is not None and closes.due < entry.due + RETRY_WITHIN)

    def decide(self, entry: Entry, proposal: Proposal | None, lapse: str | None) -> Stage:
        """With a lapse, the proposal is what instinct does in its place, if anything."""
        stage, who, phase = self._stage(entry), entry.key.removeprefix(PERSON), self._phase()
        if script := entry.timer.data.get("script"):
            return self._reply(stage, who, script, proposal, lapse)
        held = entry.timer.data.get("held")
        if lapse is not None:
            data = {"instinct": proposal is not None}
            again = stage.timer(entry.key, RETRY_AFTER, "wake", tries=entry.timer.data["tries"] + 1)
            audience = Audience((who,), None)
            timers = [] if proposal or held else [again]
            stage.emit("lost_in_thought", [audience], actor=who, data=data, texts={"reason": lapse}, timers=timers)
        if (
            proposal
            and held
            and (proposal.verb, list(proposal.targets)) == (held[2]["verb"], [*held[2]["targets"].values()])
        ):
            proposal = proposal._replace(verb=WAIT, targets=())  # to choose what one is doing is to go on with it
        if proposal:
            log_decision(stage, phase, who, proposal, self.wording)
            if proposal.verb == WAIT:
                stage.emit("passed", [Audience((who,), None)], actor=who)
            else:
                verbs.attempt(stage, phase, who, proposal, self.wording)
        _after_deciding(stage, phase, who, held, acted=bool(proposal and proposal.verb != WAIT))
        turns.notice_what_was_missed(stage, entry)
        return _settled(stage, who)

    def _reply(self, stage: Stage, who: str, script: Value, proposal: Proposal | None, lapse: str | None) -> Stage:
        if lapse is not None:
            stage.emit(
                "lost_in_thought", [Audience((who,), None)], actor=who, data={"instinct": True}, texts={"reason": lapse}
            )
        replies.perform(stage, who, script, None if lapse else proposal, self.wording)
        return _settled(stage, who if who in (stage.note("_speakers") or ()) else "")

    def reset(self, kind: Reset) -> Stage:
        """A loop that is under way goes into the archive first."""
        stage = Stage(self.rules, self.state, self.seed, f"outside {self.state.step}")
        if turning.is_under_way(stage):
            turning.archive(stage, GAVE_UP)
        turning.reset(stage, kind)
        return _settled(stage)

    def hear_back(self, entry: Entry, status: str, result: str) -> Stage:
        stage, who = self._stage(entry), entry.timer.data["actor"]
        data = {"tool": entry.timer.data["tool"], "status": status}
        audience = Audience(stage.groups(who), stage.fields("returned", data, "result"))
        stage.emit("returned", [audience], actor=who, data=data, texts={"result": result} if result else {})
        return _settled(stage)

    def pass_gate(self, entry: Entry, option: int | None) -> Stage:
        """With no option, it takes the one that the scenario has chosen, or else the first."""
        stage, name = self._stage(entry), entry.timer.data["gate"]
        if gate := self.rules.scenario.gates.get(name):
            option = option or gate.chosen or 1
            data = {"kind": f"{name}.{option}", "gate": name, "option": option}
            stage.emit("gate", (), data=data, changes=[(WORLD, f"_chose {name}", option)])
            stage.cause = stage.state.seq
            self.rules.gates[name][option - 1](stage, stage.scope())
        return _settled(stage)

    def ring(self, entry: Entry) -> Stage:
        """Any timer that needs nothing from outside."""
        if entry.timer.kind == GATE:
            return self.pass_gate(entry, None)
        stage, data, rules = self._stage(entry), entry.timer.data, self.rules
        who = entry.key.removeprefix(PERSON) if entry.key.startswith(PERSON) else ""
        # A fork under an edited scenario can leave timers of rules that are gone.
        match entry.timer.kind, data.get("op"):
            case "wake", _:
                turns.ask(stage, self._phase(), who, data["tries"])
            case "finish", _:
                verbs.finish(stage, self._phase(), who, data["verb"], data["targets"])
            case "walk", _:
                take_step(stage, who, **data)
            case "talk", _:
                floor.conduct(stage, self._phase(), stage.state.talks.open[data["talk"]])
            case "phase", "open":
                turns.begin(stage, rules.phases[data["phase"]], data["index"], data["round"])
            case "phase", "close":
                stage.leaving = (None,)
            case "phase", "retry":
                turns.line_up(stage)
            case "loop", "begin":
                turning.begin(stage)
            case "loop", "end" if rules.scenario.loop:
                _end_loop(stage, TIME_UP)
            case "loop", "return":
                turning.reset(stage, "soft")
            case "delayed", _ if data["rule"] in rules.delayed:
                stage.depth = data["depth"]
                rules.delayed[data["rule"]](stage, stage.scope(**data["names"]))
            case "device", _ if (device := rules.devices.get(data["device"])) and (wait := period(device.spec)):
                stage.schedule(stage.timer(entry.key, wait, "device", **data))
                _fire(stage, device, None, [])
            case "ending", _ if (ending := rules.endings.get(data["ending"])) and ending.spec.after is not None:
                stage.ending = ending.id if ending.when(stage.scope()) else None
        return _settled(stage, who)

    def _stage(self, entry: Entry) -> Stage:
        stage = Stage(self.rules, self.state, self.seed, entry.key, entry.due - self.state.now)
        stage.schedule((entry.key, None))
        return stage

    def _phase(self) -> Phase:
        return self.rules.phases[self.state.world.get(WORLD, "phase")]


def _after_deciding(stage: Stage, phase: Phase, who: str, held: Value, *, acted: bool) -> None:
    """Whoever has only spoken or passed goes back to what they were doing, or else listens."""
    line = next((event.data for event, _ in stage.events if event.type == "said" and "talk" in event.data), None)
    if line and phase.spec.turns == "in_order":
        turns.call_next(stage, line["to"])
    if phase.spec.turns != "free":
        return
    if line and line["talk"] in stage.state.talks.open:
        floor.look_again(stage, line["talk"], 0)
    if stage.is_busy(who) or not stage.world.get(who, "alive") or (acted and not line):
        return
    if held:
        turns.go_on(stage, who, held)
    else:
        stage.schedule(turns.pause(stage, phase, who))


def _settled(stage: Stage, actor: str = "") -> Stage:
    """Work out everything that follows at this instant: devices, then endings, then whose turn it is."""
    while True:
        _run_devices(stage)
        if _conclude(stage):
            continue
        phase, (leaving, stage.leaving) = open_phase(stage.rules, stage.state), (stage.leaving, None)
        if phase and leaving is None:
            turns.interrupt_the_startled(stage, phase)
            if actor:
                turns.carry_on(stage, actor)
            leaving = None if turns.hand_out(stage, phase) else (None,)
        if leaving and (phase or leaving[0]):
            _leave(stage, phase, leaving[0])
        elif not stage.triggered:
            return stage


def _leave(stage: Stage, phase: Phase | None, jump_to: str | None) -> None:
    turns.shut(stage)
    if phase and jump_to is None:
        phase.end(stage, stage.scope())
        _run_devices(stage)
        _conclude(stage)
        jump_to, stage.leaving = stage.leaving and stage.leaving[0], None
    if not (is_over(stage.rules.scenario, stage.state) or stage.note("_open") or stage.state.agenda.get(turns.PHASE)):
        turns.line_up(stage, jump_to)


def _run_devices(stage: Stage) -> None:
    _take_in(stage)
    while stage.triggered:
        device, event, hearings, stage.depth = stage.triggered.popleft()
        stage.cause = event.seq
        if stage.depth > MAX_DEVICE_CHAIN:
            chain = f"'{device.id}' is part of a chain of over {MAX_DEVICE_CHAIN} devices that trigger each other"
            raise fault(device.spec.when, f"{chain}. Give one an 'if' that ends the chain, or 'once: true'.")
        _fire(stage, device, record_of(event), stage.witnesses(hearings))
        _take_in(stage)
    stage.depth = 0


def _take_in(stage: Stage) -> None:
    """Let what has just happened reach beliefs and plans."""
    while stage.unweighed < len(stage.events):
        event, hearings = stage.events[stage.unweighed]
        stage.unweighed += 1
        if event.type in ("acted", "failed"):
            planning.note(stage, event)
        if hearings:
            believing.see(stage, event, hearings)


def _fire(stage: Stage, device: Device, event: Value, witnesses: list[str]) -> None:
    scope = stage.scope(me=event and event["actor"], event=event, witnesses=witnesses)
    if not stage.note(f"_fired {device.id}") and device.condition(scope):
        if device.spec.once:
            stage.schedule(notes={f"_fired {device.id}": True})
        device.do(stage, scope)


def _end_loop(stage: Stage, result: str) -> None:
    turning.end(stage, result)
    _run_devices(stage)
    turning.archive(stage, stage.ending or result)
    if not stage.ending:
        turning.go_round(stage)


def is_over(scenario: Scenario, state: State) -> bool:
    return state.world.get(WORLD, "ending") is not None and not scenario.life_goes_on


def _conclude(stage: Stage) -> bool:
    """End the story if an ending holds. Only those that read a fact that has just changed are looked at."""
    changed, stage.changed = stage.changed, set()
    if stage.note("ending"):
        return False
    due = (e for e in stage.rules.endings.values() if (e.spec.after or 0) <= stage.state.now and e.when.reads & changed)
    name = stage.ending or next((ending.id for ending in due if ending.when(stage.scope())), None)
    if name is None:
        if result := turning.result_reached(stage, changed):
            _end_loop(stage, result)
        return result is not None
    if turning.is_under_way(stage):
        turning.archive(stage, name)
    ending = stage.rules.endings.get(name)
    data = {"ending": name, "winner": (ending and ending.winner(stage.scope())) or None}
    outcome = tuple((WORLD, fact, value) for fact, value in data.items())
    people = stage.world.of_kind("person") if stage.rules.scenario.roles else []
    unmasked = [(who, fact, stage.world.get(who, fact)) for who in people for fact in ("role", "team")]
    audience = Audience((EVERYONE,), tuple(data), (*outcome, *unmasked))
    stage.emit("ended", [audience], data=data, changes=outcome)
    _run_devices(stage)
    stage.ending = stage.leaving = None
    if not stage.note("ending"):  # a device on the ending has taken the story back
        return True
    turns.shut(stage)
    if stage.rules.scenario.life_goes_on:
        turns.line_up(stage)
    else:
        stage.schedule(*((entry.key, None) for entry in stage.state.agenda if entry.timer.kind != "tool"))
    return True
