import gc
import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # as the command line does


@pytest.fixture(autouse=True)
def apart_from_the_user(tmp_path, monkeypatch):
    """No test can find a real key or server, or write among the user's saves."""
    for name in os.environ.copy():
        if name.startswith(("RASHOMON_", "OPENAI_")) or name.endswith("_API_KEY") or name == "FORCE_COLOR":
            monkeypatch.delenv(name)
    monkeypatch.setenv("RASHOMON_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
