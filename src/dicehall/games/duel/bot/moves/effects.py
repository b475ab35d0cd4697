"""M16 to M34: what a spell that works is worth, whichever side casts it."""

from typing import cast

from dicehall.games.duel.bot.bouts import bout_worth, gang_worths
from dicehall.games.duel.bot.dangers import blows, danger, spellfire
from dicehall.games.duel.bot.equipment import delivery_worth, item_gift, item_worth
from dicehall.games.duel.bot.moves.barriers import pursuer, wall_worth
from dicehall.games.duel.bot.moves.monsters import service, summoning_worth
from dicehall.games.duel.bot.odds import MEAN_D3, lands, wins_bout, works
from dicehall.games.duel.bot.outlook import Outlook
from dicehall.games.duel.bot.prospects import steps_to_exit
from dicehall.games.duel.rules.magic.aims import burnt
from dicehall.games.duel.rules.magic.casting import may_cast
from dicehall.games.duel.rules.model.deeds import Aim
from dicehall.games.duel.rules.model.finds import Item
from dicehall.games.duel.rules.model.pieces import BEAST, FIREBALL, Kind, Piece
from dicehall.games.duel.rules.model.runes import Rune, Spell

RUNE = 0.25
"""One taken at random, as a share of its holder's Life."""
_WARD_IS_NEEDED = 0.4
_LURE_IS_TAKEN = 0.9
_FALSE_WALL = 0.75
_STEP_FROM_EXIT = 0.7
_DOORSTEP = 2
"""A rival this near an exit may be about to leave."""
_STOPS_ESCAPE = 3.0
_SILENCE = 1.0
"""For a turn, as a share of the Life of a mage whose spells always work."""
_HEAD_START = 0.7
"""A turn gained on the Beast, as a share of the Master's Life."""
_DISARMING = 0.2
"""For a turn, as a share of the items' worth."""
_BEAST_NEAR = 4
_LONGEST_ERRAND = 3
"""From this many steps off, what a friend carries may never reach the Master on foot."""


def effect_worth(outlook: Outlook, caster: Piece, spell: Spell, aim: Aim) -> float:
    duel = outlook.duel
    if aim.piece is None:
        return _on_field(outlook, caster, spell, caster.field if aim.field is None else aim.field)
    victim = duel.pieces[aim.piece]
    worth = _on_piece(outlook, caster, spell, victim, aim.item)
    return worth * lands(duel, victim, spell) if duel.are_foes(caster.side, victim.side) else worth


def burn_worth(outlook: Outlook, piece: Piece) -> float:
    return lands(outlook.duel, piece, FIREBALL) * _wound(outlook, piece)


def _wound(outlook: Outlook, victim: Piece, loss: int = 1) -> float:
    return 0 if outlook.duel.is_held(victim, "life") else outlook.wound(victim, loss)


def _on_field(outlook: Outlook, caster: Piece, spell: Spell, field: int) -> float:
    duel = outlook.duel
    if spell.is_fireball:
        if (lure := duel.bears(caster, "lure")) is not None:  # M22
            field = duel.pieces[lure.caster].field
        victims = [piece for piece in burnt(duel, caster, field) if lure is None or piece.id != lure.caster]
        return sum([burn_worth(outlook, piece) for piece in victims])
    if spell.subject == "monster":
        return summoning_worth(outlook, cast(Kind, spell.target), field, spell.is_fake)
    if spell.action == "transfer":
        return wall_worth(outlook, caster.field) - wall_worth(outlook, field)
    if spell.target == "wall":
        seen_through = (
            spell.is_fake and pursuer(outlook) is not outlook.beast
        )  # M32: the Beast never tries one.
        return wall_worth(outlook, field) * (_FALSE_WALL if seen_through else 1)
    # M33: a blaze costs whoever comes in their attack.
    friends = [piece for piece in duel.on(field) if not outlook.is_foe(piece)]
    if not friends or len(friends) < len(duel.on(field)):
        return 0
    if outlook.beast in outlook.strikers.get(field, ()):
        return -sum([outlook.wound(piece) for piece in friends]) * _WARD_IS_NEEDED
    return -blows(outlook, field, friends)


def _on_piece(outlook: Outlook, caster: Piece, spell: Spell, victim: Piece, item: Item | None) -> float:
    duel = outlook.duel
    match spell.action, spell.subject:
        case "attack", _:
            return _attack(outlook, caster, spell, victim, item)
        case (("heal" | "summon"), _):
            return 0 if duel.is_held(victim, "life") else outlook.cure(victim)
        case "defence", subject:
            return _ward(outlook, victim, subject)
        case "hold", subject:
            return _hold(outlook, victim, subject)
        case _, "life":
            drinks = caster.life < duel.full_life(caster) and not duel.is_held(victim, "life")
            return _wound(outlook, victim) + (outlook.cure(caster) if drinks else 0)
        case _, "rune":
            return 2 * RUNE * outlook.wound(victim)
        case _, "item":
            return _theft(outlook, caster, victim)
        case _, "fire":
            fiery = not victim.is_mage or (may_cast(duel, victim) and _has_shown(outlook, victim, FIREBALL))
            burns = fiery and len(duel.on(caster.field)) == 1 and not duel.bears(victim, "lure")
            return -_LURE_IS_TAKEN * outlook.wound(caster) if burns else 0
        case _, "monster" if victim.is_monster:
            return outlook.wound(victim) + (service(outlook, victim) if outlook.is_foe(victim) else 0)
        case _, "mage":
            return _pull(outlook, victim, caster.field)
    return 0


