"""What the desk shows of one piece."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dicehall.engine import Move
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.deeds import Lasting
from dicehall.games.duel.rules.model.finds import Item
from dicehall.games.duel.rules.model.pieces import BEAST, BREEDS
from dicehall.games.duel.rules.model.runes import Rune
from dicehall.games.duel.rules.phases.tidying import GiveItem, GiveRune
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.turn import Acting, Moving
from dicehall.games.duel.rules.view import DuelView, SeenPiece
from dicehall.games.duel.table.composer import Caster, caster, usual_obstacle
from dicehall.games.duel.table.labels import Button, button, walk_label
from dicehall.games.duel.table.names import Names
from dicehall.games.duel.table.placement import stats_of
from dicehall.i18n.messages import Words


class Heading(NamedTuple):
    piece: SeenPiece
    title: str
    place: str
    status: str
    urge: int
    """How much it has to do. The keenest piece is selected first."""
    own: bool
    """Whether it may be given orders now."""
    steps: Sequence[int]
    """To each field, if it is the viewer's."""


class Borne(NamedTuple):
    """A lasting spell that the piece cast or bears."""

    spell: Lasting
    name: str
    caster: str


class Taker(NamedTuple):
    name: str
    runes: tuple[Rune, ...]
    gifts: list[tuple[str, Button]]
    """Each rune or item, with its button."""


class Sheet(NamedTuple):
    """It is drawn from this alone."""

    heading: Heading
    runes: tuple[Rune, ...]
    items: tuple[Item, ...]
    walks: list[Button]
    spells: tuple[Borne, ...]
    takers: list[Taker]
    caster: Caster | None
    """Only the viewer's own pieces have cards."""
    usual_obstacle: str
    draining_ring: bool


def sheet(names: Names, piece: SeenPiece, moves: list[Move], question: bool) -> Sheet:
    view, ours = names.view, piece.side == names.view.seat
    walks: list[Button] = []
    casts: list[Cast] = []
    takers: dict[int, Taker] = {}
    for move in moves:
        if isinstance(move, Walk):
            walks.append(_walk(names, piece, move))
        elif isinstance(move, Cast):
            casts.append(move)
        elif isinstance(move, GiveRune | GiveItem):
            taker = takers.setdefault(
                move.taker, Taker(names.piece(move.taker), view.pieces[move.taker].runes, [])
            )
            taker.gifts.append((move.rune if isinstance(move, GiveRune) else move.item, button(names, move)))
    urge = bool(moves) + any(_aims_at_foe(view, piece, cast) for cast in casts)
    title, place = names.title(piece.id), names.field(piece.field)
    steps = view.board.distances(piece.field, view.walls) if ours else ()
    return Sheet(
        Heading(stats_of(piece), title, place, _status(names, piece), urge, ours and not question, steps),
        piece.runes,
        piece.items,
        walks,
        tuple(
            Borne(spell, names.lasting(spell), names.piece(spell.caster))
            for spell in view.lasting
            if piece.id in (spell.caster, spell.piece)
        ),
        list(takers.values()),
        caster(names, piece, casts) if ours else None,
        usual_obstacle(names, piece) if ours else "",
        view.house.draining_ring,
    )


def _aims_at_foe(view: DuelView, piece: SeenPiece, cast: Cast) -> bool:
    return any(
        (cast.aim.piece == other.id or cast.aim.field == other.field)
        and view.are_foes(piece.side, other.side)
        for other in view.pieces.values()
    )


def opening(view: DuelView, piece: SeenPiece) -> str | None:
    """What phase 3 would plainly offer it where it stands."""
    if piece.spent or piece.fresh:
        return None
    if piece.kind == "master" and BEAST in view.pieces and piece.field in view.board.exits:
        return "leave"
    if piece.is_mage and (piece.field in view.face_down or piece.field in view.face_up):
        return "search"
    beside = (other for other in view.pieces.values() if other.field == piece.field)
    return "attack" if any(view.are_foes(piece.side, other.side) for other in beside) else None


def _status(names: Names, piece: SeenPiece) -> str:
    view = names.view
    if piece.side != view.active or not isinstance(view.choice, Moving | Acting):
        return ""
    if piece.fresh:
        return names.words("status-fresh")
    if any(deed.actor == piece.id for deed in view.deeds.values()):
        return ""
    if piece.spent:
        return names.words("status-far" if piece.id in view.moved else "status-spent")
    if isinstance(view.choice, Moving) and (action := opening(view, piece)) and piece.side == view.seat:
        return names.words(f"status-{action}")
    return names.words("status-moved") if isinstance(view.choice, Moving) and piece.id in view.moved else ""


def _walk(names: Names, piece: SeenPiece, move: Walk) -> Button:
    view, field = names.view, move.path[-1]
    acts = len(move.path) <= BREEDS[piece.kind].steps_to_act and not piece.spent
    hazards = [
        spell.form
        for spell in view.lasting
        if spell.field == field
        and view.are_foes(piece.side, spell.side)
        and (spell.form != "wall" or field in view.walls)
    ]
    hazard = "pitfall" if view.features.get("pitfall") == field else next(iter(hazards), None)
    return _walk_button(names.words, move, names.piece(piece.id), names.field(field), hazard, acts)


@lru_cache(16_384)
def _walk_button(words: Words, move: Walk, piece: str, field: str, hazard: str | None, acts: bool) -> Button:
    """Each piece has a dozen in every turn."""
    note = words(f"hazard-{hazard}" if hazard else "walk-acts" if acts else "walk-far")
    mark = "hazard" if hazard else "near" if acts else "far"
    return Button(move.id, walk_label(words, piece, field), field, note, field=move.path[-1], mark=mark)
