"""Meeting an encounter, which may leave room for words before blows."""

from dicehall.engine import Dice
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.foes import attack_party
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import encounter_here
from dicehall.games.saga.rules.travel.overland import fall_back


def confront(saga: Saga, party: Party, dice: Dice) -> bool:
    """Returns whether a fight has begun."""
    id = encounter_here(saga, party)
    known, party.facing = party.facing, id
    if id is None or id == known:
        return False
    encounter = saga.content.encounters[id]
    saga.report(party, events.Confronted(encounter.text))
    if not encounter.topics:
        attack_party(saga, party, encounter.foes, dice, id)
    return not encounter.topics


class Charge(Deed, frozen=True):
    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        # Another party may have beaten them, or made peace, in the meantime.
        if (id := encounter_here(saga, party)) is not None and id == party.facing:
            attack_party(saga, party, saga.content.encounters[id].foes, dice, id)


class BackOff(Deed, frozen=True):
    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        saga.report(party, events.Retreated())
        fall_back(saga, party)
