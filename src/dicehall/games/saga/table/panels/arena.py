"""The party and its foes face to face, in a fight or just before one."""

from typing import NamedTuple

from dicehall.games.saga.rules.combat.fighting import Attack
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.view import Fighter, SeenCreature
from dicehall.games.saga.table import attack_numbers, figures, reasons
from dicehall.games.saga.table.choices import first
from dicehall.games.saga.table.figures import Figure
from dicehall.games.saga.table.panels.epitaphs import Memorial, fallen_in_fight, memorial
from dicehall.games.saga.table.panels.fight import sized_up
from dicehall.games.saga.table.panels.page import Chip, Gauge, Page

_HUGE = 40
"""The life from which a creature is drawn larger."""


class Tag(NamedTuple):
    text: str
    good: bool = False
    """For the party."""


class Plate(NamedTuple):
    """What is written under anyone."""

    name: str
    life: Gauge
    numbers: str
    defences: Gauge
    tags: list[Tag]
    mags: Gauge | None = None
    guessed: bool = False
    """The life is the most that it can be."""


class FoeCard(NamedTuple):
    fighter: Fighter
    creature: SeenCreature
    plate: Plate
    huge: bool
    strike: Chip | None
    about: str
    figure: Figure | None


class FriendCard(NamedTuple):
    fighter: Fighter
    figure: Figure
    plate: Plate
    marked: bool
    """A foe will go for them."""
    covered: bool
    own: bool = False
    to_act: bool = False
    striking: bool = False
    """A click on a foe is their attack."""


class Arena(NamedTuple):
    backdrop: str
    friends: list[FriendCard]
    graves: list[tuple[int, Memorial]]
    foes: list[FoeCard]


def arena(page: Page) -> Arena | None:
    party = page.party
    if (faced := party.fight or party.standoff) is None:
        return None
    friends = [_hero(page, hero) for hero in party.heroes]
    friends += [_hireling(page, each) for each in party.friends if each.who.kind == "hireling"]
    graves = [(dead.hero, memorial(page.names, dead)) for dead in fallen_in_fight(party)]
    return Arena(page.backdrop, friends, graves, [_foe(page, foe) for foe in faced.foes])


def _numbers(page: Page, fighter: Fighter, attack: int, attacks: int, defence: int) -> str:
    attacking, defending = sized_up(fighter, "attack", attack), sized_up(fighter, "defence", defence)
    return page.words("foe-numbers", attack=attacking, attacks=attacks, defence=defending)


def _is_covered(page: Page, friend: Fighter) -> bool:
    return any(other.covers == friend.who for other in page.party.friends)


def _is_marked(page: Page, friend: Fighter) -> bool:
    fight = page.party.fight
    return fight is not None and any(foe.life and foe.quarry == friend.who for foe in fight.foes)


def _company(page: Page, friend: Fighter) -> list[Tag]:
    """Whom they cover, who covers them, and which foes will go for them."""
    words = page.words
    tags = [Tag(words("covers", name=page.names.who(friend.covers)), good=True)] if friend.covers else []
    if _is_covered(page, friend):
        tags.append(Tag(words("is-covered"), good=True))
    if _is_marked(page, friend):
        tags.append(Tag(words("is-marked")))
    return tags


def _guard(page: Page, fighter: Fighter, defence: int, defences: int) -> tuple[int, Gauge]:
    """A friend's, who has none of their own in the view until the fight begins."""
    if page.party.fight is None:
        return defence, Gauge(defences, defences)
    return fighter.defence, Gauge(fighter.defences, max(defences, fighter.defences))


def _hero(page: Page, hero: Hero) -> FriendCard:
    words, fight, sheet = page.words, page.party.fight, page.goods.sheet(hero)
    fighter = page.names.fighter(Who("hero", hero.id))
    defence, defences = _guard(page, fighter, sheet.defence.total, sheet.defences)
    states = {
        "has-fled": fighter.fled,
        "is-changing": fighter.changing,
        "is-poisoned": hero.poisoned is not None,
        "is-cursed": hero.curse is not None,
    }
    tags = [Tag(words(key)) for key, holds in states.items() if holds] + _company(page, fighter)
    plate = Plate(
        hero.name,
        Gauge(fighter.life, fighter.full_life),
        _numbers(page, fighter, attack_numbers.with_weapon(page.names, hero.id), 1, defence),
        defences,
        tags,
        Gauge(hero.mags, hero.attributes["mags"]) if hero.spells else None,
    )
    return FriendCard(
        fighter,
        figures.of_hero(page.goods, hero),
        plate,
        _is_marked(page, fighter),
        _is_covered(page, fighter),
        own=hero in page.own,
        to_act=fight is not None and hero.id in fight.to_act,
        striking=hero in page.acting[:1],
    )


def _hireling(page: Page, fighter: Fighter) -> FriendCard:
    creature = fighter.creature
    assert creature is not None
    defence, defences = _guard(page, fighter, creature.defence, creature.defences)
    numbers = _numbers(page, fighter, creature.blows[0].attack + fighter.edge, creature.attacks, defence)
    life = Gauge(fighter.life, fighter.full_life)
    plate = Plate(page.text(fighter.name), life, numbers, defences, _company(page, fighter))
    return FriendCard(fighter, figures.of_hireling(fighter), plate, _is_marked(page, fighter), False)


def _foe(page: Page, foe: Fighter) -> FoeCard:
    creature = foe.creature
    assert creature is not None
    attacks = page.choices.all(Attack, page.acting[0].id) if page.acting else ()
    strike = page.offer(first(move for move in attacks if move.foe == foe.who.id))
    plate = Plate(
        page.names.who(foe.who) if page.party.fight else page.text(foe.name),
        Gauge(foe.life, foe.full_life),
        _numbers(page, foe, max(blow.attack for blow in creature.blows) + foe.edge, foe.attacks, foe.defence),
        Gauge(foe.defences, max(creature.defences, foe.defences)),
        _warnings(page, foe, creature),
        guessed="life" in foe.guessed and foe.life > 0,
    )
    told = [plate.numbers, *(tag.text for tag in plate.tags)]
    if creature.habit:
        told.append(page.words(f"habit-{creature.habit}", strength=creature.habit_strength))
    if foe.life and strike is None and page.view.behind is None:
        told.append(reasons.in_fight(page.names) or page.words("unavailable.reach"))
    if foe.guessed:
        told.append(page.words("sized-up"))
    told.append(page.text(creature.text))
    return FoeCard(
        foe,
        creature,
        plate,
        creature.life >= _HUGE,
        strike,
        " · ".join(filter(None, told)),
        figures.of_foe(foe),
    )


def _warnings(page: Page, foe: Fighter, creature: SeenCreature) -> list[Tag]:
    if not foe.life:
        return [Tag(page.words(f"foe-gone.{foe.gone}"), good=True)] if foe.gone else []
    words, effects = page.words, dict.fromkeys(blow.effect for blow in creature.blows if blow.effect)
    tags = [Tag(words(f"blow-{effect}")) for effect in effects]
    if foe.quarry:
        tags.insert(0, Tag(words("goes-for", name=page.names.who(foe.quarry), fury=foe.fury)))
    elif creature.habit:
        tags.insert(0, Tag(words(f"habit-{creature.habit}.name")))
    if creature.breath:
        tags.append(Tag(words("foe-breath", attack=creature.breath.attack + foe.edge)))
    if foe.aloft:
        tags.append(Tag(words("foe-aloft")))
    if foe.stunned:
        tags.append(Tag(words("foe-stunned"), good=True))
    if not foe.defences:
        tags.append(Tag(words("foe-open"), good=True))
    return tags
