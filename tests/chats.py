"""A model that says what a test tells it to, and chats with it."""

import json
from collections import deque

from card_files import card
from fake_model import FakeModel

from rashomon import ModelOptions, cards
from rashomon.companion.chat import Chat


def call(tool, reply="", **arguments):
    return json.dumps({"call": {"tool": tool, "arguments": arguments}, "reply": reply})


def says(reply, **more):
    return json.dumps({"reply": reply, **more}, ensure_ascii=False)


class Prompted(FakeModel):
    """Gives its `lines` in turn, and then a plain reply. A line may be a function of the prompt."""

    def __init__(self):
        super().__init__(respond=self._next)
        self.lines = deque()
        self.options = ModelOptions(model="fake", base_url=self.url)

    def will(self, *lines):
        self.lines = deque(lines)

    def prompts(self, since=0):
        return ["\n".join(message["content"] for message in body["messages"]) for body in self.requests[since:]]

    def chat(self, persona=None, *, save=None, lang=None, surroundings=None, **settings):
        chat = Chat.start(persona or plain(), lang=lang, save=save, model=self.options, surroundings=surroundings)
        chat.configure(**settings)
        return chat

    def _next(self, number, body, default):
        line = self.lines.popleft() if self.lines else says("Quite so.")
        return line(self.prompts(number - 1)[0]) if callable(line) else line


def plain(**data):
    data = {"name": "Wren", "description": "{{char}} mends nets.", "first_mes": "Evening, {{user}}.", **data}
    return cards.read(json.dumps(card(**data)).encode(), "card")


def move_on(chat):
    """Until all that has been said is out of the recent talk."""
    model, chat.model = chat.model, None
    for _ in range(4):
        chat.say("So it goes. " * 200)
    chat.model = model


def bytes_of(path):
    return b"".join(part.read_bytes() for part in path.parent.glob(f"{path.name}*"))
