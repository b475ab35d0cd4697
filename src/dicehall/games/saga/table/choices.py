"""A seat's moves, sorted so that each part of the page can find its own."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from dicehall.engine import Move
from dicehall.games.saga.rules.combat.fighting import Attack
from dicehall.games.saga.rules.combat.magic import HARMFUL, Cast
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.table.names import Names
from dicehall.games.saga.table.talents import talent


class Choices:
    def __init__(self, names: Names, moves: Sequence[Move]) -> None:
        self.names = names
        self._moves: defaultdict[tuple[str, int | None], list[Any]] = defaultdict(list)
        for move in moves:
            self._moves[move.tag, None].append(move)
            if (hero := getattr(move, "hero", None)) is not None:
                self._moves[move.tag, hero].append(move)

    def all(self, tag: str, hero: int | None = None, **fields: Any) -> list[Any]:
        moves = self._moves.get((tag, hero), [])
        for name, value in fields.items():
            moves = [move for move in moves if getattr(move, name) == value]
        return moves

    def of(self, hero: int) -> list[list[Any]]:
        return [moves for (_, whose), moves in self._moves.items() if whose == hero]

    def one(self, tag: str, hero: int | None = None, **fields: Any) -> Any:
        return next(iter(self.all(tag, hero, **fields)), None)

    def best(self, tag: str, **fields: Any) -> Any:
        """By whoever is likeliest to bring it off."""
        return max(self.all(tag, **fields), key=lambda move: talent(self.names, move), default=None)

    def casts(self, hero: int) -> list[list[Cast]]:
        """Those of each spell and source together, and attacks first."""
        grouped: defaultdict[object, list[Cast]] = defaultdict(list)
        for cast in self.all("cast", hero):
            grouped[cast.spell, cast.source].append(cast)
        spells = self.names.view.spells
        return sorted(grouped.values(), key=lambda casts: spells[casts[0].spell].effect not in HARMFUL)

    def distinct(self, moves: Sequence[Any]) -> list[Any]:
        """Without the attacks and spells on a foe that is just like an earlier one."""
        firsts: dict[object, Move] = {}
        for move in moves:
            who = Who("foe", move.foe) if isinstance(move, Attack) else move.target
            foe = self.names.fighter(who) if who and who.kind == "foe" else None
            firsts.setdefault((foe.name, foe.life, foe.defences, foe.stunned) if foe else move, move)
        return list(firsts.values())

    def remedies(self, who: Who) -> list[Cast]:
        """One of each that would do them good: cures first, and mags before bottles."""
        spells, cures = self.names.view.spells, ("heal", "cure_poison", "cure_curse")
        helping = [cast for cast in self.all("cast", target=who) if spells[cast.spell].effect in cures]
        firsts: dict[object, Cast] = {}
        for cast in sorted(helping, key=lambda cast: (cast.source is not None, cast.hero != who.id)):
            firsts.setdefault((cast.spell, cast.source), cast)
        return sorted(firsts.values(), key=lambda cast: spells[cast.spell].effect == "heal")
