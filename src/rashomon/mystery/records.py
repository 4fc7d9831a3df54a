"""What the player of a mystery is shown. None of it is still locked. Clocks are milliseconds since midnight."""

from dataclasses import dataclass, field
from typing import Literal

PLAYER = "player"
type BeatKind = Literal["mine", "said", "clue", "overturned", "chapter", "loop_end", "ending", "event"]


@dataclass(frozen=True)
class Beat:
    """One line of the story. For speech, `mine` or `said`, the text is the words alone."""

    clock: int
    kind: BeatKind
    who: str | None
    text: str


@dataclass(frozen=True)
class Suggestion:
    verb: str
    targets: list[str]
    label: str
    brief: str
    """For showing beside the name of its first target."""
    costs: int
    is_new: bool
    """Whether it has never been tried, in any loop that is remembered."""
    ends_story: bool


@dataclass(frozen=True)
class Sight:
    id: str
    name: str
    about: str


@dataclass(frozen=True)
class Clue:
    id: str
    name: str
    text: str
    meta: bool
    loop: int
    """The one in which it was learnt."""
    under: str
    """Its heading on the board, if it has one."""
    has_misled: bool
    """Whether it suggested something that has since been disproved."""


@dataclass(frozen=True)
class Hunch:
    """Something believed, which may be wrong."""

    claim: str
    text: str
    confidence: float
    reason: str
    is_overturned: bool
    """Whether a clue has since disproved it."""


@dataclass(frozen=True)
class Rapport:
    """How someone whom the player has spoken to feels about the player, from 0 to 1."""

    id: str
    name: str
    trust: float
    fear: float
    suspicion: float
    unlocked: list[str]
    """What they will now speak of."""


@dataclass(frozen=True)
class PastLoop:
    number: int
    chapter: str | None
    result: str
    """Its name."""
    text: str
    ended: int
    events: list[str]
    learnt: list[str]
    known: int
    """How many clues were known by its end."""


@dataclass(frozen=True)
class Finale:
    id: str
    text: str
    won: bool


@dataclass(frozen=True)
class Sheet:
    me: str
    loop: int
    profile: dict[str, str]
    """`identity`, `codename` and `contact`, as far as they are known."""
    chapter: Sight | None
    clock: int
    began: int
    ends: int
    points: int | None
    most_points: int | None
    place: Sight
    people: list[Sight]
    things: list[Sight]
    holding: list[Sight]
    beats: list[Beat]
    """Of this loop."""
    turn: str
    """Send it back with an act, so that one sent twice is not taken for the next."""
    suggestions: list[Suggestion]
    clues: list[Clue]
    hunches: list[Hunch]
    rapport: list[Rapport]
    timeline: list[PastLoop]
    """The loops that are remembered."""
    archive: list[PastLoop]
    """Every loop, forgotten or not."""
    ending: Finale | None


@dataclass(frozen=True)
class Upshot:
    sheet: Sheet
    news: list[Beat]
    """All that was perceived on the way, which may run past the end of a loop."""
    echoes: list[str] = field(default_factory=list)
    """The acts that typed words were taken for. A wait is echoed too, since it may bring no news."""
    question: str | None = None
    """Set when typed words were unclear. Nothing is done or spent for those."""
    options: list[Suggestion] | None = None
    unclear: str = ""
    """Those words, to send again with one of the options."""
