"""Three Lives: positions, and what came of a move on the real state."""

from random import Random

from msgspec.structs import replace

import dicehall
from dicehall.games.delve.rules import events
from dicehall.games.delve.rules.combat.fights import Fight
from dicehall.games.delve.rules.combat.flight import Flee, Hold
from dicehall.games.delve.rules.combat.parley import Talk
from dicehall.games.delve.rules.exploration.travel import Jump, WhereToLand
from dicehall.games.delve.rules.model.content import RoomPlan
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.turn import WhatNow
from tests.games.delve import conformance
from tests.games.delve.rules.position import NO_WANDERERS, inside, lair, trap

RISKY = {"fight", "talk", "flee", "hold", "retreat", "blink", "go", "slip", "jump", "land", "cross"}
COVERS = {"fight", "talk", "flee", "hold", "go", "cross", "slip", "blink"}
GUARDED = ("rogue", "sage:teleportation,destruction", "brute:bodyguard")
_PIT = "unseen-pit"


def rigged():
    yield inside(*GUARDED, hall=lair(count=2)).state
    yield (game := inside(*GUARDED, ledge={"obstacle": {"difficulty": 3}}, hall=lair(trap=trap()))).state
    game.go("hall")  # The question is now how to cross.
    yield game.state

    game = inside("rogue:archery", "brute:bodyguard,berserker,paladin", "sage:invisibility", hall=lair())
    game.set_lives(1, 2, 1)
    yield game.state

    game = inside("brute:bodyguard", "brute:bodyguard", "rogue", porch={}, hall=lair(count=2, lives=2))
    game.go("hall")
    game.state.gm, game.state.seats = 1, 2
    game.state.relist()
    yield game.state

    game = inside("brute", "rogue:pet", porch={}, hall=lair(trap=trap("snare", 6)))
    game.go("hall", 1)
    game.set_lives(2, 1)
    yield game.state

    game = inside(*GUARDED, ledge={"obstacle": {"difficulty": 4, "falls_to": "pit"}}, hall={}, pit=lair())
    yield game.state

    # After a jump, the way back leads into a room that nobody has seen.
    game = inside("sage:teleportation", "rogue", porch={}, dark=lair(), hall=lair())
    game.play(Jump(0, game.exit("dark")))
    yield game.state

    game = inside("brute", "rogue", porch={}, hall={"monsters": [*lair(6)["monsters"], *lair(3)["monsters"]]})
    game.go("hall")
    yield game.state
    game.play(Hold(Figure(0)), NO_WANDERERS)
    yield game.state


def played():
    for seed in range(24):
        random, dice = Random(seed), dicehall.Dice(seed)
        options = (conformance.options if seed % 3 else conformance.mastered)(random)
        state, bot = (
            dicehall.load("delve").new(dice, **options),
            dicehall.catalog.manifest("delve").bot("normal"),
        )
        for number in range(60):
            if state.outcome:
                break
            if number % 2 == 0:
                yield state
            moves = state.moves(seat := state.to_act()[0])
            aimless = seat == state.gm or random.random() < 0.3
            state.play(
                seat, random.choice(moves) if aimless else bot(seed).choose(state.view(seat), moves), dice
            )


def is_weighed(move, odds):
    return move.tag in RISKY


def as_assumed(state, seat, move, odds):
    """The figures leave out what is in unseen rooms and at the end of a fall, so those are emptied.

    A jump over an unseen room may end anywhere, and must show no figure.
    """
    if move.tag in ("jump", "land") and state.beyond(move.exit) not in state.rooms:
        assert not odds.stakes
        return None
    rooms = {_PIT: RoomPlan("Pit", (99.0, 99.0), ())}
    for id, plan in state.content.rooms.items():
        if id not in state.rooms:
            plan = replace(plan, monsters=(), lives=(), trap=None, finds=(), chest=None, cache=None)
        if plan.obstacle and plan.obstacle.falls_to:
            plan = replace(plan, obstacle=replace(plan.obstacle, falls_to=_PIT))
        rooms[id] = plan
    twin = state.clone()
    twin.content = replace(state.content, rooms=rooms)
    return twin


def outcome(start, seat, move, dice):
    """Read off the heroes and rooms after each task. Only the agility rolls are taken from the story."""
    delve, found, told = start.clone(), set(), []
    delve.begin(seat, move)
    while delve.outcome is None and not isinstance(delve.agenda[-1], WhatNow):
        if delve.busy:
            before = delve.clone()
            told += (news := delve.advance(dice, tasks=1))
            peace = any(isinstance(each, events.PeaceMade) for each in news)
            found |= set() if peace else set(_changes(before, delve))
        elif isinstance(delve.agenda[-1], WhereToLand):
            break
        else:
            delve.begin(asked := delve.to_act()[0], _plainest(delve, asked))
    if agility := [e.roll.passed for e in told if isinstance(e, events.FlightTried | events.CrossingTried)]:
        found |= {"all get away" if isinstance(move, Flee) else "all cross safely"} if all(agility) else set()
    if isinstance(move, Talk):
        (talked,) = (each for each in told if isinstance(each, events.Talked))
        found.add("agreed" if talked.roll.passed else "refused for good")
    return found


def _plainest(delve, seat):
    moves = [move for move in delve.moves(seat) if not move.free]
    if fights := [move for move in moves if isinstance(move, Fight)]:
        return min(fights, key=lambda m: delve.view(seat).foe(m.figure.hero, m.slot).monster.strength)
    return next((move for move in moves if move.tag == "stand_by"), moves[0])


def _changes(before, after):
    for was, now in zip(before.heroes, after.heroes, strict=True):
        name = was.name
        if now.lives < was.lives:
            yield (f"{name} loses a life" if now.lives else f"{name} dies"), was.id
        if now.room == _PIT != was.room:
            yield f"{name} falls", was.id
        if now.lives and _followers(after, now) < _followers(before, was):
            yield "a follower is lost"
    for id, was in before.rooms.items():
        now = after.rooms[id]
        if now.wanderers and not was.wanderers:
            yield "wanderers come"
        if now.snared and not was.snared:
            yield "snared"
        if before.present(id) and was.lives:
            for lives, left in zip(was.lives, now.lives or [0] * len(was.lives), strict=True):
                yield from ["slays"] * (left == 0 < lives) + ["wounds"] * (left < lives > 1)


def _followers(delve, hero):
    snared = (room.snared for room in delve.rooms.values() if room.snared)
    return hero.followers + sum(figure == Figure(hero.id, follower=True) for figure in snared)
