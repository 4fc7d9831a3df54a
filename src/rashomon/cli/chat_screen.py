"""Prints a chat. Whatever a card, a model or a tool wrote is shown as text."""

import json
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from rich.live import Live
from rich.text import Text

from rashomon.cli.screen import Screen, print_json, printable
from rashomon.companion.chat import Chat
from rashomon.companion.records import Activity, Exchange, Memory, ToolUse

PROGRESS_EVERY = 0.25
"""Seconds between lines of progress, where there is no terminal to redraw."""


class ChatScreen(Screen):
    def __init__(self, chat: Chat, *, as_json: bool) -> None:
        super().__init__(chat.journal, stderr=as_json)
        self._chat, self._as_json, self._say = chat, as_json, chat.journal.phrase

    def opening(self) -> None:
        sheet = self._chat.sheet(3)
        self.print(sheet.persona.name, "bold")
        self.print(self._say("standing_notice"), "dim")
        self.print(self._say("with_model", model=sheet.model) if sheet.model else self._say("is_offline"), "dim")
        for switch in (switch for switch in ("tools", "lore") if not getattr(sheet.settings, switch)):
            self.print(self._say(f"offer_{switch}"), "dim")
        self.print(self._say("saved_in", path=self._chat.journal.path), "dim")
        for exchange in sheet.exchanges:
            if exchange.said:
                self.print(f"\n> {exchange.said.text or self.words.phrase('erased')}", "green")
            self.exchange(exchange)

    @contextmanager
    def following(self) -> Iterator[None]:
        """Shows the reply as it streams. Ctrl-C stops it, and keeps what has come."""
        interrupts, name = list[int](), self._chat.journal.card.called

        def watch(activity: Activity) -> bool:
            doing = self._say("indexing", done=activity.progress) if activity.stage == "indexing" else "…"
            if self.console.is_terminal:
                live.update(Text(printable(f"\n{name}: {activity.draft or doing}")))
            elif activity.stage == "indexing" and time.monotonic() - shown[-1] > PROGRESS_EVERY:
                shown.append(time.monotonic())
                self.print(doing, "dim")
            return not interrupts

        shown, live = [time.monotonic()], Live(console=self.console, transient=True, refresh_per_second=15)
        before = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
        self._chat.watch = watch
        try:
            if self.console.is_terminal:
                live.start()
            yield
        finally:
            live.stop()
            signal.signal(signal.SIGINT, before)

    def exchange(self, exchange: Exchange, *, after: int = 0) -> None:
        """Calls up to the id `after` have been shown already."""
        chat, say = self._chat, self._say
        candidates = [m for m in chat.memory.listed("candidate") if exchange.id in m.sources]
        if self._as_json:
            print_json({**asdict(exchange), "candidates": list(map(asdict, candidates)), "fault": chat.fault})
        for use in exchange.tools:
            if use.id >= after:
                self._tool(use)
        if reply := exchange.reply:
            takes = f"  ({exchange.take}/{exchange.takes})" if exchange.takes > 1 else ""
            self.print(f"\n{chat.journal.card.called}{takes}", "bold cyan")
            words = Text(printable(reply.text or self.words.phrase("erased")))
            self.console.print(words, soft_wrap=not self.console.is_terminal)
        for number, passage in ((citation.number, citation.passage) for citation in exchange.citations):
            self.print(f"  [{number}] {passage.id} · {passage.title} · {say(f'tier_{passage.tier}')}", "dim")
        if exchange.recalled:
            self.print(f"  {say('recalled')} {' | '.join(memory.text[:60] for memory in exchange.recalled)}", "dim")
        if fired := [f"{firing.name} ({firing.key or firing.reason})" for firing in exchange.fired if firing.kept]:
            self.print(f"  {say('fired')} {self.words.join(fired)}", "dim")
        for memory in reversed(candidates):
            self.print(f"  {say('candidate', id=memory.id, text=memory.text)}{self._replacing(memory)}", "yellow")
        if exchange.help:
            self.print(f"\n{exchange.help}", "bold red")

    def memory(self, memory: Memory) -> None:
        standing = self._say("standing_pinned" if memory.is_pinned else f"standing_{memory.standing}")
        self.print(f"{memory.id:>5}  {standing} · {memory.text}{self._replacing(memory)}")

    def _replacing(self, memory: Memory) -> str:
        return "".join(f"\n      {self._say('replaces', text=text)}" for text in memory.replaces.values())

    def _tool(self, use: ToolUse) -> None:
        # What cannot be seen cannot be approved, so it is spelt out.
        arguments = "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in use.arguments)
        self.print(f"\n  {use.tool} {arguments}", "magenta")
        if use.status == "waiting":
            self.print(f"  {self._say(f'reach_{use.reach}')} {self._say('approve_it')}", "bold yellow")
        else:
            self.print(f"  {self._say(f'status_{use.status}')} {' '.join(use.result.split())[:200]}", "dim")
