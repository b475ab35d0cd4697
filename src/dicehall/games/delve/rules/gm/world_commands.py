"""Moving heroes, locking passages, and deciding what is on the players' map."""

from msgspec.structs import replace

from dicehall.engine import Dice, Refused
from dicehall.engine.forms import (
    Select,
    TextInput,
    form,
)
from dicehall.engine.gm import require_one_of, require_text
from dicehall.engine.text import trimmed
from dicehall.games.delve.rules.events import Freed
from dicehall.games.delve.rules.exploration.entering import Enter
from dicehall.games.delve.rules.gm.command import (
    NAME_LIMIT,
    Improvisation,
    living_hero,
    require_inside,
    settle,
    write_passage,
)
from dicehall.games.delve.rules.gm.events import RoomChanged, WayChange, WayChanged
from dicehall.games.delve.rules.model.room import Room
from dicehall.games.delve.rules.state import Delve


@form("footprints", Select("room", "destinations"), Select("heroes", "groups"), order=110)
class Relocate(Improvisation, frozen=True):
    """They enter the room as after a fall (D8, D16)."""

    heroes: tuple[int, ...]
    room: str

    def validate_fields(self, delve: Delve) -> None:
        require_one_of("room", self.room, delve.content.rooms)
        if {living_hero(delve, id).room for id in self.heroes} <= {self.room}:
            raise Refused("already-there")

    def run(self, delve: Delve, dice: Dice) -> None:
        movers = [hero for hero in delve.living() if hero.id in self.heroes and hero.room != self.room]
        for hero in movers:
            room = delve.rooms[hero.room]
            if (caught := room.snared) is not None and caught.hero == hero.id:
                room.snared, hero.followers = None, hero.followers + caught.follower
                delve.tell(Freed(caught))
            settle(delve, room.id)
        delve.then(Enter(self.room, tuple((hero.id, None) for hero in movers), "decree"))


@form("eye", Select("room", "unseen_rooms"), order=140)
class RevealRoom(Improvisation, frozen=True):
    """As Foresight would (D44)."""

    room: str

    def validate_fields(self, delve: Delve) -> None:
        require_inside(delve, self.room)
        if self.room in delve.rooms:
            raise Refused("room-is-seen")

    def run(self, delve: Delve, dice: Dice) -> None:
        delve.tell(RoomChanged(delve.see(self.room).id, "revealed"))


@form("eye-off", Select("room", "glimpsed_rooms"), order=150)
class HideRoom(Improvisation, frozen=True):
    room: str

    def validate_fields(self, delve: Delve) -> None:
        if self.room not in delve.rooms or delve.rooms[self.room].entered:
            raise Refused("cannot-hide-room")

    def run(self, delve: Delve, dice: Dice) -> None:
        del delve.rooms[self.room]
        delve.tell(RoomChanged(self.room, "hidden", only=delve.gm))


def _known_ends(delve: Delve, passage: int) -> list[Room]:
    """The rooms in which the players see this passage."""
    rooms = [delve.rooms[end] for end in delve.content.passages[passage].ends if end in delve.rooms]
    return [room for room in rooms if passage in room.exits]


def tell_of_way(delve: Delve, passage: int, change: WayChange, lock: str = "") -> None:
    way = delve.content.passages[passage]
    known = sorted(_known_ends(delve, passage), key=lambda room: not delve.present(room.id))
    near = known[0].id if known else way.ends[0]
    heading = delve.content.bearing(near, way)
    delve.tell(WayChanged(near, heading, change, lock, only=None if known else delve.gm))


class OnPassage(Improvisation, frozen=True):
    passage: int

    def validate_state(self, delve: Delve) -> None:
        require_one_of("passage", self.passage, range(len(delve.content.passages)))
        super().validate_state(delve)


@form("lock", Select("passage", "passages"), TextInput("lock", example="example-lock"), order=120)
class SetLock(OnPassage, frozen=True):
    lock: str

    def validate_fields(self, delve: Delve) -> None:
        require_text(self.lock, NAME_LIMIT)

    def run(self, delve: Delve, dice: Dice) -> None:
        lock = trimmed(self.lock).casefold()
        write_passage(delve, self.passage, replace(delve.content.passages[self.passage], lock=lock))
        delve.unlocked = tuple(passage for passage in delve.unlocked if passage != self.passage)
        for room in _known_ends(delve, self.passage):
            if (number := room.exits.index(self.passage)) not in room.locked:
                room.locked += (number,)
        tell_of_way(delve, self.passage, "locked", lock)


@form("lock-open", Select("passage", "locked_passages"), order=130)
class OpenLock(OnPassage, frozen=True):
    def validate_fields(self, delve: Delve) -> None:
        if delve.lock_on(self.passage) is None:
            raise Refused("not-locked")

    def run(self, delve: Delve, dice: Dice) -> None:
        delve.unlock(self.passage)
        tell_of_way(delve, self.passage, "opened")


@form("door-open", Select("passage", "unfound_passages"), order=160)
class RevealPassage(OnPassage, frozen=True):
    def validate_fields(self, delve: Delve) -> None:
        if delve.content.passages[self.passage].secret is None or self.passage in delve.found:
            raise Refused("passage-is-plain")

    def run(self, delve: Delve, dice: Dice) -> None:
        delve.uncover(self.passage)
        tell_of_way(delve, self.passage, "revealed")
        for room in _known_ends(delve, self.passage):
            settle(delve, room.id)


@form("door-closed", Select("passage", "found_passages"), order=170)
class HidePassage(OnPassage, frozen=True):
    """Whoever came in by it has no way back to flee by, and those who stand there get no new check."""

    def validate_fields(self, delve: Delve) -> None:
        if self.passage not in delve.found:
            raise Refused("cannot-hide-passage")

    def run(self, delve: Delve, dice: Dice) -> None:
        tell_of_way(delve, self.passage, "hidden")
        delve.found = tuple(passage for passage in delve.found if passage != self.passage)
        for room in _known_ends(delve, self.passage):
            room.lose_exit(room.exits.index(self.passage))
            room.searched += tuple(hero.id for hero in delve.present(room.id) if hero.id not in room.searched)
        for hero in delve.heroes:
            if hero.came_by == self.passage:
                hero.came_by = None
