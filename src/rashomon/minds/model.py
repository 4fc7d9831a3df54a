"""The mind that asks a language model, and asks once more if the reply cannot be used."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from hashlib import sha256

from rashomon.core.view import Decision, Lapse, Proposal, View
from rashomon.llm import Client, Message, Reply, Request, Unreadable, read_object, without_thoughts
from rashomon.minds.menu import Menu
from rashomon.minds.prompt import LONGEST, prompt, reply_schema
from rashomon.minds.speech import words_and_gesture

_CURE = "Try a stronger model, or a server that enforces JSON schemas."
_CURE_FOR_LENGTH = "Its replies run into the output limit: raise --max-tokens, or switch off the model's reasoning."


class ModelMind:
    def __init__(self, client: Client, concurrency: int) -> None:
        self._client = client
        self._threads = ThreadPoolExecutor(concurrency, "model")
        self.returns = 0
        """How often the story has gone back. A moment that is lived again is asked again."""

    def decide(self, view: View) -> Decision | Future[Decision]:
        if len(view.offers) == 1 and not view.offers[0].speech:
            return view.offers[0].accept()
        return self._threads.submit(self._ask, view, self.returns)

    def close(self) -> None:
        """Calls already sent are waited for and stored, since they are paid for."""
        self._client.close()
        self._threads.shutdown(cancel_futures=True)

    def _ask(self, view: View, returns: int) -> Decision:
        # Models favour whatever is listed first, which would always be the same seat.
        order = list(dict.fromkeys(offer.verb for offer in view.offers))
        offers = sorted(view.chance().shuffled(view.offers), key=lambda offer: order.index(offer.verb))
        menu = Menu(replace(view, offers=tuple(offers)))
        messages, schema = prompt(view, menu), reply_schema(view, menu)
        purpose = "talk" if view.may_speak else "planning"
        keys = []
        for _ in range(2):
            keys.append(sha256(repr((view.me, view.clock, returns, messages, schema)).encode()).hexdigest())
            reply = self._client.complete(Request(keys[-1], purpose, view.me, messages, schema))
            try:
                return _proposal(reply, menu, view)
            except Unreadable as error:
                reason = str(error)
            again = view.wording.phrase("prompt_again", reason=reason, actions=" | ".join(menu.offers))
            messages = (
                *messages,
                Message("assistant", without_thoughts(reply.text)[:300] or "…"),
                Message("user", again),
            )
        return Lapse(reason, _CURE_FOR_LENGTH if reply.finish == "length" else _CURE, tuple(keys))


def _proposal(reply: Reply, menu: Menu, view: View) -> Proposal:
    answer = read_object(reply)
    action = answer.get("action")
    if not isinstance(action, str):
        raise Unreadable('It has no "action" text.')
    if (offer := menu.find(action) or menu.find(f"{action} {answer.get('target')}")) is None:
        raise Unreadable(f'"{_tidy(action, 80)}" is not possible now.')
    longest = LONGEST[view.wording.lang]
    words = _tidy(answer.get("words"), 2 * longest["words"]) if offer.speech else ""
    if len(words) in (longest["words"], 2 * longest["words"]) and words[-1].isalnum():
        words += "…"  # cut at the limit, by the server or just above
    words, gesture = words_and_gesture(words, (view.me, view.wording.name(view.me)))
    if offer.speech and not words:
        raise Unreadable('That action needs "words" to say.')
    return offer.accept(words, _tidy(answer.get("thought"), 2 * longest["thought"]), gesture)


def _tidy(value: object, longest: int) -> str:
    return " ".join(without_thoughts(value).split())[:longest] if isinstance(value, str) else ""
