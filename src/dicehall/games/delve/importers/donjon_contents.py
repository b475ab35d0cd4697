"""What donjon's words put in a room. Each of its rule sets has its own statistics, which are passed over."""

import re
from collections.abc import Mapping, Sequence

from dicehall.games.delve.importers.contents import (
    Contents,
    Foe,
    Keeping,
    Loot,
    Prize,
    as_name,
    goods_in,
    mentions,
)

_KINDS = 3
_ASIDE = re.compile(r"\([^()]*\)")
_WONDER = re.compile(r"[Aa]n? (?:magical|enchanted) ([a-z]{1,20})\b")
_MAGIC_ITEM = re.compile(
    r"(?:^|[,:;] )(?:\d+ x )?([A-Z+][^,;:]{1,80}?) \((?:common|uncommon|rare|very rare|legendary)"
)


def read_contents(detail: Mapping[str, Sequence[str]], inhabited: str) -> Contents:
    """`detail` has the lines under each of the export's headings."""
    found, features = Contents(), " ".join(detail.get("room_features", ()))
    found.scenery, found.has_key = features, mentions(features, "keys?")
    # What an enchantment does is for the heroes to find out.
    seen = []
    for part in features.split(", and "):
        if wonder := _WONDER.match(part):
            seen.append(f"there is a {wonder[1]}")
            if mentions(part, "heals"):
                found.dweller, found.heals = f"The {wonder[1]}", True
        elif not mentions(part, "magical|enchanted|concealed"):
            seen.append(part)
    if sight := ", and ".join(seen):
        found.sight = sight[0].upper() + sight[1:] + "." * (sight[-1] not in '."!?')

    monster, *carried = detail.get("monster") or [""]
    found.foes = _foes(inhabited or monster)
    if experience := re.search(r"(\d{1,7}) xp", monster.replace(",", "")):
        found.might = round(max(1, int(experience[1])) ** 0.5 / 10, 2)
    for line in detail.get("trap", ())[:1]:
        found.trap = as_name(_plain(line).partition(":")[0])

    treasure = " ".join([*carried, *detail.get("treasure", ())])
    found.has_coins = bool(treasure)
    if goods := [each for each in _goods(treasure) if each != "charisma"]:
        found.loot.append(Loot("finds", goods))
    chest, *inside = detail.get("hidden_treasure") or [""]
    if chest:
        goods = _goods(" ".join(inside or [chest])) or ["charisma"]
        keeping: Keeping = "cache" if mentions(chest, "hidden") or not mentions(chest, "chest") else "chest"
        found.loot.append(Loot(keeping, goods, mentions(chest, "locked")))
    items = _MAGIC_ITEM.findall(", ".join([treasure, *inside]))
    if relic := next((item for item in items if not mentions(item, "potion|scroll|oil")), None):
        found.prize = Prize("relic", "The " + as_name(_plain(relic)))
    return found


def _goods(treasure: str) -> list[str]:
    return goods_in(re.sub(r"\b(of|tiger|malachite) [\w ]+", "", _plain(treasure)))


def _plain(text: str) -> str:
    return _ASIDE.sub("", _ASIDE.sub("", text))


def _foes(line: str) -> list[Foe]:
    """As in "Hobgoblin (cr 1/2) and 2 x Goblin (cr 1/4); hard, 200 xp"."""
    foes = []
    for kind in re.split(r",| and ", re.split("[;:]", _plain(line))[0]):
        heads, name = re.findall(r"(?s)\A\s*(?:(\d{1,4}) (?:x )?)?(.*)", kind)[0]
        if as_name(name):
            foes.append(Foe(as_name(name), max(1, int(heads or 1))))
    return foes[:_KINDS]
