"""W12: does a topic ask for the thing that it takes, or only for a flag that any party may have raised?"""

from collections import defaultdict
from collections.abc import Iterator

from dicehall.games.saga.formats.validation.findings import Doubt, Fault
from dicehall.games.saga.formats.validation.parts import parts
from dicehall.games.saga.rules.model.campaign import Campaign, Effect, Encounter, Need, Person, Site, Topic


def unheld(campaign: Campaign) -> Iterator[Fault]:
    everything, items = dict(parts(campaign)), campaign.almanac.items
    stands_for: defaultdict[str, set[str]] = defaultdict(set)
    for part in everything.values():
        effects: tuple[Effect, ...] = getattr(part, "effects", ())
        for flag in (effect.what for effect in effects if effect.kind == "set"):
            stands_for[flag].update(effect.what for effect in effects if effect.kind == "give")
    for place, topic in everything.items():
        if not isinstance(topic, Topic):
            continue
        owner = everything.get(place[:-2])
        outer: tuple[Need, ...] = owner.when if isinstance(owner, Person | Encounter | Site) else ()
        needs = [need for need in (*topic.when, *outer) if not need.negated]
        held = {need.what for need in needs if need.kind == "has"}
        implied = {item for need in needs if need.kind == "flag" for item in stands_for[need.what]}
        for item in dict.fromkeys(effect.what for effect in topic.effects if effect.kind == "take"):
            is_token = item in items and items[item].kind == "token"
            if item not in held and (is_token or item in implied):
                yield Doubt(place, "book-takes-unheld", word=item)
