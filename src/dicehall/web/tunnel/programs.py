"""The tunnel programs: where they are, how each is run, and what its output means."""

import os
import re
import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Cause = Literal["unreachable", "limited", "expired", "signed-out", "denied", "busy", "host-key", "other"]

SEARCH_VARIABLE = "DICEHALL_TUNNEL_PATH"
"""If set, the only folders in which programs are looked for."""


@dataclass(frozen=True)
class Program:
    name: str
    files: tuple[str, ...]
    arguments: tuple[str, ...]
    by_hand: str
    """The command for someone who runs it in a terminal."""
    site: str
    address: str
    """A pattern for the one line that gives the address. Banners and errors have other links."""
    causes: Mapping[Cause, str]
    ready: str | None = None
    """The line after which the address works, if that is a later one."""
    reconnecting: str | None = None
    """The line that says that it lost its connection, and is getting it back by itself."""
    approval: str | None = None
    """The line with a link that the operator must open first."""
    fixed: bool = False

    def find(self) -> str | None:
        return next(filter(None, (shutil.which(file, path=search_path()) for file in self.files)), None)

    def command(self, file: str, port: int) -> list[str]:
        return [file, *(argument.replace("{port}", str(port)) for argument in self.arguments)]

    def address_in(self, line: str) -> str | None:
        found = re.search(self.address, line, re.ASCII)
        return found[1].lower() if found else None

    def cause_in(self, line: str) -> Cause | None:
        return next((cause for cause, sign in self.causes.items() if re.search(sign, line)), None)


_TAILSCALE = Program(
    name="tailscale",
    files=("tailscale", "Tailscale"),
    # Without --bg, the funnel lasts only as long as the command.
    arguments=("funnel", "{port}"),
    by_hand="tailscale funnel {port}",
    site="https://tailscale.com/download",
    address=r"^(https://[\w.-]+\.ts\.net)/?$",
    approval=r"^https://login\.tailscale\.com/f/[\w/?=&-]+$",
    causes={
        "denied": "Access denied",
        "signed-out": "Tailscale is stopped|Logged out|NeedsLogin|(?i:failed to connect to local tailscale)",
        "busy": "already exists",
    },
    fixed=True,
)
_CLOUDFLARE = Program(
    name="cloudflare",
    files=("cloudflared",),
    arguments=(
        *("tunnel", "--config", str(Path(__file__).with_name("cloudflared.yml"))),
        *("--no-autoupdate", "--url", "http://127.0.0.1:{port}"),
    ),
    by_hand="cloudflared tunnel --url http://127.0.0.1:{port}",
    site="https://developers.cloudflare.com/cloudflare-one/networks/connectors/cloudflare-tunnel/downloads/",
    address=r"^\S+ INF \|\s+(https://[\w-]+\.trycloudflare\.com)\s+\|$",
    ready=r"^\S+ INF (Registered tunnel connection|Connection \S+ registered)",
    reconnecting=r"^\S+ INF Retrying connection",
    causes={
        "limited": "429 Too Many Requests",
        "expired": r'^\S+ ERR .*error="Unauthorized: Tunnel not found"',
        "unreachable": "failed to request quick Tunnel|(?i:failed to dial)",
    },
)
_SSH = Program(
    name="ssh",
    files=("ssh",),
    arguments=(
        # The user's own settings could lend the service their keys, or keep the connection after we end it.
        *("-F", "none", "-T"),
        *("-o", "BatchMode=yes", "-o", "StrictHostKeyChecking=accept-new", "-o", "ExitOnForwardFailure=yes"),
        *("-o", "ConnectTimeout=20", "-o", "ServerAliveInterval=30"),
        *("-R", "80:127.0.0.1:{port}", "nokey@localhost.run"),
    ),
    by_hand="ssh -o ServerAliveInterval=30 -R 80:127.0.0.1:{port} nokey@localhost.run",
    site="https://localhost.run/docs/",
    address=r"^\S+ tunneled with tls termination, (https://[\w.-]+)/?$",
    causes={
        "host-key": "Host key verification failed",
        "unreachable": "Could not resolve hostname|connect to host|not responding",
    },
)
PROGRAMS = {program.name: program for program in (_TAILSCALE, _CLOUDFLARE, _SSH)}
"""The best first."""


def installed() -> list[str]:
    return [name for name, program in PROGRAMS.items() if program.find()]


def search_path() -> str:
    """A Mac's Tailscale is not on PATH, and nor is a program that was installed after the hall started."""
    if (only := os.environ.get(SEARCH_VARIABLE)) is not None:
        return only
    folders = os.get_exec_path()
    if sys.platform == "darwin":
        folders += ["/Applications/Tailscale.app/Contents/MacOS", "/opt/homebrew/bin", "/usr/local/bin"]
    elif sys.platform == "win32":
        roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)")))
        folders += [str(Path(root, name)) for root in roots for name in ("Tailscale", "cloudflared")]
    return os.pathsep.join(folders)


def environment() -> dict[str, str]:
    """cloudflared takes options from `TUNNEL_` variables. A Mac's Tailscale opens a window unless told."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
    return kept | {"TAILSCALE_BE_CLI": "1"}
