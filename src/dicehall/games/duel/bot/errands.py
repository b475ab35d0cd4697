"""Where each piece is going. An errand looks better the nearer it is, so a piece keeps to its own."""

from collections.abc import Iterator
from typing import NamedTuple

from dicehall.games.duel.bot.bouts import bout_worth
from dicehall.games.duel.bot.dangers import hazard
from dicehall.games.duel.bot.equipment import delivery_worth, item_worth, learning_worth
from dicehall.games.duel.bot.outlook import Outlook
from dicehall.games.duel.bot.prospects import band, beats_beast, champion, duel_chance
from dicehall.games.duel.rules.model.finds import ITEMS, Feature
from dicehall.games.duel.rules.model.pieces import BEAST, Piece
from dicehall.games.duel.rules.model.runes import RUNES

_SEARCH, _MASTER_SEARCHES = 3.0, 4.0
_WELLS: dict[Feature, float] = {"source": 2.5, "fountain": 4.0}
"""For each point that power is worth."""
_MASTER_SITS = 0.4
"""The Master has better things to do than sit on one."""
_HUNT, _SLAYING, _ESCORT = 5.0, 15.0, 1.0
_DELIVERY = 1.3
_PRESSING = 50
"""An errand that comes before any other."""
_PATIENCE = 0.8
"""What is left of an errand's worth for each step to it."""
_STROLL, _STALK, _MARCH, _CHARGE, _RUN = 0.45, 0.35, 0.8, 1.2, 1.5
_GATHERED, _STANDS_OFF = 2, 5
"""In steps from the champion, and from the Beast."""
_READY = 0.7
"""The chance of those gathered, as a share of the whole band's."""
_DETOUR = 12
"""The steps counted for getting past a Wall that leaves no way round."""


class Errand(NamedTuple):
    field: int
    worth: float
    urgency: float
    """The worth of a step toward it."""
    shared: bool = False
    """Whether it has room for more than one piece."""
    near: int = 0
    """How close is close enough."""


def errands(outlook: Outlook) -> dict[int, Errand]:
    """By piece. The best match is made first."""
    matches = [
        (errand.worth * _PATIENCE ** walk_length(outlook, piece, piece.field, errand.field), piece.id, errand)
        for piece in outlook.own
        for errand in _open_to(outlook, piece)
    ]
    given: dict[int, Errand] = {}
    taken: set[int] = set()
    for appeal, id, errand in sorted(matches, reverse=True):
        if appeal > 0 and id not in given and (errand.shared or errand.field not in taken):
            given[id] = errand
            if not errand.shared:
                taken.add(errand.field)
    return given


def progress(outlook: Outlook, piece: Piece, errand: Errand | None, field: int) -> float:
    """The worth of standing there, which is greatest at the errand's end."""
    if errand is None:
        return 0
    return -errand.urgency * max(0, walk_length(outlook, piece, field, errand.field) - errand.near)


def walk_length(outlook: Outlook, piece: Piece, start: int, end: int) -> int:
    board, steps = outlook.duel.content, outlook.steps(end, start)
    if outlook.walls:
        steps = min(steps, board.distances(end)[start] + _DETOUR)
    if piece.is_mage and (passage := outlook.duel.features.get("secret_passage")) is not None:  # M45
        beyond = min([outlook.steps(end, special) for special in board.specials])
        steps = min(steps, outlook.steps(passage, start) + 1 + beyond)
    return steps


def search_worth(outlook: Outlook, mage: Piece, field: int) -> float:
    duel, style = outlook.duel, outlook.style
    unknown = (
        style.master_searching * _MASTER_SEARCHES if mage is outlook.master else style.searching * _SEARCH
    )
    worth = unknown * (field in duel.face_down)
    if lying := duel.face_up.get(field):
        worth += sum([item_worth(token, mage) for token in lying if token in ITEMS])
        worth += learning_worth(mage, [token for token in lying if token in RUNES])
    return worth


def _open_to(outlook: Outlook, piece: Piece) -> Iterator[Errand]:
    if outlook.course == "slay":
        yield _muster(outlook, piece)
        if piece.is_mage:
            yield from _chores(outlook, piece)
    elif outlook.course == "escape" and piece is outlook.master:
        yield from (Errand(exit, _PRESSING, _RUN, shared=True) for exit in outlook.duel.content.exits)
    elif piece.is_mage:
        yield from _chores(outlook, piece)
        yield from _war(outlook, piece)
    else:
        yield from _prey(outlook, piece)


def _muster(outlook: Outlook, piece: Piece) -> Errand:
    """The band gathers round its champion, who stops short of the Beast until enough of them have."""
    duel, friends = outlook.duel, band(outlook.duel, outlook.side)
    leader, chance = champion(duel, friends), beats_beast(duel, friends)
    worth, pace = _ESCORT + _SLAYING * chance, outlook.style.marching
    if piece is not leader:
        return Errand(leader.field, worth, _MARCH * pace, shared=True)
    at_hand = [friend for friend in friends if outlook.steps(piece.field, friend.field) <= _GATHERED]
    ready = outlook.last_stand or beats_beast(duel, at_hand) >= _READY * chance
    return Errand(
        duel.pieces[BEAST].field, worth, _CHARGE * pace, shared=True, near=0 if ready else _STANDS_OFF
    )


def _chores(outlook: Outlook, mage: Piece) -> Iterator[Errand]:
    duel, master, style = outlook.duel, outlook.master, outlook.style
    pace = style.strolling * _STROLL
    places = [(field, search_worth(outlook, mage, field)) for field in {*duel.face_down, *duel.face_up}]
    for well, worth in _WELLS.items():
        if well in duel.features:
            sits = _MASTER_SITS if mage is master else 1
            places.append((duel.features[well], style.wells * worth * outlook.price * sits))
    guarded = {foe.field for foe in outlook.foes if duel.strength(foe) >= duel.strength(mage)}
    for field, worth in places:
        if field == mage.field:
            yield Errand(field, worth, pace)
        elif field not in guarded:
            yield Errand(field, worth + hazard(outlook, mage, field), pace)
    if master is not None and mage is not master:
        yield Errand(
            master.field, style.delivery * _DELIVERY * delivery_worth(mage, master), pace, shared=True
        )


def _war(outlook: Outlook, mage: Piece) -> Iterator[Errand]:
    if outlook.course != "duel" or outlook.rival is None or outlook.master is None:
        return
    style = outlook.style
    hunt = style.hunting * _HUNT * duel_chance(outlook.duel, outlook.side) + style.hunger
    if mage is outlook.master or bout_worth(outlook, mage, outlook.rival, bonus=1) > 0:
        yield Errand(outlook.rival.field, hunt, _STALK * style.haste, shared=True)
    else:
        yield Errand(outlook.master.field, style.escort * _ESCORT, _STROLL, shared=True, near=1)


def _prey(outlook: Outlook, monster: Piece) -> Iterator[Errand]:
    """An illusion threatens from the next field, since a meeting would end it."""
    near = int(outlook.is_illusion(monster))
    for foe in outlook.foes:
        if foe.id != BEAST:
            yield Errand(
                foe.field, _ESCORT + bout_worth(outlook, monster, foe), _STALK, shared=True, near=near
            )
