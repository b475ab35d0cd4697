"""A toy game, whose stored names `test_upgrades.py` changes as a later release might."""

from pathlib import Path

from msgspec import Struct

from dicehall.catalog import Manifest
from dicehall.engine import Event, Game, Move, Offers, Prompt, Question, State


class Seam(Struct, frozen=True):
    richness: int = 1


class Purse(Struct, frozen=True, omit_defaults=True):
    coins: int = 0


class Mine(State, kw_only=True):
    content: Seam
    purse: Purse = Purse()

    def view(self, seat):
        return self.purse


class Struck(Event, frozen=True):
    found: Purse


class Dig(Move, frozen=True):
    def run(self, mine, dice):
        found = Purse(dice.roll(Question("dig", seat=0)) * mine.content.richness)
        mine.purse = Purse(mine.purse.coins + found.coins)
        mine.tell(Struck(found))


class Shift(Prompt, frozen=True):
    repeats = always_asks = True

    def offers(self, mine):
        return Offers.to(0, [Dig()])


class MineGame(Game):
    package = __name__
    state_type = Mine
    content_type = Seam
    cooperative = True
    default_seats = 1
    move_cap = 10

    def set_up(self, seats, options, dice):
        return Mine(content=Seam(10), seats=1, agenda=[Shift()], purse=Purse(3))


manifest = Manifest("mine", Path(__file__).parent, f"{__name__}:MineGame", presenter="")
