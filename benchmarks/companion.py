"""What a chat costs as it grows: python benchmarks/companion.py [EXCHANGES] [MEMORIES]

The model is the tests' fake server, in this process, so CPU is counted for the calling thread alone.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from chats import Prompted, says

from rashomon.companion.chat import Chat
from rashomon.core.wording import tokens_in

THINGS = ["boat", "coat", "kettle", "lamp", "sister", "garden", "bicycle", "piano", "ladder", "atlas", "dog"]
TURNS = 20


def timed(deed):
    began = time.thread_time()
    deed()
    return 1000 * (time.thread_time() - began)


def talk(chat, model, number):
    model.will(says(f"*She turns a page.* A {THINGS[number % 11]}, you say. " + "It rained on that, too. " * 8))
    chat.say(f"Today I thought about the {THINGS[number % 11]} for {number} minutes, and then about the rain.")


def measure(path, model, label):
    opening = timed(lambda: Chat.open(path).close())
    with Chat.open(path, model.options) as chat:
        first = timed(lambda: talk(chat, model, 0))
        turn = timed(lambda: [talk(chat, model, number) for number in range(TURNS)]) / TURNS
        print(
            f"{label}: open {opening:.0f} ms, first turn {first:.0f}, turn {turn:.1f}, page {timed(chat.sheet):.1f}, "
            f"regenerate {timed(chat.regenerate):.0f}; prompt {tokens_in(model.prompts()[-1])} tokens"
        )
        memory = chat.memory.add("The safe opens with 90210")
        deleting = timed(lambda: chat.memory.delete(memory.id))
        print(f"  delete a memory {deleting:.0f} ms; the save is {path.stat().st_size / 1e6:.1f} MB")


def main(exchanges=2000, memories=10_000):
    with tempfile.TemporaryDirectory() as home, Prompted() as model:
        os.environ["RASHOMON_HOME"], path = home, Path(home, "chat")
        Chat.start(save=path).close()
        measure(path, model, "new")
        with Chat.open(path, model.options) as chat:
            for number in range(exchanges):
                talk(chat, model, number)
                if number % 10 == 0:
                    chat.regenerate()
                model.requests.clear()
        measure(path, model, f"{exchanges:,} exchanges, a tenth regenerated")
        with Chat.open(path) as chat:
            for number in range(memories):
                chat.memory.add(f"Locker {number} holds my {THINGS[number % 11]}")
        measure(path, model, f"and {memories:,} memories")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
