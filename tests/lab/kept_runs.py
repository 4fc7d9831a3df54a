"""Lays runs down in a folder as a batch does, for tests that choose each run's minds."""

import json
from dataclasses import asdict
from pathlib import Path

from rashomon import Run


def keep(folder, game, seed, minds=None, lang="en", max_actions=None, **parameters):
    folder = Path(folder)
    folder.mkdir(exist_ok=True)
    save = folder / f"run-{len(list(folder.glob('*.rashomon'))) + 1}.rashomon"
    with Run.start(game, seed=seed, lang=lang, save=save, minds=minds) as run:
        add_line(folder, {**asdict(run.play(max_actions=max_actions)), "parameters": parameters, "save": save.name})
    return save


def add_line(folder, record):
    Path(folder).mkdir(exist_ok=True)
    with (Path(folder) / "results.jsonl").open("a", encoding="utf-8") as file:
        print(json.dumps(record), file=file)
