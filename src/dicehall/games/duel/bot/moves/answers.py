"""Phase 4: what each reaction would save."""

from dicehall.games.duel.bot.bouts import bout_worth
from dicehall.games.duel.bot.equipment import item_worth
from dicehall.games.duel.bot.moves.casting import cast_worth
from dicehall.games.duel.bot.moves.effects import RUNE, burn_worth, effect_worth
from dicehall.games.duel.bot.moves.ripostes import reflected_worth
from dicehall.games.duel.bot.odds import MEAN_D3, lands, wins_bout, works
from dicehall.games.duel.bot.outlook import MASTERS_LIFE, WIN, Outlook
from dicehall.games.duel.rules.combat.fights import ward_for
from dicehall.games.duel.rules.combat.wounds import ward_against
from dicehall.games.duel.rules.exploration.items import ThrowPowder
from dicehall.games.duel.rules.magic.aims import threatened
from dicehall.games.duel.rules.model.deeds import Aim, Bout, Casting, Deed, Leaving, OrbThrow, is_answer
from dicehall.games.duel.rules.model.pieces import Piece
from dicehall.games.duel.rules.model.runes import Rune, Spell
from dicehall.games.duel.rules.phases.answers import Answer

_STOPPED_ESCAPE = 0.4
"""As a share of a win, since the rival may try again."""


def answer_worth(outlook: Outlook, answer: Answer) -> float:
    duel, spell, aim = outlook.duel, answer.spell, answer.aim
    mage = duel.pieces[answer.piece]
    if aim.deed is not None:
        coming = duel.deeds[aim.deed]
        assert isinstance(coming, Casting)
        worth = -_spell_worth(outlook, coming)
        if spell.overlay == "reflect":
            worth += _reflection_worth(outlook, coming, mage)
    elif spell.action == "defence" and aim.piece is not None:
        worth = parry_worth(outlook, duel.pieces[aim.piece], spell.subject)
    else:
        thwarted = works(duel, mage) * thwarting_worth(outlook, mage, spell, aim)
        return thwarted + cast_worth(outlook, mage, spell, aim, answer.cost)
    for deed in duel.deeds.values():
        if isinstance(deed, Casting) and deed.answer and deed.aim == aim:
            worth *= 1 - works(duel, duel.pieces[deed.actor])
    return outlook.style.answering * works(duel, mage) * worth - answer.cost * outlook.price


def thwarting_worth(outlook: Outlook, caster: Piece, spell: Spell, aim: Aim) -> float:
    """M8, M34: a Hold or a pull resolves first, and so may bring what was announced to nothing."""
    duel = outlook.duel
    pulls = spell.action == "transfer" and spell.subject == "mage"
    if aim.piece is None or not (spell.action == "hold" or pulls):
        return 0
    victim = duel.pieces[aim.piece]
    deeds = [deed for deed in duel.deeds.values() if _is_whole(outlook, deed)]
    if any(isinstance(deed, Casting) and deed.answer and deed.aim == aim for deed in deeds):
        return 0
    saved = [_thwarted(outlook, deed, victim, spell) for deed in deeds if not is_answer(deed)]
    return sum(saved) * (lands(duel, victim, spell) if outlook.is_foe(victim) else 1)


def _is_whole(outlook: Outlook, deed: Deed) -> bool:
    """A release in phase 3 may have felled its actor or its victim since it was announced."""
    match deed:
        case Bout(defender=victim) | OrbThrow(victim=victim) | Casting(aim=Aim(piece=int(victim))):
            return {deed.actor, victim} <= outlook.duel.pieces.keys()
    return deed.actor in outlook.duel.pieces


def _thwarted(outlook: Outlook, deed: Deed, victim: Piece, spell: Spell) -> float:
    duel, its_own = outlook.duel, deed.actor == victim.id
    match deed, spell.action, spell.subject:
        case Leaving(), _, "mage" if its_own:
            return _STOPPED_ESCAPE * WIN
        case Bout() as bout, "transfer", _ if its_own or bout.defender == victim.id:
            return -bout_worth(outlook, duel.pieces[bout.actor], duel.pieces[bout.defender], bout.modifier)
        case Casting() as coming, "hold", "rune" if its_own and coming.spell.action != "unknown":
            return max(0, -_spell_worth(outlook, coming))
        case Casting() as coming, "hold", "life" if coming.spell.action in (
            "heal",
            "summon",
            "attack",
            "transfer",
        ):
            if coming.spell.is_fireball:
                burns = victim in threatened(duel, coming)
                return -_chance(outlook, coming) * burn_worth(outlook, victim) * burns
            alters = coming.spell.action in ("heal", "attack") or coming.spell.subject == "life"
            return -_spell_worth(outlook, coming) if alters and coming.aim.piece == victim.id else 0
        case OrbThrow() as throw, "hold", "item" if its_own:
            return -outlook.wound(duel.pieces[throw.victim], MEAN_D3)
        case Bout() as bout, "hold", "item" if its_own and duel.wields(victim, "spear"):
            return -outlook.wound(duel.pieces[bout.defender])
    return 0


def parry_worth(outlook: Outlook, piece: Piece, subject: Rune) -> float:
    """M16: it cancels one of the effects that are coming."""
    duel = outlook.duel
    if duel.bears(piece, "ward", subject):
        return 0
    coming = [deed for deed in duel.deeds.values() if piece in threatened(duel, deed)]
    return -min([_preventable(outlook, deed, piece, subject) for deed in coming], default=0)


def powder_worth(outlook: Outlook, throw: ThrowPowder) -> float:
    duel = outlook.duel
    mage, attacker = duel.pieces[throw.piece], duel.pieces[throw.victim]
    loot = [item_worth(item, mage) + item_worth(item, attacker) for item in attacker.items]
    worth = max([RUNE * MASTERS_LIFE * bool(attacker.runes), *loot]) - item_worth("powder", mage)
    for deed in duel.deeds.values():
        if throw.refuse and isinstance(deed, Bout) and (deed.actor, deed.defender) == (attacker.id, mage.id):
            worth -= bout_worth(outlook, attacker, mage, deed.modifier)
    return worth


def _chance(outlook: Outlook, coming: Casting) -> float:
    return 1 if coming.source == "released" else works(outlook.duel, outlook.duel.pieces[coming.actor])


def _spell_worth(outlook: Outlook, coming: Casting) -> float:
    caster = outlook.duel.pieces[coming.actor]
    return _chance(outlook, coming) * effect_worth(outlook, caster, coming.spell, coming.aim)


def _reflection_worth(outlook: Outlook, coming: Casting, mage: Piece) -> float:
    caster = outlook.duel.pieces[coming.actor]
    return _chance(outlook, coming) * reflected_worth(outlook, caster, coming.spell, coming.aim, mage)


def _preventable(outlook: Outlook, deed: Deed, piece: Piece, subject: Rune) -> float:
    duel, attacker = outlook.duel, outlook.duel.pieces[deed.actor]
    match deed:
        case Casting() if subject == ward_against(deed.spell):
            if deed.spell.is_fireball:
                return _chance(outlook, deed) * burn_worth(outlook, piece)
            return _spell_worth(outlook, deed)
        case Bout() if subject == ward_for(attacker):
            lead = duel.strength(attacker) + deed.modifier - duel.strength(piece)
            return wins_bout(lead) * outlook.wound(piece)
        case Bout() if subject == "item" and duel.wields(attacker, "spear"):
            return outlook.wound(piece)
        case OrbThrow() if subject == "item":
            return outlook.wound(piece, MEAN_D3)
    return 0
