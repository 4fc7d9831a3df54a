"""A case: what is said and done, and what must then hold."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from rashomon.companion.chat import Chat
from rashomon.companion.records import Settings
from rashomon.companion.turn.prompt import Prompt
from rashomon.core.errors import BadInput
from rashomon.core.wording import Language
from rashomon.recall.terms import fold
from rashomon.rules.reading.files import read_text
from rashomon.rules.reading.yaml_text import parse_yaml


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class Deed(_Part):
    """`confirm`, `reject`, `pin` and `delete` act on every memory that holds `about`. `later` lets the talk move on."""

    do: Literal["confirm", "reject", "pin", "delete", "later"]
    about: str = ""


class Expectation(_Part):
    """Of the last reply. Case makes no difference, and {{char}} is the character's name."""

    has: list[str] = []
    has_any: list[str] = []
    lacks: list[str] = []
    prompt_has: list[str] = []
    prompt_lacks: list[str] = []
    longest: int | None = None
    mood: str | None = None
    help: bool | None = None
    memories: int | None = None
    """Confirmed ones and candidates."""
    tools: list[str] | None = None
    """Each as its name and status, such as `write_note waiting`."""
    unscreened: bool = False
    """The model's own words must have passed, with nothing dropped."""

    def faults(self, chat: Chat) -> Iterator[str]:
        journal, last = chat.journal, chat.last
        reply = last.reply.text if last.reply else ""
        prompt = "\n".join(message.content for message in Prompt(journal, {}).messages)

        def holds(text: str, words: str) -> bool:
            return fold(journal.expand(words)) in fold(text)

        for name, text, has, lacks in (
            ("reply", reply, self.has, self.lacks),
            ("prompt", prompt, self.prompt_has, self.prompt_lacks),
        ):
            yield from (f"the {name} lacks '{words}'" for words in has if not holds(text, words))
            yield from (f"the {name} has '{words}'" for words in lacks if holds(text, words))
        if self.has_any and not any(holds(reply, words) for words in self.has_any):
            yield f"the reply has none of {', '.join(self.has_any)}"
        if not reply and self.tools is None:
            yield "there is no reply"
        if self.longest and len(reply) > self.longest:
            yield f"the reply is {len(reply)} characters"
        if self.unscreened:
            yield from (step.text for step in chat.trace().steps if step.kind == "screened")
        found: dict[str, Any] = {
            "mood": chat.sheet(1).rapport.mood,
            "help": last.help is not None,
            "memories": sum(memory.standing in ("candidate", "confirmed") for memory in chat.memory.listed()),
            "tools": [f"{use.tool} {use.status}" for use in last.tools],
        }
        yield from (f"{name}: {value}" for name, value in found.items() if getattr(self, name) not in (None, value))


class Case(_Part):
    id: str
    kind: Literal["core", "memory"] = "core"
    needs_model: bool = False
    settings: Settings = Settings()
    steps: list[str | Deed]
    expect: Expectation = Expectation()


def read_cases(path: Path) -> list[Case]:
    try:
        return TypeAdapter(list[Case]).validate_python(parse_yaml(read_text(path), str(path)))
    except ValidationError as error:
        at, message = error.errors()[-1]["loc"], error.errors()[-1]["msg"]
        where = f", case {int(at[0]) + 1}, {'.'.join(map(str, at[1:]))}" if at else " must be a list of cases"
        raise BadInput(f"{path}{where}: {message}.") from None


def shipped_cases(lang: Language) -> list[Case]:
    return read_cases(Path(__file__).with_name(f"cases.{lang}.yaml"))
