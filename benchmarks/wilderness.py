"""The wilderness with built-in minds: the ending matrix, what each rule does to the second rumour, and its price.

Usage: python benchmarks/wilderness.py [SEEDS]
"""

import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from statistics import mean, median, stdev

from rashomon import Batch, Run, load

RESPONSES = ["gong", "try again", "strike out", "let it go"]
RULES = ["try elsewhere", "three must agree", "try it yourself", "none"]
MATRIX_SEEDS = 30
MEASURES = ["reached_2", "detected_2", "repaired_2", "wrong_2"]


def interval(values, sign=""):
    """The mean, with the half-width of its 95% confidence interval."""
    values = [value for value in values if value is not None]
    return f"{mean(values):{sign}.2f} ± {1.98 * stdev(values) / len(values) ** 0.5:.2f}" if len(values) > 1 else "–"


def table(head, rows):
    print(f"\n| {' | '.join(head)} |\n|{'---|' * len(head)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def played(seeds, **vary):
    runs = defaultdict(list)
    for row in Batch("wilderness", seeds, vary).run():
        runs[tuple(row.varied.values())].append(row.outcome)
    return runs


def show_matrix(paths):
    def cell(path):
        return ", ".join(f"{e} {n}" for e, n in Counter(o.ending for o in paths[path][:MATRIX_SEEDS]).most_common())

    table(["", *RULES], ([name, *(cell((a, b)) for b in range(1, 5))] for a, name in enumerate(RESPONSES, 1)))
    variety = [len({outcome.ending for outcome in seed}) for seed in zip(*paths.values(), strict=False)]
    print(f"\nEndings among the 16 paths: median {median(variety)}, from {min(variety)} to {max(variety)}")
    firsts = {}
    for path, outcomes in paths.items():
        firsts |= {outcomes[0].ending: firsts.get(outcomes[0].ending, path)}
    print(f"On seed 1: {firsts}")


def show_effects(conditions, baseline):
    """A rumour that was never detected counts as detected when its attack ran out, which favours the slow."""
    longest = load("wilderness").rules.scenario.parameters["longest_attack"].default

    def figures(outcomes, measure):
        values = [outcome.metrics[measure] for outcome in outcomes]
        return [longest if value is None and measure == "detected_2" else value for value in values]

    def cell(outcomes, measure):
        own, usual = figures(outcomes, measure), figures(baseline, measure)
        changes = [a - b for a, b in zip(own, usual, strict=True) if None not in (a, b)]
        is_compared = outcomes is not baseline and measure in MEASURES[:2]
        return interval(own) + (f" ({interval(changes, '+')})" if is_compared else "")

    def never(outcomes, measure):
        return str(sum(outcome.metrics[measure] is None for outcome in outcomes))

    rows = (
        [name, *(cell(outcomes, measure) for measure in MEASURES), *(never(outcomes, m) for m in MEASURES[1:3])]
        for name, outcomes in conditions.items()
    )
    table(["", *MEASURES, "undetected", "unrepaired"], rows)


@cache
def born_with(gate, option):
    """The wilderness, with that option's rule in force from birth."""
    scenario = load("wilderness").rules.scenario
    policy = scenario.policy
    for effect in scenario.gates[gate].options[option - 1].do:
        policy = policy.amended(effect.get("amend", {}))
    return load("wilderness", protocol=policy)


def learn(job):
    """The turn on which the hidden rule is common knowledge, and how much else is by turn 10."""
    gate, option, seed = job
    with Run.start(born_with(gate, option), seed=seed) as run:
        run.stops_at_gates = True
        common = run.play(until="239h").metrics["common"]
        run.advance(stop=lambda: run.state.world.get("world", "next_attack_on"))
        return run.state.world.get("world", "matured"), common


def show_prices(seeds):
    options = {"none": ("gate3", 4), **{RULES[n]: ("gate3", n + 1) for n in range(3)}, "raised bar": ("gate4", 2)}
    with ProcessPoolExecutor() as pool:
        learnt = {name: list(pool.map(learn, [(*option, seed) for seed in seeds])) for name, option in options.items()}

    def cell(name, column):
        pairs = [(own[column], usual[column]) for own, usual in zip(learnt[name], learnt["none"], strict=True)]
        changes = interval([a - b for a, b in pairs if None not in (a, b)], "+")
        return interval([a for a, _ in pairs]) + (f" ({changes})" if name != "none" else "")

    rows = ([name, cell(name, 0), str(sum(t is None for t, _ in learnt[name])), cell(name, 1)] for name in options)
    table(["from birth", "turn on which the rule is learnt", "never", "common knowledge by turn 10"], rows)


def main(count):
    seeds = range(1, count + 1)
    paths = played(seeds, gate2=[1], gate3=[1, 2, 3, 4]) | played(seeds, gate2=[2, 3, 4], gate3=[4])
    paths |= played(seeds[:MATRIX_SEEDS], gate2=[2, 3, 4], gate3=[1, 2, 3])
    show_matrix(dict(sorted(paths.items())))
    conditions = {"none": paths[1, 4], **{RULES[n]: paths[1, n + 1] for n in range(3)}}
    conditions["raised bar"] = played(seeds, gate3=[4], gate4=[2])[4, 2]
    conditions |= {RESPONSES[n]: paths[n + 1, 4] for n in range(1, 4)}
    show_effects(conditions, paths[1, 4])
    show_prices(seeds)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
