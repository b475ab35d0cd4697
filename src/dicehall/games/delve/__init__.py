"""Three Lives: a co-operative dungeon crawl for one six-sided die."""

from pathlib import Path

from dicehall.catalog import Manifest

manifest = Manifest(
    id="delve",
    folder=Path(__file__).parent,
    rules=f"{__name__}.game:ThreeLives",
    guide=f"{__name__}.tutorial:GUIDE",
    phrases=f"{__name__}.phrases:phrases",
    presenter=f"{__name__}.table.presenter:DelvePresenter",
    analyst=f"{__name__}.studies.analyst:DelveAnalyst",
    bots={name: f"{__name__}.bot.{name}:{name.title()}Bot" for name in ("easy", "normal", "hard")},
    oracle=f"{__name__}.odds.oracle:DelveOracle",
    judge=f"{__name__}.odds.judge:DelveJudge",
    campaign=f"{__name__}.campaign.camp:DelveCampaign",
    scorer=f"{__name__}.campaign.scoring:score",
    weekly=f"{__name__}.campaign.scoring:weekly",
    commands={"solve": f"{__name__}.odds.commands:solve"},
    observer=f"{__name__}.observer:DelveObserver",
    formats={"dicehall/dungeon/1": f"{__name__}.formats.reader:read_dungeon"},
    editors={"dicehall/dungeon/1": f"{__name__}.editor.editor:DungeonEditor"},
    comparison=f"{__name__}.editor.revising.comparison:DungeonComparison",
    importers=[f"{__name__}.importers.importer:MapImporter"],
    printer=f"{__name__}.printer:DelvePrinter",
    friend_seats=[["human"] * players for players in (2, 3)],
    gm_seats=[["gm", *["human"] * players] for players in (1, 2, 3)],
)
