"""W1, W2: making a character."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from dicehall.engine import Dice, Move
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.training import seasoned, with_experience
from dicehall.games.saga.rules.events import Roll
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES, Almanac, Attribute, native_races
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.things import SLOTS, new_thing
from dicehall.games.saga.rules.model.vacancy import Vacancy
from dicehall.games.saga.rules.stakes import Stake
from dicehall.games.saga.rules.state import Saga

TYPED = "typed_"
"""How the id begins of an entry that a player typed in from paper."""


def open_professions(professions: Iterable[str]) -> list[str]:
    """One that was typed in is its own character's alone."""
    return [id for id in professions if not id.startswith(TYPED)]


def vacancy_of(saga: Saga, seat: int) -> Vacancy | None:
    return next((vacancy for vacancy in saga.vacancies if vacancy.seat == seat), None)


def _fill(saga: Saga, seat: int, draft: Hero | None) -> Vacancy:
    """Put a draft in the seat's first vacancy or, with none, close it."""
    place = next(place for place, vacancy in enumerate(saga.vacancies) if vacancy.seat == seat)
    vacancy = saga.vacancies[place]
    kept = (replace(vacancy, draft=draft),) if draft else ()
    saga.vacancies = (*saga.vacancies[:place], *kept, *saga.vacancies[place + 1 :])
    return vacancy


def _outfit(hero: Hero, items: Iterable[str], almanac: Almanac) -> None:
    """The first weapon, armour, shield and mount are put on."""
    filled = set()
    for id in items:
        item, thing = almanac.items[id], new_thing(id, almanac.items)
        hero.stow(thing, item.bundle)
        if (slot := SLOTS.get(item.kind)) and slot not in filled:
            hero.wear(slot, thing)
            filled.add(slot)


def born(id: int, seat: int, race: str, attributes: Mapping[Attribute, int], almanac: Almanac) -> Hero:
    form = almanac.races[race]
    name = form.names[id % len(form.names)]
    hero = Hero(id, seat, name, race, attributes, attributes["life"], attributes["mags"], look=id % 2)
    hero.coins, hero.spells, hero.crafts = form.coins, form.spells, form.crafts
    _outfit(hero, form.items, almanac)
    return hero


def take_up(hero: Hero, profession: str, almanac: Almanac) -> None:
    """W2. What its kit replaces goes in the bag."""
    form = almanac.professions[profession]
    hero.profession = profession
    hero.attributes = {name: value + form.bonuses.get(name, 0) for name, value in hero.attributes.items()}
    hero.life += form.bonuses.get("life", 0)
    hero.mags += form.bonuses.get("mags", 0)
    hero.spells = tuple(dict.fromkeys((*hero.spells, *form.spells)))
    hero.crafts = {
        **hero.crafts,
        **{id: max(rank, hero.crafts.get(id, 0)) for id, rank in form.crafts.items()},
    }
    _outfit(hero, form.items, almanac)


def begin_as(hero: Hero, profession: str | None, almanac: Almanac) -> Hero:
    """A new character leaves at home what the profession's kit replaces."""
    begun = hero.copy()
    if profession is not None:
        replaced = {almanac.items[id].kind for id in almanac.professions[profession].items}
        if "weapon" in replaced:
            begun.bag = tuple(stack for stack in begun.bag if almanac.items[stack[0].item].kind != "ammo")
        begun.worn = {slot: thing for slot, thing in begun.worn.items() if slot not in replaced}
        take_up(begun, profession, almanac)
    return begun


def arriving(hero: Hero, vacancy: Vacancy, almanac: Almanac) -> Hero:
    """W4: a successor brings only what they fight with, and it has no price."""
    if not vacancy.successor:
        return hero
    worn = {slot: replace(thing, worthless=True) for slot, thing in hero.worn.items() if slot != "mount"}
    ammo = [(thing, count) for thing, count in hero.bag if almanac.items[thing.item].kind == "ammo"]
    bag = tuple((replace(thing, worthless=True), count) for thing, count in ammo)
    return replace(hero, coins=0, mags=min(hero.mags, vacancy.mags), worn=worn, bag=bag)


