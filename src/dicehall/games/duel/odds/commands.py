"""`dicehall odds`, for the duel."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Literal, cast, get_args

import typer

from dicehall.display.oracle import percent
from dicehall.engine import Dice, Refused
from dicehall.engine.branching import chances
from dicehall.files.forms import pick
from dicehall.games.duel import manifest
from dicehall.games.duel.rules.combat.fights import fight
from dicehall.games.duel.rules.events import BoutFought, MagicRolled, Shielded
from dicehall.games.duel.rules.magic.aims import aims, takes_field
from dicehall.games.duel.rules.magic.casting import resolve
from dicehall.games.duel.rules.model.deeds import Aim, Casting, Lasting
from dicehall.games.duel.rules.model.finds import ITEMS, Item
from dicehall.games.duel.rules.model.pieces import BEAST, BREEDS, WILD, Piece
from dicehall.games.duel.rules.model.runes import ACTIONS, SPECIALS, TARGETS, Spell
from dicehall.games.duel.rules.sandbox import magic_chance, master, sandbox
from dicehall.games.duel.rules.state import Duel
from dicehall.lab.cli_errors import refusals
from dicehall.lab.histogram import AsJson, histogram, report
from dicehall.lab.stat_parser import Number, read_numbers

SpellResult = Literal["works", "resisted", "fails"]

_CREATURES = tuple(kind for kind, breed in BREEDS.items() if breed.life)
_LIFE = Number(1, 99)
_PIECE = 'A mage, "life=8 sword", or a creature: "golem", "beast life=4".'

_words = manifest.words()


def bout(
    attacker: Annotated[str, typer.Argument(help=_PIECE)],
    defender: Annotated[str, typer.Argument(help="The same.")],
    modifier: Annotated[int, typer.Option(min=-9, max=9, help="1 for two on one, -1 for one on two.")] = 0,
    as_json: AsJson = False,
) -> None:
    """The duel: who wins one bout, and who loses Life."""
    with refusals(_words):
        (ours, _), (theirs, _) = _piece(attacker, 0), _piece(defender, 1)
        if ours.id == theirs.id:
            raise Refused("odds-one-beast")
    duel = sandbox(ours, theirs)

    def fought(dice: Dice) -> list[str | tuple[int, int]]:
        twin = duel.clone()
        fight(twin, twin.pieces[ours.id], twin.pieces[theirs.id], modifier, dice)
        lead = next(each.lead for each in twin.advance(dice, tasks=0) if isinstance(each, BoutFought))
        return ["wins" if lead > 0 else "loses" if lead else "ties", (_lost(ours, twin), _lost(theirs, twin))]

    found = chances(fought)
    results = {key: found.get(key, Fraction()) for key in ("wins", "ties", "loses")}
    losses = sorted((key, chance) for key, chance in found.items() if isinstance(key, tuple))
    listed = [{"attacker": own, "defender": other, "chance": chance} for (own, other), chance in losses]
    lines = [_words("odds-bout", **{key: percent(_words, chance, 1) for key, chance in results.items()})]
    lines += histogram(
        _words, ((_words("odds-bout.row", attacker=own, defender=other), p) for (own, other), p in losses)
    )
    report(as_json, {**results, "losses": listed}, lines)


def spell(
    runes: Annotated[str, typer.Argument(help='An action rune and a target rune: "attack fire".')],
    caster: Annotated[str, typer.Argument(help='A mage, with any items: "life=8 magic=5 wand".')],
    victim: Annotated[str, typer.Argument(help=_PIECE)] = "life=8",
    as_json: AsJson = False,
) -> None:
    """The duel: whether a spell that nobody answers works, and the Life that it takes."""
    with refusals(_words):
        chosen = _spell(runes)
        (ours, numbers), (theirs, _) = _piece(caster, 0, casts=True), _piece(victim, 1)
        ours.runes = chosen.runes
        duel = sandbox(ours, theirs, numbers["magic"])
        aim = _aim(duel, ours, theirs, chosen)

    def cast_it(dice: Dice) -> list[SpellResult | int]:
        twin = duel.clone()
        resolve(twin, twin.pieces[ours.id], Casting(0, ours.id, chosen, aim), dice)
        news = twin.advance(dice, tasks=0)
        failed = any(isinstance(each, MagicRolled) and each.face > each.magic for each in news)
        spared = any(isinstance(each, Shielded) and each.spared for each in news)
        return ["fails" if failed else "resisted" if spared else "works", _lost(theirs, twin)]

    found, works = chances(cast_it), magic_chance(duel.magic(ours))
    results = {key: found.get(key, Fraction()) for key in get_args(SpellResult)}
    losses = dict(sorted((key, chance) for key, chance in found.items() if isinstance(key, int)))
    lines = [_words("odds-spell", cost=chosen.cost, range=chosen.range, chance=percent(_words, works, 1))]
    lines += histogram(_words, ((_words(f"odds-spell.{key}"), chance) for key, chance in results.items()))
    if any(losses):
        lines.append(_words("odds-spell.losses"))
        lines += histogram(_words, ((_words("odds-spell.row", life=n), p) for n, p in losses.items()))
    report(as_json, {**results, "losses": losses, "cost": chosen.cost, "range": chosen.range}, lines)


def _lost(piece: Piece, after: Duel) -> int:
    """A monster that falls loses all its Life."""
    return piece.life - (after.pieces[piece.id].life if piece.id in after.pieces else 0)


def _piece(written: str, side: int, casts: bool = False) -> tuple[Piece, Mapping[str, int]]:
    words = "=".join(part.strip() for part in written.split("=")).replace(",", " ").split()
    known = ITEMS if casts else (*ITEMS, *_CREATURES)
    things = [pick(word, sorted(known), "odds-unknown-thing") for word in words if "=" not in word]
    kinds = [thing for thing in things if thing in _CREATURES]
    if kinds and things[1:]:
        raise Refused("odds-creature-alone", word=written)
    wanted = {"life": _LIFE._replace(usual=BREEDS[kinds[0]].life) if kinds else _LIFE}
    wanted["magic"] = Number(0, 99, None if casts else 0)
    numbers = read_numbers(" ".join(word for word in words if "=" in word), wanted)
    if not kinds:
        mage = master(side, numbers["life"])
        mage.items = cast(tuple[Item, ...], tuple(things))
        return mage, numbers
    id, owner = (BEAST, WILD) if kinds[0] == "beast" else (BEAST + 1 + side, side)
    return Piece(id, owner, kinds[0], 0, numbers["life"]), numbers


def _spell(written: str) -> Spell:
    if len(words := written.replace("+", " ").split()) != 2:
        raise Refused("odds-two-runes", word=written)
    chosen = Spell(
        pick(words[0], ACTIONS, "odds-no-action"), pick(words[1], TARGETS + SPECIALS, "odds-no-target")
    )
    if chosen.is_forbidden():
        raise Refused("odds-forbidden", word=written)
    return chosen


def _aim(duel: Duel, caster: Piece, victim: Piece, spell: Spell) -> Aim:
    """At the victim if it is hostile, and otherwise at the caster or the field."""
    if spell.action in ("defence", "heal") or spell == Spell("summon", "life"):
        return Aim(caster.id)
    if spell == Spell("transfer", "wall"):
        return Aim(field=_lay_wall(duel, victim))
    if spell == Spell("transfer", "mage") or (spell.action, victim.id) == ("transfer", BEAST):
        victim.field = duel.content.fields[caster.field].links[0]  # It must have somewhere to be pulled from.
    possible = [aim for aim, _ in aims(duel, caster, spell, spell.range)]
    possible = [aim for aim in possible if takes_field(spell) or aim.piece == victim.id]
    if not possible:
        raise Refused("odds-no-aim")
    return min(possible, key=lambda aim: caster.items.index(aim.item) if aim.item else 0)


def _lay_wall(duel: Duel, owner: Piece) -> int:
    field = duel.content.fields[owner.field].links[0]
    duel.lasting = (
        Lasting(duel.next_number(), "wall", owner.side, owner.id, Spell("summon", "wall"), field=field),
    )
    return field
