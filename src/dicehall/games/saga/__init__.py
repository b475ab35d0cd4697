"""Wayfarers: an open-world campaign, with an automatic game master."""

from pathlib import Path

from dicehall.catalog import Manifest

_PARTIES = [["human"] * players + ["bot:normal"] * (3 - players) for players in range(1, 7)]
"""Bots make a small party up to the three that the campaign is written for."""

manifest = Manifest(
    id="saga",
    folder=Path(__file__).parent,
    rules=f"{__name__}.game:Wayfarers",
    guide=f"{__name__}.tutorial:GUIDE",
    phrases=f"{__name__}.phrases:phrases",
    presenter=f"{__name__}.table.presenter:SagaPresenter",
    analyst=f"{__name__}.studies.analyst:SagaAnalyst",
    bots={
        "easy": f"{__name__}.bot.easy:EasyBot",
        "normal": f"{__name__}.bot.normal:NormalBot",
        "hard": f"{__name__}.bot.hard:HardBot",
    },
    formats={
        "dicehall/almanac/1": f"{__name__}.formats.reader:read_almanac",
        "dicehall/campaign/1": f"{__name__}.formats.reader:read_campaign",
    },
    character_formats={"dicehall/character/1": f"{__name__}.formats.character_file:read_character"},
    continuity=f"{__name__}.table.continuity:SagaContinuity",
    comparison=f"{__name__}.editor.revising.comparison:CampaignComparison",
    oracle=f"{__name__}.odds.oracle:SagaOracle",
    commands={
        "xlsx": f"{__name__}.importers.export:xlsx",
        "csv": f"{__name__}.importers.export:csv",
        **{
            f"odds {name}": f"{__name__}.odds.commands:{name}" for name in ("fight", "attack", "lock", "trap")
        },
    },
    editors={
        "dicehall/campaign/1": f"{__name__}.editor.editors:CampaignEditor",
        "dicehall/almanac/1": f"{__name__}.editor.editors:AlmanacEditor",
    },
    importers=[f"{__name__}.importers.spreadsheet:SheetImporter"],
    printer=f"{__name__}.printer:SagaPrinter",
    quick_seats=("human", "bot:normal", "bot:normal"),
    quick_options={"endless": True},
    friend_seats=_PARTIES[1:],
    gm_seats=[["gm", *party, *["spare"] * (len(_PARTIES[-1]) - len(party))] for party in _PARTIES],
)
