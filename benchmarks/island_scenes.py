"""Hands a model the island's four hardest moments, each from a fork of a built-in night just before it.

    python benchmarks/island_scenes.py MODEL BASE_URL [SCENES] [SEEDS] [LANG]

SCENES is some of opening,kill,lure,assembly. In the kill and the lure, the model plays the killer and the victim.
"""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from rashomon import Game, Minds, ModelOptions, Run, load

MINUTE = 60_000
SCENES = {
    # scene: (the decision or event that it is forked before, minutes played)
    "opening": ("hand_out", 5),
    "kill": ("kill", 3),
    "lure": ("lure", 2),
    "assembly": ("assembly_opens", 32),
}


def main(model: str, base_url: str, scenes: str = ",".join(SCENES), seeds: str = "1,2,3", lang: str = "en") -> None:
    game, options = load("island"), ModelOptions(model=model, base_url=base_url, concurrency=1)
    for scene in scenes.split(","):
        total = Counter[str]()
        for seed in map(int, seeds.split(",")):
            with TemporaryDirectory() as folder:
                total.update(play(game, scene, seed, lang, options, Path(folder, "fork.db")))
        print(f"== {scene}: {dict(total.most_common())}", flush=True)


def play(game: Game, scene: str, seed: int, lang: str, options: ModelOptions, path: Path) -> Counter[str]:
    """Prints the story, and counts what was chosen and what came of it."""
    mark, minutes = SCENES[scene]
    with Run.start(game, seed=seed, lang=lang) as night:
        night.play()
        events = [moment.event for moment in night.log()]
        found = next((e for e in events if mark in (e.type, e.type == "decided" and e.data["verb"])), None)
        if found is None:
            return Counter()
        asked = [e for e in events if e.type == "asked" and e.actor == found.actor and e.seq < found.seq]
        start = asked[-1] if asked else found
        night.fork(start.seq, path)
    pair = [found.actor, *found.data["targets"][:1]] if scene in ("kill", "lure") else game.rules.scenario.people
    counts = Counter(scenes=1)
    print(f"-- {scene}, seed {seed}")
    with Run.resume(path, minds=Minds("instinct", dict.fromkeys(pair, "model"), options)) as run:
        moments = []
        run.subscribers.append(moments.append)
        outcome = run.play(until=f"{start.time + minutes * MINUTE}ms")
    for moment in moments:
        event = moment.event
        if event.type == "decided" and event.actor in pair:
            counts[f"chose {event.data['verb']}"] += 1
        elif event.type in ("died", "vote_complete", "lost_in_thought") or event.data.get("verb") == "kill":
            counts[event.type] += 1
        for line in moment.lines():
            if not line.inner and line.type != "thought":
                print(f"{run.wording.when(line.clock)} {line.text}", flush=True)
    return counts + Counter(calls=outcome.calls, paused=outcome.status == "paused")


if __name__ == "__main__":
    main(*sys.argv[1:])
