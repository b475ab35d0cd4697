"""M11, M12: what a fight is worth, and whom to gang up on."""

from collections.abc import Sequence

from dicehall.games.duel.bot.odds import wins_bout
from dicehall.games.duel.bot.outlook import Outlook
from dicehall.games.duel.rules.combat.fights import modifier
from dicehall.games.duel.rules.model.deeds import Bout
from dicehall.games.duel.rules.model.pieces import Piece

Pairs = list[tuple[int, int]]
"""Attackers and defenders."""


def bout_worth(outlook: Outlook, attacker: Piece, defender: Piece, bonus: int = 0) -> float:
    duel = outlook.duel
    lead = duel.strength(attacker) + bonus - duel.strength(defender)
    worth = wins_bout(lead) * outlook.wound(defender) + wins_bout(-lead) * outlook.wound(attacker)
    for holder, other in ((attacker, defender), (defender, attacker)):
        if duel.wields(holder, "spear"):  # M54
            return outlook.wound(other) + (0 if other.is_monster else worth)
    return worth


def melee_worth(outlook: Outlook, pairs: Pairs) -> float:
    pieces = outlook.duel.pieces
    return sum([bout_worth(outlook, pieces[a], pieces[d], modifier(pairs, a, d)) for a, d in pairs])


def gang_worths(outlook: Outlook, gang: Sequence[Piece], defender: Piece, pairs: Pairs) -> list[float]:
    """With none of the gang joining these pairs, with its first, with its first two, and so on."""
    joining = [(piece.id, defender.id) for piece in gang]
    return [melee_worth(outlook, pairs + joining[:size]) for size in range(len(gang) + 1)]


def attack_worth(outlook: Outlook, attacker: Piece, defender: Piece, helpers: Sequence[Piece]) -> float:
    """What this attack adds to those announced, if the helpers join in wherever that pays."""
    duel = outlook.duel
    pairs = [(deed.actor, deed.defender) for deed in duel.deeds.values() if isinstance(deed, Bout)]
    gang = sorted(helpers, key=duel.strength, reverse=True)
    joined = gang_worths(outlook, gang, defender, [*pairs, (attacker.id, defender.id)])
    return max(joined) - max(gang_worths(outlook, gang, defender, pairs))


def helpers_of(outlook: Outlook, attacker: Piece) -> list[Piece]:
    """The friends on its field that have yet to act."""
    return [
        piece
        for piece in outlook.duel.on(attacker.field)
        if not (piece is attacker or piece.spent or piece.fresh or outlook.is_foe(piece))
    ]
