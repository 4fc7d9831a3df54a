"""Has a model retell passages, and keeps the template's wherever that fails."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rashomon.core.clock import show_time
from rashomon.core.errors import BadInput
from rashomon.core.wording import Wording
from rashomon.llm import Client, Ledger, MemoryLedger, ModelOptions, Pause, Reply, SetupError, check_options
from rashomon.minds.narrating import Brief, retell
from rashomon.runtime.narrator.arranging import scenes
from rashomon.runtime.narrator.note import Note
from rashomon.runtime.narrator.passage import MOST_CHINESE, MOST_WORDS, Passage, fullness
from rashomon.runtime.narrator.prose import MOST_NAMES, plainly

NARRATION = "narration"


def options_for_narration(options: ModelOptions) -> ModelOptions:
    """The narrator needs no model but its own."""
    own = replace(options, model=options.purposes.get(NARRATION, options.model))
    try:
        check_options(own)
    except SetupError as error:
        raise BadInput(str(error)) from None
    return own


class Borrowed(MemoryLedger):
    """Reads the replies that a save has paid for, and writes nothing to it."""

    def __init__(self, saved: Ledger) -> None:
        super().__init__()
        self._saved = saved

    def stored_reply(self, key: str) -> Reply | None:
        return super().stored_reply(key) or self._saved.stored_reply(key)


class Reteller:
    def __init__(
        self,
        options: ModelOptions,
        ledger: Ledger,
        warn: Callable[[str], None] | None = None,
        shared: Callable[[], Client | None] = lambda: None,
    ) -> None:
        """`shared` gives the client of the run's minds, if they have one: a budget holds only within one client."""
        self._options = options_for_narration(options)
        self._ledger, self._warn, self._shared = ledger, warn, shared
        self._own: Client | None = None

    def close(self) -> None:
        if self._own:
            self._own.close()

    def retold(self, passage: Passage, notes: Sequence[Note], words: Wording) -> Passage:
        # Erasing a line finds it in stored prompts only if it is whole there.
        if not all(note.is_verbatim for note in notes):
            return passage
        try:
            text = retell(self._client(), self._options.model or "", _brief(passage, notes, words), words)
        except Pause as pause:
            if self._warn:
                self._warn(words.phrase("tale_no_model", reason=pause))
            self._warn = None
            return passage
        return replace(passage, text=text, by="model") if text and fullness(text, words) <= 1 else passage

    def _client(self) -> Client:
        if client := self._shared() or self._own:
            return client
        self._own = Client(self._options, self._ledger)
        return self._own


def _brief(passage: Passage, notes: Sequence[Note], words: Wording) -> Brief:
    lines = []
    for note in (note for scene in scenes(notes) for note in scene):
        heading = words.join([show_time(note.start), *([words.name(note.place)] if note.place else [])])
        lie = words.phrase("tale_lie", actor="").partition("|")[0] if note.quote and note.quote.is_a_lie else ""
        lines.append(f"[{heading}] {words.sentences(plainly(note, words), lie)}")
    told = "\n".join(lines)
    names = [name for name in dict.fromkeys(words.names.values()) if name in told]
    central = [words.name(who) for note in notes if note.major for who in sorted(note.people)[:MOST_NAMES]]
    share = min(1, 0.15 + 1.2 * fullness(passage.text, words))
    return Brief(
        notes=lines,
        draft=passage.text,
        names=names,
        central=[name for name in central if name in passage.text],
        words=int(share * MOST_WORDS),
        characters=int(share * MOST_CHINESE),
    )
