"""A whole campaign from a size and a seed, the same on any machine."""

from itertools import cycle

from msgspec.structs import replace

from dicehall.games.saga.generator.campaign_builder import CampaignBuilder
from dicehall.games.saga.generator.chance import Chance
from dicehall.games.saga.generator.country import settle
from dicehall.games.saga.generator.folk import add_settlement
from dicehall.games.saga.generator.landmarks import add_sight, add_twin_stones
from dicehall.games.saga.generator.levels.fitting import LEVELS, fitted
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


def generate(size: int, seed: int, almanac: Almanac, level: int = 0) -> Campaign:
    """`level` is that of the characters who set out in it."""
    if size not in SIZES:
        raise ValueError(f"a world is {SIZES[0]} to {SIZES[-1]} cells across, not {size}")
    if level not in LEVELS:
        raise ValueError(f"a world is for level {LEVELS[0]} to {LEVELS[-1]}, not {level}")
    country = settle(shape_land(size, Chance(seed, "land")), Chance(seed, "country"))
    builder = CampaignBuilder(country, almanac, Chance(seed, "people"), level)
    for cell in country.settlements:
        add_settlement(builder, cell)
    main = add_main_quest(builder)
    _add_side_quests(builder)
    _fill_the_wilds(builder)
    spread_rumours(builder, secret=main.leads[-1].site or "")
    celebrate(builder, main)
    campaign = Campaign(
        title=main.say(main.words["world"]),
        text=main.say(main.words["opening"]),
        almanac=replace(builder.almanac, items=builder.almanac.items | builder.tokens),
        land=country.land.rows(),
        danger=country.danger(),
        starts=tuple(site for site in builder.settlements if builder.danger(site) == 1),
        opening=(Effect("force", main.id),),
        main_quest=main.id,
        sites=builder.sites,
        people=builder.people,
        encounters=builder.encounters,
        quests=builder.quests,
        changes=tuple(builder.changes),
    )
    return fitted(campaign, level) if level else campaign


def _add_side_quests(builder: CampaignBuilder) -> None:
    # The first two need no fight, so that a new party can earn something before it risks anything.
    gentle = ["delivery", "mystery"]
    shapes = cycle(gentle + builder.chance.shuffled(shape for shape in SHAPES if shape not in gentle))
    for halt, count in zip(builder.settlements, _QUESTS_AT_HALTS, strict=False):
        for _ in range(count):
            add_side_quest(builder, halt, next(shapes))
    for number, settlement in enumerate(builder.settlements[5:]):
        if number % 4 != 3:
            add_side_quest(builder, settlement, next(shapes))


def _fill_the_wilds(builder: CampaignBuilder) -> None:
    add_twin_stones(builder, builder.settlements[0], builder.settlements[2])
    themes = [theme for theme in lore("places")["themes"] if theme != "lair"]
    for settlement in builder.settlements[5::2]:
        add_place(builder, settlement, builder.dealer.deal(themes))
    for settlement in builder.settlements * (1 if builder.land.size < 96 else 2):
        add_sight(builder, settlement)
