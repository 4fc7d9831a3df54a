"""Builds HTML and SVG from template strings, in which whatever is not markup is escaped."""

import re
from collections.abc import Iterable
from html import escape
from string.templatelib import Template

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class Markup(str):
    """Text that is safe to put in a page as it is."""


def html(template: Template) -> Markup:
    return Markup("".join(p if isinstance(p, str) else _escaped(p.value, p.format_spec) for p in template))


def _escaped(value: object, spec: str = "") -> str:
    if isinstance(value, Markup):
        return value
    if isinstance(value, Template):
        return html(value)
    if isinstance(value, Iterable) and not isinstance(value, str):
        return "".join(map(_escaped, value))
    return "" if value is None else escape(_UNPRINTABLE.sub("", format(value, spec)))
