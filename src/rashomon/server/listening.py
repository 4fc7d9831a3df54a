"""Binds the studio to an address, and runs it until it is told to stop."""

import socket
from types import FrameType

import uvicorn

from rashomon import BadInput
from rashomon.server.access import Access
from rashomon.server.app import PAGES, create_app
from rashomon.server.studio import Studio


def bind(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (")[0]
        raise BadInput(f"Cannot listen on {host}:{port}: {reason}. Choose another --host or --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer's body waits 40 ms for an ACK
    return listener


def listen(studio: Studio, access: Access, listener: socket.socket) -> None:
    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            studio.is_closing = True  # streams never end by themselves
            super().handle_exit(sig, frame)

    if not PAGES.is_dir():
        raise BadInput("The studio's pages are not built. In a checkout, run: make run")
    # No access log, since a query may hold a token.
    config = uvicorn.Config(
        create_app(studio, access), log_level="warning", access_log=False, timeout_graceful_shutdown=3
    )
    Server(config).run([listener])
