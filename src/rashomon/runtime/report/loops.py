"""How each loop ended, and what it taught."""

from rashomon.core.loops import Life
from rashomon.core.wording import Wording
from rashomon.rules.loops.schema import GAVE_UP, TIME_UP
from rashomon.runtime.report.chronicle import Chronicle
from rashomon.runtime.report.records import LoopLived, Section, capped

MOST_LOOPS = 20


def lived(story: Chronicle) -> Section[LoopLived]:
    """From the archive of the first who remembers."""
    lives = story.state.loops.lives
    archive = [life for who in lives.loopers[:1] for life in lives.of[who].archive]
    return capped(archive, MOST_LOOPS).each(lambda life: _told(story.words, life))


def result_name(words: Wording, life: Life) -> str:
    kind = life.result if life.result in (TIME_UP, GAVE_UP) else "ending"
    return words.names.get(life.result) or words.phrase(f"result_{kind}")


def _told(words: Wording, life: Life) -> LoopLived:
    result = words.sentence(words.phrase("loop_numbered", number=life.number, text=result_name(words, life)))
    learnt = words.phrase(
        "loop_learnt" if life.learnt else "report_learnt_nothing", clues=words.name(list(life.learnt))
    )
    return LoopLived(life.number, life.result, tuple(life.learnt), words.sentences(result, learnt))
