"""W4: how a death is told."""

from typing import NamedTuple

from dicehall.games.saga.rules.model.epitaph import Epitaph
from dicehall.games.saga.rules.view import SeenParty
from dicehall.games.saga.table.names import Names


class Memorial(NamedTuple):
    face: str
    name: str
    who: str
    how: str


def memorial(names: Names, dead: Epitaph) -> Memorial:
    words, race = names.words, names.view.races[dead.race]
    cause = "fight" if dead.cause == "blow" and dead.foes else dead.cause
    return Memorial(
        dead.portrait or race.art + ("-2" if dead.look else ""),
        dead.name,
        words("epitaph", race=names.text(race.name), level=dead.level, moment=names.moment(dead.clock)),
        words("epitaph.how", cause=cause, foes=words.listed(map(names.text, dead.foes))),
    )


def fallen_here(party: SeenParty, within: int | None = None) -> list[Epitaph]:
    """In this cell or room, and no more than so many rounds ago."""
    room = party.scene.plan.at if party.scene.plan else None
    return [
        dead
        for dead in party.fallen
        if (dead.cell, dead.room) == (party.cell, room)
        if within is None or party.clock - dead.clock <= within
    ]


def fallen_in_fight(party: SeenParty) -> list[Epitaph]:
    return [dead for dead in fallen_here(party, party.fight.round) if dead.foes] if party.fight else []
