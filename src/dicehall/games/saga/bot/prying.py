"""Asking, searching and unlocking where the party stands, each by its best hand."""

from dicehall.engine import Move
from dicehall.games.saga.bot.situation import Situation, health
from dicehall.games.saga.rules.story.here import SETTLEMENTS
from dicehall.games.saga.rules.town.talk import Ask
from dicehall.games.saga.rules.travel.locks import (
    OPENS,
    Force,
    PickLock,
    TurnKey,
    forcing_bonus,
    picking_bonus,
)
from dicehall.games.saga.rules.travel.searching import Search, SearchThoroughly, search_bonus

DIE = 10


def ask(now: Situation) -> Move | None:
    """Each new topic in any order, so that either choice is made at a branch. What costs comes last."""
    topics = [*now.scene.topics, *(topic for person in now.scene.people for topic in person.topics)]
    topics = [topic for topic in topics if not (topic.asked or topic.failed_today or topic.teleports)]
    now.random.shuffle(topics)
    for topic in sorted(topics, key=lambda topic: topic.price):
        if 2 * topic.price > now.purse().coins:
            break
        if (trap := topic.trap) is None:
            move = now.offered(Ask(now.own[0].id, topic.id)) if now.waited_for else None
        else:
            skill = {hero.id: now.sheets[hero.id].attributes[trap.attribute] for hero in now.candidates}
            best = max(skill, key=skill.__getitem__)
            able = skill[best] + DIE >= trap.number and health(now.heroes[best]) > 0.5
            move = now.offered(Ask(best, topic.id)) if able else None
        if move is not None:
            return move
    return None


def search(now: Situation) -> Move | None:
    if now.site is None:
        return None
    indoors = now.scene.plan is not None
    bonuses = {
        hero.id: search_bonus(now.sheets[hero.id], now.view.crafts, indoors) for hero in now.candidates
    }
    best = max(bonuses, key=bonuses.__getitem__)
    if not indoors and now.site.kind in (*SETTLEMENTS, "place"):
        return None if now.scene.searched else now.offered(Search(best))
    return now.offered(SearchThoroughly(best)) if now.scene.searched < max(1, bonuses[best] + DIE) else None


def unlock(now: Situation) -> Move | None:
    """A try costs only a round, so any chance will do."""
    if not now.scene.locks:
        return None
    if key := now.first(TurnKey):
        return key
    for lock in now.scene.locks:
        tries: list[tuple[int, Move]] = []
        for hero in now.candidates:
            sheet = now.sheets[hero.id]
            tries.append((picking_bonus(sheet, now.view.crafts, lock.resistance), PickLock(hero.id, lock.to)))
            if not lock.jammed:
                tries.append((forcing_bonus(sheet, lock.strength), Force(hero.id, lock.to)))
        bonus, best = max(tries, key=lambda pair: pair[0])
        if bonus + DIE >= OPENS and now.offered(best):
            return best
    return next(iter(now.casts("unlock")), None)
