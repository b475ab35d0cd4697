"""The die that the rulebook gives each roll."""

from tests.games.checked_dice import DRAW, CheckedDice


class DuelDice(CheckedDice):
    sides = {
        "first": 2,  # M4
        "bout": 6,  # M11
        "magic": 6,  # M13
        "rune": DRAW,  # M18, M55
        "golem": 6,  # M39
        "monster": 6,  # M40
        "talisman": 6,  # M41
        "elixir": 3,  # M43
        "pitfall": 3,  # M46
        "curse": 6,  # M48
        "orb": 3,  # M20, M50
        "ring": 6,  # M51
        "fountain": 3,  # M53
        "prey": DRAW,  # M57
        "way": DRAW,  # M57
        "beast_spell": 6,  # M57
        "dispel": 6,  # M57
    }
