"""How much a hall will take on. Each is far above real use, and the operator can change it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields

from dicehall.engine import Refused
from dicehall.files.text import SIZE_LIMIT


@dataclass(frozen=True)
class Limits:
    text: int = 500
    """Letters in one line of chat."""
    tables: int = 20_000
    """Stored in all."""
    awake: int = 1_000
    """Tables in memory at once."""
    bot_work: int = 500
    """Tables whose bots are waiting to think."""
    back_room: int = 100
    """Requests for one kind of work, such as hints or imports, that are waiting or under way."""
    work_each: int = 16
    """Those of one visitor."""
    work_seconds: int = 60
    """After which one such piece of work is stopped."""
    estimate_seconds: int = 10
    """After which an estimate gives what it has so far."""
    review_seconds: int = 12
    """After which the review of a finished game does."""
    lab_running: int = 2
    """Experiments that the lab plays at once."""
    lab_jobs: int = 20
    """Experiments that are waiting or being played."""
    lab_jobs_each: int = 2
    """Those of one visitor."""
    lab_games: int = 200_000
    """In one experiment."""
    lab_minutes: int = 60
    """After which an experiment is stopped."""
    library: int = 10_000
    """Files in the workshop's library."""
    library_each: int = 500
    """Those of one visitor."""
    library_mb: int = 2_000
    """All of them together."""
    picture_mb: int = 30
    """One picture, as it is uploaded."""
    pictures_held_mb: int = 100
    """The pictures of one table or file, as they are stored."""
    pictures_each_mb: int = 300
    """Those that one visitor has brought."""
    pictures_mb: int = 2_000
    """All of them together."""
    body_kb: int = 256
    """An ordinary request, such as a move."""
    upload_mb: int = SIZE_LIMIT // 2**20 + 1
    """A request that opens a table, which may bring a content file with it."""
    restore_mb: int = 200
    """An exported table."""
    message_kb: int = 64
    """One message on a socket."""
    requests: int = 200
    """A second, from one visitor."""
    newcomers: int = 200
    """Visitors not seen before, a second, from one network address."""
    messages: int = 50
    """A second, on one socket."""
    sockets: int = 2_000
    """Open in all."""
    sockets_each: int = 500
    """Held by one visitor."""
    call_seconds: int = 60
    """How long a table waits for someone who is not looking, before it calls them."""


def read_limits(settings: Iterable[str]) -> Limits:
    """Each setting is written `NAME=NUMBER`."""
    names, chosen = [field.name for field in fields(Limits)], {}
    for setting in settings:
        if not (found := re.fullmatch(r"([^=]+)=([1-9][0-9]{0,8})", setting)):
            raise Refused("bad-limit", word=setting)
        if (name := found[1].replace("-", "_")) not in names:
            raise Refused("unknown-limit", word=found[1], choices=names)
        chosen[name] = int(found[2])
    return Limits(**chosen)
