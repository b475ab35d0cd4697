"""The die that the rulebook gives each roll."""

from tests.games.checked_dice import DRAW, CheckedDice


class SagaDice(CheckedDice):
    sides = {
        "race": 10,  # W1
        # W1: by the race's form, which is the same for every race of the tests' almanac.
        "strength": 6,
        "dexterity": 6,
        "mobility": 4,
        "perception": 6,
        "life": 6,
        "night_attack": 5,  # W9: after 1 to 5 hours.
        "wanderers": 1000,  # W9: the tests give its chances in thousandths.
        "wanderer": DRAW,  # W9
        "initiative": 10,  # W13
        "aim": DRAW,  # W14
        "attack": 10,  # W15
        "defence": 6,  # W15
        "flight": 10,  # W17
        "skinning": 10,  # W20: the almanac gives its chances in tenths.
        "breakage": DRAW,  # W21
        "affliction": 6,  # W23
        "curse": 4,  # W23
        "search": 10,  # W24
        "forcing": 10,  # W25
        "picking": 10,  # W25
        "trap": 10,  # W27
    }
