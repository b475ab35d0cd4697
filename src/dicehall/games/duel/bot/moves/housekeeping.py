"""The moves that cost no action: drinking, passing things on, dismissing spells, and taking loot."""

from dicehall.games.duel.bot.equipment import item_worth, learning_worth
from dicehall.games.duel.bot.moves.barriers import pursuer
from dicehall.games.duel.bot.moves.effects import RUNE
from dicehall.games.duel.bot.outlook import Outlook
from dicehall.games.duel.bot.prospects import steps_to_exit
from dicehall.games.duel.rules.combat.theft import Take
from dicehall.games.duel.rules.exploration.items import Drink
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.phases.tidying import Dismiss

_THIRST = {"elixir": 2, "water_of_life": 3}
"""The Lives that a Master must have lost for it not to be wasted."""
_DYING = 2
_LEFT_BEHIND = 3
_RUNES_WANTED = 0.5


def should_drink(outlook: Outlook, drink: Drink) -> bool:
    """An apprentice carries it for the Master, unless it is that or die."""
    duel = outlook.duel
    mage = duel.pieces[drink.piece]
    if outlook.course == "escape" and outlook.master and not steps_to_exit(duel, outlook.master.field):
        return True
    thirsty = mage is outlook.master and duel.full_life(mage) - mage.life >= _THIRST[drink.item]
    return thirsty or mage.life <= _DYING


def should_dismiss(outlook: Outlook, dismiss: Dismiss) -> bool:
    """A Wall that shelters nobody is in the way, and a snare left behind only ties up its runes."""
    spell = lasting.numbered(outlook.duel, dismiss.number)
    if spell is None or spell.field is None:
        return False
    if spell.form == "wall":
        return pursuer(outlook) is None
    caster = outlook.duel.pieces[spell.caster]
    abandoned = all(outlook.steps(spell.field, p.field) >= _LEFT_BEHIND for p in (caster, *outlook.foes))
    return abandoned and learning_worth(caster, spell.runes) > _RUNES_WANTED


def loot_worth(outlook: Outlook, take: Take) -> float:
    thief, victim = outlook.duel.pieces[take.thief], outlook.duel.pieces[take.victim]
    if take.item is None:
        return RUNE
    lost = item_worth(take.item, victim)
    return item_worth(take.item, thief) + (lost if outlook.is_foe(victim) else -lost)
