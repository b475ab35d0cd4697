"""Each character's sheet: what they are, know and own."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from dicehall.engine import Move
from dicehall.engine.dice_notation import SheetRoll
from dicehall.games.saga.rules.character.backstory import BACKSTORY_LIMIT
from dicehall.games.saga.rules.character.bag import Drop, Give, PutAway, Wear
from dicehall.games.saga.rules.character.crafts import BendPick, Fletch, Mend
from dicehall.games.saga.rules.character.experience import Raise
from dicehall.games.saga.rules.character.sheet import Sheet, Sum
from dicehall.games.saga.rules.character.training import Train
from dicehall.games.saga.rules.combat.magic import Cast
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES, Attribute, Craft, Spell
from dicehall.games.saga.rules.model.hero import NAME_LIMIT, Hero
from dicehall.games.saga.rules.model.levels import GRANDMASTER, MASTER, MOST_TO_ONE, RAISABLE, THRESHOLDS
from dicehall.games.saga.rules.model.things import Slot, Thing, needs_repair
from dicehall.games.saga.rules.town.lessons import Study
from dicehall.games.saga.rules.travel.parties import GoApart, TakeRole
from dicehall.games.saga.table.choices import Choices, first
from dicehall.games.saga.table.goods import Change, outfit
from dicehall.games.saga.table.panels.page import Cached, Chip, Entry, Gauge, Page, Usable
from dicehall.i18n.messages import Words

_ROLLED: tuple[Attribute, ...] = ("strength", "dexterity", "mobility", "perception")
_HANDLING: tuple[type[Wear | Mend | BendPick | Drop | Give], ...] = (Wear, Mend, BendPick, Drop, Give)
_ON_A_SHEET = (*_HANDLING, PutAway, Train, Raise, Study, Fletch, TakeRole, GoApart)


class Score(NamedTuple):
    attribute: Attribute
    text: str
    trend: Literal["up", "down", ""]
    explained: bool
    improve: Chip | None
    rolled: bool


class Number(NamedTuple):
    name: str
    total: int
    working: str
    alarming: bool = False


class Skill(NamedTuple):
    name: str
    rank: int
    effect: str


class Owned(NamedTuple):
    entry: Entry
    name: str
    changes: list[Change]
    chips: list[Chip | None]
    menu: list[Chip | None]


class Things(NamedTuple):
    worn: list[Cached[Owned]]
    bag_heading: str
    bag: list[Cached[Owned]]


class Extras(NamedTuple):
    takers: list[tuple[int, str]]
    roles: list[Chip]
    partings: list[Chip]
    name_limit: int = NAME_LIMIT
    backstory_limit: int = BACKSTORY_LIMIT


class HeroSheet(NamedTuple):
    hero: Hero
    face: str
    titles: list[str]
    experience: Gauge
    curse: str
    points: str
    train: Chip | None
    scores: list[Score]
    numbers: list[Number]
    crafts: list[Skill]
    practice: list[Chip]
    spells: list[tuple[Spell, str]]
    casts: list[Cached[Usable]]
    things: Cached[Things]
    extras: Extras | None
    """For a seat that acts for them."""


def sheets(page: Page) -> list[Cached[HeroSheet]]:
    party = page.party
    company = [(friend.who, friend.name) for friend in party.friends]
    shared = party.hands, party.roles, party.pace, company, party.fight is None
    return [
        Cached(
            hero.id,
            (hero, page.choices.of(hero.id, _ON_A_SHEET), shared, _aims(page, hero)),
            partial(_sheet, page, hero),
        )
        for hero in party.heroes
    ]


def _aims(page: Page, hero: Hero) -> object:
    """Their casts outside a fight, and the name of each place that one leads to."""
    casts, sites = () if page.party.fight else page.choices.all(Cast, hero.id), page.party.sites
    return casts, [sites[cast.site].name for cast in casts if cast.site]


def _sheet(page: Page, hero: Hero) -> HeroSheet:
    words, choices, sheet, points = page.words, page.choices, page.goods.sheet(hero), ""
    if hero.points:
        points = words("points-left", points=hero.points[0], most=MOST_TO_ONE, more=len(hero.points) - 1)
    spells = [page.view.spells[id] for id in hero.spells]
    return HeroSheet(
        hero,
        page.names.face(hero),
        titles=_titles(page, hero),
        experience=Gauge(hero.experience, THRESHOLDS[min(hero.level + 1, len(THRESHOLDS) - 1)]),
        curse=page.names.attribute(hero.curse) if hero.curse else "",
        points=points,
        train=page.offer(choices.one(Train, hero.id)),
        scores=[_score(page, sheet, name) for name in ATTRIBUTES],
        numbers=_numbers(page, sheet),
        crafts=[_skill(page, page.view.crafts[id], rank) for id, rank in hero.crafts.items()],
        practice=[
            *map(page.chip, choices.all(Study, hero.id)),
            *map(page.chip, choices.all(Fletch, hero.id)),
        ],
        spells=[(spell, page.goods.spell_facts(spell)) for spell in spells],
        casts=[] if page.party.fight else [_casts(page, hero, group) for group in choices.casts(hero.id)],
        things=Cached(
            ("things", hero.id, choices.one(Drop, hero.id) is None),
            (outfit(hero), choices.of(hero.id, (*_HANDLING, PutAway))),
            partial(_things, page, sheet),
        ),
        extras=_extras(page, hero) if hero.id in page.party.hands else None,
    )


def _titles(page: Page, hero: Hero) -> list[str]:
    words = page.words
    titles = [page.names.kind(hero), words("level", level=hero.level)]
    if hero.level >= MASTER:
        titles.append(words("rank-3" if hero.level >= GRANDMASTER else "rank-2"))
    return titles + [words(f"role-{role}") for role, id in page.party.roles.items() if id == hero.id]


def _score(page: Page, sheet: Sheet, name: Attribute) -> Score:
    hero, value = sheet.hero, sheet.attributes[name]
    left, change = {"life": hero.life, "mags": hero.mags}, value - hero.attributes[name]
    return Score(
        name,
        text=f"{left[name]}/{value}" if name in left else str(value),
        trend="up" if change > 0 else "down" if change else "",
        explained=bool(hero.points) and name in RAISABLE,
        improve=page.offer(
            first(move for move in page.choices.all(Raise, hero.id) if move.attribute == name)
        ),
        rolled=name in _ROLLED and hero.id in page.party.hands,
    )


def sheet_roll(page: Page, subject: str) -> SheetRoll | None:
    """W27's sum, with no number to reach."""
    for hero in page.party.heroes:
        for name in _ROLLED:
            if subject == f"{hero.id}:{name}" and hero.id in page.party.hands:
                return SheetRoll(hero.name, f"attribute-{name}", 10, page.goods.sheet(hero).attributes[name])
    return None


