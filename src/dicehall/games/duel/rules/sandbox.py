"""Two pieces on one field, on whom a rule can be tried."""

from fractions import Fraction
from functools import cache

from dicehall.engine import Dice
from dicehall.engine.branching import chances
from dicehall.games.duel.rules.magic.casting import resolve
from dicehall.games.duel.rules.model.board import Board, Field, Room
from dicehall.games.duel.rules.model.deeds import Aim, Casting
from dicehall.games.duel.rules.model.house import HouseRules
from dicehall.games.duel.rules.model.pieces import MASTERS, Piece
from dicehall.games.duel.rules.model.runes import Spell
from dicehall.games.duel.rules.state import Duel

_ONE_FIELD = Board("", (Room(""),), (Field(0, (), (0, 0), (), ()),), 0, (0, 0), (), ())


def sandbox(ours: Piece, theirs: Piece, magic: int = 0) -> Duel:
    """`magic` is a Master's, before the Wand and before Life caps it."""
    return Duel(
        content=_ONE_FIELD,
        seats=2,
        agenda=[],
        house=HouseRules(master_magic=magic),
        pieces={ours.id: ours, theirs.id: theirs},
        power=[0, 0],
        kinds=(),
    )


def master(side: int, life: int) -> Piece:
    return Piece(MASTERS[side], side, "master", 0, life)


@cache
def magic_chance(magic: int) -> Fraction:
    """That a caster with this much Magic makes the Magic roll."""
    duel, ward = sandbox(master(0, magic), master(1, 1), magic), Spell("defence", "fire")
    duel.pieces[0].runes = ward.runes

    def cast(dice: Dice) -> list[bool]:
        twin = duel.clone()
        resolve(twin, twin.pieces[0], Casting(0, 0, ward, Aim(0)), dice)
        return [bool(twin.lasting)]

    return chances(cast).get(True, Fraction())
