"""The steps by which a character is made to act from outside, and those that pass a lull."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from rashomon.core.agenda import GATE, PERSON
from rashomon.core.errors import BadInput, suggest
from rashomon.core.events import fields_of
from rashomon.core.state import State
from rashomon.core.view import Offer
from rashomon.core.wording import LANGUAGES, Wording
from rashomon.rules.lexicon import wording_of
from rashomon.rules.play import turns
from rashomon.rules.play.judge import Judge
from rashomon.rules.play.offers import choices, open_phase, open_verbs
from rashomon.rules.play.stage import Stage, picture_scope
from rashomon.rules.rulebook import Phase, Rulebook
from rashomon.rules.why_not import Inquiry
from rashomon.runtime.seating import bare

Step = Callable[[Judge], Stage]
LONGEST_LULL = 1000
"""Steps. A world in which nobody is ever asked has lulls without end."""
MOST_SHOWN = 12


def lull(state: State) -> Iterator[Step]:
    """Each step must be judged before the next is drawn."""
    for _ in range(LONGEST_LULL):
        entry = state.agenda.next()
        if state.agenda.busy or entry is None or entry.timer.kind in ("tool", GATE):
            return
        yield partial(Judge.ring, entry=entry)


@dataclass(frozen=True)
class Puppet:
    rules: Rulebook
    seed: int
    wording: Wording
    who: str
    verb: str
    targets: tuple[str, ...]
    """By id or by name."""
    words: str

    def rehearse(self, state: State) -> None:
        """On a state that is then thrown away. Raises with the reason if the act cannot be done."""
        for step in self.steps(state):
            for event, _ in step(Judge(self.rules, state, self.seed, self.wording)).events:
                if event.type == "failed" and event.actor == self.who:
                    raise self._refusal(self.wording.report("failed", fields_of(event), {}) or "")

    def steps(self, state: State) -> Iterator[Step]:
        if self.verb not in self.rules.verbs:
            raise BadInput(f"This scenario has no verb '{self.verb}'. {suggest(self.verb, self.rules.verbs)}")
        yield from lull(state)
        phase, obstacle = open_phase(self.rules, state), self._obstacle(state)
        for _ in self.rules.phases:
            if phase and self.verb not in phase.verbs and _settles_nothing(phase):
                yield partial(Judge.outside, cause=_close_phase)
                yield from lull(state)
                phase = open_phase(self.rules, state)
        if phase is None or self.verb not in phase.verbs:
            raise self._refusal(obstacle)
        offer, key = self._offer(state, phase), PERSON + self.who
        if phase.spec.turns == "free" and state.agenda.get(key):
            yield partial(Judge.outside, cause=partial(self._break_off, phase))
        if (entry := state.agenda.get(key)) is None or entry.timer.kind != "decide":
            raise self._refusal(self.wording.phrase("act_out_of_turn"))
        proposal = offer.accept(self.words, self.wording.phrase("act_from_outside"))
        yield partial(Judge.decide, entry=entry._replace(due=state.now), proposal=proposal, lapse=None)
        yield from lull(state)

    def _offer(self, state: State, phase: Phase) -> Offer:
        scope, verb = picture_scope(self.rules, state, self.seed, self.who), self.rules.verbs[self.verb]
        is_able = state.world.get(self.who, "alive") or state.agenda.get(PERSON + self.who)
        ways = list(choices(verb, scope)) if is_able and verb.id in open_verbs(phase, scope) else []
        if not ways:
            raise self._refusal(self._obstacle(state))
        wordings = [wording_of(self.rules.scenario, lang) for lang in LANGUAGES]

        def fits(typed: str, target: str) -> bool:
            return bare(typed) in {bare(target), *(bare(wording.name(target)) for wording in wordings)}

        named = [
            way for way in ways if len(way) == len(self.targets) and all(map(fits, self.targets, way, strict=False))
        ]
        if self.targets in ways or len(named) == 1:
            return Offer(verb.id, self.targets if self.targets in ways else named[0])
        possible = (self.wording.act(verb.id, way) for way in islice(named or ways, MOST_SHOWN))
        raise self._refusal(self.wording.phrase("act_choices", choices=self.wording.phrase("semicolon").join(possible)))

    def _break_off(self, phase: Phase, stage: Stage) -> None:
        stage.schedule((PERSON + self.who, None))
        turns.ask(stage, phase, self.who)

    def _obstacle(self, state: State) -> str:
        inquiry = Inquiry(self.rules, state, self.seed, self.wording, lambda _: None)
        return inquiry.about(self.verb, self.who)[0].reason

    def _refusal(self, reason: str) -> BadInput:
        act = self.wording.act(self.verb, self.targets)
        return BadInput(self.wording.phrase("act_refused", name=self.wording.name(self.who), act=act, reason=reason))


def _settles_nothing(phase: Phase) -> bool:
    return phase.spec.turns == "in_order" and not phase.spec.end


def _close_phase(stage: Stage) -> None:
    stage.leaving = (None,)
