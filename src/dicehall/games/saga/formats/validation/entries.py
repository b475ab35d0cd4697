"""Do an almanac's entries make sense, each alone and together? Its ids are known to be right."""

from collections.abc import Iterator

from dicehall.games.saga.formats.notation import span
from dicehall.games.saga.formats.validation.findings import Fault, Place
from dicehall.games.saga.formats.validation.parts import parts
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES, RACES, Almanac, Find, Item, Profession, Race
from dicehall.games.saga.rules.model.campaign import Campaign

READY_MOBILITY = 3
LOCKPICKS = range(2, 5)

_WORN = ("weapon", "armour", "shield")
_REQUIRED = {"potion": ("spell",), "magic": ("spell", "charge"), "mount": ("creature",)}


def faulty_entries(content: Almanac | Campaign) -> Iterator[Fault]:
    almanac = content.almanac if isinstance(content, Campaign) else content
    if len(almanac.races) != RACES:
        key = "book-race-added" if isinstance(content, Campaign) else "book-race-count"
        yield Fault(("races", *list(almanac.races)[RACES : RACES + 1]), key, count=len(almanac.races))
    for place, part in parts(content):
        if isinstance(part, Race):
            yield from _race(place, part)
        elif isinstance(part, Item):
            yield from _item(place, part, almanac)
        elif isinstance(part, Find) and not (part.item or part.coins or part.handout):
            yield Fault(place, "book-empty-find")
    for race, profession in almanac.ready:
        if len(almanac.races[race].rolls) == len(ATTRIBUTES):
            least = least_mobility_number(almanac, almanac.races[race], almanac.professions[profession])
            if least < READY_MOBILITY:
                place = ("races", race, "rolls", "mobility")
                yield Fault(place, "book-slow-ready", word=race, other=profession, count=least)


def least_mobility_number(almanac: Almanac, race: Race, profession: Profession) -> int:
    """W3, for a new character who has had the worst of the dice."""
    own, learned = ([almanac.items[id] for id in form.items] for form in (race, profession))
    replaced = {item.kind for item in learned if item.kind in _WORN}
    bag = learned + [item for item in own if item.kind not in replaced]
    worn = [item for kind in _WORN for item in [item for item in bag if item.kind == kind][:1]]
    for item in worn:
        bag.remove(item)
    load = sum(item.weight for item in worn if item.kind != "weapon") + sum(item.weight for item in bag) // 2
    used = worn + [item for item in bag if item.kind in ("tool", "magic")]
    bonuses = [profession.bonuses, *(item.bonuses for item in used)]
    gain = sum(bonus.get("mobility", 0) - bonus.get("body", 0) for bonus in bonuses)
    return span(race.rolls["mobility"])[0] - span(race.rolls["body"])[1] + gain - load


def _race(place: Place, race: Race) -> Iterator[Fault]:
    for attribute in ATTRIBUTES:
        if attribute not in race.rolls:
            yield Fault((*place, "rolls"), "missing-key", field=attribute)
    if "life" in race.rolls and span(race.rolls["life"])[0] < 1:
        yield Fault((*place, "rolls", "life"), "book-born-dead")


def _item(place: Place, item: Item, almanac: Almanac) -> Iterator[Fault]:
    for field in _REQUIRED.get(item.kind, ()):
        if not getattr(item, field):
            yield Fault(place, "book-item-lacks", kind=item.kind, field=field)
    for attribute in ("life", "mags"):
        if attribute in item.bonuses:
            yield Fault((*place, "bonuses", attribute), "book-item-bonus", word=attribute)
    if item.ammo and almanac.items[item.ammo].kind != "ammo":
        yield Fault((*place, "ammo"), "book-not-ammo", word=item.ammo)
    if item.creature and not almanac.creatures[item.creature].carries:
        yield Fault((*place, "creature"), "book-not-a-mount", word=item.creature)
    if item.kind == "tool" and item.strength and item.strength not in LOCKPICKS:
        yield Fault((*place, "strength"), "book-lockpick-range", count=item.strength)
    if item.bends_into and not ((pick := almanac.items[item.bends_into]).kind == "tool" and pick.strength):
        yield Fault((*place, "bends_into"), "book-not-a-lockpick", word=item.bends_into)
    if item.kind == "magic" and item.spell and 0 < item.charge < (cost := almanac.spells[item.spell].cost):
        yield Fault((*place, "charge"), "book-small-charge", word=item.spell, limit=cost)
