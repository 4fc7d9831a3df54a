"""When a claim is adopted, disputed or given up. A policy is data, and as JSON it is a protocol to pass on."""

import tomllib
from importlib.resources import files
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from rashomon.beliefs.belief import Belief
from rashomon.beliefs.evidence import Source

type Standing = Literal["unproven", "adopted", "disputed", "rejected"]
type MessageType = Literal["observe", "tell", "propose", "narrow", "retract"]
type Share = Annotated[float, Field(ge=0, le=1)]
type Count = Annotated[int, Field(ge=0)]
type Several = Annotated[int, Field(ge=1)]

_WEIGHTS: dict[Source, float] = {"given": 4, "witnessed": 4, "read": 2, "told": 2, "overheard": 1.5, "inferred": 1}


class _Rule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, use_attribute_docstrings=True)


class Adoption(_Rule):
    """The least of each that it takes to adopt a claim."""

    confidence: Share = 0.65
    evidence: Count = 1
    sources: Count = 1


class Dispute(_Rule):
    """When a claim is in doubt, and what the group does then."""

    counterexamples: Several = 1
    voices: Several = 2
    """So many voices against it put one member in doubt, with no counter-example of its own."""
    response: Literal["investigate", "discard", "ignore"] = "investigate"
    """Retest it and narrow it; strike it out with all that it covers; or keep counter-examples private."""
    retesters: Several = 2
    """How many different members an investigation takes."""


class Meta(_Rule):
    """What counts as having checked a claim."""

    situations: Count = 0
    """Each condition that it leaves open must have been tried at so many values."""
    first_hand: Count = 0
    """A member must see it hold so many times before taking it from another."""


class Boundary(_Rule):
    """What is trusted, and how far it may travel."""

    own_eyes: bool = False
    """Whether a member believes what it saw or concluded itself, without meeting the thresholds."""
    shared: list[Source] = Field(default=["witnessed"])
    """The evidence that counts toward common knowledge."""


class Policy(_Rule):
    """How a group of agents adopts, disputes, narrows and retracts what they tell each other."""

    model_config = ConfigDict(title="Rashomon protocol")

    version: Literal[1] = 1
    messages: list[MessageType] = Field(default=list(get_args(MessageType.__value__)))
    """What members may send."""
    adopt: Adoption = Adoption()
    dispute: Dispute = Dispute()
    meta: Meta = Meta()
    trust: Boundary = Boundary()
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

    @classmethod
    def read(cls, protocol: str) -> Self:
        """From JSON. The `ValueError` names each key at fault."""
        try:
            return cls.model_validate_json(protocol)
        except ValidationError as failure:
            faults = (": ".join(filter(None, (".".join(map(str, e["loc"])), e["msg"]))) for e in failure.errors())
            raise ValueError("; ".join(faults)) from None

    def protocol(self) -> str:
        """As JSON, short enough for a QR code."""
        return self.model_dump_json(exclude={"weights"} if self.weights == _WEIGHTS else None)

    def amended(self, changes: dict[str, Any]) -> Self:
        merged = self.model_dump()
        for key, change in changes.items():
            is_a_part = isinstance(change, dict) and isinstance(merged.get(key), dict)
            merged[key] = merged[key] | change if is_a_part else change
        return self.model_validate(merged)

    def standing(self, belief: Belief) -> Standing:
        if belief.confidence < self.reject_below:
            return "rejected"
        against = len({evidence.voice for evidence in belief.counter})
        contested = len(belief.counterexamples) >= self.dispute.counterexamples or against >= self.dispute.voices
        if belief.support and contested:
            return "disputed"
        if self.trust.own_eyes and belief.confidence > 0.5 and belief.is_own:
            return "adopted"
        return "unproven" if self.lacking(belief) else "adopted"

    def lacking(self, belief: Belief) -> dict[str, tuple[float, float]]:
        """Each threshold that it misses, with what it has and what it needs."""
        has: dict[str, float] = {
            "confidence": belief.confidence,
            "evidence": len(belief.support),
            "sources": len(belief.sources),
        }
        if self.meta.situations or self.meta.first_hand:
            has |= {"situations": belief.situations, "first_hand": belief.first_hand}
        needs = (*self.adopt, *self.meta)
        return {name: (has[name], needed) for name, needed in needs if has.get(name, needed) < needed}
