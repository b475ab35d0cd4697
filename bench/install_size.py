"""The size of a player's install, beside the released main's: `uv tool install .`, with the locked libraries.

It adds up the sizes of all the files in the tool's environment, in MB of 2^20 bytes. That leaves out Python
and uv themselves. uv installs no pip, and no bytecode: Python writes that later, for what it imports.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import released

TARGET, MB = 160, 2**20
ROOT = Path(__file__).parents[1]
CASE = ROOT / "tests/games/delve/cases/one-guard.yaml"


def install(source: Path, folder: Path, bytecode: bool) -> Path:
    """Returns the environment, once its `dicehall solve` has been seen to work."""
    environment = released.environment() | {
        "UV_TOOL_DIR": str(folder),
        "UV_TOOL_BIN_DIR": str(folder / "bin"),
        "UV_COMPILE_BYTECODE": str(int(bytecode)),
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    uv = [sys.executable, "-m", "uv", "--quiet", "tool", "install", "--python", sys.executable]
    subprocess.run([*uv, "--constraints", "requirements.lock", "."], cwd=source, env=environment, check=True)
    solve = [folder / "bin/dicehall", "solve", CASE, "--party", "brute:fencing,grace,nobility", "--json"]
    if not json.loads(subprocess.check_output(solve, env=environment))["exact"]:
        sys.exit("A plain install does not solve.")
    return folder / "dicehall"


def report(name: str, environment: Path) -> float:
    files = [path for path in environment.rglob("*") if path.is_file() and not path.is_symlink()]
    total = sum(path.stat().st_size for path in files) / MB
    sizes = Counter(
        {
            package.name: sum(file.size or 0 for file in package.files or ())
            for package in distributions(path=[str(next(environment.rglob("site-packages")))])
        }
    )
    largest = ", ".join(f"{package} {size / MB:.0f}" for package, size in sizes.most_common(7))
    print(f"{name:8}{total:5.0f} MB in {len(sizes)} packages: {largest}")
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bytecode", action="store_true", help="compile every module first, as pip does")
    bytecode = parser.parse_args().bytecode
    with TemporaryDirectory() as scratch:
        (old := Path(scratch, "source")).mkdir()
        archive = subprocess.check_output(["git", "archive", released.COMMIT], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=old, check=True)
        report(released.COMMIT, install(old, Path(scratch, "released"), bytecode))
        today = report("today", install(ROOT, Path(scratch, "today"), bytecode))
    if not bytecode:
        print(f"The target of {TARGET} MB is {'met' if today <= TARGET else 'missed'}.")


if __name__ == "__main__":
    main()
