"""One move played right through: a deed alone and unanswered, or an answer with all that is coming."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from typing import TypeVar

from dicehall.engine import Dice, Event, Move, Prompt, ScriptedDice
from dicehall.engine.branching import each_way
from dicehall.games.duel import manifest
from dicehall.games.duel.rules.model.deeds import Leaving, Searching
from dicehall.games.duel.rules.phases.answers import Answering
from dicehall.games.duel.rules.phases.resolving import Resolve, ResolveAll
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.state import Duel
from dicehall.games.duel.rules.view import DuelView

Fact = TypeVar("Fact")


def play_through(
    duel: Duel, view: DuelView, move: Move, read: Callable[[list[Event]], Iterable[Fact]]
) -> dict[Fact, Fraction]:
    """The chance of each fact that `read` finds in the events.

    It goes a task at a time and merges the ways that come to the same, or three bouts would have thousands.
    """
    found: defaultdict[Fact, Fraction] = defaultdict(Fraction)
    ahead = [(_begun(duel, view, move), frozenset[Fact](), Fraction(1))]
    while ahead:
        merged: dict[tuple[bytes, frozenset[Fact]], tuple[Duel, frozenset[Fact], Fraction]] = {}
        for before, known, chance in ahead:
            for share, (after, told) in each_way(partial(_step, before)):
                facts = known.union(read(told))
                if after.agenda:
                    key = manifest.game.save(after), facts
                    merged[key] = after, facts, chance * share + (merged[key][2] if key in merged else 0)
                else:
                    for fact in facts:
                        found[fact] += chance * share
        ahead = list(merged.values())
    return found


def _begun(duel: Duel, view: DuelView, move: Move) -> Duel:
    twin = duel.clone()
    twin.agenda, twin.mover = [move], view.seat or 0
    if isinstance(move, Walk):
        return twin
    twin.advance(ScriptedDice(), tasks=1)  # Announcing rolls nothing.
    if isinstance(view.choice, Answering):
        # What a search turns up is a secret, and comes after every blow.
        coming = (n for n in view.choice.coming if not isinstance(twin.deeds[n], Searching | Leaving))
        twin.agenda = [ResolveAll(tuple(coming))]
    else:
        twin.agenda = [Resolve(twin.numbered)]
    return twin


def _step(duel: Duel, dice: Dice) -> tuple[Duel, list[Event]]:
    """The only question that can come up is what a thief takes, and that is the first thing."""
    twin = duel.clone()
    if isinstance(top := twin.agenda[-1], Prompt):
        offers = top.offers(twin)
        twin.agenda[-1:] = offers.moves[offers.waiting[0]][:1] if offers.waiting else []
    return twin, twin.advance(dice, tasks=1)
