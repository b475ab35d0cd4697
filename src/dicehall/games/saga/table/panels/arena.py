"""The foes, in a fight or just before one."""

from typing import NamedTuple

from dicehall.games.saga.rules.combat.fighting import Attack
from dicehall.games.saga.rules.view import Fighter, SeenCreature
from dicehall.games.saga.table.choices import first
from dicehall.games.saga.table.panels.page import Chip, Gauge, Page

_HUGE = 40
"""The life from which a creature is drawn larger."""


class FoeCard(NamedTuple):
    fighter: Fighter
    creature: SeenCreature
    name: str
    huge: bool
    life: Gauge
    attack: int
    effects: list[str]
    breath: int | None
    strike: Chip | None


class Arena(NamedTuple):
    backdrop: str
    many: bool
    foes: list[FoeCard]


def arena(page: Page) -> Arena | None:
    if (faced := page.party.fight or page.party.standoff) is None:
        return None
    return Arena(page.backdrop, len(faced.foes) > 4, [_foe(page, foe) for foe in faced.foes])


def _foe(page: Page, foe: Fighter) -> FoeCard:
    creature = foe.creature
    assert creature is not None
    attacks = page.choices.all(Attack, page.acting[0].id) if page.acting else ()
    return FoeCard(
        foe,
        creature,
        name=page.names.who(foe.who) if page.party.fight else page.text(foe.name),
        huge=creature.life >= _HUGE,
        life=Gauge(foe.life, foe.full_life),
        attack=max(blow.attack for blow in creature.blows) + foe.edge,
        effects=list(dict.fromkeys(blow.effect for blow in creature.blows if blow.effect)),
        breath=creature.breath.attack + foe.edge if creature.breath else None,
        strike=page.offer(first(move for move in attacks if move.foe == foe.who.id)),
    )
