"""Wounds, poison, curses and sleep, between fights."""

from dicehall.engine import Move
from dicehall.games.saga.bot.situation import Situation, health
from dicehall.games.saga.rules.combat.magic import Cast
from dicehall.games.saga.rules.model.calendar import DAY, FULL_SLEEP, WEARY
from dicehall.games.saga.rules.town.services import BuyHealing
from dicehall.games.saga.rules.travel.sleep import Camp, Lodge
from dicehall.games.saga.rules.view import SeenSite

FIT = 0.75
"""The share of their life that everyone should have before looking for trouble."""
FAINT = 0.35


def tend(now: Situation) -> Move | None:
    return _cure(now) or _heal(now) or _at_temple(now) or _drink(now)


def _cure(now: Situation) -> Move | None:
    return min(now.casts("cure_poison", "cure_curse"), key=lambda cast: cast.source is not None, default=None)


def _patients(now: Situation, cast: Cast) -> list[tuple[int, int]]:
    """The wounds and full life of each whom it would touch."""
    touched = (friend for friend in now.party.friends if cast.target in (None, friend.who))
    return [(friend.full_life - friend.life, friend.full_life) for friend in touched]


def _heal(now: Situation) -> Move | None:
    """From mags, when little of the spell would be spilt or the need is great."""
    best: tuple[float, Move | None] = 0, None
    for cast in now.casts("heal"):
        if cast.source is not None:
            continue
        patients, power = _patients(now, cast), now.power(cast)
        healed = sum(min(wounds, power) for wounds, _ in patients)
        need = max(wounds / full for wounds, full in patients)
        if need > (0.5 if now.follows_person else 1 - FIT) or healed >= 0.8 * power * len(patients):
            beast = cast.target is not None and cast.target.kind != "hero"
            value = (healed / max(1, now.spell(cast).cost) + need) * (0.1 if beast else 1)
            best = max(best, (value, cast), key=lambda pair: pair[0])
    return best[1]


def _at_temple(now: Situation) -> Move | None:
    """A companion leaves it to the leader to spend time and the common purse on scratches."""
    for healing in now.all(BuyHealing):
        hero = now.heroes[healing.hero]
        wanted = (
            health(hero) < 0.5 and healing.fee <= hero.coins if now.follows_person else health(hero) < 0.9
        )
        if wanted and healing.patient.kind == "hero":
            return healing
    return None


def _drink(now: Situation) -> Move | None:
    """Potions and charges are for those who cannot wait for a healer's sleep."""
    limit = FAINT if now.follows_person or _healers(now) else 0.55
    for cast in sorted(now.casts("heal"), key=now.power):
        who = cast.target
        if cast.source and who and who.kind == "hero" and health(now.heroes[who.id]) < limit:
            return cast
    return None


def _healers(now: Situation) -> list[int]:
    return [id for id, hero in now.heroes.items() if now.known(hero, "heal")]


def needs_sleep(now: Situation, before_danger: bool = False) -> bool:
    """For its own sake, or for the mags that it brings."""
    if now.awake >= WEARY - FULL_SLEEP:
        return True
    heroes = now.party.heroes
    poisoned = any(hero.poisoned is not None for hero in heroes)
    drained = [hero for hero in heroes if hero.mags < hero.attributes["mags"]]
    if poisoned:
        return any(now.known(hero, "cure_poison") for hero in drained)
    hurt = any(health(hero) < FIT for hero in heroes)
    return any(
        (hurt and now.known(hero, "heal"))
        or (before_danger and 2 * hero.mags < hero.attributes["mags"] and now.known(hero, "heal", "harm"))
        for hero in drained
    )


def sleep(now: Situation, before_danger: bool = False) -> Move | None:
    """A bed is too good to pass by, so it is taken sooner."""
    if (bed := now.first(Lodge)) and (now.awake >= DAY // 2 or needs_sleep(now, before_danger=True)):
        return bed
    if (camp := now.first(Camp)) and needs_sleep(now, before_danger):
        return next(iter(now.casts("ward")), camp)
    return None


def help_needed(now: Situation) -> list[SeenSite]:
    """Antidotes or temples that the party can pay for, if it has a trouble that it cannot mend by itself."""
    sites = now.party.sites.values()
    poisoned = [hero for hero in now.provided_for if hero.poisoned is not None]
    if poisoned and not any(now.known(hero, "cure_poison") for hero in now.party.heroes):
        coins = max(now.shopping_purse(hero).coins for hero in poisoned)
        if markets := [site for site in sites if site.antidote is not None and site.antidote <= coins]:
            return markets
    wounded = [hero for hero in now.provided_for if health(hero) < 0.6]
    if not wounded or _healers(now):
        return []
    coins = max(now.purse(hero).coins for hero in wounded)
    return [site for site in sites if site.temple is not None and site.temple <= coins]
