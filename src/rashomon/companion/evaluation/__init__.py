"""Tries a persona on core cases, memory regressions, the user's bad cases and questions on its lore."""

from rashomon.companion.evaluation.cases import Case, read_cases, shipped_cases
from rashomon.companion.evaluation.examining import Examiner, Verdict
from rashomon.companion.evaluation.questions import LoreScore, Question, read_questions, score_lore, shipped_questions

__all__ = [
    "Case",
    "Examiner",
    "LoreScore",
    "Question",
    "Verdict",
    "read_cases",
    "read_questions",
    "score_lore",
    "shipped_cases",
    "shipped_questions",
]