def ready_made(id: int, seat: int, race: str, profession: str | None, almanac: Almanac) -> Hero:
    """Every die shows its middle face, or the higher of two."""
    rolls = almanac.races[race].rolls
    faces = {name: roll.sides // 2 + 1 if roll.sides else 0 for name, roll in rolls.items()}
    attributes = {name: rolls[name].base + faces[name] for name in ATTRIBUTES}
    return begin_as(born(id, seat, race, attributes, almanac), profession, almanac)


def next_ready(saga: Saga, seat: int) -> tuple[str, str]:
    """The first whose profession nobody has, and not one that an earlier seat is about to be offered."""
    taken = {hero.profession for hero in saga.heroes.values()}
    free = [build for build in saga.almanac.ready if build[1] not in taken] or list(saga.almanac.ready)
    return free[sum(vacancy.seat < seat for vacancy in saga.vacancies) % len(free)]


def ready_for(saga: Saga, vacancy: Vacancy) -> Hero:
    """In a campaign that begins high, their points are already spent."""
    hero = ready_made(len(saga.names), vacancy.seat, *next_ready(saga, vacancy.seat), saga.almanac)
    return seasoned(hero, vacancy.experience, saga.almanac) if saga.content.level else hero


def christened(saga: Saga, hero: Hero) -> Hero:
    """With a name that no other character has had, if the race has one left."""
    names = saga.almanac.races[hero.race].names
    unused = [name for name in names if name not in saga.names] or names
    name = unused[hero.id % len(unused)]
    return replace(hero, name=name, look=names.index(name) % 2)


def enrol(saga: Saga, hero: Hero) -> Hero:
    """Use up its id."""
    saga.names += (hero.name,)
    for party in saga.parties.values():
        if hero.seat not in party.seats and hero.seat in party.unmourned.values():
            party.strangers += (hero.id,)
    return hero


def join(saga: Saga, hero: Hero, experience: int = 0) -> None:
    """One who has no experience of their own is given this much, with its points to spend."""
    party, almanac = saga.party_of(hero.seat), saga.almanac
    hero = replace(
        hero if hero.experience or not experience else with_experience(hero, experience), woke=party.clock
    )
    saga.heroes[hero.id] = hero
    calling = None if hero.profession is None else almanac.professions[hero.profession].name
    saga.report(party, events.Joined(hero.id, almanac.races[hero.race].name, calling))


class TakeReady(Move[Saga], frozen=True):
    seat: int

    def run(self, saga: Saga, dice: Dice) -> None:
        hero = ready_for(saga, next(each for each in saga.vacancies if each.seat == self.seat))
        vacancy = _fill(saga, self.seat, None)
        join(saga, enrol(saga, christened(saga, arriving(hero, vacancy, saga.almanac))), vacancy.experience)
        saga.settle(saga.party_of(self.seat))


class PickRace(Move[Saga], frozen=True):
    seat: int
    race: str | None
    """With none, the d10 picks."""

    def run(self, saga: Saga, dice: Dice) -> None:
        party, races, id, race = (
            saga.party_of(self.seat),
            native_races(saga.almanac.races),
            len(saga.names),
            self.race,
        )
        if race is None:
            options = [each.name for each in races.values()]
            face = dice.roll(Stake("race", len(races), self.seat, who="", options=options))
            race = list(races)[face - 1]
            saga.report(party, events.RaceRolled(id, races[race].name, Roll(face)))
        forms, kind = races[race].rolls, races[race].name
        attributes = {attribute: forms[attribute].base for attribute in ATTRIBUTES}
        # Named first, because the story tells of each roll while the next is awaited.
        named = enrol(saga, christened(saga, born(id, self.seat, race, attributes, saga.almanac)))
        for attribute in ATTRIBUTES:
            if (form := forms[attribute]).sides:
                stake = Stake(attribute, form.sides, self.seat, who=named.name, bonus=form.base, about=kind)
                roll = Roll(dice.roll(stake), form.base)
                attributes[attribute] = roll.total
                saga.report(party, events.AttributeRolled(id, attribute, roll))
        draft = born(id, self.seat, race, attributes, saga.almanac)
        _fill(saga, self.seat, replace(draft, name=named.name, look=named.look))


class PickProfession(Move[Saga], frozen=True):
    seat: int
    profession: str | None

    def run(self, saga: Saga, dice: Dice) -> None:
        vacancy = _fill(saga, self.seat, None)
        assert vacancy.draft is not None
        hero = begin_as(vacancy.draft, self.profession, saga.almanac)
        join(saga, arriving(hero, vacancy, saga.almanac), vacancy.experience)
        saga.settle(saga.party_of(self.seat))


def creation_moves(saga: Saga, vacancy: Vacancy) -> list[Move]:
    seat = vacancy.seat
    if vacancy.draft is not None:
        return [PickProfession(seat, id) for id in (*open_professions(saga.almanac.professions), None)]
    return [TakeReady(seat), *(PickRace(seat, id) for id in (None, *native_races(saga.almanac.races)))]
