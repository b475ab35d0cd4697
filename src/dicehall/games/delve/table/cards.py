"""Each hero's card: lives, skills, things, and the moves that belong to them."""

from collections import Counter
from typing import NamedTuple

from dicehall.engine import Move
from dicehall.games.delve.rules.combat.fights import HoldFire
from dicehall.games.delve.rules.model.content import ELIXIR, Thing
from dicehall.games.delve.rules.model.hero import Figure, group_of
from dicehall.games.delve.rules.model.skills import FOLLOWERS, SKILLS
from dicehall.games.delve.rules.party.arranging import Lead, Part, Rejoin
from dicehall.games.delve.rules.party.free_moves import DrinkElixir, Give, Heal, UsePotion
from dicehall.games.delve.rules.view import DelveView, HeroView
from dicehall.games.delve.table.choices import Choice, Choices


class SkillLine(NamedTuple):
    id: str
    clause: str
    level: int
    charges: int
    full: int
    followers: str | None


class Carried(NamedTuple):
    name: str
    effect: str
    art: str
    number: int
    choices: list[Choice]


class Card(NamedTuple):
    hero: HeroView
    leads: Figure | None
    skills: list[SkillLine]
    things: list[Carried]
    care: list[Choice]
    orders: list[Choice]


def front_of(view: DelveView, hero: HeroView) -> Figure | None:
    """Who is first in this hero's group, if there is more than one figure in it."""
    group = {other.id: other for other in group_of(hero, view.heroes)}
    figures = [f for f in view.order if f.hero in group and (group[f.hero].followers or not f.follower)]
    return figures[0] if len(figures) > 1 and hero.lives else None


def card(choices: Choices, hero: HeroView) -> Card:
    names, words = choices.names, choices.names.words
    front = front_of(choices.view, hero)
    care = [
        choices.button(m, words("move-heal.short", hero=names.hero(m.hero)))
        for m in choices.of(Heal, on=hero.id)
    ]
    care += [choices.button(m, words("move-use-potion.short")) for m in choices.of(UsePotion, on=hero.id)[:1]]
    care += [
        choices.button(m, words("move-drink-elixir.short")) for m in choices.of(DrinkElixir, hero=hero.id)
    ]
    orders = [
        choices.button(
            lead, words("move-lead.short", follower=lead.figure.follower, kind=names.portrait(lead.figure))
        )
        for lead in choices.of(Lead)
        if lead.figure.hero == hero.id
    ]
    orders += [choices.button(move, words("move-part.short")) for move in choices.of(Part, hero=hero.id)]
    orders += [choices.button(move, words("move-rejoin.short")) for move in choices.of(Rejoin, hero=hero.id)]
    orders += [
        choices.button(m, words("move-hold-fire.short", hold=m.hold))
        for m in choices.of(HoldFire, hero=hero.id)
    ]
    return Card(
        hero=hero,
        leads=front if front and front.hero == hero.id else None,
        skills=[_skill_line(hero, id, level) for id, level in hero.skills.items()],
        things=[_carried(choices, hero, thing, count) for thing, count in Counter(hero.things).items()],
        care=care,
        orders=orders,
    )


def _skill_line(hero: HeroView, id: str, level: int) -> SkillLine:
    skill = SKILLS[id]
    followers = FOLLOWERS[hero.hero_class] if skill.followers else None
    return SkillLine(id, skill.clause, level, hero.charges.get(id, 0), level * skill.charges, followers)


def _carried(choices: Choices, hero: HeroView, thing: Thing, count: int) -> Carried:
    names, words = choices.names, choices.names.words
    uses: list[Move] = []
    if thing.kind == "potion":
        uses += choices.of(UsePotion, hero=hero.id)
    elif thing == ELIXIR:
        uses += choices.of(DrinkElixir, hero=hero.id)
    buttons = [choices.button(use) for use in uses]
    buttons += [
        choices.button(give, words("move-give.short", other=names.hero(give.to)))
        for give in choices.of(Give, hero=hero.id, thing=thing)
    ]
    effect = words(f"thing-{thing.kind}.effect", name=thing.name)
    return Carried(names.thing(thing), effect, names.thing_art(thing), count, buttons)
