"""The options that several commands share, and how their text is read."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from rashomon.core.errors import BadInput
from rashomon.runtime.home import SUFFIX, saves_folder

if TYPE_CHECKING:
    from rashomon import Save

_MODEL, _LIMITS = "Minds and models", "Limits"

ScenarioName = Annotated[str, Argument(metavar="SCENARIO", help="A shipped world, a file or a folder.")]
SavePath = Annotated[Path, Argument(metavar="SAVE", help="A save file, or the name of one under RASHOMON_HOME.")]
Seed = Annotated[int | None, Option(help="The same seed gives the same story. Random by default.")]
Lang = Annotated[Literal["en", "zh"] | None, Option(help="The language of the story.", envvar="RASHOMON_LANG")]
NewSave = Annotated[Path | None, Option("--save", help="Where to save. By default, under RASHOMON_HOME.")]
Settings = Annotated[list[str] | None, Option("--set", metavar="KEY=VALUE", help="Set a scenario's parameter.")]
Cast = Annotated[str | None, Option(metavar="PATH", help="Cards, or other people and places, under the same rules.")]
Protocol = Annotated[
    Path | None, Option(metavar="FILE", help="A protocol in JSON, or a policy's name, in place of the scenario's.")
]
Plugins = Annotated[list[str] | None, Option("--plugin", metavar="FILE", help="A Python file or module to load.")]
Mcp = Annotated[Path | None, Option(metavar="FILE", help="MCP servers for the companion, as JSON.")]
Json = Annotated[bool, Option("--json", help="Print JSON lines and nothing else.")]
Character = Annotated[str | None, Option("--as", metavar="CHARACTER", help="An id or a name.")]
Who = Annotated[str, Argument(metavar="CHARACTER", help="An id or a name.")]
At = Annotated[int | None, Option(metavar="SEQ", help="Ask just after this event, not at the end.")]
Inner = Annotated[bool, Option("--inner", help="Also show thoughts, feelings, conclusions and insights.")]
Narrate = Annotated[bool, Option("--narrate", help="Tell the story in passages, not event by event.")]
Speed = Annotated[float | None, Option(metavar="N", help="Simulated seconds to a real one. By default, flat out.")]

Until = Annotated[
    str | None, Option(metavar="DURATION", help="Simulated time from the start, like 8h.", rich_help_panel=_LIMITS)
]
MaxActions = Annotated[int | None, Option(min=0, help="Actions from the start.", rich_help_panel=_LIMITS)]
Budget = Annotated[float | None, Option(metavar="USD", help="Pause before this is passed.", rich_help_panel=_LIMITS)]

MindName = Annotated[str | None, Option("--mind", help="instinct, random or model.", rich_help_panel=_MODEL)]
Seats = Annotated[
    list[str] | None,
    Option("--seat", metavar="WHO=MIND", help="A mind for a character, role or team.", rich_help_panel=_MODEL),
]
Model = Annotated[str | None, Option(metavar="NAME", help="Implies --mind model.", rich_help_panel=_MODEL)]
NarratingModel = Annotated[
    str | None, Option("--model", metavar="NAME", help="A model to retell the passages.", rich_help_panel=_MODEL)
]
BaseUrl = Annotated[str | None, Option(metavar="URL", help="An OpenAI-compatible server.", rich_help_panel=_MODEL)]
ModelFor = Annotated[
    list[str] | None,
    Option(metavar="PURPOSE=NAME", help="A model for talk, planning, narration or judge.", rich_help_panel=_MODEL),
]
Price = Annotated[str | None, Option(metavar="IN,OUT[,CACHED]", help="USD a million tokens.", rich_help_panel=_MODEL)]
Concurrency = Annotated[int | None, Option(min=1, help="Calls in flight at once.", rich_help_panel=_MODEL)]
MaxTokens = Annotated[int | None, Option(min=1, help="The longest reply.", rich_help_panel=_MODEL)]
Memory = Annotated[Literal["built-in", "mem0"], Option(help="What searches long-term memory.", rich_help_panel=_MODEL)]
Temperature = Annotated[float | None, Option(help="Passed to the model.", rich_help_panel=_MODEL)]
TopP = Annotated[float | None, Option(help="Passed to the model.", rich_help_panel=_MODEL)]
Rpm = Annotated[float | None, Option(metavar="N", help="The most requests a minute.", rich_help_panel=_MODEL)]
Without = Annotated[
    list[str] | None,
    Option(metavar="PART", help="Switch off guard, memory or reflection; or nothing.", rich_help_panel=_MODEL),
]
Prompts = Annotated[
    Path | None, Option(metavar="FILE", help="Phrases in TOML, in place of the prompts' own.", rich_help_panel=_MODEL)
]


def pairs(option: str, given: list[str] | None) -> dict[str, str]:
    for text in given or ():
        if not text.partition("=")[0].strip() or "=" not in text:
            raise BadInput(f"{option} takes NAME=VALUE, with a plain '=', and got '{text}'.")
    return {key.strip(): value.strip() for key, _, value in (text.partition("=") for text in given or ())}


def seeds_in(text: str) -> list[int] | range:
    """`1..100`, `3,5,8`, or a mix."""
    spans = [re.fullmatch(r" *(\d{1,15})(?:\.\.(\d{1,15}))? *", part) for part in text.split(",")]
    ranges = [range(int(span[1]), int(span[2] or span[1]) + 1) for span in spans if span]
    if len(ranges) < len(spans) or not all(ranges):
        raise BadInput(f"--seeds takes a range or a list, like 1..100 or 3,5,8, and got '{text}'.")
    longest = max(ranges, key=len)
    # A range past the batch's limit is handed on as it is, to be refused before it is ever listed.
    return longest if len(longest) > 10**6 else list(dict.fromkeys(seed for span in ranges for seed in span))


def existing_save(path: Path) -> Path:
    places = (path, saves_folder() / path, saves_folder() / f"{path}{SUFFIX}")
    return next((place for place in places if place.is_file()), path)


def opened(save: Path, plugins: list[str] | None) -> Save:
    from rashomon import Save, load_plugins

    return Save.open(existing_save(save), load_plugins(plugins or ()))
