"""The world's memory of what can be done only once."""

from typing import Literal

from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga

Mark = Literal["opening", "topic", "beaten", "hazard", "opened", "jammed", "found", "dead"]
Feat = Literal["flag", "has", "victory", "step"]
"""Raising a flag, getting a token, beating an encounter at a site, or reaching a goal of a quest."""


def mark(saga: Saga, party: Party, kind: Mark, what: str = "") -> None:
    saga.marks = {**saga.marks, f"{kind}:{what}": party.clock}


def marked(saga: Saga, kind: Mark, what: str = "") -> bool:
    return f"{kind}:{what}" in saga.marks


def credit(saga: Saga, party: Party, kind: Feat, what: str) -> None:
    """W28: remember who did it, in case it proves to be a step of a quest."""
    ids = (*doers_of(saga, kind, what), *(hero.id for hero in saga.members(party)))
    saga.doers = {**saga.doers, f"{kind}:{what}": tuple(dict.fromkeys(ids))}


def doers_of(saga: Saga, kind: str, what: str) -> tuple[int, ...]:
    return saga.doers.get(f"{kind}:{what}", ())
