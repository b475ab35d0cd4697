"""Closed places, searching, locks and traps."""

import pytest

from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.fighting import Flee
from dicehall.games.saga.rules.model.almanac import Find
from dicehall.games.saga.rules.model.calendar import MONTH
from dicehall.games.saga.rules.model.campaign import Chest, Effect, Encounter, Hazard, Lock, Trap
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.travel.locks import Force, PickLock, TurnKey
from dicehall.games.saga.rules.travel.places import GoIn, GoOut, GoTo
from dicehall.games.saga.rules.travel.searching import Search, SearchThoroughly
from tests.games.saga.rules.position import FIRST, flag, inside, place, room, start, topic

CELLAR = (1, 0)
CROSSING, RESCUE = Trap("dexterity", 11, "crossed", "fell"), Trap("strength", 12, "saved", "lost")
FALL = (Effect("hurt", amount=4),)
LEDGE = Hazard("Ledge", CROSSING, FALL, RESCUE)


def locked(strength=8, resistance=10, key=None, **plan):
    return inside(door={"lock": Lock(strength, resistance, key)}, **plan)


def is_open(game):
    return GoTo(0, CELLAR) in game.offered(GoTo)


@pytest.mark.rule("W24")
def test_a_closed_place_is_a_map_of_rooms_that_is_learned_by_walking_it():
    game = inside(rooms={"hall": room(0), "cellar": room(1), "vault": room(2)})
    assert [each.name for each in game.seen().scene.plan.rooms] == ["Room 0", None]
    game.play(GoTo(0, CELLAR))
    game.play(GoTo(0, (2, 0)))
    game.play(GoOut(0))
    assert (game.party.room, game.clock) == (None, 6)


def test_flight_from_a_room_is_back_through_its_door():
    rooms = {"hall": room(0), "cellar": room(1, encounter="rats")}
    game = inside(rooms=rooms, encounters={"rats": Encounter("", {"rat": 3})})
    game.play(GoTo(0, CELLAR), FIRST)
    game.play(Flee(0), 10)
    assert game.party.room == "hall"


def test_a_place_stays_itself_until_the_party_has_left_it():
    flood = topic("flood", Effect("set", "flooded"))
    ruin = place(when=(flag("flooded"),), porch=room(5), cellar=room(6))
    mine = place(when=(flag("flooded", negated=True),), hall=room(0), cellar=room(1, topics=(flood,)))
    game = start(sites={"home": ruin, "mine": mine})
    game.play(GoIn(0))
    game.play(GoTo(0, CELLAR))
    game.ask("flood")
    assert game.seen().scene.site == "mine"
    game.play(GoOut(0))
    assert (game.party.room, game.seen().scene.site) == (None, "home")


@pytest.mark.rule("W24")
def test_a_search_takes_a_shift_and_finds_each_thing_once_on_perception_plus_d10():
    game = inside(rooms={"hall": room(0, finds=(Find(10, coins=7), Find(13, "sword", broken=True)))})
    game.set(crafts={"foraging": 3})
    game.play(Search(0), 4)
    assert (len(game.told(events.FoundNothing)), game.clock) == (1, 1 + 3)
    game.play(Search(0), 5)
    assert (game.hero.coins, game.bag()) == (7, {})
    game.play(Search(0), 10)
    assert (game.hero.coins, game.hero.bag) == (7, ((Thing("sword", broken=True), 1),))


@pytest.mark.rule("W24")
def test_a_search_that_misses_a_secret_door_is_like_one_where_there_is_none():
    secret, plain = inside(door={"secret": 12}), inside(rooms={"hall": room(0)})
    for game in (secret, plain):
        game.play(Search(0), 6)
    assert (secret.events, secret.seen(), secret.state.moves(0)) == (
        plain.events,
        plain.seen(),
        plain.state.moves(0),
    )
    secret.play(Search(0), 7)
    assert is_open(secret)


@pytest.mark.rule("W24", "W20")
@pytest.mark.parametrize(
    ("rank", "face", "found"),
    [
        (0, 4, []),
        (0, 5, ["herb"]),
        (1, 3, []),
        (1, 4, ["herb"]),
        (1, 10, ["herb"]),
        (2, 5, ["herb"]),
        (2, 6, ["truffle"]),
        (3, 3, ["herb"]),
        (3, 4, ["truffle"]),
    ],
)
def test_what_a_wood_yields_depends_on_the_searcher(rank, face, found):
    game = start(land=["fff"] * 3)
    game.set(crafts={"foraging": rank} if rank else {})
    game.play(Search(0), face)
    assert list(game.bag()) == found


@pytest.mark.rule("W24")
def test_a_lake_is_searched_from_its_shore_and_yields_once_a_month():
    game = start(land=["..o"] * 3)
    for clock, fish in ((0, 1), (MONTH - 1, 1), (MONTH, 2)):
        game.set_clock(clock)
        game.play(Search(0), 10)
        assert game.bag() == {"fish": fish}


