"""Where the hall can be reached: on this computer, on the home network, and from the internet."""

import logging
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from pydantic import HttpUrl, ValidationError

from dicehall.engine import Refused

Reach = Literal["here", "lan", "public"]

FIRST_PORT = 8765
LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_FILE = "public-url.txt"
_THROWAWAY = re.compile(r".+\.(trycloudflare\.com|lhr\.life|localhost\.run)\.?")
_SERVICE_SITES = re.compile(
    r"((admin\.|www\.)?localhost\.run|(api\.|www\.)?trycloudflare\.com|(.+\.)?(cloudflare|tailscale)\.com)\.?"
)
"""Tunnel programs print these too, and an invitation to one would hand it a seat's key."""
_log = logging.getLogger(__name__)


@dataclass
class Addresses:
    port: int = FIRST_PORT
    root: str = ""
    """The path that a proxy puts the hall under, such as `/dicehall`."""
    lan: tuple[str, ...] = ()
    """This computer's addresses on its networks, the likeliest first."""
    public: str | None = None
    """An origin, as a browser writes it. The hall only compares and prints it, and never connects to it."""
    open_to_all: bool = False
    """Strangers may play even while the hall is exposed."""
    tunnel_running: bool = False
    """The hall's own tunnel program may be forwarding, whether or not its address is known."""
    own_tunnel: bool = False
    """The operator gave an address in this run. Their tunnel may lead here even after it is withdrawn."""
    recalled: bool = False
    """The hall started with the address that it had last time."""

    @property
    def exposed(self) -> bool:
        """Whether a request may have come from the internet."""
        return bool(self.public) or self.tunnel_running or self.own_tunnel

    @property
    def reach(self) -> Reach:
        return "public" if self.public else "lan" if self.lan else "here"

    def direct(self, host: str = LOOPBACK[0]) -> str:
        return f"http://{host}:{self.port}"

    def best(self, host: str) -> str:
        """The origin to give a friend, for a visitor who came by that Host."""
        if self.public:
            return self.public
        return self.direct(self.lan[0]) if self.lan and _name(host) not in self.lan else f"http://{host}"

    def allows_host(self, host: str) -> bool:
        return self._is_direct(host) or bool(self.public and _name(host) == _name(_host(self.public)))

    def allows_origin(self, origin: str, host: str) -> bool:
        """The public origin goes with any of our Hosts, because some tunnels rewrite that to localhost."""
        return origin == self.public or (self._is_direct(host) and _host(origin) == host)

    def is_https(self, host: str, origin: str | None) -> bool:
        public = self.public or ""
        return public.startswith("https:") and (origin == public or host.lower() == _host(public))

    def recall(self, data: Path) -> None:
        try:
            public = read_public_url((data / _FILE).read_text(encoding="utf-8"))[0]
            if not is_throwaway(public):
                self.public, self.recalled = public, True
        except FileNotFoundError:
            pass
        except (OSError, ValueError):
            _log.warning("%s holds no address, and is ignored", data / _FILE)

    def remember(self, data: Path, public: str | None) -> None:
        """A throw-away address is for this run only."""
        draft = data / f"{_FILE}.new"
        try:
            if public is None or is_throwaway(public):
                (data / _FILE).unlink(missing_ok=True)
            else:
                draft.write_text(public + "\n", encoding="utf-8")
                draft.replace(data / _FILE)
        except OSError as error:
            raise Refused("address-not-saved", cause=error.strerror) from error
        self.public = public

    def _is_direct(self, host: str) -> bool:
        return _name(host) in (*LOOPBACK, *self.lan)


def from_options(public_url: str | None, root_path: str | None) -> Addresses:
    """A path in the public URL is the root path, so that it need not be given twice."""
    public, path = (None, "") if public_url is None else read_public_url(public_url)
    root = path if root_path is None else read_root_path(root_path)
    if path not in ("", root):
        raise Refused("paths-differ", path=path, root=f"{root}/")
    return Addresses(root=root, public=public)


def read_public_url(written: str) -> tuple[str, str]:
    """Its origin and its path."""
    refusal = Refused("bad-public-url", word=written.strip()[:80])
    try:
        url = urlsplit(str(HttpUrl(written.strip())))
        path = read_root_path(url.path)
    except (ValidationError, Refused):
        raise refusal from None
    if url.query or url.fragment or url.port == 0 or not _name(url.netloc):
        raise refusal
    if _SERVICE_SITES.fullmatch(_name(url.netloc)):
        raise Refused("address-of-service", word=_name(url.netloc))
    return f"{url.scheme}://{url.netloc}", path


def is_throwaway(origin: str) -> bool:
    """Whether it dies with its tunnel, and may then be given to someone else."""
    return _THROWAWAY.fullmatch(_name(_host(origin))) is not None


def read_root_path(written: str) -> str:
    root = f"/{written.removeprefix('/')}".removesuffix("/")
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*", root, re.ASCII):
        raise Refused("bad-root-path", word=written[:80])
    return root


def _host(origin: str) -> str:
    return origin.partition("://")[2]


def _name(host: str) -> str:
    """Without its port, which proxies drop or change. Empty if this is no host at all."""
    found = re.fullmatch(r"([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?", host.lower(), re.ASCII)
    return found[1] if found else ""
