"""When a claim is adopted, disputed or given up. A policy is data."""

import tomllib
from importlib.resources import files
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from rashomon.beliefs.belief import Belief
from rashomon.beliefs.evidence import Source

type Standing = Literal["unproven", "adopted", "disputed", "rejected"]
type Share = Annotated[float, Field(ge=0, le=1)]
type Count = Annotated[int, Field(ge=0)]

_WEIGHTS: dict[Source, float] = {"given": 4, "witnessed": 4, "read": 2, "told": 2, "overheard": 1.5, "inferred": 1}


class _Rule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Adoption(_Rule):
    """The least of each that it takes."""

    confidence: Share = 0.65
    evidence: Count = 1
    sources: Count = 1
    situations: Count = 0


class Dispute(_Rule):
    """Either is enough."""

    counterexamples: Annotated[int, Field(ge=1)] = 1
    voices: Annotated[int, Field(ge=1)] = 2


class Policy(_Rule):
    adopt: Adoption = Adoption()
    dispute: Dispute = Dispute()
    reject_below: Share = 0.35
    weights: Annotated[dict[Source, Annotated[float, Field(ge=0)]], AfterValidator(lambda given: _WEIGHTS | given)] = (
        _WEIGHTS
    )
    """How many observations of the Beta prior's kind each source is worth, at full trust."""

    @classmethod
    def named(cls, name: str) -> Self:
        known = tomllib.loads((files("rashomon.beliefs") / "policies.toml").read_text(encoding="utf-8"))
        if name not in known:
            raise ValueError(f"There is no policy '{name}'. Choose from: {', '.join(known)}.")
        return cls.model_validate(known[name])

    def standing(self, belief: Belief) -> Standing:
        if belief.confidence < self.reject_below:
            return "rejected"
        against = len({evidence.voice for evidence in belief.counter})
        contested = len(belief.counterexamples) >= self.dispute.counterexamples or against >= self.dispute.voices
        if belief.support and contested:
            return "disputed"
        return "unproven" if self.lacking(belief) else "adopted"

    def lacking(self, belief: Belief) -> dict[str, tuple[float, float]]:
        """Each threshold that it misses, with what it has and what it needs."""
        has = {
            "confidence": belief.confidence,
            "evidence": len(belief.support),
            "sources": len(belief.sources),
            "situations": belief.situations,
        }
        return {name: (has[name], needed) for name, needed in self.adopt if has[name] < needed}
