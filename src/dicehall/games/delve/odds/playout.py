"""One move played right through, past every question that it raises, until the party is asked what now."""

from typing import NamedTuple

from dicehall.engine import Dice, Event, Move, Prompt
from dicehall.games.delve.rules.combat.fights import Fight
from dicehall.games.delve.rules.combat.flight import WhomToHold
from dicehall.games.delve.rules.combat.wounds import StandBy, WillYouGuard
from dicehall.games.delve.rules.exploration.entering import Enter
from dicehall.games.delve.rules.exploration.travel import HowToCross, WhereToLand
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.rules.turn import WhatNow

_UNKNOWN_ROOM = "@unknown"


class Course(NamedTuple):
    told: list[Event]
    caveats: set[str]
    """What had to be taken for granted."""


def play_through(start: Delve, seat: int, move: Move, dice: Dice) -> Course:
    """Whoever goes where nobody has looked is followed no further, but the others still are."""
    delve, course = start.clone(), Course([], set())
    delve.begin(seat, move)
    while delve.outcome is None and not isinstance(top := delve.agenda[-1], WhatNow):
        # Where a fall ends is unknown too, even if it is a room on the map.
        if isinstance(top, Enter) and (top.way == "fall" or top.room not in start.rooms):
            delve.agenda.pop()
            for hero in (delve.heroes[id] for id, _ in top.arrivals if delve.heroes[id].lives):
                hero.room = _UNKNOWN_ROOM
                course.caveats.add("dark")
        elif delve.busy:
            course.told.extend(delve.advance(dice, tasks=1))
        elif isinstance(top, WhereToLand):  # Each landing then shows its own odds.
            break
        else:
            assert isinstance(top, Prompt)
            _answer(delve, top, course.caveats)
    return course


def _answer(delve: Delve, prompt: Prompt, caveats: set[str]) -> None:
    """Nobody steps in or spends a charge. A gift goes to the first who can take it."""
    offers = prompt.offers(delve)
    moves = offers.moves[seat := offers.waiting[0]]
    answer = moves[0]
    match prompt:
        case WillYouGuard():
            answer = StandBy(prompt.hero, prompt.wound)
            caveats.add("guard")
        case HowToCross():
            caveats.add("on-foot")
        case WhomToHold():
            foes = delve.monsters(delve.rooms[delve.heroes[prompt.hero].room])
            answer = min((m for m in moves if isinstance(m, Fight)), key=lambda m: foes[m.slot].strength)
            caveats.add("weakest")
    delve.begin(seat, answer)
