"""A card for each character and hireling."""

from typing import NamedTuple

from dicehall.games.saga.rules.character.experience import Raise
from dicehall.games.saga.rules.model.calendar import AWAKE_LIMIT, WEARY
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.town.services import Dismiss
from dicehall.games.saga.rules.view import Fighter
from dicehall.games.saga.table.choices import first
from dicehall.games.saga.table.panels.page import Art, Chip, Gauge, Page


class Remedy(NamedTuple):
    chip: Chip
    art: Art


class Mount(NamedTuple):
    key: str
    art: str
    name: str
    life: Gauge


class Character(NamedTuple):
    hero: Hero
    face: str
    own: bool
    acting: bool
    leads: bool
    curse: str
    mags: Gauge | None
    mount: Mount | None
    status: str
    weary: bool
    points: int | None
    """If they can be spent now."""


class Hireling(NamedTuple):
    wage: int
    dismiss: Chip | None


class Member(NamedTuple):
    fighter: Fighter
    life: Gauge
    character: Character | None
    hireling: Hireling | None
    remedies: list[Remedy]


class Company(NamedTuple):
    members: list[Member]
    away: list[str]
    crowded: bool
    fighting: bool


def company(page: Page) -> Company:
    members = [_member(page, friend) for friend in page.party.friends if friend.who.kind != "mount"]
    away = [page.names.hero(id) for id in page.view.elsewhere]
    return Company(members, away, len(members) + len(away) > 4, page.party.fight is not None)


def _member(page: Page, friend: Fighter) -> Member:
    life, remedies = Gauge(friend.life, friend.full_life), _remedies(page, friend.who)[:3]
    if friend.who.kind != "hero":
        person, wage = page.party.wages[friend.who.id]
        dismiss = first(move for move in page.choices.all(Dismiss) if move.person == person)
        return Member(
            friend, life, None, Hireling(wage, page.offer(dismiss, page.words("dismiss"))), remedies
        )
    mount, who = None, Who("mount", friend.who.id)
    ridden = next((each for each in page.party.friends if each.who == who), None)
    if ridden and ridden.creature:
        mount = Mount(who.key, ridden.creature.art, page.names.who(who), Gauge(ridden.life, ridden.full_life))
        remedies += [each._replace(art=Art("creatures", mount.art)) for each in _remedies(page, who)[:1]]
    return Member(friend, life, _character(page, friend, mount), None, remedies)


def _character(page: Page, friend: Fighter, mount: Mount | None) -> Character:
    party, hero = page.party, page.names.member(friend.who.id)
    return Character(
        hero,
        page.names.face(hero),
        own=hero.seat == page.view.seat,
        acting=party.fight is not None and hero.id in party.fight.to_act,
        leads=hero.id == party.roles["leader"] and len(party.heroes) > 1,
        curse=page.names.attribute(hero.curse) if hero.curse else "",
        mags=Gauge(hero.mags, hero.attributes["mags"]) if hero.spells else None,
        mount=mount,
        status=_guard(page, friend, hero) if party.fight else _wakefulness(page, hero),
        weary=party.clock - hero.woke >= WEARY,
        points=sum(hero.points) if page.choices.one(Raise, hero.id) else None,
    )


def _guard(page: Page, friend: Fighter, hero: Hero) -> str:
    if friend.fled or friend.changing:
        return page.words("has-fled" if friend.fled else "is-changing")
    attack = page.goods.sheet(hero).attack.total + friend.edge
    return page.words("guard", attack=attack, defence=friend.defence, rolls=friend.defences)


def _wakefulness(page: Page, hero: Hero) -> str:
    left = hero.woke + AWAKE_LIMIT - page.party.clock
    return page.words("sleep-in", span=page.names.span(left)) if left > 0 else page.words("exhausted")


def _remedies(page: Page, who: Who) -> list[Remedy]:
    remedies = []
    for cast in () if page.party.fight else page.choices.remedies(who):
        strength = page.view.spells[cast.spell].strength
        art = Art("things", page.view.items[cast.source.item].art if cast.source else "spell")
        remedies.append(Remedy(page.chip(cast, f"+{strength}" if strength else page.words("cure")), art))
    return remedies
