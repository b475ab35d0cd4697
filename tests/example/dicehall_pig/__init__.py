"""Pig, the old dice game, as the smallest whole game for Dicehall."""

from pathlib import Path

from dicehall.catalog import Manifest

manifest = Manifest(
    id="pig",
    folder=Path(__file__).parent,
    rules=f"{__name__}.rules:PigGame",
    presenter=f"{__name__}.table:PigPresenter",
    quick_seats=("human", "bot:random"),
)
