"""Whether a campaign's conditions hold for a party."""

from collections.abc import Iterable, Sequence

from dicehall.games.saga.rules.character.coins import funds
from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.calendar import day_of
from dicehall.games.saga.rules.model.campaign import Need, Variant
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga


def holds(saga: Saga, party: Party, needs: Iterable[Need]) -> bool:
    return all(_met(saga, party, need) != need.negated for need in needs)


def _met(saga: Saga, party: Party, need: Need) -> bool:
    what, amount = need.what, need.amount
    match need.kind:
        case "flag":
            return what in saga.flags or what in party.learned
        case "quest":
            return what in party.quests and what not in saga.endings
        case "done":
            return what in saga.endings
        case "day":
            return day_of(party.clock) >= amount
        case "has":
            owned = (h.owns(thing) for h in saga.members(party) for thing in h.things() if thing.item == what)
            return party.tokens.get(what, 0) + sum(owned) >= amount
        case "coins":
            return funds(saga, party) >= amount
        case "craft":
            return any(hero.crafts.get(what, 0) >= amount for hero in saga.members(party))
        case "race":
            return any(hero.race == what for hero in saga.members(party))
        case "profession":
            return any(hero.profession == what for hero in saga.members(party))


def variant_number(saga: Saga, party: Party, variants: Sequence[Variant]) -> int:
    """The last that holds, or -1."""
    return max((n for n, variant in enumerate(variants) if holds(saga, party, variant.when)), default=-1)


def told(saga: Saga, party: Party, text: Text, variants: Sequence[Variant]) -> Text:
    number = variant_number(saga, party, variants)
    return text if number < 0 else variants[number].text


def pictured(saga: Saga, party: Party, art: str, variants: Sequence[Variant]) -> str:
    number = variant_number(saga, party, variants)
    return art if number < 0 else variants[number].art or art
