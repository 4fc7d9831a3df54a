"""Finds what a line says that its speaker has no source for."""

import re

from rashomon.guard.sources import Flag, Sources

_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+|[老小阿][王李张刘陈杨赵周吴孙福]|[王李张刘陈杨赵周吴孙](?:先生|小姐|太太)")


def screen(line: str, sources: Sources) -> list[Flag]:
    known = " ".join([sources.speaker, *sources.names, *sources.statements])
    return [Flag("person", name) for name in dict.fromkeys(_NAME.findall(line)) if name not in known]
