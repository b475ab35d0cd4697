"""A whole campaign from a size and a seed, the same on any machine."""

from itertools import cycle

from msgspec.structs import replace

from dicehall.games.saga.generator.chance import Chance
from dicehall.games.saga.generator.country import settle
from dicehall.games.saga.generator.draft import Draft
from dicehall.games.saga.generator.folk import add_settlement
from dicehall.games.saga.generator.landmarks import add_sight
from dicehall.games.saga.generator.lore import lore
from dicehall.games.saga.generator.main_quest import add_main_quest, celebrate
from dicehall.games.saga.generator.places import add_place
from dicehall.games.saga.generator.side_quests import SHAPES, add_side_quest
from dicehall.games.saga.generator.talk import spread_rumours
from dicehall.games.saga.generator.terrain import shape_land
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.campaign import Campaign, Effect

SIZES = range(32, 257)

_QUESTS_AT_HALTS = (3, 3, 3, 2)
"""Enough, with the fights in them, to bring a party to the dragon at about level 5."""


def generate(size: int, seed: int, almanac: Almanac) -> Campaign:
    if size not in SIZES:
        raise ValueError(f"a world is {SIZES[0]} to {SIZES[-1]} cells across, not {size}")
    country = settle(shape_land(size, Chance(seed, "land")), Chance(seed, "country"))
    draft = Draft(country, almanac, Chance(seed, "people"))
    for cell in country.settlements:
        add_settlement(draft, cell)
    main = add_main_quest(draft)
    _add_side_quests(draft)
    _fill_the_wilds(draft)
    spread_rumours(draft, secret=main.leads[-1].site or "")
    celebrate(draft, main)
    return Campaign(
        title=main.say(main.words["world"]),
        text=main.say(main.words["opening"]),
        almanac=replace(almanac, items=almanac.items | draft.tokens),
        land=country.land.rows(),
        danger=country.danger(),
        starts=tuple(site for site in draft.settlements if draft.danger(site) == 1),
        opening=(Effect("force", main.id),),
        main_quest=main.id,
        sites=draft.sites,
        people=draft.people,
        encounters=draft.encounters,
        quests=draft.quests,
        changes=tuple(draft.changes),
    )


def _add_side_quests(draft: Draft) -> None:
    # The first two need no fight, so that a new party can earn something before it risks anything.
    gentle = ["delivery", "mystery"]
    shapes = cycle(gentle + draft.chance.shuffled(shape for shape in SHAPES if shape not in gentle))
    for halt, count in zip(draft.settlements, _QUESTS_AT_HALTS, strict=False):
        for _ in range(count):
            add_side_quest(draft, halt, next(shapes))
    for number, settlement in enumerate(draft.settlements[5:]):
        if number % 4 != 3:
            add_side_quest(draft, settlement, next(shapes))


def _fill_the_wilds(draft: Draft) -> None:
    themes = [theme for theme in lore("places")["themes"] if theme != "lair"]
    for settlement in draft.settlements[5::2]:
        add_place(draft, settlement, draft.dealer.deal(themes))
    for settlement in draft.settlements * (1 if draft.land.size < 96 else 2):
        add_sight(draft, settlement)
