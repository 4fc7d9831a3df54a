"""The three ways in which using a model goes wrong."""


class SetupError(Exception):
    """The options cannot work. The message names the cause and the cure."""


class Pause(Exception):
    """The run must stop for now: the budget is spent, or the model cannot be used."""

    def __init__(self, cause: str, cure: str) -> None:
        super().__init__(cause, cure)
        self.cause = cause
        self.cure = cure

    def __str__(self) -> str:
        return f"{self.cause} {self.cure}"


class Unreadable(Exception):
    """A reply holds no usable JSON object. The message is the reason, worded for the model."""
