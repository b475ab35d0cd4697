"""What this seat's characters can do in a round of a fight."""

from typing import NamedTuple

from dicehall.engine import Move
from dicehall.games.saga.rules.combat.fighting import Attack, ChangeWeapon, FightItOut, Flee, Hold
from dicehall.games.saga.rules.combat.magic import HARMFUL, Cast
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.view import SeenFight
from dicehall.games.saga.table import attack_numbers
from dicehall.games.saga.table.epitaphs import Memorial, fallen_in_fight, memorial
from dicehall.games.saga.table.panels.page import Action, Art, Chip, Entry, Page, Usable


class Aim(NamedTuple):
    chip: Chip
    art: Art
    facts: str


class Means(NamedTuple):
    """A weapon or a harmful spell. All are drawn alike, so that their chances can be compared."""

    entry: Entry
    aims: list[Aim]


class Turn(NamedTuple):
    hero: Hero
    face: str
    means: list[Means]
    others: list[Chip | None]
    casts: list[Usable]


class Round(NamedTuple):
    number: int
    echoes_encounter: bool
    press: Action | None
    dangerous: bool
    """Too much so to be fought out at one click."""
    turns: list[Turn]
    fallen: list[Memorial]
    bereft: bool
    """This seat has lost a character in it."""


def fight_round(page: Page, fight: SeenFight) -> Round:
    words, press = page.words, None
    if move := page.choices.one(FightItOut):
        press = page.action(move, "clash", words("fight-it-out"), words("fight-it-out.hint"), style="primary")
    fallen = fallen_in_fight(page.party)
    return Round(
        fight.round,
        fight.round <= 1 and not fight.wandering,
        press,
        dangerous=press is None and page.choices.one(Attack) is not None,
        turns=[_turn(page, hero) for hero in page.acting],
        fallen=[memorial(page.names, dead) for dead in fallen],
        bereft=any(dead.seat == page.view.seat for dead in fallen),
    )


def _turn(page: Page, hero: Hero) -> Turn:
    words, names, choices = page.words, page.names, page.choices
    groups = choices.casts(hero.id)
    harmful = [group for group in groups if page.view.spells[group[0].spell].effect in HARMFUL]
    means = [_weapon(page, hero), *(_spell(page, hero, group) for group in harmful)]
    others = [
        page.offer(choices.one(Flee, hero.id), words("flee")),
        page.offer(choices.one(Hold, hero.id), words("hold")),
        *(
            page.chip(move, words("change-weapon", thing=names.thing(move.thing)))
            for move in choices.all(ChangeWeapon, hero.id)
        ),
    ]
    helpful = [page.usable(hero, group) for group in groups if group not in harmful]
    return Turn(hero, names.face(hero), [each for each in means if each.aims], others, helpful)


def _weapon(page: Page, hero: Hero) -> Means:
    weapon, choices = page.goods.sheet(hero).weapon, page.choices
    entry = page.entry(weapon) if weapon else Entry(Art("things", "fist"), page.words("bare-hands"), "")
    facts = page.words("attack-number", attack=attack_numbers.with_weapon(page.names, hero.id))
    attacks = choices.distinct(choices.all(Attack, hero.id))
    return Means(entry._replace(facts=facts), [_aim(page, move, Who("foe", move.foe)) for move in attacks])


def _spell(page: Page, hero: Hero, casts: list[Cast]) -> Means:
    words, spell = page.words, page.view.spells[casts[0].spell]
    attack = words("attack-number", attack=attack_numbers.with_spell(page.names, casts[0]))
    entry, source = page.usable(hero, casts).entry, casts[0].source
    if source is not None and page.view.items[source.item].kind == "potion":
        facts = attack
    else:
        facts = words("spell-facts", cost=spell.cost, effect=attack)
    aims = [_aim(page, cast, cast.target) for cast in page.choices.distinct(casts)]
    return Means(entry._replace(facts=facts, about=entry.facts), aims)


def _aim(page: Page, move: Move, at: Who | None) -> Aim:
    if at is None:
        return Aim(page.chip(move, page.words("every-foe")), Art("things", "clash"), "")
    foe = page.names.fighter(at)
    assert foe.creature is not None
    facts = page.words("aim-facts", life=foe.life, defence=foe.defence)
    return Aim(page.chip(move, page.names.who(at)), Art("creatures", foe.creature.art), facts)
