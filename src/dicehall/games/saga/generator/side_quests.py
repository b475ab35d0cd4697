"""The seven shapes of a side quest. `content/lore/quests.yaml` has several tellings of each.

No step that a quest needs hangs on a roll or a payment, so none can be lost.
"""

from collections.abc import Callable

from msgspec.structs import replace

from dicehall.games.saga.generator import stock
from dicehall.games.saga.generator.campaign_builder import CampaignBuilder, flag, no_flag
from dicehall.games.saga.generator.landmarks import add_landmark
from dicehall.games.saga.generator.lore import Entry, lore
from dicehall.games.saga.generator.places import Place, add_place
from dicehall.games.saga.generator.story import Story
from dicehall.games.saga.generator.talk import spread_fame
from dicehall.games.saga.generator.works import plan_works
from dicehall.games.saga.rules.model.campaign import Change, Effect, Encounter, Need, Variant

_LEVELS = {1: 0, 2: 2, 3: 3, 4: 4, 5: 5}


def add_side_quest(builder: CampaignBuilder, home: str, shape: str) -> None:
    story = Story(builder, builder.dealer.deal(_tellings(builder, home, shape)), home)
    giver = story.cast_person("giver", home)
    SHAPES[shape](story, giver)
    builder.add_topic(giver, story.topic(story.words["offer"], effects=(Effect("offer", story.id),)))
    danger = max(builder.danger(lead.site or home) for lead in story.leads)
    is_delve = any(builder.sites[lead.site or home].rooms for lead in story.leads)
    rewards = (
        stock.purse(builder, danger),
        *(stock.prize(builder, danger) if builder.chance.one_in(3) else ()),
    )
    story.finish(min(800, 150 * danger + 50 * is_delve), max(_LEVELS[danger], int(is_delve)), rewards)
    spread_fame(builder, home, story.id, story.say(story.words["gossip"]))


def _tellings(builder: CampaignBuilder, home: str, shape: str) -> list[Entry]:
    tellings: list[Entry] = lore("quests")[shape]
    if shape == "works":
        return [t for t in tellings if t["kind"] == "road" or plan_works(builder, home, t["kind"])]
    return [telling for telling in tellings if int(telling.get("least_danger", 1)) <= builder.danger(home)]


def _place(story: Story) -> Place:
    place = add_place(story.builder, story.home, story.words["theme"])
    story.cast_site("site", place.site)
    return place


def _landmark(story: Story, cell: int | None = None) -> str:
    words = story.words["site"]
    site = add_landmark(story.builder, cell or story.builder.spot(story.home, words["grounds"]), words)
    story.cast_site("site", site)
    if "after" in words:
        story.builder.remember(site, Need("done", story.id), words["after"], words.get("art_after"))
    return site


def _lie_in_wait(story: Story, site: str, encounter: Encounter) -> None:
    builder = story.builder
    builder.sites[site] = replace(builder.sites[site], encounter=builder.add_encounter(encounter))


def _delivery(story: Story, giver: str) -> None:
    builder, words = story.builder, story.words
    near = builder.nearest(story.home, builder.settlements)[:3]
    there = min(near, key=lambda other: max(builder.danger(other), builder.danger(story.home)))
    story.cast_site("site", there)
    receiver, parcel = story.cast_person("receiver", there), builder.add_token(words["token"])
    story.step(words["collect"], giver, Effect("give", parcel))
    story.step(words["deliver"], receiver, Effect("take", parcel))


def _rescue(story: Story, giver: str) -> None:
    builder, words, place = story.builder, story.words, _place(story)
    captive = story.cast_person("captive", place.site, room=place.heart)
    freed = story.step(words["free"], captive, after=place.cleared)
    builder.people[captive] = replace(builder.people[captive], when=(no_flag(freed),))
    safe = story.say(words["captive"]["safe"])
    builder.add_person(story.home, words["captive"], safe, name=story.names["captive"], when=(flag(freed),))
    story.step(words["report"], giver)


def _clearing(story: Story, giver: str) -> None:
    place = _place(story)
    story.lead(story.words["lead"], place.site, place.cleared)
    story.step(story.words["report"], giver)


def _fetching(story: Story, giver: str) -> None:
    place, token = _place(story), story.builder.add_token(story.words["token"])
    story.step(story.words["take"], place.site, Effect("give", token), after=place.cleared)
    story.step(story.words["report"], giver, Effect("take", token))


def _mystery(story: Story, giver: str) -> None:
    builder, words, scene = story.builder, story.words, _landmark(story)
    culprit = story.cast_person("culprit", story.home)
    story.step(words["look"], scene, told=True)
    story.step(words["confront"], culprit, told=True)
    closed, spared = builder.new_id("flag"), builder.new_id("flag")
    when, close = (*story.ready, no_flag(closed)), Effect("set", closed)
    builder.add_topic(giver, story.topic(words["expose"], when=when, effects=(close,)))
    builder.add_topic(giver, story.topic(words["spare"], when=when, effects=(Effect("set", spared), close)))
    story.lead(words["lead"], story.home, closed)
    story.endings.append(Variant((flag(spared),), story.say(words["spare"]["ending"])))
    builder.remember(culprit, flag(spared), story.say(words["culprit"]["spared"]))


def _negotiation(story: Story, giver: str) -> None:
    builder, words, camp = story.builder, story.words, _landmark(story)
    danger, under_way = builder.danger(camp), story.ready
    learned = story.step(words["learn"], story.cast_person("adviser", story.home), told=True)
    settled, fought = builder.new_id("flag"), builder.new_id("flag")
    settle, price = Effect("set", settled), 40 * danger
    story.names["price"] = price
    ways = (
        story.topic(words["reason"], when=(flag(learned),), effects=(settle,)),
        story.topic(
            words["pay"], when=(Need("coins", amount=price),), effects=(Effect("pay", amount=price), settle)
        ),
    )
    foes, when = stock.guard_of(builder, words["foe"], danger), (*under_way, no_flag(settled))
    effects = Effect("set", fought), settle
    _lie_in_wait(story, camp, Encounter(words["meeting"], foes, when, ways, words["victory"], effects))
    story.lead(words["lead"], camp, settled)
    story.step(words["report"], giver)
    story.endings.append(Variant((flag(fought),), story.say(words["fought"])))


def _works(story: Story, giver: str) -> None:
    builder, words = story.builder, story.words
    works = plan_works(builder, story.home, words["kind"])
    assert works, "only tellings that have their ground are dealt"
    site, beaten = _landmark(story, works.cell), builder.new_id("flag")
    builder.crowded.update(works.letters)
    foes = stock.foes(builder, builder.danger(site), words["foes"], guard=True)
    _lie_in_wait(
        story, site, Encounter(words["meeting"], foes, story.ready, effects=(Effect("set", beaten),))
    )
    built = story.step(words["build"], site, after=beaten)
    for letter in sorted(set(works.letters.values())):
        cells = tuple(builder.land.at(cell) for cell, becomes in works.letters.items() if becomes == letter)
        builder.changes.append(Change(built, cells, letter))
    story.step(words["report"], giver)


SHAPES: dict[str, Callable[[Story, str], None]] = {
    "delivery": _delivery,
    "rescue": _rescue,
    "mystery": _mystery,
    "negotiation": _negotiation,
    "clearing": _clearing,
    "works": _works,
    "fetching": _fetching,
}
