"""A schooled wizard who, when foes are close, tries its likeliest moves in duels that fit its view.

The view holds the runes that each of the rival's mages has shown, so the invented hands have them too.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from dicehall.engine import Move
from dicehall.games.duel.bot.imagining import sample
from dicehall.games.duel.bot.learned.appraisal import Appraisal
from dicehall.games.duel.bot.learned.rehearsal import Rehearsal
from dicehall.games.duel.bot.learned.schooled import SchooledBot, appraised_walks
from dicehall.games.duel.bot.learned.value import fortune
from dicehall.games.duel.bot.moves.actions import Action, action_worth
from dicehall.games.duel.rules.choices import DONE
from dicehall.games.duel.rules.model.pieces import BEAST, MASTERS
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.view import DuelView

_CLOSE = 4
"""In steps from a Master to a foe, or from the Beast."""
_DECIDED = 0.08
"""With this chance left to either side, no move changes much."""


class Heat(NamedTuple):
    """Moves are tried beside the usual one, and those that do not gain enough on it drop out."""

    moves: int
    duels: int
    turns: int
    """How many players' turns each duel is played on for."""
    gain: float
    """In the chance of winning. Most small gains are only errors of the estimate."""


class HardBot(SchooledBot):
    patience = 0.6
    heats = (Heat(7, 4, 1, 0.0), Heat(4, 12, 1, 0.003), Heat(2, 8, 2, 0.003), Heat(1, 14, 2, 0.008))

    def choose(self, view: DuelView, moves: Sequence[Move]) -> Move:
        usual = super().choose(view, moves)
        if (
            view.active != view.seat
            or not moves[1:]
            or not (usual == DONE or isinstance(usual, Walk | Action))
        ):
            return usual
        if not _is_tense(outlook := self.outlook(view)):
            return usual
        running = [move for move in _shortlist(outlook, moves) if move != usual]
        rehearsal, gains = Rehearsal(self.training), dict[tuple[Move, int], list[float]]()
        for most, duels, turns, least in self.heats:
            if not (running := running[:most]):
                break
            for _ in self.budget(duels):
                luck = self.random.getrandbits(32)
                duel = sample(view, Random(luck))
                level = rehearsal.chance(duel, usual, turns, luck)
                for move in running:
                    gains.setdefault((move, turns), []).append(
                        rehearsal.chance(duel, move, turns, luck) - level
                    )
            means = {move: fmean(gains[move, turns]) for move in running}
            running = sorted((move for move in means if means[move] > least), key=lambda move: -means[move])
        return running[0] if running else usual


def _is_tense(outlook: Appraisal) -> bool:
    targets = (*MASTERS, BEAST)
    pairs = (
        (own, foe) for own in outlook.own for foe in outlook.foes if own.id in targets or foe.id in targets
    )
    close = any(outlook.steps(own.field, foe.field) <= _CLOSE for own, foe in pairs)
    return close and _DECIDED < fortune(outlook.duel, outlook.side) < 1 - _DECIDED


def _shortlist(outlook: Appraisal, moves: Sequence[Move]) -> list[Move]:
    """The best first."""
    worths = dict[Move, float](appraised_walks(outlook, [m for m in moves if isinstance(m, Walk)]).items())
    worths |= {move: action_worth(outlook, move) for move in moves if isinstance(move, Action)}
    worths |= {DONE: 0} if worths else {}
    return sorted(worths, key=lambda move: -worths[move])
