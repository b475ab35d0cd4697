"""All that follows from a move by itself, until a player has something to decide."""

from dicehall.engine import Dice, Task
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.rounds import fight_on
from dicehall.games.saga.rules.combat.standoff import confront
from dicehall.games.saga.rules.combat.wounds import release
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.conditions import told
from dicehall.games.saga.rules.story.effects import apply
from dicehall.games.saga.rules.story.here import here
from dicehall.games.saga.rules.story.marks import mark, marked
from dicehall.games.saga.rules.story.quests import follow_leads
from dicehall.games.saga.rules.story.topics import is_open, play_out
from dicehall.games.saga.rules.travel.joining import reunite
from dicehall.games.saga.rules.travel.overland import spirit_away, stride
from dicehall.games.saga.rules.travel.places import appear_in_room, walk_on
from dicehall.games.saga.rules.travel.sight import look_around
from dicehall.games.saga.rules.travel.wanderers import risk_wanderers


class Settle(Task[Saga], frozen=True):
    """One step at a time, so that a typed roll or a ruling can come between any two."""

    party: int

    def run(self, saga: Saga, dice: Dice) -> None:
        if (party := saga.parties.get(self.party)) is None:  # It has become part of another.
            return
        below = len(saga.agenda)
        if not saga.members(party):
            _mourn(saga, party)
        elif fight_on(saga, party, dice) if party.fight else any(step(saga, party, dice) for step in _STEPS):
            saga.agenda.insert(below, self)


def _mourn(saga: Saga, party: Party) -> None:
    """Those who come next take up the journal where it was last safe."""
    if not marked(saga, "opening"):
        return
    for hireling in party.hirelings:
        release(saga, party, hireling)
    party.fight, party.rewards, party.joining = None, (), None
    party.haste, party.warded = 0, False
    if saga.day_limit is not None and not (saga.heroes or saga.resting):
        saga.end("all_dead")
    else:
        saga.report(party, events.Wiped())
        spirit_away(party, party.haven)


def _open_story(saga: Saga, party: Party, dice: Dice) -> bool:
    if marked(saga, "opening"):
        return False
    mark(saga, party, "opening")
    _arrive(saga, party, dice)
    apply(saga, party, saga.holder(party, "leader"), saga.content.opening, dice)
    return True


def _arrive(saga: Saga, party: Party, dice: Dice) -> bool:
    at = here(saga, party)
    if party.room is None:
        look_around(saga, party)
    if (site := at.site) is None:
        return False
    if at.settled:
        party.haven = party.cell
    if party.room is None and (at.spot not in party.visited or (party.trail and not party.course)):
        first = at.spot not in party.visited
        saga.report(
            party, events.Arrived(site.name, told(saga, party, site.text, site.variants) if first else "")
        )
    if party.visited.get(at.spot) != party.news and not (
        party.going and party.course and at.spot in party.visited
    ):
        party.visited = {**party.visited, at.spot: party.news}
    return False


def _happen(saga: Saga, party: Party, dice: Dice) -> bool:
    site = here(saga, party).site
    for topic in site.arrivals if site else ():
        if is_open(saga, party, topic, topic.when):
            saga.report(party, events.Happened(topic.label, topic.reply))
            play_out(saga, party, saga.holder(party, "leader"), topic, dice)
            return True
    return False


def _end(saga: Saga, party: Party, dice: Dice) -> bool:
    unpaid = any(each.rewards for each in saga.parties.values())
    if saga.day_limit is not None and saga.content.main_quest in saga.endings and not unpaid:
        saga.end("quest_done")
    elif saga.out_of_days(party):
        saga.close_trail(party)
        party.going = False
        playing = [each for each in saga.parties.values() if not saga.only_bots(each)]
        if all(saga.out_of_days(each) and each.fight is None for each in playing):
            saga.end("out_of_days")
    return saga.outcome is not None


def _go_on(saga: Saga, party: Party, dice: Dice) -> bool:
    if party.going and party.room is not None and (party.course or party.leaving):
        walk_on(saga, party)
    elif party.going and party.course:
        stride(saga, party, dice)
    else:
        saga.close_trail(party)
        party.going = party.leaving = False
        if party.room is not None:
            party.course = ()
        return False
    return True


_STEPS = (
    *(_open_story, appear_in_room, _arrive, _happen, follow_leads),
    *(confront, risk_wanderers, reunite, _end, _go_on),
)
"""Each returns whether it changed something that the others must look at again."""
