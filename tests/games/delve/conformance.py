"""What the conformance suite needs to know about Three Lives."""

from collections import Counter

from msgspec.structs import replace

from dicehall.games.delve.builds import write_build
from dicehall.games.delve.formats.built_in import BUILT_IN
from dicehall.games.delve.rules.model.content import ELIXIR, Cache, Monster, Passage, RoomPlan, Trap
from dicehall.games.delve.rules.model.skills import LOOKS, starting_builds
from dicehall.testing import Hooks

BUILDS = [write_build(kind, Counter(picks)) for kind in LOOKS for picks in starting_builds(kind)]
UNFINDABLE = 99


def options(random):
    party = random.choices(BUILDS, k=random.choice([1, 2, 3, 3]))
    seats = random.choices(["human", "bot:normal"], k=random.randint(1, len(party)))
    chosen = {"party": party, "seats": seats, "once_a_room": random.random() < 0.3}
    if random.random() < 0.4:
        return chosen | {"content": random.choice(BUILT_IN)}
    danger = random.choice(["gentle", "fair", "hard", "deadly"])
    return chosen | {
        "generate": {"size": random.randint(4, 20), "danger": danger, "seed": random.randrange(10**9)}
    }


def mastered(random):
    seats = ["human", *random.choices(["human", "bot:normal"], k=random.randint(1, 2))]
    seats.insert(random.randint(0, len(seats)), "gm")
    chosen = options(random) | {"party": random.choices(BUILDS, k=3), "seats": seats}
    if len(seats) == 4:
        return chosen | {"party": chosen["party"] + chosen["party"][:2], "big_party": True}
    return chosen


def disguise(state, after, seat, random):
    """The same delve, but with other things in each room that is still unknown, and with new secrets."""
    dungeon, twin = state.content, state.clone()
    tracked = {
        dungeon.passages[room.exits[number]].beyond(id)
        for id, room in after.rooms.items()
        for number in room.tracked
    }
    rooms = dict(dungeon.rooms)
    for id, plan in rooms.items():
        if id not in after.rooms and id not in tracked:
            imp = Monster("Imp", random.randint(2, 6))
            plan = replace(plan, name="Elsewhere", monsters=(imp,), lives=(2,), trap=Trap(3), finds=(ELIXIR,))
        if plan.cache is None and id != "@outside":
            plan = replace(plan, cache=Cache(UNFINDABLE, (ELIXIR,)))
            if id in twin.rooms:
                twin.rooms[id].cache_hidden = True
        rooms[id] = plan
    near, secret = random.choice(list(rooms)[1:]), len(dungeon.passages)
    rooms[near] = replace(rooms[near], passages=(secret, *rooms[near].passages))
    rooms["priest-hole"] = RoomPlan("Priest hole", (50.0, 50.0), (secret,))
    twin.content = replace(
        dungeon, rooms=rooms, passages=(*dungeon.passages, Passage((near, "priest-hole"), None, UNFINDABLE))
    )
    twin.relist()
    return twin


HOOKS = Hooks(options, disguise, branch_cap=None)
