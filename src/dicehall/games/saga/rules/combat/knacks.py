"""W17: what a profession can do in place of a plain attack."""

from collections.abc import Sequence

from dicehall.engine import Dice, Move
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.blows import fight_of, hero_strikes, reachable, strike, unprime
from dicehall.games.saga.rules.combat.fighting import spend_turn
from dicehall.games.saga.rules.combat.wounds import friends, named
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.model.almanac import Knack
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.model.things import count_of
from dicehall.games.saga.rules.state import Saga

LUNGE_COST = 2
"""The points of defence that go for each point of attack."""


def swept(within_reach: Sequence[int], foe: int) -> tuple[int, int]:
    """That foe and the next in line, which after the last is the first."""
    return foe, within_reach[(within_reach.index(foe) + 1) % len(within_reach)]


def _knacks(saga: Saga, hero: Hero) -> tuple[Knack, ...]:
    return () if hero.profession is None else saga.almanac.professions[hero.profession].knacks


class UseKnack(Deed, frozen=True):
    knack: int
    """Its place among those of their profession."""
    target: Who | None = None

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        fight, knack, own = fight_of(party), _knacks(saga, hero)[self.knack], Who("hero", hero.id)
        at, strength = self.target or own, knack.strength
        spend_turn(party, hero)
        target = named(saga, party, self.target) if self.target else None
        saga.report(party, events.UsedKnack(hero.id, knack.name, knack.effect, strength, target))
        match knack.effect:
            case "cover":
                fight.covers = {**fight.covers, hero.id: (at.id, strength)}
            case "aim" | "aid":
                fight.primed = {**fight.primed, at.key: strength}
            case "lunge":
                fight.stances = {**fight.stances, own.key: -LUNGE_COST * strength}
                hero_strikes(saga, party, hero, [at.id], dice, strength)
            case "sweep":
                foes = swept(reachable(saga, fight, saga.sheet(hero).ranged), at.id)
                hero_strikes(saga, party, hero, foes, dice, -strength)
            case "expose":
                fight.shields = {**fight.shields, at.key: fight.shields.get(at.key, 0) - strength}
                fight.foes[at.id].exposed = True
            case "hinder":
                fight.might = {**fight.might, at.key: -strength}
            case "distract":
                number = saga.sheet(hero).attributes["perception"] + strength
                fight.foes[at.id].tricked = bool(strike(saga, party, own, at, number, knack.name, dice, True))
                unprime(fight, own)


def knack_moves(saga: Saga, party: Party, hero: Hero) -> list[Move]:
    """Only those that would do something."""
    return [
        UseKnack(hero.id, number, target)
        for number, knack in enumerate(_knacks(saga, hero))
        for target in _targets(saga, party, hero, knack)
    ]


def _targets(saga: Saga, party: Party, hero: Hero, knack: Knack) -> Sequence[Who | None]:
    fight, own = fight_of(party), Who("hero", hero.id)
    if knack.effect == "aim":
        return [None] if fight.primed.get(own.key, 0) < knack.strength else []
    if knack.effect in ("cover", "aid"):
        others = [who for who in friends(saga, party) if who.kind == "hero" and who != own]
        if knack.effect == "aid":
            return [who for who in others if fight.primed.get(who.key, 0) < knack.strength]
        return [who for who in others if fight.covers.get(hero.id) != (who.id, knack.strength)]
    sheet = saga.sheet(hero)
    ranged = sheet.ranged or knack.effect == "distract"
    foes = {Who("foe", id): fight.foes[id] for id in reachable(saga, fight, ranged)}
    match knack.effect:
        case "sweep" if len(foes) < 2 or (sheet.ranged and sheet.ammo and count_of(hero.bag, sheet.ammo) < 2):
            return []
        case "expose":
            return [who for who, foe in foes.items() if not foe.exposed]
        case "hinder":
            return [who for who in foes if fight.might.get(who.key, 0) > -knack.strength]
        case "distract":
            return [who for who, foe in foes.items() if not (foe.tricked or foe.wary or foe.stunned)]
    return list(foes)
