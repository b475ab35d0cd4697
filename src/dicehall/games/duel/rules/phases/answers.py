"""M9: phase 4, and the suspended spells (M35) that may be released in it."""

from dicehall.engine import Dice, Move, Offers
from dicehall.games.duel.rules.choices import DONE, NOBODY, Choice, Step, ask_or_pass
from dicehall.games.duel.rules.combat.fights import ward_for
from dicehall.games.duel.rules.combat.wounds import ward_against
from dicehall.games.duel.rules.exploration.items import ThrowPowder
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.magic.aims import aims, threatened
from dicehall.games.duel.rules.magic.casting import affordable, may_cast
from dicehall.games.duel.rules.model.deeds import Aim, Bout, Casting, Deed, PowderThrow
from dicehall.games.duel.rules.model.pieces import Piece
from dicehall.games.duel.rules.model.runes import Rune, Spell
from dicehall.games.duel.rules.state import Duel

Threats = list[tuple[int, Deed, Piece]]
"""Each deed's number, the deed, and one of the pieces that it is aimed at."""


class Answering(Choice, frozen=True):
    phase = 4

    side: int
    coming: tuple[int, ...]
    """The numbers of the deeds."""

    def threats(self, duel: Duel) -> Threats:
        found: Threats = []
        for number in self.coming:
            if (deed := duel.deeds.get(number)) is not None:
                for piece in threatened(duel, deed):
                    if not duel.are_foes(self.side, piece.side):
                        found.append((number, deed, piece))
        return found

    def offers(self, duel: Duel) -> Offers:
        side, mages = self.side, duel.mages_of(self.side)
        for deed in duel.deeds.values():
            if _is_reaction(deed):
                mages = [mage for mage in mages if mage.id != deed.actor]
        powdered = [mage for mage in mages if "powder" in mage.items]
        if not ((mages and duel.power[side]) or powdered or suspended(duel, side)):
            return NOBODY
        threats = self.threats(duel)
        moves: list[Move] = []
        for mage in mages:
            if (threats or "interrupt" in mage.runes) and may_cast(duel, mage):
                moves += _answers(duel, mage, threats)
        if suspended(duel, side):
            moves += [ReleaseInAnswer(*release) for release in releases(duel, side)]
        for mage in powdered:
            moves += _powder(duel, mage, threats)
        return ask_or_pass(duel, side, [DONE], moves)


class Answer(Step, frozen=True):
    """A spell cast in phase 4."""

    piece: int
    spell: Spell
    aim: Aim
    cost: int

    def run(self, duel: Duel, dice: Dice) -> None:
        duel.power[duel.mover] -= self.cost
        duel.announce(Casting(duel.mover, self.piece, self.spell, self.aim, self.cost, answer=True))


class ReleaseInAnswer(Step, frozen=True):
    number: int
    piece: int
    spell: Spell
    aim: Aim

    def run(self, duel: Duel, dice: Dice) -> None:
        release(duel, self.number, self.aim, answer=True)


def suspended(duel: Duel, side: int) -> bool:
    """Whether this side holds a spell ready."""
    for spell in duel.lasting:  # noqa: SIM110 (a generator showed in profiles)
        if spell.form == "suspended" and spell.side == side:
            return True
    return False


def releases(duel: Duel, side: int) -> list[tuple[int, int, Spell, Aim]]:
    """The number, caster and spell of each that could be released now, with each of its aims."""
    return [
        (held.number, held.caster, held.spell.pair, aim)
        for held in duel.lasting
        if held.form == "suspended"
        and held.side == side
        and not duel.is_held(duel.pieces[held.caster], "rune")
        for aim, _ in aims(duel, duel.pieces[held.caster], held.spell, held.spell.range)
    ]


def release(duel: Duel, number: int, aim: Aim, answer: bool) -> int:
    held = lasting.numbered(duel, number)
    assert held is not None
    lasting.lift(duel, held)
    return duel.announce(Casting(held.side, held.caster, held.spell.pair, aim, 0, "released", answer))


def _is_reaction(deed: Deed) -> bool:
    """A release is free, and so leaves its mage's one reaction."""
    if isinstance(deed, Casting):
        return deed.answer and deed.source == "runes"
    return isinstance(deed, PowderThrow)


def _powder(duel: Duel, mage: Piece, threats: Threats) -> list[Move]:
    """M55. From a monster there is nothing to take, so the only point is to refuse the fight."""
    return [
        ThrowPowder(mage.id, deed.actor, refuse)
        for _, deed, piece in threats
        if piece is mage and isinstance(deed, Bout) and duel.wields(mage, "powder")
        for refuse in (True, False)
        if refuse or duel.pieces[deed.actor].is_mage
    ]


def _answers(duel: Duel, mage: Piece, threats: Threats) -> list[Answer]:
    steps = duel.distances(mage.field)
    found = []
    for spell, cost, within in affordable(duel, mage):
        if spell.overlay == "interrupt":  # M37
            found += [Answer(mage.id, spell, aim, cost) for aim, _ in aims(duel, mage, spell, within, steps)]
            continue
        for number, deed, piece in threats:
            if steps[piece.field] <= within and (aim := _aim_against(duel, spell, number, deed, piece)):
                found.append(Answer(mage.id, spell, aim, cost))
    return list(dict.fromkeys(found)) if len(found) > 1 else found


def _aim_against(duel: Duel, spell: Spell, number: int, deed: Deed, piece: Piece) -> Aim | None:
    """If this spell could help against the deed that threatens this piece."""
    if spell.overlay == "reflect":  # M37
        return Aim(deed=number) if isinstance(deed, Casting) else None
    if spell.overlay is None and spell.action == "defence":  # M16
        return Aim(piece.id) if spell.subject in _wards(duel, deed) else None
    if spell.overlay is None and spell.action == "hold":  # M34
        return Aim(deed=number) if _transfers(deed, spell.subject) else None
    return None


def _wards(duel: Duel, deed: Deed) -> tuple[Rune | None, ...]:
    """The target runes of the Defences that could help against it."""
    if isinstance(deed, Casting):
        return ward_against(deed.spell), "mage" if deed.aim.item == "sword" else None
    if isinstance(deed, Bout):
        attacker = duel.pieces[deed.actor]
        return ward_for(attacker), "item" if duel.wields(attacker, "spear") else None
    return ("item",)


def _transfers(deed: Deed, subject: Rune) -> bool:
    return isinstance(deed, Casting) and deed.spell.action == "transfer" and deed.spell.subject == subject
