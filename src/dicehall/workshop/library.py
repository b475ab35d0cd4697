"""The files that people have made, in the data folder: `ID.yaml`, with `ID.card` to say whose it is."""

import logging
import re
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from dicehall.engine import Refused
from dicehall.engine.decoding import decode as decode_json
from dicehall.files.atomic_write import write_over
from dicehall.files.text import decode, read_bytes
from dicehall.tables.limits import Limits

FORMAT = 1
OPERATOR = "operator"
"""Stands for every browser of the operator's, so that their work outlives cleared cookies."""

Sharing = Literal["private", "link", "everyone"]
Keys = tuple[str, ...]
"""The owners that a browser counts as. What it makes belongs to the first."""

_ID = re.compile(r"[0-9a-f]{24}")
_OWNER = re.compile(rb'"owner":"([0-9a-f]{64})"')
_log = logging.getLogger(__name__)


class Label(msgspec.Struct, frozen=True):
    """What a list of files says of one, as it was when last checked."""

    game: str
    format: str
    title: str | dict[str, str] = ""
    problems: int = 0


class _Version(msgspec.Struct):
    version: int = FORMAT


class Card(msgspec.Struct, frozen=True):
    id: str
    owner: str
    label: Label
    sharing: Sharing = "private"
    version: int = FORMAT


def keys_of(guest: str, operator: bool) -> Keys:
    return (OPERATOR,) * operator + (sha256(guest.encode()).hexdigest(),)


def revision(text: str) -> str:
    """It goes by the text alone, so a change made by hand in the folder counts like any other."""
    return sha256(text.encode()).hexdigest()[:16]


class Library:
    """Every method may wait for the disk."""

    def __init__(self, folder: Path, limits: Limits, label_of: Callable[[bytes], Label | None]) -> None:
        self._folder, self._limits, self._label_of = folder, limits, label_of
        self._lock = threading.RLock()
        self._sizes: dict[str, int] = {}

    def card(self, id: str, keys: Keys, *, to_change: bool = False) -> Card:
        """Someone else's private file is refused just as one that does not exist."""
        with self._lock:
            card = self._cards.get(id)
        if card is None or (card.owner not in keys and card.sharing == "private"):
            raise Refused("not-in-library")
        if to_change and card.owner not in keys:
            raise Refused("not-your-file")
        return card

    def shelf(self, keys: Keys) -> list[Card]:
        """One's own files, and then those shared with everyone, each with the latest first."""
        with self._lock:
            cards = [c for c in self._cards.values() if c.owner in keys or c.sharing == "everyone"]
        return sorted(cards, key=lambda card: (card.owner not in keys, -self.changed_at(card)))

    def changed_at(self, card: Card) -> float:
        try:
            return self._file(card.id).stat().st_mtime
        except OSError:
            return 0

    def text(self, card: Card) -> str:
        return decode(read_bytes(self._file(card.id)))

    def add(self, keys: Keys, text: str, label: Label) -> Card:
        card, limits = Card(secrets.token_hex(12), keys[0], label), self._limits
        with self._writing():
            if sum(other.owner in keys for other in self._cards.values()) >= limits.library_each:
                raise Refused("shelf-full", limit=limits.library_each)
            if len(self._cards) >= limits.library:
                raise Refused("library-full")
            self._folder.mkdir(mode=0o700, exist_ok=True)
            self._write(card.id, text)
            try:
                return self._keep(card)
            except Refused:
                self._discard(card.id)
                raise

    def save(self, id: str, keys: Keys, was: str, text: str, label: Label) -> None:
        """`was` is the revision that was changed. If there has been another since, it is refused."""
        with self._writing():
            card = self.card(id, keys, to_change=True)
            if revision(kept := self.text(card)) != was:
                raise Refused("changed-elsewhere")
            if text != kept:
                self._write(id, text)
            if label != card.label:
                try:
                    self._keep(replace(card, label=label))
                except Refused:  # The work is saved, and the label is put right when it is next opened.
                    _log.exception("The card of %s was not written", id)

    def share(self, id: str, keys: Keys, sharing: Sharing) -> None:
        with self._writing():
            self._keep(replace(self.card(id, keys, to_change=True), sharing=sharing))

    def delete(self, id: str, keys: Keys) -> None:
        """The operator may also clear away what others have shared."""
        with self._writing():
            self.card(id, keys, to_change=OPERATOR not in keys)
            self._discard(id)

    @cached_property
    def _cards(self) -> dict[str, Card]:
        cards = {}
        for path in self._folder.glob("*.yaml"):
            try:
                if card := self._read_card(path):
                    self._sizes[card.id], cards[card.id] = path.stat().st_size, card
            except (OSError, Refused) as error:  # One bad file must not close the library.
                _log.warning("%s is left out of the library: %s", path, error)
        return cards

    def _read_card(self, file: Path) -> Card | None:
        """One that is damaged or missing is made afresh: private, and the operator's if it names no owner."""
        saved = b""
        with suppress(OSError, msgspec.MsgspecError, UnicodeDecodeError):
            saved = file.with_suffix(".card").read_bytes()
            if msgspec.json.decode(saved, type=_Version).version > FORMAT:
                return None
            return replace(decode_json(saved, Card), id=file.stem)
        if not (saved or _ID.fullmatch(file.stem)):
            return None
        if (label := self._label_of(read_bytes(file))) is None:
            _log.warning("%s has no card, and does not say what format it is in", file)
            return None
        owner = _OWNER.search(saved)
        return Card(file.stem, owner[1].decode() if owner else OPERATOR, label)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """A visitor is told the cause of a failure, but not where the data folder is."""
        with self._lock:
            try:
                yield
            except OSError as error:
                raise Refused("library-not-saved", cause=error.strerror) from error
            except Refused as refusal:
                if refusal.key != "file-not-written":
                    raise
                raise Refused("library-not-saved", cause=refusal.details["cause"]) from refusal

    def _file(self, id: str) -> Path:
        return self._folder / f"{id}.yaml"

    def _write(self, id: str, text: str) -> None:
        data = text.encode()
        growth = len(data) - self._sizes.get(id, 0)
        if growth > 0 and sum(self._sizes.values()) + growth > self._limits.library_mb * 2**20:
            raise Refused("library-full")
        write_over(self._file(id), data)
        self._sizes[id] = len(data)

    def _keep(self, card: Card) -> Card:
        write_over(self._file(card.id).with_suffix(".card"), msgspec.json.encode(card))
        self._cards[card.id] = card
        return card

    def _discard(self, id: str) -> None:
        self._file(id).unlink(missing_ok=True)  # First, or a crash could leave it to be given a new card.
        self._cards.pop(id, None)
        self._sizes.pop(id, None)
        self._file(id).with_suffix(".card").unlink(missing_ok=True)
