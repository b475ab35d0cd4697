"""The measures of a chart, which `static/chart/` draws."""

from dicehall.games.saga.rules.model.almanac import Terrain

CELL = 48


def stamp(terrain: Terrain) -> str:
    """The id of a symbol that stands for this terrain in a legend. It fills `viewBox="0 0 48 48"`."""
    return f"stamp-{terrain}"