@pytest.mark.rule("W25")
@pytest.mark.parametrize(
    ("face", "opens", "jams"), [(7, True, False), (6, False, False), (3, False, False), (2, False, True)]
)
def test_forcing_opens_on_exactly_5_and_jams_on_missing_by_5(face, opens, jams):
    game = locked()
    assert [(lock.strength, lock.resistance) for lock in game.seen().scene.locks] == [(8, 10)]
    game.play(Force(0, CELLAR), face)
    assert (is_open(game), game.clock) == (opens, 2)
    assert (bool(game.offered(Force)), bool(game.offered(PickLock))) == (not (opens or jams), not opens)


@pytest.mark.rule("W25")
@pytest.mark.parametrize(
    ("face", "opens", "breaks"), [(7, True, False), (6, False, False), (3, False, False), (2, False, True)]
)
def test_picking_opens_on_exactly_5_and_breaks_the_pick_on_missing_by_5(face, opens, breaks):
    game = locked()
    game.carry("pick")
    game.play(PickLock(0, CELLAR), face)
    assert (is_open(game), game.clock, game.sheet.lockpick is None) == (opens, 2, breaks)


@pytest.mark.rule("W25", "W26", "W20")
@pytest.mark.parametrize(
    ("tools", "rank", "bonus"),
    [((), 0, 0), (("pick",), 0, 2), (("pick", "fine_pick"), 0, 4), ((), 1, 1), ((), 2, 2), (("pick",), 3, 6)],
)
def test_the_best_pick_and_the_craft_add_to_picking(tools, rank, bonus):
    game = locked()
    game.carry(*tools)
    game.set(crafts={"locks": rank} if rank else {})
    game.play(PickLock(0, CELLAR), 1)
    assert game.told(events.LockTried)[0].roll.total == 6 + bonus + 1 - 10


def test_a_key_needs_no_roll():
    game = locked(key="seal", opening=(Effect("give", "seal"),))
    game.play(TurnKey(0, CELLAR))
    assert is_open(game)


def test_a_chest_that_kills_its_opener_gives_the_rest_to_the_others():
    chest = Chest("Box", Lock(1, 1), (Effect("hurt", amount=20), Effect("poison"), Effect("give", "ring")))
    game = inside(2, rooms={"hall": room(0, chest=chest)})
    game.play(Force(0, None), 5)
    assert (game.each("poisoned"), game.bag(1), game.offered(Force, seat=1)) == ([None], {"ring": 1}, [])


@pytest.mark.rule("W27")
@pytest.mark.parametrize(("face", "life"), [(4, 16), (5, 20), (6, 20)])
def test_a_trap_is_passed_on_at_least_its_number_and_met_once(face, life):
    game = inside(rooms={"hall": room(0, hazard=LEDGE)}, faces=[face])
    game.play(GoOut(0))
    game.play(GoIn(0))
    assert game.hero.life == life


@pytest.mark.rule("W27")
@pytest.mark.parametrize(("face", "life"), [(3, 16), (4, 20)])
def test_on_exactly_the_number_the_strongest_companion_must_save_them(face, life):
    game = inside(3, rooms={"hall": room(0), "cellar": room(1, hazard=LEDGE)})
    game.train(2, strength=8)
    game.play(GoTo(0, CELLAR), 5, face)
    assert (game.told(events.Hanging)[0].rescuer, game.each("life")) == (2, [life, 20, 20])


@pytest.mark.rule("W27")
@pytest.mark.parametrize(("hazard", "face"), [(LEDGE, 6), (Hazard("Step", CROSSING, FALL), 5)])
def test_nobody_hangs_above_the_number_or_where_no_rescue_is_named(hazard, face):
    game = inside(2, rooms={"hall": room(0, hazard=hazard)}, faces=[face])
    assert (game.told(events.Hanging), game.hero.life) == ([], 20)


@pytest.mark.rule("W27", "W4")
def test_everyone_meets_a_doors_trap_and_whoever_leads_after_it_meets_the_rooms():
    game = inside(2, door={"hazard": LEDGE}, rooms={"hall": room(0), "cellar": room(1, hazard=LEDGE)})
    game.set(life=4)
    game.play(GoTo(0, CELLAR), 1, 5, 1)
    assert ([event.hero for event in game.told(events.TrapTried)], game.each("life")) == ([0, 1, 1], [16])


@pytest.mark.rule("W24")
def test_a_thorough_search_takes_three_shifts_and_no_die_and_finds_all_that_this_searcher_could():
    finds = (Find(9, "pelt"), Find(15, "wand"), Find(16, "ring"))
    game = inside(door={"secret": 15}, rooms={"hall": room(0, finds=finds), "cellar": room(1)})
    game.train(perception=5)
    game.play(SearchThoroughly(0))
    assert (game.bag(), len(game.party.doors), game.clock) == ({"pelt": 1, "wand": 1}, 1, 1 + 9)


def test_whoever_dies_of_poison_in_a_thorough_search_finds_nothing():
    game = inside(2, rooms={"hall": room(0, finds=(Find(1, "pelt"),)), "cellar": room(1)})
    game.set(life=1, poisoned=-5)
    game.play(SearchThoroughly(0))
    assert (list(game.heroes), game.party.searched) == ([1], {})
