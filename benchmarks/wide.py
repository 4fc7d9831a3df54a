"""Times every command and route on small and large inputs, and prints the worst first.

python benchmarks/wide.py [--pages] [--keep FOLDER] [--top N] [INPUT ...]

CPU is the command's, or the server's (with Chromium's, for a page), in seconds. The model is the tests' fake server.
A route's first request pays for whatever it opens or indexes. Refusals, and what no case covers, are listed last.
"""

import argparse
import json
import os
import re
import resource
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, suppress
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

import psutil
from chats import Prompted
from serving import Served, messages
from support import COMMAND, ROOT
from typer.main import get_command
from wide_cases import COMMANDS, LEFT_OUT, PAGES, REQUESTS
from wide_inputs import INPUTS, Input, make

from rashomon import Save, shipped_worlds
from rashomon.cli.commands import app

COPY = Path("copy.rashomon")
QUIET_FOR = 0.7
"""A page has settled once it has had no request open, and shown no spinner, for this many seconds."""


class Timing(NamedTuple):
    cpu: float
    wall: float
    case: str
    fault: str


def timed(case: str, cpu: Callable[[], float], deed: Callable[..., str], *arguments: object) -> Timing:
    used, began = cpu(), time.perf_counter()
    fault = deed(*arguments)
    return Timing(cpu() - used, time.perf_counter() - began, case, " ".join(fault.split())[:140])


def cases(text: str) -> list[str]:
    return [line.strip() for line in text.strip().splitlines()]


def filled(case: str, blanks: dict[str, object]) -> str:
    return re.sub(r"\{(\w+)\}", lambda blank: str(blanks.get(blank[1], 1)), case)


def blanks_of(given: Input, model: Prompted) -> dict[str, object]:
    blanks = {
        "save": COPY,
        "world": given.world,
        "set": " ".join(f"--set {name}={value}" for name, value in given.parameters.items()),
        "parameters": json.dumps(given.parameters),
        "model": f"--model fake --base-url {model.url}",
        "model_url": model.url,
        "card": ROOT / "src/rashomon/companion/shipped/card.en.json",
    }
    if given.kind == "chat":
        return blanks
    with Save.open(given.save) as save:
        decisions = [moment.event for moment in save.log() if moment.event.type == "decided"]
        last = max(decisions, key=lambda event: (event.data["verb"] in save.scenario.verbs, event.seq))
        claims = save.claims().claims
        blanks |= {"who": last.actor, "verb": last.data["verb"], "act": last.seq, "claim": claims and claims[0].claim}
        return blanks | {"middle": save.state.seq // 2, "more": save.actions + 20}


def copy_afresh(given: Input) -> None:
    shutil.rmtree("home", ignore_errors=True)
    shutil.rmtree("fresh", ignore_errors=True)
    for leftover in (*Path().glob("copy.*"), *Path().glob("fork.*"), *Path().glob("replay.html")):
        leftover.unlink()
    shutil.copy(given.save, COPY)


def commands(given: Input, blanks: dict[str, object]) -> Iterator[Timing]:
    def run(line: str) -> str:
        typed = "Where is my kettle?\n" if line.startswith("chat") else ""
        done = subprocess.run([*COMMAND, *shlex.split(line)], input=typed, capture_output=True, text=True)
        return done.stderr if done.returncode == 2 or "Traceback" in done.stderr else ""

    Path("device.yaml").write_text("{id: bell, every: 1h, do: []}")
    openings = [f"run {world} --max-actions 0" for world in shipped_worlds() if given is INPUTS[0]]
    for case in (*cases(COMMANDS[given.kind]), *openings):
        copy_afresh(given)
        yield timed(case, lambda: sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), run, filled(case, blanks))


def cpu_of(*processes: psutil.Process) -> float:
    total = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def requests(given: Input, blanks: dict[str, object], reached: set[str]) -> Iterator[Timing]:
    def send(line: str) -> str:
        method, path, *body = line.split(" ", 2)
        headers = {"Content-Type": "application/json"}
        if re.match(r"(seat|mystery)\b", path):
            headers["Authorization"] = f"Bearer {blanks['token']}"
        reached.add(f"{method} /api/{path.partition('?')[0]}")
        with served.http.stream(method, f"/api/{path}", content="".join(body), headers=headers, timeout=600) as answer:
            if "event-stream" in answer.headers.get("Content-Type", ""):  # it never ends, so until it has caught up
                next(kind for kind, _ in messages(answer) if kind == "status" or not path.startswith("stream"))
                return ""
            answer.read()
        if answer.is_success and "json" in answer.headers.get("Content-Type", ""):
            blanks.update(ids_in(answer.json()))
        return "" if answer.is_success else f"{answer.status_code} {answer.text}"

    copy_afresh(given)
    served = Served(COPY)
    yield timed("serve {save}", lambda: cpu_of(*psutil.Process().children()), lambda: served.__enter__() and "")
    try:
        server = psutil.Process(served.process.pid)
        for case in cases(REQUESTS[given.kind]):
            yield timed(" ".join(case.split()[:2]), lambda: cpu_of(server), send, filled(case, blanks))
    finally:
        served.__exit__()


