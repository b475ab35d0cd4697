"""What every view model is built from, and the small parts that `macros.html` draws."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from dicehall.engine import Move
from dicehall.games.saga.rules.combat.magic import Cast
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.story.here import SETTLEMENTS
from dicehall.games.saga.rules.town.talk import Ask
from dicehall.games.saga.rules.view import SeenParty, SeenTopic
from dicehall.games.saga.table import reasons
from dicehall.games.saga.table.choices import Choices
from dicehall.games.saga.table.goods import Change, Goods
from dicehall.games.saga.table.labels import label
from dicehall.games.saga.table.names import Names

T = TypeVar("T")


@dataclass(frozen=True)
class Cached(Generic[T]):
    """A block that is built and drawn again only when its facts differ: see `Memo`."""

    name: Hashable
    facts: tuple[object, ...]
    build: Callable[[], T] = field(compare=False)


class Chip(NamedTuple):
    """A move as a small button."""

    move: str
    label: str
    words: str = ""
    """Shown in place of the label, which is then its title."""
    changes: Sequence[Change] = ()


class Action(NamedTuple):
    """A move as a whole line. With no move, the note says why not."""

    move: str | None
    picture: str | None
    words: str
    note: str
    price: int | None
    style: str


class Gauge(NamedTuple):
    now: int
    full: int

    @property
    def low(self) -> bool:
        return 3 * self.now <= self.full


class Art(NamedTuple):
    sheet: str
    id: str
    style: str = ""


class Entry(NamedTuple):
    """A thing or a spell in a list."""

    art: Art
    name: str
    facts: str
    about: str | None = None


class Usable(NamedTuple):
    entry: Entry
    chips: list[Chip]


def move_id(move: Move | None) -> str | None:
    return None if move is None else move.id


class Page:
    def __init__(self, names: Names, moves: Sequence[Move]) -> None:
        self.names, self.view, self.words, self.text = names, names.view, names.words, names.text
        self.choices, self.goods = Choices(names, moves), Goods(names)
        party = self.view.party
        self.own = [hero for hero in party.heroes if hero.seat == self.view.seat] if party else []
        self.acting = [hero for hero in self.own if party and party.fight and hero.id in party.fight.to_act]
        """Those of this seat's who have yet to act in this round of a fight."""

    @property
    def party(self) -> SeenParty:
        return self.names.party

    def own_first(self, heroes: Iterable[Hero]) -> list[Hero]:
        return self.own + [hero for hero in heroes if hero.seat != self.view.seat]

    @property
    def first_woke(self) -> int:
        return min(hero.woke for hero in self.party.heroes)

    @property
    def backdrop(self) -> str:
        scene = self.party.scene
        site = self.party.sites.get(scene.site or "")
        if scene.plan:
            return (
                "underground"
                if site and site.art in ("cave", "mine", "barrow", "lair", "ruin")
                else "indoors"
            )
        return site.kind if site and site.kind in SETTLEMENTS else scene.terrain

    def chip(self, move: Move, words: str = "", changes: Sequence[Change] = ()) -> Chip:
        return Chip(move.id, label(self.names, move), words, changes)

    def offer(self, move: Move | None, words: str = "") -> Chip | None:
        return None if move is None else self.chip(move, words)

    def action(
        self,
        move: Move | None,
        picture: str | None,
        words: str = "",
        note: str = "",
        *,
        price: int | None = None,
        style: str = "",
        why: str = "",
    ) -> Action:
        if move is None:
            return Action(None, picture, words, why or self.why_not(price), price, style)
        return Action(move.id, picture, words or label(self.names, move), note, price, style)

    def why_not(
        self,
        price: int | None = None,
        buyer: Hero | None = None,
        *,
        leaders: bool = False,
        in_standoff: bool = False,
        own: str = "",
    ) -> str:
        """The first reason that holds. `own` is the deed's own, if it has one."""
        return (
            reasons.in_peace(self.names, leaders, in_standoff)
            or own
            or reasons.too_dear(self.names, price or 0, buyer)
            or self.words("unavailable")
        )

    def entry(self, thing: Thing, count: int = 1) -> Entry:
        item = self.view.items[thing.item]
        art = Art("things", item.art, "broken" if thing.broken else "")
        if item.creature:
            art = Art("creatures", self.view.mounts[item.creature].art)
        about = self.text(item.text)
        return Entry(art, self.names.thing(thing, count), self.goods.facts(thing) or about, about)

    def topics(self, topics: Iterable[SeenTopic]) -> list[Action]:
        return [self._topic(topic) for topic in sorted(topics, key=lambda topic: topic.asked)]

    def _topic(self, topic: SeenTopic) -> Action:
        names, note = self.names, ""
        move = self.choices.best(ask for ask in self.choices.all(Ask) if ask.topic == topic.id)
        if topic.failed_today:
            note = self.words("topic-tomorrow")
        elif topic.trap and move:
            note = self.words("topic-trap", hero=names.hero(move.hero), trap=names.trap(topic.trap))
        elif topic.teleports:
            note = self.words("topic-teleports")
        style = "topic asked" if topic.asked and not topic.teleports else "topic"
        why = "" if move else self.why_not(topic.price, in_standoff=True, own=note * topic.failed_today)
        return self.action(
            move, None, self.text(topic.label), note, price=topic.price or None, style=style, why=why
        )

    def casts(self, hero: Hero) -> list[Usable]:
        return [self.usable(hero, group) for group in self.choices.casts(hero.id)]

    def usable(self, hero: Hero, casts: Sequence[Cast]) -> Usable:
        """Those of one spell and source."""
        chips = [self.chip(cast, self.aim(cast)) for cast in self.choices.distinct(casts)]
        return Usable(self._source(hero, casts[0]), chips)

    def _source(self, hero: Hero, cast: Cast) -> Entry:
        if cast.source:
            return self.entry(cast.source, hero.owns(cast.source))
        spell = self.view.spells[cast.spell]
        return Entry(Art("things", "spell"), self.text(spell.name), self.goods.spell_facts(spell))

    def aim(self, cast: Cast) -> str:
        if cast.target:
            return self.names.who(cast.target)
        return self.text(self.party.sites[cast.site].name) if cast.site else self.words("use")
