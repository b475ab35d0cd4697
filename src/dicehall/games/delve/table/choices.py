"""A seat's moves, sorted out for the places on the table where they are offered."""

from collections import deque
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from dicehall.engine import Move
from dicehall.games.delve.rules.combat.fights import Blast, Fight
from dicehall.games.delve.rules.exploration.locks import Unlock
from dicehall.games.delve.rules.exploration.travel import Go
from dicehall.games.delve.rules.model.content import OUTSIDE, Check
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.model.room import Exit
from dicehall.games.delve.rules.view import Foe, RoomView
from dicehall.games.delve.table.labels import label
from dicehall.games.delve.table.left_behind import left_behind
from dicehall.games.delve.table.names import Names
from dicehall.games.delve.table.perils import peril

M = TypeVar("M", bound=Move)


class Choice(NamedTuple):
    """A button. `label` says it all; `short` and `note` are for where its place says the rest."""

    id: str
    label: str
    short: str = ""
    note: str = ""
    portrait: str | None = None
    magic: bool = False
    peril: str = ""


def alike(room: RoomView, foe: Foe) -> list[Foe]:
    """This monster and all that are the same in every way, in the order listed."""
    return [other for other in room.foes if (other.monster, other.lives) == (foe.monster, foe.lives)]


class Choices:
    def __init__(self, names: Names, moves: Sequence[Move]) -> None:
        self.names, self.view, self.moves = names, names.view, moves

    def of(self, kind: type[M], **fields: Any) -> list[M]:
        return [
            move
            for move in self.moves
            if isinstance(move, kind) and all(getattr(move, name) == value for name, value in fields.items())
        ]

    def button(
        self, move: Move, short: str = "", note: str = "", by: Figure | None = None, magic: bool = False
    ) -> Choice:
        text = label(self.names, move)
        portrait = self.names.portrait(by) if by else None
        return Choice(move.id, text, short or text, note, portrait, magic, peril(self.names, move))

    def spell(self, move: Move, hero: int, skill: str, short: str = "", note: str = "") -> Choice:
        words = self.names.words
        left = words("charges-left", count=self.view.heroes[hero].charges[skill])
        note = f"{left} · {note}" if note else left
        return self.button(move, short or words(f"skill-{skill}"), note, Figure(hero), magic=True)

    def unlocks(self, room: RoomView, target: object) -> list[Choice]:
        buttons = []
        for unlock in self.of(Unlock, target=target):
            if self.is_in(unlock.hero, room):
                short = self.names.words(f"opener.{unlock.opener}")
                if unlock.opener == "destruction":
                    buttons.append(self.spell(unlock, unlock.hero, "destruction", short))
                else:
                    buttons.append(self.button(unlock, short, by=Figure(unlock.hero)))
        return buttons

    def needs(self, figure: Figure, check: Check, difficulty: int) -> str:
        return self.names.words(f"needs-{check}", face=max(1, min(7, self.need(figure, check, difficulty))))

    def need(self, figure: Figure, check: Check, difficulty: int) -> int:
        """The lowest face that passes."""
        if figure.follower:
            return difficulty
        hero = self.view.heroes[figure.hero]
        edge = check == "combat" and hero.id in self.view.rooms[hero.room].unseen
        return difficulty - hero.bonuses[check] - edge

    def is_in(self, hero: int, room: RoomView) -> bool:
        return self.view.heroes[hero].room == room.id

    def fights(self, room: RoomView, foe: Foe) -> list[Fight]:
        return [fight for fight in self.of(Fight, slot=foe.slot) if self.is_in(fight.figure.hero, room)]

    def blasts(self, room: RoomView, foe: Foe) -> list[Blast]:
        return [blast for blast in self.of(Blast, slot=foe.slot) if self.is_in(blast.hero, room)]

    def champion(self, room: RoomView, foe: Foe) -> Fight | None:
        """Who steps up when the monster itself is clicked: the best fighter who would survive a miss."""

        def merit(fight: Fight) -> tuple[int, ...]:
            lives = 1 if fight.figure.follower else self.view.heroes[fight.figure.hero].lives
            need = self.need(fight.figure, "combat", foe.monster.strength)
            return need <= 6, lives > 1, fight.figure.follower and lives == 1, -need, lives

        return max(self.fights(room, foe), key=merit, default=None)

    def through(self, exit: Exit) -> Move | None:
        """What clicking a door does. It never spends a charge, takes a hero who waits, or abandons one."""
        walks = sorted(self.of(Go, exit=exit), key=lambda go: self.view.heroes[go.hero].apart)
        if walks and left_behind(self.view, walks[0]):
            return None
        return walks[0] if walks else self.opening(exit)

    def opening(self, target: object, room: RoomView | None = None) -> Unlock | None:
        unlocks = [unlock for unlock in self.of(Unlock, target=target) if unlock.opener != "destruction"]
        return next((unlock for unlock in unlocks if room is None or self.is_in(unlock.hero, room)), None)

    @cached_property
    def towards(self) -> dict[str, Move]:
        """For each known room, the first step of the shortest walk there from a group that can move."""
        steps: dict[str, Move] = {}
        starts = {go.exit.room for go in self.of(Go)}
        doors = [Exit(id, exit.number) for id in sorted(starts) for exit in self.view.rooms[id].exits]
        queue = deque((self.view.rooms[door.room].exits[door.number], self.through(door)) for door in doors)
        while queue:
            way, first = queue.popleft()
            if first and way.to and not way.lock and way.to not in steps and way.to not in starts:
                steps[way.to] = first
                queue.extend((onward, first) for onward in self.view.rooms[way.to].exits)
        return steps

    def leads_home(self, go: Move) -> bool:
        """Whether this is the way out for those who carry the treasure."""
        carrier = self.view.carrier()
        here = isinstance(go, Go) and carrier is not None and carrier.room == go.exit.room
        return here and self.towards.get(OUTSIDE) == go
