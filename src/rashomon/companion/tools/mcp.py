"""Tools from the user's MCP servers: reads the config, and puts each tool behind a check of its arguments."""

import json
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from anyio.from_thread import start_blocking_portal
from pydantic import ValidationError

from rashomon.companion.tools.mcp_session import Entry, Session, prepare_sdk
from rashomon.companion.tools.tool import Arguments, Tool
from rashomon.core.errors import BadInput

if TYPE_CHECKING:
    from mcp import types

LONGEST_FAULT = 300


class McpServers:
    """Starts the config's servers together, and returns when each has listed its tools or failed."""

    def __init__(self, config: Path) -> None:
        entries = _read(config)
        prepare_sdk()
        self.tools: list[Tool] = []
        self.faults: list[str] = []
        self._closing = ExitStack()
        self._portal = self._closing.enter_context(start_blocking_portal())
        self._closing.callback(self._portal.call, self._portal.stop, True)
        try:
            for session in self._start(entries, config.absolute().parent):
                self._adopt(session)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Returns when the children have ended. Calls under way fail."""
        self._closing.close()

    def _start(self, entries: Mapping[str, object], folder: Path) -> list[Session]:
        sessions = []
        for name, data in entries.items():
            try:
                if not (isinstance(data, dict) and data.get("disabled") is True):
                    sessions.append(Session(name, _entry(data), folder, self._portal))
            except BadInput as error:
                self.faults.append(f"{name}: {error}")
        return sessions

    def _adopt(self, session: Session) -> None:
        if failure := session.listing.exception():
            self.faults.append(f"{session.name}: {failure}")
            return
        for listed in session.listing.result():
            try:
                tool = _tool(session, listed)
                if any(other.name == tool.name for other in self.tools):
                    raise BadInput("Another tool has this name. Rename one of the servers.")
                self.tools.append(tool)
            except BadInput as error:
                self.faults.append(f"{session.name}.{listed.name}: {error}")


def _read(config: Path) -> dict[str, object]:
    try:
        data = json.loads(config.read_text("utf-8-sig"))
    except OSError as error:
        raise BadInput(f"{config} cannot be read: {error.strerror}. Check the path.") from None
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{config} is not JSON in UTF-8: {error}. Mend it, or save it as UTF-8.") from None
    if not (isinstance(data, dict) and isinstance(entries := data.get("mcpServers"), dict)):
        raise BadInput(f'{config} names no servers. Write it like {{"mcpServers": {{"NAME": {{"command": "..."}}}}}}.')
    return entries


def _entry(data: object) -> Entry:
    try:
        entry = Entry.model_validate(data)
    except ValidationError as error:  # its own message would show the values, which may be keys
        fault = error.errors()[0]
        raise BadInput(f"{'.'.join(map(str, fault['loc'])) or 'The entry'}: {fault['msg']}.") from None
    if bool(entry.command) == bool(entry.url):
        raise BadInput("Give either a command or a url.")
    if entry.type == "sse":
        raise BadInput("The old SSE transport is not supported. Give the server's streamable HTTP address.")
    if not all(value.isascii() and value.isprintable() for value in entry.headers.values()):
        raise BadInput("A header holds a character that HTTP does not allow. Paste it again.")
    return entry


def _tool(session: Session, listed: types.Tool) -> Tool:
    from jsonschema import Draft202012Validator, SchemaError
    from jsonschema.exceptions import best_match
    from jsonschema.validators import validator_for
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    schema: dict[str, Any] = listed.input_schema
    try:
        draft = validator_for(schema, Draft202012Validator)
        draft.check_schema(schema)
    except SchemaError, TypeError, AttributeError, RecursionError:
        raise BadInput("Its input schema is not valid JSON Schema. Tell the server's author.") from None
    validator = draft(schema, registry=Registry())  # the default registry would fetch a remote $ref

    def check(arguments: Arguments) -> Arguments:
        try:
            plain: Arguments = json.loads(json.dumps(dict(arguments), ensure_ascii=False, allow_nan=False).encode())
        except ValueError, TypeError, RecursionError:
            raise BadInput("The arguments are not plain JSON.") from None
        try:
            fault = best_match(validator.iter_errors(plain))
        except Unresolvable, RecursionError:
            raise BadInput("The tool's schema has a $ref that is remote, broken or endless. Use another.") from None
        if fault:
            place = ".".join(map(str, fault.absolute_path)) or "arguments"
            raise BadInput(f"{place}: {fault.message[-LONGEST_FAULT:]}.")
        return plain

    def run(arguments: Arguments) -> str:
        return session.call(listed.name, check(arguments))

    about = " ".join((listed.description or "").split())
    return Tool(f"{session.name}.{listed.name}", about, "unknown", schema, check, run)
