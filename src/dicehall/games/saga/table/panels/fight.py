"""What this seat's characters can do in a round of a fight."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from dicehall.engine import Move
from dicehall.games.saga.rules.combat.fighting import Attack, ChangeWeapon, FightItOut, Flee, Hold
from dicehall.games.saga.rules.combat.knacks import UseKnack
from dicehall.games.saga.rules.combat.magic import HARMFUL, Cast
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.view import Fighter, SeenFight
from dicehall.games.saga.table import attack_numbers
from dicehall.games.saga.table.panels.epitaphs import Memorial, fallen_in_fight, memorial
from dicehall.games.saga.table.panels.page import Action, Art, Chip, Entry, Page, Usable


class Aim(NamedTuple):
    chip: Chip
    art: Art
    facts: str


class Means(NamedTuple):
    """A weapon, a harmful spell or a knack. All are drawn alike, so that their chances can be compared."""

    entry: Entry
    aims: list[Aim]
    about: str = ""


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
    habits: list[tuple[str, str]]
    """Each kind of foe that has one, and what it is."""
    fallen: list[Memorial]
    bereft: bool
    """This seat has lost a character in it."""
    begun: bool
    """Not until the GM has said who strikes first."""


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
        habits=_habits(page, fight),
        fallen=[memorial(page.names, dead) for dead in fallen],
        bereft=any(dead.seat == page.view.seat for dead in fallen),
        begun=bool(fight.round or fight.to_act),
    )


def sized_up(fighter: Fighter, what: Literal["life", "defence", "attack"], number: int) -> str:
    """W14: a number that may be only a guess."""
    sign = "" if what not in fighter.guessed else "≤" if what == "life" else "≈"
    return f"{sign}{number}"


def _habits(page: Page, fight: SeenFight) -> list[tuple[str, str]]:
    habits = {
        page.text(foe.name): page.words(f"habit-{kind.habit}", strength=kind.habit_strength)
        for foe in fight.foes
        if foe.life and (kind := foe.creature) and kind.habit
    }
    return list(habits.items())


def _turn(page: Page, hero: Hero) -> Turn:
    words, names, choices = page.words, page.names, page.choices
    groups = choices.casts(hero.id)
    harmful = [group for group in groups if page.view.spells[group[0].spell].effect in HARMFUL]
    means = [_weapon(page, hero), *(_spell(page, hero, group) for group in harmful), *_knacks(page, hero)]
    guard = page.view.weights.guard
    others = [
        page.offer(choices.one(Flee, hero.id), words("flee")),
        page.offer(choices.one(Hold, hero.id), words("hold.guard", guard=guard) if guard else words("hold")),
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


def _knacks(page: Page, hero: Hero) -> Iterator[Means]:
    words, names = page.words, page.names
    for _, group in groupby(page.choices.all(UseKnack, hero.id), key=lambda move: move.knack):
        moves = page.choices.distinct(list(group))
        knack, attack = attack_numbers.knack_of(names, moves[0]), attack_numbers.with_knack(names, moves[0])
        art = Art("things", f"calling-{page.view.professions[hero.profession or ''].art}")
        entry = Entry(
            art, page.text(knack.name), "" if attack is None else words("attack-number", attack=attack)
        )
        aims = [_aim(page, move, move.target or Who("hero", hero.id)) for move in moves]
        yield Means(entry, aims, words(f"knack-{knack.effect}", strength=knack.strength))


def _aim(page: Page, move: Move, at: Who | None) -> Aim:
    if at is None:
        return Aim(page.chip(move, page.words("every-foe")), Art("things", "clash"), "")
    names, target = page.names, page.names.fighter(at)
    life, defence = sized_up(target, "life", target.life), sized_up(target, "defence", target.defence)
    art = (
        Art("creatures", target.creature.art)
        if target.creature and not target.portrait
        else Art("faces", target.portrait or names.face(names.member(at.id)))
    )
    return Aim(page.chip(move, names.who(at)), art, page.words("aim-facts", life=life, defence=defence))
