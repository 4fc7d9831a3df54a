"""Prompt templates: phrases that take the place of the engine's own in what a model is sent."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from string import Formatter

from rashomon.core.errors import BadInput, suggest
from rashomon.core.wording import blanks_in, phrases

_FOR_MODELS = ("prompt_", "judge_", "perform_")
_NOT_SENT = {"perform_marks"}


def read_template(path: str | Path) -> dict[str, str]:
    try:
        if not (template := tomllib.loads(Path(path).read_text(encoding="utf-8-sig"))):
            raise BadInput("It holds no phrase, and so would change nothing.")
        return checked_template(template)
    except OSError as error:
        raise BadInput(f"The prompt template {path} cannot be read: {error.strerror}.") from None
    except ValueError as error:
        raise BadInput(f'{path} is not TOML in UTF-8: {error}. Write lines like: prompt_frame = "..."') from None
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def checked_template(template: Mapping[str, object]) -> dict[str, str]:
    usual = {key: text for key, text in phrases("en").items() if key.startswith(_FOR_MODELS) and key not in _NOT_SENT}
    for key, text in template.items():
        if key not in usual:
            raise BadInput(f"Prompts have no phrase '{key}'. {suggest(key, usual)}")
        if not isinstance(text, str) or not text.strip():
            raise BadInput(f"'{key}' has no text. Give it some in quotes, or leave it out to keep the engine's.")
        if not _fills_only(text, blanks := set(blanks_in(usual[key]))):
            allowed = ", ".join(f"{{{blank}}}" for blank in sorted(blanks)) or "none"
            raise BadInput(
                f"'{key}' has a blank that cannot be filled. It may have: {allowed}. Double any other brace."
            )
    return {key: str(text) for key, text in template.items()}


def _fills_only(text: str, blanks: set[str]) -> bool:
    try:
        parts = list(Formatter().parse(text))
    except ValueError:
        return False
    return all(name is None or (name in blanks and not form and not conversion) for _, name, form, conversion in parts)
