"""Life lost and regained (W4, W22, W23), by characters and by those who go with them."""

from msgspec.structs import replace

from dicehall.engine import Dice
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.gear import lay_down
from dicehall.games.saga.rules.character.mourning import remember
from dicehall.games.saga.rules.character.ownership import end_loan
from dicehall.games.saga.rules.character.training import inheritance
from dicehall.games.saga.rules.events import Cause, Named
from dicehall.games.saga.rules.model.almanac import Attribute, Creature
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Hireling, Party
from dicehall.games.saga.rules.model.vacancy import Vacancy
from dicehall.games.saga.rules.stakes import Stake
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.marks import mark

CURSABLE: tuple[Attribute, ...] = ("strength", "dexterity", "mobility", "perception")


def friends(saga: Saga, party: Party) -> list[Who]:
    """All of the party who can be hurt or healed now. Mounts wait outside closed places."""
    heroes = [hero for hero in saga.members(party) if not (party.fight and hero.id in party.fight.fled)]
    return [
        *(Who("hero", hero.id) for hero in heroes),
        *(Who("hireling", hireling.id) for hireling in party.hirelings),
        *(Who("mount", hero.id) for hero in heroes if "mount" in hero.worn and party.room is None),
    ]


def _hireling(party: Party, who: Who) -> Hireling:
    return next(hireling for hireling in party.hirelings if hireling.id == who.id)


def creature_of(saga: Saga, party: Party, who: Who) -> Creature:
    """Of anyone but a character."""
    if who.kind == "mount":
        id = saga.almanac.items[saga.heroes[who.id].worn["mount"].item].creature or ""
    elif who.kind == "foe" and party.fight is not None:
        id = party.fight.foes[who.id].creature
    else:
        id = _hireling(party, who).creature
    return saga.almanac.creatures[id]


def named(saga: Saga, party: Party, who: Who) -> Named:
    if who.kind == "hero":
        return Named(who, saga.heroes[who.id].name)
    if who.kind == "hireling":
        return Named(who, saga.content.people[_hireling(party, who).person].name)
    return Named(who, creature_of(saga, party, who).name)


def wounds_of(saga: Saga, party: Party, who: Who) -> int:
    """A friend's."""
    if who.kind == "hero":
        return saga.heroes[who.id].attributes["life"] - saga.heroes[who.id].life
    if who.kind == "mount":
        return saga.heroes[who.id].worn["mount"].wounds
    return creature_of(saga, party, who).life - _hireling(party, who).life


def _change_life(saga: Saga, party: Party, who: Who, by: int) -> int:
    """Returns what is left."""
    if who.kind == "hero":
        saga.heroes[who.id].life += by
        return saga.heroes[who.id].life
    if who.kind == "mount":
        rider = saga.heroes[who.id]
        mount = rider.worn["mount"]
        rider.alter(mount, replace(mount, wounds=mount.wounds - by))
    else:
        party.hirelings = tuple(
            replace(h, life=h.life + by) if h.id == who.id else h for h in party.hirelings
        )
    return creature_of(saga, party, who).life - wounds_of(saga, party, who)


def heal(saga: Saga, party: Party, who: Who, amount: int) -> None:
    if amount := min(amount, wounds_of(saga, party, who)):
        _change_life(saga, party, who, amount)
        saga.report(party, events.Healed(named(saga, party, who), amount))


def wound(saga: Saga, party: Party, who: Who, amount: int, cause: Cause) -> None:
    """A friend."""
    if _change_life(saga, party, who, -amount) > 0:
        return
    saga.report(party, events.Died(named(saga, party, who), cause))
    if who.kind == "hero":
        remember(saga, party, saga.heroes[who.id], cause)
        _bury(saga, party, saga.heroes[who.id])
    elif who.kind == "mount":
        rider = saga.heroes[who.id]
        rider.worn = {slot: thing for slot, thing in rider.worn.items() if slot != "mount"}
    else:
        mark(saga, party, "dead", _hireling(party, who).person)
        party.hirelings = tuple(hireling for hireling in party.hirelings if hireling.id != who.id)


def release(saga: Saga, party: Party, hireling: Hireling) -> None:
    """W11: they leave with their wounds."""
    wounds = wounds_of(saga, party, Who("hireling", hireling.id))
    saga.hireling_wounds = {**saga.hireling_wounds, hireling.person: wounds}
    party.hirelings = tuple(other for other in party.hirelings if other.id != hireling.id)


def hurt(saga: Saga, party: Party, hero: Hero, amount: int, cause: Cause) -> None:
    saga.report(party, events.Hurt(hero.id, amount, cause))
    wound(saga, party, Who("hero", hero.id), amount, cause)


def _bury(saga: Saga, party: Party, hero: Hero) -> None:
    """W4. Whoever comes next has half their experience, or could not live where they fell."""
    owned = (*((thing, 1) for thing in hero.worn.values()), *hero.bag)
    lay_down(saga, party, tuple(stack for stack in owned if not stack[0].worthless), hero.coins)
    del saga.heroes[hero.id]
    end_loan(saga, hero)  # The successor is the owner's to make, when they are back.
    saga.vacancies += (
        Vacancy(hero.seat, experience=inheritance(saga, hero), successor=True, mags=hero.mags),
    )
    for other in saga.parties.values():
        if other is not party and hero.id not in other.strangers:
            other.unmourned = {**other.unmourned, hero.id: hero.seat}


def poison(saga: Saga, party: Party, hero: Hero) -> None:
    if hero.poisoned is None:
        hero.poisoned = party.clock
        saga.report(party, events.Poisoned(hero.id))


def curse(saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
    if hero.curse is None:
        hero.curse = CURSABLE[dice.roll(Stake("curse", len(CURSABLE), who=hero.name, options=CURSABLE)) - 1]
        saga.report(party, events.Cursed(hero.id, hero.curse))


def cure(saga: Saga, party: Party, hero: Hero, of_curse: bool) -> None:
    if of_curse:
        hero.curse = None
    else:
        hero.poisoned = None
    saga.report(party, events.Cured(hero.id, of_curse))


def break_something(saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
    """W21."""
    if whole := [thing for slot, thing in hero.worn.items() if slot != "mount" and not thing.broken]:
        names = [saga.almanac.items[thing.item].name for thing in whole]
        stake = Stake("breakage", len(whole), who=hero.name, options=names)
        thing = whole[dice.roll(stake) - 1] if whole[1:] else whole[0]
        hero.alter(thing, replace(thing, broken=True))
        saga.report(party, events.Broke(hero.id, saga.almanac.items[thing.item].name))
