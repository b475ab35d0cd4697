"""W31: spells, from a caster's mags, an item's charge or a bottle."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from dicehall.engine import Dice, Move
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.crafts import repair
from dicehall.games.saga.rules.character.sheet import skill_in
from dicehall.games.saga.rules.combat.blows import fight_of, strike, unprime
from dicehall.games.saga.rules.combat.fighting import spend_turn
from dicehall.games.saga.rules.combat.wounds import cure, friends, heal, wounds_of
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.model.almanac import Craft, Spell
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import SETTLEMENTS
from dicehall.games.saga.rules.travel.clock import pass_time
from dicehall.games.saga.rules.travel.locks import latches, spring
from dicehall.games.saga.rules.travel.overland import spirit_away
from dicehall.games.saga.rules.travel.parties import meet
from dicehall.games.saga.rules.travel.sight import look_around

HARMFUL = ("harm", "stun")
_IN_FIGHTS_ONLY = (*HARMFUL, "shield", "might", "vanish")
_IN_PEACE_ONLY = ("haste", "ward", "farsight", "unlock", "teleport")
_ON_SOMEONE = (*HARMFUL, "heal", "cure_poison", "cure_curse", "refresh", "shield", "might", "mend")


def power_of(spell: Spell, caster: Hero, source: Thing | None, crafts: Mapping[str, Craft]) -> int:
    """Lore adds only to what comes from the caster's own mags."""
    learned = source is None and spell.effect in (*HARMFUL, "heal")
    return spell.strength + (skill_in(caster, "lore", crafts) if learned else 0)


class Cast(Deed, frozen=True):
    spell: str
    source: Thing | None = None
    """The potion or charged item."""
    target: Who | None = None
    """With none, it touches all that it can."""
    site: str | None = None
    """Where a teleport goes."""

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        spell, fighting = saga.almanac.spells[self.spell], party.fight is not None
        targets = [self.target] if self.target else _subjects(saga, party, spell)
        self._pay(saga, party, hero, spell)
        power = power_of(spell, hero, self.source, saga.almanac.crafts)
        if fighting:
            spend_turn(party, hero)
        if spell.effect in HARMFUL:
            number, caster = saga.sheet(hero).attributes["perception"] + power, Who("hero", hero.id)
            for target in targets:
                strike(saga, party, caster, target, number, spell.name, dice, stuns=spell.effect == "stun")
            unprime(fight_of(party), caster)
        elif spell.effect in _ON_SOMEONE:
            for target in targets:
                _help(saga, party, spell, power, target)
        else:
            self._work(saga, party, hero, spell, dice)
        if not fighting:
            pass_time(saga, party, 1)

    def _pay(self, saga: Saga, party: Party, hero: Hero, spell: Spell) -> None:
        item = saga.almanac.items[self.source.item] if self.source else None
        if self.source is None or item is None:
            hero.mags -= spell.cost
        elif item.kind == "potion":
            hero.stow(self.source, -1)
        else:
            hero.alter(self.source, replace(self.source, charge=self.source.charge - spell.cost))
        potion = item is not None and item.kind == "potion"
        saga.report(
            party, events.Used(hero.id, spell.effect, spell.name, item.name if item else None, potion)
        )

    def _work(self, saga: Saga, party: Party, hero: Hero, spell: Spell, dice: Dice) -> None:
        match spell.effect:
            case "vanish":
                fight_of(party).fled = tuple(each.id for each in saga.members(party))
            case "haste":
                party.haste = spell.strength
            case "ward":
                party.warded = True
            case "farsight":
                look_around(saga, party, spell.strength)
            case "unlock":
                for latch in latches(saga, party).values():
                    if latch.lock.resistance <= spell.strength:
                        spring(saga, party, hero, latch, dice)
            case "teleport":
                spirit_away(party, saga.content.sites[self.site or ""].at)
                meet(saga, party)


