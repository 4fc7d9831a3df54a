"""Foretells a batch's calls and cost, by rehearsing it with the built-in mind in the model's seats."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from rashomon.core.view import Proposal, View
from rashomon.core.wording import tokens_in
from rashomon.lab.batch.plan import Job, Plan
from rashomon.lab.batch.playing import Player
from rashomon.llm import ModelOptions
from rashomon.llm.client import models_for
from rashomon.minds.built_in import Instinct
from rashomon.minds.model import prompt_for, question_in
from rashomon.runtime.seating import MODEL, Minds

REHEARSALS, REPLY_TOKENS = 3, 80
ALL_MEASURED, THEN_EVERY = 50, 10
"""Of a purpose's prompts. To word them all would take longer than the rehearsal."""


@dataclass(frozen=True)
class Forecast:
    runs: int
    """Those that are left to play."""
    calls: int
    prompt_tokens: int
    completion_tokens: int
    cost: float | None
    """US dollars, or None if a price is unknown."""
    basis: str


@dataclass
class _Understudy:
    """Plays by instinct, and notes each time that a model would have been asked."""

    without: Collection[str]
    runs: int = 0
    sizes: dict[str, list[int]] = field(default_factory=dict)
    """Of the prompts, by purpose."""
    failure: str | None = None

    def decide(self, view: View) -> Proposal:
        question = question_in(view, self.without)
        if isinstance(question, Proposal):
            return question
        sizes = self.sizes.setdefault("talk" if question.may_speak else "planning", [])
        if len(sizes) < ALL_MEASURED or not len(sizes) % THEN_EVERY:
            sizes.append(sum(tokens_in(message.content) for message in prompt_for(question).messages))
        else:
            sizes.append(sizes[-1])
        return Instinct().decide(question)


def estimate(plan: Plan, seeds_left: Mapping[int, Sequence[int]]) -> Forecast:
    """`seeds_left` is by the number of the condition."""
    paid = {number: seeds for number, seeds in seeds_left.items() if seeds and plan.conditions[number].minds.uses_model}
    runs = sum(map(len, seeds_left.values()))
    if not paid:
        return Forecast(runs, 0, 0, 0, 0, "No model is asked.")
    rehearsed: dict[object, _Understudy] = {}
    parts = []
    for number, seeds in paid.items():
        condition, minds = plan.conditions[number], plan.conditions[number].minds
        alike = condition.edition, repr((minds.names(), sorted(minds.without or ()), minds.prompts))
        if alike not in rehearsed:
            rehearsed[alike] = _rehearse(plan, number, seeds[: 1 if len(paid) > REHEARSALS else REHEARSALS])
        parts += _priced(rehearsed[alike], minds.model, len(seeds))
    calls, prompts, replies, costs = zip(*parts, strict=True) if parts else ((), (), (), ())
    basis = (
        f"The built-in mind took the model's seats in {sum(each.runs for each in rehearsed.values())} rehearsed runs, "
        f"and the prompts that a model would have been sent were measured. A reply is taken as {REPLY_TOKENS} tokens. "
        "A model plays otherwise, and second tries and cached prompts are not counted."
    )
    if failure := next((each.failure for each in rehearsed.values() if each.failure), None):
        basis += f" A rehearsal failed, so the figures are too low: {failure}"
    cost = None if None in costs else sum(costs)
    return Forecast(runs, round(sum(calls)), round(sum(prompts)), round(sum(replies)), cost, basis)


def _rehearse(plan: Plan, number: int, seeds: Sequence[int]) -> _Understudy:
    minds = plan.conditions[number].minds
    understudy = _Understudy(minds.without or (), len(seeds))
    seats = {seat: understudy if mind == MODEL else mind for seat, mind in {"": minds.default, **minds.seats}.items()}
    unpaid = Minds(seats.pop(""), seats, without=minds.without, prompts=minds.prompts)
    player = Player(replace(plan, conditions=(replace(plan.conditions[number], minds=unpaid),)))
    for seed in seeds:
        if (outcome := player.play(Job(0, 0, seed, None), None).outcome).status == "failed":
            understudy.failure = outcome.reason
    return understudy


def _priced(seen: _Understudy, options: ModelOptions, runs: int) -> list[tuple[float, float, float, float | None]]:
    """Calls, prompt tokens, reply tokens and cost, for each purpose."""
    models, reply, sizes = (
        models_for(options, needs_keys=False),
        min(REPLY_TOKENS, options.max_tokens),
        dict(seen.sizes),
    )
    if "judge" in options.purposes and "talk" in sizes and "guard" not in seen.without:
        sizes["judge"] = sizes["talk"]
    parts = []
    for purpose, prompts in sizes.items():
        calls, prompt, tariff = len(prompts) / seen.runs * runs, round(fmean(prompts)), models[purpose].tariff
        parts.append((calls, calls * prompt, calls * reply, calls * tariff.cost(prompt, reply, 0) if tariff else None))
    return parts
