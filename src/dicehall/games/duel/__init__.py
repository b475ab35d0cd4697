"""The Library of Samhelin: two wizards compose spells from runes."""

from pathlib import Path

from dicehall.catalog import Manifest

manifest = Manifest(
    id="duel",
    folder=Path(__file__).parent,
    rules=f"{__name__}.game:Samhelin",
    guide=f"{__name__}.tutorial:GUIDE",
    phrases=f"{__name__}.phrases:phrases",
    presenter=f"{__name__}.table.presenter:DuelPresenter",
    analyst=f"{__name__}.studies.analyst:DuelAnalyst",
    bots={name: f"{__name__}.bot.{name}:{name.title()}Bot" for name in ("easy", "normal", "hard")},
    oracle=f"{__name__}.odds.oracle:DuelOracle",
    judge=f"{__name__}.odds.judge:DuelJudge",
    scorer=f"{__name__}.odds.judge:score",
    formats={"dicehall/board/1": f"{__name__}.formats.reader:read_board"},
    editors={"dicehall/board/1": f"{__name__}.editor.editor:BoardEditor"},
    printer=f"{__name__}.printer:DuelPrinter",
    observer=f"{__name__}.observer:DuelObserver",
    commands={f"odds {name}": f"{__name__}.odds.commands:{name}" for name in ("bout", "spell")},
    quick_seats=("human", "bot:easy"),
    quick_options={"setup": "short"},
)
