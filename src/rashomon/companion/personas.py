"""Where a companion comes from, besides a card: the one that is shipped, and anyone out of a saved run."""

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rashomon import cards
from rashomon.core.clock import show_time
from rashomon.core.errors import BadInput
from rashomon.core.wording import LANGUAGES, Language
from rashomon.runtime.save import Save

SHIPPED = Path(__file__).with_name("shipped")


class Veteran(NamedTuple):
    card: cards.Card
    lived: list[tuple[str, float]]
    """What it remembers and believes, each with its importance."""


def as_card(found: cards.Card | cards.Lorebook, name: object) -> cards.Card:
    if not isinstance(found, cards.Card):
        raise BadInput(f"{name} is a lorebook, with no character. Add it to a chat instead.")
    return found


@cache
def shipped(lang: Language) -> cards.Card:
    return as_card(cards.load(SHIPPED / f"card.{lang}.json"), lang)


def language_of(card: cards.Card) -> Language:
    text = f"{card.name}{card.description}{card.first_mes}"
    return "zh" if 5 * len(re.findall("[\u4e00-\u9fff]", text)) > len(text) else "en"


def shipped_lore(card: cards.Card) -> Path | None:
    return next((SHIPPED / "lore" / lang for lang in LANGUAGES if shipped(lang).name == card.name), None)


def out_of(save: Save, who: str) -> Veteran:
    """From the character's own View, so it knows nothing of the run that it did not perceive."""
    who, words = save.character(who), save.wording
    brief, portrait = save.view(who).brief, save.inspect(who)
    is_alive = save.state.pictures.of(who).get(who, "alive")
    data = {
        "name": words.name(who),
        "description": words.sentences(brief.persona, brief.role),
        "scenario": words.sentences(brief.premise, words.phrase("chat_afterwards" if is_alive else "chat_afterlife")),
        "first_mes": words.phrase("chat_veteran_greets", name=words.name(who)),
        "extensions": {"rashomon": {"look": save.scenario.people[who].look.model_dump(exclude_none=True)}},
    }
    card = cards.read(json.dumps({"spec": "chara_card_v2", "data": data}).encode(), who)
    held = (*portrait.knowledge, *portrait.beliefs, *portrait.insights, *portrait.relationships)
    lived = {row["text"]: 0.6 for row in held if row["text"]}
    lived |= {f"{show_time(row['clock'])} {row['text']}": row["importance"] for row in portrait.memories}
    return Veteran(as_card(card, who), list(lived.items()))
