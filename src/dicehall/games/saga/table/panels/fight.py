"""What this seat's characters can do in a round of a fight."""

from typing import NamedTuple

from dicehall.games.saga.rules.combat.fighting import Attack, ChangeWeapon, FightItOut, Flee, Hold
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.view import SeenFight
from dicehall.games.saga.table.panels.page import Action, Chip, Page, Usable


class Turn(NamedTuple):
    hero: Hero
    face: str
    attacks: list[Action]
    others: list[Chip | None]
    casts: list[Usable]


class Round(NamedTuple):
    number: int
    echoes_encounter: bool
    press: Action | None
    dangerous: bool
    """Too much so to be fought out at one click."""
    turns: list[Turn]


def fight_round(page: Page, fight: SeenFight) -> Round:
    words, press = page.words, None
    if move := page.choices.one(FightItOut):
        press = page.action(move, "clash", words("fight-it-out"), words("fight-it-out.hint"), style="primary")
    dangerous = press is None and page.choices.one(Attack) is not None
    turns = [_turn(page, fight, hero) for hero in page.acting]
    return Round(fight.round, fight.round <= 1 and not fight.wandering, press, dangerous, turns)


def _turn(page: Page, fight: SeenFight, hero: Hero) -> Turn:
    words, names, choices, weapon = page.words, page.names, page.choices, page.goods.sheet(hero).weapon
    art = page.view.items[weapon.item].art if weapon else "fist"
    attacks = [
        page.action(move, art, words("attack-foe", foe=names.who(fight.foes[move.foe].who)))
        for move in choices.distinct(choices.all(Attack, hero.id))
    ]
    others = [
        page.offer(choices.one(Flee, hero.id), words("flee")),
        page.offer(choices.one(Hold, hero.id), words("hold")),
        *(
            page.chip(move, words("change-weapon", thing=names.thing(move.thing)))
            for move in choices.all(ChangeWeapon, hero.id)
        ),
    ]
    return Turn(hero, names.face(hero), attacks, others, page.casts(hero))
