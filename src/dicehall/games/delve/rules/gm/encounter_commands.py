"""Improvised fights and checks."""

from typing import Final, Literal

from msgspec import Struct

from dicehall.engine import Dice, Refused, Task
from dicehall.engine.forms import (
    Checkbox,
    NumberInput,
    Select,
    TextInput,
    WordSelect,
    form,
)
from dicehall.engine.gm import require_between, require_text
from dicehall.engine.text import trimmed
from dicehall.games.delve.rules.combat.wounds import Wound
from dicehall.games.delve.rules.exploration.entering import snare
from dicehall.games.delve.rules.exploration.settle import receive
from dicehall.games.delve.rules.gm.called_checks import WillYouRoll
from dicehall.games.delve.rules.gm.command import (
    NAME_LIMIT,
    NUMBER_LIMIT,
    USUAL_NUMBER,
    Improvisation,
    amend_room,
    living_hero,
    require_find,
    require_inside,
    settle,
)
from dicehall.games.delve.rules.gm.events import CheckMade, MonstersSent, RoomChanged
from dicehall.games.delve.rules.model.content import Check, Monster, Thing
from dicehall.games.delve.rules.model.hero import HEROES, Hero
from dicehall.games.delve.rules.state import Delve

CROWD_LIMIT: Final = 20

Failure = Literal["nothing", "wound", "snare"]


class Beast(Struct, frozen=True):
    """An entry of a bestiary."""

    name: str
    strength: int
    lives: int = 1
    art: str | None = None
    unique: bool = False


class Ambush(Improvisation, frozen=True):
    """They become the room's own monsters. In a room that the players have not seen, they wait."""

    room: str
    count: int

    def beast(self) -> Beast:
        raise NotImplementedError

    def validate_fields(self, delve: Delve) -> None:
        beast = self.beast()
        require_inside(delve, self.room)
        require_text(beast.name, NAME_LIMIT)
        require_text(beast.art or "", NAME_LIMIT, may_be_empty=True)
        require_between("strength", beast.strength, 1, NUMBER_LIMIT)
        require_between("lives", beast.lives, 1, NUMBER_LIMIT)
        require_between("count", self.count, 1, CROWD_LIMIT)
        there = (delve.rooms.get(self.room) or delve.content.rooms[self.room]).lives
        if sum(map(bool, there)) + self.count > CROWD_LIMIT:
            raise Refused("room-is-full", limit=CROWD_LIMIT)

    def run(self, delve: Delve, dice: Dice) -> None:
        beast, plan, room = self.beast(), delve.content.rooms[self.room], delve.rooms.get(self.room)
        sent = (Monster(trimmed(beast.name), beast.strength, beast.art, beast.unique),) * self.count
        lives, monsters, full = (beast.lives,) * self.count, plan.monsters, plan.lives
        if room is not None:
            if room.wanderers or not room.lives:  # Its own are gone, and any wanderers now stay.
                monsters, full = delve.monsters(room)[: len(room.lives)], (1,) * len(room.lives)
            room.lives, room.wanderers = room.lives + lives, 0
            settle(delve, room.id)
        amend_room(delve, self.room, monsters=monsters + sent, lives=full + lives)
        delve.tell(MonstersSent(self.room, sent, only=None if room else delve.gm))


@form(
    "swords",
    Select("monster", "beasts"),
    Select("room", "rooms"),
    NumberInput("count", 1),
    order=10,
    common=True,
)
@form(
    "skull",
    Select("room", "unseen_rooms"),
    Select("monster", "beasts"),
    NumberInput("count", 1),
    order=50,
    key="prepare_fight",
)
class StartFight(Ambush, frozen=True):
    monster: Beast

    def beast(self) -> Beast:
        return self.monster


@form(
    "wand-sparkles",
    TextInput("name", example="example-monster"),
    NumberInput("strength", USUAL_NUMBER),
    NumberInput("lives"),
    NumberInput("count", 1),
    Select("room", "rooms"),
    order=20,
)
class InventFight(Ambush, frozen=True):
    name: str
    strength: int
    lives: int = 1

    def beast(self) -> Beast:
        return Beast(self.name, self.strength, self.lives)


@form("flag", Select("room", "rooms_with_foes"), order=40)
class EndFight(Improvisation, frozen=True):
    """The monsters leave. Like peace, it is not winning a fight."""

    room: str

    def validate_fields(self, delve: Delve) -> None:
        if self.room not in delve.rooms or not delve.rooms[self.room].lives:
            raise Refused("no-fight-there")

    def run(self, delve: Delve, dice: Dice) -> None:
        room = delve.rooms[self.room]
        if not room.wanderers:
            room.parleys = ()
            amend_room(delve, room.id, monsters=(), lives=())
        room.clear_monsters()
        delve.tell(RoomChanged(room.id, "calmed"))
        settle(delve, room.id)


@form(
    "dices",
    WordSelect("kind", "field-kind.", default="perception"),
    NumberInput("difficulty", USUAL_NUMBER),
    Select("heroes", "groups"),
    WordSelect("failure", "field-failure."),
    Select("finds", "prizes"),
    Checkbox("asked", True),
    Checkbox("secret"),
    order=30,
    common=True,
)
class CallCheck(Improvisation, frozen=True):
    kind: Check
    difficulty: int
    heroes: tuple[int, ...] = ()
    """With none, all who live."""
    failure: Failure = "nothing"
    finds: tuple[Thing, ...] = ()
    """For each who passes."""
    secret: bool = False
    asked: bool = False
    """Each player presses to roll, unless it is secret. A bot's hero rolls at once."""

    def rollers(self, delve: Delve) -> list[Hero]:
        return [living_hero(delve, id) for id in dict.fromkeys(self.heroes)] or delve.living()

    def validate_fields(self, delve: Delve) -> None:
        rollers = self.rollers(delve)
        require_between("difficulty", self.difficulty, 1, NUMBER_LIMIT)
        require_between("finds", len(self.finds), 0, 1)
        for thing in self.finds:
            require_find(thing)
        if self.failure == "snare" and not any(_can_be_snared(delve, hero) for hero in rollers):
            raise Refused("snare-is-idle")

    def run(self, delve: Delve, dice: Dice) -> None:
        for hero in reversed(self.rollers(delve)):
            delve.then(MakeCheck(hero.id, self))
            if self.asked and not self.secret and hero.seat not in delve.bots:
                delve.then(WillYouRoll(hero.id, self.kind, self.difficulty))


def _can_be_snared(delve: Delve, hero: Hero) -> bool:
    room = delve.rooms[hero.room]
    return bool(room.lives) and room.snared is None


class MakeCheck(Task[Delve], frozen=True):
    """Of a secret check the players see only what comes of it, so nothing else may stir."""

    hero: int
    call: CallCheck

    def run(self, delve: Delve, dice: Dice) -> None:
        hero, figure, call = delve.heroes[self.hero], HEROES[self.hero], self.call
        if not hero.lives:  # As a Bodyguard, for one who rolled before.
            return
        roll = delve.check(figure, call.kind, call.difficulty, dice, hidden=call.secret)
        delve.tell(CheckMade(hero.id, call.kind, roll, only=delve.gm if call.secret else None))
        if roll.passed:
            if call.finds:
                settle(delve, hero.room)
                receive(delve, hero, call.finds)
        elif call.failure == "wound":
            settle(delve, hero.room)
            delve.then(Wound(figure, "decree"))
        elif call.failure == "snare" and _can_be_snared(delve, hero):
            settle(delve, hero.room)
            snare(delve, delve.rooms[hero.room], figure)
