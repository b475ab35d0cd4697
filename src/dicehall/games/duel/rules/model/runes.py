"""M13 to M15: the runes, and how they combine into a spell."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product, starmap
from typing import Literal, get_args

from msgspec import Struct

Action = Literal["defence", "attack", "transfer", "summon", "heal", "illusion", "hold"]
Target = Literal["life", "fire", "rune", "mage", "item", "monster", "wall"]
Special = Literal["dragon", "demon", "golem", "wraith"]
Overlay = Literal["suspend", "trap", "interrupt", "reflect", "reach"]
Rune = Literal[Action, Target, Special, Overlay, "unknown"]
"""`unknown` stands for a rune that the viewer may not know."""

ACTIONS: tuple[Rune, ...] = get_args(Action)
TARGETS: tuple[Rune, ...] = get_args(Target)
SPECIALS: tuple[Rune, ...] = get_args(Special)
OVERLAYS: tuple[Rune, ...] = get_args(Overlay)
RUNES = (*ACTIONS, *TARGETS, *SPECIALS, *OVERLAYS)
MONSTER_RUNES: tuple[Rune, ...] = ("monster", *SPECIALS)

_SPECIALS, _ANY_TARGET = frozenset(SPECIALS), TARGETS + SPECIALS
_PLACE = {rune: place for place, rune in enumerate(RUNES)}.__getitem__

RUNE_TOKENS = (*ACTIONS, *TARGETS, *OVERLAYS) * 2 + SPECIALS
"""M3."""

_DEAR = frozenset((*ACTIONS, "mage", "wall", "suspend", "trap", "reflect"))
"""These cost 1 power each. `reach` is paid for by the field, and the rest are free."""

_RANGES: dict[Rune, int] = {
    "defence": 0,
    "summon": 0,
    "illusion": 0,
    "hold": 1,
    "fire": 3,
    "rune": 2,
    "mage": 5,
    "item": 4,
    "wall": 0,
    "trap": 0,
    "interrupt": 0,
    "reflect": 0,
}
"""The rest set no limit of their own."""

_FORBIDDEN = {
    "defence": ("life", "wall"),
    "attack": ("life", "monster", "wall"),
    "transfer": ("rune",),
    "summon": ("rune", "mage", "item"),
    "heal": ("fire", "rune", "item", "monster", "wall"),
    "illusion": ("life", "rune", "mage", "item"),
    "hold": ("fire", "wall"),
}


class Spell(Struct, frozen=True, gc=False):
    action: Rune
    target: Rune
    overlay: Rune | None = None

    @property
    def subject(self) -> Rune:
        """M39: the target rune, with a special monster serving as `monster`."""
        return "monster" if self.target in _SPECIALS else self.target

    @property
    def runes(self) -> tuple[Rune, ...]:
        return (self.action, self.target, self.overlay) if self.overlay else (self.action, self.target)

    @property
    def cost(self) -> int:
        return (self.action in _DEAR) + (self.target in _DEAR) + (self.overlay in _DEAR)

    @property
    def range(self) -> int:
        return _range(self)

    @property
    def pair(self) -> "Spell":
        return Spell(self.action, self.target)

    @property
    def is_fireball(self) -> bool:
        return self.target == "fire" and self.action in ("attack", "summon")

    @property
    def is_fake(self) -> bool:
        """M32: it passes for a Summon. An illusory blaze does not."""
        return self.action == "illusion" and self.target != "fire" and self.overlay != "reflect"

    @property
    def is_prepared(self) -> bool:
        return self.overlay in ("suspend", "trap")

    def is_forbidden(self, transfer_rune: bool = False) -> bool:
        if transfer_rune and self.action == "transfer":
            return self.target == "fire"
        return self.subject in _FORBIDDEN[self.action]

    def fits_overlay(self) -> bool:
        """M36–M38: a trap needs a victim or a field, Reach somewhere to reach, and Interrupt no range."""
        if self.overlay == "interrupt":
            return self.pair != Spell("transfer", "mage")
        on_caster = self.action == "summon" and self.target == "life"
        if self.overlay == "trap":
            needs_none = self.action in ("defence", "heal") or self.pair == Spell("transfer", "wall")
            return not (on_caster or needs_none)
        return not (on_caster and self.overlay == "reach")

    def as_seen(self) -> "Spell":
        """M5: what the other side is told."""
        if self.is_prepared:
            return Spell("unknown", "unknown", self.overlay)
        return Spell("summon", self.target, self.overlay) if self.is_fake else self


@cache
def _range(spell: Spell) -> int:
    if spell.pair == Spell("transfer", "wall") and spell.overlay != "reflect":
        return 1  # M26
    return min([_RANGES[rune] for rune in spell.runes if rune in _RANGES], default=1)


def in_order(runes: tuple[Rune, ...]) -> tuple[Rune, ...]:
    return tuple(sorted(runes, key=_PLACE))


_Runes = tuple[Rune, Rune, Rune | None]


def _groupings(runes: tuple[Rune, ...]) -> Iterator[_Runes]:
    held = set(runes).__contains__
    return product(filter(held, ACTIONS), filter(held, _ANY_TARGET), (None, *filter(held, OVERLAYS)))


def combinations(runes: tuple[Rune, ...]) -> list[Spell]:
    """Every action with every target and each overlay or none, forbidden or not."""
    return list(starmap(Spell, _groupings(runes)))


@lru_cache(maxsize=4096)
def spells(runes: tuple[Rune, ...], transfer_rune: bool = False) -> tuple[Spell, ...]:
    """All that these runes make."""
    return tuple([spell for spell, _, _ in priced(runes, transfer_rune)])


def priced(runes: tuple[Rune, ...], transfer_rune: bool) -> Iterator[tuple[Spell, int, int]]:
    """All that these runes make, each with its cost and range."""
    return filter(None, map(_legal(transfer_rune).get, _groupings(runes)))


@cache
def _legal(transfer_rune: bool) -> dict[_Runes, tuple[Spell, int, int]]:
    return {
        (spell.action, spell.target, spell.overlay): (spell, spell.cost, spell.range)
        for spell in combinations(RUNES)
        if not spell.is_forbidden(transfer_rune) and spell.fits_overlay()
    }
