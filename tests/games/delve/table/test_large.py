"""A dungeon too large to draw whole at each move. What is remembered changes nothing, and tells no secret."""

from random import Random

import pytest

from dicehall import Dice, Refused
from dicehall.catalog import manifest
from dicehall.files.document import Document
from dicehall.games.delve.formats.reader import sound_dungeon
from dicehall.games.delve.rules.views import recent
from dicehall.games.delve.table.map import atlas
from tests.games.delve.grid import grid_dungeon

PARTS = manifest("delve")
GAME, PLAYER, GM = PARTS.game, 0, 1
SIZE = 110


def start(data):
    return GAME.new(Dice(seed=1), seats=["human", "gm"], content=sound_dungeon(Document.of(data)))


def decree(state, **command):
    state.play(GM, GAME.read_command(command), Dice(seed=1))


def page(presenter, state, seat):
    """All seats give one address, so that nothing but the view tells them apart."""
    return presenter.regions(state.view(seat), state.moves(seat), "/t")


def afresh(monkeypatch, state, seat):
    with monkeypatch.context() as patch:
        patch.setattr(recent, "_slot", lambda *_: recent._Slot())
        patch.setattr(atlas, "_slot", lambda *_: atlas._Slot())
        return state.view(seat), page(PARTS.present("en"), state, seat)


def any_command(state, random):
    plans, passages = state.content.rooms, state.content.passages
    room, secret = random.choice(list(plans)), [n for n, way in enumerate(passages) if way.secret]
    near = random.choice(plans[state.heroes[0].room].passages)
    return random.choice(
        [
            {"type": "reveal_room", "room": room},
            {"type": "hide_room", "room": random.choice(list(state.rooms))},
            {"type": "describe_room", "room": room, "name": f"Renamed {random.random()}"},
            {"type": "set_trap", "room": room, "difficulty": 2},
            {"type": "add_room", "room": room, "name": "New", "secret": random.choice([None, 3])},
            {"type": "set_lock", "passage": near, "lock": "tin"},
            {
                "type": "open_lock",
                "passage": random.choice([n for n, way in enumerate(passages) if way.lock]),
            },
            {"type": "reveal_passage", "passage": random.choice(secret)},
            {"type": "hide_passage", "passage": random.choice(state.found or secret)},
            {"type": "relocate", "heroes": [random.randrange(3)], "room": room},
        ]
    )


@pytest.mark.parametrize(
    ("seed", "revealed", "steps"),
    [(0, 45, 12), (1, 97, 12), *(pytest.param(n, n * 25, 100, marks=pytest.mark.slow) for n in (2, 4))],
)
def test_what_is_remembered_is_what_would_be_drawn(monkeypatch, seed, revealed, steps):
    random, data = Random(seed), grid_dungeon(SIZE, seed)
    data["passages"] += [["r1", "r9"], ["r10", "r109"], ["r0", "r99"]]  # These bend around other rooms.
    state, dice, presenters = start(data), Dice(seed=seed), [PARTS.present("en") for _ in (PLAYER, GM)]
    for id in random.sample(sorted(data["rooms"]), revealed):
        state.see(id)
    saved = [GAME.save(state)]
    while len(saved) < steps and state.outcome is None:
        if (roll := random.random()) < 0.15:
            state = GAME.restore(state.content, random.choice(saved))
        elif roll < 0.5:
            seat = state.to_act()[0]
            state.play(seat, random.choice(state.moves(seat)), dice)
        else:
            try:
                decree(state, **any_command(state, random))
            except Refused:
                continue
        saved.append(GAME.save(state))
        for seat, presenter in enumerate(presenters):
            assert (state.view(seat), page(presenter, state, seat)) == afresh(monkeypatch, state, seat)


def test_a_player_is_shown_the_same_whatever_the_gm_writes_sees_and_takes_back():
    plain, other = grid_dungeon(SIZE + 10), grid_dungeon(SIZE + 10)
    unseen = [f"r{number}" for number in range(SIZE - 5, SIZE + 10)]
    for id in unseen[:-1]:
        other["rooms"][id] |= {"name": "Hush", "monsters": [{"name": "Hush", "strength": 5}]}
    other["rooms"]["r5"] |= {"note": "Hush", "cache": {"difficulty": 9, "finds": [{"key": "hush"}]}}
    one, twin = start(plain), start(other)
    for state in (one, twin):
        for id in plain["rooms"]:
            if id not in unseen:
                state.see(id)
    shared = PARTS.present("en")
    expected, before = (one.view(PLAYER), page(shared, one, PLAYER)), GAME.save(twin)
    assert any(name.startswith("sector") for name in expected[1])

    def check(state):
        for presenter in (shared, PARTS.present("en")):
            assert "Hush" in "".join(page(presenter, state, GM).values())
            assert (state.view(PLAYER), page(presenter, state, PLAYER)) == expected

    check(twin)
    decree(twin, type="describe_room", room=unseen[0], name="Hush again")
    decree(twin, type="add_room", room="r3", name="Hush hole", secret=9)
    check(twin)
    decree(twin, type="reveal_room", room=unseen[0])
    assert "Hush again" in "".join(page(shared, twin, PLAYER).values())
    check(GAME.restore(twin.content, before))


def test_a_move_changes_few_regions_and_the_tools_list_few_rooms():
    state, presenter = start(grid_dungeon(400)), PARTS.present("en")
    before = page(presenter, state, GM)
    decree(state, type="set_trap", room="r210", difficulty=9)
    after = page(presenter, state, GM)
    assert [name for name in after if after[name] != before[name]] == ["sector-2_2"]
    assert "vault 210" not in after["palette"]
    assert 'data-rest="unseen_rooms"' in after["palette"]
    assert len(presenter.options(state.view(GM), "unseen_rooms")) == 400
    assert len(presenter.options(state.view(GM), "passages")) == len(state.content.passages)
    assert presenter.options(state.view(GM), "_behind") is None
