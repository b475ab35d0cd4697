"""The guided start: the Miller's Cellar, as far as the Crumb King's door."""

from dicehall.display.tutorial import Guide, Step
from dicehall.games.delve.rules.combat.fights import Blast, Fight
from dicehall.games.delve.rules.combat.parley import Talk
from dicehall.games.delve.rules.exploration.travel import Go
from dicehall.games.delve.rules.model.content import OUTSIDE
from dicehall.games.delve.rules.model.hero import HEROES
from dicehall.games.delve.rules.model.room import Exit
from dicehall.games.delve.rules.party.free_moves import Heal

BRUTE, ROGUE, SAGE = 0, 1, 2
FIRST_COOK, SECOND_COOK = 0, 1

GUIDE = Guide(
    seats=["human"],
    options={"content": "millers-cellar"},
    steps=[
        Step(Talk(SAGE, 0), "guide-talk", [4]),
        Step(Go(BRUTE, Exit(OUTSIDE, 0)), "guide-enter"),
        Step(Go(BRUTE, Exit("steps", 2)), "guide-explore", [1]),
        Step(Heal(SAGE, ROGUE, "healer"), "guide-heal"),
        Step(Go(BRUTE, Exit("gears", 1)), "guide-onward"),
        Step(Fight(HEROES[BRUTE], FIRST_COOK), "guide-fight", [1, 1]),
        Step(Fight(HEROES[BRUTE], FIRST_COOK), "guide-fight-again", [2, 5]),
        Step(Blast(SAGE, SECOND_COOK), "guide-blast", [3]),
    ],
)
