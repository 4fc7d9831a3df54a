"""The commands that look into one character. None of them changes the save."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit

from rashomon.cli import options as o

if TYPE_CHECKING:
    from rashomon import Memory, Portrait
    from rashomon.cli.screen import Screen

MOST_MEMORIES = 20


def inspect(
    save: o.SavePath, character: o.Who, at: o.At = None, plugin: o.Plugins = None, json: o.Json = False
) -> None:
    """Show what a character knows, believes, remembers, feels and plans."""
    from rashomon.cli.screen import Screen, print_json

    with o.opened(save, plugin) as saved:
        portrait = saved.inspect(character, at)
        if json:
            print_json(asdict(portrait))
        else:
            _show(portrait, Screen(saved))


def why(
    save: o.SavePath,
    character: o.Who,
    topic: Annotated[str, Argument(help="An act, a person, a thing or a claim: 'vote', 'vote Bo', 'key'.")],
    at: o.At = None,
    plugin: o.Plugins = None,
    json: o.Json = False,
) -> None:
    """Trace an act or a belief back through its tellers to the first event."""
    from rashomon.cli.screen import print_json, say

    with o.opened(save, plugin) as saved:
        for link in saved.why(character, topic, at):
            if json:
                print_json(link._asdict())
            else:
                where = "" if link.clock is None else f"  [#{link.seq}, {saved.wording.when(link.clock)}]"
                say(f"{'  ' * (link.depth - 1)}{'└ ' * bool(link.depth)}{' '.join(link.text.split())}{where}")


def ask(
    save: o.SavePath,
    character: o.Who,
    question: Annotated[str, Argument(help="Plain words, in Chinese or English.")],
    at: o.At = None,
    model: o.Model = None,
    base_url: o.BaseUrl = None,
    plugin: o.Plugins = None,
    json: o.Json = False,
) -> None:
    """Interview a character. With a model, it answers in its own voice."""
    from rashomon import ModelOptions
    from rashomon.cli.screen import Screen, print_json, warn
    from rashomon.cli.watching import EXIT_PAUSED
    from rashomon.llm import Pause

    with o.opened(save, plugin) as saved:
        try:
            answer = saved.ask(character, question, at, ModelOptions(model, base_url) if model or base_url else None)
        except Pause as pause:
            warn(str(pause))
            raise Exit(EXIT_PAUSED) from None
        if json:
            print_json({"answer": answer.text, "memories": [memory._asdict() for memory in answer.memories]})
        else:
            screen = Screen(saved)
            screen.print(answer.text)
            for memory in answer.memories:
                screen.print(f"  {_memory(memory, screen)}", "dim")


def _show(portrait: Portrait, screen: Screen) -> None:
    from rashomon import Memory

    words = screen.words
    screen.print(words.name(portrait.character), "bold")
    screen.print(
        " · ".join(f"{name} {level:.2f}" for name, level in (portrait.temperament | portrait.body).items()), "dim"
    )
    sections = ("knowledge", "beliefs", "insights", "relationships", "plan", "memories", "archive")
    for section, title in zip(sections, words.phrase("portrait_titles").split("|"), strict=True):
        if rows := getattr(portrait, section):
            screen.print(f"\n{title}", "bold blue")
        left_out = max(0, len(rows) - MOST_MEMORIES) if section == "memories" else 0
        if left_out:
            screen.print(f"  {words.phrase('portrait_more', count=left_out)}", "dim")
        for row in rows[left_out:]:
            cites = f" {row['cites']}" if "cites" in row else ""
            screen.print(f"  {_memory(Memory(**row), screen) if 'layer' in row else row['text']}{cites}")
            for change in row.get("history", ())[-3:]:
                screen.print(f"    {change['text']}", "dim")
            if row.get("unlocked"):
                screen.print(f"    {words.phrase('portrait_unlocked', verbs=words.name(row['unlocked']))}", "dim")


def _memory(memory: Memory, screen: Screen) -> str:
    source = screen.words.phrase(f"memory_{memory.source}", teller=screen.words.name(memory.teller))
    return f"{memory.number}. {screen.words.when(memory.clock)} · {source} · {memory.text}"
