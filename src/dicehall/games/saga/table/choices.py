"""A seat's moves, sorted so that each part of the page can find its own."""

import typing
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import TypeVar

from msgspec.json import encode
from msgspec.structs import replace

from dicehall.engine import Move
from dicehall.games.saga.rules.combat.fighting import Attack
from dicehall.games.saga.rules.combat.knacks import UseKnack
from dicehall.games.saga.rules.combat.magic import HARMFUL, Cast
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.table.names import Names
from dicehall.games.saga.table.talents import talent

M = TypeVar("M", bound=Move)
Aimed = TypeVar("Aimed", Attack, Cast, UseKnack)
_ANY_FOE = Who("foe", 0)
_HERO = attrgetter("hero")


def first(moves: Iterable[M]) -> M | None:
    return next(iter(moves), None)


class Choices:
    def __init__(self, names: Names, moves: Iterable[Move]) -> None:
        self.names = names
        self._moves: defaultdict[type[Move], list[Move]] = defaultdict(list)
        self._by_hero: dict[type[Move], dict[int, list[Move]]] = {}
        for kind, run in groupby(moves, type):
            self._moves[kind] += run

    def all(self, kind: type[M], hero: int | None = None) -> Sequence[M]:
        moves = self._moves.get(kind, ())
        if moves and hero is not None:
            if kind not in self._by_hero:
                self._by_hero[kind] = defaultdict(list)
                for whose, run in groupby(moves if issubclass(kind, Deed) else (), _HERO):
                    self._by_hero[kind][whose] += run
            moves = self._by_hero[kind].get(hero, ())
        return typing.cast("Sequence[M]", moves)

    def of(self, hero: int, kinds: Iterable[type[Move]]) -> list[Sequence[Move]]:
        return [self.all(kind, hero) for kind in kinds]

    def one(self, kind: type[M], hero: int | None = None) -> M | None:
        return first(self.all(kind, hero))

    def best(self, moves: Iterable[M]) -> M | None:
        """By whoever is likeliest to bring it off."""
        return max(moves, key=lambda move: talent(self.names, move), default=None)

    def casts(self, hero: int) -> list[list[Cast]]:
        """Those of each spell and source together, and attacks first."""
        grouped: defaultdict[object, list[Cast]] = defaultdict(list)
        for cast in self.all(Cast, hero):
            grouped[cast.spell, cast.source].append(cast)
        spells = self.names.view.spells
        return sorted(grouped.values(), key=lambda casts: spells[casts[0].spell].effect not in HARMFUL)

    def distinct(self, moves: Sequence[Aimed]) -> list[Aimed]:
        """Without the attacks and spells on a foe that is just like an earlier one."""
        firsts: dict[object, Aimed] = {}
        for move in moves:
            who = Who("foe", move.foe) if isinstance(move, Attack) else move.target
            foe = self.names.fighter(who) if who and who.kind == "foe" else None
            firsts.setdefault(encode(replace(foe, who=_ANY_FOE)) if foe else move, move)
        return list(firsts.values())

    def remedies(self, who: Who) -> list[Cast]:
        """One of each that would do them good: cures first, and mags before bottles."""
        spells, cures = self.names.view.spells, ("heal", "cure_poison", "cure_curse")
        aimed = (cast for cast in self.all(Cast) if cast.target is not None)
        helping = [cast for cast in aimed if cast.target == who and spells[cast.spell].effect in cures]
        firsts: dict[object, Cast] = {}
        for cast in sorted(helping, key=lambda cast: (cast.source is not None, cast.hero != who.id)):
            firsts.setdefault((cast.spell, cast.source), cast)
        return sorted(firsts.values(), key=lambda cast: spells[cast.spell].effect == "heal")
