"""Sights in the open, each with something to try."""

from typing import Any

from dicehall.games.saga.generator import stock
from dicehall.games.saga.generator.campaign_builder import CampaignBuilder, flag
from dicehall.games.saga.generator.lore import WILD, Entry, lore
from dicehall.games.saga.rules.model.campaign import Effect


def add_landmark(builder: CampaignBuilder, cell: int, words: Entry, **fields: Any) -> str:
    name = builder.dealer.name(WILD, lore("names")["wild"], words["nouns"])
    finds = (stock.find(builder, builder.country.wildness[cell]),)
    return builder.add_site(
        cell, name=name, text=words["text"], art=words["art"], kind="landmark", finds=finds, **fields
    )


def add_sight(builder: CampaignBuilder, near: str) -> None:
    land = builder.land
    free = [cell for cell in builder.outskirts(near) if builder.is_free(cell)]
    grounds = {land.terrain[side] for cell in free[::3] for side in (cell, cell + 1)}
    sights = lore("landmarks")["sights"]
    words = builder.dealer.deal([sight for sight in sights if grounds & {*sight["grounds"]}] or sights)
    site = add_landmark(builder, builder.spot(near, words["grounds"]), words)
    danger = builder.danger(site)
    risk: dict[str, Any] = {}
    if "attribute" in words:
        hurt = (Effect("hurt", amount=1 + danger),)
        risk = {
            "trap": stock.trap(builder, words, danger),
            "failure": words["failure"],
            "failure_effects": hurt,
        }
    effects = _gift(builder, site, words["gives"])
    builder.add_topic(site, builder.topic(words["label"], words["reply"], effects=effects, **risk))


def add_twin_stones(builder: CampaignBuilder, *settlements: str) -> None:
    """W10. A party must have stood at both ends, so it is never sent where it is not ready to be."""
    words = lore("landmarks")["twin_stones"]
    stones = [add_landmark(builder, builder.spot(near, words["grounds"]), words) for near in settlements]
    woken = [builder.new_id("flag") for _ in stones]
    for stone, twin, name in zip(stones, reversed(stones), woken, strict=True):
        wake = Effect("learn", name), Effect("reveal", twin)
        step = Effect("teleport", twin)
        builder.add_topic(stone, builder.topic(**words["wake"], effects=wake))
        builder.add_topic(
            stone, builder.topic(**words["step"], when=tuple(map(flag, woken)), effects=(step,))
        )


def _gift(builder: CampaignBuilder, site: str, kind: str) -> tuple[Effect, ...]:
    danger = builder.danger(site)
    match kind:
        case "healing":
            return (Effect("heal", amount=8 + 4 * danger),)
        case "view":
            return tuple(Effect("reveal", other) for other in builder.nearest(site, builder.sites)[:3])
        case "coins":
            return (stock.purse(builder, danger),)
        case "spell":
            spells = builder.almanac.spells
            cheap = [name for name, spell in spells.items() if spell.fee <= 30 + 30 * danger]
            return (Effect("teach", builder.dealer.deal(cheap)),) if cheap else ()
        case _:
            return stock.prize(builder, danger, (kind,))
