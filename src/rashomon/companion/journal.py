"""A chat's save: a run of rules.yaml in which every step comes from outside."""

import base64
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from threading import RLock
from typing import NamedTuple, Self

from rashomon import cards
from rashomon.companion.memory.memories import Memories
from rashomon.companion.transcript import COMPANION, USER, Transcript
from rashomon.core.errors import BadInput
from rashomon.core.events import WORLD, Audience, Event, Value
from rashomon.core.registry import Registry
from rashomon.core.wording import LANGUAGES, Language
from rashomon.rules.forms import Translations
from rashomon.rules.play import happenings
from rashomon.rules.play.stage import Stage
from rashomon.runtime.loading import Game, load
from rashomon.runtime.plugins import load_plugins
from rashomon.runtime.run import Run
from rashomon.runtime.seating import Minds
from rashomon.store.file import SaveFile
from rashomon.store.replies import Replies

CARD, PORTRAIT, LIVED = "card.json", "portrait.base64", "lived.json"
RETURNS_A_SNAPSHOT = 20
"""Each return is dear to fold again, so a chat opens from a snapshot that few come after."""


class Entry(NamedTuple):
    type: str
    data: Mapping[str, Value]
    texts: Mapping[str, str] = {}
    actor: str = COMPANION


class Journal(Run):
    def __init__(self, file: SaveFile, registry: Registry, minds: Minds, game: Game | None = None) -> None:
        """Use `begin` or `reopen`."""
        super().__init__(file, registry, minds, game)
        if self.scenario.game != "companion":
            raise BadInput(f"{self.path} is a run, and no chat. To talk to one of its people: chat SAVE --as NAME")
        self.lock = RLock()
        """Held while the folds change, so that another thread can show the chat in the middle of a turn."""
        self.subscribers.append(lambda moment: self._fold(moment.event))
        self._kept = self.files()
        self._refold()

    @classmethod
    def begin(cls, card: cards.Card, lang: Language, path: Path | None, lived: Sequence[tuple[str, float]]) -> Self:
        game, name = _rules(), Translations(**{each: [card.called] for each in LANGUAGES})
        scenario = game.rules.scenario
        people = {**scenario.people, COMPANION: scenario.people[COMPANION].model_copy(update={"name": name})}
        rules = replace(game.rules, scenario=scenario.model_copy(update={"people": people, "title": name}))
        return cls.start(Game(rules, files_of(card, lived), ()), seed=0, lang=lang, save=path)

    @classmethod
    def reopen(cls, path: Path) -> Self:
        file = SaveFile.open(path, write=True)
        try:
            journal = cls(file, load_plugins(), Minds())
            if any(file.log.read(file.log.last_seq - 1, of_type="erased")):
                file.database.scrub()  # it may have been killed before it had
        except BaseException:
            file.database.close()
            raise
        return journal

    @cached_property
    def card(self) -> cards.Card:
        card = cards.read(self._kept[CARD].encode(), CARD)
        if not isinstance(card, cards.Card):
            raise BadInput(f"{self.path} is damaged: it holds no character card.")
        return replace(card, portrait=base64.b64decode(self._kept[PORTRAIT]) or None)

    @property
    def replies(self) -> Replies:
        return self._file.replies

    @property
    def next_seq(self) -> int:
        return self.state.seq + 1

    @property
    def user_name(self) -> str:
        return self.transcript.settings.user_name.strip() or self.phrase("someone")

    def phrase(self, key: str, **blanks: object) -> str:
        return self.wording.phrase(f"chat_{key}", **blanks)

    def expand(self, text: str, original: str = "") -> str:
        return cards.expand(text, self.card.called, self.user_name, original)

    def write(self, *entries: Entry) -> None:
        """As one step. The first is given the number `next_seq`."""

        def emit(stage: Stage) -> None:
            for type_, data, texts, actor in entries:
                is_heard, cues = type_ == "said", [(WORLD, "cues", data["cues"])] if "cues" in data else []
                audiences = [Audience((USER, COMPANION), ("actor", "to", "text"))] if is_heard else []
                to = {"to": [USER if actor == COMPANION else COMPANION]} if is_heard else {}
                stage.emit(type_, audiences, actor=actor, data={**data, **to}, changes=cues, texts=texts)

        with self.lock:
            self._commit(lambda judge: judge.outside(emit))

    def turn_to(self, take: int) -> None:
        """One of the last turn's replies, or with the next number a new one."""
        turn = self.transcript.last
        step = turn.takes[take].step if take < len(turn.takes) else turn.step
        with self.lock:
            self._commit(lambda judge: judge.outside(lambda s: happenings.go_back(s, step, "regenerate", take=take)))
            if self.state.tally.counts["went_back"] % RETURNS_A_SNAPSHOT == 0:
                self._snapshot()
                self._history.forget()

    def erase_exactly(self, events: Sequence[int]) -> None:
        """Their texts, and every prompt and raw reply since the first of them."""
        since = self._file.log.step_of(min(events))
        with self.lock:
            self._erase(sorted(events), [*self._hashes_in(events), *self.replies.hashes_since(since)])
            self._snapshot()

    def _reload(self) -> None:
        super()._reload()
        self._refold()

    def _refold(self) -> None:
        self.transcript, self.memories = Transcript(), Memories(json.loads(self._kept[LIVED]))
        for event in self._file.log.read():
            self._fold(event)

    def _fold(self, event: Event) -> None:
        (self.memories if event.type == "remembered" else self.transcript).apply(event)


def files_of(card: cards.Card, lived: Sequence[tuple[str, float]]) -> dict[str, str]:
    portrait = base64.b64encode(card.portrait or b"").decode()
    return {CARD: cards.as_json(card), PORTRAIT: portrait, LIVED: json.dumps(lived, ensure_ascii=False)}


@cache
def _rules() -> Game:
    return load(Path(__file__).with_name("rules.yaml"))
