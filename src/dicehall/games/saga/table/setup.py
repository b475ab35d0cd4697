"""The form for a new campaign."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from dicehall.display.presenter import Setup
from dicehall.engine import Refused
from dicehall.games.saga.formats.built_in import CAMPAIGNS, almanac, campaign
from dicehall.games.saga.options import READY, ROLLED, TOP_LEVEL
from dicehall.games.saga.rules.model.almanac import Almanac, Text
from dicehall.games.saga.rules.model.campaign import Campaign
from dicehall.games.saga.rules.model.fight import WRITTEN_FOR
from dicehall.games.saga.rules.model.hero import PARTY_LIMIT
from dicehall.i18n.messages import Words

BOTS = {"easy-bot": "bot:easy", "bot": "bot:normal", "hard-bot": "bot:hard"}
PLAYERS = ("me", "link", *BOTS, "nobody")
SIZES = (32, 64, 128, 256)
_HOUSE_RULES = ("draw_it_yourself", "share_kills")


class SetupForm(NamedTuple):
    written: Text
    """The title of the campaign that comes with the game."""
    sizes: tuple[int, ...]
    players: tuple[str, ...]
    usual: list[str]
    """Who is in each place to begin with."""
    builds: list[tuple[str, str]]
    land: str = "written"
    level: int = 0
    top_level: int = TOP_LEVEL


def form(words: Words) -> SetupForm:
    usual = ["me", *["bot"] * (WRITTEN_FOR - 1), *["nobody"] * (PARTY_LIMIT - WRITTEN_FOR)]
    return SetupForm(campaign(CAMPAIGNS[0]).title, SIZES, PLAYERS, usual, ready_builds(words, None))


def ready_builds(words: Words, content: Almanac | Campaign | None) -> list[tuple[str, str]]:
    """A file may have races, professions and ready characters of its own."""
    entries, builds = content.almanac if isinstance(content, Campaign) else content or almanac(), []
    for race, profession in entries.ready:
        born, trained = words.text(entries.races[race].name), words.text(entries.professions[profession].name)
        builds.append((f"{race}:{profession}", words("kind", race=born, profession=trained)))
    return builds


def read_land(fields: Mapping[str, list[str]]) -> dict[str, Any]:
    chosen = {name: values[0].strip() or None for name, values in fields.items() if values}
    wish = {"size": chosen.get("size"), "seed": chosen.get("world_seed"), "level": chosen.get("level")}
    return {"generate": wish} if chosen.get("land") == "generated" else {}


def read_form(fields: Mapping[str, list[str]]) -> Setup:
    """All who are played on this screen share its seat. People make their characters at the table."""
    chosen = {name: values[0].strip() for name, values in fields.items() if values}
    players, builds = fields.get("player", []), fields.get("build", [])
    mastered = "gm" in chosen
    if not ("me" in players or mastered):
        raise Refused("nobody-here")
    seats, party = ["gm"] * mastered + ["human"] * ("me" in players), []
    here = len(seats) - 1
    for player, build in zip(players, [*builds, *[""] * len(players)], strict=False):
        if player in ("link", *BOTS):
            seats.append(BOTS.get(player, "human"))
        if player != "nobody":
            usual = READY if player in BOTS else ROLLED
            party.append({"build": build or usual, "seat": here if player == "me" else len(seats) - 1})
    options = {"party": party, "endless": True, **{rule: rule in chosen for rule in _HOUSE_RULES}}
    options |= read_land(fields)
    return Setup(
        seats, options, tuple(seat for seat, who in enumerate(seats) if seat > here and who == "human")
    )
