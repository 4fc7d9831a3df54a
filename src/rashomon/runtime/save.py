"""Everything that can be asked of a save without playing it. Each reader is imported when it is first asked."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from rashomon.core.errors import BadInput, suggest
from rashomon.core.events import Event, Value, triggers_of
from rashomon.core.notions import claim_in
from rashomon.core.state import State
from rashomon.core.view import WAIT, View
from rashomon.llm import Client, ModelOptions
from rashomon.minds.asking import Asker
from rashomon.minds.prompt import WORKING_TOKENS
from rashomon.rules.lexicon import wording_of
from rashomon.rules.play.judge import Judge
from rashomon.rules.play.opening import revise_world
from rashomon.rules.rulebook import Device
from rashomon.rules.why_not import Finding, Inquiry
from rashomon.runtime.loading import Game
from rashomon.runtime.portrait import Portrait, portrait
from rashomon.runtime.seating import MODEL, Minds
from rashomon.runtime.stored import Outcome, Stored
from rashomon.runtime.switches import switched
from rashomon.runtime.topics import Topic
from rashomon.runtime.tracing import Link, Tracer
from rashomon.runtime.truth import Truth
from rashomon.store.database import Database
from rashomon.store.file import SaveFile
from rashomon.store.history import History

if TYPE_CHECKING:
    from rashomon.minds.interview import Answer
    from rashomon.runtime.dossier import Dossier
    from rashomon.runtime.lineage import ClaimIndex, Lineage
    from rashomon.runtime.narrator import Passage
    from rashomon.runtime.report import Report
    from rashomon.runtime.scene import Mistake, Scene, Setting
    from rashomon.runtime.worldlines import Comparison, Excerpt, Worldline


class Save(Stored):
    def narrate(
        self,
        as_character: str | None = None,
        model: ModelOptions | None = None,
        warn: Callable[[str], None] | None = None,
    ) -> Iterator[Passage]:
        """The story in passages. A model's calls are not metered; `warn` is told if it cannot be used."""
        from rashomon.runtime.narrator import Borrowed, Narrator, Reteller

        who = self.character(as_character) if as_character else None
        reteller = Reteller(model, Borrowed(self._file.replies), warn) if model else None

        def passages() -> Iterator[Passage]:
            with closing(reteller) if reteller else nullcontext():
                narrator = Narrator(self.scenario, who, reteller)
                for moment in self._moments():
                    yield from narrator.feed(moment)
                yield from narrator.flush()

        return passages()

    def report(self) -> Report:
        """What happened, beside what each person believed."""
        from rashomon.runtime.report import report

        return report(self)

    def replay(self) -> Outcome:
        """Fold the whole log again, with no rule, model or snapshot, and check it against its hashes."""
        self._file.log.verify()
        history = History(self._file.database, self._file.log, self._registry.folds, snapshots=False)
        if not history.state_at(self.state.step).is_like(self.state):
            raise BadInput("The save's snapshots do not match its log. It is damaged, or was edited.")
        return self.outcome()

    def fork(self, at: int, path: str | Path, game: Game | None = None, **settings: Value) -> int:
        """Copy the run up to the end of the step that holds event `at`. Returns that step's last event."""
        last = self.end_of_step(at)

        def fill(database: Database) -> None:
            self._file.copy_into(database, self._file.log.step_of(at))
            copy, reached = SaveFile(database), [kept for kept in self.checkpoints if kept.seq <= last]
            copy.set(
                {"checkpoints": reached, "playing": False, "forked": {"from": self.path and self.path.name, "at": last}}
            )
            copy.set(settings)
            if game is not None:
                before = Save(copy, game.rules.registry)
                # The story's clock runs on, at whatever time of day the edited scenario would begin.
                opens_at = before.scenario.clock_at_start()
                edited = game.rules.scenario.model_copy(update={"starts": opens_at})
                rules = switched(replace(game.rules, scenario=edited, opens_at=opens_at), before.settings)
                judge = Judge(rules, before.state, self.seed, wording_of(edited, self.lang))
                stage = judge.outside(lambda stage: revise_world(stage, before.scenario))
                copy.add_scenario(stage.step, edited.model_dump_json(exclude_defaults=True), game.files)
                copy.log.append([event for event, _ in stage.events])

        Database.create(Path(path), fill).close()
        return last

    def why_not(self, name: str, who: str | None = None, at: int | None = None) -> list[Finding]:
        """What stands in the way of a verb, device, phase or ending: now, or just after event `at`."""
        state = self.state_at(at)

        def last_trigger(device: Device) -> tuple[Event, State] | None:
            events = self._file.log.read(0, state.seq)
            found = deque((e for e in events if {*triggers_of(e)} & {*device.spec.when}), 1)
            return (found[0], self._state_after(found[0].seq)) if found else None

        return Inquiry(self.rules, state, self.seed, self.wording, last_trigger).about(
            name, who and self.character(who)
        )

    def setting(self) -> Setting:
        """The people and places, as far as they are no secret."""
        from rashomon.runtime.scene import setting_of

        return setting_of(self.scenario, self.wording)

    def scene(self, as_character: str | None = None, at: int | None = None, clock: int | None = None) -> Scene:
        """The world as it could be drawn: the truth, or only what one character believes.

        Its clock is that of the latest step, whoever took it, unless another is given.
        """
        from rashomon.runtime.scene import scene_of

        who = as_character and self.character(as_character)
        return scene_of(self.rules, self.state_at(at), self.wording, who, clock)

    def truth(self, at: int | None = None) -> Truth:
        """Its `of(claim)` is true, false, or None where the log cannot tell."""
        state = self.state_at(at)
        deaths = self._file.log.read(0, state.seq, "died")
        real = (death for death in deaths if not state.world.get(death.data["who"], "alive"))
        return Truth(self.rules, state, self.seed, state.testimony.record.evidence, real)

    def mistakes(self, who: str, at: int | None = None) -> list[Mistake]:
        """Where a character's picture and beliefs differ from the truth."""
        from rashomon.runtime.scene import mistakes_of

        return mistakes_of(self.character(who), self.state_at(at), self.wording, self.truth(at))

    def claims(self, search: str = "", at: int | None = None) -> ClaimIndex:
        """What anyone in the whole run has had evidence of, and whether it was true just after event `at`."""
        from rashomon.runtime.lineage import claims_in

        return claims_in(self._moments(), self.wording, self.truth(at), search)

    def lineage(self, claim: str, at: int | None = None) -> Lineage:
        """Who told whom, whom they named as their source, and what was seen at first hand."""
        from rashomon.runtime.lineage import lineage_of

        single = self.rules.inner.single_valued
        return lineage_of(claim, list(self._moments()), self.state_at(at), self.wording, self.truth(at), single)

    def worldline(self) -> Worldline:
        from rashomon.runtime.worldlines import worldline_of

        return worldline_of(self.scenario, list(self._moments()), self.state, over=self.over)

    def compare(self, other: Save, excerpt: Excerpt | None = None) -> Comparison:
        """This run and another of the same world, from where they part."""
        from rashomon.runtime.worldlines import Excerpt, compare

        return compare(self.worldline(), other.worldline(), excerpt or Excerpt())

    def view(self, who: str, at: int | None = None) -> View:
        """What the character knows now, or knew just after event `at`."""
        return self._view(self.state_at(at), self.character(who))

    def inspect(self, who: str, at: int | None = None) -> Portrait:
        state = self.state_at(at)
        return portrait(self.rules, state, self._view(state, self.character(who)), WORKING_TOKENS)

    def dossier(self, who: str, at: int | None = None) -> Dossier:
        """The character in typed parts: its profile, memories, body, acts and their reasons, and its last prompt."""
        from rashomon.runtime.dossier import Dossier

        state = self.state_at(at)
        return Dossier(self, self.character(who), state, self._state_after, self._tracer, self._file.replies)

    def why(self, who: str, topic: str, at: int | None = None) -> list[Link]:
        """The grounds of its latest act that fits the topic, and of what it holds on the topic now."""
        state, who = self.state_at(at), self.character(who)
        view = self._view(state, who)
        links = [link for clue in Topic.clues(view, topic) for link in self._tracer(state, who).clue(clue)]
        about = Topic.of(view, [*self.rules.verbs, WAIT], topic)
        decisions = [event for event in self._file.log.read(0, state.seq, "decided") if event.actor == who]
        decided = next((e for e in decisions if str(e.seq) == topic), None) or about.decision(view, decisions)
        if not (decided and about.verbs):
            links += self._tracer(state, who).grounds(about.held(view), 0)
        if decided:
            links += self._tracer(self._state_after(decided.seq), who).decision(decided)
        if not links:
            done = dict.fromkeys(event.data["verb"] for event in decisions)
            held = dict.fromkeys(claim_in(claim).predicate for claim in view.inner.stances)
            advice = suggest(topic, [*done, *held, *view.inner.bonds])
            raise BadInput(f"{self.wording.name(who)} has done nothing and holds nothing that fits '{topic}'. {advice}")
        return links

    def ask(self, who: str, question: str, at: int | None = None, model: ModelOptions | None = None) -> Answer:
        """An interview, which changes nothing. With a model, the answer is in the character's own voice."""
        from rashomon.minds import interview

        view = self.view(who, at)
        if not question.strip():
            raise BadInput("The question is empty.")
        if model is None:
            return interview.in_plain_words(view, question)
        with closing(Client(Minds(MODEL, model=model).checked(self.scenario, self._registry).model)) as client:
            return interview.in_its_own_voice(Asker(client, view), question)

    def _tracer(self, state: State, who: str) -> Tracer:
        returns = [
            (e.seq, e.time - self._state_after(e.seq).now) for e in self._file.log.read(0, state.seq, "went_back")
        ]

        def clock(event: Event) -> int:
            undone = [lag for seq, lag in returns if seq <= event.seq]
            return self.rules.opens_at + event.time - (undone[-1] if undone else 0)

        return Tracer(self._view(state, who), state, lambda seq: next(self._file.log.read(seq - 1, seq)), clock)
