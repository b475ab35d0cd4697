"""Sights in the open, each with something to try."""

from typing import Any

from dicehall.games.saga.generator import stock
from dicehall.games.saga.generator.draft import Draft
from dicehall.games.saga.generator.lore import WILD, Entry, lore
from dicehall.games.saga.rules.model.campaign import Effect


def add_landmark(draft: Draft, cell: int, words: Entry, **fields: Any) -> str:
    name = draft.dealer.name(WILD, lore("names")["wild"], words["nouns"])
    finds = (stock.find(draft, draft.country.wildness[cell]),)
    return draft.add_site(
        cell, name=name, text=words["text"], art=words["art"], kind="landmark", finds=finds, **fields
    )


def add_sight(draft: Draft, near: str) -> None:
    land = draft.land
    free = [cell for cell in draft.outskirts(near) if draft.is_free(cell)]
    grounds = {land.terrain[side] for cell in free[::3] for side in (cell, cell + 1)}
    sights = lore("landmarks")["sights"]
    words = draft.dealer.deal([sight for sight in sights if grounds & {*sight["grounds"]}] or sights)
    site = add_landmark(draft, draft.spot(near, words["grounds"]), words)
    danger = draft.danger(site)
    risk: dict[str, Any] = {}
    if "attribute" in words:
        hurt = (Effect("hurt", amount=1 + danger),)
        risk = {
            "trap": stock.trap(draft, words, danger),
            "failure": words["failure"],
            "failure_effects": hurt,
        }
    effects = _gift(draft, site, words["gives"])
    draft.add_topic(site, draft.topic(words["label"], words["reply"], effects=effects, **risk))


def _gift(draft: Draft, site: str, kind: str) -> tuple[Effect, ...]:
    danger = draft.danger(site)
    match kind:
        case "healing":
            return (Effect("heal", amount=8 + 4 * danger),)
        case "view":
            return tuple(Effect("reveal", other) for other in draft.nearest(site, draft.sites)[:3])
        case "coins":
            return (stock.purse(draft, danger),)
        case "spell":
            spells = draft.almanac.spells
            cheap = [name for name, spell in spells.items() if spell.fee <= 30 + 30 * danger]
            return (Effect("teach", draft.dealer.deal(cheap)),) if cheap else ()
        case _:
            return stock.prize(draft, danger, (kind,))
