"""Making the heroes who set out, so that each can be told from the others."""

from collections.abc import Sequence

from dicehall.engine import Refused
from dicehall.games.delve.options import NAMES, HeroForm
from dicehall.games.delve.rules.model.hero import Hero
from dicehall.games.delve.rules.model.skills import LOOKS


def muster(party: Sequence[HeroForm], seats: Sequence[int]) -> list[Hero]:
    heroes: list[Hero] = []
    for id, form in enumerate(party):
        look = _look(form, party, heroes)
        name = form.name or _name(form, look, {each.name for each in party} | {hero.name for hero in heroes})
        seat = seats[id % len(seats)] if form.seat is None else form.seat
        hero = Hero(id, seat, name, form.build.hero_class, look, {}, {}, things=tuple(form.things))
        for skill in form.build.picks:
            hero.learn(skill)
        heroes.append(hero)
    if {hero.seat for hero in heroes} != set(seats):
        raise Refused("seats-and-heroes", seats=len(seats))
    return heroes


def _look(form: HeroForm, party: Sequence[HeroForm], heroes: Sequence[Hero]) -> str:
    """The one asked for, unless a namesake has it. Otherwise the least worn."""
    namesakes = {hero.look for hero in heroes if hero.name.casefold() == form.name.casefold()}
    if form.look is not None and form.look not in namesakes:
        return form.look
    worn = [*(hero.look for hero in heroes), *(later.look for later in party[len(heroes) + 1 :])]
    if free := [look for look in LOOKS[form.build.hero_class] if look not in namesakes]:
        return min(free, key=worn.count)
    raise Refused("too-many-namesakes", name=form.name)


def _name(form: HeroForm, look: str, taken: set[str]) -> str:
    """The look's own, or else a free one, from the same class if possible."""
    taken = {name.casefold() for name in taken}
    names = (NAMES[each] for each in (look, *LOOKS[form.build.hero_class], *NAMES))
    return next(name for name in names if name.casefold() not in taken)
