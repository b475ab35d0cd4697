"""Which moves told a party nothing new, and so may be taken back unasked.

Moves and events are listed by name, so that a new one needs everyone's consent until it is added here.
"""

from collections.abc import Iterator, Sequence

from dicehall.engine import Event, Move
from dicehall.games.saga.rules import events as e
from dicehall.games.saga.rules.character import bag, creation, experience, training
from dicehall.games.saga.rules.character.backstory import WriteBackstory
from dicehall.games.saga.rules.character.naming import NameDraft, Rename
from dicehall.games.saga.rules.character.portraits import SetPortrait
from dicehall.games.saga.rules.combat import fighting
from dicehall.games.saga.rules.model.calendar import HOUR
from dicehall.games.saga.rules.story import journal
from dicehall.games.saga.rules.story.here import SETTLEMENTS
from dicehall.games.saga.rules.town import services
from dicehall.games.saga.rules.town.market import Trade
from dicehall.games.saga.rules.travel import overland, parties
from dicehall.games.saga.rules.travel.places import GoOut, GoTo
from dicehall.games.saga.rules.view import Plan, SagaView, SeenParty

_CHORES = (
    *(bag.Wear, bag.PutAway, bag.Drop, bag.Give, bag.GiveCoins, bag.PickUp, bag.PickUpCoins, bag.PickUpAll),
    *(Trade, services.Service, services.Hire, services.Dismiss, parties.TakeRole, parties.GoApart),
    training.Train,
    *(experience.Raise, experience.ShareEvenly, experience.ProposeSplit, experience.AcceptSplit),
    *(Rename, journal.WriteNote, journal.StrikeNote, journal.SetPin, journal.Paint, overland.Plot),
    *(creation.TakeReady, creation.PickProfession, fighting.Hold, fighting.ChangeWeapon),
    *(SetPortrait, WriteBackstory),
)
_ROUTINE = (
    *(e.Equipped, e.Dropped, e.Gave, e.Got, e.Earned, e.Traded, e.Paid, e.Healed, e.Cured, e.Recharged),
    *(e.Repaired, e.Hired, e.HirelingLeft, e.Appointed, e.Parted, e.Joined, e.Raised, e.Gained, e.Levelled),
    *(e.SplitProposed, e.SplitDeclined, e.Held, e.Wearied, e.Sickened, e.Hurt, e.Dawned, e.WagePaid, e.NoWay),
    e.Renamed,
)
_ON_THE_WAY = (e.Travelled, e.Arrived, e.Returned, e.CameOut, e.Wearied, e.Sickened, e.Hurt)


def harmless(before: SagaView, move: Move, after: SagaView, events: Sequence[Event]) -> bool:
    if after.outcome is not None:
        return False
    if isinstance(move, NameDraft):
        return True
    if (was := before.party) is None or (now := after.party) is None:
        return False
    # A map that the players paint is their own work; what they see of the land is told as `Described`.
    if was.quests != now.quests or not (before.draw_it_yourself or was.chart == now.chart):
        return False
    if was.sites != now.sites:
        return False
    # W9: wanderers are rolled for in secret as each hour strikes.
    if (
        (was.scene.danger or now.scene.danger)
        and was.clock // HOUR != now.clock // HOUR
        and not _is_walk(move)
    ):
        return False
    if not _is_walk(move):
        return (
            isinstance(move, _CHORES)
            and all(isinstance(event, _ROUTINE) for event in events)
            and _nothing_new_here(was, now)
        )
    # W7: with others abroad, any walk shows where they are not, and what they have left undone.
    if before.elsewhere or not all(isinstance(event, _ON_THE_WAY) for event in events):
        return False
    if was.scene.plan is not None:
        safe = not was.scene.danger or was.clock // HOUR == now.clock // HOUR
        return safe and _through_known_rooms(was.scene.plan, now.scene.plan)
    return _over_known_land(was, now, events)


def _is_walk(move: Move) -> bool:
    if isinstance(move, overland.Plot):
        return move.go
    return isinstance(move, overland.Step | overland.Go | overland.HeadFor | GoTo | GoOut)


def _nothing_new_here(was: SeenParty, now: SeenParty) -> bool:
    """What a party owns, who is in it, and the day can each bring out a person or a topic."""
    known = list(_sights(was))
    return all(sight in known for sight in _sights(now))


def _sights(party: SeenParty) -> Iterator[object]:
    scene = party.scene
    yield scene.site, scene.text, party.fight and party.fight.round, party.standoff and party.standoff.text
    yield from (topic.id for topic in scene.topics)
    for person in scene.people:
        yield person.id, person.art, person.greeting
        yield from (topic.id for topic in person.topics)


def _through_known_rooms(was: Plan, now: Plan | None) -> bool:
    entered = {room.at for room in was.rooms if room.name is not None}
    # Where the known rooms make a loop, one of its doors may never have been tried for a trap.
    if sum(door.lock is None and entered.issuperset(door.ends) for door in was.doors) >= len(entered):
        return False
    if now is None:
        return not any(room.stale for room in was.rooms if room.at in entered)
    return was.rooms == now.rooms


def _over_known_land(was: SeenParty, now: SeenParty, events: Sequence[Event]) -> bool:
    cells = [cell for event in events if isinstance(event, e.Travelled) for cell in event.cells[1:]]
    sites = [site for site in was.sites.values() if site.at in cells]
    if any(site.stale for site in sites):
        return False
    if now.scene.site is None and now.scene.danger != was.scene.danger:
        return False
    # W9: wanderers are rolled for in secret as each hour strikes, anywhere but in a town or village.
    sheltered = all(any(site.at == cell and site.kind in SETTLEMENTS for site in sites) for cell in cells)
    return sheltered or was.clock // HOUR == now.clock // HOUR
