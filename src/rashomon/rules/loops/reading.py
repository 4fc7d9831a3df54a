"""The names and functions by which expressions read clues, loops and chapters."""

from collections.abc import Callable

from rashomon.core.events import Value
from rashomon.core.loops import Past
from rashomon.rules.language.builtins import Name
from rashomon.rules.language.scope import Scope
from rashomon.rules.schema import Scenario


def _past(scope: Scope, who: Value = None) -> Past:
    return scope.insides.past(who or scope.names.get("me"))


LOOP_NAMES = {
    "clues": Name(lambda scope: list(_past(scope).knowledge), ("now",)),
    "chapter": Name(lambda scope: _past(scope).chapter, ("now",)),
    "loop": Name(lambda scope: scope.insides.loop(), ("now",)),
}


def loop_functions(scenario: Scenario) -> dict[str, Callable[..., Value]]:
    topics = {
        str(who): list(dict.fromkeys(str(topic) for reply in replies for topic in reply.about))
        for who, replies in scenario.replies.items()
    }

    def topics_for(scope: Scope, who: Value) -> list[str]:
        return [
            topic for topic in topics.get(who, ()) if topic not in scenario.clues or topic in _past(scope).knowledge
        ]

    return {
        "learnt": lambda scope, clue, who=None: clue in _past(scope, who).knowledge,
        "times_done": lambda scope, *act: _past(scope).done.get(" ".join(map(str, act)), 0),
        "topics_for": topics_for,
    }
