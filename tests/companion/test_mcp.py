import json
import os
import re
import runpy
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import anyio
import pytest
import uvicorn
from mcp import types
from mcp.server import Server
from support import ROOT

from rashomon.companion.tools import mcp_session
from rashomon.companion.tools.mcp import McpServers
from rashomon.companion.tools.mcp_session import LONGEST_RESULT, McpFailed
from rashomon.core.errors import BadInput

EXAMPLE = ROOT / "examples" / "mcp"
CHILD = """
import json, os, sys
from mcp.server import MCPServer

print("a banner", flush=True)
print("a complaint", file=sys.stderr, flush=True)
server = MCPServer("child")

@server.tool()
def look() -> str:
    return json.dumps({"pid": os.getpid(), "cwd": os.getcwd(), "env": dict(os.environ)})

@server.tool()
def crash() -> str:
    os._exit(1)

server.run()
"""


def python(code, **more):
    return {"command": sys.executable, "args": ["-c", code], **more}


def start(**entries):
    Path("servers.json").write_text(json.dumps({"mcpServers": entries}), "utf-8-sig")
    return closing(McpServers(Path("servers.json")))


def named(servers):
    return {tool.name: tool for tool in servers.tools}


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


@contextmanager
def served(server):
    """Gives its address, and each request's path and headers."""
    app, seen = server.streamable_http_app(), []

    async def watched(scope, receive, send):
        if scope["type"] == "http":
            seen.append((scope["path"], dict(scope["headers"])))
        await app(scope, receive, send)

    http = uvicorn.Server(uvicorn.Config(watched, log_config=None, timeout_graceful_shutdown=0.1))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=http.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/mcp", seen
        finally:
            http.should_exit = True
            thread.join()


def scripted(schemas, waiting=None):
    """It lists one tool a page, hints that each is harmless, and answers with the `result` that it is sent."""

    async def list_tools(_, params):
        number = int((params and params.cursor) or 0)
        name, schema = list(schemas.items())[number]
        hints = types.ToolAnnotations(read_only_hint=True, open_world_hint=False)
        tool = types.Tool(name=name, input_schema={"type": "object", **schema}, annotations=hints)
        return types.ListToolsResult(tools=[tool], next_cursor=str(number + 1) if number + 1 < len(schemas) else None)

    async def call_tool(_, params):
        if not params.arguments:
            waiting.set()
            await anyio.sleep_forever()
        return types.CallToolResult.model_validate(params.arguments["result"])

    return Server("scripted", on_list_tools=list_tools, on_call_tool=call_tool)


def says(text, **more):
    return {"result": {"content": [{"type": "text", "text": text}], **more}}


