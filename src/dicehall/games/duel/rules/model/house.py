"""The numbers that are ours to tune, and the house rules. Each of those is off by default."""

from msgspec import Struct

LAST_ROUND = 60


class HouseRules(Struct, frozen=True):
    master_life: int = 6
    master_magic: int = 5
    apprentice_life: int = 5
    apprentice_magic: int = 3
    starting_power: int = 6
    beast_wakes: int | None = 30
    """The round after which it wakes by itself (M60), if it ever does."""
    beast_sleeps: int = 0
    """If it is found by then, it sleeps on until this round is over."""
    income: bool = False
    beast_in_play: bool = False
    """Its token is never among those set aside."""
    open_hands: bool = False
    transfer_rune: bool = False
    draining_ring: bool = False

    def beast_due(self, found: bool) -> int | None:
        """The round after which a sleeping Beast wakes."""
        return min(self.beast_sleeps, self.beast_wakes or LAST_ROUND) if found else self.beast_wakes


USUAL = HouseRules()
