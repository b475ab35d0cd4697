"""M57: the Beast's turn."""

from collections.abc import Sequence
from typing import TypeVar

from dicehall.engine import Dice, Question, Task
from dicehall.games.duel.rules.combat.fights import challenge
from dicehall.games.duel.rules.combat.wounds import roll
from dicehall.games.duel.rules.events import BeastChose, BeastStayed
from dicehall.games.duel.rules.model.deeds import Aim, Casting
from dicehall.games.duel.rules.model.pieces import ATTACK_RUNE, BEAST, BREEDS, FIREBALL, TRANSFER_LIFE, WILD
from dicehall.games.duel.rules.phases.walking import go, steps_from, stops
from dicehall.games.duel.rules.state import Duel

T = TypeVar("T")

_SPELLS = (FIREBALL, FIREBALL, FIREBALL, ATTACK_RUNE, ATTACK_RUNE, TRANSFER_LIFE)


def _any_of(things: Sequence[T], why: str, dice: Dice) -> T:
    return things[dice.roll(Question(why, len(things))) - 1 if len(things) > 1 else 0]


class Prowl(Task[Duel], frozen=True):
    def run(self, duel: Duel, dice: Dice) -> None:
        beast, prey = duel.pieces[BEAST], sorted({piece.field for piece in duel.prey()})
        if not prey or duel.is_pinned(beast):
            duel.tell(BeastStayed("held" if prey else "walled_off"))
            return
        steps, walls = duel.distances(_any_of(prey, "prey", dice)), duel.walls()
        stopping, field, budget = stops(duel, WILD), beast.field, BREEDS["beast"].steps
        path: tuple[int, ...] = ()
        while not (path and field in stopping):
            nearer = [
                (beyond, cost)
                for beyond, cost in steps_from(duel.content, beast, field, None)
                if steps[beyond] < steps[field] and cost <= budget and beyond not in walls
            ]
            if not nearer:
                break
            field, cost = _any_of(nearer, "way", dice)
            path, budget = (*path, field), budget - cost
        if path:
            go(duel, beast, path)


class Rampage(Task[Duel], frozen=True):
    def run(self, duel: Duel, dice: Dice) -> None:
        beast = duel.pieces[BEAST]
        if not beast.spent:  # M33: a blaze costs it the fight, but it casts every turn.
            for foe in duel.foes_beside(beast):
                challenge(duel, beast, foe.id)
        prey = duel.prey()
        if not prey or (distance := duel.distances(beast.field)[prey[0].field]) > FIREBALL.range:
            return
        face = roll(dice, "beast_spell", beast, (4, 6))
        spell = _SPELLS[face - 1]
        duel.tell(BeastChose(spell, face, distance <= spell.range))
        if distance <= spell.range:
            victim = _any_of(prey, "prey", dice)
            aim = Aim(field=victim.field) if spell.is_fireball else Aim(victim.id)
            duel.announce(Casting(WILD, BEAST, spell, aim, source="free"))
