"""The words for the things in a view."""

from collections.abc import Iterable

from msgspec.structs import replace

from dicehall.games.saga.rules.events import Named
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES, Attribute, Text
from dicehall.games.saga.rules.model.calendar import DAWN, DAY, HOUR, day_of, hour_of
from dicehall.games.saga.rules.model.campaign import Cell, Trap
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Role
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.view import Fighter, SagaView, SeenParty
from dicehall.i18n.messages import Words

_MINUTES = 60 // HOUR
_BEARINGS = (("nw", "n", "ne"), ("w", "here", "e"), ("sw", "s", "se"))


class Names:
    def __init__(self, words: Words, view: SagaView) -> None:
        self.words, self.view, self.text = words, view, words.text

    @property
    def party(self) -> SeenParty:
        assert self.view.party is not None
        return self.view.party

    def before(self, renamings: int) -> "Names":
        """As they were when there had been only so many renamings."""
        if not (later := self.view.former_names[renamings:]):
            return self
        then = dict(reversed(later))
        names = tuple(then.get(id, name) for id, name in enumerate(self.view.names))
        return Names(self.words, replace(self.view, names=names))

    def hero(self, id: int) -> str:
        return self.view.names[id]

    def named(self, named: Named) -> str:
        """A character's name is the same in every language."""
        name = named.name
        return name if named.who.kind == "hero" and isinstance(name, str) else self.text(name)

    def heroes(self, ids: Iterable[int]) -> str:
        return self.words.listed(map(self.hero, ids))

    def player(self, seat: int) -> str:
        """By their characters, if they have any."""
        return self.heroes(self.view.players.get(seat, ())) or self.seat(seat)

    def first_player(self, seat: int) -> str:
        """By the characters that they began with, which the view can tell only while all are alive."""
        all_live = sum(map(len, self.view.players.values())) == len(self.view.names)
        return self.before(0).player(seat) if all_live else self.seat(seat)

    def seat(self, seat: int) -> str:
        gm = self.view.gm
        if seat == gm:
            return self.words("seat-gm.plain")
        return self.words("player-name", number=seat + (gm is None or seat < gm))

    def number(self, name: str) -> str:
        """One on a sheet that the GM can correct."""
        if name in self.view.crafts:
            return self.text(self.view.crafts[name].name)
        return self.words(
            f"attribute-{name}" if name in ATTRIBUTES and name not in ("life", "mags") else f"sheet-{name}"
        )

    def attribute(self, name: Attribute) -> str:
        """As it stands in a sentence."""
        return self.words(f"attribute-{name}").lower()

    def role(self, role: Role) -> str:
        return self.words(f"role-{role}").lower()

    def person(self, id: str) -> str:
        """A hireling, or someone who is here."""
        party = self.party
        hired = (self.who(Who("hireling", number)) for number, (who, _) in party.wages.items() if who == id)
        return next(hired, None) or self.text(next(each.name for each in party.scene.people if each.id == id))

    def member(self, id: int) -> Hero:
        return next(hero for hero in self.party.heroes if hero.id == id)

    def face(self, hero: Hero) -> str:
        return hero.portrait or self.view.races[hero.race].art + ("-2" if hero.look else "")

    def kind(self, hero: Hero) -> str:
        race = self.text(self.view.races[hero.race].name)
        if hero.profession is None:
            return race
        return self.words(
            "kind", race=race, profession=self.text(self.view.professions[hero.profession].name)
        )

    def fighter(self, who: Who) -> Fighter:
        foes = self.party.fight.foes if self.party.fight else ()
        return next(each for each in (*self.party.friends, *foes) if each.who == who)

    def who(self, who: Who) -> str:
        """Foes of one kind are told apart by number."""
        name = self.fighter(who).name
        if who.kind == "mount":
            return self.words("mount-of", rider=self.hero(who.id), mount=self.text(name))
        if who.kind == "foe" and self.party.fight is not None:
            alike = [foe.who for foe in self.party.fight.foes if foe.name == name]
            if len(alike) > 1:
                return self.words("numbered", name=self.text(name), number=alike.index(who) + 1)
        return self.named(Named(who, name))

    def item(self, id: str) -> str:
        return self.text(self.view.items[id].name)

    def thing(self, thing: Thing, count: int = 1) -> str:
        name, state = self.item(thing.item), "broken" if thing.broken else thing.grade
        return self.counted(name if state == "sound" else self.words(f"thing-{state}", name=name), count)

    def counted(self, name: Text, count: int) -> str:
        return self.text(name) if count == 1 else self.words("counted", name=self.text(name), count=count)

    def several(self, counts: Iterable[tuple[Text, int]]) -> str:
        return self.words.listed(self.counted(name, count) for name, count in counts)

    def span(self, rounds: int) -> str:
        days, hours, minutes = rounds // DAY, rounds % DAY // HOUR, rounds % HOUR * _MINUTES
        key = "span-days" if days else "span-hours" if hours else "span-minutes"
        return self.words(key, days=days, hours=hours, minutes=minutes)

    def moment(self, clock: int) -> str:
        return self.words(
            "moment",
            day=day_of(clock),
            small_hours=hour_of(clock) < DAWN,
            time=f"{hour_of(clock):02}:{clock % HOUR * _MINUTES:02}",
        )

    def cell(self, cell: Cell) -> str:
        return self.words("cell", x=cell[0], y=cell[1])

    def place(self, cell: Cell) -> str:
        """By its site, or its pin, or its coordinates."""
        sites = (self.text(site.name) for site in self.party.sites.values() if site.at == cell)
        pins = (pin.text for pin in self.party.pins if pin.at == cell)
        return next(sites, None) or next(pins, None) or self.cell(cell)

    def bearing(self, start: Cell, end: Cell) -> str:
        east, south = ((to > at) - (to < at) for at, to in zip(start, end, strict=True))
        return self.words(f"bearing-{_BEARINGS[south + 1][east + 1]}")

    def room(self, at: Cell) -> str:
        plan = self.party.scene.plan
        assert plan is not None
        name = next(room.name for room in plan.rooms if room.at == at)
        return (
            self.words("room-unseen", bearing=self.bearing(plan.at, at)) if name is None else self.text(name)
        )

    def latch(self, to: Cell | None) -> str:
        scene = self.party.scene
        if to is None or scene.plan is None:
            return self.text(next(lock.chest for lock in scene.locks if lock.to is None))
        return self.words("door-to", bearing=self.bearing(scene.plan.at, to))

    def trap(self, trap: Trap) -> str:
        return f"{self.attribute(trap.attribute)}/{trap.number}"
