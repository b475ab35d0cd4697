"""A view and its moves, with the small questions that every part of the bot asks of them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import Any, TypeVar

from dicehall.engine import Move
from dicehall.games.saga.rules.character.coins import Purse, purse_of
from dicehall.games.saga.rules.character.sheet import Sheet
from dicehall.games.saga.rules.combat.magic import Cast, power_of
from dicehall.games.saga.rules.model.almanac import Item, Spell, SpellEffect
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.view import SagaView, SeenParty, SeenSite

M = TypeVar("M", bound=Move)


class Situation:
    def __init__(
        self, view: SagaView, party: SeenParty, moves: Sequence[Move], random: Random, waited_for: bool
    ) -> None:
        self.view, self.party, self.scene = view, party, party.scene
        self.random, self.waited_for = random, waited_for
        self.heroes = {hero.id: hero for hero in party.heroes}
        self.own = [hero for hero in party.heroes if hero.seat == view.seat]
        self.leader = party.roles["leader"]
        self.follows_person = not waited_for and self.heroes[self.leader].seat not in view.bots
        self.prowess: dict[int, float] = {}
        """Of each character as they are, once it has been worked out."""
        self._moves: defaultdict[type[Move], list[Any]] = defaultdict(list)
        for move in moves:
            self._moves[type(move)].append(move)

    @cached_property
    def items(self) -> dict[str, Item]:
        items = dict(self.view.items)
        for site in self.party.sites.values():
            items |= site.wares
        return items

    def all(self, kind: type[M]) -> list[M]:
        return self._moves[kind]

    def first(self, kind: type[M]) -> M | None:
        return next(iter(self.all(kind)), None)

    def offered(self, move: M) -> M | None:
        return move if move in self._moves[type(move)] else None

    def casts(self, *effects: SpellEffect) -> list[Cast]:
        return [cast for cast in self.all(Cast) if self.spell(cast).effect in effects]

    def spell(self, cast: Cast) -> Spell:
        return self.view.spells[cast.spell]

    def power(self, cast: Cast) -> int:
        return power_of(self.spell(cast), self.heroes[cast.hero], cast.source, self.view.crafts)

    def known(self, hero: Hero, *effects: SpellEffect) -> list[Spell]:
        """Those that a night's sleep lets them cast."""
        spells = (self.view.spells[id] for id in hero.spells)
        return [
            spell for spell in spells if spell.effect in effects and spell.cost <= hero.attributes["mags"]
        ]

    def potions(self, hero: Hero, effect: SpellEffect) -> list[int]:
        """The strength of each."""
        bottles = ((self.items[thing.item], count) for thing, count in hero.bag)
        spells = (
            (self.view.spells[i.spell], count) for i, count in bottles if i.kind == "potion" and i.spell
        )
        return [spell.strength for spell, count in spells if spell.effect == effect for _ in range(count)]

    def sheet(self, hero: Hero) -> Sheet:
        return Sheet(hero, self.items, self.view.weights)

    @cached_property
    def sheets(self) -> dict[int, Sheet]:
        return {id: self.sheet(hero) for id, hero in self.heroes.items()}

    @property
    def candidates(self) -> Iterable[Hero]:
        """For a job that wants the best hand. The leader is asked last, so it does what nobody else did."""
        return self.own if self.waited_for else self.party.heroes

    @property
    def site(self) -> SeenSite | None:
        return self.party.sites.get(self.scene.site or "")

    def purse(self, buyer: Hero | None = None) -> Purse:
        return purse_of(self.party.heroes, self.view.bots, buyer)

    def shopping_purse(self, hero: Hero) -> Purse:
        """A companion of a person, or of a person's stand-in, shops with its own coins alone."""
        leading = self.heroes[self.leader].seat
        return self.purse(hero) if leading in (hero.seat, *self.view.bots) else Purse([hero])

    @property
    def provided_for(self) -> list[Hero]:
        """Those whom a bot will buy for. An errand for anyone else might never be done."""
        return [hero for hero in self.party.heroes if hero.seat in (self.view.seat, *self.view.bots)]

    @cached_property
    def level(self) -> int:
        """The party's, which is never far above that of its newest member."""
        levels = [hero.level for hero in self.party.heroes]
        return min(round(sum(levels) / len(levels)), min(levels) + 1)

    @property
    def awake(self) -> int:
        return self.party.clock - min(hero.woke for hero in self.party.heroes)


def health(hero: Hero) -> float:
    return hero.life / hero.attributes["life"]
