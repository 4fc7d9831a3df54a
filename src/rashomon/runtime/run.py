"""A run that can be played, and everything that may be done to one from outside."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Literal, Self, get_args

from rashomon.core.errors import BadInput, suggest
from rashomon.core.events import Value
from rashomon.core.loops import Reset
from rashomon.core.registry import Registry
from rashomon.core.view import Offer, Proposal, View
from rashomon.core.wording import LANGUAGES, Language
from rashomon.llm import Client, Ledger, Pause
from rashomon.minds import intending, interpreter, paraphrasing
from rashomon.minds.asking import Asker
from rashomon.rules.lexicon import usual_language
from rashomon.rules.play import happenings
from rashomon.rules.play.judge import Judge
from rashomon.rules.play.stage import ToolCall
from rashomon.runtime.interventions import Intervention, Preview
from rashomon.runtime.interventions.reading import prepare
from rashomon.runtime.limits import Limits, duration
from rashomon.runtime.loading import Game, load
from rashomon.runtime.plugins import load_plugins
from rashomon.runtime.puppet import Puppet, lull
from rashomon.runtime.reading import Reading, listener_of, reading_of
from rashomon.runtime.save import Save
from rashomon.runtime.seating import Minds
from rashomon.runtime.stepping import Stepping
from rashomon.runtime.stored import Checkpoint, Outcome, Status
from rashomon.runtime.switches import switched
from rashomon.runtime.thinking import Thought
from rashomon.store.database import Database
from rashomon.store.file import SaveFile


class Run(Stepping):
    @classmethod
    def start(
        cls,
        game: Game | str | Path,
        *,
        seed: int | None = None,
        lang: Language | None = None,
        save: str | Path | None = None,
        minds: Minds | None = None,
    ) -> Self:
        """With no `save`, the run lives in memory."""
        loaded = game if isinstance(game, Game) else load(game)
        rules, scenario = loaded.rules, loaded.rules.scenario
        minds = (minds or Minds()).checked(scenario, rules.registry)
        if lang not in (None, *LANGUAGES):
            raise BadInput(f"There is no wording in '{lang}'. {suggest(str(lang), LANGUAGES)}")
        settings = {
            "seed": secrets.randbelow(10**6) if seed is None else seed,
            "lang": lang or usual_language(scenario),
        }

        def fill(database: Database) -> None:
            file = SaveFile(database)
            file.set({**settings, **minds.record()})
            file.add_scenario(1, scenario.model_dump_json(exclude_defaults=True), loaded.files)
            blank = Save(file, rules.registry)
            blank.scenario = scenario
            stage = Judge(switched(rules, blank.settings), blank.state, blank.seed, blank.wording).open()
            file.log.append([event for event, _ in stage.events])
            first_calls.extend(stage.tool_calls)

        first_calls: list[ToolCall] = []
        run = cls(SaveFile(Database.create(Path(save) if save else None, fill)), rules.registry, minds, loaded)
        run._tool_calls = {call.key: call for call in first_calls}
        return run

    @classmethod
    def resume(cls, path: str | Path, *, minds: Minds | None = None, registry: Registry | None = None) -> Self:
        """By default the same minds play on. A model and its server are never taken from the save."""
        file, registry = SaveFile.open(Path(path), write=True), registry or load_plugins()
        try:
            save = _not_a_chat(Save(file, registry))
            if save.over and not save.scenario.loop:
                return cls(file, registry, Minds())
            minds = Minds.resumed(minds, save.settings).checked(save.scenario, registry)
            file.set(minds.record())
            run = cls(file, registry, minds)
        except BaseException:
            file.database.close()
            raise
        return run

    @classmethod
    @contextmanager
    def at_rest(cls, path: str | Path, registry: Registry | None = None) -> Iterator[Run]:
        """To change a save without playing it. It needs none of its minds, and leaves the record of them as it is."""
        file = SaveFile.open(Path(path), write=True)
        with closing(file.database):
            yield _not_a_chat(cls(file, registry or load_plugins(), Minds()))

    @property
    def turns(self) -> dict[str, View]:
        """The View of every person who has been asked, and has yet to answer."""
        thoughts = self._thinking.thoughts.items()
        return {
            who: t.view for who, t in thoughts if t.answer is None and self.state.agenda.get(t.entry.key) == t.entry
        }

    @property
    def ledger(self) -> Ledger:
        """Where this run's model calls are stored and metered."""
        return self._file.replies

    @property
    def client(self) -> Client | None:
        """The one that its minds use, if a model plays. It is replaced whenever play stops."""
        model = self._thinking.seating.model
        return model.client if model else None

    def played_by(self, mind: str) -> list[str]:
        world = self.state.world
        return [who for who in world.of_kind("person") if self._thinking.seating.choice(world, who) == mind]

    def reseat(self, minds: Minds) -> None:
        """Play on with other minds. Decisions in flight are asked again, and stored replies are not paid for twice."""
        self.minds = minds.checked(self.scenario, self._registry)
        self.annotate(**self.minds.record())
        self._think_afresh()

    def annotate(self, **notes: Value) -> None:
        """Keep notes in the save's `settings`. They are no part of the story."""
        self._file.set(notes)
        self.settings = self._file.settings()

    def checkpoint(self, name: str, at: int | None = None) -> Checkpoint:
        """Name the end of the latest step, or of the one that holds event `at`, as a moment to come back to."""
        if not name.strip():
            raise BadInput("A checkpoint needs a name.")
        state = self.state if at is None else self._state_after(self.end_of_step(at))
        named = Checkpoint(name.strip(), state.seq, self.rules.opens_at + state.now)
        self.annotate(checkpoints=[asdict(checkpoint) for checkpoint in dict.fromkeys([*self.checkpoints, named])])
        return named

    def play(self, *, until: str | None = None, max_actions: int | None = None) -> Outcome:
        status, reason = self.advance(until=until, max_actions=max_actions)
        if status != "waiting":
            self.stop_thinking()
        return self._outcome(status, reason)

    def advance(
        self,
        *,
        until: str | None = None,
        max_actions: int | None = None,
        stop: Callable[[], bool] | None = None,
        paced: bool = True,
    ) -> tuple[Status, str | None]:
        """Play until something stops the run, and say what. Both limits count from the start of the run.

        `stop` is asked between steps, and often during any wait, for the pace or for a model.
        """
        try:
            return self._loop(
                Limits(self.rules, None if until is None else duration(until), max_actions),
                stop,
                self.pace if paced else None,
            ), None
        except Pause as pause:
            failed = self._thinking
            self.stop_thinking()
            self._file.replies.discard(failed.useless_replies())
            return "paused", str(pause)

    def stop_thinking(self) -> None:
        """Wait for the calls in flight, so that the meter is whole. Their replies are kept for when play goes on."""
        if self._thinking.seating.model:
            self._think_afresh()

    def answer(self, proposal: Proposal, who: str | None = None) -> None:
        """Give the decision of whoever is `waiting`, or of anyone in `turns`. It is stored before this returns."""
        thought = self._awaited(who)
        view, entry = thought.view, thought.entry
        if not any((offer.verb, offer.targets) == (proposal.verb, tuple(proposal.targets)) for offer in view.offers):
            typed = " ".join([proposal.verb, *proposal.targets])
            raise BadInput(f"'{typed}' is not possible now. {suggest(typed, map(view.label, view.offers))}")
        if who is None:
            self._commit(lambda judge: judge.decide(entry, proposal, None))
        else:
            self._thinking.hold(thought, proposal)

    def choose(self, option: int) -> None:
        """Answer the open `gate` with the number of one of its options."""
        if not ((gate := self.gate) and (entry := self.state.agenda.next())):
            raise BadInput("The run is not waiting at a gate.")
        if not 1 <= option <= len(gate.options):
            raise BadInput(f"This gate has options 1 to {len(gate.options)}, and not {option}.")
        self._commit(lambda judge: judge.pass_gate(entry, option))

    def act(self, who: str, verb: str, targets: Sequence[str] = (), words: str = "") -> None:
        """Make any character act at once, whatever its mind would do. An illegal act is refused, and logs nothing."""
        puppet = Puppet(self.rules, self.seed, self.wording, self.character(who), verb, tuple(targets), words)
        puppet.rehearse(self._history.state_at(self.state.step))
        for step in puppet.steps(self.state):
            self._commit(step)

    def pass_the_lull(self) -> None:
        """Let time run on until somebody is asked something."""
        for step in lull(self.state):
            self._commit(step)

    def interpret(self, words: str, offer: Offer | None = None, who: str | None = None) -> Reading:
        """How the engine reads words typed for a person whose turn it is. Send it with `answer(reading.proposal)`."""
        view, model = self._awaited(who).view, self._thinking.seating.model
        meaning = interpreter.by_matching(view, words, offer and listener_of(self.rules, offer))
        if model:
            with suppress(Pause):  # the run itself will pause, and say why, at its next call
                meaning = paraphrasing.by_model(Asker(model.client, view, model.returns), words, meaning)
        return reading_of(self.rules, self.state, self.seed, view, words, meaning, offer)

    def intended(self, words: str, who: str | None = None) -> tuple[list[Offer], bool]:
        """The acts that typed words may mean, and whether the first is clearly meant. A model's guess never is."""
        view, model = self._awaited(who).view, self._thinking.seating.model
        offers, is_clear = intending.acts_meant(view, words)
        if model and not offers:
            with suppress(Pause):
                offers = list(
                    filter(None, [paraphrasing.act_by_model(Asker(model.client, view, model.returns), words)])
                )
        return offers, is_clear

    def read(self, intervention: Intervention) -> Preview:
        """What the intervention would carry, and to whom. It changes nothing."""
        return prepare(self, intervention).preview

    def intervene(self, intervention: Intervention) -> Preview:
        """Log an intervention, or a list of effects written as in a scenario, as a step of its own."""
        preview, cause, revised = prepare(self, intervention)
        self._commit(lambda judge: judge.outside(cause), revised=revised)
        return preview

    @classmethod
    def intervene_in(cls, path: str | Path, intervention: Intervention, registry: Registry | None = None) -> Preview:
        with cls.at_rest(path, registry) as run:
            preview = run.intervene(intervention)
            while (entry := run.state.agenda.next()) and entry.key in run._tool_calls:
                run._take(entry)
        return preview

    def go_back(self, to: int, kind: Literal["rollback", "regenerate"] = "rollback") -> None:
        """Return to the end of the step that holds event `to`. The log keeps what is undone."""
        step = self._file.log.step_of(to)
        self._commit(lambda judge: judge.outside(lambda stage: happenings.go_back(stage, step, kind)))

    def reset(self, kind: Reset) -> None:
        """Begin the loop again. Each kind keeps less than the one before, and `developer` clears the archive too."""
        if self.scenario.loop is None:
            raise BadInput(f"'{self.scenario.name}' has no loop to reset. To go back in it, fork it.")
        if kind not in get_args(Reset.__value__):
            raise BadInput(f"There is no reset '{kind}'. {suggest(kind, get_args(Reset.__value__))}")
        self._commit(lambda judge: judge.reset(kind))

    def erase(self, events: Iterable[int]) -> None:
        """Remove from the file these events' free text, whatever quotes it, and replies to the prompts that do."""
        numbers = sorted(set(events))
        hashes = self._hashes_in(numbers)
        self.stop_thinking()
        self._erase(numbers, list(self._file.texts.with_quotations(hashes)))

    def _hashes_in(self, events: Iterable[int]) -> list[str]:
        return [hash_ for seq in events for hash_ in self._file.log.hashes_in(seq)]

    def _erase(self, events: Sequence[int], hashes: Sequence[str]) -> None:
        self._thinking.thoughts.clear()
        self._commit(lambda judge: judge.outside(lambda s: s.emit("erased", (), data={"events": events})), hashes)
        self._reload()
        self._file.database.scrub()

    def _awaited(self, who: str | None) -> Thought:
        view = self.turns.get(self.character(who)) if who else self.waiting
        if view is None:
            raise BadInput(f"The run is not waiting for {self.wording.name(who) if who else 'anyone'}'s answer.")
        return self._thinking.thoughts[view.me]


def _not_a_chat[Opened: Save](save: Opened) -> Opened:
    if save.scenario.game == "companion":
        raise BadInput(f"{save.path} is a chat. To go on with it: rashomon chat --save FILE")
    return save
