"""The Library of Samhelin: two wizards compose spells from runes."""

from pathlib import Path

from dicehall.catalog import Manifest

manifest = Manifest(
    id="duel",
    folder=Path(__file__).parent,
    rules=f"{__name__}.game:Samhelin",
    phrases=f"{__name__}.phrases:phrases",
    presenter=f"{__name__}.table.presenter:DuelPresenter",
    analyst=f"{__name__}.studies.analyst:DuelAnalyst",
    bots={"easy": f"{__name__}.bot.easy:EasyBot", "normal": f"{__name__}.bot.normal:NormalBot"},
    formats={"dicehall/board/1": f"{__name__}.boards.reader:read_board"},
    observer=f"{__name__}.observer:DuelObserver",
    quick_seats=("human", "bot:easy"),
)
