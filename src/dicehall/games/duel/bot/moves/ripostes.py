"""M16, M37: what the rival may do to a spell in phase 4."""

from dicehall.games.duel.bot.dangers import THEIR_PRICE
from dicehall.games.duel.bot.memory import is_known_to_hold
from dicehall.games.duel.bot.moves.effects import effect_worth
from dicehall.games.duel.bot.odds import works
from dicehall.games.duel.bot.outlook import Outlook
from dicehall.games.duel.rules.combat.wounds import ward_against
from dicehall.games.duel.rules.magic.aims import can_touch
from dicehall.games.duel.rules.magic.casting import may_cast
from dicehall.games.duel.rules.model.deeds import Aim
from dicehall.games.duel.rules.model.pieces import Piece
from dicehall.games.duel.rules.model.runes import Spell

_REFLECT_COSTS = 2
_MASTER_REFLECTS, _APPRENTICE_REFLECTS = 0.3, 0.05
"""The chance that it holds the rune, until it shows it."""
_PLENTY = 4
"""With this much power, the rival misses a point half as much."""


def if_answered(outlook: Outlook, caster: Piece, spell: Spell, aim: Aim, worth: float) -> float:
    """What is left of a spell's worth, by the best answer of a mage on the field that it is aimed at."""
    duel = outlook.duel
    if aim.piece is None:
        field = aim.field if spell.is_fireball else None
    else:
        field = duel.pieces[aim.piece].field if outlook.is_foe(duel.pieces[aim.piece]) else None
    mages = [foe for foe in outlook.foes if foe.field == field and foe.is_mage and may_cast(duel, foe)]
    return worth + min([_loss(outlook, caster, spell, aim, worth, mage) for mage in mages], default=0)


def reflected_worth(outlook: Outlook, caster: Piece, spell: Spell, aim: Aim, reflector: Piece) -> float:
    if aim.piece is None:
        return effect_worth(outlook, reflector, spell, Aim(field=caster.field))
    victim = outlook.duel.pieces[aim.piece]
    if not can_touch(outlook.duel, victim, spell, caster, aim.item):
        return 0
    return effect_worth(outlook, victim, spell, Aim(caster.id, item=aim.item))


def _loss(outlook: Outlook, caster: Piece, spell: Spell, aim: Aim, worth: float, mage: Piece) -> float:
    """The rival pays for an answer even when the spell fails, so a weak caster drains them cheaply."""
    duel, style, power = outlook.duel, outlook.style, outlook.duel.power[mage.side]
    drain = style.draining * THEIR_PRICE / (1 + power / _PLENTY) / max(works(duel, caster), 1 / 6)
    loss = 0.0
    if (ward := ward_against(spell)) and is_known_to_hold(duel, mage, "defence", ward):
        loss = min(0, drain - works(duel, mage) * worth)
    if power >= _REFLECT_COSTS:
        turned = works(duel, mage) * (reflected_worth(outlook, caster, spell, aim, mage) - worth)
        guess = style.wariness * (_MASTER_REFLECTS if mage.kind == "master" else _APPRENTICE_REFLECTS)
        holds = 1 if is_known_to_hold(duel, mage, "reflect") else min(1, guess) * ("unknown" in mage.runes)
        loss = min(loss, holds * (turned + _REFLECT_COSTS * drain))
    return loss
