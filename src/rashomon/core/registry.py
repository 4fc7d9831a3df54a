"""Where plugins add what data cannot say."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from rashomon.core.events import Value
from rashomon.core.fold import Fold
from rashomon.core.view import Mind


@dataclass
class Registry:
    functions: dict[str, Callable[..., Value]] = field(default_factory=dict)
    """For expressions. Called with the `Scope`, then the arguments."""
    effects: dict[str, Callable[..., None]] = field(default_factory=dict)
    """For rules. Called with the `Stage`, then the value of the expression that follows the effect's name."""
    tools: dict[str, Callable[..., str]] = field(default_factory=dict)
    """Reach outside the world. Called with the named arguments of a `call` effect, at most once."""
    folds: dict[str, Callable[[], Fold]] = field(default_factory=dict)
    minds: dict[str, Callable[[], Mind]] = field(default_factory=dict)
    libraries: list[Path] = field(default_factory=list)
    """YAML files whose verbs, phases and devices join the standard library."""
