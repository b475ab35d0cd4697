"""W19: who faces a party, and what is left of a set encounter."""

from collections.abc import Mapping

from dicehall.games.saga.rules.model.fight import Foe, muster
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import here

_NONE = 1e-6
"""What is left when thirds are added up."""


def scaled(saga: Saga, party: Party, written: Mapping[str, float]) -> list[Foe]:
    return muster(written, len(saga.members(party)) + len(party.hirelings), saga.almanac)


def posting(saga: Saga, party: Party, id: str) -> str:
    """One encounter may wait at several spots."""
    return f"{here(saga, party).spot}:{id}"


def survivors(saga: Saga, party: Party, id: str) -> dict[str, float]:
    dead = saga.slain.get(posting(saga, party, id), {})
    left = {kind: count - dead.get(kind, 0) for kind, count in saga.content.encounters[id].foes.items()}
    return {kind: count for kind, count in left.items() if count > _NONE}


def note_slain(saga: Saga, party: Party, id: str, foe: Foe) -> None:
    dead = saga.slain.get(key := posting(saga, party, id), {})
    saga.slain = {**saga.slain, key: {**dead, foe.creature: dead.get(foe.creature, 0) + foe.stands_for}}


def is_engaged(saga: Saga, party: Party) -> bool:
    """Whether another party is fighting those whom this one faces."""
    return party.facing is not None and any(
        other.fight is not None
        and (other.fight.encounter, other.cell, other.room) == (party.facing, party.cell, party.room)
        for other in saga.parties.values()
    )
