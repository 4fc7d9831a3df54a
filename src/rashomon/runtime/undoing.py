"""Says which events a return in time has undone. The log keeps them all."""

from collections.abc import Iterable

from rashomon.core.events import Event


def is_a_correction(event: Event) -> bool:
    """A return that, unlike a loop, is no part of the story."""
    return event.type == "went_back" and event.data["kind"] in ("rollback", "regenerate")


class Undone:
    def __init__(self, returns: Iterable[Event]) -> None:
        self.spans: list[tuple[int, int]] = []
        """For each return that stands: the step that it went back to, and its own number."""
        # From the end backwards, since a return may lead into a stretch that an earlier one undid.
        for event in reversed(list(returns)):
            if event not in self:
                self.spans.append((event.data["step"], event.seq))

    @classmethod
    def by_corrections(cls, events: Iterable[Event]) -> Undone:
        return cls(filter(is_a_correction, events))

    def __contains__(self, event: Event) -> bool:
        return any(step < event.step and event.seq < seq for step, seq in self.spans)
