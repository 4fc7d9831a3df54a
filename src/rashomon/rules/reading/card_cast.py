"""Makes a cast of character cards. Their text never passes through the scenario's reader, so it stays text."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rashomon.core.errors import BadInput
from rashomon.core.wording import LANGUAGES, Language, phrases
from rashomon.rules.forms import Translations
from rashomon.rules.reading.files import MAX_FILES, SECTIONS_IN_FILES, yaml_named
from rashomon.rules.schema import Person, Scenario

if TYPE_CHECKING:
    from rashomon.cards import Card

SUFFIXES = {".png", ".apng", ".charx", ".json", ".jpg", ".jpeg"}
MAX_NAME_BYTES = 80
MAX_BIO_BYTES = 1500

_MAX_READ = 20_000
_EXAMPLES = re.compile("<START>", re.IGNORECASE)
_LAST_BREAKS = (re.compile(r".*(?:[.!?\];](?= )|[。！？；])"), re.compile(r".*(?= )"))


def cards_at(path: Path, notes: list[str]) -> list[Card]:
    """Nothing, if the path is some other kind of cast."""
    if not (files := _files_at(path)):
        return []
    from rashomon.cards import Card, load  # most runs need none of it
    from rashomon.cards.limits import Foreign

    cards = []
    for file in files:
        try:
            thing = load(file, portrait=False)
        except Foreign:
            if file == path and file.suffix == ".json":
                return []  # JSON is also YAML, and may list people
            if file == path:
                raise
            thing = None
        if isinstance(thing, Card):
            cards.append(thing)
        elif file == path:
            raise BadInput(f"{path} is a lorebook, and has nobody to cast. Name a character card.")
        else:
            notes.append(f"{file} is not a character card, and stays out.")
    return cards


def _files_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path] if path.suffix.lower() in SUFFIXES else []
    if yaml_named(path, "scenario", *SECTIONS_IN_FILES["people"], *SECTIONS_IN_FILES["places"]):
        return []
    files = sorted(file for file in path.glob("[!.]*") if file.suffix.lower() in SUFFIXES and file.is_file())
    if len(files) > MAX_FILES:
        raise BadInput(f"{path} holds {len(files)} cards, and a cast takes at most {MAX_FILES}. Move some out.")
    return files


def troupe_of(cards: Sequence[Card], scenario: Scenario) -> Scenario:
    namesakes = {
        name.casefold(): who
        for who, person in scenario.people.items()
        for name in (*person.name.en, *person.name.zh) or (who.replace("_", " "),)
    }
    people: dict[str, Person] = {}
    names: set[str] = set()
    for number, card in enumerate(cards, 1):
        name = _clipped(card.called, MAX_NAME_BYTES)
        if name.casefold() in names:
            raise BadInput(f"Two of the cards are called '{name}'. Move one out of the folder.")
        names.add(name.casefold())
        bios = {lang: [_bio(card, name, lang)] for lang in LANGUAGES}
        who = namesakes.get(name.casefold()) or _id(name, number)
        people[who] = Person(name=Translations(en=[name]), bio=Translations(**bios))
    return Scenario(name="cast", people=people)


def _id(name: str, number: int) -> str:
    """No expression can spell a name with a hyphen, so it hides none that the rules use."""
    words = re.findall(r"\w+", name.casefold()) or ["card"]
    return "-".join([*words, str(number)])


def _bio(card: Card, name: str, lang: Language) -> str:
    """A long description leaves room for the personality. Sample talk that was pasted after either is left out."""
    from rashomon.cards import expand

    description, personality = (
        _EXAMPLES.split(expand(text[:_MAX_READ], name, phrases(lang)["card_user"]))[0]
        for text in (card.description, card.personality)
    )
    personality = _clipped(personality, max(MAX_BIO_BYTES // 3, MAX_BIO_BYTES - 1 - len(description.encode())))
    return f"{_clipped(description, MAX_BIO_BYTES - 1 - len(personality.encode()))} {personality}".strip()


def _clipped(text: str, size: int) -> str:
    """On one line, and cut after a sentence or a word where that loses little."""
    line = " ".join(text.split())
    head = line.encode()[:size].decode(errors="ignore")
    if head == line:
        return line
    ends = (found[0] for last_break in _LAST_BREAKS if (found := last_break.match(head)))
    return next((part for part in ends if len(part) > len(head) // 2), head)
