"""Randomness that needs no saved state: each draw is a hash of where in the story it falls."""

from collections.abc import Sequence
from hashlib import blake2b


class Chance:
    """Draws numbered from zero under one label, such as (seed, purpose, actor, time)."""

    __slots__ = ("_drawn", "_label")

    def __init__(self, *label: str | int | None) -> None:
        self._label: object = label
        self._drawn = 0

    def random(self) -> float:
        """A number from 0 up to, but not including, 1."""
        if not self._drawn:  # most are never drawn from
            self._label = repr(self._label)
        self._drawn += 1
        digest = blake2b(f"{self._label}{self._drawn}".encode(), digest_size=6).digest()
        return int.from_bytes(digest) / 2**48

    def pick[T](self, choices: Sequence[T]) -> T:
        return choices[int(self.random() * len(choices))]

    def shuffled[T](self, choices: Sequence[T]) -> list[T]:
        return sorted(choices, key=lambda _: self.random())
