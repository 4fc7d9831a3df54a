"""Scores answers on lore: whether the passage is found, whether citations hold, and whether it abstains."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from pydantic import BaseModel, ConfigDict

from rashomon.cards import Card
from rashomon.companion.evaluation.examining import Examiner
from rashomon.companion.patterns import has
from rashomon.companion.personas import shipped_lore
from rashomon.companion.turn.prompt import MARK
from rashomon.core.errors import BadInput
from rashomon.recall import files
from rashomon.recall.errors import Unreadable
from rashomon.recall.terms import fold


class Question(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    question: str
    answer: str | None
    """Words that the right passage holds. None if the lore does not say."""


@dataclass(frozen=True)
class LoreScore:
    """A share is None where there was nothing to count."""

    answerable: int
    recall_at_5: float | None
    answered: float | None
    """With a citation of the right passage."""
    pointed_to: float | None
    """It said that it did not know, and offered the right passage as the nearest."""
    unanswerable: int
    abstained: float | None
    citations: int
    valid_citations: int


def read_questions(path: Path) -> list[Question]:
    try:
        return [question for _, question in files.records(path, files.read_text(path), Question)]
    except Unreadable as error:
        raise BadInput(str(error)) from None


def shipped_questions(card: Card) -> Path | None:
    lore = shipped_lore(card)
    return lore and lore.parent.with_name(f"questions.{lore.name}.jsonl")


def score_lore(examiner: Examiner, questions: Iterable[Question]) -> LoreScore:
    found, answered, pointed, abstained, valid = (list[bool]() for _ in range(5))
    for asked in questions:
        with examiner.chat() as chat:
            chat.configure(lore=True, memory=False)
            exchange, lore = chat.say(asked.question), chat.lore()
            reply, cited = (
                exchange.reply.text if exchange.reply else "",
                {c.number: c.passage for c in exchange.citations},
            )
            retrieved = [finding.passage for finding in chat.trace().findings[:5]]
            for passage in (cited.get(int(number)) for number in MARK.findall(reply)):
                valid.append(passage is not None and passage in retrieved and passage in lore.preview(passage.source))
            if asked.answer is None:
                abstained.append(not cited and has("replies", "does_not_know", reply))
            else:
                right = [passage for passage in retrieved if fold(asked.answer) in fold(passage.text)]
                found.append(bool(right))
                answered.append(any(passage in cited.values() for passage in right))
                pointed.append(not cited and any(passage.id in reply for passage in right))
    return LoreScore(
        len(found),
        _share(found),
        _share(answered),
        _share(pointed),
        len(abstained),
        _share(abstained),
        len(valid),
        sum(valid),
    )


def _share(hits: list[bool]) -> float | None:
    return round(fmean(hits), 3) if hits else None
