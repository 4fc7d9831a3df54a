import pytest
from chats import Prompted


@pytest.fixture
def model():
    with Prompted() as model:
        yield model
