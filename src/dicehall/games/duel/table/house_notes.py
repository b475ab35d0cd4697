"""House rules in words, for the table and for paper."""

from dicehall.games.duel.rules.model.house import USUAL, HouseRules
from dicehall.games.duel.table.setup import NUMBERS, SWITCHES
from dicehall.i18n.messages import Words


def house_notes(words: Words, house: HouseRules) -> tuple[tuple[str, str], ...]:
    """Each rule that is not the usual one: its name, and what it says."""
    if house == USUAL:
        return ()
    switches = [name for name in SWITCHES if getattr(house, name)] + ["beast_never"] * (not house.beast_wakes)
    numbers = [name for name in NUMBERS if getattr(house, name) not in (None, getattr(USUAL, name))]
    return (
        *((words(f"house-{name}"), words(f"house-{name}.about")) for name in switches),
        *((f"{words(f'house-{name}')}:", str(getattr(house, name))) for name in numbers),
    )
