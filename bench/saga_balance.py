"""The balance of Emberwake, as `normal` bots play it with the default options. Each ± is a 95% interval."""

import argparse
import os
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean, median
from typing import NamedTuple

import dicehall
from bench.duel_balance import show, show_share
from dicehall.bots import Bot, turns
from dicehall.bots.workers import worker_pool
from dicehall.engine import Dice, Event, Move
from dicehall.games.saga.bot.normal import NormalBot
from dicehall.games.saga.formats.built_in import CAMPAIGNS, campaign
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.fighting import Attack, Hold
from dicehall.games.saga.rules.combat.foes import attack_party
from dicehall.games.saga.rules.combat.standoff import Charge
from dicehall.games.saga.rules.model.calendar import day_of
from dicehall.games.saga.rules.model.levels import RAISABLE
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.town.talk import Ask
from dicehall.lab.trials import Trial, start

SEED = 2
"""The content was tuned on other seeds."""
RUNS, AMBUSHES = 100, 50
DRAGONS = ("madam", "morrowglede")
"""The encounters that a bot would talk its way past, to keep the watch instead."""


class Strong(NormalBot):
    """As much as W30 allows, and the rest to life."""

    def build(self, now, hero):
        return "strength", "strength", "strength", "life", "life"


class Deft(NormalBot):
    def build(self, now, hero):
        return "dexterity", "dexterity", "dexterity", "life", "life"


class Arcane(NormalBot):
    def build(self, now, hero):
        return "perception", "perception", "perception", "mags", "life"


class Even(NormalBot):
    """A point to each attribute in turn."""

    def build(self, now, hero):
        before = 5 * (hero.level - len(hero.points))
        return tuple(RAISABLE[(before + point) % len(RAISABLE)] for point in range(5))


class Row(NamedTuple):
    kind: type[NormalBot]
    party: list[str]


SIZES = {str(size): Row(NormalBot, ["ready"] * size) for size in (3, 1, 2, 4, 6)}
BUILDS = {
    "strength": Row(Strong, ["ready"] * 3),
    "dexterity": Row(Deft, ["ready"] * 3),
    "mage": Row(Arcane, ["ashborn:mage", "moonkin:mage", "human:mage"]),
    "even": Row(Even, ["ready"] * 3),
}
"""The mixed build is the bot's own, and so the party of three."""
ROWS = SIZES | BUILDS


@dataclass
class Bout:
    encounter: str | None
    last: bool
    """It is against the dragon, or the Rimeworm."""
    level: float
    plain: bool = True
    """Nobody used a spell, a potion or a knack, changed weapons or tried to flee."""
    bloody: bool = False
    """Someone fell below half their life."""
    deaths: int = 0


@dataclass
class Record:
    reason: str = "unfinished"
    days: int = 0
    moves: int = 0
    deaths: int = 0
    quests: tuple[str, ...] = ()
    first_level: int | None = None
    """The move by which every character had level 1."""
    experience: Counter[str] = field(default_factory=Counter)
    """By source."""
    bouts: list[Bout] = field(default_factory=list)
    kept_watch: bool = False
    other_endings: dict[str, bool] = field(default_factory=dict)
    """Whether a copy of the party won, that was made to attack each of the `DRAGONS`."""

    @property
    def won(self) -> bool:
        return self.reason == "quest_done"

    def note(self, saga: Saga, move: Move, told: Sequence[Event], fighting: bool) -> None:
        self.moves += 1
        if fighting and not isinstance(move, Attack | Hold):
            self.bouts[-1].plain = False
        levels = [hero.level for hero in saga.heroes.values()]
        for event in told:
            if isinstance(event, events.Attacked):
                self.bouts.append(_bout(saga, event, fmean(levels or [0])))
                fighting = True
            elif isinstance(event, events.Won | events.Retreated):
                fighting = False
            elif isinstance(event, events.Gained):
                wanderers = event.source == "kill" and self.bouts[-1].encounter is None
                self.experience["wanderers" if wanderers else event.source] += event.experience
            elif isinstance(event, events.Died) and event.fallen.who.kind == "hero":
                self.deaths += 1
                if fighting:
                    self.bouts[-1].deaths += 1
                    self.bouts[-1].bloody = True
        if fighting and any(2 * hero.life < hero.attributes["life"] for hero in saga.heroes.values()):
            self.bouts[-1].bloody = True
        if self.first_level is None and min(levels, default=0):
            self.first_level = self.moves


def _bout(saga: Saga, event: events.Attacked, level: float) -> Bout:
    """It goes by the event, since a party may be wiped out before the move is over."""
    fight, creatures = saga.parties[0].fight, saga.almanac.creatures
    last = any(name == creatures[id].name for name, _ in event.foes for id in (*DRAGONS, "rimeworm"))
    return Bout(fight.encounter if fight else None, last, level)


