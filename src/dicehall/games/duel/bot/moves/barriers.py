"""M30: what a Wall is worth to a Master who is being chased."""

from dicehall.games.duel.bot.outlook import Outlook
from dicehall.games.duel.bot.prospects import duel_chance, steps_to_exit
from dicehall.games.duel.rules.model.board import FAR
from dicehall.games.duel.rules.model.pieces import Piece

_OUTMATCHED = 0.3
"""The chance in the duel below which the rival is to be kept off."""
_CLOSE, _AT_HAND = 6, 2
_DETOUR, _LONGEST_DETOUR = 0.35, 5
"""For each step that it adds to the chase, as a share of the Master's Life."""


def pursuer(outlook: Outlook) -> Piece | None:
    """The nearest foe that the Master would rather not meet."""
    master, chasers = outlook.master, []
    if master is None:
        return None
    if outlook.beast is not None and outlook.course != "slay":
        chasers.append(outlook.beast)
    if outlook.rival is not None and duel_chance(outlook.duel, outlook.side) < _OUTMATCHED:
        chasers.append(outlook.rival)
    steps = outlook.duel.content.distances(master.field)
    close = [chaser for chaser in chasers if steps[chaser.field] <= _CLOSE]
    return min(close, key=lambda chaser: steps[chaser.field], default=None)


def wall_worth(outlook: Outlook, field: int) -> float:
    """Beside having no Wall there, whether or not there is one."""
    board, master = outlook.duel.content, outlook.master
    if master is None or board.distances(master.field)[field] > _AT_HAND:
        return 0
    if (chaser := pursuer(outlook)) is None or any(foe.field == field for foe in outlook.foes):
        return 0
    before = board.distances(chaser.field, outlook.walls - {field})
    after = board.distances(chaser.field, outlook.walls | {field})
    refuge = master.field
    if refuge == field:  # It rises behind him when he moves on.
        refuge = max(board.fields[field].links, key=before.__getitem__)
    if outlook.course == "escape":
        way_out = board.distances(refuge, outlook.walls | {field})
        shortest = min([way_out[exit] if exit != field else FAR for exit in board.exits])
        if shortest > steps_to_exit(outlook.duel, master.field):
            return 0
    return -_DETOUR * min(_LONGEST_DETOUR, after[refuge] - before[refuge]) * outlook.wound(master)
