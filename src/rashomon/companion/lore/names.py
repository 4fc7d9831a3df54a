"""Finds the words that a text uses as proper names."""

import re

from rashomon.recall.terms import terms


def names_in(text: str) -> list[str]:
    return terms(" ".join(re.findall(r"(?<=[a-z,] )[A-Z][a-z]+", text)))
