"""The form for a new duel."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from dicehall.display.presenter import Setup
from dicehall.games.duel.formats.house_form import LIFE, MAGIC, POWER, ROUND, SLEEP
from dicehall.games.duel.options import house_rules, read_options
from dicehall.games.duel.rules.model.house import USUAL, HouseRules
from dicehall.games.duel.rules.view import DuelView

OPPONENTS = ("easy", "normal", "hard", "random", "screen", "link")
SWITCHES = ("income", "beast_in_play", "open_hands", "transfer_rune", "draining_ring")
NUMBERS = {
    "master_life": LIFE,
    "master_magic": MAGIC,
    "apprentice_life": LIFE,
    "apprentice_magic": MAGIC,
    "starting_power": POWER,
    "beast_wakes": ROUND,
    "beast_sleeps": SLEEP,
}


def form_values(house: HouseRules) -> dict[str, str | bool]:
    """What the form's fields hold for these rules. A Beast that never wakes leaves the usual round there."""
    values = {name: value if name in SWITCHES else str(value) for name, value in asdict(house).items()}
    values["beast_wakes"] = str(house.beast_wakes or USUAL.beast_wakes)
    return values | {"beast_never": house.beast_wakes is None}


def named_setup(fields: Mapping[str, list[str]]) -> str:
    """The form offers the set-ups among its boards. Any other board is played the classic way."""
    return next((name for name in ("masters", "short") if name in fields.get("board", ())), "classic")


def _setup_of(view: DuelView) -> str:
    """The one that a duel is nearest to."""
    if view.board.fields == read_options({"setup": "short"}).written_board().fields:
        return "short"
    return "masters" if view.house == house_rules({"setup": "masters"}) else "classic"


def form_context(previous: DuelView | None) -> dict[str, Any]:
    named = "classic" if previous is None else _setup_of(previous)
    usual = form_values(house_rules({"setup": named}))
    values = usual if previous is None else form_values(previous.house)
    custom = [name for name in values if values[name] != usual[name]]
    return {
        "named": named,
        "opponents": OPPONENTS,
        "switches": SWITCHES,
        "numbers": NUMBERS,
        "house": values,
        "custom": custom,
    }


def read_form(fields: Mapping[str, list[str]]) -> Setup:
    """The form shows the board's rules, so each goes on just as it stands there."""
    chosen = {name: values[0].strip() for name, values in fields.items() if values}
    options: dict[str, Any] = {name: chosen[name] for name in NUMBERS if name in chosen}
    options |= {name: chosen.get(name, False) for name in SWITCHES}
    options["setup"] = named_setup(fields)
    if chosen.get("beast_never"):
        options["beast_wakes"] = "never"
    if chosen.get("board") == "generated":
        options["generate"] = {"seed": chosen.get("board_seed") or None}
    side, opponent = int(chosen.get("side") == "1"), chosen.get("opponent", OPPONENTS[0])
    seats = ["human", "human"]
    if opponent not in ("screen", "link"):
        seats[1 - side] = f"bot:{opponent}"
    return Setup(seats, options, (1 - side,) if opponent == "link" else ())
