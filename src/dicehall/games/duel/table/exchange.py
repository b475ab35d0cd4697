"""M10: what the dialog for exchanging many runes and items at once shows."""

from collections.abc import Sequence
from typing import NamedTuple

from dicehall.engine import Move
from dicehall.games.duel.rules.model.finds import Token
from dicehall.games.duel.rules.model.runes import Spell, in_order, spells
from dicehall.games.duel.rules.phases.tidying import GiveItem, GiveRune
from dicehall.games.duel.rules.view import SeenPiece
from dicehall.games.duel.table.names import Names


class Thing(NamedTuple):
    token: Token
    is_item: bool
    takers: list[int]


class Circle(NamedTuple):
    """The mages on one field. A side has three, so only one field can hold two of them."""

    hands: list[tuple[SeenPiece, list[Thing]]]
    spells: list[Spell]
    """All that their runes could make in one hand."""


def circle(names: Names, moves: Sequence[Move]) -> Circle | None:
    view, takers = names.view, dict[tuple[int, Token], list[int]]()
    for move in moves:
        if isinstance(move, GiveRune | GiveItem):
            thing = move.rune if isinstance(move, GiveRune) else move.item
            takers.setdefault((move.piece, thing), []).append(move.taker)
    if not takers:
        return None
    ids = {id for (giver, _), others in takers.items() for id in (giver, *others)}
    mages = [view.pieces[id] for id in sorted(ids)]

    def things(mage: SeenPiece) -> list[Thing]:
        held: tuple[Token, ...] = (*mage.runes, *mage.items)
        return [Thing(token, token in mage.items, takers.get((mage.id, token), [])) for token in held]

    pooled = spells(in_order(sum([mage.runes for mage in mages], ())), view.house.transfer_rune)
    return Circle([(mage, things(mage)) for mage in mages], [spell for spell in pooled if not spell.overlay])
