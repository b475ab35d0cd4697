"""Dice as people type them: `/roll 2d6+1`, `k10`, `/бросок 2к6 на удачу`."""

import re
from typing import NamedTuple

from dicehall.engine.values import Refused

DICE_LIMIT, SIDES_LIMIT = 30, 1000

_COMMAND = re.compile(
    r"/(?:roll|r|hod|hoď|hodit|rzut|rzuć|бросок|бросить|кинуть|ролл)(?:\s+|$|(?=[0-9]))", re.I
)
_DIE = "[dkкд]"
_TERM = rf"(?:[0-9]*{_DIE}(?:[0-9]+|%)|[0-9]+)"
_SUM = re.compile(rf"({_TERM}(?:\s*[-+−–]\s*{_TERM})*)(?:[\s,:]+(?![\s,:]|[-+−–*×/]\s*[0-9])(.*))?", re.I)
_PARTS = re.compile(rf"([-+−–]?)([0-9]*)(?:{_DIE}([0-9]+|%))?", re.I)
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)


class TypedRoll(NamedTuple):
    notation: str
    dice: tuple[int, ...]
    """The sides of each, negative if it is taken away."""
    bonus: int
    about: str


class SheetRoll(NamedTuple):
    """One die, added to a number on a character's sheet."""

    character: str
    label: str
    """The id of the message that names the number."""
    sides: int
    bonus: int


def read_roll(line: str) -> TypedRoll | None:
    """`None` if it is just talk. With no command, it must be usual dice and nothing else."""
    if command := _COMMAND.match(line):
        return _read(line[command.end() :])
    try:
        roll = _read(line)
    except Refused:
        return None
    return roll if not roll.about and all(abs(sides) in _USUAL_SIDES for sides in roll.dice) else None


def _read(text: str) -> TypedRoll:
    if not (whole := _SUM.fullmatch(text)):
        raise Refused("roll-unreadable")
    notation, dice, bonus = "".join(whole[1].split()), list[int](), 0
    for sign, number, die in filter(any, _PARTS.findall(notation)):
        count, sides = int(number[:9] or 1), 100 if die == "%" else int(die[:9] or 2)
        if (
            not 2 <= sides <= SIDES_LIMIT
            or count > 10**6
            or (die and not 0 < count <= DICE_LIMIT - len(dice))
        ):
            raise Refused("roll-too-big", limit=DICE_LIMIT, sides=SIDES_LIMIT)
        way = 1 if sign in ("", "+") else -1
        if die:
            dice += [way * sides] * count
        else:
            bonus += way * count
    if not dice:
        raise Refused("roll-unreadable")
    return TypedRoll(notation, tuple(dice), bonus, whole[2] or "")