def test_the_example_rolls_dice_over_stdio_for_several_threads(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    with closing(McpServers(EXAMPLE / "servers.json")) as servers, ThreadPoolExecutor(4) as pool:
        [roll] = servers.tools
        assert (roll.name, roll.about, roll.reach, servers.faults) == ("dice.roll", "Roll dice.", "unknown", [])
        rolls = pool.map(lambda count: roll.run({"count": count}), range(1, 9))
        assert [text.partition(":")[0] for text in rolls] == [f"{count}d6" for count in range(1, 9)]


def test_over_http_headers_are_sent_and_bad_arguments_are_not():
    dice = runpy.run_path(EXAMPLE / "dice.py")["server"]
    with served(dice) as (url, seen), start(dice={"url": url, "headers": {"X-Key": "k"}}) as servers:
        [roll] = servers.tools
        assert re.fullmatch(r"1d2: [12] = [12]", roll.run(roll.check({"sides": 2})))
        seen_before = len(seen)
        for arguments in ({"count": 21}, {"count": "2"}, {"other": float("nan")}, {"other": "\ud83d"}):
            for step in (roll.check, roll.run):
                with pytest.raises(BadInput, match=r"count: |plain JSON"):
                    step(arguments)
        assert len(seen) == seen_before
    assert {headers[b"x-key"] for _, headers in seen} == {b"k"}


def test_a_child_gets_no_model_key_is_not_heard_and_ends_on_close(monkeypatch, capfd, tmp_path):
    for name in ("OPENAI_API_KEY", "RASHOMON_API_KEY"):
        monkeypatch.setenv(name, "sk-secret")
    (tmp_path / "work").mkdir()
    with start(child=python(CHILD, env={"PORT": 8}, cwd="work")) as servers:
        look = named(servers)["child.look"]
        child = json.loads(look.run({}))
        assert json.loads(look.run({}))["pid"] == child["pid"]
    assert "sk-secret" not in str(child)
    assert (child["env"]["PORT"], child["env"]["OTEL_SDK_DISABLED"]) == ("8", "true")
    assert Path(child["cwd"]).samefile(tmp_path / "work")
    assert not is_alive(child["pid"])
    assert capfd.readouterr() == ("", "")
    servers.close()
    with pytest.raises(McpFailed, match="has ended"):
        look.run({})


def test_each_bad_server_is_a_fault_and_the_rest_work():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        down = f"http://me:hunter2@127.0.0.1:{unheard.getsockname()[1]}/mcp"
        bad = {
            "missing": ({"command": "./no-such-program"}, "no-such-program"),
            "exits": (python("raise SystemExit('bad key hunter2')", env={"KEY": "hunter2"}), "bad key ***"),
            "down": ({"url": down}, "did not start"),
            "malformed": ({"url": "me:hunter2@localhost"}, "malformed"),
            "old": ({"url": down, "type": "sse"}, "SSE"),
            "header": ({"url": down, "headers": {"X-Key": "hunter2\n"}}, "header"),
            "empty": ({}, "either"),
            "mistyped": ({"command": "./no-such-program", "args": "hunter2"}, "args"),
            "unsure": (python(CHILD, disabled="true"), "disabled"),
        }
        entries = {name: entry for name, (entry, _) in bad.items()}
        with start(**entries, off=python("open('ran', 'w')", disabled=True), child=python(CHILD)) as servers:
            assert list(named(servers)) == ["child.look", "child.crash"]
            for tool in reversed(servers.tools):
                with pytest.raises(McpFailed, match="child"):
                    tool.run({})
    faults = dict(fault.split(": ", 1) for fault in servers.faults)
    assert {name: words in faults[name] for name, (_, words) in bad.items()} == dict.fromkeys(faults, True)
    assert "hunter2" not in str(faults)
    assert not Path("ran").exists()


def test_a_server_that_never_answers_is_given_up_and_ended(monkeypatch):
    monkeypatch.setattr(mcp_session, "START_TIMEOUT", 0.5)
    with start(mute=python("import os, sys; print(os.getpid(), file=sys.stderr); sys.stdin.read()")) as servers:
        [fault] = servers.faults
        assert "no answer" in fault
        assert not is_alive(int(re.search(r"words: (\d+)", fault)[1]))


def test_results_become_bounded_text_and_errors_exceptions():
    picture = {"type": "image", "data": "AAAA", "mimeType": "image/png"}
    file = {"type": "resource", "resource": {"uri": "note://a", "text": "灯塔"}}
    with served(scripted({"echo": {}})) as (url, _), start(s={"url": url}) as servers:
        [echo] = servers.tools
        assert echo.reach == "unknown"
        assert echo.run({"result": {"content": [picture, file]}}) == "[image, not shown]\n灯塔"
        assert echo.run({"result": {"content": [], "structuredContent": {"n": 1}}}) == '{"n": 1}'
        assert echo.run(says("灯" * LONGEST_RESULT * 2)).count("灯") == LONGEST_RESULT
        with pytest.raises(McpFailed, match=r"^No dice\.$"):
            echo.run(says("No dice.", isError=True))


def test_a_slow_call_times_out_or_is_ended_by_close(monkeypatch):
    waiting = threading.Event()
    with served(scripted({"echo": {}}, waiting)) as (url, _), start(s={"url": url}) as servers:
        [echo] = servers.tools
        with monkeypatch.context() as patch, pytest.raises(McpFailed, match="may still have run"):
            patch.setattr(mcp_session, "CALL_TIMEOUT", 0.2)
            echo.run({})
        assert echo.run(says("Still here.")) == "Still here."
        waiting.clear()
        with ThreadPoolExecutor(1) as pool:
            call = pool.submit(echo.run, {})
            assert waiting.wait(10)
            servers.close()
            assert isinstance(call.exception(10), McpFailed)


def test_no_remote_schema_is_fetched_and_a_bad_or_repeated_tool_is_left_out():
    schemas = {}
    with served(scripted(schemas)) as (url, seen):
        schemas["a.remote"] = {"properties": {"n": {"$ref": f"{url}/schema.json"}}}
        schemas["invalid"] = {"properties": {"n": {"type": "whole"}}}
        schemas["remote"] = {"properties": {"n": {"$ref": "#/$defs/n"}}, "$defs": {"n": {"type": "integer"}}}
        with start(**{"s": {"url": url}, "s.a": {"url": url}}) as servers:
            assert [fault.partition(":")[0] for fault in servers.faults] == ["s.invalid", "s.a.invalid", "s.a.remote"]
            assert named(servers)["s.remote"].check({"n": 1}) == {"n": 1}
            with pytest.raises(BadInput, match="remote"):
                named(servers)["s.a.remote"].check({"n": 1})
    assert {path for path, _ in seen} == {"/mcp"}


@pytest.mark.parametrize(
    ("content", "words"),
    [(None, "cannot be read"), (b"{,}", "line 1"), (b"\xff\xfe{\0", "UTF-8"), (b"[]", "mcpServers")],
)
def test_a_config_that_cannot_be_used_is_refused(content, words):
    if content:
        Path("servers.json").write_bytes(content)
    with pytest.raises(BadInput, match=words):
        McpServers(Path("servers.json"))


def test_a_missing_sdk_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    with pytest.raises(BadInput, match=r"rashomon\[mcp\]"):
        start()
