"""D33, D44: learning of a neighbouring room without entering it."""

from dicehall.engine import Dice, Task
from dicehall.games.delve.rules.events import Foresaw, Tracked
from dicehall.games.delve.rules.model.hero import Hero
from dicehall.games.delve.rules.model.room import Exit, Room
from dicehall.games.delve.rules.offers import HeroMove
from dicehall.games.delve.rules.state import Delve


def unseen_exits(delve: Delve, room: Room) -> list[Exit]:
    exits = [Exit(room.id, number) for number in range(len(room.exits))]
    return [exit for exit in exits if delve.beyond(exit) not in delve.rooms]


def read_tracks(delve: Delve, room: Room, present: list[Hero]) -> None:
    """D33: the kind, number and strength of the monsters behind each visible exit, locked or not."""
    for hero in present:
        if "tracking" in hero.skills:
            for exit in unseen_exits(delve, room):
                if exit.number not in room.tracked:
                    room.tracked += (exit.number,)
                    if monsters := delve.content.rooms[delve.beyond(exit)].monsters:
                        passage = delve.content.passages[delve.passage(exit)]
                        delve.tell(Tracked(hero.id, exit, monsters, delve.content.bearing(room.id, passage)))


class ReadTracks(Task[Delve], frozen=True):
    room: str

    def run(self, delve: Delve, dice: Dice) -> None:
        read_tracks(delve, delve.rooms[self.room], delve.present(self.room))


class Foresee(HeroMove, frozen=True):
    """D44: the room is seen, but not entered, so its trap and secrets wait."""

    exit: Exit

    def run(self, delve: Delve, dice: Dice) -> None:
        delve.heroes[self.hero].charge("foresight", -1)
        delve.tell(Foresaw(self.hero, delve.see(delve.beyond(self.exit)).id))
