"""What the guide says can be done, against what is on offer then."""

from dicehall.catalog import manifest
from dicehall.engine import Dice
from dicehall.games.delve.tutorial import GUIDE
from dicehall.tables.tutorial import TutorialProgress


def test_the_guide_speaks_of_talk_and_flight_as_the_rules_offer_them():
    parts, offered = manifest("delve"), {}
    state = parts.game.new(Dice(GUIDE.seed), seats=GUIDE.seats, **GUIDE.options)
    for number, step in enumerate(GUIDE.steps):
        offered[step.says] = {move.tag for move in state.moves(0)} & {"talk", "flee"}
        state.play(step.seat, step.move, TutorialProgress(GUIDE, number).dice())
    assert offered["guide-fight"] == {"talk", "flee"}
    assert offered["guide-fight-again"] == {"flee"}
    said = parts.words("en")("guide-fight-again")
    assert "could still flee" in said
    assert "too late to talk" in said