def _help(saga: Saga, party: Party, spell: Spell, power: int, who: Who) -> None:
    match spell.effect:
        case "heal":
            heal(saga, party, who, power)
        case "shield":
            fight_of(party).shields = {**fight_of(party).shields, who.key: power}
        case "might":
            fight_of(party).might = {**fight_of(party).might, who.key: power}
        case "cure_poison" | "cure_curse":
            cure(saga, party, saga.heroes[who.id], spell.effect == "cure_curse")
        case "refresh":
            hero = saga.heroes[who.id]
            amount = min(power, hero.attributes["mags"] - hero.mags)
            hero.mags += amount
            saga.report(party, events.Refreshed(hero.id, amount))
        case "mend":
            hero = saga.heroes[who.id]
            repair(saga, party, hero, next(thing for thing in hero.things() if thing.broken), rank=2)


def _subjects(saga: Saga, party: Party, spell: Spell) -> list[Who]:
    """Those whom it would change."""
    if spell.effect in HARMFUL:
        fight = fight_of(party)
        return [
            Who("foe", id) for id in fight.standing() if not (spell.effect == "stun" and fight.foes[id].wary)
        ]
    return [who for who in friends(saga, party) if _would_help(saga, party, spell, who)]


def _would_help(saga: Saga, party: Party, spell: Spell, who: Who) -> bool:
    match spell.effect:
        case "heal":
            return wounds_of(saga, party, who) > 0
        case "shield" | "might":
            boons = fight_of(party).shields if spell.effect == "shield" else fight_of(party).might
            return who.kind != "mount" and boons.get(who.key, 0) < spell.strength
        case _ if who.kind != "hero":
            return False
        case "cure_poison":
            return saga.heroes[who.id].poisoned is not None
        case "cure_curse":
            return saga.heroes[who.id].curse is not None
        case "refresh":
            return saga.heroes[who.id].mags < saga.heroes[who.id].attributes["mags"]
        case "mend":
            return any(thing.broken for thing in saga.heroes[who.id].things())
    return False


def _sources(saga: Saga, hero: Hero) -> Iterator[tuple[str, Thing | None]]:
    items, spells = saga.almanac.items, saga.almanac.spells
    yield from ((id, None) for id in hero.spells if spells[id].cost <= hero.mags)
    for thing in hero.things():
        item = items[thing.item]
        if (
            item.spell
            and not thing.broken
            and (item.kind == "potion" or spells[item.spell].cost <= thing.charge)
        ):
            yield item.spell, thing


def casts(saga: Saga, party: Party, hero: Hero) -> list[Move]:
    """Only those that would do something."""
    moves: list[Move] = []
    for id, source in _sources(saga, hero):
        spell = saga.almanac.spells[id]
        if spell.effect in (_IN_FIGHTS_ONLY if party.fight is None else _IN_PEACE_ONLY):
            continue
        if spell.effect == "teleport":
            moves += [Cast(hero.id, id, source, site=site) for site in _havens(saga, party)]
        elif spell.effect not in _ON_SOMEONE:
            moves += [Cast(hero.id, id, source)] if _would_work(saga, party, spell) else []
        elif spell.target in ("party", "place"):
            moves += [Cast(hero.id, id, source)] if _subjects(saga, party, spell) else []
        else:
            subjects = _subjects(saga, party, spell)
            own = Who("hero", hero.id)
            moves += [
                Cast(hero.id, id, source, who) for who in subjects if spell.target != "self" or who == own
            ]
    return moves


def _havens(saga: Saga, party: Party) -> list[str]:
    sites = saga.content.sites
    visited = (id for id in party.sites if id in party.visited)
    return [id for id in visited if sites[id].kind in SETTLEMENTS and sites[id].at != party.cell]


def _would_work(saga: Saga, party: Party, spell: Spell) -> bool:
    match spell.effect:
        case "haste":
            return party.haste < spell.strength
        case "ward":
            return not party.warded
        case "farsight":
            return party.room is None
        case "unlock":
            return any(latch.lock.resistance <= spell.strength for latch in latches(saga, party).values())
    return True
