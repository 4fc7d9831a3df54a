"""Applies what a save's settings change for an experiment: reflection, the dice and the prompts' phrases."""

from collections.abc import Mapping
from dataclasses import replace

from rashomon.core.events import Value
from rashomon.core.wording import Wording
from rashomon.minds.templates import checked_template
from rashomon.rules.rulebook import Rulebook


def switched(rules: Rulebook, settings: Mapping[str, Value]) -> Rulebook:
    reflects, dice = "reflection" not in settings.get("without", ()), settings.get("dice")
    return rules if (rules.reflects, rules.dice) == (reflects, dice) else replace(rules, reflects=reflects, dice=dice)


def rephrased(wording: Wording, settings: Mapping[str, Value]) -> Wording:
    template = settings.get("prompts")
    return replace(wording, own_phrases=checked_template(template)) if template else wording
