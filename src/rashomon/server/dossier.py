"""The final report, with all else that its page shows: the outcome, the cast, the votes and the figures."""

from collections.abc import Iterable
from dataclasses import dataclass

from rashomon import Outcome, Save
from rashomon.core.wording import LANGUAGES, phrases
from rashomon.runtime.report import Chronicle, Report, report_of
from rashomon.runtime.report.records import Occasion, Section, capped
from rashomon.runtime.scene.records import Named
from rashomon.server.marks import Mark

MOST_CAST, MOST_VOTES = 30, 12


@dataclass(frozen=True)
class Credit:
    id: str
    alive: bool
    role: Named | None
    has_won: bool


@dataclass(frozen=True)
class CountedVote:
    at: Occasion
    text: str
    ballots: dict[str, str]
    """By voter."""


@dataclass(frozen=True)
class Measurement:
    name: str
    text: str


@dataclass(frozen=True)
class Dossier:
    report: Report
    outcome: Outcome
    winners: list[Named]
    cast: Section[Credit]
    votes: Section[CountedVote]
    metrics: list[Measurement]
    """The outcome's, in words."""
    phrases: dict[str, dict[str, str]]
    """By language: the headings and labels that `rashomon report` prints."""


def dossier_of(save: Save, marks: Iterable[Mark]) -> Dossier:
    story, outcome, scene = Chronicle(save), save.outcome(), save.scene()
    won = {winner.id for winner in scene.winners}
    votes = [mark for mark in marks if mark.kind == "vote" and story.stands(mark.seq)]
    return Dossier(
        report=report_of(story),
        outcome=outcome,
        winners=scene.winners,
        cast=capped(scene.figures, MOST_CAST).each(
            lambda who: Credit(who.id, who.alive, who.role, bool(won & {who.id, who.team and who.team.id}))
        ),
        votes=capped(votes, MOST_VOTES).each(
            lambda vote: CountedVote(story.occasion(vote.seq), vote.text, vote.ballots)
        ),
        metrics=[Measurement(name, save.wording.name(value)) for name, value in outcome.metrics.items()],
        phrases={
            lang: {key: text for key, text in sorted(phrases(lang).items()) if key.startswith("report_")}
            for lang in LANGUAGES
        },
    )
