"""What a GM is told before starting a fight: how it went in rehearsal, for the party as it is now."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from dicehall.catalog import manifest
from dicehall.engine import Dice, Move, Refused
from dicehall.games.saga.rules.combat.foes import attack_party
from dicehall.games.saga.rules.gm.encounter_commands import InventFoe, SpringEncounter, StartFight
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.studies.fights import fight_out, grade, trial_copy, verdict
from dicehall.i18n.messages import Words
from dicehall.lab.tally import Tally
from dicehall.lab.trials import seed_of

FIGHTS, FEWEST, MOVES = 100, 20, 1500
"""Long fights are rehearsed less often, so that the answer comes in seconds."""

_MOST_MOVES = 4000


class Rehearsal(NamedTuple):
    tally: Tally
    cut_short: bool

    @property
    def grade(self) -> str:
        return grade(self.tally)

    def lines(self, words: Words) -> list[str]:
        lines = [*verdict(words, self.tally), words("lab-fight.rehearsed", count=self.tally.games)]
        return lines + [words("estimate-cut-short")] * self.cut_short


def rehearse(
    saga: Saga, party: int, begin: Callable[[Saga, Dice], None], out_of_time: Callable[[], bool]
) -> Rehearsal:
    """`begin` starts the fight, on a copy each time."""
    tally, moves, bot = Tally(), 0.0, manifest("saga").bot("normal")
    while tally.games < FIGHTS and moves < (MOVES if tally.games >= FEWEST else _MOST_MOVES):
        if tally.games and out_of_time():
            return Rehearsal(tally, True)
        (twin, fighting), dice = trial_copy(saga, party), Dice(seed_of("forecast", tally.games))
        begin(twin, dice)
        played = fight_out(twin, fighting, dict.fromkeys(fighting.seats, bot(tally.games)), dice)
        tally.record(played)
        moves += played.extras["moves"]
    return Rehearsal(tally, False)


def ambush(party: int, foes: Mapping[str, int]) -> Callable[[Saga, Dice], None]:
    """As if it came to blows, whatever might be said first."""

    def begin(saga: Saga, dice: Dice) -> None:
        saga.settle(saga.parties[party])
        attack_party(saga, saga.parties[party], foes, dice)

    return begin


def forecast(
    words: Words, saga: Saga, command: Move, out_of_time: Callable[[], bool] = lambda: False
) -> tuple[str, list[str]]:
    """It has dice of its own, so it neither uses up nor foretells the table's."""
    if not isinstance(command, StartFight | InventFoe | SpringEncounter) or saga.gm is None:
        raise Refused("lab-no-forecast")
    command.validate(saga, saga.gm)
    begin: Callable[[Saga, Dice], None] = command.run
    if isinstance(command, SpringEncounter):
        begin = ambush(command.party, saga.content.encounters[command.encounter].foes)
    rehearsal = rehearse(saga, command.party, begin, out_of_time)
    return rehearsal.grade, rehearsal.lines(words)
