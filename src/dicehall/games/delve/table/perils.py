"""What a button warns of: the chance that a hero on their last life dies, and a jump with no way back."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from dicehall.display.oracle import percent
from dicehall.engine import Move
from dicehall.games.delve.rules.combat.fights import Fight
from dicehall.games.delve.rules.combat.flight import FLIGHT, Flee
from dicehall.games.delve.rules.exploration.travel import Cross, Go, Jump, Land, Slip
from dicehall.games.delve.rules.model.content import OUTSIDE, Check, Thing
from dicehall.games.delve.rules.model.hero import HEROES, Figure, group_of
from dicehall.games.delve.rules.model.room import Exit
from dicehall.games.delve.rules.view import DelveView, ExitView, HeroView, RoomView
from dicehall.games.delve.table.left_behind import left_behind
from dicehall.games.delve.table.names import Names


def peril(names: Names, move: Move) -> str:
    words = names.words
    if isinstance(move, Jump | Land) and may_strand(names.view, move):
        return words("peril-stranded")
    warnings = [
        words("peril-dies", hero=names.hero(hero), chance=percent(words, chance))
        for hero, chance in deaths(names.view, move).items()
    ]
    if inside := left_behind(names.view, move):
        warnings.append(words("peril-left-behind", heroes=names.heroes(inside)))
    return " · ".join(warnings)


def deaths(view: DelveView, move: Move) -> dict[int, Fraction]:
    """By hero, of this move's own roll, if no Bodyguard steps in. What waits in the next room is left out."""
    risks: dict[int, Fraction] = {}
    match move:
        case Fight(Figure(id, False), slot) if view.heroes[id].lives == 1:
            risks = {id: _loses_round(view, view.heroes[id], slot)}
        case Flee(room):
            risks = {hero.id: _fails(hero, "agility", FLIGHT) for hero in runners(view, view.rooms[room])}
        case Go(id, exit):
            risks = _crossing(view, group_of(view.heroes[id], view.heroes), exit)
        case Slip(id, exit):
            risks = _crossing(view, [view.heroes[id]], exit)
        case Cross(ids, exit, teleporter=None):
            risks = _crossing(view, [view.heroes[id] for id in ids], exit)
    return {id: chance for id, chance in risks.items() if chance and view.heroes[id].lives == 1}


def runners(view: DelveView, room: RoomView) -> list[HeroView]:
    """D16: not the snared, the fallen, or those with a lock behind them."""
    return [
        hero
        for hero in view.present(room.id)
        if hero.came_by is not None and not room.exits[hero.came_by].lock and room.snared != HEROES[hero.id]
    ]


def _fails(hero: HeroView, check: Check, difficulty: int) -> Fraction:
    return Fraction(min(6, max(0, difficulty - hero.bonuses[check] - 1)), 6)


def _crossing(view: DelveView, heroes: Iterable[HeroView], exit: Exit) -> dict[int, Fraction]:
    if (obstacle := view.rooms[exit.room].obstacle) is None or obstacle.falls:
        return {}
    return {h.id: _fails(h, "agility", obstacle.difficulty) for h in heroes if h.came_by != exit.number}


def _loses_round(view: DelveView, fighter: HeroView, slot: int) -> Fraction:
    """The archers leave the monster standing (D32), and the fighter misses. Stealth helps the first roll."""
    room, foe = view.rooms[fighter.room], view.foe(fighter.id, slot)
    archers = [
        hero
        for hero in view.present(room.id)
        if "archery" in hero.skills
        and not (hero is fighter or hero.holds_fire or room.snared == HEROES[hero.id])
    ]
    rollers = [*sorted(archers, key=lambda hero: hero.id not in room.unseen), fighter]
    *shots, blow = (
        _fails(hero, "combat", foe.monster.strength - (hero is rollers[0] and hero.id in room.unseen))
        for hero in rollers
    )
    return _stands(foe.lives, shots) * blow


def _stands(lives: int, misses: Sequence[Fraction]) -> Fraction:
    if not lives or not misses:
        return Fraction(lives > 0)
    return misses[0] * _stands(lives, misses[1:]) + (1 - misses[0]) * _stands(lives - 1, misses[1:])


def landings(view: DelveView, exit: Exit) -> list[ExitView] | None:
    """Where a jump may end, if the room jumped over is known."""
    if (over := view.rooms[exit.room].exits[exit.number].to) is None:
        return None
    return [way for way in view.rooms[over].exits if way.to not in (exit.room, OUTSIDE)]


def may_strand(view: DelveView, move: Jump | Land) -> bool:
    """D45: a jump passes locks, and with the last charge gone the way back may be barred by one."""
    group = group_of(view.heroes[move.hero], view.heroes)
    left = sum(hero.charges.get("teleportation", 0) for hero in group) - isinstance(move, Jump)
    if left or any("lockpicking" in hero.skills for hero in group):
        return False
    keys = {thing for hero in group for thing in hero.things}

    def opens(way: ExitView) -> bool:
        return way.lock is None or Thing("key", way.lock) in keys

    home = [OUTSIDE]
    for id in home:
        home += {way.to for way in view.rooms[id].exits if way.to and opens(way)} - set(home)
    over = view.rooms[move.exit.room].exits[move.exit.number].to
    if (ways := landings(view, move.exit)) is None:
        return True
    if isinstance(move, Land):
        ways = [way for way in ways if way.number == move.number]
    if not ways:
        return over not in home
    return not all(way.to in home or (over in home and opens(way)) for way in ways)
