"""The released main in an environment of its own, to be measured beside today's code in the same run."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

COMMIT = "be54863"
_FOLDER = user_cache_path("dicehall-bench") / COMMIT
_PYTHON = _FOLDER / ".venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
_TOOLS = ("catanatron", "httpx2", "psutil", "pytest")
"""What its own benches import."""


@cache
def python() -> Path:
    """It is unpacked from this clone's history and installed at first use."""
    ready = _FOLDER / "ready"
    if not ready.exists():
        _FOLDER.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=Path(__file__).parents[1])
        subprocess.run(["tar", "-x"], input=archive, cwd=_FOLDER, check=True)
        uv = [sys.executable, "-m", "uv", "--quiet"]
        subprocess.run([*uv, "venv", "--clear", "--python", sys.executable], cwd=_FOLDER, check=True)
        install = ["pip", "install", "--compile-bytecode", "--python", _PYTHON, "-c", "requirements.lock"]
        subprocess.run([*uv, *install, "-e", ".", *_TOOLS], cwd=_FOLDER, check=True)
        ready.touch()
    return _PYTHON


def environment() -> dict[str, str]:
    """Without a path that would lead its imports to today's code."""
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(*arguments: str | Path) -> str:
    """What its Python prints, run in its own folder: `run("-m", "bench.saga_moves")`, or a script's path."""
    return subprocess.check_output([python(), *arguments], cwd=_FOLDER, env=environment(), encoding="utf-8")
