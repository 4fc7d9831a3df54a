"""Everything that a program needs. `rashomon` hands these out, importing them on first use."""

from rashomon.core.errors import BadInput
from rashomon.core.events import Audience, Event, Percept
from rashomon.core.fold import Fold, Hearing
from rashomon.core.inner import Memory
from rashomon.core.registry import Registry
from rashomon.core.view import Lapse, Mind, Offer, Proposal, Reflection, View
from rashomon.lab.batch import Batch, Forecast, Fork, Progress, Row
from rashomon.lab.decisions import decisions
from rashomon.lab.results import Chart, Estimate, Results, Trial
from rashomon.lab.solver import Solution, solve
from rashomon.lab.tournament import Standing, Tournament
from rashomon.llm import Meter, ModelOptions, Price
from rashomon.minds.interview import Answer
from rashomon.rules.language.scope import Scope
from rashomon.rules.play.stage import Stage
from rashomon.rules.problems import ScenarioError
from rashomon.rules.reading.files import shipped_worlds
from rashomon.runtime.gates import OpenGate
from rashomon.runtime.interventions import (
    Happening,
    Intervention,
    NewDevice,
    Preview,
    RemoveDevice,
    Weather,
    Whisper,
    WorldGoal,
)
from rashomon.runtime.lineage import ClaimIndex, Lineage
from rashomon.runtime.loading import Game, load
from rashomon.runtime.narrator import Narrator, Passage
from rashomon.runtime.narrator.live import LiveNarrator
from rashomon.runtime.pace import Pace
from rashomon.runtime.plugins import load_plugins
from rashomon.runtime.portrait import Portrait
from rashomon.runtime.reading import Reading
from rashomon.runtime.reel import Reel
from rashomon.runtime.report.records import (
    Aim,
    Crowd,
    Death,
    Deed,
    Discovery,
    Ending,
    Lie,
    Matter,
    Occasion,
    Question,
    Reply,
    Report,
    Section,
    Telling,
    Tie,
    Tragedy,
    Trust,
)
from rashomon.runtime.run import Run
from rashomon.runtime.save import Save
from rashomon.runtime.scene import Figure, Mistake, Scene, Setting
from rashomon.runtime.seating import Minds
from rashomon.runtime.starter import new_scenario
from rashomon.runtime.stored import Checkpoint, Outcome
from rashomon.runtime.story import Line, Moment
from rashomon.runtime.tracing import Link
from rashomon.runtime.worldlines import Comparison, Excerpt

__all__ = [
    "Aim",
    "Answer",
    "Audience",
    "BadInput",
    "Batch",
    "Chart",
    "Checkpoint",
    "ClaimIndex",
    "Comparison",
    "Crowd",
    "Death",
    "Deed",
    "Discovery",
    "Ending",
    "Estimate",
    "Event",
    "Excerpt",
    "Figure",
    "Fold",
    "Forecast",
    "Fork",
    "Game",
    "Happening",
    "Hearing",
    "Intervention",
    "Lapse",
    "Lie",
    "Line",
    "Lineage",
    "Link",
    "LiveNarrator",
    "Matter",
    "Memory",
    "Meter",
    "Mind",
    "Minds",
    "Mistake",
    "ModelOptions",
    "Moment",
    "Narrator",
    "NewDevice",
    "Occasion",
    "Offer",
    "OpenGate",
    "Outcome",
    "Pace",
    "Passage",
    "Percept",
    "Portrait",
    "Preview",
    "Price",
    "Progress",
    "Proposal",
    "Question",
    "Reading",
    "Reel",
    "Reflection",
    "Registry",
    "RemoveDevice",
    "Reply",
    "Report",
    "Results",
    "Row",
    "Run",
    "Save",
    "ScenarioError",
    "Scene",
    "Scope",
    "Section",
    "Setting",
    "Solution",
    "Stage",
    "Standing",
    "Telling",
    "Tie",
    "Tournament",
    "Tragedy",
    "Trial",
    "Trust",
    "View",
    "Weather",
    "Whisper",
    "WorldGoal",
    "decisions",
    "load",
    "load_plugins",
    "new_scenario",
    "shipped_worlds",
    "solve",
]