def play_out(saga: Saga, bots: Mapping[int, Bot], dice: Dice, attack: str = "", fork: bool = False) -> Record:
    record, cap = Record(), dicehall.load("saga").move_cap
    while saga.outcome is None and record.moves < cap:
        party = saga.parties[0]
        if fork and party.facing in DRAGONS and party.facing not in record.other_endings:
            twins = {seat: type(bot)(record.moves + seat) for seat, bot in bots.items()}
            twin = play_out(saga.clone(), twins, dicehall.Dice(seed=record.moves), party.facing)
            record.other_endings[party.facing] = twin.won
        seat, move = next((t.seat, move) for t in turns(saga, bots) if (move := t.put_to(bots[t.seat])))
        if party.facing == attack and isinstance(move, Ask):
            leader = saga.holder(party, "leader")
            seat, move = leader.seat, Charge(leader.id)
        fighting = party.fight is not None
        record.note(saga, move, saga.play(seat, move, dice), fighting)
    record.reason = saga.outcome.reason if saga.outcome else record.reason
    record.days, record.quests = day_of(saga.parties[0].clock), tuple(saga.endings)
    record.kept_watch = "wake_kept" in saga.flags
    return record


def play(name: str, number: int) -> Record:
    """One bot plays them all, which takes half the time of one to a seat."""
    kind, party = ROWS[name]
    saga, bots, dice, _ = start(Trial("saga", ["normal"], SEED, {"party": party}), number)
    bots = {seat: kind(bot.random.getrandbits(64)) for seat, bot in bots.items()}
    return play_out(saga, bots, dice, fork=name == "3")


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


def show_runs(records: Sequence[Record], least: int, most: int) -> None:
    won = (record.won for record in records)
    show_share(
        "finish the campaign", won, f"{least}–{most}%", lambda share: least <= round(100 * share) <= most
    )
    print(
        "  ended by:", ", ".join(f"{why} {n}" for why, n in Counter(r.reason for r in records).most_common())
    )
    show("median days, moves", f"{median(r.days for r in records):g}, {median(r.moves for r in records):g}")
    deaths = [record.deaths for record in records]
    show("deaths: mean, most", f"{fmean(deaths):.1f}, {max(deaths)}")


def show_fights(records: Sequence[Record], targets: bool) -> None:
    bouts = [bout for record in records for bout in record.bouts]
    last = sum(bout.deaths for bout in bouts if bout.last) / max(1, sum(r.deaths for r in records))
    plain = fmean(bout.plain for bout in bouts)
    show("deaths in the last fight", f"{last:.0%}", "at most 60%" * targets, last <= 0.6)
    show("fights of plain attacks only", f"{plain:.0%}", "at most 50%" * targets, plain <= 0.5)
    show("  with someone below half", f"{fmean(bout.bloody for bout in bouts):.0%}")
    show(
        "fights, and of wanderers",
        f"{len(bouts) / len(records):.0f}, {sum(not b.encounter for b in bouts) / len(records):.0f}",
    )


def show_endings(records: Sequence[Record]) -> None:
    kept = sum(record.won and record.kept_watch for record in records)
    show("won by keeping the watch", f"{kept} of {len(records)}", "some", kept > 0)
    for dragon in DRAGONS:
        tries = [record.other_endings[dragon] for record in records if dragon in record.other_endings]
        show(f"  by attacking {dragon}", f"{sum(tries)} of {len(tries)}", "some", any(tries))


def show_pace(records: Sequence[Record]) -> None:
    quests, done = campaign(CAMPAIGNS[0]).quests, Counter(id for r in records for id in r.quests)
    show("quests ever completed", f"{len(done)} of {len(quests)}", "all", len(done) == len(quests))
    stuck = sum(r.reason not in ("quest_done", "all_dead") for r in records)
    show("lost other than by death", str(stuck), "none", not stuck)
    first = median(r.first_level for r in records if r.first_level)
    show("median move of level 1", f"{first:g}", "100 or less", first <= 100)
    level = median([next((b.level for b in r.bouts if b.last), 0) for r in records if r.won] or [0])
    show("median level at the dragon", f"{level:.1f}", "5–6", 5 <= level <= 6)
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
    parser.add_argument("rows", nargs="*", default=list(ROWS), help=f"of {', '.join(ROWS)}")
    parser.add_argument("--runs", type=int, default=RUNS, help="of each")
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    asked, shares = parser.parse_args(), {}
    with worker_pool(asked.workers) if asked.workers > 1 else ThreadPoolExecutor(1) as pool:
        for name in asked.rows:
            print(
                f"A party of {name}" if name in SIZES else f"The {name} build",
                f"({asked.runs} runs)",
                flush=True,
            )
            records = list(pool.map(partial(play, name), range(asked.runs)))
            shares[name] = sum(record.won for record in records) * 100 / asked.runs
            show_runs(records, *((55, 85) if name in SIZES else (50, 90)))
            show_fights(records, targets=name == "3")
            if name == "3":
                show_endings(records)
                show_pace(records)
                show_ambushes(pool)
    if shares.keys() >= {"3", *BUILDS}:
        builds = [shares[name] for name in ("3", *BUILDS)]
        apart = max(builds) - min(builds)
        show("builds are apart by", f"{apart:.0f} points", "at most 25", apart <= 25)


if __name__ == "__main__":
    main()
