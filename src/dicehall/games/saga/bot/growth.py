"""Where a level's points go, and which lessons are worth their fee."""

from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.rules.character.training import Build, usual_build
from dicehall.games.saga.rules.model.almanac import Attribute, CraftEffect, Spell, SpellEffect
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.town.lessons import BuyLesson

_FIRST_CAMPAIGN = 7
"""The highest level that is reached in one."""
_SPELLS: dict[SpellEffect, float] = {
    "heal": 3,
    "cure_poison": 1,
    "cure_curse": 0.6,
    "shield": 0.5,
    "might": 0.5,
    "ward": 0.2,
}
_CRAFTS: dict[CraftEffect, float] = {"scouting": 0.15, "skinning": 0.15, "haggling": 0.15, "locks": 0.15}
"""What the party gains, in points of attack, when its best hand gets better."""


def build_for(now: Situation, hero: Hero) -> Build:
    if hero.level > _FIRST_CAMPAIGN:  # Higher worlds are fitted to it.
        return usual_build(hero, now.view.spells, now.items)
    sheet, weapon = now.sheets[hero.id], hero.worn.get("weapon")
    shoots = weapon is not None and now.items[weapon.item].ammo is not None
    last: Attribute = "mobility" if sheet.mobility.total < 4 else "life"
    guard = sheet.defending
    arm: Attribute = "dexterity" if shoots else "strength"
    if now.known(hero, "harm"):
        return "perception", "perception", "mags", guard, last
    if now.known(hero, "heal") and hero is max(now.party.heroes, key=lambda each: each.attributes["mags"]):
        return "mags", guard, arm, arm, last
    if shoots:
        return "dexterity", "dexterity", "life", "perception" if guard == "dexterity" else guard, last
    return "strength", "strength", guard, "life", last


def lesson_gain(now: Situation, lesson: BuyLesson) -> float:
    hero = now.heroes[lesson.hero]
    if lesson.lesson == "profession":
        return 3
    if lesson.lesson == "spell":
        return _spell_gain(now, hero, now.view.spells[lesson.subject])
    effect = now.view.crafts[lesson.subject].effect
    if effect == "lore":
        return 0.6 if now.known(hero, "harm", "heal") else 0
    best = max(now.party.heroes, key=lambda each: each.crafts.get(lesson.subject, 0))
    return _CRAFTS.get(effect, 0) if hero is best else 0


def _spell_gain(now: Situation, hero: Hero, spell: Spell) -> float:
    """Only for someone with the mags to cast it twice, and better than what they have."""
    rivals = [each for each in now.known(hero, spell.effect) if each.target == spell.target]
    if 2 * spell.cost > hero.attributes["mags"] or any(each.strength >= spell.strength for each in rivals):
        return 0
    if spell.effect == "harm":
        sheet = now.sheets[hero.id]
        return 1.5 if sheet.attributes["perception"] + spell.strength > sheet.attack.total + 2 else 0
    if any(now.known(each, spell.effect) for each in now.party.heroes):
        return 1 if spell.effect == "heal" else 0
    return _SPELLS.get(spell.effect, 0)
