"""The other words by which a section is asked for. An author lists them, and they are matched but never shown."""

import re

from rashomon.recall import Unreadable

MAX_CHARACTERS = 1000

_COMMENT = re.compile(r"(?is)<!--+\s*also\s*[:：]((?:(?!<!--|-->).)*+)(-->)?")


def take_also(name: str, text: str) -> tuple[str, dict[int, str]]:
    """The text without its `also` comments, every line where it was, and their words by line, counted from 0."""
    by_line: dict[int, str] = {}
    line = counted = 0

    def take(comment: re.Match[str]) -> str:
        nonlocal line, counted
        line, counted = line + text.count("\n", counted, comment.start()), comment.start()
        if not comment[2]:
            raise Unreadable(f"{name}:{line + 1}: this 'also' comment is never closed. End it with -->.")
        by_line[line] = joined([by_line.get(line, ""), comment[1]], f"{name}:{line + 1}")
        return "\n" * comment[0].count("\n")

    return _COMMENT.sub(take, text), by_line


def joined(lists: list[str], place: str) -> str:
    words = ", ".join(" ".join(each.split()) for each in lists if each.strip())
    if len(words) > MAX_CHARACTERS:
        raise Unreadable(f"{place}: a section's 'also' is over {MAX_CHARACTERS:,} characters. Shorten it.")
    return words
