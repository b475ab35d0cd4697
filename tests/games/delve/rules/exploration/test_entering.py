"""Groups, the order of things on entering a room, traps and snares."""

import pytest

from dicehall.games.delve.rules.combat.fights import Blast, Fight
from dicehall.games.delve.rules.combat.flight import Blink, Flee, Hold
from dicehall.games.delve.rules.combat.parley import Hypnotise, Talk
from dicehall.games.delve.rules.events import (
    MonstersMet,
    Took,
    Wounded,
)
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.exploration.travel import Go, Slip
from dicehall.games.delve.rules.model.content import OUTSIDE, POTION, TREASURE
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.party.arranging import Lead, Part, Rejoin
from tests.games.delve.rules.position import (
    HOARD,
    NO_WANDERERS,
    inside,
    lair,
    monster,
    offer,
    start,
    trap,
)

SNARE = lair(trap=trap("snare"))


@pytest.mark.rule("D7")
def test_the_group_picks_who_leads_into_each_room():
    game = start("brute", "rogue", porch={"trap": trap()}, hall={"trap": trap()})
    game.play(Lead(Figure(1)))
    game.go("porch", 1)
    assert game.lives == [3, 2]
    game.play(Lead(Figure(0)))
    game.go("hall", 1)
    assert game.lives == [2, 2]


@pytest.mark.rule("D7")
def test_only_those_who_enter_can_lead():
    game = start("brute", "rogue", hall={"trap": trap()})
    game.go_alone("hall", 1, hero=1)
    assert game.lives == [3, 2]


@pytest.mark.rule("D7")
def test_groups_act_in_any_order_even_in_the_middle_of_a_fight():
    game = inside("brute", "rogue", porch={}, hall=lair(lives=3))
    game.go_alone("hall")
    game.fight(6)
    game.go(OUTSIDE, hero=1)
    game.fight(6)
    assert (game.places, game.foes()) == (["hall", OUTSIDE], [1])
    assert game.offered(Fight) == [Fight(Figure(0), 0)]


@pytest.mark.rule("D7")
def test_groups_merge_when_they_meet():
    game = start("brute", "rogue", "sage", porch={}, hall={})
    game.play(Part(2))
    game.go("porch")
    assert game.places == ["porch", "porch", OUTSIDE]
    game.play(Part(1))
    game.go("porch", hero=2)
    game.go("hall")
    assert game.places == ["hall"] * 3


@pytest.mark.rule("D7")
def test_a_hero_who_stepped_aside_can_rejoin():
    game = start("brute", "rogue", hall={})
    game.play(Part(1))
    game.play(Rejoin(1))
    game.go("hall")
    assert game.places == ["hall", "hall"]


@pytest.mark.rule("D8")
def test_the_trap_comes_first_then_the_monsters_then_the_finds():
    game = inside("brute", hall=lair(count=2, trap=trap(), finds=["potion"], **HOARD), faces=[1])
    assert [type(event) for event in game.told(Wounded, MonstersMet, Took)] == [Wounded, MonstersMet]
    game.fight(6)
    assert game.heroes[0].things == ()
    game.fight(6, slot=1)
    assert set(game.heroes[0].things) == {POTION, TREASURE}


@pytest.mark.rule("D8")
def test_monsters_bar_every_walk():
    game = inside("brute", hall=lair())
    assert not game.offered(Go)
    game.fight(6)
    assert len(game.offered(Go)) == 2


@pytest.mark.rule("D8")
def test_a_hero_killed_by_the_trap_takes_nothing():
    game = start("brute", "rogue", hall={"trap": trap(), "finds": ["potion"]})
    game.set_lives(1, 3)
    game.go("hall", 1)
    assert [hero.things for hero in game.heroes] == [(), (POTION,)]


@pytest.mark.rule("D8")
@pytest.mark.parametrize("seat", [0, None])
def test_players_see_only_entered_rooms_and_their_exits(seat):
    game = inside("brute", porch={}, ossuary={"monsters": [monster(name="Lich")], "text": "Bones"})
    view = game.state.view(seat)
    assert set(view.rooms) == {OUTSIDE, "porch"}
    assert [exit.to for exit in view.rooms["porch"].exits] == [OUTSIDE, None]
    shown = repr((view, game.events, game.state.moves(0))).lower()
    assert [word for word in ("ossuary", "lich", "bones", "vault") if word in shown] == []


@pytest.mark.rule("D9")
@pytest.mark.parametrize(("face", "lives"), [(3, [2, 3]), (4, [3, 3])])
def test_the_leader_alone_checks_for_a_trap_and_it_is_spent_either_way(face, lives):
    game = inside("brute", "rogue:keen_eye", hall={"trap": trap()}, faces=[face])
    assert game.lives == lives
    game.go(OUTSIDE)
    game.go_alone("hall", NO_WANDERERS, hero=1)
    assert game.lives == lives


