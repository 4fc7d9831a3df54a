"""What the creator can do to a story from outside it."""

from rashomon.runtime.interventions.records import (
    Happening,
    Intervention,
    NewDevice,
    Preview,
    RemoveDevice,
    Weather,
    Whisper,
    WorldGoal,
)

__all__ = ["Happening", "Intervention", "NewDevice", "Preview", "RemoveDevice", "Weather", "Whisper", "WorldGoal"]
