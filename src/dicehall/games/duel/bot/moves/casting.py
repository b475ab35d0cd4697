"""M13, M35, M36: whether a spell is worth its power, now or laid by for later."""

from dicehall.games.duel.bot.dangers import blows
from dicehall.games.duel.bot.equipment import item_worth, spell_worth, tying_cost
from dicehall.games.duel.bot.moves.effects import effect_worth
from dicehall.games.duel.bot.moves.ripostes import if_answered
from dicehall.games.duel.bot.odds import works
from dicehall.games.duel.bot.outlook import Outlook
from dicehall.games.duel.rules.magic.aims import can_touch, takes_field
from dicehall.games.duel.rules.model.deeds import Aim, Casting
from dicehall.games.duel.rules.model.pieces import BEAST, FIREBALL, TRANSFER_LIFE, Piece
from dicehall.games.duel.rules.model.runes import Spell

_TIED_UP = 0.15
"""The share of a hand's worth that is missed while a spell holds its runes."""
_SPENT_ITEM = 0.6
_SECOND_BLOW = 1.25
"""A suspended spell, which takes no action when its time comes, beside one cast then."""
_WORTH_RELEASING = 0.6
"""As a share of what the spell usually brings."""
_BEAST_COMES, _HUNTER_COMES, _ANYONE_COMES, _BAIT = 0.9, 0.7, 0.4, 0.3
_UNANSWERED = 1.3
"""A trap, which has no phase 4, beside a spell that may be parried or reflected."""
_TRAP_DETERS = 0.5
"""The share of the blows that a Master on a trap is spared."""
_APPROACH = 4


def cast_worth(outlook: Outlook, caster: Piece, spell: Spell, aim: Aim, cost: int) -> float:
    if outlook.is_illusion(caster) or _is_redundant(outlook, spell, aim):
        return 0
    if spell.overlay == "suspend":
        worth = outlook.style.preparing * _suspended(outlook, caster, spell)
    elif spell.overlay == "trap":
        worth = outlook.style.preparing * _trap(outlook, caster, spell, aim)
    else:
        worth = _liking(outlook, spell) * effect_worth(outlook, caster, spell, aim)
        if worth > 0 and outlook.style.remembers and spell.overlay != "interrupt":
            worth = if_answered(outlook, caster, spell, aim, worth)
    if aim.item in ("orb", "powder"):
        worth -= _SPENT_ITEM * item_worth(aim.item, caster)
    if worth > 0 and _lasts(spell):
        worth -= _TIED_UP * tying_cost(caster, spell)
    return works(outlook.duel, caster) * worth - cost * outlook.price


def release_worth(outlook: Outlook, caster: Piece, spell: Spell, aim: Aim) -> float:
    if _is_redundant(outlook, spell, aim):
        return 0
    return effect_worth(outlook, caster, spell, aim) - _WORTH_RELEASING * spell_worth(spell)


def _liking(outlook: Outlook, spell: Spell) -> float:
    if spell.action == "attack" or spell.is_fireball or spell.pair == TRANSFER_LIFE:
        return 1
    if spell.action in ("summon", "illusion") and spell.subject == "monster":
        return outlook.style.summoning
    mends = spell.action == "heal" or spell.pair == Spell("summon", "life")
    return outlook.style.mending if mends else outlook.style.tricks


def _lasts(spell: Spell) -> bool:
    conjures = takes_field(spell) and not spell.is_fireball
    return conjures or spell.is_prepared or spell.action == "defence"


def _is_redundant(outlook: Outlook, spell: Spell, aim: Aim) -> bool:
    """Wounds add up. Anything else that a friend has announced already needs no second casting."""
    if spell.action == "attack" or spell.is_fireball or spell.pair == Spell("transfer", "life"):
        return False
    return any(
        isinstance(deed, Casting)
        and (deed.side, deed.spell.action, deed.aim) == (outlook.side, spell.action, aim)
        for deed in outlook.duel.deeds.values()
    )


def _suspended(outlook: Outlook, caster: Piece, spell: Spell) -> float:
    """For the quiet before a fight. In one, the spell is better cast outright."""
    nearest = min([outlook.steps(caster.field, foe.field) for foe in outlook.foes], default=0)
    return _SECOND_BLOW * spell_worth(spell) if nearest > FIREBALL.range else 0


def _trap(outlook: Outlook, caster: Piece, spell: Spell, aim: Aim) -> float:
    """It is laid for whichever foe is likeliest to come this way. One to a field is enough."""
    duel, field = outlook.duel, caster.field
    if any(laid.form == "trap" and laid.field == field for laid in duel.lasting):
        return 0
    coming = [foe for foe in outlook.foes if 0 < outlook.steps(field, foe.field) <= _APPROACH]
    sprung = [_comes(outlook, caster, foe) * _sprung(outlook, caster, spell, aim, foe) for foe in coming]
    if (worth := max(sprung, default=0)) <= 0:
        return 0
    return _UNANSWERED * worth - _TRAP_DETERS * blows(outlook, field, [caster])


def _comes(outlook: Outlook, caster: Piece, foe: Piece) -> float:
    """The chance that it enters the caster's field."""
    duel, field = outlook.duel, caster.field
    if foe.id == BEAST:
        return _BEAST_COMES if caster in duel.prey() else 0
    baits = (duel.features.get("source"), duel.features.get("fountain"), *duel.face_down, *duel.face_up)
    baited = field in baits or (outlook.beast is not None and field in duel.content.exits)
    hunts = _HUNTER_COMES if duel.strength(foe) >= duel.strength(caster) else _ANYONE_COMES
    return min(1, hunts + _BAIT * (baited and foe.is_mage))


def _sprung(outlook: Outlook, caster: Piece, spell: Spell, aim: Aim, foe: Piece) -> float:
    field = caster.field
    with outlook.supposing(foe, field):
        if spell.is_fireball or (takes_field(spell) and spell.subject == "monster"):
            return effect_worth(outlook, caster, spell, Aim(field=field))
        if takes_field(spell) or not can_touch(outlook.duel, caster, spell, foe, aim.item):
            return 0
        return effect_worth(outlook, caster, spell, Aim(foe.id, item=aim.item))
