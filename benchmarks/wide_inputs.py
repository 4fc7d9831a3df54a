"""What `wide.py` times everything on: stories and chats, small and large, each in a home of its own."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import yaml
from chats import says

from rashomon import Minds, Run, load, mystery
from rashomon.companion.chat import Chat

TIMES = 10
"""The estate has this many times as many of each part as the island."""
PEOPLE, ROOMS_IN_A_WING = 14, 12
THINGS = ["boat", "coat", "kettle", "lamp", "sister", "garden", "bicycle", "piano", "ladder", "atlas", "dog"]


@dataclass(frozen=True)
class Input:
    name: str
    kind: Literal["story", "tribe", "mystery", "chat"]
    size: int
    """Actions of a story or a tribe, loops of a mystery, or exchanges of a chat."""
    world: str = ""
    parameters: Mapping[str, int] = field(default_factory=dict)

    @property
    def save(self) -> Path:
        """From the input's own folder, which is the working directory."""
        return Path("made.rashomon")


INPUTS = [
    Input("werewolf", "story", 30, "werewolf9"),
    Input("island", "story", 600, "island"),
    Input("estate", "story", 500, "estate"),
    Input("town", "story", 8000, "town", {"population": 100, "days": 6}),
    Input("young-tribe", "tribe", 100, "wilderness"),
    Input("old-tribe", "tribe", 10**6, "wilderness"),
    Input("first-loop", "mystery", 1, "train"),
    Input("many-loops", "mystery", 30, "train"),
    Input("short-chat", "chat", 5),
    Input("long-chat", "chat", 2000),
]


def make(given: Input, model) -> None:
    if given.world == "estate":
        write_estate(Path("estate"))
    if given.kind == "chat":
        return _chat(given, model)
    minds = Minds(seats={"player": "person"} if given.kind == "mystery" else {})
    with Run.start(load(given.world, parameters=given.parameters), seed=1, save=given.save, minds=minds) as run:
        if given.kind != "mystery":
            run.advance(max_actions=given.size)
        for _ in range(given.size * (given.kind == "mystery")):
            mystery.reset(run, "soft")
            for _ in range(8):
                mystery.act(run, "wait", [], "")
    return None


def _chat(given: Input, model) -> None:
    with Chat.start(save=given.save, model=model.options) as chat, Path("lines.jsonl").open("w") as lines:
        for number in range(given.size):
            thing = THINGS[number % len(THINGS)]
            model.will(says(f"*She turns a page.* A {thing}, you say. " + "It rained on that, too. " * 8))
            chat.say(text := f"Today I thought about the {thing} for {number} minutes, and then about the rain.")
            chat.memory.add(f"Locker {number} holds my {thing}")
            model.requests.clear()
            print(json.dumps({"id": number, "text": text}), file=lines)


def write_estate(folder: Path) -> None:
    """A house of wings, whose staff wind its clocks, find them stopped, and tell one another."""
    island = load("island").rules.scenario
    rooms, items, verbs, devices, goals, predicates, facts, definitions = (
        range(TIMES * len(getattr(island, part)))
        for part in ("places", "items", "verbs", "devices", "goals", "predicates", "facts", "define")
    )

    def room(number: int) -> str:
        return f"room{number % len(rooms)}"

    def both(english: str, chinese: str) -> dict[str, str]:
        return {"en": english, "zh": chinese}

    parts = {
        "places": {
            room(n): {
                "name": both(f"room {n}", f"{n}号房"),
                "adjacent": [room(n - 1 if n % ROOMS_IN_A_WING else n // 2 // ROOMS_IN_A_WING * ROOMS_IN_A_WING)][:n],
            }
            for n in rooms
        },
        "items": {f"clock{n}": {"name": both(f"clock {n}", f"{n}号钟"), "place": room(n)} for n in items},
        "facts": {f"turns{n}": {"of": "world", "known": "here", "start": 0} for n in facts},
        "define": {f"slack{n}": f"world.turns{n % len(facts)} < {2 + n % 5} and now > {n % 60}s" for n in definitions},
        "predicates": {
            f"stopped{n}": {
                "says": both(f"{{subject}} stopped clock {n}", f"{{subject}}弄停了{n}号钟"),
                "denies": both(f"{{subject}} left clock {n} alone", f"{{subject}}没碰过{n}号钟"),
                "importance": 0.6,
                "seen": [{"when": f"wind{n}", "subject": "event.actor"}],
            }
            for n in predicates
        },
        "verbs": {
            f"wind{n}": {
                "about": both(f"wind clock {n}", f"给{n}号钟上弦"),
                "if": f"here == {room(n)} and slack{n}",
                "takes": f"{3 + n % 7}m",
                "cooldown": "2h",
                "appeal": f"0.3 + my.judging / {1 + n % 4}",
                "report": both(f"{{actor}} winds clock {n}.", f"{{actor}}给{n}号钟上了弦。"),
                "do": [{"set": f"world.turns{n}", "to": f"world.turns{n} + 1"}],
            }
            for n in verbs
        },
        "devices": {
            f"strike{n}": {
                "when": f"wind{n}",
                "if": f"world.turns{n} > {n % 2}",
                "do": [{"emit": f"struck{n}", "audience": "here", "report": both(f"Clock {n} strikes.", "钟响了。")}],
            }
            for n in devices
        },
        "goals": {
            f"see_to{n}": {
                "says": both(f"see to clock {n}", f"去看看{n}号钟"),
                "if": f"slack{n} and distance(here, {room(n)}) < 4",
                "done": f"not slack{n}",
                "appeal": 0.2 + n % 9 / 20,
                "steps": [{"verb": f"wind{n}", "at": room(n)}],
            }
            for n in goals
        },
    }
    talk = ["say", "address", "tell", "ask_about", "answer", "dont_know", "challenge", "cite", "move"]
    main = {
        "premise": "The staff of a great house keep its clocks going.",
        "include": [f"{part}.yaml" for part in parts if part not in ("places", "items")],
        "people": {f"servant{n}": {"name": f"Servant {n}", "place": room(n // 3)} for n in range(PEOPLE)},
        "phases": [{"id": "daily_life", "verbs": [*talk, *parts["verbs"]]}],
        "endings": {"wound_up": {"after": "7d"}},
    }
    folder.mkdir(exist_ok=True)
    for name, content in {"scenario": main, **{part: {part: entries} for part, entries in parts.items()}}.items():
        text = yaml.dump(content, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
