"""How things stand for one side, and what a Life and a point of power are worth to it just now."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from dicehall.games.duel.bot.equipment import spell_worth
from dicehall.games.duel.bot.imagining import imagine
from dicehall.games.duel.bot.odds import GOLEM_FALLS, MEAN_D3, works
from dicehall.games.duel.bot.prospects import Course, courses
from dicehall.games.duel.bot.style import Style
from dicehall.games.duel.rules.model.pieces import BEAST, BREEDS, MASTERS, Piece
from dicehall.games.duel.rules.model.runes import spells
from dicehall.games.duel.rules.phases.walking import stops, walks
from dicehall.games.duel.rules.view import DuelView

WIN = 14
"""Added for a Master's last Life, or the Beast's, and in part for the few before it."""
MASTERS_LIFE, APPRENTICES_LIFE = 2.0, 0.7
_APPRENTICE = 1.5
"""Added likewise for an apprentice's."""
_MONSTER = 0.3
"""For each point of its Life."""
_ILLUSION = 0.3
_BEASTS_LIFE, _BEASTS_LIFE_IN_PASSING = 2.4, 0.3
_ALLY = 0.7
_FORLORN = 0.25
"""A chance too slim to be careful of."""

_FULL_MAGIC = 5 / 6
_ANY_CASTER = 0.3
"""The share of power's worth that is left when the Master's spells no longer work."""
_PLENTY = 8
"""With this much power, a point is worth half as much."""
_TURNS_OF_INCOME = 4


class Outlook:
    """A worth is the side's gain, so harm to its own pieces counts below zero."""

    def __init__(self, view: DuelView, style: Style) -> None:
        assert view.seat is not None
        self.style = style
        self.duel = duel = imagine(view)
        self.side = view.seat
        self.own = duel.pieces_of(self.side)
        self.mages = [piece for piece in self.own if piece.is_mage]
        self.foes = [piece for piece in duel.pieces.values() if duel.are_foes(self.side, piece.side)]
        self.master, self.beast = duel.pieces.get(MASTERS[self.side]), duel.pieces.get(BEAST)
        self.rival = None if duel.allied else duel.pieces.get(MASTERS[1 - self.side])
        self.power = duel.power[self.side]
        self.walls = view.walls
        self._steps: dict[int, Sequence[int]] = {}
        self._stakes: dict[int, float] = {}

    @cached_property
    def course(self) -> Course:
        scores = courses(self.duel, self.side, self.style)
        return max(scores, key=scores.__getitem__)

    @cached_property
    def last_stand(self) -> bool:
        """M59: with the rival safely out, time can only lose, so there is no point in keeping away."""
        return bool(self.duel.escaped) and max(courses(self.duel, self.side, self.style).values()) < _FORLORN

    @cached_property
    def best_spell(self) -> float:
        known = (spell for mage in self.mages for spell in spells(self.duel.all_runes(mage)))
        return max([spell_worth(spell) for spell in known if spell.overlay is None], default=0)

    @cached_property
    def price(self) -> float:
        """Of a point of power: what it would bring if it were kept."""
        return self.usual_price()

    @cached_property
    def leaving(self) -> float:
        """The worth of escaping now."""
        return self.usual_leaving()

    def usual_leaving(self) -> float:
        return WIN if self.course == "escape" else 0

    def usual_price(self) -> float:
        fields, features = [mage.field for mage in self.mages], self.duel.features
        income = self.duel.house.income + sum("ring" in mage.items for mage in self.mages)
        income += (features.get("source") in fields) + MEAN_D3 * (features.get("fountain") in fields)
        skill = min(1, works(self.duel, self.master) / _FULL_MAGIC) if self.master else 0
        worth = self.style.thrift * self.best_spell * (_ANY_CASTER + (1 - _ANY_CASTER) * skill)
        return worth / (1 + (self.power + _TURNS_OF_INCOME * income) / _PLENTY)

    @cached_property
    def strikers(self) -> dict[int, list[Piece]]:
        """For each field, the foes that could attack on it in their next turn, the strongest first."""
        duel, found = self.duel, dict[int, list[Piece]]()
        for foe in sorted(self.foes, key=duel.strength, reverse=True):
            ways = () if duel.is_pinned(foe) else walks(duel, foe, stops(duel, foe.side))
            ends = [way.path[-1] for way in ways if len(way.path) <= BREEDS[foe.kind].steps_to_act]
            for field in (foe.field, *ends):
                found.setdefault(field, []).append(foe)
        return found

    def steps(self, start: int, end: int) -> int:
        if start not in self._steps:
            self._steps[start] = self.duel.content.distances(start, self.walls)
        return self._steps[start][end]

    def is_foe(self, piece: Piece) -> bool:
        return self.duel.are_foes(self.side, piece.side)

    def is_illusion(self, piece: Piece) -> bool:
        return (
            piece.is_monster
            and (spell := self.duel.bears(piece, "monster")) is not None
            and spell.is_illusion
        )

    def wound(self, piece: Piece, loss: int = 1) -> float:
        """The worth of this piece losing so much Life."""
        if piece.id not in self._stakes:
            self._stakes[piece.id] = self._life(piece, piece.life)
        if loss == 1 or piece.is_monster:
            return self._stakes[piece.id]
        return sum([self._life(piece, life) for life in range(piece.life, max(0, piece.life - loss), -1)])

    def cure(self, piece: Piece) -> float:
        """The worth of this mage gaining a Life."""
        return -self._life(piece, piece.life + 1)

    @contextmanager
    def supposing(self, piece: Piece, field: int) -> Iterator[None]:
        home, piece.field = piece.field, field
        try:
            yield
        finally:
            piece.field = home

    def _life(self, piece: Piece, life: int) -> float:
        """Each Life is dearer than the one before, and the last is the piece."""
        style = self.style
        if piece.id == BEAST:
            hunted, passed = style.beast * _BEASTS_LIFE, style.beast_in_passing * _BEASTS_LIFE_IN_PASSING
            return (hunted if self.course == "slay" else passed) + WIN / life**2
        if piece.kind == "master":
            worth = MASTERS_LIFE + style.last_lives * WIN / life**2
        elif piece.is_mage:
            worth = style.apprentices * (APPRENTICES_LIFE + _APPRENTICE / life**2)
        elif self.is_illusion(piece):
            worth = _ILLUSION
        else:
            worth = style.monsters * _MONSTER * life * (GOLEM_FALLS if piece.kind == "golem" else 1)
        return worth * (style.boldness if self.is_foe(piece) else -1 if piece.side == self.side else -_ALLY)
