"""The model client and its meter. This package knows nothing of worlds."""

from rashomon.llm.client import Client, check_options
from rashomon.llm.errors import Pause, SetupError, Unreadable
from rashomon.llm.ledger import Call, Ledger, MemoryLedger, Message, Reply, Request
from rashomon.llm.meter import Meter, Usage
from rashomon.llm.options import ModelOptions, Price
from rashomon.llm.reading import read_object, without_thoughts

__all__ = [
    "Call",
    "Client",
    "Ledger",
    "MemoryLedger",
    "Message",
    "Meter",
    "ModelOptions",
    "Pause",
    "Price",
    "Reply",
    "Request",
    "SetupError",
    "Unreadable",
    "Usage",
    "check_options",
    "read_object",
    "without_thoughts",
]
