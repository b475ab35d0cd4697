"""Meeting an encounter, which may leave room for words before blows."""

from dicehall.engine import Dice
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.encounters import is_engaged, survivors
from dicehall.games.saga.rules.combat.foes import attack_party
from dicehall.games.saga.rules.combat.rounds import claim_prize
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
    if encounter.topics or is_engaged(saga, party):
        return False
    _fall_on(saga, party, id, dice)
    return True


def _fall_on(saga: Saga, party: Party, id: str, dice: Dice) -> None:
    if foes := survivors(saga, party, id):
        attack_party(saga, party, foes, dice, id)
    else:  # The last of them fell in a fight that was not won.
        party.facing = None
        claim_prize(saga, party, id, dice)


class Charge(Deed, frozen=True):
    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        # Another party may have beaten them, or made peace, in the meantime.
        if (id := encounter_here(saga, party)) is not None and id == party.facing:
            _fall_on(saga, party, id, dice)


class BackOff(Deed, frozen=True):
    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        saga.report(party, events.Retreated())
        fall_back(saga, party)
