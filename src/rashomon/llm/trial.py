"""One tiny call that shows whether a model can be used."""

import time
from contextlib import closing
from dataclasses import dataclass, replace
from importlib import import_module

from rashomon.llm.client import Client
from rashomon.llm.errors import Pause, SetupError
from rashomon.llm.ledger import Message, Request
from rashomon.llm.meter import Meter, Usage
from rashomon.llm.options import ModelOptions
from rashomon.llm.reading import without_thoughts
from rashomon.llm.routes import find_routes

TIMEOUT = 20
MOST_TOKENS = 200
QUESTION = Request("trial", "talk", None, (Message("user", "Reply with the single word: ready"),))


@dataclass(frozen=True)
class TrialPassed:
    model: str
    seconds: float
    reply: str
    usage: Usage


@dataclass(frozen=True)
class TrialFailed:
    cause: str
    cure: str


def try_model(options: ModelOptions) -> TrialPassed | TrialFailed:
    """Asks the model for `talk`, and does not ask again."""
    brief = replace(options, timeout=min(options.timeout, TIMEOUT), max_tokens=min(options.max_tokens, MOST_TOKENS))
    try:
        with closing(Client(brief, retries=False)) as client:
            route = find_routes(brief)[QUESTION.purpose]
            import_module("openai")  # it takes a second, which is not the server's
            started = time.monotonic()
            reply = client.complete(QUESTION)
            seconds = time.monotonic() - started
    except SetupError as error:
        cause, stop, cure = str(error).partition(". ")
        return TrialFailed(cause + stop.strip(), cure)
    except Pause as pause:
        return TrialFailed(pause.cause, pause.cure)
    words = route.scrub_parts(without_thoughts(reply.text)).strip()[:300]
    return TrialPassed(route.model, seconds, words, Meter.of(client.ledger.calls()).total)
