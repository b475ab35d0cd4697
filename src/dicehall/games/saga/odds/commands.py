"""`dicehall odds`, for Wayfarers."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Annotated, get_args

import typer
from msgspec.structs import replace

from dicehall.display.oracle import percent
from dicehall.engine import Refused
from dicehall.games.saga import manifest
from dicehall.games.saga.formats.notation import read_trap
from dicehall.games.saga.odds.rolls import TrapResult, at_least, braving, losses, mean, try_at_lock
from dicehall.games.saga.odds.sandbox import BARE, anybody, sandbox
from dicehall.games.saga.odds.to_the_death import Side, to_the_death
from dicehall.games.saga.rules.model.almanac import Attribute, Item
from dicehall.games.saga.rules.model.campaign import Lock
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.travel.locks import Force, PickLock
from dicehall.lab.cli_errors import refusals
from dicehall.lab.histogram import AsJson, histogram, in_bands, report
from dicehall.lab.stat_parser import Number, read_numbers

_ANY, _OPTIONAL = Number(-99, 99), Number(-99, 99, 0)
_SIDE = {
    "life": Number(1, 999),
    "attack": _ANY,
    "defence": _ANY,
    "attacks": Number(0, 12, 1),
    "defences": Number(0, 99, 1),
}
_BANDS = 5
"""Rows of a fight's histogram, for each side."""

_words = manifest.words()


def fight(
    first: Annotated[str, typer.Argument(help='Who strikes first: "life=20 attack=9 defence=6".')],
    second: Annotated[str, typer.Argument(help="The other. Either may add attacks= and defences= a round.")],
    as_json: AsJson = False,
) -> None:
    """Wayfarers: who wins a fight to the death, and with how much life left."""
    with refusals(_words):
        ending = to_the_death(*(Side(**read_numbers(side, _SIDE)) for side in (first, second)))
    ours, theirs, rounds = ending or ({}, {}, None)
    # With sums of floats, a certain win could come out a hair off 1.
    wins, loses = (
        sum(own.values(), 0.0) if rest else float(bool(own)) for own, rest in ((ours, theirs), (theirs, ours))
    )
    figures: dict[str, object] = {
        "first_wins": min(1.0, wins),
        "second_wins": min(1.0, loses),
        "endless": ending is None,
        "rounds": rounds,
    }
    figures |= {"first_left": ours, "second_left": theirs}
    lines = [_words("odds-endless")]
    if ending is not None:
        rows = [*list(_lives_left("first", ours))[::-1], *_lives_left("second", theirs)]
        chances = {"first": percent(_words, wins, 2), "second": percent(_words, loses, 2)}
        lines = [_words("odds-fight", rounds=round(ending.rounds, 1), **chances), *histogram(_words, rows)]
    report(as_json, figures, lines)


def _lives_left(side: str, left: Mapping[int, float]) -> Iterator[tuple[str, float]]:
    for low, high, chance in in_bands(left, _BANDS):
        yield _words(f"odds-fight.{side}", low=low, high=high, one=low == high), chance


def attack(
    attacker: Annotated[str, typer.Argument(help='The attack number: "attack=9".')],
    defender: Annotated[
        str, typer.Argument(help='"defence=7", and perhaps life=, or defences=0 for no roll.')
    ],
    as_json: AsJson = False,
) -> None:
    """Wayfarers: the life that one attack takes."""
    known = _SIDE | {"life": Number(1, 999, 0)}
    with refusals(_words):
        ours = read_numbers(attacker, known | {"defence": _OPTIONAL})
        theirs = read_numbers(defender, known | {"attack": _OPTIONAL})
    spread = losses(ours["attack"], theirs["defence"], theirs["defences"] > 0)
    wounds, slays = at_least(spread, 1), at_least(spread, theirs["life"]) if theirs["life"] else None
    lines = [_words("odds-attack", chance=percent(_words, wounds, 1), mean=round(float(mean(spread)), 2))]
    lines += [] if slays is None else [_words("odds-attack.slays", chance=percent(_words, slays, 1))]
    lines += histogram(_words, ((_words("odds-attack.row", life=n), each) for n, each in spread.items()))
    report(as_json, {"wounds": wounds, "slays": slays, "mean": mean(spread), "losses": spread}, lines)


def lock(
    character: Annotated[str, typer.Argument(help='"strength=6 dexterity=7 tool=3". Add any craft to tool.')],
    lock: Annotated[str, typer.Argument(help='"strength=8 resistance=12".')],
    as_json: AsJson = False,
) -> None:
    """Wayfarers: one try at forcing a lock, and one at picking it."""
    with refusals(_words):
        ours = read_numbers(character, {"strength": _ANY, "dexterity": _ANY, "tool": Number(0, 99, 0)})
        theirs = read_numbers(lock, {"strength": _ANY, "resistance": _ANY})
    hero = anybody(0, {"strength": ours["strength"], "dexterity": ours["dexterity"]})
    hero.stow(Thing("pick"))
    saga = sandbox(replace(BARE, items={"pick": Item("", "", "tool", strength=ours["tool"])}), [hero])
    figures, lines = {}, []
    for name, deed, botch in (("force", Force, "jams"), ("pick", PickLock, "breaks")):
        found = try_at_lock(saga, deed(0, None), Lock(theirs["strength"], theirs["resistance"]))
        figures[name] = dict.fromkeys(("opens", "holds", botch), Fraction()) | found
        lines.append(_words(f"odds-lock.{name}"))
        lines += histogram(_words, ((_words(f"stake-{key}"), each) for key, each in figures[name].items()))
    report(as_json, figures, lines)


def trap(
    character: Annotated[str, typer.Argument(help='The attribute that it tests: "dexterity=6".')],
    trap: Annotated[str, typer.Argument(help='As a GM types it: "dexterity/11 crossed/fell".')],
    rescue: Annotated[
        str | None, typer.Option(help='For one left hanging: "strength/12 saved/lost".')
    ] = None,
    companion: Annotated[str | None, typer.Option(help='Who tries the rescue: "strength=7".')] = None,
    as_json: AsJson = False,
) -> None:
    """Wayfarers: getting past a trap."""
    with refusals(_words):
        if (rescue is None) != (companion is None):
            raise Refused("odds-rescue-and-companion")
        first, second = read_trap(trap), None if rescue is None else read_trap(rescue)
        helper = _attribute(companion or "", second.attribute) if second else 0
        found = braving(first, _attribute(character, first.attribute), second, helper)
    figures = dict.fromkeys(get_args(TrapResult), Fraction()) | found
    labels = {"passes": first.success, "fails": first.failure}
    if second:
        labels["rescued"] = _words("odds-trap.hanging", result=second.success)
        labels["lost"] = _words("odds-trap.hanging", result=second.failure)
    safe = figures["passes"] + figures["rescued"]
    rows = histogram(_words, ((labels[key], chance) for key, chance in figures.items() if chance))
    report(as_json, {"safe": safe, **figures}, [_words("odds-trap", chance=percent(_words, safe, 1)), *rows])


def _attribute(written: str, wanted: Attribute) -> int:
    known: dict[str, Number] = dict.fromkeys(get_args(Attribute), Number(-99, 999, 0))
    return read_numbers(written, known | {wanted: Number(-99, 999)})[wanted]
