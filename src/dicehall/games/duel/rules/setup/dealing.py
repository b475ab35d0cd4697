"""M4: setting up."""

from dicehall.engine import Command, Dice, Move, Offers, Question, Refused, Task
from dicehall.games.duel.rules.choices import Choice, Step
from dicehall.games.duel.rules.events import Arranged, Dealt, FirstDrawn, HandShown
from dicehall.games.duel.rules.model.board import Board
from dicehall.games.duel.rules.model.finds import FINDS, Token
from dicehall.games.duel.rules.model.house import HouseRules
from dicehall.games.duel.rules.model.pieces import (
    ATTACK_RUNE,
    FIREBALL,
    MAGES,
    SIDES,
    TRANSFER_LIFE,
    Kind,
    Piece,
    starting,
)
from dicehall.games.duel.rules.model.runes import MONSTER_RUNES, RUNE_TOKENS, Rune, Spell, in_order
from dicehall.games.duel.rules.playable import PlayableDuel
from dicehall.games.duel.rules.setup.arranging import SHARES, arrange
from dicehall.games.duel.rules.state import Duel, Hand
from dicehall.games.duel.rules.turn import BeginRound

HAND = sum(SHARES)
TOKENS_A_FIELD = 2

_KINDS: tuple[Kind, ...] = ("master", "apprentice", "apprentice")
_ARMS = (
    *(FIREBALL, ATTACK_RUNE, TRANSFER_LIFE, Spell("attack", "mage"), Spell("summon", "fire")),
    *(Spell("summon", rune) for rune in MONSTER_RUNES),
)


def lay_table(board: Board, house: HouseRules) -> PlayableDuel:
    pieces = {
        id: Piece(id, side, kind, board.starts[side], starting(kind, house)[0])
        for side in SIDES
        for id, kind in zip(MAGES[side], _KINDS, strict=True)
    }
    return PlayableDuel(
        content=board,
        seats=len(SIDES),
        agenda=[DrawFirst(), HandingOut(), Deal()],
        house=house,
        pieces=pieces,
        power=[house.starting_power for _ in SIDES],
        kinds=(*_KINDS, *_KINDS, "beast"),
    )


class Deal(Task[Duel], frozen=True):
    def run(self, duel: Duel, dice: Dice) -> None:
        runes, specials = dice.shuffled(RUNE_TOKENS, "runes"), duel.content.specials
        dealt, laid = runes[: 2 * HAND], TOKENS_A_FIELD * len(specials)
        tokens: list[Token] = dice.shuffled([*runes[2 * HAND :], *FINDS], "tokens")
        if duel.house.beast_in_play and "beast" not in tokens[:laid]:
            tokens[dice.roll(Question("beast", laid, hidden=True)) - 1] = "beast"
        duel.face_down = {at: tuple(tokens[n : laid : len(specials)]) for n, at in enumerate(specials)}
        # Shuffled now, so that asking for a new deal rolls nothing and its odds can be branched.
        duel.spare_deals = tuple(tuple(dice.shuffled(dealt, "runes")) for _ in SIDES)
        _share(duel, tuple(dealt))


def _share(duel: Duel, dealt: Hand) -> None:
    duel.hands = (in_order(dealt[:HAND]), in_order(dealt[HAND:]))
    for mage in duel.pieces.values():
        mage.runes = ()
    duel.tell(Dealt())


class HandingOut(Choice, frozen=True):
    def offers(self, duel: Duel) -> Offers:
        moves: dict[int, list[Move]] = {}
        for side, hand in enumerate(duel.hands):
            if hand:
                moves[side] = [HandOut(*arrange(hand, duel.house.transfer_rune))]
                if side not in duel.redealt and not any(set(spell.runes) <= set(hand) for spell in _ARMS):
                    moves[side].append(Redeal())
        return Offers(tuple(moves), moves)


class HandOut(Command[Duel], frozen=True):
    """One way is listed. Any other is sent as a command."""

    master: tuple[Rune, ...]
    first: tuple[Rune, ...]
    second: tuple[Rune, ...]

    def validate(self, duel: Duel, seat: int) -> None:
        if not duel.hands[seat]:
            raise Refused("runes-handed-out")
        if (len(self.master), len(self.first), len(self.second)) != SHARES:
            raise Refused("wrong-shares", master=SHARES[0], apprentice=SHARES[1])
        if sorted(self.master + self.first + self.second) != sorted(duel.hands[seat]):
            raise Refused("not-your-runes")

    def run(self, duel: Duel, dice: Dice) -> None:
        for id, runes in zip(MAGES[duel.mover], (self.master, self.first, self.second), strict=True):
            duel.pieces[id].learn(*runes)
        duel.hands = tuple(() if side == duel.mover else hand for side, hand in enumerate(duel.hands))
        duel.tell(Arranged(duel.mover))


class Redeal(Step, frozen=True):
    def run(self, duel: Duel, dice: Dice) -> None:
        duel.tell(HandShown(duel.mover, duel.hands[duel.mover]))
        _share(duel, duel.spare_deals[len(duel.redealt)])
        duel.redealt += (duel.mover,)


class DrawFirst(Task[Duel], frozen=True):
    def run(self, duel: Duel, dice: Dice) -> None:
        duel.first_side, duel.spare_deals = dice.roll(Question("first", len(SIDES))) - 1, ()
        duel.tell(FirstDrawn(duel.first_side))
        duel.then(BeginRound())
