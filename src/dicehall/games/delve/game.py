"""Setting up a delve: the dungeon, the party, and who plays whom."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from dicehall.engine import Dice, Event, Game, Move, Question, Refused, Seat, State
from dicehall.files.forms import fill_options
from dicehall.games.delve import rules
from dicehall.games.delve.formats.built_in import BUILT_IN, built_in
from dicehall.games.delve.generator.dungeon import generate
from dicehall.games.delve.muster import muster
from dicehall.games.delve.options import READY_PARTY, REINFORCEMENTS, HeroForm, Options
from dicehall.games.delve.rules.gm.additions import original
from dicehall.games.delve.rules.model.content import Dungeon, Party
from dicehall.games.delve.rules.model.fitting import fitted, party_of
from dicehall.games.delve.rules.model.hero import FOLLOWERS_OF, HEROES
from dicehall.games.delve.rules.playable import PlayableDelve
from dicehall.games.delve.rules.takebacks import harmless
from dicehall.games.delve.rules.turn import Begin
from dicehall.games.delve.rules.view import DelveView

_READY = [HeroForm.model_validate(hero) for hero in (*READY_PARTY, *REINFORCEMENTS)]
_DUNGEON_SEED = Question("dungeon", sides=10**9, hidden=True)


class ThreeLives(Game):
    package = rules.__name__
    state_type = PlayableDelve
    content_type = Dungeon
    cooperative = True
    default_seats = 1
    move_cap = 5000
    roles = ("player", "gm")

    def restore(self, content: Struct, saved: bytes) -> State:
        assert isinstance(content, Dungeon)
        return super().restore(original(content), saved)

    def harmless(self, before: DelveView, move: Move, after: DelveView, events: Sequence[Event]) -> bool:
        return harmless(before, move, after)

    def set_up(self, seats: Sequence[Seat], options: Mapping[str, Any], dice: Dice) -> PlayableDelve:
        chosen = fill_options(Options, options)
        players = [number for number, seat in enumerate(seats) if seat.role == "player"]
        if not 1 <= len(players) <= chosen.party_limit:
            raise Refused("seat-count", least=1, most=chosen.party_limit)
        heroes = muster(chosen.party or _READY[: chosen.party_limit], players)
        keenest = sorted(heroes, key=lambda hero: -hero.bonus("perception"))
        return PlayableDelve(
            content=_dungeon(chosen, party_of(heroes), dice),
            seats=len(seats),
            gm=next((number for number, seat in enumerate(seats) if seat.role == "gm"), None),
            agenda=[Begin()],
            heroes=heroes,
            bots=tuple(number for number, seat in enumerate(seats) if seat.bot),
            once_a_room=chosen.once_a_room,
            order=(*(HEROES[hero.id] for hero in keenest), *FOLLOWERS_OF[: len(heroes)]),
            rooms={},
        )


def _dungeon(chosen: Options, party: Party, dice: Dice) -> Dungeon:
    if (wish := chosen.generate) is None:
        return fitted(chosen.content or built_in(BUILT_IN[0]), party)
    seed = dice.roll(_DUNGEON_SEED) if wish.seed is None else wish.seed
    return generate(wish.size, wish.setting, wish.danger, wish.party_size or party.heroes, seed)
