"""The English of each release's built-in content. Saved games and files hold it, so it stays translated."""

from functools import cache
from pkgutil import resolve_name

from dicehall.catalog import manifests
from tests.formats.listing import RELEASED


@cache
def english(game):
    return set(resolve_name(manifests()[game].phrases)())


def released_english(game):
    lists = RELEASED.glob(f"*/phrases/{game}.txt")
    return {line for path in lists for line in path.read_text(encoding="utf-8").splitlines()}


def freeze(folder):
    (folder / "phrases").mkdir()
    for game in manifests():
        lines = "".join(f"{phrase}\n" for phrase in sorted(english(game)))
        (folder / f"phrases/{game}.txt").write_text(lines, encoding="utf-8", newline="\n")
