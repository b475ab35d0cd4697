"""Setting up a duel: the board and the house rules."""

from collections.abc import Mapping, Sequence
from typing import Any

from dicehall.engine import Dice, Event, Game, Move, Question, Refused, Seat
from dicehall.games.duel import rules
from dicehall.games.duel.generator.board import generate
from dicehall.games.duel.options import Options, house_rules, read_options
from dicehall.games.duel.rules.model.board import Board
from dicehall.games.duel.rules.model.pieces import SIDES
from dicehall.games.duel.rules.playable import PlayableDuel
from dicehall.games.duel.rules.setup.dealing import lay_table
from dicehall.games.duel.rules.takebacks import harmless
from dicehall.games.duel.rules.view import DuelView

_BOARD_SEED = Question("board", sides=10**9, hidden=True)


class Samhelin(Game):
    package = rules.__name__
    state_type = PlayableDuel
    content_type = Board
    cooperative = False
    default_seats = len(SIDES)
    move_cap = 20_000

    def harmless(self, before: DuelView, move: Move, after: DuelView, events: Sequence[Event]) -> bool:
        return harmless(before, after, events)

    def set_up(self, seats: Sequence[Seat], options: Mapping[str, Any], dice: Dice) -> PlayableDuel:
        chosen = read_options(options)
        if len(seats) != len(SIDES):
            raise Refused("two-seats")
        duel = lay_table(_board(chosen, dice), house_rules(options))
        # M9: a bot reads nothing into a quick pass.
        duel.auto_pass = tuple(side for side in SIDES if seats[1 - side].bot and not seats[side].bot)
        return duel


def _board(chosen: Options, dice: Dice) -> Board:
    if (wish := chosen.generate) is None:
        return chosen.written_board()
    return generate(dice.roll(_BOARD_SEED) if wish.seed is None else wish.seed)
