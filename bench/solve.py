"""The time and memory that the solver takes over the known values of Three Lives, on one core."""

import resource
import sys
from time import process_time

from tests.games.delve.cases import known_values, solved

SECONDS, MEGABYTES = 300, 1024


def main() -> None:
    rows, worst, most = known_values(), 0.0, 0
    for name, build, win in rows:
        began = process_time()
        solution = solved(name, build)
        worst, most = max(worst, abs(solution.win - win)), max(most, solution.states)
        print(
            f"{name:15}{build:37}{solution.win:.9f}{solution.states:8} states{process_time() - began:6.1f} s"
        )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{len(rows)} rows, at most {most} states, and none off by more than {worst:.1e}")
    print(f"{process_time():.0f} s of processor time (target {SECONDS}), {peak:.0f} MB (target {MEGABYTES})")
    if worst > 1e-6:
        sys.exit("A known value does not match.")


if __name__ == "__main__":
    main()
