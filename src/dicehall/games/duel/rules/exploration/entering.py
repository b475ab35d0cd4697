"""What waits on a field for the piece that enters it: illusions, blazes and traps."""

from dicehall.engine import Dice, Task
from dicehall.games.duel.rules.events import Dazzled, Fizzled, Lapsed, TrapSprung
from dicehall.games.duel.rules.exploration.items import use
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.magic.aims import can_touch, takes_field, weapons
from dicehall.games.duel.rules.magic.effects import Hit, take_effect
from dicehall.games.duel.rules.model.deeds import Bout, Lasting, is_action, veiled
from dicehall.games.duel.rules.model.pieces import BEAST, Piece
from dicehall.games.duel.rules.state import Duel


def snares(duel: Duel, side: int) -> list[Lasting]:
    """M33, M36: the blazes and traps at which this side's pieces must stop."""
    return [s for s in duel.lasting if s.form in ("blaze", "trap") and duel.are_foes(side, s.side)]


def enter(duel: Duel, piece: Piece) -> None:
    if duel.lasting:
        lasting.expose_those_met(duel)
        for snare in reversed(snares(duel, piece.side)):
            if snare.field == piece.field:
                duel.then(Spring(snare.number, piece.id))


def land(duel: Duel, hit: Hit, dice: Dice) -> None:
    """A spell takes effect, and so does whatever that brings about."""
    if (moved := take_effect(duel, hit, dice)) is not None:
        enter(duel, moved)
    lasting.expose_those_met(duel)


class Spring(Task[Duel], frozen=True):
    snare: int
    victim: int

    def run(self, duel: Duel, dice: Dice) -> None:
        snare, victim = lasting.numbered(duel, self.snare), duel.pieces.get(self.victim)
        if snare is None or victim is None or victim.field != snare.field:
            return
        if not duel.are_foes(snare.side, victim.side):  # An earlier trap has made it change sides.
            return
        lasting.lift(duel, snare)
        if snare.form == "blaze":
            _dazzle(duel, victim)
        else:
            _go_off(duel, snare, victim, dice)


def _dazzle(duel: Duel, victim: Piece) -> None:
    """M33: it loses the action that it has announced, or else its next. The Beast still casts."""
    victim.spent = True
    lost = [
        number
        for number, deed in duel.deeds.items()
        if deed.actor == victim.id and is_action(deed) and (victim.id != BEAST or isinstance(deed, Bout))
    ]
    if victim.side != duel.active and not lost:
        duel.dazzled += (victim.id,)
    duel.tell(Dazzled(victim.id))
    for number in lost:
        duel.tell(Lapsed(veiled(duel.deeds.pop(number))))


def _go_off(duel: Duel, trap: Lasting, victim: Piece, dice: Dice) -> None:
    """M36."""
    caster, spell, item = duel.pieces[trap.caster], trap.spell.pair, trap.item
    duel.tell(TrapSprung(trap.as_seen(), victim.id))
    if spell.action == "illusion" and spell.target == "fire":
        _dazzle(duel, victim)
    elif takes_field(spell):
        land(duel, Hit(caster, spell, spell.runes, caster, victim.field), dice)
    elif item in weapons(duel, caster, spell) and can_touch(duel, caster, spell, victim, item):
        if item is not None:
            use(duel, caster, item, victim)
        land(duel, Hit(caster, spell, spell.runes, victim, victim.field, item), dice)
    else:
        duel.tell(Fizzled(spell, victim.id))
