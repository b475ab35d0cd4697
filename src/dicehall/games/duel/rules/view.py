"""M5: what one seat knows of a duel, built up from nothing."""

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from dicehall.engine import Outcome
from dicehall.games.duel.rules.choices import Choice
from dicehall.games.duel.rules.model.board import Board
from dicehall.games.duel.rules.model.deeds import Deed, Lasting, veiled
from dicehall.games.duel.rules.model.finds import Item, Token
from dicehall.games.duel.rules.model.house import HouseRules
from dicehall.games.duel.rules.model.pieces import BEAST, FOES, SIDES, Kind, Piece
from dicehall.games.duel.rules.model.runes import Rune

if TYPE_CHECKING:
    from dicehall.games.duel.rules.state import Duel

_UNKNOWN: tuple[Rune, ...] = ("unknown",)
_SETTLING = (4, 5)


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
    redealt: tuple[int, ...]
    offered_alliance: bool
    """In this turn."""
    choice: Choice | None
    """What is being decided."""
    resumes: Choice | None
    """During phases 4 and 5, the choice that the turn goes on with."""
    waiting: tuple[int, ...]
    auto_pass: bool
    allied: bool
    escaped: dict[int, tuple[int, int]]
    outcome: Outcome | None
    resigning_side: int | None
    laid_open: LaidOpen | None = None

    def are_foes(self, side: int, other: int) -> bool:
        return other in FOES[self.allied][side]


def view_of(duel: "Duel", seat: int | None) -> DuelView:
    """Once the duel is over, there is nothing left to hide."""
    known = SIDES if duel.house.open_hands or duel.outcome is not None else (seat,)
    return _view(duel, seat, known)


def revealed_view(duel: "Duel") -> DuelView:
    return replace(_view(duel, None, SIDES), laid_open=LaidOpen(duel.hands, duel.face_down.copy()))


def _view(duel: "Duel", seat: int | None, known: tuple[int | None, ...]) -> DuelView:
    choice = duel.agenda[-1] if duel.agenda else None
    return DuelView(
        seat=seat,
        board=duel.content,
        house=duel.house,
        kinds=duel.kinds,
        pieces={id: _seen(duel, piece, piece.side in known) for id, piece in duel.pieces.items()},
        power=tuple(duel.power),
        hand=() if seat is None else duel.hands[seat],
        face_down=tuple(duel.face_down),
        face_up=duel.face_up.copy(),
        features=duel.features.copy(),
        lasting=tuple(spell if spell.side in known else spell.as_seen() for spell in duel.lasting),
        walls=frozenset(duel.walls()),
        deeds={n: deed if deed.side in known else veiled(deed) for n, deed in duel.deeds.items()},
        prey=tuple(piece.id for piece in duel.prey()),
        first_side=duel.first_side,
        round=duel.round,
        active=duel.active,
        moved=duel.moved,
        dazzled=duel.dazzled,
        redealt=duel.redealt,
        offered_alliance=0 < duel.turn == duel.alliance_offered_in,
        choice=choice if isinstance(choice, Choice) else None,
        resumes=_resumes(duel) if isinstance(choice, Choice) and choice.phase in _SETTLING else None,
        waiting=duel.to_act(),
        auto_pass=seat in duel.auto_pass,
        allied=duel.allied,
        escaped=duel.escaped.copy(),
        outcome=duel.outcome,
        resigning_side=duel.resigning_side,
    )


def _resumes(duel: "Duel") -> Choice | None:
    choices = (task for task in reversed(duel.agenda) if isinstance(task, Choice))
    return next((choice for choice in choices if choice.phase not in _SETTLING), None)


def _seen(duel: "Duel", piece: Piece, known: bool) -> SeenPiece:
    return SeenPiece(
        piece.id,
        piece.side,
        piece.kind,
        piece.field,
        piece.life,
        duel.full_life(piece),
        duel.magic(piece),
        duel.strength(piece),
        piece.runes if known else _UNKNOWN * len(piece.runes),
        piece.items,
        piece.spent,
        piece.fresh,
    )
