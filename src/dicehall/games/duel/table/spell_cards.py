"""What is printed on a spell's card, whatever is happening on the board."""

from dataclasses import dataclass
from functools import lru_cache

from dicehall.games.duel.rules.model.pieces import BREEDS, Kind
from dicehall.games.duel.rules.model.runes import Rune, Spell, combinations
from dicehall.games.duel.table.names import OVERLAY_CLAUSES, Terms, spell_clause
from dicehall.i18n.messages import Words


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    """Each is made once and compared by identity, which makes it a cheap key for what is drawn from it."""

    spell: Spell
    name: str
    lines: list[tuple[str, str]]
    """What it does, each with its clause."""
    possible: bool = False
    cost: int = 0
    chance: int = 0
    range: int = 0


@lru_cache(4096)
def faces(words: Words, kind: Kind, runes: tuple[Rune, ...], chance: int, swapped: bool) -> tuple[Face, ...]:
    """A forbidden pair has one card, whatever its overlay."""
    mage = kind in ("master", "apprentice")
    return tuple(
        _face(words, spell, spell.cost if mage else 0, chance, swapped)
        for spell in (combinations(runes) if mage else BREEDS[kind].free_spells)
        if not (spell.overlay and spell.is_forbidden(swapped))
    )


@lru_cache(4096)
def _face(words: Words, spell: Spell, cost: int, chance: int, swapped: bool) -> Face:
    terms = Terms(words)
    name = terms.spell(spell)
    if spell.is_forbidden(swapped):
        return Face(spell, name, [(words("spell-forbidden"), "M15")])
    if not spell.fits_overlay():
        return Face(spell, name, [(words(f"misfit-{spell.overlay}"), OVERLAY_CLAUSES[str(spell.overlay)])])
    lines = [] if spell.overlay == "reflect" else [(terms.effect(spell), spell_clause(spell))]
    if spell.overlay:
        lines.append((words(f"rune-{spell.overlay}.about"), OVERLAY_CLAUSES[spell.overlay]))
    return Face(spell, name, lines, True, cost, chance, spell.range)
