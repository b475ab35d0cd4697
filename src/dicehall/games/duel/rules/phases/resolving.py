"""M8: phase 5 carries out what was announced."""

from collections.abc import Sequence

from dicehall.engine import Dice, Move, Offers, Task
from dicehall.games.duel.rules import ending
from dicehall.games.duel.rules.choices import DONE, NOBODY, Choice, Step, ask_or_pass
from dicehall.games.duel.rules.combat import fights
from dicehall.games.duel.rules.events import Lapsed
from dicehall.games.duel.rules.exploration import items, searching
from dicehall.games.duel.rules.magic import casting
from dicehall.games.duel.rules.magic.aims import threatened
from dicehall.games.duel.rules.model.deeds import (
    Aim,
    Bout,
    Casting,
    Deed,
    Leaving,
    OrbThrow,
    PowderThrow,
    Searching,
    is_action,
    is_answer,
    veiled,
)
from dicehall.games.duel.rules.model.pieces import FOES, SIDES, Piece
from dicehall.games.duel.rules.model.runes import Spell
from dicehall.games.duel.rules.phases.answers import Answering, release, releases, suspended
from dicehall.games.duel.rules.state import Duel

_ORDER = {Casting: 0, OrbThrow: 0, Bout: 1, Searching: 2, Leaving: 3}


def settle(duel: Duel, numbers: tuple[int, ...]) -> None:
    """Phases 4 and 5, for these deeds."""
    asked: list[int] = []
    for number in numbers:
        asked += _answerers(duel, duel.deeds[number])
    duel.then(ResolveAll(numbers))
    for side in reversed(SIDES):
        if side in asked:
            duel.then(Answering(side, numbers))


def _answerers(duel: Duel, deed: Deed) -> Sequence[int]:
    """M9: any opponent may answer an action. M35: only its victims' side may answer a release."""
    if is_action(deed):
        return FOES[duel.allied][deed.side]
    return [piece.side for piece in threatened(duel, deed)]


class SettleAll(Task[Duel], frozen=True):
    def run(self, duel: Duel, dice: Dice) -> None:
        if duel.deeds:
            if duel.allied:
                duel.assisted += tuple({d.actor for d in duel.deeds.values() if d.side != duel.active})
            settle(duel, tuple(duel.deeds))


class ResolveAll(Task[Duel], frozen=True):
    numbers: tuple[int, ...]

    def run(self, duel: Duel, dice: Dice) -> None:
        deeds: Sequence[int] = self.numbers
        if len(deeds) > 1:
            deeds = sorted(deeds, key=lambda number: _ORDER[type(duel.deeds[number])])
        answers = [number for number, deed in duel.deeds.items() if is_answer(deed)]
        if answers:
            duel.then(LowerGuard())
        duel.then(*map(Resolve, (*answers, *deeds)))


class LowerGuard(Task[Duel], frozen=True):
    """M16: only a Defence cast beforehand lasts."""

    def run(self, duel: Duel, dice: Dice) -> None:
        duel.lasting = tuple([spell for spell in duel.lasting if spell.form != "parry"])


class Resolve(Task[Duel], frozen=True):
    number: int

    def run(self, duel: Duel, dice: Dice) -> None:
        if (deed := duel.deeds.pop(self.number, None)) is None:  # An answer has cancelled it.
            return
        actor = duel.pieces.get(deed.actor)
        if actor is None or actor.side != deed.side or not _carry_out(duel, actor, deed, dice):
            duel.tell(Lapsed(veiled(deed)))


def _carry_out(duel: Duel, actor: Piece, deed: Deed, dice: Dice) -> bool:
    """Returns whether it could still be done."""
    if isinstance(deed, Casting):
        if holds := casting.still_holds(duel, actor, deed):
            casting.resolve(duel, actor, deed, dice)
        return holds
    foes = {foe.id: foe for foe in duel.foes_beside(actor)}
    match deed:
        case Bout() if deed.defender in foes:
            fights.fight(duel, actor, foes[deed.defender], deed.modifier, dice)
        case OrbThrow() if deed.victim in foes and duel.wields(actor, "orb"):
            items.land_orb(duel, actor, foes[deed.victim], dice)
        case PowderThrow() if deed.victim in foes and duel.wields(actor, "powder"):
            items.land_powder(duel, actor, foes[deed.victim], deed.refuse)
        case Searching() if actor.field == deed.field and searching.holds_tokens(duel, deed.field):
            searching.search(duel, actor, dice)
        case Leaving() if actor.field == deed.field and not duel.is_pinned(actor):
            ending.escape(duel, actor.side)
        case _:
            return False
    return True


class Release(Step, frozen=True):
    """M35: outside phase 4 it may be answered, and then resolves at once."""

    number: int
    piece: int
    spell: Spell
    aim: Aim

    def run(self, duel: Duel, dice: Dice) -> None:
        settle(duel, (release(duel, self.number, self.aim, answer=False),))


def release_moves(duel: Duel, side: int) -> list[Move]:
    return [Release(*each) for each in releases(duel, side)] if suspended(duel, side) else []


def at_will(duel: Duel, side: int, pieces: list[Piece]) -> list[Move]:
    """What a side with these pieces may do at any of its own choices, with no action."""
    moves = items.drinks(duel, pieces)
    return moves + release_moves(duel, side) if duel.lasting else moves


class Interjecting(Choice, frozen=True):
    """M35: after the opponent's phase 2, or after the Beast has moved."""

    phase = 2

    side: int | None = None
    """Given in the Beast's turn."""

    def offers(self, duel: Duel) -> Offers:
        side = 1 - duel.active if self.side is None else self.side
        if not suspended(duel, side):
            return NOBODY
        return ask_or_pass(duel, side, [DONE], release_moves(duel, side))
