"""A sensible way to hand fifteen runes out, for "arrange for me"."""

from functools import cache, lru_cache
from itertools import product

from dicehall.games.duel.rules.model.runes import ACTIONS, OVERLAYS, SPECIALS, TARGETS, Rune, Spell, in_order

SHARES = (7, 4, 4)
"""M4: the Master's, and each apprentice's."""

_WORTH = {
    Spell("attack", "fire"): 10,
    Spell("attack", "rune"): 9,
    Spell("transfer", "life"): 9,
    Spell("summon", "dragon"): 11,
    Spell("summon", "demon"): 9,
    Spell("summon", "golem"): 9,
    Spell("summon", "wraith"): 7,
    Spell("summon", "monster"): 6,
    Spell("attack", "mage"): 6,
    Spell("summon", "life"): 5,
    Spell("heal", "life"): 5,
    Spell("summon", "fire"): 4,
    Spell("transfer", "mage"): 4,
    Spell("defence", "fire"): 4,
    Spell("defence", "mage"): 4,
}
"""Any other spell is worth 2."""

_ACTIONS = frozenset(ACTIONS)
_OVERLAY_GAINS = {rune: 3 if rune in ("reflect", "reach") else 1 for rune in OVERLAYS}

_Worths = dict[tuple[Rune, Rune], int]


@cache
def _worths(transfer_rune: bool) -> _Worths:
    """Of each pair of runes that makes a spell, in either order."""
    return {
        runes: _WORTH.get(spell, 2)
        for spell in (Spell(action, target) for action in ACTIONS for target in (*TARGETS, *SPECIALS))
        if not spell.is_forbidden(transfer_rune)
        for runes in ((spell.action, spell.target), (spell.target, spell.action))
    }


@lru_cache(maxsize=64)
def arrange(hand: tuple[Rune, ...], transfer_rune: bool) -> tuple[tuple[Rune, ...], ...]:
    """Each mage gets the best spell left, the Master first, and then the runes that add most to it."""
    left, worths = list(hand), _worths(transfer_rune)
    shares: list[list[Rune]] = [[] for _ in SHARES]

    def take(share: list[Rune], rune: Rune) -> None:
        left.remove(rune)
        share.append(rune)

    for share in shares:
        pairs = filter(worths.__contains__, product(filter(_ACTIONS.__contains__, left), left))
        for rune in max(pairs, key=worths.__getitem__, default=()):
            take(share, rune)
    for share, size in zip(shares, SHARES, strict=True):
        gains = {rune: _OVERLAY_GAINS.get(rune, 0) for rune in left}
        for rune in share:
            _count_in(rune, gains, worths)
        while len(share) < size:
            take(share, rune := max(left, key=gains.__getitem__))
            _count_in(rune, gains, worths)
    return tuple(in_order(tuple(share)) for share in shares)


def _count_in(taken: Rune, gains: dict[Rune, int], worths: _Worths) -> None:
    """A rune gains the worth of each spell that it would make with the share. A second copy is no use."""
    gains[taken] = -1
    for rune, gain in gains.items():
        if gain >= 0 and (rune, taken) in worths:
            gains[rune] = gain + worths[rune, taken]
