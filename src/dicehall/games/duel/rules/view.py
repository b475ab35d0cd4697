"""M5: what one seat knows of a duel. `views/` builds it."""

from msgspec import Struct

from dicehall.engine import Outcome
from dicehall.games.duel.rules.choices import Choice
from dicehall.games.duel.rules.model.board import Board
from dicehall.games.duel.rules.model.deeds import Deed, Lasting
from dicehall.games.duel.rules.model.finds import Item, Token
from dicehall.games.duel.rules.model.house import HouseRules
from dicehall.games.duel.rules.model.pieces import BEAST, FOES, Kind
from dicehall.games.duel.rules.model.runes import Rune


class SeenPiece(Struct, frozen=True):
    id: int
    side: int
    kind: Kind
    field: int
    life: int
    full_life: int
    magic: int
    strength: int
    """What it adds to its die in a bout."""
    runes: tuple[Rune, ...]
    """Those at hand, each `unknown` if the viewer may not know it."""
    items: tuple[Item, ...]
    spent: bool
    fresh: bool

    @property
    def is_mage(self) -> bool:
        return self.id < BEAST


class LaidOpen(Struct, frozen=True):
    """The secrets that no seat's view has a place for."""

    hands: tuple[tuple[Rune, ...], ...]
    """Each side's runes, until they are handed out."""
    face_down: dict[int, tuple[Token, ...]]


class DuelView(Struct, frozen=True):
    seat: int | None
    board: Board
    house: HouseRules
    kinds: tuple[Kind, ...]
    pieces: dict[int, SeenPiece]
    power: tuple[int, ...]
    hand: tuple[Rune, ...]
    """The viewer's runes, until they are handed out."""
    face_down: tuple[int, ...]
    """The special fields that have yet to be searched."""
    face_up: dict[int, tuple[Token, ...]]
    features: dict[Token, int]
    lair: int | None
    """Where the Beast has been found, and sleeps on."""
    shown: dict[int, tuple[Rune, ...]]
    """The runes that everyone has seen each mage cast or find. It may have parted with them since."""
    lasting: tuple[Lasting, ...]
    walls: frozenset[int]
    """The fields whose Wall has taken effect."""
    deeds: dict[int, Deed]
    prey: tuple[int, ...]
    first_side: int
    round: int
    active: int
    moved: tuple[int, ...]
    dazzled: tuple[int, ...]
    assisted: tuple[int, ...]
    redealt: tuple[int, ...]
    offered_alliance: bool
    """In this turn."""
    choice: Choice | None
    """What is being decided."""
    resumes: Choice | None
    """During phases 4 and 5, the choice that the turn goes on with."""
    attacked: bool
    """In phase 4, whether anything is aimed at the side that may answer."""
    waiting: tuple[int, ...]
    auto_pass: bool
    allied: bool
    hid: tuple[int, ...]
    """M60. A rival's is left out, since it would tell a real Wall from an illusion."""
    escaped: dict[int, tuple[int, int]]
    outcome: Outcome | None
    resigning_side: int | None
    laid_open: LaidOpen | None = None

    def are_foes(self, side: int, other: int) -> bool:
        return other in FOES[self.allied][side]