@pytest.mark.rule("D9")
@pytest.mark.parametrize(("face", "fighters"), [(3, [1]), (4, [0, 1])])
def test_a_snare_holds_the_leader_who_fails(face, fighters):
    game = inside("brute", "rogue", hall=SNARE, faces=[face])
    assert [move.figure.hero for move in game.offered(Fight)] == fighters
    assert game.lives == [3, 3]


@pytest.mark.rule("D9")
def test_the_snared_are_freed_unhurt_when_the_last_monster_is_gone():
    game = inside("brute", "rogue", hall=lair(count=2, trap=trap("snare")), faces=[1])
    game.fight(6, hero=1)
    assert game.view.rooms["hall"].snared == Figure(0)
    game.fight(6, hero=1, slot=1)
    game.go(OUTSIDE)
    assert (game.places, game.lives) == ([OUTSIDE] * 2, [3, 3])


@pytest.mark.rule("D9", "D17")
def test_peace_frees_the_snared():
    game = inside("brute", "rogue", hall={**SNARE, "parley": offer("peace")}, faces=[1])
    game.play(Talk(1, 0), 4)
    assert (game.view.rooms["hall"].snared, game.lives) == (None, [3, 3])


@pytest.mark.rule("D9")
def test_a_snared_sage_casts_nothing_and_says_nothing():
    sage = "sage:destruction,invisibility,teleportation,hypnosis,foresight"
    game = inside(sage, "brute", hall={**SNARE, "parley": offer("peace")}, faces=[1])
    assert game.offered(Blast, Slip, Blink, Hypnotise, Foresee, Talk) == [Talk(1, 0)]


@pytest.mark.rule("D9", "D25", "D32")
@pytest.mark.parametrize("snared", ["brute:bodyguard", "rogue:archery"])
def test_the_snared_neither_guard_nor_shoot(snared):
    game = inside(snared, "sage", hall=SNARE, faces=[1])
    game.fight(1, hero=1)
    assert game.lives == [3, 2]


@pytest.mark.rule("D9")
def test_a_lone_hero_loses_a_life_and_tears_free():
    game = inside("brute", hall=SNARE, faces=[1])
    assert game.lives == [2]
    assert game.offered(Fight, Flee) == [Fight(Figure(0), 0), Flee("hall")]


@pytest.mark.rule("D9")
def test_a_hero_stays_snared_while_a_follower_can_fight():
    game = inside("rogue:pet", hall=SNARE, faces=[1])
    assert (game.lives, game.offered(Fight, Flee, Hold)) == ([3], [Fight(Figure(0, True), 0)])
    game.fight(1, follower=True)
    assert (game.lives, game.offered(Fight)) == ([2], [Fight(Figure(0), 0)])


@pytest.mark.rule("D9")
def test_the_snared_tear_free_when_the_last_fighter_dies():
    game = inside("brute", "rogue", hall=SNARE, faces=[1])
    game.set_lives(3, 1)
    game.fight(1, hero=1)
    assert (game.lives, game.offered(Fight)) == ([2, 0], [Fight(Figure(0), 0)])


@pytest.mark.rule("D9")
def test_the_snared_cannot_flee_or_hold_and_tear_free_when_left_behind():
    game = inside("brute", "rogue", "sage", hall=SNARE, faces=[1])
    assert game.offered(Hold) == [Hold(Figure(1)), Hold(Figure(2))]
    game.play(Flee("hall"), 6, 1)
    assert (game.places, game.lives) == (["hall", OUTSIDE, "hall"], [3, 3, 2])
    game.play(Flee("hall"), 6)
    assert (game.places, game.lives) == (["hall", OUTSIDE, OUTSIDE], [2, 3, 2])


def snared_pet():
    game = start("rogue:pet", hall=SNARE)
    game.play(Lead(Figure(0, True)))
    game.go("hall", 1)
    return game


@pytest.mark.rule("D9")
def test_a_snared_follower_takes_no_part_and_comes_back_after_the_fight():
    game = snared_pet()
    assert game.offered(Fight, Hold) == [Fight(Figure(0), 0)]
    game.fight(6)
    assert game.heroes[0].followers == 1


@pytest.mark.rule("D9")
def test_a_snared_follower_left_behind_is_lost():
    game = snared_pet()
    game.play(Flee("hall"), 6)
    game.go("hall")
    game.fight(6)
    assert (game.heroes[0].followers, game.lives) == (0, [3])


@pytest.mark.rule("D5", "D9")
def test_a_snared_follower_is_lost_when_its_master_leaves_though_a_friend_fights_on():
    game = start("rogue:pet", "brute", hall=SNARE)
    game.play(Lead(Figure(0, True)))
    game.go("hall", 1)
    game.play(Hold(Figure(1)), 6)
    assert (game.foes(), game.heroes[0].followers) == ([], 0)


@pytest.mark.rule("D9")
def test_a_snare_without_monsters_does_nothing():
    game = inside("brute", hall={"trap": trap("snare")}, faces=[1])
    game.go("vault")
    assert (game.places, game.lives) == (["vault"], [3])
