"""Times reading a large lorebook and firing it, in seconds of CPU. Run: python benchmarks/cards.py"""

import json
import random
from time import process_time

from rashomon.cards import fire, read

ENTRIES = 2000

draw = random.Random(1)
WORDS = ["".join(draw.choices("abcdefghijklmnop", k=7)) for _ in range(10_000)]
WORDS += ["".join(chr(0x4E00 + draw.randrange(3000)) for _ in range(3)) for _ in range(10_000)]


def prose(words):
    return " ".join(draw.choices(WORDS, k=words))


def book(keys, **settings):
    entries = [{"keys": keys(number), "content": prose(80)} for number in range(ENTRIES)]
    return json.dumps({"entries": entries, **settings}).encode()


def timed(work, *arguments):
    started = process_time()
    return work(*arguments), process_time() - started


if __name__ == "__main__":
    talk = [prose(100) for _ in range(200)] + ["a" * 60 + "!"]
    books = {
        "five words an entry": book(lambda _: prose(5).split()),
        "the same, recursive": book(lambda _: prose(5).split(), recursive_scanning=True),
        "a pattern an entry": book(lambda _: [f"/({prose(1)}|{prose(1)})s?/i"]),
        "a slow pattern an entry": book(lambda number: [f"/(a|aa)+$|x{number}/"]),
    }
    for name, data in books.items():
        lorebook, reading = timed(read, data, name)
        first, later = (timed(fire, [lorebook], talk, 2000, "Odile", "Wen")[1] for _ in range(2))
        print(f"{name}: read {reading:.2f}, first turn {first:.2f}, later turns {later:.2f}")
