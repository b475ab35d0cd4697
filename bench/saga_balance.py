"""The balance of Emberwake, as `normal` bots play it with the default options. Each ± is a 95% interval."""

import argparse
import os
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from statistics import fmean, median
from typing import NamedTuple

import dicehall
from bench.duel_balance import show, show_share
from dicehall.bots import turns
from dicehall.bots.workers import worker_pool
from dicehall.games.saga.bot.normal import NormalBot
from dicehall.games.saga.formats.built_in import CAMPAIGNS, campaign
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.foes import attack_party
from dicehall.games.saga.rules.model.calendar import day_of
from dicehall.games.saga.rules.model.levels import RAISABLE
from dicehall.games.saga.rules.state import Saga
from dicehall.lab.trials import Trial, start

SEED = 2
"""The content was tuned on other seeds."""
RUNS, SIDE_RUNS, AMBUSHES = 200, 20, 50


class AllDexterity(NormalBot):
    """As much as W30 allows, and the rest to life."""

    def build(self, now, hero):
        return "dexterity", "dexterity", "dexterity", "life", "life"


class Even(NormalBot):
    """A point to each attribute in turn."""

    def build(self, now, hero):
        before = 5 * (hero.level - len(hero.points))
        return tuple(RAISABLE[(before + point) % len(RAISABLE)] for point in range(5))


class Record(NamedTuple):
    reason: str
    days: int
    moves: int
    deaths: int
    quests: tuple[str, ...]
    first_level: int | None
    """The move by which every character had level 1."""
    dragon_level: float | None
    """The party's mean, on first fighting a dragon."""
    experience: Counter[str]
    """By source."""


def _facing_dragon(saga: Saga) -> bool:
    fight = saga.parties[0].fight
    return bool(
        fight and fight.encounter and any(saga.almanac.creatures[f.creature].breath for f in fight.foes)
    )


def play(size: int, kind: type[NormalBot], number: int) -> Record:
    """One bot a seat, as at a table."""
    saga, bots, dice, _ = start(Trial("saga", ["normal"] * size, SEED, {"party": ["ready"] * size}), number)
    bots = {seat: kind(bot.random.getrandbits(64)) for seat, bot in bots.items()}
    moves, deaths, first_level, dragon_level, experience = 0, 0, None, None, Counter()
    while saga.outcome is None and moves < dicehall.load("saga").move_cap:
        seat, move = next((t.seat, move) for t in turns(saga, bots) if (move := t.put_to(bots[t.seat])))
        moves, wanderers = moves + 1, (fight := saga.parties[0].fight) and fight.encounter is None
        for event in saga.play(seat, move, dice):
            if isinstance(event, events.Gained):
                experience["wanderers" if wanderers and event.source == "kill" else event.source] += (
                    event.experience
                )
            deaths += isinstance(event, events.Died) and event.fallen.who.kind == "hero"
        levels = [hero.level for hero in saga.heroes.values()]
        if first_level is None and min(levels, default=0):
            first_level = moves
        if dragon_level is None and levels and _facing_dragon(saga):
            dragon_level = fmean(levels)
    reason, days = saga.outcome.reason if saga.outcome else "unfinished", day_of(saga.parties[0].clock)
    return Record(reason, days, moves, deaths, tuple(saga.endings), first_level, dragon_level, experience)


def ambush(creature: str, number: int) -> bool:
    """Whether a pack of them kills any of three new characters."""
    saga, bots, dice, _ = start(Trial("saga", ["normal"], SEED), number)
    party = saga.parties[0]
    saga.settle(party)
    attack_party(saga, party, {creature: saga.almanac.creatures[creature].pack}, dice)
    saga.advance(dice)
    while party.fight is not None and saga.outcome is None:
        saga.play(0, bots[0].choose(saga.view(0), saga.moves(0)), dice)
    return len(saga.heroes) < 3


def show_runs(records: Sequence[Record], target: str = "") -> None:
    won = (record.reason == "quest_done" for record in records)
    show_share("finish the campaign", won, target, lambda share: 0.4 <= share <= 0.8)
    print(
        "  ended by:", ", ".join(f"{why} {n}" for why, n in Counter(r.reason for r in records).most_common())
    )
    show("median days", f"{median(r.days for r in records):g}")
    show("median moves", f"{median(r.moves for r in records):g}")
    show(
        "deaths: median, mean",
        f"{median(r.deaths for r in records):g}, {fmean(r.deaths for r in records):.1f}",
    )
    level = median([r.dragon_level for r in records if r.dragon_level is not None] or [0])
    show("median level at the dragon", f"{level:.1f}", target and "5–6", 5 <= level <= 6)


def show_pace(records: Sequence[Record]) -> None:
    quests, done = campaign(CAMPAIGNS[0]).quests, Counter(id for r in records for id in r.quests)
    show("quests ever completed", f"{len(done)} of {len(quests)}", "all", len(done) == len(quests))
    stuck = sum(r.reason not in ("quest_done", "all_dead") for r in records)
    show("lost other than by death", str(stuck), "none", not stuck)
    first = median(r.first_level for r in records if r.first_level)
    show("median move of level 1", f"{first:g}", "100 or less", first <= 100)
    experience = sum((r.experience for r in records if r.reason == "quest_done"), Counter())
    quest, ground = (experience[source] / max(1, experience.total()) for source in ("quest", "wanderers"))
    show("experience from quests", f"{quest:.0%}", "about 2/3", 0.6 <= quest <= 0.75)
    show("  from wanderers", f"{ground:.0%}", "under 10%", ground < 0.1)


def show_ambushes(pool: Executor) -> None:
    print(f"Three new characters against each pack of wanderers, {AMBUSHES} fights each: someone dies")
    creatures = campaign(CAMPAIGNS[0]).almanac.creatures
    for danger, target in ((1, "under 1%"), (2, ""), (3, "")):
        kinds = [id for id, creature in creatures.items() if creature.haunts and creature.danger == danger]
        deadly = pool.map(ambush, kinds * AMBUSHES, range(len(kinds) * AMBUSHES), chunksize=50)
        show_share(f"danger {danger}", deadly, target, lambda share: share < 0.01)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=RUNS, help="of the party of three")
    parser.add_argument("--side-runs", type=int, default=SIDE_RUNS, help="of each other party and build")
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    asked = parser.parse_args()
    with worker_pool(asked.workers) as pool:
        print(f"A party of three, {asked.runs} runs")
        records = list(pool.map(partial(play, 3, NormalBot), range(asked.runs)))
        show_runs(records, "40–80%")
        show_pace(records)
        show_ambushes(pool)
        for name, size, kind in (
            ("A party of one", 1, NormalBot),
            ("A party of six", 6, NormalBot),
            ("Three who put all they can into dexterity", 3, AllDexterity),
            ("Three who raise every attribute evenly", 3, Even),
        ):
            print(f"{name}, {asked.side_runs} runs")
            show_runs(list(pool.map(partial(play, size, kind), range(asked.side_runs))))


if __name__ == "__main__":
    main()
