"""One turn's loop: consult, decide, pass the gate, observe, and in the end speak."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from rashomon.companion import showing
from rashomon.companion.journal import Entry, Journal
from rashomon.companion.lore import Lore
from rashomon.companion.memory.facts import nominated
from rashomon.companion.memory.remembering import candidates
from rashomon.companion.records import Activity, ToolUse, Voice
from rashomon.companion.surroundings import Surroundings
from rashomon.companion.tools.tool import Tool
from rashomon.companion.transcript import COMPANION, Take, Turn, arguments_of
from rashomon.companion.turn import consulting, quoting, reading, summary
from rashomon.companion.turn.answering import Answer, read_answer, words_so_far
from rashomon.companion.turn.gate import Gate
from rashomon.companion.turn.prompt import Prompt
from rashomon.companion.turn.screening import Screen
from rashomon.companion.turn.toolbox import INWARD, Toolbox
from rashomon.core.errors import BadInput
from rashomon.core.events import Value
from rashomon.llm import Client, Message, Pause, Reply, Request

MOST_ROUNDS, MOST_SECONDS = 4, 120
"""Past either, no more tools are offered and the character has to answer. A wait for approval does not count."""


@dataclass(frozen=True)
class Harness:
    journal: Journal
    surroundings: Surroundings
    client: Client | None
    watch: Callable[[Activity], bool]
    """Told what is going on. It stops the turn by returning False."""
    has_judge: bool
    """Whether the user has named a model as one. A small model finds an answer to anything, so none is by default."""

    @cached_property
    def toolbox(self) -> Toolbox:
        return Toolbox(self.journal, self.surroundings, self.lore)

    def lore(self) -> Lore | None:
        def progress(done: int, total: int) -> None:
            self.watch(Activity("indexing", progress=done / total) if done < total else Activity())

        if lore := self.surroundings.lore(self.journal.card):
            lore.refresh(progress)
        return lore

    def respond(self) -> None:
        """Until the character has spoken, or a call waits for approval. Raises Pause if the model cannot be used."""
        if not self._take.events:
            consulting.consult(self.journal, self.lore)
            if self.has_judge:
                self._read_the_hits()
        if ruled := self._ruled():
            self._speak(ruled, "rule")
        elif self.client is None:
            self._speak(quoting.offline(self.journal), "offline")
        else:
            self._deliberate()
        if self._take.reply and self._turn.is_story and self.watch(Activity("thinking", self._take.reply.text)):
            with suppress(Pause):  # it is tried again after the next reply, which will say what is wrong
                summary.bring_up_to_date(self.journal, self._summarise if self.client else None)

    def settle(self, use: ToolUse, *, approved: bool) -> None:
        self.watch(Activity("tool"))
        Gate(self.journal, self.toolbox).settle(use, approved=approved)
        self._log_what_was_found()

    def go_on(self, before: str) -> None:
        answer, reply = self._ask(Prompt(self.journal, {}, is_continuing=True), before)
        screened = Screen(self.journal).reply(answer.reply.strip().removeprefix(before.strip()))
        if screened.text:
            more = {"dropped": screened.dropped, "cut": reply.finish != "stop", "continues": True}
            self._speak(self._gap + screened.text, "model", **more)
            return
        self.journal.replies.discard([self._key(False)])
        if reply.finish != "stopped":
            raise BadInput(self.journal.phrase("nothing_to_add"))

    @property
    def _turn(self) -> Turn:
        return self.journal.transcript.last

    @property
    def _take(self) -> Take:
        return self._turn.take

    @property
    def _gap(self) -> str:
        return self.journal.wording.phrase("space")

    def _read_the_hits(self) -> None:
        """Words may differ where the sense is the same, so before it gives up a model looks through the hits."""
        if self.client and self._has_nothing_to_go_on() and (self._take.findings or reading.is_in_doubt(self.journal)):
            request = Request(self._key("judge"), "judge", COMPANION, *reading.question(self.journal))
            reply = self.client.complete(request, lambda _: self.watch(Activity("thinking")))
            if found := reading.borne_out(self.journal, reply):
                consulting.log(self.journal, [], found)
            elif reading.is_general(self.journal, reply):
                consulting.log(self.journal, [], [], canon=False)

    def _log_what_was_found(self) -> None:
        if (toolbox := self.toolbox).recalled or toolbox.found:
            consulting.log(self.journal, toolbox.recalled, toolbox.found)
            toolbox.recalled, toolbox.found = [], []

    def _ruled(self) -> str | None:
        """What no model is asked to word."""
        cues = self._turn.cues
        if "asks_if_ai" in cues or ("asks_if_real" in cues and not self._turn.is_story):
            return self.journal.phrase("what_i_am")
        may_search = self.client and self._offered()
        return quoting.not_knowing(self.journal) if not may_search and self._has_nothing_to_go_on() else None

    def _has_nothing_to_go_on(self) -> bool:
        take = self._take
        has_result = any(use.status == "ok" and use.tool not in INWARD for use in take.tools.values())
        is_lived = any(m.tier == "lived" and m.relevance for m in showing.recalled(self.journal, take))
        if not showing.is_canon(self._turn) or take.evidence or has_result or is_lived:
            return False
        return not quoting.from_the_card(self.journal)

    def _offered(self) -> dict[str, Tool]:
        uses = self._take.tools.values()
        is_going_round = len({(use.tool, use.arguments) for use in uses}) < len(uses)
        if len(uses) >= MOST_ROUNDS or is_going_round or "danger" in self._turn.cues:
            return {}
        turned_down = {use.tool for use in uses if use.status == "declined"}
        usable = self.toolbox.usable().items()
        return {n: tool for n, tool in usable if n not in turned_down and self.toolbox.permission(tool) != "refuse"}

    def _deliberate(self) -> None:
        deadline, has_failed = time.monotonic() + MOST_SECONDS, False
        while not self._take.waiting:
            tools = self._offered() if time.monotonic() < deadline and not has_failed else {}
            answer, reply = self._ask(prompt := Prompt(self.journal, tools), attempt=has_failed)
            is_repeat = bool(tools) and any(
                use.status == "ok" and _is_same(use, answer) for use in self._take.tools.values()
            )
            if answer.tool and tools and reply.finish != "stopped" and not is_repeat:
                self.watch(Activity("tool"))
                Gate(self.journal, self.toolbox).propose(answer.tool, answer.arguments)
                self._log_what_was_found()
            elif not is_repeat and self._conclude(answer, reply, prompt):
                return
            elif reply.finish == "stopped" or has_failed:
                self.journal.replies.discard(self._key(attempt) for attempt in (False, True))
                if reply.finish == "stopped":
                    return
                cure = "Choose a longer length, or a model that reasons less." if reply.finish == "length" else ""
                raise Pause("The model gave no usable reply, twice.", cure or "Regenerate, or choose another model.")
            else:
                has_failed = True

    def _conclude(self, answer: Answer, reply: Reply, prompt: Prompt) -> bool:
        """False if there is nothing to say."""
        journal, screen = self.journal, Screen(self.journal)
        text, dropped = screen.reply(answer.reply)
        if not (text or dropped):
            return False
        if self._has_nothing_to_go_on():
            self._speak(quoting.not_knowing(journal), "rule", dropped=["unfounded"])
        elif not text:
            self._speak(journal.phrase("nothing_to_go_on"), "rule", dropped=dropped)
        elif showing.is_canon(self._turn) and self._take.evidence and not (text := screen.grounded(text) or ""):
            self._speak(quoting.from_lore(journal), "rule", dropped=[*dropped, "unfounded"])
        else:
            self._speak(text, "model", dropped=dropped, cut=reply.finish in ("length", "stopped"), unfitted=prompt.cut)
        is_left_to_it = not (self._turn.is_story or {"confiding", "danger"} & {*self._turn.cues})
        facts = nominated(self._turn.words, answer.remember) if is_left_to_it else []
        if journal.transcript.settings.memory and (entries := candidates(journal, facts, self._turn.id)):
            journal.write(*entries)
        return True

    def _key(self, attempt: object) -> str:
        return f"{showing.key_of(self._take)}{self.journal.state.seq}/{attempt}"

    def _ask(self, prompt: Prompt, before: str = "", attempt: bool = False) -> tuple[Answer, Reply]:
        assert self.client
        screen, is_held_back = Screen(self.journal), self._has_nothing_to_go_on()

        def listen(text: str) -> bool:
            draft = "" if is_held_back else screen.draft(words_so_far(text))
            return self.watch(Activity("thinking", f"{before}{self._gap}{draft}" if before else draft))

        listen("")
        reply = self.client.complete(
            Request(self._key(attempt), "talk", COMPANION, prompt.messages, prompt.schema), listen
        )
        answer = read_answer(reply)
        if reply.finish in ("length", "stopped"):  # half a word could not be continued
            answer = answer._replace(reply=re.sub(r"(?<=\S) +[A-Za-z']+$", "", answer.reply))
        return answer, reply

    def _summarise(self, messages: tuple[Message, ...]) -> str:
        assert self.client
        return read_answer(self.client.complete(Request(self._key("summary"), "narration", COMPANION, messages))).reply

    def _speak(self, text: str, by: Voice, **more: Value) -> None:
        self.journal.write(Entry("said", {"by": by, **more}, {"text": text}))


def _is_same(use: ToolUse, answer: Answer) -> bool:
    return use.tool == answer.tool and arguments_of(use) == answer.arguments
