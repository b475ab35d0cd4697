"""What happens in a duel. An event that is not `Confided` holds only what both sides may know (M5)."""

from typing import Literal

from dicehall.engine import Event
from dicehall.games.duel.rules.model.deeds import Casting, Deed, Lasting
from dicehall.games.duel.rules.model.finds import Item, Token
from dicehall.games.duel.rules.model.pieces import Kind
from dicehall.games.duel.rules.model.runes import Rune, Spell

Harm = Literal["bout", "spell", "fire", "wall", "pitfall", "orb", "spear"]
Reason = Literal["master", "beast", "escape", "compared", "both_fell", "resigned"]
Fate = Literal["dismissed", "used", "unpaid", "expired", "exposed", "broken"]
"""Why a lasting spell ended. It is broken when it loses its caster, its bearer or one of its runes."""


class Confided(Event, frozen=True):
    """Always told twice, whole to those inside and veiled to the rest, so that a veil shows no secret."""

    insiders: tuple[int, ...]
    inside: bool

    def seen_by(self, seat: int | None) -> bool:
        return (seat in self.insiders) == self.inside

    @property
    def is_veil(self) -> bool:
        return not self.inside


class Dealt(Event, frozen=True):
    pass


class HandShown(Event, frozen=True):
    side: int
    runes: tuple[Rune, ...]


class Arranged(Event, frozen=True):
    side: int


class FirstDrawn(Event, frozen=True):
    side: int


class TurnBegan(Event, frozen=True):
    side: int
    round: int


class PowerChanged(Event, frozen=True):
    side: int
    change: int
    cause: Literal["income", "source", "fountain", "ring", "curse"]
    face: int | None = None


class UpkeepPaid(Event, frozen=True):
    side: int
    piece: int


class Walked(Event, frozen=True):
    piece: int
    path: tuple[int, ...]
    """From where it stood."""


class WallTried(Event, frozen=True):
    piece: int
    field: int


class Announced(Confided, frozen=True):
    deed: Deed


class Lapsed(Event, frozen=True):
    deed: Deed


class MagicRolled(Event, frozen=True):
    casting: Casting
    face: int
    magic: int


class Countered(Event, frozen=True):
    piece: int
    casting: Casting
    reflected: bool


class TrapSprung(Event, frozen=True):
    trap: Lasting
    victim: int


class Struck(Event, frozen=True):
    """A spell flies at another piece."""

    caster: int
    spell: Spell
    victim: int


class FireballLanded(Event, frozen=True):
    caster: int
    field: int
    lured_by: int | None = None


class Fizzled(Event, frozen=True):
    spell: Spell
    victim: int


class Shielded(Event, frozen=True):
    """Something that might spare a piece, and whether it did."""

    piece: int
    by: Literal["ward", "hold", "fire_armour", "talisman", "dispel", "golem"]
    spared: bool = True
    face: int | None = None


class BoutFought(Event, frozen=True):
    attacker: int
    defender: int
    faces: tuple[int, int]
    bonuses: tuple[int, int]
    """All that is added to each die, Life included."""
    ranged: bool
    speared: int | None = None
    """M54: the monster that loses to the Spear, whatever the dice."""

    @property
    def lead(self) -> int:
        """By how much the attacker wins."""
        if self.speared is not None:
            return 1 if self.speared == self.defender else -1
        return self.faces[0] + self.bonuses[0] - self.faces[1] - self.bonuses[1]


class Wounded(Event, frozen=True):
    piece: int
    loss: int
    life: int
    cause: Harm


class Healed(Event, frozen=True):
    piece: int
    gain: int
    life: int
    cause: Literal["spell", "elixir", "water_of_life"]


class Fell(Event, frozen=True):
    piece: int
    cause: Harm


class Appeared(Event, frozen=True):
    piece: int
    kind: Kind
    side: int
    field: int
    cause: Literal["summoned", "found", "clock"]


class Pulled(Event, frozen=True):
    piece: int
    field: int
    new_side: int | None = None


class SpellLasts(Event, frozen=True):
    lasting: Lasting


class SpellEnded(Event, frozen=True):
    lasting: Lasting
    fate: Fate


class Dazzled(Event, frozen=True):
    piece: int


class Searched(Event, frozen=True):
    piece: int
    field: int
    tokens: tuple[Token, ...]


class Found(Event, frozen=True):
    piece: int
    token: Token


class FoundAsleep(Event, frozen=True):
    """The Beast, which a house rule lets sleep on until this round is over."""

    piece: int
    round: int


class MonsterRolled(Event, frozen=True):
    rune: Rune
    face: int
    real: bool


class ItemUsed(Event, frozen=True):
    piece: int
    item: Item
    victim: int


class ItemPassed(Event, frozen=True):
    holder: int
    taker: int
    item: Item
    freely: bool


class RunePassed(Confided, frozen=True):
    holder: int
    taker: int | None
    """`None` when it is destroyed."""
    rune: Rune
    freely: bool


class BeastStayed(Event, frozen=True):
    cause: Literal["held", "walled_off"]


class BeastChose(Event, frozen=True):
    spell: Spell
    face: int
    in_range: bool


class AllianceOffered(Event, frozen=True):
    side: int


class AllianceAnswered(Event, frozen=True):
    side: int
    accepted: bool


class Escaped(Event, frozen=True):
    side: int
    pieces: tuple[int, ...]


class Ended(Event, frozen=True):
    winners: tuple[int, ...]
    reason: Reason
    resigning_side: int | None = None
