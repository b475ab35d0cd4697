"""The guided start: Emberwake's first errand, as far as Nan's kitchen."""

from dicehall.display.tutorial import Guide, Step
from dicehall.games.saga.rules.combat.fighting import Attack
from dicehall.games.saga.rules.story.journal import AcceptQuest
from dicehall.games.saga.rules.town.talk import Ask
from dicehall.games.saga.rules.travel.overland import Go, Plot
from dicehall.games.saga.rules.travel.places import GoIn, GoTo
from dicehall.games.saga.rules.travel.searching import Search

HERO, MAGE, ARCHER = 0, 1, 2
ABOUT_THE_EMBER = "7a88045c3c21"
COTTAGE, KITCHEN = (14, 21), (1, 1)
_CLOSE_PANEL = '[data-panel="desk"] [data-open="desk"]:not([data-command])'

GUIDE = Guide(
    seats=["human", "bot:normal", "bot:normal"],
    options={"party": ["ready"] * 3, "endless": True},
    steps=[
        Step(Ask(HERO, ABOUT_THE_EMBER), "guide-ask", via=['[data-open$="-reeve"]']),
        Step(AcceptQuest(HERO, "nobody_home"), "guide-accept"),
        Step(
            Plot(HERO, COTTAGE),
            "guide-plot",
            via=[_CLOSE_PANEL, f".lead [data-command*='{list(COTTAGE)}']", "#tracker"],
        ),
        Step(Go(HERO), "guide-travel"),
        Step(GoIn(HERO), "guide-go-in"),
        Step(Search(ARCHER), "guide-search", [3]),
        Step(GoTo(HERO, KITCHEN), "guide-next-room", [8]),
        Step(Attack(ARCHER, 0), faces=[4, 3], seat=ARCHER),
        Step(Attack(HERO, 0), "guide-attack", [9, 2]),
        Step(Attack(ARCHER, 1), faces=[9, 1], seat=ARCHER),
    ],
)
