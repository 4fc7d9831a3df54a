"""The mind that asks a language model, and asks once more if the reply cannot be used or cannot be spoken."""

from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace

from rashomon.core.events import STARTLING
from rashomon.core.inner import Memory
from rashomon.core.view import Decision, Lapse, Proposal, View
from rashomon.llm import Client, Unreadable
from rashomon.minds.asking import Asker, objecting
from rashomon.minds.built_in import Instinct
from rashomon.minds.guarding import Guard
from rashomon.minds.menu import Menu
from rashomon.minds.performing import perform
from rashomon.minds.prompt import Prompt
from rashomon.minds.reply import read_proposal

STIRRED_FOR = 2 * 3_600_000
BREATHER = 3 * 60_000
_CURE = "Try a stronger model, or a server that enforces JSON schemas."
_CURE_FOR_LENGTH = "Its replies run into the output limit: raise --max-tokens, or switch off the model's reasoning."


class ModelMind:
    def __init__(
        self, client: Client, concurrency: int, *, judged: bool = False, without: Collection[str] = ()
    ) -> None:
        """With `judged`, a second model gives its opinion of each line."""
        self.client, self._judged, self._without = client, judged, without
        self._threads = ThreadPoolExecutor(concurrency, "model")
        self.returns = 0
        """How often the story has gone back."""

    def decide(self, view: View) -> Decision | Future[Decision]:
        question = question_in(view, self._without)
        if isinstance(question, Proposal):
            return question
        asker = Asker(self.client, question, self.returns)
        if view.script:
            return self._threads.submit(perform, asker, view.script, "guard" not in self._without)
        return self._threads.submit(self._ask, asker)

    def close(self) -> None:
        """Calls already sent are waited for and stored, since they are paid for."""
        self.client.close()
        self._threads.shutdown(cancel_futures=True)

    def _ask(self, asker: Asker) -> Decision:
        view, prompt = asker.view, prompt_for(asker.view)
        guard = Guard(prompt, asker if self._judged else None, is_on="guard" not in self._without)
        messages = prompt.messages
        flagged: Proposal | None = None
        for _ in range(2):
            reply = asker.ask("talk" if view.may_speak else "planning", messages, prompt.schema)
            try:
                proposal, flags = read_proposal(reply, prompt, guard)
            except Unreadable as error:
                reason = str(error)
                objection = view.wording.phrase("prompt_again", reason=reason, actions=" | ".join(prompt.menu.offers))
            else:
                if not flags:
                    return proposal._replace(screened=proposal.screened or ("asked_again" if flagged else ""))
                flagged = proposal
                key = "prompt_private" if flags[0].kind == "private" else "prompt_unsourced"
                objection = view.wording.phrase(key, words=view.wording.join(flag.words for flag in flags[:3]))
            messages = objecting(messages, reply, objection)
        if flagged:
            return flagged._replace(words="", screened="replaced")
        return Lapse(reason, _CURE_FOR_LENGTH if reply.finish == "length" else _CURE, tuple(asker.keys))


def question_in(view: View, without: Collection[str] = ()) -> View | Proposal:
    """The View as a model is to be shown it, or the answer where there is nothing to ask."""
    if not view.script:
        if view.by_reflex:
            return Instinct().decide(view)
        if view.in_stride:
            return view.in_stride.accept()
        if view.habits and not _is_stirred(view) and (habit := _by_habit(view)):
            return habit
        if _is_talked_out(view):
            view = replace(view, offers=tuple(offer for offer in view.offers if offer.claims or not offer.speech))
        if len(view.offers) == 1 and not view.offers[0].speech:
            return view.offers[0].accept()
    if "memory" in without:
        return replace(view, memories=(), memory=_Amnesia(), past=view.past._replace(timeline=()))
    return view


def prompt_for(view: View) -> Prompt:
    # Models favour whatever is listed first, which would always be the same seat.
    order = list(dict.fromkeys(offer.verb for offer in view.offers))
    offers = sorted(view.chance().shuffled(view.offers), key=lambda offer: order.index(offer.verb))
    return Prompt(view, Menu(replace(view, offers=tuple(offers))))


def _by_habit(view: View) -> Proposal | None:
    """Only where nothing else draws the character more, such as an urge to talk."""
    choice = Instinct().decide(view)
    return choice if any(offer[:2] == choice[:2] and offer.goal in view.habits for offer in view.offers) else None


def _is_stirred(view: View) -> bool:
    lately = (percept for percept in view.memories if view.now - percept.time < STIRRED_FOR)
    return any(percept.salience > STARTLING or percept.type == "intervened" for percept in lately)


def _is_talked_out(view: View) -> bool:
    """A model given the chance to talk takes it, and would open a new conversation as each one closed."""
    for percept in reversed(view.memories if view.at_leisure else ()):
        if percept.salience > STARTLING or view.now - percept.time > BREATHER:
            return False
        if percept.type == "concluded":
            return True
    return False


class _Amnesia:
    def working(self, tokens: int) -> list[Memory]:
        return []

    def recall(
        self, query: str, tokens: int, without: Collection[int] = (), *, only_relevant: bool = False
    ) -> list[Memory]:
        return []

    def numbered(self, number: int) -> Memory | None:
        return None
