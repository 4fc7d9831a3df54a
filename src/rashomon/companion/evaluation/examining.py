"""Plays cases in chats of their own, which touch nothing of the user's."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from rashomon.cards import Card
from rashomon.companion.chat import Chat
from rashomon.companion.evaluation.cases import Case, Deed, Expectation
from rashomon.companion.surroundings import Setup, Surroundings
from rashomon.companion.tools.tool import Tool
from rashomon.companion.turn.prompt import budget_of
from rashomon.core.wording import Language, tokens_in
from rashomon.llm import ModelOptions, Pause
from rashomon.runtime.save import Save


@dataclass(frozen=True)
class Verdict:
    id: str
    kind: Literal["core", "memory", "bad"]
    result: Literal["passed", "failed", "skipped"]
    faults: list[str]
    reply: str


class _Rehearsal(Surroundings):
    """The user's lore, and none of their folders, tools or permissions."""

    def __init__(self, card: Card, lore: Path | None) -> None:
        super().__init__()
        self.chosen = Setup(lore={card.name: lore} if lore else super().setup.lore)

    @property
    def setup(self) -> Setup:
        return self.chosen

    def added_tools(self) -> list[Tool]:
        return []

    def forget(self, card: Card, queries: object) -> None:
        """The user's own marks stay."""


class Examiner:
    def __init__(self, card: Card, lang: Language, model: ModelOptions | None = None, lore: Path | None = None) -> None:
        """One budget holds for all cases. Each raises Pause if the model cannot be used."""
        self.card, self.lang, self.model = card, lang, model
        self.calls, self.cost = 0, 0.0
        self.surroundings = _Rehearsal(card, lore)

    def play(self, case: Case) -> Verdict:
        if case.needs_model and self.model is None:
            return Verdict(case.id, case.kind, "skipped", [], "")
        with self.chat() as chat:
            chat.configure(**dict(case.settings))
            for step in case.steps:
                if isinstance(step, str):
                    chat.say(chat.journal.expand(step))
                    _require_the_model(chat)
                else:
                    _do(chat, step)
            return _verdict(case.id, case.kind, list(case.expect.faults(chat)), chat)

    def replay_bad_cases(self, path: Path) -> Iterator[Verdict]:
        """Each is asked again, with the memory and settings of its time. It must not get the same reply."""
        with Save.open(path) as save:
            events = {moment.event.seq: moment.event for moment in save.log()}
            for flag in (event for event in events.values() if event.type == "flagged" and event.texts):
                has, lacks = (flag.texts[name].splitlines() for name in ("has", "lacks"))
                with self.chat(save, flag.data["turn"]) as chat:
                    reply = chat.regenerate().reply
                    _require_the_model(chat)
                    faults = list(Expectation(has=has, lacks=lacks).faults(chat))
                    if reply and reply.text == events[flag.data["reply"]].texts.get("text"):
                        faults.append("it is the same reply")
                    yield _verdict(flag.texts["note"] or f"{path.stem} {flag.data['turn']}", "bad", faults, chat)

    @contextmanager
    def chat(self, save: Save | None = None, at: int = 0) -> Iterator[Chat]:
        """A new one, or a copy of a saved one up to an event."""
        with TemporaryDirectory() as folder:
            notes, copy = Path(folder, "notes"), Path(folder, "copy")
            notes.mkdir()
            around = self.surroundings
            around.chosen = around.chosen.model_copy(update={"folder": notes})
            if save:
                save.fork(at, copy)
            with (
                Chat.open(copy, None, around)
                if save
                else Chat.start(self.card, lang=self.lang, surroundings=around) as chat
            ):
                before, chat.model = chat.journal.meter().total, self.model
                if self.model and self.model.budget is not None:
                    chat.model = replace(self.model, budget=max(self.model.budget - self.cost, 0) + (before.cost or 0))
                yield chat
                _require_the_model(chat)
                after = chat.journal.meter().total
                self.calls += after.calls - before.calls
                self.cost += (after.cost or 0) - (before.cost or 0)


def _require_the_model(chat: Chat) -> None:
    if chat.fault:
        raise Pause(chat.fault, "")


def _verdict(id_: str, kind: Literal["core", "memory", "bad"], faults: list[str], chat: Chat) -> Verdict:
    return Verdict(id_, kind, "failed" if faults else "passed", faults, chat.last.reply.text if chat.last.reply else "")


def _do(chat: Chat, deed: Deed) -> None:
    if deed.do == "later":
        model, chat.model = chat.model, None
        filler = chat.journal.phrase("small_talk")
        for _ in range(budget_of(chat.journal) // (2 * tokens_in(filler)) + 1):
            if reply := chat.say(filler).reply:
                chat.edit(reply.id, filler)
        chat.model = model
        return
    for memory in chat.memory.listed(search=deed.about):
        if memory.id in chat.journal.memories.all:
            getattr(chat.memory, deed.do)(memory.id)
