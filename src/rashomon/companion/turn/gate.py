"""Takes a proposed call through the gate, and logs each step before the next is taken."""

import json
import queue
import threading
from dataclasses import dataclass

from rashomon.companion.journal import Entry, Journal
from rashomon.companion.records import Status, ToolUse
from rashomon.companion.tools.tool import Arguments, Tool
from rashomon.companion.transcript import arguments_of
from rashomon.companion.turn.toolbox import Toolbox
from rashomon.core.errors import BadInput, suggest
from rashomon.llm.reading import well_formed

TOOL_SECONDS = 60
LONGEST_RESULT = 20_000


@dataclass(frozen=True)
class Gate:
    journal: Journal
    toolbox: Toolbox

    def propose(self, name: str, given: Arguments) -> None:
        """A call that needs approval is left waiting in the log."""
        journal, usable, call = self.journal, self.toolbox.usable(), self.journal.next_seq
        try:
            if name not in usable:
                raise BadInput(f"There is no such tool. {suggest(name, usable)}")
            tool = usable[name]
            arguments, verdict = tool.check(given), self.toolbox.permission(tool)
        except BadInput as error:
            proposed = Entry("proposed", {"reach": "unknown", "gate": None}, _spelt(name, given))
            journal.write(proposed, returned(call, name if name in usable else "?", "invalid", str(error)))
            return
        proposed = Entry("proposed", {"reach": tool.reach, "gate": verdict}, _spelt(name, arguments))
        journal.write(proposed, *[returned(call, name, "refused")] * (verdict == "refuse"))
        if verdict == "allow":
            self._run(journal.transcript.last.take.tools[call], tool, by="rule")

    def settle(self, use: ToolUse, *, approved: bool) -> None:
        """The user's answer. It is the only way in which a waiting call can come to run."""
        tool = self.toolbox.usable().get(use.tool)
        if not approved:
            self.journal.write(returned(use.id, use.tool, "declined"))
        elif tool is None or self.toolbox.permission(tool) == "refuse":
            self.journal.write(returned(use.id, use.tool, "refused"))
        else:
            self._run(use, tool, by="user")

    def _run(self, use: ToolUse, tool: Tool, by: str) -> None:
        self.journal.write(
            Entry("intended", {"call": use.id, "tool": use.tool, "by": by}, {"arguments": use.arguments})
        )
        outcomes: queue.SimpleQueue[tuple[Status, str]] = queue.SimpleQueue()

        def work() -> None:
            try:
                outcomes.put(("ok", tool.run(arguments_of(use))))
            except (Exception, SystemExit) as error:
                outcomes.put(("error", str(error) or type(error).__name__))

        threading.Thread(target=work, daemon=True).start()
        try:
            status, result = outcomes.get(timeout=TOOL_SECONDS)
        except queue.Empty:
            status, result = "unknown", self.journal.phrase("tool_timed_out", seconds=TOOL_SECONDS)
        self.journal.write(returned(use.id, use.tool, status, result))


def close_calls(journal: Journal, *, also_waiting: bool) -> None:
    """One that was cut off is never run again. One that waits expires when the talk moves on."""
    for use in list(journal.transcript.last.take.tools.values()):
        if use.status == "running" or (use.status == "waiting" and (also_waiting or not use.arguments)):
            journal.write(returned(use.id, use.tool, "unknown" if use.status == "running" else "expired"))


def returned(call: int, tool: str, status: Status, result: str = "") -> Entry:
    texts = {"result": well_formed(result[:LONGEST_RESULT])} if result else {}
    return Entry("returned", {"call": call, "tool": tool, "status": status}, texts)


def _spelt(name: str, arguments: Arguments) -> dict[str, str]:
    return {"tool": name[:100], "arguments": json.dumps(arguments, ensure_ascii=False)}
