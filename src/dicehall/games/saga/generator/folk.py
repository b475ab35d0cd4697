"""Towns and villages, and the people who keep them running."""

from collections.abc import Collection
from typing import Any

from dicehall.games.saga.generator.campaign_builder import CampaignBuilder
from dicehall.games.saga.generator.levels.outfits import arms_on_sale, wealth
from dicehall.games.saga.generator.lore import SETTLEMENT, fill, lore, run_on
from dicehall.games.saga.rules.model.almanac import Terrain

_TRADES = ("temple", "smith", "teacher", "mage", "stable", "hireling")
_WATERS: tuple[Terrain, ...] = ("sea", "river", "lake")
_HEALING = ("heal", "cure_poison", "cure_curse")
_DEAREST = {1: 110, 2: 160, 3: 260, 4: 600, 5: 600}
"""The best gear is sold where it is needed, which gives a party a reason to press on."""


def add_settlement(builder: CampaignBuilder, cell: int) -> None:
    land, words = builder.land, lore("folk")
    is_town = cell in builder.country.towns
    setting = next((water for water in _WATERS if land.beside(cell, water)), "inland")
    looks = words["settings"][setting]
    site = builder.add_site(
        cell,
        name=builder.dealer.name(SETTLEMENT, lore("names")["settled"], looks["endings"]),
        text=run_on(
            builder.dealer.deal(looks["towns" if is_town else "villages"]),
            builder.dealer.deal(words["quirks"]),
        ),
        art=("port" if setting == "sea" else "town") if is_town else "village",
        kind="town" if is_town else "village",
    )
    builder.settlements.append(site)
    # Wounds do not heal by themselves, so the way to the dragon is never short of a temple.
    trades = ["inn", "trader", *(("temple", "smith") if cell in builder.country.halts else ())]
    spare = [trade for trade in _TRADES if trade not in trades]
    for _ in range(len(spare) if is_town else 2):
        trades.append(builder.dealer.deal([trade for trade in spare if trade not in trades]))
    for trade in trades:
        if services := _services(builder, trade, builder.danger(site), is_town):
            _add_worker(builder, site, trade, services)


def _add_worker(builder: CampaignBuilder, site: str, trade: str, services: dict[str, Any]) -> None:
    words, deal = lore("folk")["trades"][trade], builder.dealer.deal
    greeting = fill(deal(words["greetings"]), here=builder.sites[site].name)
    person = builder.add_person(site, deal(words["who"]), greeting, **services)
    label = deal(list(words["chat"]))
    builder.add_topic(person, builder.topic(label, words["chat"][label]))


def _services(builder: CampaignBuilder, trade: str, danger: int, is_town: bool) -> dict[str, Any]:
    """Nothing, if the almanac leaves this trade with nothing to offer."""
    almanac, chance = builder.almanac, builder.chance
    dearest = round(_DEAREST[danger] * wealth(builder.level))

    def wares(kinds: Collection[str], low: int, high: int, count: int = 99) -> list[str]:
        items = almanac.items.items()
        return chance.some(
            (n for n, item in items if item.kind in kinds and low <= item.price <= high), count
        )

    def spells(healing: bool) -> list[str]:
        known = almanac.spells.items()
        return [
            n
            for n, spell in known
            if (spell.effect in _HEALING) == healing and spell.fee <= dearest + 10 * builder.level
        ]

    def dealt(options: Collection[str], count: int) -> list[str]:
        hand: list[str] = []
        for _ in range(min(count, len(options))):
            hand.append(builder.dealer.deal([option for option in options if option not in hand]))
        return hand

    services: dict[str, Any]
    match trade:
        case "inn":
            services = {"inn": 1 + is_town + (danger + 1) // 2}
        case "trader":
            cures = [
                name
                for name in wares(("potion",), 0, dearest)
                if almanac.spells[almanac.items[name].spell or ""].effect in _HEALING
            ]
            extras = wares(("potion", "tool"), 21, dearest, 7 if is_town else 3)
            basics = wares(("ammo", "tool"), 0, 20) + wares(("weapon", "armour"), 0, 45, 3)
            services = {"sells": tuple(dict.fromkeys(cures + basics + extras))}
        case "temple":
            services = {"temple": 4 + danger, "spells": tuple(spells(healing=True))}
        case "smith":
            arms = wares(("weapon",), dearest // 6, dearest, 9 if is_town else 6)
            armour = wares(("armour", "shield"), dearest // 8, dearest, 6 if is_town else 4)
            sells = dict.fromkeys((*arms, *armour, *arms_on_sale(almanac, builder.level, danger)))
            services = {"sells": tuple(sells), "repairs": 3 if is_town and danger > 1 else 2}
        case "teacher":
            crafts = dealt(almanac.crafts, 4 if is_town else 2)
            services = {
                "crafts": dict.fromkeys(crafts, 3 if is_town or danger > 2 else 2),
                "professions": tuple(dealt(almanac.professions, 4 if is_town else 2)),
            }
        case "mage":
            services = {
                "spells": tuple(dealt(spells(healing=False), 9 if is_town else 5)),
                "sells": tuple(wares(("magic",), 0, dearest + 80, 3)),
            }
        case "stable":
            services = {"sells": tuple(wares(("mount",), 0, dearest))}
        case _:
            kinds = [kind for kind in lore("folk")["hirelings"] if kind in almanac.creatures]
            if not kinds:
                return {}
            kind = min(kinds, key=lambda kind: abs(almanac.creatures[kind].danger - danger))
            services = {"hireling": kind, "wage": 2 + almanac.creatures[kind].experience // 20}
    return services if any(services.values()) else {}
