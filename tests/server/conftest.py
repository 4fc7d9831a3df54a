import pytest
from fastapi.testclient import TestClient

from rashomon.server.app import create_app
from rashomon.server.studio import Studio


@pytest.fixture
def client():
    """The creator's, on a studio with a home of its own."""
    with TestClient(create_app(Studio()), "http://localhost") as client:
        yield client
