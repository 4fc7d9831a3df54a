"""The terminal's side of a chat: plain lines are said, and those with a slash are commands."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.util import find_spec

from rashomon.cli.chat_screen import ChatScreen
from rashomon.cli.screen import Leaving, command_line, warn
from rashomon.companion import shelf
from rashomon.companion.chat import Chat
from rashomon.companion.records import Exchange, Memory, Permission
from rashomon.core.errors import BadInput, suggest

_ANSWERS = dict.fromkeys(("y", "yes", "是", "好", "同意"), True) | dict.fromkeys(("n", "no", "否", "不", "拒绝"), False)
_SETTINGS = {"mode": "mode", "name": "user_name", "persona": "user_persona", "note": "authors_note"}
_SETTINGS |= {name: name for name in ("tools", "lore", "memory", "lorebook", "temperature", "length", "context")}
_COMMAND = re.compile(r"[/／]([a-z-]+)(?:\s+(.*))?", re.IGNORECASE | re.DOTALL)


class Session:
    def __init__(self, chat: Chat, *, as_json: bool) -> None:
        self._chat, self._say, self._screen = chat, chat.journal.phrase, ChatScreen(chat, as_json=as_json)
        memory = chat.memory
        self._commands: dict[str, Callable[[str], object]] = {
            **{command: partial(self._set, setting) for command, setting in _SETTINGS.items()},
            "help": lambda _: self._screen.print(self._say("commands")),
            "quit": self._leave,
            "exit": self._leave,
            "yes": lambda _: self._approve(approved=True),
            "no": lambda _: self._approve(approved=False),
            "regenerate": lambda _: self._turn(chat.regenerate),
            "continue": lambda _: self._turn(chat.go_on),
            "swipe": lambda n: self._screen.exchange(
                chat.swipe(_number(n) if n else chat.last.take % chat.last.takes + 1)
            ),
            "edit": lambda text: self._edit(text, mine=False),
            "edit-mine": lambda text: self._edit(text, mine=True),
            "branch": self._branch,
            "trace": self._trace,
            "cite": self._cite,
            "summary": self._summary,
            "bad": self._flag,
            "memories": self._memories,
            "remember": lambda text: self._screen.memory(memory.add(text)),
            "confirm": partial(self._each, memory.confirm),
            "keep-both": partial(self._each, partial(memory.confirm, supersede=False)),
            "reject": partial(self._each, memory.reject),
            "pin": partial(self._each, memory.pin),
            "unpin": lambda id_: self._screen.memory(memory.pin(_number(id_), pinned=False)),
            "reword": lambda rest: self._screen.memory(
                memory.edit(_number(rest.partition(" ")[0]), rest.partition(" ")[2])
            ),
            "delete": self._delete,
            "allow": partial(self._permit, "allow"),
            "ask": partial(self._permit, "ask"),
            "refuse": partial(self._permit, "refuse"),
            "sources": self._sources,
            "approve": self._approve_source,
        }

    def converse(self) -> int:
        """The exit status: 3 if it ends with the model unusable."""
        if sys.stdin.isatty() and find_spec("readline"):
            import readline

            readline.parse_and_bind("set enable-bracketed-paste on")  # so that pasted lines are one message
        self._screen.opening()
        if self._chat.settings.lore and self._chat.surroundings.lore_folder(self._chat.journal.card):
            self._take("/sources faults")
        with suppress(Leaving, KeyboardInterrupt):
            while True:
                self._screen.print("")
                if typed := self._screen.read([]):
                    self._take(typed)
        return 3 if self._chat.fault else 0

    def _take(self, typed: str) -> None:
        try:
            if self._chat.journal.transcript.last.take.waiting and typed.lower() in _ANSWERS:
                self._approve(approved=_ANSWERS[typed.lower()])
            elif not (command := _COMMAND.fullmatch(typed)):
                self._turn(partial(self._chat.say, typed))
            elif (name := command[1].lower()) in self._commands:
                self._commands[name](command[2] or "")
            else:
                raise BadInput(f"There is no command /{name}. {suggest(name, self._commands)}")
        except BadInput as error:
            warn(str(error))

    def _turn(self, take: Callable[[], Exchange], after: int = 0) -> None:
        with self._screen.following():
            exchange = take()
        self._screen.exchange(exchange, after=after)
        if self._chat.fault:
            warn(f"{self._chat.fault} {self._say('try_again')}")

    def _leave(self, _: str) -> None:
        raise Leaving

    def _approve(self, *, approved: bool) -> None:
        call = use.id if (use := self._chat.journal.transcript.last.take.waiting) else 0
        self._turn(partial(self._chat.approve, call, approved=approved), call)

    def _set(self, setting: str, value: str) -> None:
        chat = self._chat
        if value:
            unset = None if setting in ("temperature", "context") else ""
            chat.configure(**{setting: unset if value == "-" else value})
        shown = getattr(chat.settings, setting)
        self._screen.print(
            f"{setting}: {('off', 'on')[shown] if isinstance(shown, bool) else '-' if shown in (None, '') else shown}",
            "dim",
        )
        if setting == "lore" and shown:
            self._sources("")
        for row in chat.tools() if setting == "tools" and shown else ():
            lacks = self._say(f"lacks_{row.lacks}") if row.lacks else ""
            self._screen.print(f"  {row.permission:7}{row.name} {lacks}")
        for fault in chat.surroundings.faults if setting == "tools" else ():
            warn(fault)

    def _permit(self, permission: Permission, tool: str) -> None:
        if tool not in (names := [row.name for row in self._chat.tools()]):
            raise BadInput(f"There is no tool '{tool}'. {suggest(tool, names)}")
        self._chat.surroundings.permit(tool, permission)
        self._screen.print(f"  {permission:7}{tool}")

    def _edit(self, text: str, *, mine: bool) -> None:
        if (message := self._chat.last.said if mine else self._chat.last.reply) is None:
            raise BadInput(self._say("nothing_to_edit"))
        self._chat.edit(message.id, text)
        self._screen.print(self._say("done"), "dim")

    def _branch(self, back: str) -> None:
        exchange = self._chat.sheet(_number(back or "0") + 1).exchanges[0]
        self._chat.branch(exchange.id, path := shelf.fresh_chat(self._chat.journal.card.called))
        self._screen.print(command_line("chat", path))

    def _trace(self, _: str) -> None:
        trace = self._chat.trace()
        for step in trace.steps:
            self._screen.print(f"{step.seq:>5}  {step.kind:10}{' '.join(step.text.split())}")
        for found in trace.findings:
            self._screen.print(
                f"{found.score:>12.2f} {'✓' * found.is_evidence:3} {found.passage.id} {found.passage.title}", "dim"
            )
        for usage in (call.usage for call in trace.calls):
            self._screen.print(
                f"{'':7}{self._say('call', sent=usage.prompt_tokens, got=usage.completion_tokens)}", "dim"
            )

    def _cite(self, _: str) -> None:
        for citation in self._chat.last.citations:
            self._screen.print(f"[{citation.number}] {citation.passage.id}\n{citation.passage.text}")

    def _summary(self, text: str) -> None:
        if text:
            self._chat.summarise("" if text == "-" else text)
        self._screen.print(self._chat.journal.transcript.summary.text or "-")

    def _flag(self, text: str) -> None:
        words = text.split()
        has, lacks = ([word[1:] for word in words if word[0] == sign and word[1:]] for sign in "+-")
        self._chat.flag(self._chat.last.id, " ".join(word for word in words if word[0] not in "+-"), has, lacks)
        self._screen.print(self._say("done"), "dim")

    def _memories(self, search: str) -> None:
        for memory in reversed(found := self._chat.memory.listed(search=search, most=50)):
            self._screen.memory(memory)
        if not found:
            self._screen.print(self._say("nothing_found"), "dim")

    def _each(self, change: Callable[[int], Memory], numbers: str) -> None:
        """With no number, the candidates of the last exchange."""
        latest = (m.id for m in self._chat.memory.listed("candidate") if self._chat.last.id in m.sources)
        for id_ in [*map(_number, numbers.replace(",", " ").split())] or sorted(latest) or [_number("")]:
            self._screen.memory(change(id_))

    def _delete(self, number: str) -> None:
        erasure = self._chat.memory.erasure(id_ := _number(number))
        self._screen.section("chat_will_erase", (" ".join(line.split())[:100] for line in erasure.lines))
        self._screen.section("chat_will_stay", erasure.files)
        self._screen.print(erasure.notice, "yellow")
        if _ANSWERS.get(self._screen.read([], self._say("erase_it")).lower()):
            self._chat.memory.delete(id_)
            self._screen.print(self._say("done"), "dim")

    def _sources(self, only: str) -> None:
        with self._screen.following():
            sources = self._chat.lore().sources()
        for source in sources:
            if source.fault or only != "faults":
                self._screen.print(f"  {source.name} · {source.fault or self._say(f'tier_{source.tier}')}")

    def _approve_source(self, name: str) -> None:
        self._chat.lore().approve(name, True)
        self._sources("")


def _number(text: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 16):
        raise BadInput("That command takes a number. /help lists the commands, and /memories the memories.")
    return int(text)
