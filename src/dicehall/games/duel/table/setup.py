"""The form for a new duel."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from dicehall.display.presenter import Setup
from dicehall.games.duel.formats.house_form import LIFE, MAGIC, POWER, ROUND
from dicehall.games.duel.rules.model.house import HouseRules

OPPONENTS = ("easy", "normal", "hard", "random", "screen", "link")
SWITCHES = ("income", "beast_in_play", "open_hands", "transfer_rune", "draining_ring")
NUMBERS = {
    "master_life": LIFE,
    "master_magic": MAGIC,
    "apprentice_life": LIFE,
    "apprentice_magic": MAGIC,
    "starting_power": POWER,
    "beast_wakes": ROUND,
}


def form_context(house: HouseRules) -> dict[str, Any]:
    return {"opponents": OPPONENTS, "switches": SWITCHES, "numbers": NUMBERS, "house": asdict(house)}


def read_form(fields: Mapping[str, list[str]]) -> Setup:
    """The options go on as they were typed. One left as usual gives way to the board's own house rules."""
    chosen = {name: values[0].strip() for name, values in fields.items() if values}
    usual = asdict(HouseRules())
    options: dict[str, Any] = {
        name: chosen[name]
        for name in (*NUMBERS, *SWITCHES)
        if chosen.get(name, "") not in ("", str(usual[name]))
    }
    if chosen.get("beast_never"):
        options["beast_wakes"] = "never"
    if chosen.get("board") == "generated":
        options["generate"] = {"seed": chosen.get("board_seed") or None}
    side, opponent = int(chosen.get("side") == "1"), chosen.get("opponent", OPPONENTS[0])
    seats = ["human", "human"]
    if opponent not in ("screen", "link"):
        seats[1 - side] = f"bot:{opponent}"
    return Setup(seats, options, (1 - side,) if opponent == "link" else ())
