"""What a night on the island costs through the model path, and whether its killer gets to kill.

    python benchmarks/island.py PATH/TO/stand_in.py [NIGHTS] [LANG]

The stand-in is a counting OpenAI-compatible server that chooses at random.
Its tokens are characters / 4, with the schema included.
"""

import runpy
import sys
import time
from collections import Counter

from rashomon import Minds, ModelOptions, Run, load

HOUR = 3_600_000
PRICE_IN, PRICE_CACHED, PRICE_OUT = 0.15, 0.075, 0.60
"""US dollars a million tokens."""


def main(stand_in: str, nights: str = "5", lang: str = "en") -> None:
    game, total = load("island"), Counter[str]()
    print("seed ending           actions  calls  kills/attempts")
    for seed in range(1, int(nights) + 1):
        with runpy.run_path(stand_in)["StandIn"]() as server:
            minds = Minds("model", model=ModelOptions(model="stand-in", base_url=server.url))
            with Run.start(game, seed=seed, lang=lang, minds=minds) as run:
                cpu = time.process_time()
                outcome = run.play()
                total.update(
                    cpu=time.process_time() - cpu,
                    actions=outcome.actions,
                    calls=len(server.calls),
                    prompt=sum(call.chars for call in server.calls) / 4,
                    cached=sum(call.reused for call in server.calls) / 4,
                    reply=outcome.meter.total.completion_tokens,
                    awake=waking_hours(run),
                    kills=outcome.metrics["murders"],
                    attempts=outcome.metrics["attempts"],
                )
        tries = f"{outcome.metrics['murders']}/{outcome.metrics['attempts']}"
        print(f"{seed:<5}{outcome.ending or outcome.status:<17}{outcome.actions:7}{outcome.calls:7}{tries:>16}")
    night = {name: figure / int(nights) for name, figure in total.items()}
    dollars = (night["prompt"] * PRICE_IN + night["reply"] * PRICE_OUT) / 10**6
    saved = night["cached"] * (PRICE_IN - PRICE_CACHED) / 10**6
    print(f"calls: {night['calls']:.0f} a night, {night['calls'] / night['actions']:.2f} an action,", end=" ")
    print(f"{night['calls'] / night['awake']:.1f} a waking character-hour")
    print(f"tokens a night: {night['prompt']:,.0f} in ({night['cached']:,.0f} reusable), {night['reply']:,.0f} out")
    print(
        f"price a night: ${dollars:.3f}, or ${dollars - saved:.3f} with caching\n"
        f"CPU a night, with the server's: {night['cpu']:.1f} s"
    )
    print(f"kills per attempt: {total['kills']} of {total['attempts']}")


def waking_hours(run: Run) -> float:
    awake_since: dict[str, int] = dict.fromkeys(run.scenario.people, 0)
    hours = 0.0
    for moment in run.log():
        event, who = moment.event, moment.event.data.get("who") or moment.event.actor
        sleeps = event.data.get("verb") == "sleep"
        if who in awake_since and (event.type == "died" or (event.type == "started" and sleeps)):
            hours += (event.time - awake_since.pop(who)) / HOUR
        elif sleeps and event.type in ("acted", "interrupted"):
            awake_since[who] = event.time
    return hours + sum(run.state.time - since for since in awake_since.values()) / HOUR


if __name__ == "__main__":
    main(*sys.argv[1:])
