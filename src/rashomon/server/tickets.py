"""The tokens that admit someone to one character of one run. Only their hashes are kept."""

import json
import secrets
from dataclasses import asdict, dataclass
from hashlib import sha256
from pathlib import Path


@dataclass(frozen=True)
class Ticket:
    run: str
    who: str


class Tickets:
    """A file for each, so that they outlive the server and are no part of a save that is passed on."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def issue(self, ticket: Ticket) -> str:
        """Any earlier token for the seat stops working."""
        self.revoke(ticket)
        token = secrets.token_urlsafe(24)
        self._folder.mkdir(parents=True, exist_ok=True)
        draft = self._path(token).with_suffix(".new")
        draft.write_text(json.dumps(asdict(ticket)), encoding="utf-8")
        draft.replace(self._path(token))
        return token

    def revoke(self, ticket: Ticket) -> None:
        for path in self._folder.glob("*.json"):
            if _read(path) == ticket:
                path.unlink(missing_ok=True)

    def of(self, token: str) -> Ticket | None:
        return _read(self._path(token))

    def _path(self, token: str) -> Path:
        return self._folder / f"{sha256(token.encode()).hexdigest()}.json"


def _read(path: Path) -> Ticket | None:
    try:
        return Ticket(**json.loads(path.read_text(encoding="utf-8")))
    except FileNotFoundError:
        return None
