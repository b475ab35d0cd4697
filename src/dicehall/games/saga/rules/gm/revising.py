"""Taking in what the GM has changed in their file, and noting what they have saved to it."""

from collections.abc import Mapping

from dicehall.engine import Dice, Refused
from dicehall.engine.admission import Admission
from dicehall.games.saga.rules.gm.additions import Additions, amended
from dicehall.games.saga.rules.gm.command import require_no_ruling, tell_gm
from dicehall.games.saga.rules.gm.events import Revised
from dicehall.games.saga.rules.model.campaign import Campaign
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import index


class _Revision(Admission[Saga], frozen=True):
    additions: Additions
    """In place of all that there were."""

    def validate(self, saga: Saga, seat: int) -> None:
        if seat != saga.gm:
            raise Refused("only-gm")

    def adopt(self, saga: Saga, saved: bool) -> None:
        saga.additions, saga.content = self.additions, amended(saga.content, self.additions)
        tell_gm(saga, Revised(saved))


class NoteSaved(_Revision, frozen=True):
    """The campaign stays as it is."""

    after_end = True

    def run(self, saga: Saga, dice: Dice) -> None:
        self.adopt(saga, saved=True)


class TakeUpdate(_Revision, frozen=True):
    """Players learn of it only by being there."""

    finds: Mapping[str, str | None] = {}
    doors: Mapping[str, str | None] = {}
    """Both are remembered by position, as `spot#number`. These have moved, or gone."""
    leads: Mapping[str, tuple[int, ...]] = {}
    """For each quest whose leads change, what each count of those followed becomes."""

    def validate(self, saga: Saga, seat: int) -> None:
        super().validate(saga, seat)
        if saga.parties:
            require_no_ruling(saga)

    def run(self, saga: Saga, dice: Dice) -> None:
        was = saga.content
        self.adopt(saga, saved=False)
        moved = dict.fromkeys(("opened", "jammed", "hazard"), self.doors) | {"found": self.finds}
        marks = {}
        for key, when in saga.marks.items():
            kind, _, what = key.partition(":")
            if (now := moved.get(kind, {}).get(what, what)) is not None:
                marks[f"{kind}:{now}"] = when
        saga.marks = marks
        for party in saga.parties.values():
            self._carry_over(saga, party, was)
            if party.fight is None and saga.members(party):
                saga.settle(party)

    def _carry_over(self, saga: Saga, party: Party, was: Campaign) -> None:
        now = saga.content
        in_sight = (
            f"{id}#{number}"
            for id, site in was.sites.items()
            for number, door in enumerate(site.doors)
            if door.secret is None and any(f"{id}/{room}" in party.visited for room in door.rooms)
        )
        # A door that has been seen does not vanish by becoming secret.
        hidden = {
            f"{id}#{n}" for id, site in now.sites.items() for n, door in enumerate(site.doors) if door.secret
        }
        known = (self.doors.get(key, key) for key in (*party.doors, *in_sight))
        party.doors = tuple(dict.fromkeys(key for key in known if key in hidden and key))
        party.quests = {id: self.leads[id][n] if id in self.leads else n for id, n in party.quests.items()}
        party.heard = tuple(each for each in party.heard if each[0] in index(now).topics)
