"""The ways in which a search goes wrong."""


class Unavailable(Exception):
    """An optional library, a model or a server cannot be used. The message names the cause."""


class Unreadable(Exception):
    """A file holds no usable documents. The message names the place and the cause."""
