"""A few facts about a save, read from its settings and last rows without folding its log."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from rashomon.core.errors import BadInput
from rashomon.core.wording import LANGUAGES, Language, Wording
from rashomon.rules.lexicon import wording_of
from rashomon.runtime.cursor import parsed
from rashomon.runtime.scene import setting_of
from rashomon.runtime.seating import MODEL
from rashomon.runtime.stored import Checkpoint
from rashomon.store.file import SaveFile

AFTERMATH = 3000
"""Events. An ending that stops the story is followed by about one for each person, so none is looked for earlier."""


@dataclass(frozen=True)
class SaveSummary:
    title: str
    world: str
    lang: Language
    seed: int
    events: int
    elapsed: int
    """Log time, in milliseconds."""
    ended: bool
    winners: list[str]
    """By name."""
    model: str | None
    forked_from: str | None
    """The name of the file."""
    forked_at: int | None
    checkpoints: list[Checkpoint]


@dataclass(frozen=True)
class _Billing:
    name: str
    life_goes_on: bool
    titles: Mapping[Language, str]
    wordings: Mapping[Language, Wording]


def summarise(path: Path, lang: Language | None = None) -> SaveSummary:
    """The title and winners are in `lang`, or else in the run's own language."""
    file = SaveFile.open(path, write=False)
    with closing(file.database):
        try:
            return _summary(file, lang)
        except (LookupError, TypeError, ValueError, AttributeError, StopIteration) as error:
            raise BadInput(f"The save {path.name} is damaged: its settings or its log cannot be read.") from error


def _summary(file: SaveFile, lang: Language | None) -> SaveSummary:
    settings, last = file.settings(), file.log.last_seq
    billing, lang = _billing(list(file.scenarios().values())[-1]), lang or settings["lang"]
    turns = [event for type_ in ("ended", "went_back") for event in file.log.read(last - AFTERMATH, last, type_)]
    latest = max(turns, key=lambda event: event.seq, default=None)
    ending = latest if latest and latest.type == "ended" else None
    winner = (ending and ending.data["winner"]) or []
    forked = settings.get("forked") or {}
    return SaveSummary(
        title=billing.titles[lang],
        world=settings.get("world") or billing.name,
        lang=LANGUAGES[LANGUAGES.index(settings["lang"])],
        seed=int(settings["seed"]),
        events=last,
        elapsed=next(file.log.read(last - 1, last)).time,
        ended=ending is not None and not billing.life_goes_on,
        winners=[billing.wordings[lang].name(who) for who in (winner if isinstance(winner, list) else [winner])],
        model=(settings["model"] or MODEL) if MODEL in settings["minds"].values() else None,
        forked_from=forked.get("from"),
        forked_at=forked.get("at"),
        checkpoints=[Checkpoint(**saved) for saved in settings.get("checkpoints", ())],
    )


@lru_cache(maxsize=32)
def _billing(resolved: str) -> _Billing:
    """Most saves share their scenario with many others, and reading it is most of the work."""
    scenario = parsed(resolved)
    wordings = {lang: wording_of(scenario, lang) for lang in LANGUAGES}
    titles = {lang: setting_of(scenario, wording).title for lang, wording in wordings.items()}
    return _Billing(scenario.name, bool(scenario.life_goes_on), titles, wordings)
