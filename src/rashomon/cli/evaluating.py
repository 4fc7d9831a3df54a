"""The command that evaluates a persona."""

from collections import Counter
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from rashomon.cli import options as o
from rashomon.cli.mind_options import MindOptions, with_model_options

if TYPE_CHECKING:
    from rashomon.companion.evaluation import Examiner, Verdict


@with_model_options
def evaluate(
    chosen: MindOptions,
    card: Annotated[Path | None, Argument(help="A character card. By default, the shipped companion.")] = None,
    lang: o.Lang = None,
    cases: Annotated[Path | None, Option(metavar="FILE", help="Your own cases, in place of the shipped ones.")] = None,
    chat: Annotated[
        list[Path] | None, Option(metavar="SAVE", help="Where to find bad cases. By default, this character's chats.")
    ] = None,
    lore: Annotated[Path | None, Option(metavar="FOLDER", help="The lore that the questions are on.")] = None,
    questions: Annotated[Path | None, Option(metavar="FILE", help="JSON lines of question and answer.")] = None,
    json: o.Json = False,
) -> None:
    """Try a persona on core cases, memory regressions, saved bad cases and lore questions. Exits 1 if a case fails."""
    from rashomon import cards
    from rashomon.cli.screen import print_json, say, warn
    from rashomon.companion import evaluation, personas, shelf
    from rashomon.llm import Pause

    persona = personas.as_card(cards.load(card), card) if card else personas.shipped(lang or "en")
    examiner = evaluation.Examiner(persona, lang or personas.language_of(persona), chosen.companions_model(), lore)
    played = evaluation.read_cases(cases) if cases else evaluation.shipped_cases(examiner.lang)
    chats = chat or [found.path for found in shelf.shelved() if found.name == persona.called]
    questions = questions or (None if lore or cases else evaluation.shipped_questions(persona))
    asked = evaluation.read_questions(questions) if questions else []
    results: Counter[str] = Counter()
    try:
        for verdict in chain(map(examiner.play, played), *map(examiner.replay_bad_cases, chats)):
            results[verdict.result] += 1
            print_json(asdict(verdict)) if json else say(_worded(verdict))
        score = evaluation.score_lore(examiner, asked) if asked else None
    except Pause as pause:
        warn(str(pause).strip())
        raise Exit(3) from None
    counts = {result: results[result] for result in ("passed", "failed", "skipped")}
    if json:
        print_json({**counts, "lore": score and asdict(score), "model": _model(examiner), "calls": examiner.calls})
    else:
        say(f"\n{', '.join(f'{count} {result}' for result, count in counts.items())}.")
        if score:
            shares = f"recall@5 {score.recall_at_5}, answered {score.answered}, only pointed to {score.pointed_to}"
            say(f"Lore, {score.answerable} answerable: {shares}.")
            say(f"Lore, {score.unanswerable} unanswerable: abstained {score.abstained}.")
            say(f"Citations: {score.valid_citations} of {score.citations} valid.")
        say(f"Model: {_model(examiner)}, {examiner.calls} calls." if examiner.model else "Offline, with no model.")
    raise Exit(bool(results["failed"]))


def _model(examiner: Examiner) -> str | None:
    from rashomon.companion.chat import model_name

    return model_name(examiner.model) if examiner.model else None


def _worded(verdict: Verdict) -> str:
    line = f"{verdict.result:8}{verdict.kind:7}{verdict.id}"
    reply = f"\n{'':15}“{' '.join(verdict.reply.split())[:200]}”" if verdict.faults or verdict.kind == "bad" else ""
    return line + "".join(f"\n{'':15}{fault}" for fault in verdict.faults) + reply
