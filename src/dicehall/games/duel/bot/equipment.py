"""Who should hold which runes and items."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, product

from dicehall.games.duel.rules.model.finds import Item
from dicehall.games.duel.rules.model.pieces import Piece, without
from dicehall.games.duel.rules.model.runes import MONSTER_RUNES, OVERLAYS, Rune, Spell, in_order, spells
from dicehall.games.duel.rules.setup.arranging import arrange
from dicehall.games.duel.rules.state import Hand

_SPELLS = {
    Spell("attack", "fire"): 2.4,
    Spell("transfer", "life"): 2.4,
    Spell("attack", "rune"): 2.2,
    Spell("summon", "life"): 2.0,
    Spell("summon", "dragon"): 2.0,
    Spell("summon", "demon"): 1.7,
    Spell("heal", "life"): 1.7,
    Spell("summon", "fire"): 1.5,
    Spell("summon", "golem"): 1.3,
    Spell("summon", "wraith"): 1.0,
    Spell("summon", "monster"): 0.8,
    Spell("attack", "mage"): 0.8,
    Spell("defence", "fire"): 0.8,
    Spell("defence", "rune"): 0.6,
    Spell("transfer", "item"): 0.6,
    Spell("attack", "item"): 0.4,
    Spell("defence", "mage"): 0.4,
    Spell("heal", "mage"): 0.4,
    Spell("hold", "mage"): 0.4,
    **{Spell("defence", rune): 0.4 for rune in MONSTER_RUNES},
}
_ANY_SPELL = 0.2
_NEXT_BEST = 0.55
"""A mage casts once a turn, so each spell counts for this much of the one before."""
_OVERLAYS: dict[Rune, float] = {
    "reflect": 0.25,
    "reach": 0.15,
    "interrupt": 0.12,
    "suspend": 0.06,
    "trap": 0.04,
}
"""As a share of the best spell."""
_APPRENTICE_CASTS = 0.35
"""Beside a Master, whose spells work more often for the same power."""

_ITEMS: dict[Item, tuple[float, float]] = {
    "spear": (6, 2),
    "water_of_life": (4, 1),
    "sword": (3, 0.8),
    "elixir": (3, 1),
    "orb": (3, 2.5),
    "ring": (3, 2.9),
    "talisman": (1.5, 0.3),
    "fire_armour": (1.5, 0.4),
    "wand": (1.2, 0.5),
    "powder": (1.2, 0.8),
}
"""To a Master, and to an apprentice."""
_TROUBLE = 0.03
"""What passing a rune must gain. Each gift then raises the side's total, so none is ever handed back."""


def spell_worth(spell: Spell) -> float:
    """What one casting usually brings."""
    return _SPELLS.get(spell.pair, _ANY_SPELL)


def item_worth(item: Item, holder: Piece) -> float:
    return _ITEMS[item][holder.kind != "master"]


@lru_cache(maxsize=1 << 14)
def hand_worth(runes: Hand) -> float:
    pairs = spells(tuple(rune for rune in runes if rune not in OVERLAYS))
    worths = sorted(map(spell_worth, pairs), reverse=True)
    overlays = sum(share for rune, share in _OVERLAYS.items() if rune in runes)
    return sum(worth * _NEXT_BEST**rank for rank, worth in enumerate(worths)) + overlays * max(
        worths, default=0
    )


def learning_worth(mage: Piece, runes: Iterable[Rune]) -> float:
    return _skill(mage) * (hand_worth(in_order((*mage.runes, *runes))) - hand_worth(mage.runes))


def tying_cost(mage: Piece, spell: Spell) -> float:
    """M13: what the mage's hand loses while this spell lasts."""
    if not set(spell.runes) <= set(mage.runes):
        return 0
    return _skill(mage) * (hand_worth(mage.runes) - hand_worth(without(mage.runes, *spell.runes)))


def rune_gifts(giver: Piece, taker: Piece) -> dict[Rune, float]:
    """What passing each rune gains, alone or as the first of a pair."""
    return _rune_gifts(giver.runes, _skill(giver), taker.runes, _skill(taker))


def item_gift(item: Item, giver: Piece, taker: Piece) -> float:
    return item_worth(item, taker) - item_worth(item, giver)


def delivery_worth(giver: Piece, taker: Piece) -> float:
    items = sum(max(0, item_gift(item, giver, taker)) for item in giver.items)
    return items + max([0, *rune_gifts(giver, taker).values()])


def hand_out(hand: Hand, transfer_rune: bool) -> tuple[Hand, ...]:
    """Start from "arrange for me", and swap runes for as long as that helps."""
    shares = arrange(hand, transfer_rune)
    while _shares_worth(best := max(_swaps(shares), key=_shares_worth)) > _shares_worth(shares):
        shares = best
    return shares


def _skill(mage: Piece) -> float:
    return 1 if mage.kind == "master" else _APPRENTICE_CASTS


@lru_cache(maxsize=1 << 10)
def _rune_gifts(ours: Hand, our_skill: float, theirs: Hand, their_skill: float) -> dict[Rune, float]:
    def total(gift: Hand) -> float:
        kept, given = hand_worth(without(ours, *gift)), hand_worth(in_order(theirs + gift))
        return our_skill * kept + their_skill * given - _TROUBLE * len(gift)

    before = total(())
    gains = {rune: total((rune,)) - before for rune in ours}
    for pair in combinations(gains, 2):
        gain = total(pair) - before
        gains |= {rune: gain for rune in pair if gain > gains[rune]}
    return gains


def _shares_worth(shares: tuple[Hand, ...]) -> float:
    return hand_worth(shares[0]) + _APPRENTICE_CASTS * sum(map(hand_worth, shares[1:]))


def _swaps(shares: tuple[Hand, ...]) -> Iterator[tuple[Hand, ...]]:
    for one, other in combinations(range(len(shares)), 2):
        for given, taken in product(shares[one], shares[other]):
            swapped = list(shares)
            swapped[one] = in_order((*without(shares[one], given), taken))
            swapped[other] = in_order((*without(shares[other], taken), given))
            yield tuple(swapped)
