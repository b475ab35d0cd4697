"""Is Three Lives worth a tenth game? Four figures of the `normal` bot, each beside its target.

The dungeons were tuned on seeds under 2,000.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from functools import partial
from random import Random
from statistics import fmean
from typing import Any

import numpy as np

from dicehall.bots.workers import worker_pool
from dicehall.engine import Dice, Question
from dicehall.games.delve.bot.hard import HardBot
from dicehall.games.delve.bot.imagining import imagine
from dicehall.games.delve.bot.lookahead import Lookahead, departures
from dicehall.games.delve.bot.normal import NormalBot
from dicehall.games.delve.builds import write_build
from dicehall.games.delve.formats.built_in import BUILT_IN
from dicehall.games.delve.options import KEEPSAKES, READY_PARTY, REINFORCEMENTS
from dicehall.games.delve.rules.model.hero import Hero
from dicehall.games.delve.rules.model.skills import SKILLS
from dicehall.games.delve.rules.turn import WhatNow
from dicehall.lab.executors import cores
from dicehall.lab.trials import Start, Trial, play_out, seed_of, start

CAP = 2000
READY = (*READY_PARTY, *REINFORCEMENTS)
WORTH, TOO_MUCH, BETTER = 0.04, 0.30, 0.02


class Luck(Dice):
    """Adds up, for each kind of roll, how much more often it passed than was to be expected.

    Each sum averages nothing whatever the party's skills, so a fit that includes them only loses noise.
    """

    def __init__(self, dice: Dice) -> None:
        self.dice, self.sums = dice, defaultdict[str, float](float)

    def roll(self, question: Question) -> int:
        face = self.dice.roll(question)
        if question.cuts and 1 < (cut := question.cuts[-1]) <= question.sides:
            against = getattr(question, "against", None)
            kind = f"{question.why} {getattr(against, 'difficulty', '')} {type(against).__name__}"
            self.sums[kind] += (face >= cut) - (question.sides + 1 - cut) / question.sides
        return face


def begin(id: str, party: Sequence[Any], seed: int, number: int) -> Start:
    options = {"content": id, "party": list(party), "big_party": True}
    return start(Trial("delve", ["normal"], seed_of(seed, id), options), number)


def wins(game: Start) -> bool:
    play_out(game.state, game.bots, game.dice, CAP)
    return bool(game.state.outcome and game.state.outcome.winners)


def veteran(hero: Hero) -> dict[str, Any]:
    things = [{t.kind: t.name} if t.name else t.kind for t in hero.things if t.kind in KEEPSAKES]
    return {"build": write_build(hero.hero_class, hero.skills), "veteran": True, "things": things}


def campaign(seed: int, number: int) -> int:
    """How many are won in a row. Whoever gets out goes on, and a ready hero takes each empty place."""
    party: Sequence[Any] = READY_PARTY
    for won, id in enumerate(BUILT_IN):
        if not wins(game := begin(id, party, seed, number)):
            return won
        out = game.state.outcome.got_out
        party = [veteran(hero) if hero.id in out else READY[hero.id] for hero in game.state.heroes]
    return len(BUILT_IN)


def sized(seed: int, id: str, heroes: int, number: int) -> bool:
    return wins(begin(id, READY[:heroes], seed, number))


def skilled(seed: int, id: str, number: int) -> tuple[list[bool], dict[str, float], bool]:
    """A hero of each class has each of its skills one time in three. Returns those, the luck and the win."""
    random, game = Random(seed_of(seed, id, number)), begin(id, READY_PARTY, seed, number)
    has = {name: random.random() < 1 / 3 for name in SKILLS}
    for hero in game.state.heroes:
        for name in Counter(hero.skills).elements():
            hero.unlearn(name)
        for name, skill in SKILLS.items():
            if has[name] and skill.hero_class == hero.hero_class:
                hero.learn(name)
    game.state.relist()
    won = wins(game._replace(dice=(luck := Luck(game.dice))))
    return list(has.values()), luck.sums, won


def tabled(games: Sequence[tuple[list[bool], dict[str, float], bool]]) -> Any:
    kinds = sorted({kind for _, luck, _ in games for kind in luck})
    return np.array(
        [[*has, *(luck.get(kind, 0) for kind in kinds), 1, won] for has, luck, won in games], float
    )


def gain(seed: int, number: int) -> float:
    """At a random position of `normal`'s with a choice: what `hard`'s search reckons that it would gain."""
    random, game = Random(seed_of(seed, number)), begin(BUILT_IN[number % 6], READY_PARTY, seed, number)
    seen = []
    while game.state.outcome is None:
        view, moves = game.state.view(0), game.state.moves(0)
        seen += [(view, moves)] * isinstance(view.prompt, WhatNow)
        game.state.play(0, game.bots[0].choose(view, moves), game.dice)
    for view, moves in random.sample(seen, len(seen)):
        delve, guide = imagine(view, random), NormalBot(number)
        usual = guide.choose(delve.view(0), moves)
        if (ahead := Lookahead(delve, 0, usual, departures(view, usual, moves), guide)).has_choice:
            for _ in range(HardBot.positions):
                if not ahead.extend():
                    break
            worths = ahead.worths()
            return max(worths.values()) - worths[usual]
    return 0


def each(pool: Executor, play: Callable[[int], Any], games: int) -> list[Any]:
    return list(pool.map(play, range(games), chunksize=max(1, games // 8)))


def verdict(met: bool, figure: str, target: str) -> None:
    print(f"{'met   ' if met else 'MISSED'} {figure} (target: {target})\n", flush=True)


def row(name: str, cells: Iterable[float], style: str = "7.0%") -> None:
    print(f"{name:20}", *(format(cell, style) for cell in cells))


def in_a_row(pool: Executor, seed: int, games: int) -> None:
    runs = each(pool, partial(campaign, seed), games)
    row("still unbeaten", (fmean(run > n for run in runs) for n in range(len(BUILT_IN))))
    share = fmean(run == len(BUILT_IN) for run in runs)
    verdict(0.35 <= share <= 0.55, f"all six in a row: {share:.0%} of {games}", "35–55%")


def sizes(pool: Executor, seed: int, games: int) -> None:
    rates = {
        heroes: [fmean(each(pool, partial(sized, seed, id, heroes), games)) for id in BUILT_IN]
        for heroes in range(1, len(READY) + 1)
    }
    for heroes, cells in rates.items():
        row(f"first {heroes} ready", cells)
    gap = max(abs(few - three) for n in (1, 2) for few, three in zip(rates[n], rates[3], strict=True))
    verdict(gap <= 0.25, f"one or two against three: {100 * gap:.0f} points at most", "within 25")


def skills(pool: Executor, seed: int, games: int) -> None:
    """A skill's worth is its coefficient in a least-squares fit of the wins.

    The best of six noisy figures flatters, so half of the games pick the dungeon and the rest measure it.
    """
    played = [tabled(each(pool, partial(skilled, seed, id), games)) for id in BUILT_IN]
    first, second, whole = (
        np.array([np.linalg.lstsq(t[part, :-1], t[part, -1], rcond=None)[0][: len(SKILLS)] for t in played]).T
        for part in (slice(0, None, 2), slice(1, None, 2), slice(None))
    )
    row("such parties win", (table[:, -1].mean() for table in played))
    fair = [(a[b.argmax()] + b[a.argmax()]) / 2 for a, b in zip(first, second, strict=True)]
    for name, cells, best in zip(SKILLS, whole, fair, strict=True):
        row(name, 100 * np.append(cells, best), "7.1f")
    useful, most = sum(best >= WORTH for best in fair), whole.mean(axis=1).max()
    print(f"The last column is the cross-checked best. Unchecked, {sum(whole.max(axis=1) >= WORTH)} reach 4.")
    figure = f"skills worth 4 points somewhere: {useful}; the most overall: {100 * most:.0f}"
    verdict(useful >= 24 and most <= TOO_MUCH, figure, "24, and none over 30")


def search(pool: Executor, seed: int, games: int) -> None:
    better = sum(found >= BETTER for found in each(pool, partial(gain, seed), games))
    verdict(better >= 0.15 * games, f"search gains 2 points in {better} of {games} positions", "15%")


PARTS = {"row": (in_a_row, 400), "sizes": (sizes, 300), "skills": (skills, 8000), "search": (search, 180)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=list(PARTS))
    parser.add_argument("--seed", type=int, default=2000)
    parser.add_argument("--effort", type=float, default=1, help="times the usual number of games")
    asked = parser.parse_args()
    print(f"{'':20}", *(f"{id[:7]:>7}" for id in BUILT_IN))
    with worker_pool(cores()) as pool:
        for measure, games in (PARTS[name] for name in asked.only):
            measure(pool, asked.seed, round(games * asked.effort))


if __name__ == "__main__":
    main()
