"""What a GM is told before starting a fight: how it went in rehearsal, for the party as it is now."""

from collections.abc import Callable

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


def forecast(
    words: Words, saga: Saga, command: Move, out_of_time: Callable[[], bool] = lambda: False
) -> tuple[str, list[str]]:
    """It has dice of its own, so it neither uses up nor foretells the table's."""
    if not isinstance(command, StartFight | InventFoe | SpringEncounter) or saga.gm is None:
        raise Refused("lab-no-forecast")
    command.validate(saga, saga.gm)
    tally, moves, bot = Tally(), 0.0, manifest("saga").bot("normal")
    caveats = []
    while tally.games < FIGHTS and moves < (MOVES if tally.games >= FEWEST else _MOST_MOVES):
        if tally.games and out_of_time():
            caveats.append(words("estimate-cut-short"))
            break
        (twin, party), dice = trial_copy(saga, command.party), Dice(seed_of("forecast", tally.games))
        if isinstance(command, SpringEncounter):  # As if it came to blows, whatever might be said first.
            twin.settle(party)
            attack_party(twin, party, twin.content.encounters[command.encounter].foes, dice)
        else:
            command.run(twin, dice)
        played = fight_out(twin, party, dict.fromkeys(party.seats, bot(tally.games)), dice)
        tally.record(played)
        moves += played.extras["moves"]
    return grade(tally), [*verdict(words, tally), words("lab-fight.rehearsed", count=tally.games), *caveats]
