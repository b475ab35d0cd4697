"""An outlook that corrects its rules of thumb by the learned value."""

from collections.abc import Sequence
from functools import cached_property

from dicehall.games.duel.bot.imagining import imagine
from dicehall.games.duel.bot.learned.features import features
from dicehall.games.duel.bot.learned.value import Training
from dicehall.games.duel.bot.outlook import Outlook
from dicehall.games.duel.rules.ending import standing
from dicehall.games.duel.rules.model.pieces import BEAST, MASTERS, Piece
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.state import Duel
from dicehall.games.duel.rules.view import DuelView

_WORTH_OF_LEAD = 6.0
"""A point of log-odds, on the scale of worths."""


class Appraisal(Outlook):
    """Each correction is what some change would do to the lead, if the turn then ended."""

    def __init__(self, view: DuelView, training: Training) -> None:
        super().__init__(view, training.style)
        self._view, self._network = view, training.network
        self._lives: dict[tuple[int, int], float] = {}

    @cached_property
    def price(self) -> float:
        usual, trust = self.usual_price(), self.style.trust_in_power
        if not (trust and self.power):
            return usual
        poorer = self._now.clone()
        poorer.power[self.side] -= 1
        return _blend(usual, max(0, -self._gain(poorer)), trust)

    @cached_property
    def leaving(self) -> float:
        """With no rival Master left in the library, the rules alone say what it brings."""
        usual, trust = self.usual_leaving(), self.style.trust_in_leaving
        if not trust or self.beast is None or MASTERS[1 - self.side] not in self.duel.pieces:
            return usual
        gone = self._now.clone()
        gone.escaped[self.side] = standing(gone, self.side)
        gone.pieces = {id: piece for id, piece in gone.pieces.items() if piece.side != self.side}
        return _blend(1 if usual else -1, self._gain(gone), trust)

    def field_gains(self, walks: Sequence[Walk]) -> list[float]:
        """What to add to the usual worth of each."""
        if not (walks and self.style.trust_in_fields):
            return [0] * len(walks)
        duel, gains = self._now.clone(), []
        for walk in walks:
            piece = duel.pieces[walk.piece]
            home, piece.field = piece.field, walk.path[-1]
            gains.append(self.style.trust_in_fields * self._gain(duel))
            piece.field = home
        return gains

    @cached_property
    def _now(self) -> Duel:
        """Apart from `duel`, in which pieces are supposed to be elsewhere."""
        return imagine(self._view)

    @cached_property
    def _lead(self) -> float:
        return self._network.lead(features(self._now, turn_over=True))

    def _gain(self, changed: Duel) -> float:
        gain = _WORTH_OF_LEAD * (self._network.lead(features(changed, turn_over=True)) - self._lead)
        return -gain if self.side else gain

    def _life(self, piece: Piece, life: int) -> float:
        usual, trust = super()._life(piece, life), self.style.trust_in_lives
        decides = life == 1 and piece.id in (*MASTERS, BEAST)
        if not trust or decides or piece.is_monster:
            return usual
        return _blend(usual, self._with_life(piece.id, life - 1) - self._with_life(piece.id, life), trust)

    def _with_life(self, id: int, life: int) -> float:
        if life == self._now.pieces[id].life:
            return 0
        if (id, life) not in self._lives:
            duel = self._now.clone()
            piece = duel.pieces[id]
            piece.life = life
            if not life:
                del duel.pieces[id]
                duel.face_up[piece.field] = (*duel.face_up.get(piece.field, ()), *piece.items, *piece.runes)
            self._lives[id, life] = self._gain(duel)
        return self._lives[id, life]


def _blend(usual: float, learned: float, trust: float) -> float:
    return (usual + trust * learned) / (1 + trust)