def _numbers(page: Page, sheet: Sheet) -> list[Number]:
    words, speed, mobility = page.words, page.goods.pace(sheet).speed, max(sheet.mobility.total, 1)
    defences = _working(words, sheet.mobility) if sheet.defences else words("no-defences")
    pace = words("speed-sum", mobility=mobility, times=speed // mobility, party=page.party.pace.speed)
    return [
        Number("attack", sheet.attack.total, _working(words, sheet.attack)),
        Number("defence", sheet.defence.total, _working(words, sheet.defence)),
        Number("defences", sheet.defences, defences, alarming=not sheet.defences),
        Number("speed", speed, pace),
        Number("load", sheet.load.total, _working(words, sheet.load)),
    ]


def _working(words: Words, sum: Sum) -> str:
    terms = [(words(f"term-{name}"), number) for name, number in sum.terms if number]
    return "".join(
        f" {'−' if number < 0 else '+'} {name} {abs(number)}" if place else f"{name} {number}"
        for place, (name, number) in enumerate(terms)
    )


def _skill(page: Page, craft: Craft, rank: int) -> Skill:
    number = rank if craft.effect == "repair" else craft.ranks[rank - 1]
    return Skill(page.text(craft.name), rank, page.words(f"craft-{craft.effect}", number=number))


def _casts(page: Page, hero: Hero, casts: Sequence[Cast]) -> Cached[Usable]:
    spell, source = casts[0].spell, casts[0].source
    facts = casts, [page.aim(cast) for cast in casts], source and hero.owns(source)
    return Cached(("casts", hero.id, spell, source), facts, partial(page.usable, hero, casts))


def _things(page: Page, sheet: Sheet) -> Things:
    hero, handling = sheet.hero, defaultdict[Thing, list[Move]](list)
    for kind in _HANDLING:
        for move in page.choices.all(kind, hero.id):
            handling[move.thing].append(move)

    def owned(thing: Thing, count: int, slot: Slot | None = None) -> Cached[Owned]:
        moves = handling[thing] + [each for each in page.choices.all(PutAway, hero.id) if each.slot == slot]
        facts = count, moves, any(type(move) is Wear for move in moves) and outfit(hero)
        build = partial(_owned, page, hero, moves, thing, count, slot)
        return Cached(("owned", hero.id, thing, slot, not moves), facts, build)

    return Things(
        [owned(thing, 1, slot) for slot, thing in hero.worn.items()],
        page.words("bag", weight=sheet.bag_weight, limit=sheet.bag_limit),
        [owned(thing, count) for thing, count in hero.bag],
    )


def _owned(
    page: Page, hero: Hero, moves: Iterable[Move], thing: Thing, count: int, slot: Slot | None
) -> Owned:
    """`moves` are those that handle it."""
    words, choices = page.words, Choices(page.names, moves)
    wear = None if slot else choices.one(Wear)
    chips = [
        page.chip(wear, words("wear", kind=page.view.items[thing.item].kind)) if wear else None,
        page.offer(choices.one(Mend), words("mend" if needs_repair(thing, 3) else "improve")),
        page.offer(choices.one(BendPick), words("bend")),
    ]
    menu = []
    if drop := choices.one(Drop):
        menu = [
            page.offer(choices.one(PutAway), words("put-in-bag")),
            *(
                page.chip(give, words("give-to", taker=page.names.hero(give.taker)))
                for give in choices.all(Give)
            ),
            page.chip(drop, words("drop")),
        ]
    changes = page.goods.if_worn(hero, thing) if wear else []
    return Owned(page.entry(thing, count), page.names.thing(thing), changes, chips, menu)


def _extras(page: Page, hero: Hero) -> Extras:
    return Extras(
        takers=[(other.id, other.name) for other in page.party.heroes if other.id != hero.id],
        roles=[page.chip(move) for move in page.choices.all(TakeRole, hero.id)],
        partings=[page.chip(move) for move in page.choices.all(GoApart, hero.id)],
    )
