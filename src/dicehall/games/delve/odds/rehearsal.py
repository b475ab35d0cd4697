"""Simulated games of a dungeon, and the way of playing it that does best in them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from statistics import fmean
from typing import Final

from dicehall.engine import Dice
from dicehall.games.delve.bot.normal import NormalBot
from dicehall.games.delve.game import ThreeLives
from dicehall.games.delve.odds.raid import Raid, stops
from dicehall.games.delve.rules.state import Delve
from dicehall.lab.trials import play_out

_SEEDS: Final = range(10**9, 10**9 + 60)
"""Apart from those of an estimate, which would otherwise count the luck that the choice fell for."""


def won(delve: Delve) -> bool:
    return bool(delve.outcome and delve.outcome.winners)


def endings(
    start: Delve, raid: Raid | None, seeds: Iterable[int], out_of_time: Callable[[], bool] = lambda: False
) -> Iterator[Delve]:
    """The `normal` bot plays wherever there is no raid, or it has no move."""
    for seed in seeds:
        delve, bots, dice = start.clone(), {0: NormalBot(seed)}, Dice(seed)
        for _ in range(ThreeLives.move_cap):
            if out_of_time():
                return
            if raid and (move := raid.choose(delve)) is not None:
                delve.play(0, move, dice)
            else:
                play_out(delve, bots, dice, cap=1)
            if delve.outcome is not None:
                break
        yield delve


def looks_safe(start: Delve) -> bool:
    """Whether even the raid with no stops loses under one game in a hundred. No clock has a say in it."""
    losses = (ending for ending in endings(start, Raid(), range(300)) if not won(ending))
    return len(list(islice(losses, 3))) < 3


def best_raid(start: Delve, out_of_time: Callable[[], bool]) -> Raid | None:
    """Adds each stop that helps. Nothing if the bot does better, as it may with spells that no raid casts."""

    def risk(raid: Raid | None) -> float:
        # Narrow wins count a little, since so few games show few losses.
        games = endings(start, raid, _SEEDS, out_of_time)
        risks = [3.0 ** -sum(hero.lives for hero in end.heroes) if won(end) else 1 for end in games]
        return fmean(risks) if len(risks) == len(_SEEDS) else 2

    best = Raid()
    least, bots_risk = risk(best), risk(None)
    for stop in stops(start.content):
        if out_of_time():
            break
        if (tried := risk(raid := Raid((*best.stops, stop)))) < least:
            best, least = raid, tried
    return None if bots_risk < least else best
