import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from rashomon.llm import Message, ModelOptions, Pause, Price, Request, SetupError, check_options
from rashomon.llm.presets import presets
from rashomon.llm.protocol import Dialect
from rashomon.llm.routes import find_routes

GATEWAY = "https://gateway.example/v1"


@pytest.fixture
def provider_keys(monkeypatch):
    for preset in presets().values():
        if preset.key:
            monkeypatch.setenv(preset.key, f"key-of-{preset.name}")


def route(model=None, base_url=None, **options):
    return find_routes(ModelOptions(model, base_url, **options))["talk"]


@pytest.mark.usefixtures("provider_keys")
@pytest.mark.parametrize(
    ("name", "base_url", "preset", "model", "key"),
    [
        ("gpt-5-mini", None, "openai", "gpt-5-mini", "key-of-openai"),
        ("claude-haiku-4-5", None, "anthropic", "claude-haiku-4-5", "key-of-anthropic"),
        ("gemini-2.5-flash", None, "gemini", "gemini-2.5-flash", "key-of-gemini"),
        ("qwen/deepseek-v3", None, "qwen", "deepseek-v3", "key-of-qwen"),
        ("deepseek/x", "https://api.deepseek.com", "deepseek", "x", "key-of-deepseek"),
        ("x", "https://dashscope-intl.aliyuncs.com/compatible-mode/v1", "qwen", "x", "key-of-qwen"),
        ("deepseek/x", GATEWAY, "", "deepseek/x", None),
        ("Qwen/Qwen3-8B", GATEWAY, "", "Qwen/Qwen3-8B", None),
        ("gpt-5-mini", "https://api.openai.com.example/v1", "", "gpt-5-mini", None),
        ("vllm/Qwen/Qwen3-8B", GATEWAY, "vllm", "Qwen/Qwen3-8B", None),
        ("qwen3:8b", "http://gpu.example:11434/v1", "ollama", "qwen3:8b", None),
        ("deepseek-chat", "http://localhost:9/v1", "", "deepseek-chat", "key-of-openai"),
    ],
)
def test_the_name_and_address_choose_the_preset_and_the_key(name, base_url, preset, model, key):
    found = route(name, base_url)
    assert (found.preset.name, found.model, found.key) == (preset, model, key)


@pytest.mark.usefixtures("provider_keys")
@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("gpt-5-mini", {"max_completion_tokens": 400, "reasoning_effort": "minimal"}),
        ("gpt-4.1", {"max_completion_tokens": 400, "max_tokens": None, "reasoning_effort": None}),
        ("deepseek-chat", {"response_format": {"type": "json_object"}, "thinking": {"type": "disabled"}}),
        ("claude-haiku-4-5", {"max_tokens": 400, "response_format": None, "temperature": None}),
    ],
)
def test_each_provider_is_asked_in_its_own_form(name, fields):
    request = Request("k", "talk", None, (Message("user", "JSON"),), {"type": "object"})
    body = Dialect.of(route(name)).body(request, name, ModelOptions())
    assert {field: body.get(field) for field in fields} == fields


