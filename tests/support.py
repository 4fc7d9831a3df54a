"""What many tests need: scenarios from text, minds that follow a script, and the command line."""

import io
import json
import subprocess
import sys
import textwrap
from pathlib import Path
from unittest.mock import patch

from rashomon import Minds, ModelOptions, Proposal, Run, load
from rashomon.cli import main
from rashomon.minds.built_in import Instinct
from rashomon.minds.menu import Menu
from rashomon.minds.prompt import Prompt

ROOT = Path(__file__).parent.parent
FIVE_SEATS = ROOT / "examples" / "five-seats"
HALL = ROOT / "examples" / "hall"
COMMAND = [sys.executable, "-m", "rashomon"]


def write(text, name="world/scenario.yaml"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def start(text, mind="instinct", seed=1, registry=None, **options):
    return Run.start(load(write(text), registry=registry), seed=seed, minds=Minds(mind), **options)


def played(game, mind="instinct", seed=1, **limits):
    run = Run.start(game, seed=seed, minds=Minds(mind))
    run.play(**limits)
    return run


def records(save, *types, who=None):
    return [record for moment in save.log(who) if (record := moment.record())["type"] in types or not types]


def story(save, who=None):
    return "\n".join(line.text for moment in save.log(who) for line in moment.lines())


def on_model(server, default="model", seats=None, **options):
    return Minds(default, seats or {}, ModelOptions(model="fake", base_url=server.url, **options))


def prompt_text(view):
    prompt = Prompt(view, Menu(view))
    return json.dumps([[message.content for message in prompt.messages], prompt.schema], ensure_ascii=False)


class Script:
    """Each character makes its listed moves, each as soon as it is offered, and otherwise waits."""

    def __init__(self, **moves):
        self.moves = {who: list(listed) for who, listed in moves.items()}
        self.views = []

    def decide(self, view):
        self.views.append(view)
        if moves := self.moves.get(view.me):
            act, _, words = moves[0].partition(": ")
            if offer := Menu(view).find(act):
                moves.pop(0)
                return offer.accept(words)
        return self.otherwise(view)

    def otherwise(self, view):
        return Proposal("wait") if Menu(view).find("wait") else Instinct().decide(view)


class Cued(Script):
    """Past its listed moves, each plays by instinct. With `idle`, only those in `free` do, and the rest wait."""

    def __init__(self, idle=False, **moves):
        super().__init__(**moves)
        self.idle, self.free = idle, set()

    def otherwise(self, view):
        return super().otherwise(view) if self.idle and view.me not in self.free else Instinct().decide(view)


class Witness:
    """Plays by instinct, and keeps every View that it is given."""

    def __init__(self):
        self.views = []

    def decide(self, view):
        self.views.append(view)
        return Instinct().decide(view)


def cli(*arguments, stdin=""):
    """The command line's entry point, called in this process, which spares a second of start-up."""
    command, code = ["rashomon", *map(str, arguments)], 0
    given, out, err = (io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8") for text in (stdin, "", ""))
    with patch.multiple(sys, argv=command, stdin=given, stdout=out, stderr=err):
        try:
            main()
        except SystemExit as stop:
            code = stop.code or 0
    out.seek(0)
    err.seek(0)
    return subprocess.CompletedProcess(command, code, out.read(), err.read())


def spawned(*arguments, stdin="", **options):
    """The command line in a process of its own, for when start-up, pipes, the environment or a crash matter."""
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=120, **options)


def cli_json(*arguments, through=cli, **options):
    result = through(*arguments, "--json", **options)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]
