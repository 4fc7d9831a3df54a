"""One reason that one holder has for or against a claim."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from rashomon.beliefs.claim import Claim

type Source = Literal["given", "witnessed", "read", "told", "overheard", "inferred"]


@dataclass(frozen=True, slots=True)
class Evidence:
    id: int
    holder: str
    claim: Claim
    supports: bool
    source: Source
    event: str | int | None = None
    """The caller's own name for the moment at which the holder came by it."""
    teller: str | None = None
    """Who really passed it on, or what was read."""
    said_origin: str | None = None
    """Where the teller says that it came from, which may be untrue."""
    grounds: tuple[int, ...] = ()
    """The evidence that it really rests on: the teller's, or an inference's premises. Only the record knows this."""

    @property
    def voice(self) -> str:
        """Whose word it is, as far as the holder has been told."""
        return self.said_origin or self.teller or self.holder

    def is_on_trust(self, claim: Claim) -> bool:
        """Whether it supports just this claim, and was not seen."""
        return self.supports and self.source != "witnessed" and self.claim == claim

    def bearing(self, claim: Claim, single_valued: Collection[str] = ()) -> int:
        """1 for the claim, -1 against it, and 0 if it says nothing about it."""
        instance, general = claim.spans(self.claim), self.claim.spans(claim)
        if self.claim.object == claim.object:
            # To deny a general claim is not to deny each case of it.
            return (1 if instance or general else 0) if self.supports else -1 if instance else 0
        return -1 if self.supports and claim.predicate in single_valued and (instance or general) else 0
