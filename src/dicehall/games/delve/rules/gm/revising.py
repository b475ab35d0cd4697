"""Taking in what the GM has changed in their file, and noting what they have saved to it."""

from dicehall.engine import Dice, Refused
from dicehall.engine.admission import Admission
from dicehall.games.delve.rules.gm.additions import Rewrites, rewritten
from dicehall.games.delve.rules.gm.command import settle
from dicehall.games.delve.rules.gm.events import Revised
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.rules.turn import WhatNow


class _Revision(Admission[Delve], frozen=True):
    rewrites: Rewrites
    """In place of all that there were."""

    def validate(self, delve: Delve, seat: int) -> None:
        if seat != delve.gm:
            raise Refused("only-gm")

    def adopt(self, delve: Delve, saved: bool) -> None:
        delve.rewrites, delve.content = self.rewrites, rewritten(delve.content, self.rewrites)
        delve.tell(Revised(saved, only=delve.gm))


class NoteSaved(_Revision, frozen=True):
    """The dungeon stays as it is."""

    after_end = True

    def run(self, delve: Delve, dice: Dice) -> None:
        self.adopt(delve, saved=True)


class TakeUpdate(_Revision, frozen=True):
    """Players learn of it only from the rooms on their map."""

    passages: tuple[int | None, ...]
    """The new number of each passage, unless it is gone."""

    def validate(self, delve: Delve, seat: int) -> None:
        super().validate(delve, seat)
        if not isinstance(delve.agenda[-1], WhatNow):
            raise Refused("question-is-open")

    def _renumbered(self, passages: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(new for old in passages if (new := self.passages[old]) is not None)

    def run(self, delve: Delve, dice: Dice) -> None:
        was = delve.content
        self.adopt(delve, saved=False)
        delve.unlocked, delve.found = self._renumbered(delve.unlocked), self._renumbered(delve.found)
        for hero in delve.heroes:
            hero.came_by = None if hero.came_by is None else self.passages[hero.came_by]
        for id, room in delve.rooms.items():
            plan, room.exits = delve.content.rooms[id], self._renumbered(room.exits)
            if len(plan.parleys) != len(was.rooms[id].parleys):
                room.parleys = tuple(range(len(plan.parleys)))
            plain = (n for n in plan.passages if delve.content.passages[n].secret is None)
            opened = [passage for passage in plain if passage not in room.exits]
            for passage in opened:
                delve.show_exit(room, passage)
            if any(passage not in self.passages and passage not in opened for passage in plan.passages):
                room.searched = ()  # Or nobody who has been here could ever find the new secret (D12).
            if opened:
                settle(delve, id)
