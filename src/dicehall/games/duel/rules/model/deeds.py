"""What has been announced and has yet to resolve (M8), and what a spell leaves behind."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from dicehall.engine import Value
from dicehall.games.duel.rules.model.finds import Item
from dicehall.games.duel.rules.model.runes import Rune, Spell

Source = Literal["runes", "free", "released"]


class Aim(Struct, frozen=True, gc=False):
    piece: int | None = None
    field: int | None = None
    item: Item | None = None
    """What Attack Item uses."""
    deed: int | None = None
    """The number of the spell that this one counters or reflects."""


class Announcement(Value, frozen=True):
    side: int
    actor: int


class Casting(Announcement, frozen=True):
    spell: Spell
    aim: Aim
    cost: int = 0
    source: Source = "runes"
    answer: bool = False
    """Cast in phase 4."""
    reflector: int | None = None

    @property
    def range(self) -> int:
        """M38: what was paid beyond the runes' cost bought fields."""
        return self.spell.range + max(0, self.cost - self.spell.cost)

    def as_seen(self) -> "Casting":
        if (spell := self.spell.as_seen()) is self.spell:
            return self
        return replace(self, spell=spell, aim=Aim() if self.spell.is_prepared else self.aim)


class Bout(Announcement, frozen=True):
    defender: int
    modifier: int = 0


class OrbThrow(Announcement, frozen=True):
    victim: int


class PowderThrow(Announcement, frozen=True):
    victim: int
    refuse: bool
    """Whether the fight is refused as well."""


class Searching(Announcement, frozen=True):
    field: int


class Leaving(Announcement, frozen=True):
    field: int


Deed = Casting | Bout | OrbThrow | PowderThrow | Searching | Leaving


def veiled(deed: Deed) -> Deed:
    return deed.as_seen() if isinstance(deed, Casting) else deed


def is_answer(deed: Deed) -> bool:
    return deed.answer if isinstance(deed, Casting) else isinstance(deed, PowderThrow)


def is_action(deed: Deed) -> bool:
    """M7: an answer is none, and nor is a release."""
    return not (is_answer(deed) or (isinstance(deed, Casting) and deed.source == "released"))


Form = Literal["ward", "parry", "hold", "lure", "monster", "wall", "blaze", "suspended", "trap"]
"""A parry is a Defence cast in phase 4, and a lure is Transfer Fire."""


class Lasting(Struct, frozen=True, gc=False):
    number: int
    form: Form
    side: int
    caster: int
    spell: Spell
    runes: tuple[Rune, ...] = ()
    """M13: those that its caster cannot use meanwhile."""
    piece: int | None = None
    field: int | None = None
    cost: int = 0
    item: Item | None = None
    """What a trap of Attack Item will use."""
    until: tuple[int, int] | None = None
    """A hold ends with the first turn of this side that comes after this turn."""

    @property
    def is_illusion(self) -> bool:
        return self.form in ("monster", "wall") and self.spell.is_fake

    def as_seen(self) -> "Lasting":
        spell = self.spell.as_seen()
        return replace(self, spell=spell, runes=spell.runes if self.runes else (), item=None)
