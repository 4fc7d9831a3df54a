"""A bot that plays one character to the end of the game: python examples/seat_client.py SEAT_LINK"""

import json
import sys
from collections.abc import Iterator
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen


def call(link: str, path: str, body: object = None) -> Any:
    server, _, token = link.partition("/#/seat/")
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    return urlopen(Request(f"{server}/api/{path}", json.dumps(body).encode() if body else None, headers))


def follow(link: str) -> Iterator[tuple[str, Any]]:
    """Server-sent events: an `event` for each thing perceived, and `seat` whenever the character's view changes."""
    kind = ""
    for line in call(link, "stream"):
        field, _, value = line.decode().strip().partition(": ")
        if field == "event":
            kind = value
        elif field == "data":
            yield kind, json.loads(value)


def play(link: str) -> None:
    answered = None
    for kind, data in follow(link):
        if kind == "event":
            for line in data["lines"]:
                print(line["text"], flush=True)
        elif data["scene"]["ending"] or data["doing"] == "ended":
            print("Winner:", ", ".join(winner["name"] for winner in data["scene"]["winners"]) or "nobody")
            return
        elif (turn := data["turn"]) and turn != answered:
            answered, best = turn, max(turn["choices"], key=lambda choice: choice["appeal"])  # your own mind goes here
            try:
                call(
                    link, "seat/act", {"turn": turn["number"], "verb": best["verb"], "targets": best["targets"]}
                ).close()
            except HTTPError as refusal:
                if refusal.code != 409:  # the turn has passed, and another will come
                    raise
    sys.exit("The seat was taken back, or the studio has closed.")


if __name__ == "__main__":
    if len(sys.argv) != 2 or "/#/seat/" not in sys.argv[1]:
        sys.exit(__doc__)
    try:
        play(sys.argv[1])
    except URLError as error:
        sys.exit(json.load(error)["detail"] if isinstance(error, HTTPError) else f"No studio answers: {error.reason}")
