"""The tools at hand in one turn, and the gate that stands before each."""

import json
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from rashomon.companion import showing
from rashomon.companion.journal import Journal
from rashomon.companion.lore import Finding, Lore, best_sentences
from rashomon.companion.records import Permission, Recalled, ToolRow
from rashomon.companion.surroundings import Surroundings
from rashomon.companion.tools.files import file_tools
from rashomon.companion.tools.tool import Tool, from_function
from rashomon.companion.tools.web import web_search

INWARD = ("search_memory", "lore_search", "get_current_companion_state")
"""The tools that tell the character nothing new of the outside."""
_UNSET = "http://unset.invalid"
"""Stands in while a tool is only listed. One that lacks its setting is never run."""


class Toolbox:
    def __init__(self, journal: Journal, surroundings: Surroundings, lore: Callable[[], Lore | None]) -> None:
        self._journal, self._surroundings, self._lore = journal, surroundings, lore
        self.found: list[Finding] = []
        self.recalled: list[Recalled] = []
        """With `found`, what searches have brought up and the log has yet to be told."""

    def permission(self, tool: Tool) -> Permission:
        """The gate. It reads the user's settings and the tool's reach, and no text of anyone's."""
        return self._surroundings.setup.permissions.get(tool.name, "allow" if tool.reach == "reads" else "ask")

    def rows(self) -> list[ToolRow]:
        return [row for row, _ in self._all.values()]

    def usable(self) -> dict[str, Tool]:
        if not self._journal.transcript.settings.tools:
            return {}
        return {name: tool for name, (row, tool) in self._all.items() if row.lacks is None}

    @cached_property
    def _all(self) -> dict[str, tuple[ToolRow, Tool]]:
        setup, settings = self._surroundings.setup, self._journal.transcript.settings
        has_lore = settings.lore and self._surroundings.lore_folder(self._journal.card)
        tools: list[tuple[Tool, object]] = [
            (from_function(self.search_memory, "reads"), None if settings.memory else "memory"),
            (from_function(self.lore_search, "reads"), None if has_lore else "lore"),
            (from_function(self.get_current_companion_state, "reads"), None),
            *((tool, None if setup.folder else "folder") for tool in file_tools(setup.folder or Path())),
            (web_search(setup.search_address or _UNSET), None if setup.search_address else "search_address"),
            *((tool, None) for tool in (self._surroundings.added_tools() if settings.tools else ())),
        ]
        found: dict[str, tuple[ToolRow, Tool]] = {}
        for tool, lacks in tools:
            row = ToolRow(tool.name, tool.about, tool.reach, self.permission(tool), lacks)  # type: ignore[arg-type]
            found.setdefault(tool.name, (row, tool))
        return found

    def search_memory(self, query: str) -> str:
        """Search what you remember."""
        memories = self._journal.memories
        recalled = [*memories.recall(query, len(self._journal.transcript.turns)), *memories.recall_lived(query)]
        self.recalled += (relevant := [memory for memory in recalled if memory.relevance])
        return "\n".join(memory.text for memory in relevant) or self._journal.phrase("nothing_found")

    def lore_search(self, query: str) -> str:
        """Search the records of your world."""
        lore, before = self._lore(), self._journal.transcript.last.take.evidence
        self.found += lore.consult(query, self._journal.card.called).findings if lore else []
        passages = [finding.passage for finding in self.found if finding.is_evidence]
        numbers = list(dict.fromkeys([*before, *passages]))
        quoted = (f"[{numbers.index(passage) + 1}] {best_sentences(passage, query)}" for passage in passages)
        return "\n".join(quoted) or self._journal.phrase("nothing_found")

    def get_current_companion_state(self) -> str:
        """Look up your mood, the mode, and how close you are to the user."""
        rapport, transcript = showing.rapport(self._journal), self._journal.transcript
        state = {"mood": rapport.mood_name, "trust": rapport.trust, "closeness": rapport.closeness}
        state |= {"mode": transcript.settings.mode, "exchanges": len(transcript.turns) - 1}
        return json.dumps(state, ensure_ascii=False)
