"""The decisions in flight: each is asked as soon as it is logged, and collected only when it falls due."""

from collections import Counter
from concurrent.futures import Future, wait
from dataclasses import dataclass, field

from rashomon.core.agenda import PERSON, Entry
from rashomon.core.state import State
from rashomon.core.view import Decision, Lapse, View
from rashomon.llm import Pause
from rashomon.psyche.viewing import Viewer
from rashomon.runtime.seating import Seating

LAPSES_BEFORE_PAUSE = 5
LAPSES_BEFORE_PAUSE_IF_NEVER_RIGHT = 3


@dataclass
class Thought:
    entry: Entry
    view: View
    answer: Decision | Future[Decision] | None


@dataclass
class Thinking:
    viewer: Viewer
    seating: Seating
    thoughts: dict[str, Thought] = field(default_factory=dict)
    _lapses: Counter[str] = field(default_factory=Counter)
    _has_worked: set[str] = field(default_factory=set)

    def ask(self, state: State, entry: Entry) -> None:
        """`state` must be as it was at the end of the step that asked."""
        who = entry.key.removeprefix(PERSON)
        view = self.viewer.view(state, who)
        if self.seating.model:
            self.seating.model.returns = state.tally.counts["went_back"]
        self.thoughts[who] = Thought(entry, view, self.seating.mind(state.world, who).decide(view))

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

    def _count(self, kind: str, lapse: Lapse) -> None:
        self._lapses[kind] += 1
        if self._lapses[kind] >= (
            LAPSES_BEFORE_PAUSE if kind in self._has_worked else LAPSES_BEFORE_PAUSE_IF_NEVER_RIGHT
        ):
            cause = (
                f"The model failed {self._lapses[kind]} decisions in a row, each asked twice. The last: {lapse.reason}"
            )
            raise Pause(cause, lapse.cure)
