"""The world's memory of what can be done only once."""

from typing import Literal

from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga

Mark = Literal["opening", "topic", "failed", "beaten", "hazard", "opened", "jammed", "found", "dead"]


def mark(saga: Saga, party: Party, kind: Mark, what: str = "") -> None:
    saga.marks = {**saga.marks, f"{kind}:{what}": party.clock}


def marked(saga: Saga, kind: Mark, what: str = "") -> bool:
    return f"{kind}:{what}" in saga.marks


def marked_at(saga: Saga, kind: Mark, what: str) -> int | None:
    return saga.marks.get(f"{kind}:{what}")
