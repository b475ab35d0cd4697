"""A Wayfarers fight to the death, beside the `icepool` package's exact answer, in one process."""

from collections.abc import Callable
from time import perf_counter

import icepool

from bench.duel_balance import show
from dicehall.games.saga.odds.rolls import losses
from dicehall.games.saga.odds.to_the_death import Side, to_the_death

FIRST, SECOND = Side(20, 9, 6), Side(25, 8, 7)
TARGET = 100


def ours() -> float:
    losses.cache_clear()  # So that the rules are run for every face, each time.
    return sum(to_the_death(FIRST, SECOND).first.values())


def theirs() -> float:
    def blow(by: Side, at: Side) -> icepool.Die:
        return (icepool.d10 + by.attack - icepool.d6 - at.defence).clip(0, None)

    def a_round(first: int, second: int, dealt: int, taken: int) -> tuple[int, int]:
        if not (first and second):
            return first, second
        return (first, 0) if dealt >= second else (max(0, first - taken), second - dealt)

    start = icepool.Die([(FIRST.life, SECOND.life)])
    end = start.map(
        lambda lives, *blows: a_round(*lives, *blows),
        blow(FIRST, SECOND),
        blow(SECOND, FIRST),
        repeat="inf",
        star=False,
    )
    return float(end.map(lambda lives: lives[0] > 0, star=False).probability(True))


def timed(work: Callable[[], float], times: int) -> tuple[float, float]:
    """The answer, and the median seconds."""
    seconds = []
    for _ in range(times):
        began, answer = perf_counter(), work()
        seconds.append(perf_counter() - began)
    return answer, sorted(seconds)[times // 2]


def main() -> None:
    (answer, fast), (exact, slow) = timed(ours, 21), timed(theirs, 1)
    assert abs(answer - exact) < 1e-14, (answer, exact)
    print(f"The first wins with {answer:.15f}")
    show("Dicehall", f"{1000 * fast:.2f} ms")
    show(f"icepool {icepool.__version__}", f"{1000 * slow:.0f} ms")
    show("ratio", f"{slow / fast:.0f}×", f"{TARGET}×", slow / fast >= TARGET)


if __name__ == "__main__":
    main()
