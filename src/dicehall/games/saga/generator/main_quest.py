"""The quest that leads from home, halt by halt, to the dragon."""

from dicehall.games.saga.generator import stock
from dicehall.games.saga.generator.campaign_builder import CampaignBuilder
from dicehall.games.saga.generator.levels.bestiary import named_for
from dicehall.games.saga.generator.lore import lore
from dicehall.games.saga.generator.places import add_place
from dicehall.games.saga.generator.story import Story
from dicehall.games.saga.rules.model.campaign import Effect, Encounter, Need

_GUIDES = ("elder", "scholar", "maker", "survivor")
"""One at each halt. Each but the last sends the party to a place, whose token the next one needs."""
_GIFTS = ("potion", "tool", "weapon", "armour")


def add_main_quest(builder: CampaignBuilder) -> Story:
    words, halts = builder.chance.pick(lore("dragons")["tellings"]), builder.settlements[:4]
    story = Story(builder, words, halts[0])
    story.names["dragon"] = builder.chance.pick(lore("names")["dragons"])
    guides = []
    for part, halt in zip(_GUIDES, halts, strict=True):
        story.cast_site(f"{part}_home", halt)
        guides.append(story.cast_person(part, halt))
    fight = words["fight"]
    creatures = builder.almanac.creatures
    dragon = max(creatures, key=lambda kind: (creatures[kind].breath is not None, creatures[kind].experience))
    if dragon == "dragon":
        creatures[dragon] = named_for(creatures[dragon], builder.level)
    guard = Encounter(story.say(fight["text"]), {dragon: 1}, victory=story.say(fight["victory"]))
    lair = add_place(builder, halts[3], "lair", 4, guard)
    story.cast_site("lair", lair.site)
    _scorch(builder, builder.cells[lair.site])
    handed: tuple[Effect, ...] = ()
    for number, (guide, chapter) in enumerate(zip(guides, words["chapters"], strict=True)):
        gift = stock.prize(builder, number + 1, (_GIFTS[number],))
        if "search" not in chapter:
            story.step(chapter["talk"], guide, *handed, *gift)
            continue
        place = add_place(builder, halts[number], chapter["theme"], number + 1)
        story.cast_site("place", place.site)
        token = builder.add_token(chapter["token"])
        story.step(chapter["talk"], guide, *handed, *gift)
        story.step(chapter["search"], place.site, Effect("give", token), after=place.cleared)
        handed = (Effect("take", token),)
    story.lead(fight["lead"], lair.site, lair.cleared)
    story.finish(800, 5, (Effect("earn", amount=600),))
    return story


def _scorch(builder: CampaignBuilder, lair: int) -> None:
    """The land round a dragon gives a traveller fair warning."""
    land = builder.land
    for cell, steps in land.steps(lair, land.passable, 2 + land.size // 64).items():
        if land.terrain[cell] in ("plain", "forest", "marsh") and (steps < 2 or not builder.chance.one_in(4)):
            land.terrain[cell] = "waste" if steps else "hills"


def celebrate(builder: CampaignBuilder, story: Story) -> None:
    """It comes last, so that this news outranks all other."""
    for name, person in list(builder.people.items()):
        if person.inn is not None:
            cheer = builder.dealer.deal(lore("dragons")["cheers"])
            builder.remember(name, Need("done", story.id), story.say(cheer))
