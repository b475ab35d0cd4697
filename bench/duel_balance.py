"""The duel's balance: `normal` against itself, on the written board and generated ones, and against the rest.

A side scores 1 for a sole win, and ½ for a draw or a shared win. Each ± is a 95% interval.
"""

import argparse
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from math import sqrt
from statistics import fmean, median, pstdev
from typing import NamedTuple

from dicehall.bots.workers import worker_pool
from dicehall.games.duel.generator.board import generate
from dicehall.games.duel.rules.events import Announced, Appeared, MagicRolled
from dicehall.games.duel.rules.model.deeds import Bout, Casting, Deed
from dicehall.games.duel.rules.model.house import LAST_ROUND
from dicehall.games.duel.rules.model.pieces import BEAST, SIDES, TRANSFER_LIFE
from dicehall.games.duel.rules.model.runes import OVERLAYS, RUNES, Spell, spells
from dicehall.lab.trials import Trial, start

SEED, MASTERS_SEED = 1, 3
"""The bots, and how long the Beast sleeps in a duel of Masters, were tuned on other seeds."""
GAMES, BOARDS = 400, 20


class Record(NamedTuple):
    winners: tuple[int, ...]
    reason: str
    rounds: int
    first: int
    challenger: int
    """The seat of the trial's first bot."""
    woken_by: str | None
    allied: bool
    spells: int
    """Those that mages paid for. A release is no second spell, and a monster's free spell is none."""
    worked: int
    cast: frozenset[str]
    """The pairs and the overlays among them. Under Reflect, the pair is not cast."""
    struck: tuple[int | None, ...]
    """The round in which each seat first aimed a blow or a spell at the other."""

    def score(self, seat: int) -> float:
        return float(seat in self.winners) if len(self.winners) == 1 else 0.5

    @property
    def ending(self) -> str:
        return self.reason + (" (draw)", "", " (shared)")[len(self.winners)]


def play(trial: Trial, number: int) -> Record:
    duel, bots, dice, places = start(trial, number)
    woken_by, spells, worked = None, 0, 0
    cast: set[str] = set()
    struck: dict[int, int] = {}
    while duel.outcome is None:
        seat = duel.to_act()[0]
        for event in duel.play(seat, bots[seat].choose(duel.view(seat), duel.moves(seat)), dice):
            if isinstance(event, Announced) and event.deed.side == seat and _is_hostile(event.deed):
                struck.setdefault(seat, duel.round)
            match event:
                case Announced(inside=True, deed=Casting(source="runes", spell=spell)):
                    spells += 1
                    cast |= {spell.overlay} if spell.overlay else set()
                    cast |= {_name(spell)} if spell.overlay != "reflect" else set()
                case MagicRolled(casting=Casting(source="runes")):
                    worked += event.face <= event.magic
                case Appeared() if event.piece == BEAST:
                    woken_by = event.cause
    winners, reason = duel.outcome.winners, duel.outcome.reason
    challenger = places.index(0)
    course = (woken_by, duel.allied, spells, worked, frozenset(cast), tuple(map(struck.get, SIDES)))
    return Record(winners, reason, duel.round, duel.first_side, challenger, *course)


def _name(spell: Spell) -> str:
    return f"{spell.action} {spell.subject}"


def _is_hostile(deed: Deed) -> bool:
    if not isinstance(deed, Casting):
        return isinstance(deed, Bout) and deed.defender != BEAST
    wounds = deed.spell.action == "attack" or deed.spell.is_fireball or deed.spell.pair == TRANSFER_LIFE
    return wounds and deed.aim.piece != BEAST


