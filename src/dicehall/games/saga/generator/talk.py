"""What people know of the country round them, and remember of the party."""

from collections import defaultdict

from dicehall.games.saga.generator.campaign_builder import CampaignBuilder
from dicehall.games.saga.generator.lore import fill, lore, run_on
from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.campaign import Cell, Effect, Need


def spread_rumours(builder: CampaignBuilder, secret: str) -> None:
    """Every site but the secret one is spoken of in the settlement nearest to it."""
    words, deal = lore("folk"), builder.dealer.deal
    known: defaultdict[str, list[str]] = defaultdict(list)
    for name, site in builder.sites.items():
        if site.kind in ("place", "landmark") and name != secret:
            known[builder.nearest(name, builder.settlements)[0]].append(name)
    for settlement in builder.settlements:
        folk = [
            name for name, person in builder.people.items() if person.site == settlement and not person.when
        ]
        here = builder.sites[settlement].at
        for turn, name in enumerate(known[settlement]):
            site = builder.sites[name]
            names = {"site": site.name, "way": _bearing(here, site.at)}
            reply = fill(deal(words["rumours"][site.kind]), **names)
            if site.kind == "place":
                reply = run_on(reply, words["warnings"][builder.danger(name) - 1])
            topic = builder.topic(
                fill(deal(words["asking"]), **names), reply, effects=(Effect("reveal", name),)
            )
            builder.add_topic(folk[turn % len(folk)], topic)
        one, other = builder.nearest(settlement, builder.settlements)[:2]
        reply = fill(
            deal(words["roads"]["replies"]),
            one=builder.sites[one].name,
            one_way=_bearing(here, builder.sites[one].at),
            other=builder.sites[other].name,
            other_way=_bearing(here, builder.sites[other].at),
        )
        effects = Effect("reveal", one), Effect("reveal", other)
        builder.add_topic(folk[0], builder.topic(words["roads"]["label"], reply, effects=effects))


def spread_fame(builder: CampaignBuilder, settlement: str, quest: str, gossip: Text) -> None:
    """The innkeeper has the whole story, and one neighbour has heard something."""
    folk = [name for name, person in builder.people.items() if person.site == settlement]
    builder.remember(folk[0], Need("done", quest), gossip)
    plain = [name for name in folk[1:4] if not builder.people[name].variants]
    for name in plain[:1]:
        builder.remember(name, Need("done", quest), builder.dealer.deal(lore("folk")["fame"]))


def _bearing(start: Cell, goal: Cell) -> str:
    dx, dy = goal[0] - start[0], goal[1] - start[1]
    column = 1 + (dx * 5 > abs(dy) * 2) - (-dx * 5 > abs(dy) * 2)
    row = 1 + (dy * 5 > abs(dx) * 2) - (-dy * 5 > abs(dx) * 2)
    return str(lore("names")["bearings"][row][column])
