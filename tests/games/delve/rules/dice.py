"""The die that the rulebook gives each roll."""

from tests.games.checked_dice import CheckedDice


class DelveDice(CheckedDice):
    sides = {
        "perception": 6,  # D9, D12
        "agility": 6,  # D10, D16
        "combat": 6,  # D13
        "charisma": 6,  # D17
        "wanderers": 6,  # D18
        "stealth": 6,  # D31
    }
