"""The long checks: random `delves` and `duels`, `rigged` duels, and the generated `worlds` of Wayfarers."""

import asyncio
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from traceback import print_exception

import dicehall
from dicehall.bots import turns
from dicehall.games.duel.generator.board import generate
from dicehall.games.duel.rules.model.finds import FINDS
from dicehall.games.saga.bot.normal import NormalBot
from dicehall.games.saga.rules.model.calendar import day_of
from tests.evenings.evening import LENGTH, Evening
from tests.games.delve import conformance as delve
from tests.games.duel import conformance as duel
from tests.games.duel.rigged import occurrences

GAMES = 10_000
RIGGED_GAMES = 1000
BOARDS = 50
WORLDS, WORLD_DAYS = 200, 60
WORLD_SIZES = (*(32, 40, 48, 64) * 4, 32, 96, 128, 256)

EVENINGS, GAME_IDS = 2_000, ("delve", "duel", "saga")


def delve_options(random: Random) -> dict:
    """Any party and seating, in a generated dungeon."""
    while "generate" not in (chosen := delve.options(random)):
        pass
    return chosen


def duel_options(random: Random) -> dict:
    """Any house rules, and half of the time a generated board."""
    return duel.options(random) | (
        {"content": board(random.randrange(BOARDS))} if random.random() < 0.5 else {}
    )


board = cache(generate)


def random_game(id: str, seed: int) -> tuple[str, int]:
    """Any seat with a move may act, and every state is viewed."""
    random, dice, game = Random(seed), dicehall.Dice(seed=seed), dicehall.load(id)
    state = game.new(dice, **{"delve": delve_options, "duel": duel_options}[id](random))
    for moves in range(game.move_cap):
        if state.outcome:
            return state.outcome.reason, moves
        assert state.to_act(), f"dead end in game {seed}"
        seat = random.choice([seat for seat in range(state.seats) if state.moves(seat)])
        state.view(seat)
        state.play(seat, random.choice(state.moves(seat)), dice)
    return "unfinished at the cap", game.move_cap


def games(id: str, pool: ProcessPoolExecutor) -> None:
    results = list(pool.map(partial(random_game, id), range(GAMES), chunksize=100))
    endings = dict(Counter(ending for ending, _ in results))
    print(f"{GAMES} random {id}s, {sum(moves for _, moves in results)} moves, no error: {endings}")


def rigged(pool: ProcessPoolExecutor) -> None:
    seen = sum(pool.map(occurrences, range(RIGGED_GAMES), chunksize=20), Counter())
    spells = {(spell.action, spell.subject, spell.overlay) for spell in duel.EVERY_SPELL}
    for name, wanted in (("spells, counting each overlay,", spells), ("finds", set(FINDS))):
        print(f"{len(wanted & set(seen))} of {len(wanted)} {name} occur in {RIGGED_GAMES} rigged duels")
        if missing := wanted - set(seen):
            sys.exit(f"Missing: {missing}")


def world(seed: int) -> tuple[bool, int, int]:
    """Bots play on past the dragon and past any death. Returns whether they won, the moves and the deaths."""
    game, dice, size = dicehall.load("saga"), dicehall.Dice(seed=seed), WORLD_SIZES[seed % len(WORLD_SIZES)]
    saga = game.new(dice, seats=["bot:normal"], generate={"size": size, "seed": seed}, endless=True)
    bots, still = {0: NormalBot(seed)}, 0
    for moves in range(game.move_cap):
        if day_of(clock := saga.parties[0].clock) > WORLD_DAYS:
            return saga.content.main_quest in saga.endings, moves, len(saga.names) - len(saga.heroes)
        turn = next(turns(saga, bots), None)
        assert turn is not None, f"dead end in world {seed}"
        saga.play(turn.seat, turn.put_to(bots[turn.seat]), dice)
        still = still + 1 if saga.parties[0].clock == clock else 0
        assert still < 500, f"time stands still in world {seed}"
    raise AssertionError(f"world {seed} is unfinished at the cap")


def worlds(pool: ProcessPoolExecutor) -> None:
    won, moves, deaths = zip(*pool.map(world, range(WORLDS)), strict=True)
    print(f"{WORLDS} generated worlds of {WORLD_DAYS} days, {sum(moves)} moves, no error or dead end")
    print(f"  the main quest is finished in {sum(won)}, and {sum(deaths)} characters die")


def evening(number: int) -> Counter[str]:
    with TemporaryDirectory() as folder:
        game, seed = GAME_IDS[number % len(GAME_IDS)], number // len(GAME_IDS)
        return asyncio.run(Evening(game, seed, Path(folder)).run(LENGTH))


def evenings(pool: ProcessPoolExecutor) -> None:
    """It goes on past a failure, so that one hour finds them all."""
    done, failed = Counter[str](), []
    for number, played in enumerate([pool.submit(evening, number) for number in range(EVENINGS)]):
        if error := played.exception():
            failed.append(number)
            print(f"bench.soak.evening({number}) fails:", file=sys.stderr)
            print_exception(error)
        else:
            done += played.result()
    if failed:
        sys.exit(f"{len(failed)} of {EVENINGS} evenings failed: {failed}")
    print(f"{EVENINGS} random evenings of {LENGTH} steps, and no table stuck: {dict(done.most_common())}")


CHECKS = {
    "evenings": evenings,
    "delves": partial(games, "delve"),
    "duels": partial(games, "duel"),
    "rigged": rigged,
    "worlds": worlds,
}

if __name__ == "__main__":
    with ProcessPoolExecutor() as workers:
        for name in sys.argv[1:] or CHECKS:
            CHECKS[name](workers)
