"""A chat that is open, and everything that its user can do with it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError

from rashomon import cards
from rashomon.companion import personas, showing, tracing
from rashomon.companion.journal import Entry, Journal
from rashomon.companion.lore import Lore
from rashomon.companion.memory.facts import facts_in
from rashomon.companion.memory.remembering import Remembering, candidates
from rashomon.companion.patterns import cues_in
from rashomon.companion.records import Activity, Exchange, Settings, Sheet, ToolRow, Trace
from rashomon.companion.surroundings import Surroundings
from rashomon.companion.transcript import USER, WORDED_SETTINGS
from rashomon.companion.turn.gate import close_calls
from rashomon.companion.turn.harness import Harness
from rashomon.companion.turn.prompt import LINE_SHARE, REPLY_TOKENS, budget_of
from rashomon.core.errors import BadInput
from rashomon.core.wording import Language, tokens_in
from rashomon.llm import Client, ModelOptions, Pause, SetupError, check_options
from rashomon.llm.reading import well_formed
from rashomon.llm.routes import find_routes

SHOWN, MOST_CANDIDATES = 30, 20
LONGEST_TEXT = 20_000


class Chat:
    def __init__(self, journal: Journal, model: ModelOptions | None, surroundings: Surroundings | None) -> None:
        """Use `start` or `open`."""
        self.journal, self.surroundings = journal, surroundings or Surroundings()
        self.model = model
        """With none, the companion is offline."""
        self.watch: Callable[[Activity], bool] = lambda _: True
        """Told of a turn's progress and of the reply as it streams. It stops the turn by returning False."""
        self.fault: str | None = None
        """Why the last turn got no reply."""
        self.memory = Remembering(journal, self.surroundings)
        self._client: tuple[ModelOptions, Client] | None = None
        close_calls(journal, also_waiting=False)
        if len(journal.transcript.turns) == 1 and not journal.transcript.last.take.reply:
            self._greet(0)

    @classmethod
    def start(
        cls,
        card: cards.Card | personas.Veteran | str | Path | None = None,
        *,
        lang: Language | None = None,
        save: str | Path | None = None,
        model: ModelOptions | None = None,
        surroundings: Surroundings | None = None,
    ) -> Self:
        """With no card, it is the shipped companion. With no `save`, the chat lives in memory."""
        if isinstance(card, str | Path):
            card = personas.as_card(cards.load(Path(card)), card)
        own, lived = card if isinstance(card, personas.Veteran) else (card or personas.shipped(lang or "en"), [])
        lang = lang or personas.language_of(own)
        return cls(Journal.begin(own, lang, Path(save) if save else None, lived), model, surroundings)

    @classmethod
    def open(
        cls, save: str | Path, model: ModelOptions | None = None, surroundings: Surroundings | None = None
    ) -> Self:
        return cls(Journal.reopen(Path(save)), model, surroundings)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._hang_up()
        self.journal.close()

    @property
    def settings(self) -> Settings:
        return self.journal.transcript.settings

    @property
    def last(self) -> Exchange:
        return showing.exchange(self.journal, self.journal.transcript.last)

    def sheet(self, most: int = SHOWN) -> Sheet:
        journal = self.journal
        with journal.lock:
            turns = journal.transcript.turns
            return Sheet(
                *(journal.lang, showing.persona(journal), showing.rapport(journal), self.settings),
                summary=journal.transcript.summary.text,
                model=model_name(self.model) if self.model else None,
                exchanges=[showing.exchange(journal, turn) for turn in turns[-most:]],
                earlier=max(len(turns) - most, 0),
                candidates=self.memory.listed("candidate", most=MOST_CANDIDATES),
                usage=journal.meter().total,
                fault=self.fault,
            )

    def trace(self, exchange: int | None = None) -> Trace:
        transcript = self.journal.transcript
        with self.journal.lock:
            return tracing.trace(self.journal, transcript.last if exchange is None else transcript.turn(exchange))

    def tools(self) -> list[ToolRow]:
        return self._harness(None).toolbox.rows()

    def lore(self) -> Lore:
        """Brought up to date."""
        if (lore := self._harness(None).lore()) is None:
            raise BadInput(self.journal.phrase("no_lore"))
        return lore

    def say(self, words: str) -> Exchange:
        """A call that was waiting for approval expires."""
        journal, words = self.journal, _checked(words)
        if tokens_in(words) > (most := int(LINE_SHARE * budget_of(journal))) and "danger" not in cues_in(words):
            raise BadInput(journal.phrase("too_long", tokens=tokens_in(words), most=most))
        with self._turn() as harness:
            close_calls(journal, also_waiting=True)
            cues, facts = self._heard(words, journal.next_seq)
            said = Entry("said", {"by": "user", "cues": cues, "mode": self.settings.mode}, {"text": words}, USER)
            journal.write(said, *facts)
            harness.respond()
        return self.last

    def approve(self, call: int, *, approved: bool = True) -> Exchange:
        if (use := self.journal.transcript.last.take.waiting) is None or use.id != call or not use.arguments:
            raise BadInput(self.journal.phrase("not_waiting"))
        with self._turn() as harness:
            harness.settle(use, approved=approved)
            harness.respond()
        return self.last

    def regenerate(self) -> Exchange:
        """Nothing of the reply that it replaces can be recalled. A turn that was cut off is taken up again."""
        turn = self.journal.transcript.last
        if turn.said is None or turn.said.is_erased:
            raise BadInput(self.journal.phrase("nothing_to_answer"))
        shown = turn.shown
        with self._turn() as harness:
            if turn.take.reply or turn.take.waiting or any(not use.arguments for use in turn.take.tools.values()):
                close_calls(self.journal, also_waiting=True)
                self.journal.turn_to(len(turn.takes) - turn.takes[-1].is_empty)
            harness.respond()
        if turn.take.is_empty and turn.shown != shown:
            self.journal.turn_to(shown)
        return self.last

    def swipe(self, take: int) -> Exchange:
        """Show another of the last exchange's replies, from 1. Before anything is said, they are the greetings."""
        if not 1 <= take <= self.last.takes:
            raise BadInput(f"There are {self.last.takes} replies to choose from, and no number {take}.")
        close_calls(self.journal, also_waiting=True)
        if self.journal.transcript.last.said:
            self.journal.turn_to(take - 1)
        else:
            self._greet(take - 1)
        self.fault = None
        return self.last

    def go_on(self) -> Exchange:
        """Have the last reply continued."""
        if not (reply := showing.reply_of(self.journal.transcript.last)) or self.model is None:
            raise BadInput(self.journal.phrase("nothing_to_continue"))
        with self._turn() as harness:
            harness.go_on(reply)
        return self.last

    def edit(self, message: int, text: str) -> None:
        """In place, for either side. What was drawn from the old words and not confirmed is withdrawn."""
        journal, text = self.journal, _checked(text)
        turn, take = journal.transcript.place_of(message)
        cues, facts = ([], []) if take else self._heard(text, turn.id)
        stale = (
            m for m in self.memory.listed("candidate") if not take and m.sources == [turn.id] and m.text not in text
        )
        withdrawn = [Entry("remembered", {"kind": "rejected", "memory": memory.id}) for memory in stale]
        journal.write(Entry("reworded", {"message": message, "read": cues}, {"text": text}, USER), *withdrawn, *facts)

    def branch(self, exchange: int, save: str | Path) -> None:
        """Copy the chat, with its memory, as it stood before the exchange after that one."""
        transcript = self.journal.transcript
        later = [turn.id for turn in transcript.turns if turn.id > transcript.turn(exchange).id][:1]
        self.journal.fork(later[0] - 1 if later else self.journal.state.seq, save)

    def configure(self, **changes: Any) -> Settings:
        """Takes the fields of `Settings`."""
        try:
            wanted = Settings.model_validate(dict(self.settings) | changes)
        except ValidationError as error:
            raise BadInput("; ".join(f"{fault['loc'][0]}: {fault['msg']}" for fault in error.errors())) from None
        if changed := {name: value for name, value in wanted if value != getattr(self.settings, name)}:
            worded = {name: changed.pop(name) for name in WORDED_SETTINGS if name in changed}
            self.journal.write(Entry("configured", {"to": changed, "worded": list(worded)}, worded, USER))
            greeting = self.last
            if "user_name" in worded and greeting.said is None and not (greeting.reply and greeting.reply.is_edited):
                self._greet(greeting.take - 1)
        return self.settings

    def summarise(self, text: str) -> None:
        """Put the user's own words in place of the story's running summary."""
        through = self.journal.transcript.summary.through
        self.journal.write(Entry("summarised", {"through": through}, {"text": text.strip() and _checked(text)}, USER))

    def add_lorebook(self, book: cards.Card | cards.Lorebook) -> None:
        book = book.lorebook if isinstance(book, cards.Card) else book
        if not book.entries:
            raise BadInput("That file holds no lore entries.")
        if (text := cards.as_json(book)) not in self.journal.transcript.lorebooks.values():
            self.journal.write(Entry("lorebook", {}, {"book": text}, USER))

    def remove_lorebook(self, id_: int) -> None:
        self.journal.write(Entry("lorebook", {"removed": id_}, actor=USER))

    def flag(self, exchange: int, note: str = "", has: Sequence[str] = (), lacks: Sequence[str] = ()) -> None:
        """Keep an exchange as a bad case for `evaluate`, with what a good reply has and lacks."""
        turn = self.journal.transcript.turn(exchange)
        if not (turn.words and turn.take.reply):
            raise BadInput(self.journal.phrase("nothing_to_answer"))
        texts = {"note": well_formed(note), "has": well_formed("\n".join(has)), "lacks": well_formed("\n".join(lacks))}
        self.journal.write(Entry("flagged", {"turn": turn.id, "reply": turn.take.reply.id}, texts, USER))

    def _heard(self, words: str, source: int) -> tuple[list[str], list[Entry]]:
        """Nothing is drawn from a story, or from someone in danger, unless they ask for it."""
        cues = cues_in(words)
        cues += ["danger"] * ("threat" in cues and self.settings.mode != "story")
        facts = facts_in(words, only_if_asked=self.settings.mode == "story" or "danger" in cues)
        entries = candidates(self.journal, facts, source) if self.settings.memory else []
        return [*cues, *["confiding"] * bool(facts)], entries

    def _greet(self, number: int) -> None:
        journal = self.journal
        if journal.transcript.last.take.reply:
            journal.turn_to(len(journal.transcript.last.takes))
        greeting = journal.expand([*journal.card.greetings, journal.phrase("hello")][number])
        journal.write(Entry("said", {"by": "card", "greeting": number}, {"text": greeting}))

    @contextmanager
    def _turn(self) -> Iterator[Harness]:
        self.fault = None
        try:
            yield self._harness(self._connected())
        except Pause as pause:
            self.fault = str(pause)
            self._hang_up()
        finally:
            close_calls(self.journal, also_waiting=False)
            self.watch(Activity())

    def _harness(self, client: Client | None) -> Harness:
        has_judge = self.model is not None and "judge" in self.model.purposes
        return Harness(self.journal, self.surroundings, client, self.watch, has_judge)

    def _connected(self) -> Client | None:
        if self.model is None:
            return None
        model, settings = self.model, self.settings
        most = REPLY_TOKENS[settings.length] if model.max_tokens == ModelOptions.max_tokens else model.max_tokens
        warmth = model.temperature if settings.temperature is None else settings.temperature
        options = replace(model, max_tokens=most, temperature=warmth)
        if self._client is None or self._client[0] != options:
            self._hang_up()
            try:
                self._client = (options, Client(options, self.journal.ledger))
            except SetupError as error:
                raise BadInput(str(error)) from None
        return self._client[1]

    def _hang_up(self) -> None:
        if self._client:
            self._client[1].close()
            self._client = None


def usable(options: ModelOptions) -> ModelOptions | None:
    """None if no model is named, here or in the environment. One that is named but unfit is kept, to say why."""
    try:
        check_options(options)
    except SetupError:
        return options if options.model or options.base_url else None
    return options


def model_name(options: ModelOptions) -> str:
    with suppress(SetupError):
        return find_routes(options)["talk"].model
    return options.model or "?"


def _checked(text: str) -> str:
    if not 0 < len(text := well_formed(text).replace("\r\n", "\n").strip()) <= LONGEST_TEXT:
        raise BadInput(f"A message is 1 to {LONGEST_TEXT:,} characters, and this is {len(text):,}.")
    return text