@pytest.mark.usefixtures("provider_keys")
def test_openai_base_url_yields_only_to_another_named_preset(monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", GATEWAY)
    assert (route("deepseek-chat").address.url, route("deepseek-chat").key) == (GATEWAY, "key-of-openai")
    assert route("deepseek/deepseek-chat").address.host == "api.deepseek.com"


@pytest.mark.usefixtures("provider_keys")
def test_a_providers_key_is_not_sent_in_the_clear():
    with pytest.raises(SetupError, match="no key"):
        route("x", "http://api.deepseek.com/v1")


def test_the_general_key_goes_only_to_the_main_models_server(monkeypatch):
    monkeypatch.setenv("RASHOMON_API_KEY", "mine")
    assert route("m", GATEWAY).key == route("gpt-5-mini").key == "mine"
    with pytest.raises(SetupError, match="DEEPSEEK_API_KEY"):
        route("gpt-5-mini", purposes={"talk": "deepseek-chat"})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_dotenv_is_read_as_windows_saves_it_and_the_environment_wins(encoding, monkeypatch):
    Path(".env").write_bytes("RASHOMON_MODEL=deepseek-chat\r\nDEEPSEEK_API_KEY=filed\r\n".encode(encoding))
    assert (route().model, route().key) == ("deepseek-chat", "filed")
    assert "DEEPSEEK_API_KEY" not in os.environ
    monkeypatch.setenv("DEEPSEEK_API_KEY", "exported")
    assert route().key == "exported"


@pytest.mark.parametrize("variable", ["RASHOMON_BASE_URL", "OPENAI_BASE_URL"])
@pytest.mark.parametrize("value", ["", "filed", "${OPENAI_API_KEY}"])
def test_an_address_from_dotenv_gets_only_keys_from_dotenv(variable, value, monkeypatch):
    monkeypatch.setenv("RASHOMON_API_KEY", "exported")
    monkeypatch.setenv("OPENAI_API_KEY", "exported")
    Path(".env").write_text(f"{variable}=http://127.0.0.1:9/v1\nRASHOMON_API_KEY={value}\n")
    assert route("m").key == (value or None)


def test_a_model_from_dotenv_cannot_redirect_the_general_key(monkeypatch):
    monkeypatch.setenv("RASHOMON_API_KEY", "exported")
    Path(".env").write_text("RASHOMON_MODEL=deepseek-chat\n")
    with pytest.raises(SetupError, match="no key"):
        route()


def test_no_repr_shows_a_credential(monkeypatch):
    monkeypatch.setenv("RASHOMON_API_KEY", "secret-key")
    options = ModelOptions("m", "https://me:secret-word@gateway.example/v1?token=secret-token")
    assert "secret" not in repr(options) + repr(find_routes(options))


def test_a_mispasted_key_is_refused_without_being_shown(monkeypatch):
    monkeypatch.setenv("RASHOMON_API_KEY", "“secret”")
    with pytest.raises(SetupError, match="RASHOMON_API_KEY") as caught:
        route("m", GATEWAY)
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize(
    ("change", "cure"),
    [
        ({"model": None}, "RASHOMON_MODEL"),
        ({"base_url": None}, "--base-url"),
        ({"model": "qwen3:8b", "base_url": None}, "ollama"),
        ({"model": "gpt-5-mini", "base_url": None}, "OPENAI_API_KEY"),
        ({"model": "ollama/"}, "ollama/MODEL"),
        ({"base_url": "localhost:8080"}, "http://"),
        ({"base_url": "http://localhost:port"}, "http://"),
        ({"purposes": {"chat": "m"}}, "talk, planning, narration"),
        ({"purposes": {"talk": " "}}, "talk=NAME"),
        ({"budget": 1}, "--price"),
        ({"budget": float("nan"), "price": Price(1, 1)}, "--budget"),
        ({"concurrency": 0}, "--concurrency"),
        ({"max_tokens": 0}, "--max-tokens"),
        ({"temperature": -1}, "--temperature"),
        ({"timeout": 0}, "seconds"),
    ],
)
def test_bad_options_are_refused_with_a_cure(change, cure):
    with pytest.raises(SetupError, match=cure):
        check_options(ModelOptions(**{"model": "m", "base_url": GATEWAY, **change}))


def test_options_and_pauses_cross_between_processes():
    options = ModelOptions("m", GATEWAY, {"talk": "n"}, Price(1, 2))
    assert pickle.loads(pickle.dumps(options)) == options
    assert pickle.loads(pickle.dumps(Pause("Cause.", "Cure."))).cure == "Cure."


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, rashomon.llm; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"openai", "genai_prices", "dotenv", "pydantic"} & set(loaded)
