"""The final report: what happened, beside what each person believed. Making it changes nothing."""

from typing import TYPE_CHECKING

from rashomon.runtime.report import aims, claims, fates, lies, loops, questions, ties
from rashomon.runtime.report.chronicle import Chronicle
from rashomon.runtime.report.polling import Poll
from rashomon.runtime.report.records import Report
from rashomon.runtime.truth import Truth

if TYPE_CHECKING:
    from rashomon.runtime.save import Save

__all__ = ["Chronicle", "Report", "report", "report_of"]


def report(save: Save) -> Report:
    return report_of(Chronicle(save))


def report_of(story: Chronicle) -> Report:
    truth = Truth(story.rules, story.state, story.save.seed, story.evidence, story.events("died"))
    asked, weighty, told = questions.asked(story), claims.weighty(story, truth), lies.told(story)
    poll = Poll(story, asked.rows, [*weighty.rows, *(lie.claim for lie in told.rows)])
    return Report(
        ending=fates.ending(story),
        loops=loops.lived(story),
        deaths=fates.deaths(story),
        tragedies=fates.tragedies(story),
        questions=asked.each(lambda question: questions.answered(story, poll, question)),
        claims=weighty.each(lambda claim: claims.weighed(story, truth, poll, claim)),
        lies=told.each(lambda lie: lies.followed(story, truth, poll, lie)),
        alliances=ties.alliances(story),
        rifts=ties.rifts(story),
        aims=aims.aims(story),
    )
