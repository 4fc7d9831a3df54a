"""The decisions in flight: each is asked as soon as it is logged, and collected only when it falls due."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from rashomon.core.agenda import PERSON, Entry
from rashomon.core.state import State
from rashomon.core.view import Decision, Glance, Lapse, Proposal, View
from rashomon.llm import Pause
from rashomon.minds.built_in import Instinct, Random
from rashomon.psyche.viewing import Viewer
from rashomon.runtime.pace import GLANCE
from rashomon.runtime.seating import Seating
from rashomon.store.replies import Replies

LAPSES_BEFORE_PAUSE = 5
LAPSES_BEFORE_PAUSE_IF_NEVER_RIGHT = 3
_PROPOSAL = TypeAdapter(Proposal)


@dataclass
class Thought:
    entry: Entry
    glance: Glance
    answer: Decision | Future[Decision] | None

    @property
    def view(self) -> View:
        """Any mind but a built-in one was given it whole."""
        assert isinstance(self.glance, View)
        return self.glance


@dataclass
class Thinking:
    viewer: Viewer
    seating: Seating
    answers: Replies
    save_name: str
    thoughts: dict[str, Thought] = field(default_factory=dict)
    _lapses: Counter[str] = field(default_factory=Counter)
    _has_worked: set[str] = field(default_factory=set)

    def ask(self, state: State, entry: Entry) -> None:
        """`state` must be as it was at the end of the step that asked."""
        who = entry.key.removeprefix(PERSON)
        mind = self.seating.mind(state.world, who)
        if type(mind) is Instinct or type(mind) is Random:
            glance = self.viewer.glance(state, who)
            self.thoughts[who] = Thought(entry, glance, mind.decide(glance))
            return
        view = self.viewer.view(state, who)
        if self.seating.model:
            self.seating.model.returns = state.tally.counts["went_back"]
        answer = mind.decide(view)
        if answer is None and (early := self.answers.stored_reply(self._key(entry))):
            answer = _PROPOSAL.validate_json(early.text)
        self.thoughts[who] = Thought(entry, view, answer)

    def hold(self, thought: Thought, proposal: Proposal) -> None:
        """Keep a person's answer until it falls due, so that the order of answers never changes the story."""
        self.answers.record_answer(self._key(thought.entry), _PROPOSAL.dump_json(proposal).decode())
        thought.answer = proposal

    def is_ready(self, entry: Entry, stop: Callable[[], bool]) -> bool:
        """Waits for a model's answer, unless `stop` breaks it off."""
        answer = self.thoughts[entry.key.removeprefix(PERSON)].answer if entry.timer.kind == "decide" else None
        while isinstance(answer, Future) and not wait([answer], GLANCE).done:
            if stop():
                return False
        return True

    def see_through(self, viewer: Viewer) -> None:
        """After a change of rules. A decision whose View would now read otherwise is asked again, as after a resume."""
        if viewer.wording != self.viewer.wording:
            if self.seating.model:  # a reply that is stored by then is not paid for twice
                wait([t.answer for t in self.thoughts.values() if isinstance(t.answer, Future)])
            self.thoughts = {who: thought for who, thought in self.thoughts.items() if thought.answer is None}
        self.viewer = viewer

    def collect(self, thought: Thought) -> Decision:
        """Waits for the answer. Raises `Pause` rather than play on with a mind that keeps failing."""
        assert thought.answer is not None
        decision = thought.answer.result() if isinstance(thought.answer, Future) else thought.answer
        if isinstance(thought.answer, Future) or isinstance(decision, Lapse):
            # Talk and planning may go to different models, and one that works must not excuse the other.
            kind = "talk" if thought.view.may_speak else "planning"
            if isinstance(decision, Lapse):
                self._count(kind, decision)
            else:
                self._has_worked.add(kind)
                self._lapses[kind] = 0
        return decision

    def useless_replies(self) -> list[str]:
        answers = [t.answer for t in self.thoughts.values() if isinstance(t.answer, Future)]
        decisions = [a.result() for a in answers if a.done() and not a.cancelled() and not a.exception()]
        return [key for decision in decisions if isinstance(decision, Lapse) for key in decision.replies]

    def _key(self, entry: Entry) -> str:
        # With the save's name in it, a fork asks the person again.
        return f"answer {self.save_name} {entry.key} {entry.step} {entry.order}"

    def _count(self, kind: str, lapse: Lapse) -> None:
        self._lapses[kind] += 1
        if self._lapses[kind] >= (
            LAPSES_BEFORE_PAUSE if kind in self._has_worked else LAPSES_BEFORE_PAUSE_IF_NEVER_RIGHT
        ):
            cause = (
                f"The model failed {self._lapses[kind]} decisions in a row, each asked twice. The last: {lapse.reason}"
            )
            raise Pause(cause, lapse.cure)
