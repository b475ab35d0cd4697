"""M58, M59: which way to win a side should play for, and whether an ally would help."""

from math import exp
from typing import Literal

from dicehall.games.duel.bot.style import Style
from dicehall.games.duel.rules.ending import standing
from dicehall.games.duel.rules.model.finds import Item
from dicehall.games.duel.rules.model.pieces import BEAST, MASTERS, Piece
from dicehall.games.duel.rules.state import Duel

Course = Literal["duel", "slay", "escape"]

SHARED_WIN = 0.5
"""And a draw."""
_LESSER_WIN, _WOUNDS = 0.5, 0.6
"""An escape beside an outright win, and what is added to that as the Master's Life runs out."""
_DESERTION = 0.4
"""An escape that leaves an ally behind."""
_RIVAL_STAYS, _WEARINESS = 1.0, 0.012
"""That the rival can be brought to a fight, less so much for each round in which that has failed."""
_RACE = 0.4
"""That a rival who can slay the Beast gets there first."""
_WORTH_TRYING = 0.5
"""The chance against the Beast that allies must have."""

# Might is counted in points of a bout.
_ARMS: dict[Item, float] = {"spear": 3.5, "orb": 1.5, "water_of_life": 2, "elixir": 1.2}
_HELPER = 0.12
"""For each Life of a piece that could join in."""
_POWER, _MOST_POWER = 0.35, 6
_SECOND_MASTER = 2.5
_BEASTS_SPELLS = 2.5
_DUEL_DOUBT, _BEAST_DOUBT = 2.8, 1.7
"""The lead that makes the odds e to 1."""

# An escape is judged in the Master's Lives.
_TOLL = 0.12
"""For each step to the exit, when the Beast is at hand."""
_BEASTS_REACH = 8
_TIE_BREAK = 0.3
_LEAVING_FIRST = 0.4
"""Whoever stays has the Beast to themselves."""
_ESCAPE_DOUBT = 0.7
_DELAY = 0.97
"""For each step to the exit. It also keeps a Master who has set out from turning back."""


def courses(duel: Duel, side: int, style: Style) -> dict[Course, float]:
    """As a bot of this style sees them."""
    scores = _scores(duel, side)
    if duel.escaped or BEAST not in duel.pieces:
        return scores
    liking: dict[Course, float] = {"duel": 1, "slay": style.slaying, "escape": style.escaping}
    if style.nerve:
        liking["slay"] += style.nerve * beats_beast(duel, band(duel, side)) ** 2
    if style.rivalry and MASTERS[1 - side] in duel.pieces:
        liking["slay"] += style.rivalry * beats_beast(duel, duel.pieces_of(1 - side))
    return {course: liking[course] * scores[course] for course in scores}


def _scores(duel: Duel, side: int) -> dict[Course, float]:
    """The score that each course open to this side is likely to bring."""
    if BEAST not in duel.pieces:
        return {"duel": duel_chance(duel, side)}
    slaying = beats_beast(duel, band(duel, side))
    if MASTERS[side] not in duel.pieces:
        return {"slay": slaying}
    escaping = _escape_chance(duel, side)
    if duel.escaped:
        return {"slay": slaying, "escape": escaping}
    if duel.allied:  # It keeps faith for as long as the alliance has a fair chance.
        return {"slay": slaying, "escape": _DESERTION * escaping}
    in_time = 1 - _RACE * beats_beast(duel, duel.pieces_of(1 - side))
    cornered = _RIVAL_STAYS - _WEARINESS * duel.round
    master = duel.pieces[MASTERS[side]]
    need = _WOUNDS * max(0, 1 - master.life / duel.full_life(master))
    return {
        "slay": in_time * slaying,
        "escape": (_LESSER_WIN + need) * escaping,
        "duel": in_time * cornered * duel_chance(duel, side),
    }


def wants_ally(duel: Duel, side: int, style: Style) -> bool:
    together = beats_beast(duel, [piece for piece in duel.pieces.values() if piece.id != BEAST])
    if together < _WORTH_TRYING:
        return False
    open_to_us = courses(duel, side, style)
    ours, theirs = max(open_to_us.values()), max(courses(duel, 1 - side, style).values())
    would_fight_on = open_to_us.get("duel") == ours and ours > theirs
    return ours < style.content_to_share * (ours + theirs) and not would_fight_on


def duel_chance(duel: Duel, side: int) -> float:
    ours, theirs = (_might(duel, duel.pieces_of(s), duel.pieces[MASTERS[s]]) for s in (side, 1 - side))
    return _chance((ours - theirs) / _DUEL_DOUBT)


def beats_beast(duel: Duel, pieces: list[Piece]) -> float:
    might = _might(duel, pieces, champion(duel, pieces))
    if sum([piece.kind == "master" for piece in pieces]) > 1:
        might += _SECOND_MASTER
    return _chance((might - duel.pieces[BEAST].life - _BEASTS_SPELLS) / _BEAST_DOUBT)


def band(duel: Duel, side: int) -> list[Piece]:
    """The side's pieces and its ally's."""
    return [piece for piece in duel.pieces.values() if not duel.are_foes(side, piece.side)]


def champion(duel: Duel, pieces: list[Piece]) -> Piece:
    """Whom the rest gather round. A monster falls to its first wound, so it is a mage if there is one."""
    return max(pieces, key=lambda piece: (piece.is_mage, duel.strength(piece), -piece.id))


def steps_to_exit(duel: Duel, field: int) -> int:
    steps = duel.distances(field)
    return min(steps[exit] for exit in duel.content.exits)


def _might(duel: Duel, pieces: list[Piece], leader: Piece) -> float:
    arms = sum([_ARMS.get(item, 0) for piece in pieces for item in piece.items])
    helpers = sum([piece.life for piece in pieces if piece is not leader])
    power = min(_MOST_POWER, duel.power[leader.side])
    return duel.strength(leader) + arms + _HELPER * helpers + _POWER * power


def _escape_chance(duel: Duel, side: int) -> float:
    """That the side gets out, and is not bettered by a rival who does too or who slays the Beast."""
    rival, master = 1 - side, duel.pieces[MASTERS[side]]
    ours, steps = standing(duel, side), steps_to_exit(duel, master.field)
    if rival in duel.escaped:
        theirs = duel.escaped[rival]
        return (1 if ours > theirs else SHARED_WIN if ours == theirs else 0) * _DELAY**steps
    if MASTERS[rival] not in duel.pieces:
        return _DELAY**steps
    theirs = standing(duel, rival)
    lead = ours[0] - _toll(duel, master) - theirs[0] + _toll(duel, duel.pieces[MASTERS[rival]])
    lead += _LEAVING_FIRST + _TIE_BREAK * ((ours[1] > theirs[1]) - (ours[1] < theirs[1]))
    return _chance(lead / _ESCAPE_DOUBT) * (1 - beats_beast(duel, duel.pieces_of(rival))) * _DELAY**steps


def _toll(duel: Duel, master: Piece) -> float:
    """The Life that the way to the exit is likely to cost."""
    nearness = max(0, 1 - duel.distances(master.field)[duel.pieces[BEAST].field] / _BEASTS_REACH)
    return _TOLL * nearness * min(_BEASTS_REACH, steps_to_exit(duel, master.field))


def _chance(lead: float) -> float:
    return 1 / (1 + exp(-lead))
