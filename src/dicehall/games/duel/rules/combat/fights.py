"""M11, M12: fights."""

from msgspec.structs import replace

from dicehall.engine import Dice, Move
from dicehall.games.duel.rules.choices import Step
from dicehall.games.duel.rules.combat.wounds import is_warded, roll, ward_on, wound, wound_by_spell
from dicehall.games.duel.rules.events import BoutFought
from dicehall.games.duel.rules.model.deeds import Bout
from dicehall.games.duel.rules.model.pieces import Piece
from dicehall.games.duel.rules.model.runes import Rune
from dicehall.games.duel.rules.stakes import Opponent
from dicehall.games.duel.rules.state import Duel


class Attack(Step, frozen=True):
    piece: int
    defender: int

    def run(self, duel: Duel, dice: Dice) -> None:
        challenge(duel, duel.pieces[self.piece], self.defender)


def attacks(duel: Duel, piece: Piece) -> list[Move]:
    """Attacking several is one action, so a piece that has begun may add to them."""
    paired = [bout.defender for bout in _bouts(duel).values() if bout.actor == piece.id] if duel.deeds else []
    if piece.spent and not paired:
        return []
    return [Attack(piece.id, foe.id) for foe in duel.foes_beside(piece) if foe.id not in paired]


def modifier(pairs: list[tuple[int, int]], attacker: int, defender: int) -> int:
    """M12, for one of these pairs of attacker and defender."""
    return sum((other == defender) - (one == attacker) for one, other in pairs)


def challenge(duel: Duel, attacker: Piece, defender: int) -> None:
    attacker.spent = True
    bouts = _bouts(duel)
    pairs = [(bout.actor, bout.defender) for bout in bouts.values()] + [(attacker.id, defender)]
    for number, bout in bouts.items():
        duel.deeds[number] = replace(bout, modifier=modifier(pairs, bout.actor, bout.defender))
    duel.announce(Bout(attacker.side, attacker.id, defender, modifier(pairs, attacker.id, defender)))


def fight(duel: Duel, attacker: Piece, defender: Piece, bonus: int, dice: Dice) -> None:
    lead = _lead(duel, attacker, defender, bonus, dice, ranged=False)
    # Both are settled before either is dealt, since a fallen mage's Spear still strikes.
    speared = [
        duel.wields(other, "spear") and not is_warded(duel, piece, "item")
        for piece, other in ((attacker, defender), (defender, attacker))
    ]
    blows = ((attacker, defender, lead < 0, speared[0]), (defender, attacker, lead > 0, speared[1]))
    for piece, other, lost, stabbed in blows:
        if lost and not is_warded(duel, piece, ward_for(other)):
            wound(duel, piece, 1, "bout", other.side, dice)
        if stabbed and not piece.is_monster and piece.life:
            wound(duel, piece, 1, "spear", other.side, dice)


def fight_at_range(duel: Duel, caster: Piece, victim: Piece, bonus: int, dice: Dice) -> None:
    """M19: the caster risks nothing."""
    won = _lead(duel, caster, victim, bonus, dice, ranged=True) > 0
    if won and not is_warded(duel, victim, ward_for(caster)):
        wound_by_spell(duel, victim, 1, "bout", caster.side, dice)


def ward_for(winner: Piece) -> Rune:
    """M16: the Defence that cancels a bout lost to this piece."""
    return "mage" if winner.is_mage else "monster"


def _lead(duel: Duel, attacker: Piece, defender: Piece, bonus: int, dice: Dice, ranged: bool) -> int:
    """By how much the attacker wins."""
    ours, theirs = duel.strength(attacker) + bonus, duel.strength(defender)
    first = roll(dice, "bout", attacker, about=Opponent(defender.id, ours, theirs))
    tie = first + ours - theirs
    second = roll(dice, "bout", defender, (tie, tie + 1), about=Opponent(attacker.id, theirs, ours, first))
    speared = None if ranged else _speared_monster(duel, attacker, defender)
    bout = BoutFought(attacker.id, defender.id, (first, second), (ours, theirs), ranged, speared)
    duel.tell(bout)
    return bout.lead


def _speared_monster(duel: Duel, one: Piece, other: Piece) -> int | None:
    """M54."""
    monster, holder = (one, other) if one.is_monster else (other, one)
    if monster.is_monster and duel.wields(holder, "spear") and ward_on(duel, monster, "item") is None:
        return monster.id
    return None


def _bouts(duel: Duel) -> dict[int, Bout]:
    return {number: deed for number, deed in duel.deeds.items() if isinstance(deed, Bout)}
