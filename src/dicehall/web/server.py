"""Finding a port, and running the hall on it."""

import socket
import sys
from collections.abc import Callable
from pathlib import Path

import uvicorn

from dicehall.engine import Refused
from dicehall.web.app import create_app

HOST = "127.0.0.1"
FIRST_PORT = 8765
PORTS_TRIED = 50


def listen(port: int | None) -> socket.socket:
    """A busy port moves on to the next, unless one was asked for."""
    for candidate in range(FIRST_PORT, FIRST_PORT + PORTS_TRIED) if port is None else [port]:
        # Naming the protocol is what makes asyncio send small messages without delay.
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if sys.platform != "win32":  # There it would let two halls share a port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((HOST, candidate))
            listener.listen()
        except OSError as error:
            listener.close()
            refusal = Refused("port-busy", port=str(candidate), cause=error.strerror)
        else:
            return listener
    raise refusal


def serve(data: Path, port: int | None, announce: Callable[[str, str], None]) -> None:
    """Runs until interrupted. `announce` gets its address and the host's own link, once they work."""
    with listen(port) as listener:
        app = create_app(data)
        # No access log: a seat's link holds its key.
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            timeout_graceful_shutdown=3,
        )
        address = f"http://{HOST}:{listener.getsockname()[1]}/"
        announce(address, f"{address}host/{app.state.hall.host_key}")
        uvicorn.Server(config).run([listener])