def play_all(pool: Executor, trials: Sequence[Trial], games: int) -> list[Record]:
    """Each trial's games are together, so that a worker works out a board's distances once for many."""
    shared_out = [trials[n * len(trials) // games] for n in range(games)]
    return list(pool.map(play, shared_out, range(games), chunksize=10))


def show(name: str, figure: str, target: str = "", met: bool = True) -> None:
    print(f"  {name:30}{figure:16}{target:14}{('met' if met else 'MISSED') if target else ''}".rstrip())


def show_share(name: str, values: Iterable[float], target: str = "", fits=lambda share: True) -> None:
    values = list(values)
    share, error = fmean(values), 1.96 * pstdev(values) / sqrt(len(values))
    show(name, f"{share:.1%} ± {100 * error:.1f}", target, fits(share))


def show_endings(records: list[Record]) -> None:
    endings = Counter(record.ending for record in records).most_common()
    print("  ended by:", ", ".join(f"{ending} {count / len(records):.1%}" for ending, count in endings))


def show_balance(records: list[Record]) -> None:
    rounds, spells = median(r.rounds for r in records), fmean(r.spells for r in records)
    show_share(
        "first player's score", (r.score(r.first) for r in records), "46–54%", lambda x: 0.46 <= x <= 0.54
    )
    show_share("draws", (not r.winners for r in records), "under 5%", lambda x: x < 0.05)
    show_share(
        "reach the last round", (r.rounds == LAST_ROUND for r in records), "under 2%", lambda x: x < 0.02
    )
    show("median rounds", f"{rounds:g}", "12–20", 12 <= rounds <= 20)
    show_share("the Beast wakes", (bool(r.woken_by) for r in records))
    show_share("  by the clock", (r.woken_by == "clock" for r in records))
    show("spells a game", f"{spells:.1f}", "8 or more", spells >= 8)
    show("  that pass the Magic roll", f"{fmean(r.worked for r in records):.1f}")
    show_share("alliances", (r.allied for r in records))
    show_share("shared wins", (len(r.winners) > 1 for r in records))
    for seat in SIDES:
        show_share(f"seat {seat}'s score", (r.score(seat) for r in records))
    show_endings(records)


def show_classic(records: list[Record]) -> None:
    show_balance(records)
    commonest = Counter(record.reason for record in records).most_common(1)[0][0]
    falls = (r.reason == "master" for r in records)
    show_share("a Master's fall", falls, "the commonest", lambda _: commonest == "master")
    show_variety(records)


def show_variety(records: list[Record]) -> None:
    shares = {name: fmean(name in r.cast for r in records) for name in sorted(set(map(_name, spells(RUNES))))}
    rare = [f"{name} {share:.1%}" for name, share in shares.items() if share < 0.02]
    common = len(shares) - len(rare)
    show("spells in 2% of games or more", f"{common} of {len(shares)}", "27 or more", common >= 27)
    print("    the rest:", ", ".join(rare) or "none")
    for overlay in OVERLAYS:
        show_share(
            f"games with {overlay}", (overlay in r.cast for r in records), "10% or more", lambda x: x >= 0.1
        )


def show_setup(records: list[Record], target: str = "", fits=lambda share: True) -> None:
    show_share("a Master's fall", (r.reason == "master" for r in records), target, fits)
    show_share("first player's score", (r.score(r.first) for r in records))
    show("median rounds", f"{median(r.rounds for r in records):g}")
    show_endings(records)


def show_match(pool: Executor, bot: str, rival: str, games: int, least: float | None = None) -> None:
    print(f"`{bot}` against `{rival}`, {games} games with seats swapped")
    records = play_all(pool, [Trial("duel", [bot, rival], SEED)], games)
    target = "" if least is None else f"{least:.0%} or more"
    show_share("score", (r.score(r.challenger) for r in records), target, lambda x: x >= (least or 0))
    firsts = [r.struck[r.challenger] for r in records]
    show_share("strikes by round 6", (first is not None and first <= 6 for first in firsts))
    show_endings(records)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="of `normal` against itself")
    parser.add_argument("--match-games", type=int, default=GAMES)
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    asked = parser.parse_args()
    with worker_pool(asked.workers) as pool:
        print(f"`normal` against itself, {asked.games} games in the Library of Samhelin")
        show_classic(play_all(pool, [Trial("duel", ["normal"], SEED)], asked.games))
        print(f"`normal` against itself, {asked.games} duels of Masters")
        masters = play_all(pool, [Trial("duel", ["normal"], MASTERS_SEED, {"setup": "masters"})], asked.games)
        show_setup(masters, "55–70%", lambda x: 0.55 <= x <= 0.7)
        print(f"`normal` against itself, {asked.games} ten-minute duels")
        show_setup(play_all(pool, [Trial("duel", ["normal"], SEED, {"setup": "short"})], asked.games))
        show_match(pool, "normal", "random", asked.match_games, least=0.95)
        show_match(pool, "easy", "normal", asked.match_games)
        show_match(pool, "easy", "random", asked.match_games)
        print(f"`normal` against itself, {asked.games} games on {BOARDS} generated boards")
        boards = [Trial("duel", ["normal"], SEED, {"content": generate(n)}) for n in range(BOARDS)]
        show_balance(play_all(pool, boards, asked.games))


if __name__ == "__main__":
    main()
