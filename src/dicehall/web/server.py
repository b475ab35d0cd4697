"""Finding a port, and running the hall on it."""

import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from dicehall.engine import Refused
from dicehall.tables.limits import Limits
from dicehall.web.addresses import FIRST_PORT, Addresses
from dicehall.web.app import create_app
from dicehall.web.logs import configure_logging
from dicehall.web.worker_pool import WorkerPool

HOST = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
PORTS_TRIED = 50
_SPARE_FILES = 2_000
_UNREAD_MS = 60_000


def listen(port: int | None, host: str = HOST) -> socket.socket:
    """A busy port moves on to the next, unless one was asked for."""
    for candidate in range(FIRST_PORT, FIRST_PORT + PORTS_TRIED) if port is None else [port]:
        # Naming the protocol is what makes asyncio send small messages without delay.
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if sys.platform != "win32":  # There it would let two halls share a port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # Closing waits for a reader, who may never read again.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MS)
        try:
            listener.bind((host, candidate))
            listener.listen()
        except OSError as error:
            listener.close()
            refusal = Refused("port-busy", port=str(candidate), cause=error.strerror)
        else:
            return listener
    raise refusal


def serve(
    data: Path, port: int | None, addresses: Addresses, limits: Limits, announce: Callable[[str], None]
) -> None:
    """Runs until interrupted. `announce` gets the key of the operator's link, once the addresses work."""
    configure_logging()
    _allow_files(limits.sockets + _SPARE_FILES)
    with listen(port, EVERY_NETWORK if addresses.lan else HOST) as listener:
        addresses.port = listener.getsockname()[1]
        app = create_app(data, addresses, limits)
        # No access log, and nothing below a warning, where sockets are logged: a link holds its key.
        config = uvicorn.Config(
            app,
            log_config=None,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=limits.message_kb * 2**10,
            timeout_graceful_shutdown=3,
        )
        _shorten_collections()
        announce(app.state.hall.host_key)
        _Server(config, app.state.worker_pool).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, worker_pool: WorkerPool) -> None:
        super().__init__(config)
        self._worker_pool = worker_pool

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Uvicorn waits for open requests before it tells the application, so their work is ended first."""
        self._worker_pool.close()
        await super().shutdown(sockets)


def _shorten_collections() -> None:
    """Every table waits while the collector runs. So it skips what starting up made, looks at new objects in
    small batches, and seldom at all of them.
    """
    gc.freeze()
    gc.set_threshold(700, 1, 1000)


def _allow_files(wanted: int) -> None:
    """Each socket is an open file, and a Mac starts a program with room for only 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
