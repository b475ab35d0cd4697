"""The solver on one core: the known values of Three Lives, and the six dungeons beside the released main."""

import argparse
import json
import resource
import subprocess
import sys
from pathlib import Path
from time import perf_counter, process_time

from bench import released
from dicehall.games.delve.formats.built_in import BUILT_IN
from tests.games.delve.cases import known_values, solved

SECONDS, MEGABYTES = 300, 1024
FIRST_SECONDS, OTHER_SECONDS = 120, 10


def cases() -> None:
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


def command(python: str | Path, dungeon: str, environment: dict[str, str] | None = None) -> str:
    """`dicehall solve` with the ready party, from its start to its end."""
    arguments = [python, "-c", "from dicehall.cli import main; main()", "solve", dungeon, "--json"]
    began, used = perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    result = json.loads(subprocess.check_output(arguments, env=environment))
    used = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - used
    if result["exact"]:
        said = f"exact: {result['win']:.8f}, from {result['states']} states"
    else:
        said = "estimate: {win:.1%} ({low:.1%}–{high:.1%}), from {games} games".format_map(result)
    return f"{perf_counter() - began:6.1f} s ({used:4.1f} s of processor)  {said}"


def dungeons(beside: int) -> None:
    print(
        f"Targets: the first exact in {FIRST_SECONDS} s, and an estimate of each other in {OTHER_SECONDS} s"
    )
    for number, dungeon in enumerate(BUILT_IN):
        print(f"{dungeon:18}{'today':8}{command(sys.executable, dungeon)}", flush=True)
        if number < beside:
            print(f"{'':18}{released.COMMIT:8}{command(released.python(), dungeon, released.environment())}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("cases", "dungeons"))
    parser.add_argument("--released", type=int, default=6, help="its dungeons, at 40 s each; 0 leaves it out")
    chosen = parser.parse_args()
    if chosen.only != "dungeons":
        cases()
        if chosen.released:
            print(f"{released.COMMIT}: {released.run('-m', 'bench.solve').splitlines()[-1]}")
    if chosen.only != "cases":
        dungeons(chosen.released)


if __name__ == "__main__":
    main()
