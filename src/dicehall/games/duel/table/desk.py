"""The panel beside the board: what is being asked, and what each piece can do."""

from collections.abc import Sequence
from typing import NamedTuple

from dicehall.engine import Move
from dicehall.games.duel.rules.choices import Done, EndTurn
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.pieces import WILD
from dicehall.games.duel.rules.phases.answers import Answer, Answering
from dicehall.games.duel.rules.phases.power import Pay, Upkeep
from dicehall.games.duel.rules.phases.resolving import Interjecting
from dicehall.games.duel.rules.phases.tidying import GiveItem, GiveRune
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.setup.dealing import HandingOut
from dicehall.games.duel.rules.turn import Acting, Assisting, Moving, Tidying
from dicehall.games.duel.rules.view import DuelView
from dicehall.games.duel.table.exchange import Circle, circle
from dicehall.games.duel.table.labels import Button, button, has_answered
from dicehall.games.duel.table.names import Names
from dicehall.games.duel.table.sheets import Sheet, opening, sheet


class Desk(NamedTuple):
    options: list[Button]
    """The moves that need no piece selected, so that each takes one click."""
    sheets: list[Sheet]
    closers: list[Button]
    """The ways to close the phase, the usual one last."""
    detour_matters: bool
    """Whether the other way is likely to be wanted."""
    question: bool
    """Whether the options are all that can be played."""
    about: int | None
    """The piece that the question concerns."""
    circle: Circle | None


def desk(names: Names, moves: Sequence[Move]) -> Desk:
    view = names.view
    question = bool(moves) and not isinstance(view.choice, Moving | Acting | Assisting | Tidying)
    by_piece: dict[int | None, list[Move]] = {}
    for move in () if isinstance(view.choice, HandingOut) else moves:
        if not isinstance(move, Done | EndTurn):
            piece = move.piece if isinstance(move, Walk | Cast | GiveRune | GiveItem) else None
            by_piece.setdefault(piece, []).append(move)
    sheets = [sheet(names, piece, by_piece.get(piece.id, []), question) for piece in view.pieces.values()]
    options, closers = _options(names, by_piece.get(None, [])), _closers(names, moves)
    about, exchange = _about(view, moves), circle(names, moves)
    return Desk(options, sheets, closers, _detour_matters(view), question, about, exchange)


def call(names: Names) -> str:
    """One line that says who must do what."""
    view, words = names.view, names.words
    if not view.waiting:
        return words("call-rolling" if view.outcome is None else "call-over")
    if view.choice is None:
        yours = view.seat in view.waiting
        return words("call-roll") if yours else words("call-roll.other", name=names.side(view.waiting[0]))
    if view.seat in view.waiting:
        if has_answered(view):
            return words("call-answered")
        if isinstance(view.choice, Answering) and not view.attacked:
            return words("call-unthreatened")
        if isinstance(view.choice, Interjecting) and view.active == WILD:
            return words("call-beast-moved")
        return words(f"call-{view.choice.tag}", moved=len(view.moved))
    return words(f"call-{view.choice.tag}.other", side=names.side(view.waiting[0]))


def _options(names: Names, moves: list[Move]) -> list[Button]:
    """Of those that come to the same, such as a Reflect with any pair of runes, only the cheapest."""
    cheapest: dict[str, Button] = {}
    for move in sorted(moves, key=lambda move: move.cost if isinstance(move, Answer) else 0):
        option = button(names, move)
        cheapest.setdefault(option.text if isinstance(move, Answer) else move.id, option)
    return list(cheapest.values())


def _closers(names: Names, moves: Sequence[Move]) -> list[Button]:
    closers = [button(names, move) for move in moves if isinstance(move, Done | EndTurn)]
    return closers[::-1] if isinstance(names.view.choice, Moving) else closers


def _detour_matters(view: DuelView) -> bool:
    own = [piece for piece in view.pieces.values() if piece.side == view.seat]
    if isinstance(view.choice, Moving):
        return not any(opening(view, piece) for piece in own)
    fields = [piece.field for piece in own if piece.is_mage]
    return len(set(fields)) < len(fields) or any(spell.side == view.seat for spell in view.lasting)


def _about(view: DuelView, moves: Sequence[Move]) -> int | None:
    if isinstance(view.choice, Upkeep):
        return next((move.piece for move in moves if isinstance(move, Pay)), None)
    return (
        next((deed.actor for deed in view.deeds.values()), None)
        if isinstance(view.choice, Answering)
        else None
    )
