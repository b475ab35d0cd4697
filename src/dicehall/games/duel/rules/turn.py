"""M6: the six phases of a turn, and the turns of a round."""

from dicehall.engine import Command, Dice, Move, Offers, Prompt, Task
from dicehall.games.duel.rules.alliance import OfferAlliance, may_offer
from dicehall.games.duel.rules.choices import DONE, END_TURN, NOBODY, Choice, ask_or_pass
from dicehall.games.duel.rules.combat.beast import Prowl, Rampage
from dicehall.games.duel.rules.ending import call_time, note_hiding
from dicehall.games.duel.rules.events import TurnBegan
from dicehall.games.duel.rules.exploration.items import drinks
from dicehall.games.duel.rules.exploration.searching import stir_beast
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.model.house import LAST_ROUND
from dicehall.games.duel.rules.model.pieces import BEAST, BREEDS, SIDES, WILD
from dicehall.games.duel.rules.phases.acting import actions, strikes_beast
from dicehall.games.duel.rules.phases.answers import suspended
from dicehall.games.duel.rules.phases.power import Upkeep, draw_power
from dicehall.games.duel.rules.phases.resolving import Interjecting, SettleAll, at_will, release_moves
from dicehall.games.duel.rules.phases.tidying import tidying
from dicehall.games.duel.rules.phases.walking import PIECES_A_TURN, walks, with_snares
from dicehall.games.duel.rules.state import Duel


class BeginRound(Task[Duel], frozen=True):
    def run(self, duel: Duel, dice: Dice) -> None:
        note_hiding(duel)
        if duel.round == LAST_ROUND:
            call_time(duel)
            return
        duel.round += 1
        duel.assisted = ()
        for piece in duel.pieces.values():
            piece.spent = piece.id in duel.dazzled
        duel.then(_TURNS[duel.first_side], _TURNS[1 - duel.first_side], _TURNS[WILD], self)


class BeginTurn(Task[Duel], frozen=True):
    side: int

    def run(self, duel: Duel, dice: Dice) -> None:
        if duel.lasting:
            _release_holds(duel)
        side = self.side
        pieces = duel.pieces_of(side) if side != WILD or BEAST in duel.pieces else []
        duel.turn += 1
        duel.active, duel.moved, duel.hurried = side, (), False
        if duel.dazzled:
            duel.dazzled = tuple(id for id in duel.dazzled if all(id != piece.id for piece in pieces))
        if not pieces:
            if side == WILD:
                stir_beast(duel)
            return
        duel.tell(TurnBegan(side, duel.round))
        if side == WILD:
            duel.then(Prowl(), *after_prowling(duel))
            return
        for piece in pieces:
            piece.fresh = False
        draw_power(duel, side, pieces, dice)
        duel.then(_MOVING, _AFTER_MOVING)
        if duel.lasting:
            duel.then(*[Upkeep(s.number) for s in duel.lasting if s.form == "monster" and s.side == side])


def after_prowling(duel: Duel) -> list[Task | Prompt]:
    """M35, M57: the rest of the Beast's turn."""
    return [Interjecting(duel.first_side), Interjecting(1 - duel.first_side), Rampage(), SettleAll()]


def _release_holds(duel: Duel) -> None:
    """M34: those that lasted until the end of the turn just played."""
    for spell in duel.lasting:
        if spell.until is not None and spell.until[0] == duel.active and spell.until[1] < duel.turn:
            lasting.end(duel, spell, "expired")


class Moving(Choice, frozen=True):
    phase = 2

    def offers(self, duel: Duel) -> Offers:
        side, moved = duel.active, duel.moved
        if len(moved) == PIECES_A_TURN:
            return NOBODY
        pieces, contested = duel.survey(side)
        stopping = with_snares(duel, side, contested) if duel.lasting else contested
        moves: list[Move] = [DONE, END_TURN]
        for piece in pieces:
            if not (piece.fresh or piece.id in moved):
                ways = walks(duel, piece, stopping)
                if piece.id in duel.assisted:  # M58
                    ways = [way for way in ways if len(way.path) <= BREEDS[piece.kind].steps_to_act]
                moves += ways
        moves += at_will(duel, side, pieces)
        if may_offer(duel):
            moves.append(OfferAlliance())
        return Offers((side,), {side: moves}) if len(moves) > 2 or suspended(duel, side) else NOBODY


class AfterMoving(Task[Duel], frozen=True):
    """Only now is it known which of the later phases there are to play."""

    def run(self, duel: Duel, dice: Dice) -> None:
        if duel.allied:
            duel.then(Acting(), Assisting(), SettleAll(), Tidying())
        elif not duel.hurried:
            duel.then(*_PHASES_3_TO_6)
        if duel.lasting and suspended(duel, 1 - duel.active):
            duel.then(Interjecting())


class Acting(Choice, frozen=True):
    phase = 3

    def offers(self, duel: Duel) -> Offers:
        if duel.hurried:
            return NOBODY
        side = duel.active
        pieces, contested = duel.survey(side)
        moves, could_cast = actions(duel, pieces, contested)
        if not (moves or could_cast or suspended(duel, side)):
            return NOBODY
        return ask_or_pass(duel, side, [DONE, END_TURN], moves + at_will(duel, side, pieces))


class Assisting(Choice, frozen=True):
    """M58: the ally's part in phase 3."""

    phase = 3

    def offers(self, duel: Duel) -> Offers:
        side = 1 - duel.active
        moves, could_cast = actions(duel, *duel.survey(side))
        moves = [move for move in moves if strikes_beast(duel, move)]
        if not (moves or could_cast):
            return NOBODY
        return ask_or_pass(duel, side, [DONE], moves + release_moves(duel, side))


class Tidying(Choice, frozen=True):
    phase = 6

    def offers(self, duel: Duel) -> Offers:
        if duel.hurried:
            return NOBODY
        side = duel.active
        pieces, contested = duel.survey(side)
        if not ((moves := tidying(duel, side, pieces, contested)) or drinks(duel, pieces)):
            return NOBODY
        return Offers((side,), {side: [DONE, *moves, *at_will(duel, side, pieces)]})


_TURNS = [BeginTurn(side) for side in (*SIDES, WILD)]
_MOVING, _AFTER_MOVING = Moving(), AfterMoving()
_PHASES_3_TO_6 = (Acting(), SettleAll(), Tidying())


class AutoPass(Command[Duel], frozen=True):
    """M9: pass for me when I have nothing to play."""

    setting = True
    mid_roll = True

    on: bool

    def validate(self, duel: Duel, seat: int) -> None:
        pass

    def run(self, duel: Duel, dice: Dice) -> None:
        duel.auto_pass = tuple(s for s in SIDES if (self.on if s == duel.mover else s in duel.auto_pass))
