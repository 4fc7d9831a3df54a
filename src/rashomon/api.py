"""Everything that a program needs. `rashomon` hands these out, importing them on first use."""

from rashomon.core.errors import BadInput
from rashomon.core.events import Audience, Event, Percept
from rashomon.core.fold import Fold, Hearing
from rashomon.core.registry import Registry
from rashomon.core.view import Lapse, Mind, Offer, Proposal, View
from rashomon.lab.batch import Batch, Row
from rashomon.llm import Meter, ModelOptions, Price
from rashomon.rules.language.scope import Scope
from rashomon.rules.play.stage import Stage
from rashomon.rules.problems import ScenarioError
from rashomon.rules.reading.files import shipped_worlds
from rashomon.runtime.loading import Game, load
from rashomon.runtime.plugins import load_plugins
from rashomon.runtime.run import Run
from rashomon.runtime.save import Outcome, Save
from rashomon.runtime.seating import Minds
from rashomon.runtime.starter import new_scenario
from rashomon.runtime.story import Line, Moment

__all__ = [
    "Audience",
    "BadInput",
    "Batch",
    "Event",
    "Fold",
    "Game",
    "Hearing",
    "Lapse",
    "Line",
    "Meter",
    "Mind",
    "Minds",
    "ModelOptions",
    "Moment",
    "Offer",
    "Outcome",
    "Percept",
    "Price",
    "Proposal",
    "Registry",
    "Row",
    "Run",
    "Save",
    "ScenarioError",
    "Scope",
    "Stage",
    "View",
    "load",
    "load_plugins",
    "new_scenario",
    "shipped_worlds",
]
