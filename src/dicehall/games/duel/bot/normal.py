"""A wizard who weighs each move by what it is likely to bring, and passes when none brings anything."""

from collections.abc import Sequence

from dicehall.bots import Bot
from dicehall.engine import Move
from dicehall.games.duel.bot.equipment import hand_out, item_gift, rune_gifts
from dicehall.games.duel.bot.moves.actions import Action, action_worth, next_action
from dicehall.games.duel.bot.moves.answers import answer_worth, parry_worth, powder_worth, thwarting_worth
from dicehall.games.duel.bot.moves.casting import release_worth
from dicehall.games.duel.bot.moves.housekeeping import loot_worth, should_dismiss, should_drink
from dicehall.games.duel.bot.moves.monsters import service
from dicehall.games.duel.bot.moves.walking import best_walk, walk_gains
from dicehall.games.duel.bot.outlook import WIN, Outlook
from dicehall.games.duel.bot.prospects import wants_ally
from dicehall.games.duel.bot.style import Style
from dicehall.games.duel.rules.alliance import AnswerOffer, OfferAlliance
from dicehall.games.duel.rules.combat.theft import Take
from dicehall.games.duel.rules.exploration.items import Drink, ThrowPowder
from dicehall.games.duel.rules.phases.answers import Answer, ReleaseInAnswer
from dicehall.games.duel.rules.phases.power import Pay
from dicehall.games.duel.rules.phases.resolving import Release
from dicehall.games.duel.rules.phases.tidying import Dismiss, GiveItem, GiveRune
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.setup.dealing import HandOut, Redeal
from dicehall.games.duel.rules.view import DuelView

ROUNDS_BETWEEN_OFFERS = 4
"""It cannot remember a refusal, so it goes by the calendar."""


class NormalBot(Bot[DuelView]):
    style = Style()

    def choose(self, view: DuelView, moves: Sequence[Move]) -> Move:
        if view.hand:
            return Redeal() if Redeal() in moves else HandOut(*hand_out(view.hand, view.house.transfer_rune))
        if len(moves) == 1:
            return moves[0]
        outlook = self.outlook(view)
        worths = [_worth(outlook, move) for move in moves]
        if (most := max(worths)) > 0:
            return moves[worths.index(most)]
        if walks := [move for move in moves if isinstance(move, Walk)]:
            # Left in the order listed, equal walks would favour one side of the board.
            self.random.shuffle(walks)
            return self.walk(outlook, walks) or moves[0]
        actions = {move: action_worth(outlook, move) for move in moves if isinstance(move, Action)}
        return next_action(actions) or moves[worths.index(most)]

    def outlook(self, view: DuelView) -> Outlook:
        return Outlook(view, self.style)

    def walk(self, outlook: Outlook, walks: Sequence[Walk]) -> Walk | None:
        return best_walk(walk_gains(outlook, walks))


def _worth(outlook: Outlook, move: Move) -> float:
    """Of a move that is neither a walk nor an action. Those wait until none of these is worth making."""
    duel, pieces = outlook.duel, outlook.duel.pieces
    match move:
        case GiveRune():
            return rune_gifts(pieces[move.piece], pieces[move.taker])[move.rune]
        case GiveItem():
            return item_gift(move.item, pieces[move.piece], pieces[move.taker])
        case Drink():
            return WIN * should_drink(outlook, move)
        case Dismiss():
            return should_dismiss(outlook, move)
        case Pay(keep=True):
            return service(outlook, pieces[move.piece]) - outlook.price
        case Answer():
            return answer_worth(outlook, move)
        case ReleaseInAnswer() if move.spell.action == "defence" and move.aim.piece is not None:
            return parry_worth(outlook, pieces[move.aim.piece], move.spell.subject)
        case ReleaseInAnswer():
            caster = pieces[move.piece]
            thwarted = thwarting_worth(outlook, caster, move.spell, move.aim)
            return thwarted + release_worth(outlook, caster, move.spell, move.aim)
        case Release():
            return release_worth(outlook, pieces[move.piece], move.spell, move.aim)
        case ThrowPowder():
            return powder_worth(outlook, move)
        case Take():
            return loot_worth(outlook, move)
        case OfferAlliance():
            return duel.round % ROUNDS_BETWEEN_OFFERS == 0 and wants_ally(duel, outlook.side, outlook.style)
        case AnswerOffer(accept=True):
            return wants_ally(duel, outlook.side, outlook.style)
    return 0
