"""A wizard who judges as `normal` does, but in a learned style and with a learned value."""

from collections.abc import Sequence

from dicehall.games.duel.bot.learned.appraisal import Appraisal
from dicehall.games.duel.bot.learned.value import Training, trained
from dicehall.games.duel.bot.moves.walking import best_walk, walk_gains
from dicehall.games.duel.bot.normal import NormalBot
from dicehall.games.duel.bot.outlook import Outlook
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.view import DuelView

_WALKS_APPRAISED = 10


class SchooledBot(NormalBot):
    def __init__(self, seed: int | None = None, training: Training | None = None) -> None:
        super().__init__(seed)
        self.training = training or trained()

    def outlook(self, view: DuelView) -> Appraisal:
        return Appraisal(view, self.training)

    def walk(self, outlook: Outlook, walks: Sequence[Walk]) -> Walk | None:
        assert isinstance(outlook, Appraisal)
        return best_walk(appraised_walks(outlook, walks).items())


def appraised_walks(outlook: Appraisal, walks: Sequence[Walk]) -> dict[Walk, float]:
    """The likeliest few, with what each gains on staying put."""
    usual = dict(sorted(walk_gains(outlook, walks), key=lambda pair: -pair[1])[:_WALKS_APPRAISED])
    return {
        walk: usual[walk] + gain for walk, gain in zip(usual, outlook.field_gains(list(usual)), strict=True)
    }
