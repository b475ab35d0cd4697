"""What people know of the country round them, and remember of the party."""

from collections import defaultdict

from dicehall.games.saga.generator.draft import Draft
from dicehall.games.saga.generator.lore import fill, lore, run_on
from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.campaign import Cell, Effect, Need


def spread_rumours(draft: Draft, secret: str) -> None:
    """Every site but the secret one is spoken of in the settlement nearest to it."""
    words, deal = lore("folk"), draft.dealer.deal
    known: defaultdict[str, list[str]] = defaultdict(list)
    for name, site in draft.sites.items():
        if site.kind in ("place", "landmark") and name != secret:
            known[draft.nearest(name, draft.settlements)[0]].append(name)
    for settlement in draft.settlements:
        folk = [
            name for name, person in draft.people.items() if person.site == settlement and not person.when
        ]
        here = draft.sites[settlement].at
        for turn, name in enumerate(known[settlement]):
            site = draft.sites[name]
            names = {"site": site.name, "way": _bearing(here, site.at)}
            reply = fill(deal(words["rumours"][site.kind]), **names)
            if site.kind == "place":
                reply = run_on(reply, words["warnings"][draft.danger(name) - 1])
            topic = draft.topic(
                fill(deal(words["asking"]), **names), reply, effects=(Effect("reveal", name),)
            )
            draft.add_topic(folk[turn % len(folk)], topic)
        one, other = draft.nearest(settlement, draft.settlements)[:2]
        reply = fill(
            deal(words["roads"]["replies"]),
            one=draft.sites[one].name,
            one_way=_bearing(here, draft.sites[one].at),
            other=draft.sites[other].name,
            other_way=_bearing(here, draft.sites[other].at),
        )
        effects = Effect("reveal", one), Effect("reveal", other)
        draft.add_topic(folk[0], draft.topic(words["roads"]["label"], reply, effects=effects))


def spread_fame(draft: Draft, settlement: str, quest: str, gossip: Text) -> None:
    """The innkeeper has the whole story, and one neighbour has heard something."""
    folk = [name for name, person in draft.people.items() if person.site == settlement]
    draft.remember(folk[0], Need("done", quest), gossip)
    plain = [name for name in folk[1:4] if not draft.people[name].variants]
    for name in plain[:1]:
        draft.remember(name, Need("done", quest), draft.dealer.deal(lore("folk")["fame"]))


def _bearing(start: Cell, goal: Cell) -> str:
    dx, dy = goal[0] - start[0], goal[1] - start[1]
    column = 1 + (dx * 5 > abs(dy) * 2) - (-dx * 5 > abs(dy) * 2)
    row = 1 + (dy * 5 > abs(dx) * 2) - (-dy * 5 > abs(dx) * 2)
    return str(lore("names")["bearings"][row][column])
