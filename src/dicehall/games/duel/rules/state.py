"""A duel in progress, and the questions that every rule asks of it."""

from collections.abc import Sequence
from typing import Self

from dicehall.engine import Move, State
from dicehall.games.duel.rules.events import Announced
from dicehall.games.duel.rules.model.board import NO_WALLS, Board
from dicehall.games.duel.rules.model.deeds import Casting, Deed, Form, Lasting, veiled
from dicehall.games.duel.rules.model.finds import Item, Token
from dicehall.games.duel.rules.model.house import HouseRules
from dicehall.games.duel.rules.model.pieces import BEAST, FOES, MAGES, SIDES, Kind, Piece, starting
from dicehall.games.duel.rules.model.runes import Rune

Hand = tuple[Rune, ...]


class Duel(State, kw_only=True):
    """What the rules act on. To make one that has views, make a `PlayableDuel`."""

    content: Board
    house: HouseRules
    pieces: dict[int, Piece]
    """Those on the board."""
    power: list[int]
    kinds: tuple[Kind, ...]
    """Of every piece that there has been, by id."""

    hands: tuple[Hand, ...] = ((), ())
    """Each side's runes, until it has handed them out."""
    spare_deals: tuple[Hand, ...] = ()
    redealt: tuple[int, ...] = ()

    face_down: dict[int, tuple[Token, ...]] = {}
    face_up: dict[int, tuple[Token, ...]] = {}
    features: dict[Token, int] = {}
    """The field of each one found."""
    lair: int | None = None
    """Where the Beast has been found, while a house rule lets it sleep on."""
    lasting: tuple[Lasting, ...] = ()
    deeds: dict[int, Deed] = {}
    """By number, in the order announced."""
    numbered: int = 0

    first_side: int = 0
    round: int = 0
    turn: int = 0
    """Counts every turn, the Beast's included."""
    active: int = 0
    mover: int = 0
    """The seat whose move is being played."""
    moved: tuple[int, ...] = ()
    dazzled: tuple[int, ...] = ()
    """M33: the pieces that met a blaze outside their own turn, and so lose their next action."""
    assisted: tuple[int, ...] = ()
    """M58: the pieces that have acted this round in their ally's turn."""
    hurried: bool = False
    """The active side wants no more choices this turn."""
    auto_pass: tuple[int, ...] = ()
    shown: dict[int, Hand] = {}
    """The runes that everyone has seen each mage cast or find. It may have parted with them since."""

    allied: bool = False
    alliance_offered_in: int = 0
    """The turn of the latest offer."""
    escaped: dict[int, tuple[int, int]] = {}
    """Each side that has left, with its standing for M60's comparison."""
    hid: tuple[int, ...] = ()
    """M60: the sides whose Master has ended one of the last rounds behind their own Walls."""
    slaying_side: int | None = None
    resigning_side: int | None = None

    def clone(self) -> Self:
        twin = super().clone()
        twin.pieces = {id: piece.__copy__() for id, piece in self.pieces.items()}  # type: ignore[attr-defined]
        twin.power = self.power.copy()
        twin.face_down, twin.face_up = self.face_down.copy(), self.face_up.copy()
        twin.features, twin.deeds, twin.escaped = self.features.copy(), self.deeds.copy(), self.escaped.copy()
        return twin

    def keep_settings(self, later: "Duel", seat: int) -> None:
        self.auto_pass = tuple(s for s in SIDES if s in (later if s == seat else self).auto_pass)

    def begin(self, seat: int, move: Move) -> None:
        State.begin(self, seat, move)
        self.mover = seat

    # The board. These are asked constantly, so they loop: on Python 3.11 a comprehension costs a call.

    def on(self, field: int) -> list[Piece]:
        found = []
        for piece in self.pieces.values():
            if piece.field == field:
                found.append(piece)
        return found

    def pieces_of(self, side: int) -> list[Piece]:
        found = []
        for piece in self.pieces.values():
            if piece.side == side:
                found.append(piece)
        return found

    def mages_of(self, side: int) -> list[Piece]:
        pieces, found = self.pieces, []
        for id in MAGES[side]:
            if id in pieces:
                found.append(pieces[id])
        return found

    def are_foes(self, side: int, other: int) -> bool:
        return other in FOES[self.allied][side]

    def foes_beside(self, piece: Piece) -> list[Piece]:
        field, foes, found = piece.field, FOES[self.allied][piece.side], []
        for other in self.pieces.values():
            if other.field == field and other.side in foes:
                found.append(other)
        return found

    def foes_fields(self, side: int) -> set[int]:
        return self.survey(side)[1]

    def survey(self, side: int) -> tuple[list[Piece], set[int]]:
        """Its pieces and its enemies' fields, from which each phase's moves are listed."""
        foes, own, fields = FOES[self.allied][side], [], set()
        for piece in self.pieces.values():
            if piece.side == side:
                own.append(piece)
            elif piece.side in foes:
                fields.add(piece.field)
        return own, fields

    def walls(self) -> dict[int, Lasting]:
        """M30: those that have taken effect, by field."""
        standing = {}
        for wall in self.lasting:
            if wall.form == "wall" and wall.field is not None and not self.on(wall.field):
                standing[wall.field] = wall
        return standing

    def distances(self, start: int) -> Sequence[int]:
        walls = self.lasting and self.walls()
        return self.content.distances(start, frozenset(walls) if walls else NO_WALLS)

    def prey(self) -> list[Piece]:
        """M57: the Beast's nearest enemies, if it can reach any."""
        if (beast := self.pieces.get(BEAST)) is None:
            return []
        steps = self.distances(beast.field)
        nearest = len(steps) - 1
        found: list[Piece] = []
        for piece in self.pieces.values():
            if piece is not beast and (distance := steps[piece.field]) <= nearest:
                if distance < nearest:
                    nearest, found = distance, []
                found.append(piece)
        return found

    # One piece.

    def full_life(self, piece: Piece) -> int:
        return starting(piece.kind, self.house)[0]

    def magic(self, piece: Piece) -> int:
        """M2, M42."""
        return min(piece.life, starting(piece.kind, self.house)[1] + self.wields(piece, "wand"))

    def strength(self, piece: Piece) -> int:
        """M11, M49: what it adds to its die in a bout."""
        return piece.life + self.wields(piece, "sword")

    def wields(self, piece: Piece, item: Item) -> bool:
        return item in piece.items and not self.is_held(piece, "item")

    def bears(self, piece: Piece, form: Form, subject: Rune | None = None) -> Lasting | None:
        """A spell of this form that lies on the piece, with this target rune if one is given."""
        for spell in self.lasting:
            if spell.piece == piece.id and spell.form == form and subject in (None, spell.spell.subject):
                return spell
        return None

    def is_held(self, piece: Piece, subject: Rune) -> bool:
        """M34."""
        for spell in self.lasting:
            if spell.form == "hold" and spell.piece == piece.id and spell.spell.subject == subject:
                return True
        return False

    def is_pinned(self, piece: Piece) -> bool:
        return self.is_held(piece, "mage" if piece.is_mage else "monster") if self.lasting else False

    def all_runes(self, mage: Piece) -> Hand:
        """Those at hand, and then those in its lasting spells."""
        return sum([spell.runes for spell in self.lasting if spell.caster == mage.id], mage.runes)

    # Announcing.

    def next_number(self) -> int:
        self.numbered += 1
        return self.numbered

    def show(self, mage: int, *runes: Rune) -> None:
        before = self.shown.get(mage, ())
        if new := [rune for rune in runes if rune != "unknown" and rune not in before]:
            self.shown = self.shown | {mage: (*before, *new)}

    def announce(self, deed: Deed) -> int:
        if isinstance(deed, Casting) and deed.source != "free":
            self.show(deed.actor, *deed.spell.as_seen().runes)
        number = self.next_number()
        self.deeds[number] = deed
        insiders = (deed.side,) if deed.side in SIDES else ()
        self.tell(Announced(insiders, True, deed))
        self.tell(Announced(insiders, False, deed if self.house.open_hands else veiled(deed)))
        return number
