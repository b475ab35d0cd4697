"""Phase 3: what each action is worth."""

from dicehall.engine import Move
from dicehall.games.duel.bot.bouts import attack_worth, helpers_of
from dicehall.games.duel.bot.errands import search_worth
from dicehall.games.duel.bot.moves.casting import cast_worth
from dicehall.games.duel.bot.odds import MEAN_D3
from dicehall.games.duel.bot.outlook import Outlook
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.exploration.items import ThrowOrb
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.phases.acting import Leave

Action = Attack | Cast | Search | ThrowOrb | Leave

_ORB_KEPT = 2.2
"""More than it would take from an apprentice in good health."""
_SEARCH_CAN_WAIT = 0.45
"""The tokens will still be there next turn, and a foe in range may not be."""


def action_worth(outlook: Outlook, action: Action) -> float:
    pieces = outlook.duel.pieces
    piece = pieces[action.piece]
    match action:
        case Cast():
            return cast_worth(outlook, piece, action.spell, action.aim, action.cost)
        case Attack():
            return attack_worth(outlook, piece, pieces[action.defender], helpers_of(outlook, piece))
        case Search():
            return _SEARCH_CAN_WAIT * search_worth(outlook, piece, piece.field)
        case ThrowOrb():
            return outlook.wound(pieces[action.victim], MEAN_D3) - _ORB_KEPT
        case Leave():
            return outlook.leaving


def next_action(worths: dict[Action, float]) -> Move | None:
    """Attacks are announced last, so that nobody goes in counting on a friend who then casts instead."""
    best: dict[int, Action] = {}
    for action in sorted(worths, key=worths.__getitem__, reverse=True):
        if worths[action] > 0:
            best.setdefault(action.piece, action)
    return min(best.values(), key=lambda action: isinstance(action, Attack), default=None)
