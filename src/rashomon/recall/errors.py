"""The one way in which a search goes wrong."""


class Unavailable(Exception):
    """An optional library, a model or a server cannot be used. The message names the cause."""