def ids_in(answer: object) -> dict[str, object]:
    match answer:
        case {"token": token}:
            return {"token": token}
        case {"exchanges": [*_, {"id": exchange, "reply": {"id": message}}], "persona": {"lorebooks": books}}:
            return {"exchange": exchange, "message": message, "book": max(books, default=1)}
        case {"findings": [{"passage": {"id": passage}}, *_]}:
            return {"passage": passage}
        case [{"id": memory, "standing": _}, *_] | {"memories": [{"id": memory, "standing": _}, *_]}:
            return {"memory": memory}
    return {}


def pages(given: Input) -> Iterator[Timing]:
    from playwright.sync_api import sync_playwright

    def visit(address: str) -> str:
        pending, quiet_since = set(), time.perf_counter()
        page.on("request", lambda sent: re.search("/(stream|activity)", sent.url) or pending.add(sent))
        for ending in ("requestfinished", "requestfailed"):
            page.on(ending, lambda sent: pending.discard(sent))
        page.goto(f"{served.url}/#/{address}")
        deadline = time.perf_counter() + 120
        while (now := time.perf_counter()) - quiet_since < QUIET_FOR and now < deadline:
            if pending or page.locator("p[role=status][class*=loading]").count():
                quiet_since = time.perf_counter()
            page.wait_for_timeout(50)
        return "".join(page.get_by_role("alert").all_inner_texts()) if now < deadline else "It never settled."

    copy_afresh(given)
    with Served(COPY) as served, sync_playwright() as playwright:
        quiet = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        for address in PAGES[given.kind]:
            with browser.new_page(reduced_motion="reduce") as page:
                timing = timed(f"page /{address}", lambda: cpu_of(*psutil.Process().children(True)), visit, address)
            yield timing._replace(wall=timing.wall - QUIET_FOR)


def uncovered(reached: set[str]) -> list[str]:
    document = subprocess.run([sys.executable, "-m", "rashomon.server.openapi"], capture_output=True, check=True).stdout
    routes = [f"{method.upper()} {path}" for path, item in json.loads(document)["paths"].items() for method in item]
    missed = [r for r in routes if not any(re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", r), sent) for sent in reached)]
    tried = {"serve", *LEFT_OUT, *(case.split()[0] for text in COMMANDS.values() for case in cases(text))}
    return missed + sorted(get_command(app).commands.keys() - tried)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="*", choices=[given.name for given in INPUTS])
    parser.add_argument("--pages", action="store_true", help="Also open the studio's pages in Chromium.")
    parser.add_argument("--keep", type=Path, help="Keep the inputs here, and use those that are here already.")
    parser.add_argument("--top", type=int, help="Print only so many.")
    options, rows, reached = parser.parse_args(), [], set()
    with tempfile.TemporaryDirectory() as scratch, Prompted() as model:
        for given in (given for given in INPUTS if given.name in (options.inputs or [given.name])):
            print(f"{given.name}...", file=sys.stderr)
            (folder := Path(options.keep or scratch, given.name).resolve()).mkdir(parents=True, exist_ok=True)
            os.environ["RASHOMON_HOME"] = str(folder / "home")
            with chdir(folder):
                if not given.save.exists():
                    make(given, model)
                blanks = blanks_of(given, model)
                timings = [*commands(given, blanks), *requests(given, blanks, reached)]
                rows += [(timing, given.name) for timing in (*timings, *(pages(given) if options.pages else ()))]
    rows.sort(reverse=True)
    print(f"{'CPU':>7} {'wall':>7}")
    for timing, name in [row for row in rows if not row[0].fault][: options.top]:
        print(f"{timing.cpu:7.2f} {timing.wall:7.2f}  {name:12} {timing.case}")
    for timing, name in (row for row in rows if row[0].fault):
        print(f"{timing.cpu:7.2f} refused  {name:12} {timing.case}: {timing.fault}")
    if not options.inputs:
        print("Not covered:", ", ".join(uncovered(reached)) or "nothing")


if __name__ == "__main__":
    main()
