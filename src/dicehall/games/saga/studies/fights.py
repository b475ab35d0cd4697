"""One fight, rehearsed by bots on a copy of the campaign, and how deadly many of them were."""

from collections.abc import Mapping

from dicehall.bots import Bot
from dicehall.engine import Dice
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.i18n.messages import Words
from dicehall.lab.intervals import quantile
from dicehall.lab.reports.report import Figures
from dicehall.lab.study import estimate
from dicehall.lab.tally import LENGTH, UNFINISHED, Played, Tally

MOVE_CAP = 500
"""Only a fight in which hardly anyone can be hurt lasts longer."""

GRADES = ("hopeless", "deadly", "risky", "fair", "easy")

_ENDINGS = {events.Won: "won", events.Retreated: "fled", events.Wiped: "all_dead"}


def trial_copy(saga: Saga, party: int) -> tuple[Saga, Party]:
    """A copy in which bots play everyone, the automatic GM rules, and no end of the campaign interferes."""
    twin = saga.clone()
    twin.automatic, twin.day_limit = twin.rulings, None
    twin.bots = tuple(seat for seat in range(twin.seats) if seat != twin.gm)
    twin.parties[party].going = False
    return twin, twin.parties[party]


def fight_out(saga: Saga, party: Party, bots: Mapping[int, Bot], dice: Dice) -> Played:
    """The fight that is on the agenda. What happens after it, such as a second one, is not counted."""
    lives = {hero.id: hero.life for hero in saga.members(party)}
    rounds, deaths, moves, ending = 0, 0, 0, None
    happened = saga.advance(dice)
    while True:
        for event in happened:
            if ending := _ENDINGS.get(type(event)):
                break
            rounds += isinstance(event, events.RoundBegan)
            deaths += isinstance(event, events.Died) and event.fallen.who.kind == "hero"
        if ending or moves == MOVE_CAP:
            break
        seat, moves = next(seat for seat in saga.to_act() if seat in party.seats), moves + 1
        view = saga.view(seat) if bots[seat].looks else None
        happened = saga.play(seat, bots[seat].choose(view, saga.moves(seat)), dice)
    left = sum(saga.heroes[id].life for id in lives if id in saga.heroes)
    hurt = max(0, round(100 - 100 * left / sum(lives.values())))
    extras = {"death": deaths > 0, "deaths": deaths, "hurt": hurt, "moves": moves}
    return Played(ending or UNFINISHED, rounds, [0] if ending == "won" else [], extras=dict(extras))


def grade(tally: Tally) -> str:
    won, death = estimate(tally, "win:0").value, estimate(tally, "death").value
    if won < 0.1:
        return "hopeless"
    if death >= 0.35:
        return "deadly"
    if death >= 0.05 or won < 0.8:
        return "risky"
    return "fair" if estimate(tally, "hurt", "number").value >= 15 else "easy"


def verdict(words: Words, tally: Tally) -> list[str]:
    """The grade, and the figures behind it."""
    figures = Figures(words)
    won, wiped = (figures.percent(estimate(tally, id).value) for id in ("win:0", "ending:all_dead"))
    return [
        words(f"lab-grade-{grade(tally)}.about"),
        words("lab-fight.death", **figures.of(estimate(tally, "death"))),
        words("lab-fight.outcome", won=won, wiped=wiped),
        words(
            "lab-fight.cost",
            hurt=figures.percent(estimate(tally, "hurt", "number").value / 100),
            rounds=int(quantile(tally.values(LENGTH), 0.5)),
        ),
    ]
