"""The model that the studio's runs use."""

from rashomon import ModelOptions


class ModelSettings:
    def __init__(self, given: ModelOptions | None = None) -> None:
        """`given` comes from the command line."""
        self._given = given

    def options(self) -> ModelOptions:
        return self._given or ModelOptions()
