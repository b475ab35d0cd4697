"""Three Lives: a co-operative dungeon crawl for one six-sided die."""

from pathlib import Path

from dicehall.catalog import Manifest

manifest = Manifest(
    id="delve",
    folder=Path(__file__).parent,
    rules=f"{__name__}.game:ThreeLives",
    phrases=f"{__name__}.phrases:phrases",
    presenter=f"{__name__}.table.presenter:DelvePresenter",
    analyst=f"{__name__}.studies.analyst:DelveAnalyst",
    bots={"normal": f"{__name__}.bot.normal:NormalBot"},
    observer=f"{__name__}.observer:DelveObserver",
    formats={"dicehall/dungeon/1": f"{__name__}.dungeons.reader:read_dungeon"},
)
