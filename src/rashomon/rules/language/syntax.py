"""Parses expressions, and says where one goes wrong."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from rashomon.rules.problems import Where, Word, fault, where_of

MAX_LENGTH = 2000
MAX_DEPTH = 60

type Node = Tree[Any]

_ADVICE = {
    "=": "To compare, write '=='.",
    "!": "For negation, write 'not'.",
    **{
        wide: f"That is a full-width sign. Write '{plain}'."
        for wide, plain in zip("（），“”＜＞＝", '(),""<>=', strict=True)
    },
}


@cache
def _parser(spans: bool) -> Lark:
    grammar = (files("rashomon.rules.language") / "grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="expression", parser="lalr", propagate_positions=spans)


@lru_cache(maxsize=4096)
def _parse(text: str, spans: bool) -> Node | None:
    """None if it is nested too deeply."""
    tree = _parser(spans).parse(text)
    level, depth = [tree], 0
    while level := [child for node in level for child in node.children if isinstance(child, Tree)]:
        depth += 1
    return tree if depth < MAX_DEPTH else None


def parse(source: str, *, spans: bool = False) -> Node:
    """An `excerpt` needs `spans`, which make parsing half as fast."""
    if len(source) > MAX_LENGTH:
        raise fault(source, f"An expression has at most {MAX_LENGTH} characters. Name its parts under 'define'.")
    try:
        tree = _parse(str(source), spans)
    except UnexpectedInput as error:
        found = error.char if isinstance(error, UnexpectedCharacters) else ""
        if isinstance(error, UnexpectedToken):
            found = str(error.token)
        if not found:
            raise fault(source, f"The expression '{source}' stops too soon. Finish it, or close its bracket.") from None
        advice = _ADVICE.get(found, "Check the operators and brackets; text needs quotes of its own.")
        raise fault(within(source, error.pos_in_stream), f"'{found}' is not expected in '{source}'. {advice}") from None
    if tree is None:
        raise fault(source, f"This expression is nested over {MAX_DEPTH} deep. Name its parts under 'define'.")
    return tree


def within(source: str, offset: int | Token | None) -> Where | None:
    """The position of a part of an expression."""
    where = where_of(source)
    start = offset.start_pos if isinstance(offset, Token) else offset
    return where and where._replace(column=where.column + (start or 0))


def excerpt(source: str, node: Node) -> Word:
    return Word.at(source[node.meta.start_pos : node.meta.end_pos], within(source, node.meta.start_pos))


def alternatives(source: str) -> list[Word]:
    """The clauses that `or` joins."""
    tree = parse(source, spans=True)
    return [excerpt(source, node) for node in (tree.children if tree.data == "any_of" else [tree])]