def _has_shown(outlook: Outlook, mage: Piece, spell: Spell) -> bool:
    return set(spell.runes) <= set(outlook.duel.shown.get(mage.id, ()))


def _attack(outlook: Outlook, caster: Piece, spell: Spell, victim: Piece, item: Item | None) -> float:
    duel = outlook.duel
    if spell.target == "rune":
        return _wound(outlook, victim) - (RUNE * outlook.cure(victim) if victim.runes else 0)
    if item == "orb":
        return _wound(outlook, victim, MEAN_D3)
    if item == "powder":
        return _theft(outlook, caster, victim) / 2
    if item == "spear":
        return _wound(outlook, victim)
    return wins_bout(duel.strength(caster) - duel.strength(victim)) * _wound(outlook, victim)


def _theft(outlook: Outlook, thief: Piece, victim: Piece) -> float:
    if outlook.duel.is_held(victim, "item") or not victim.items:
        return 0
    if thief.side == victim.side:
        return max([item_gift(item, victim, thief) for item in victim.items])
    worth = max([item_worth(item, thief) + item_worth(item, victim) for item in victim.items])
    return -worth if outlook.is_foe(thief) else worth


def _ward(outlook: Outlook, piece: Piece, subject: Rune) -> float:
    """Phase 4 wastes no power on a guess, so a ward is laid only against what is seen coming."""
    beast, field = outlook.beast, piece.field
    if outlook.duel.bears(piece, "ward", subject):
        return 0
    stalked = beast is not None and outlook.steps(beast.field, field) <= _BEAST_NEAR
    if subject == "mage":
        return min(-blows(outlook, field, [piece]), -outlook.wound(piece))
    if subject in ("fire", "monster") and stalked:
        return -_WARD_IS_NEEDED * outlook.wound(piece)
    return -spellfire(outlook, field, [piece]) if subject == "fire" else 0


def _hold(outlook: Outlook, piece: Piece, subject: Rune) -> float:
    duel = outlook.duel
    if duel.is_held(piece, subject):
        return 0
    if not outlook.is_foe(piece):
        return -spellfire(outlook, piece.field, [piece]) if subject == "life" else 0
    if subject == "rune":
        return _SILENCE * works(duel, piece) * outlook.wound(piece) * may_cast(duel, piece)
    if subject == "item":
        return _DISARMING * sum([item_worth(item, piece) for item in piece.items])
    if subject == "life":
        return 0
    near = [own for own in outlook.own if piece in outlook.strikers.get(own.field, ())]
    spared = [own for own in near if own.field != piece.field]
    if piece.id == BEAST:
        if outlook.course == "slay":  # Those about to charge would rather not be charged first.
            return -sum(map(outlook.wound, spared)) * (len(spared) == len(near))
        gained = _HEAD_START * outlook.wound(outlook.master) if outlook.master else 0
        return -sum(map(outlook.wound, spared)) - gained
    gang = [own for own in outlook.own if outlook.steps(piece.field, own.field) <= 1]
    worth = max(gang_worths(outlook, sorted(gang, key=duel.strength, reverse=True), piece, []))
    if len(spared) == len(near):  # Held, it can strike nobody.
        worth -= min([0, *(bout_worth(outlook, piece, own) for own in spared)])
    return worth + (_STOPS_ESCAPE if _is_leaving(outlook, piece) else 0)


def _pull(outlook: Outlook, mage: Piece, field: int) -> float:
    """M23: a friend out of danger, a foe into it, or either Master to or from the door."""
    duel, beast = outlook.duel, outlook.beast
    if duel.is_pinned(mage):
        return 0
    farther = steps_to_exit(duel, field) - steps_to_exit(duel, mage.field)
    if outlook.is_foe(mage):
        worth = _STEP_FROM_EXIT * farther if _is_leaving(outlook, mage) else 0
        traps = sum(spell.form == "trap" and spell.field == field for spell in duel.lasting)
        mauled = beast is not None and beast.field == field and duel.active != outlook.side
        return worth + (traps + mauled) * outlook.wound(mage)
    worth = danger(outlook, mage, field) - danger(outlook, mage, mage.field)
    if (master := outlook.master) is not None and mage is not master and field == master.field:
        saved_steps = min(outlook.steps(field, mage.field) - 1, _LONGEST_ERRAND)
        worth += saved_steps / _LONGEST_ERRAND * delivery_worth(mage, master)
    return worth - (_STEP_FROM_EXIT * farther if mage is outlook.master and outlook.course == "escape" else 0)


def _is_leaving(outlook: Outlook, foe: Piece) -> bool:
    awake = outlook.beast is not None
    return awake and foe is outlook.rival and steps_to_exit(outlook.duel, foe.field) <= _DOORSTEP
