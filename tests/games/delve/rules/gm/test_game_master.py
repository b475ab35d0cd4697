"""The GM sits in seat 1, and one player has every hero."""

import pytest

from dicehall.catalog import manifest
from dicehall.engine import Refused
from dicehall.games.delve.rules.combat.flight import Flee
from dicehall.games.delve.rules.events import Began, Foresaw, Wounded
from dicehall.games.delve.rules.exploration.entering import SendWanderers
from dicehall.games.delve.rules.exploration.locks import Unlock
from dicehall.games.delve.rules.exploration.travel import Go
from dicehall.games.delve.rules.gm.called_checks import RollCheck, WillYouRoll
from dicehall.games.delve.rules.gm.content_commands import (
    AddRoom,
    DescribeRoom,
    EmptyRoom,
    PlaceFind,
    SetTrap,
)
from dicehall.games.delve.rules.gm.encounter_commands import (
    Beast,
    CallCheck,
    EndFight,
    InventFight,
    StartFight,
)
from dicehall.games.delve.rules.gm.sheet_commands import BringIn, Confiscate, Correct, Grant, SetSkill
from dicehall.games.delve.rules.gm.world_commands import (
    HidePassage,
    HideRoom,
    OpenLock,
    Relocate,
    RevealPassage,
    RevealRoom,
    SetLock,
)
from dicehall.games.delve.rules.model.content import BOON, ELIXIR, HEAL, OUTSIDE, POTION, TREASURE, Thing
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.party.arranging import Part
from dicehall.games.delve.rules.party.boons import Learn, Reward
from tests.games.delve.rules.dice import DelveDice
from tests.games.delve.rules.position import NO_WANDERERS, door, inside, lair, trap

GM = 1
PARTS = manifest("delve")
PRESENTER = PARTS.present("en")
OGRE = Beast("Ogre", 5, 2)


def mastered(*builds, **plan):
    return inside(*builds or ["brute"], seats=["human", "gm"], **plan or {"porch": {}, "hall": {}})


def gm_plays(game, command, *faces):
    """Returns the events that the player hears of."""
    dice = DelveDice(*faces)
    game.events = game.state.play(GM, command, dice)
    assert not dice.faces
    assert all(PRESENTER.line(game.state.view(GM), event).text for event in game.events)
    return [event for event in game.events if event.seen_by(0)]


def in_secret(game, command, *faces):
    before = game.view, game.state.moves(0)
    assert gm_plays(game, command, *faces) == []
    assert game.events
    assert (game.view, game.state.moves(0)) == before


def passage(game, *ends):
    return next(n for n, way in enumerate(game.state.content.passages) if set(way.ends) == set(ends))


def page(game, seat):
    return "".join(PRESENTER.regions(game.state.view(seat), game.state.moves(seat), "/t/0").values())


@pytest.mark.rule("D18")
def test_the_gm_is_offered_the_die_first_and_may_send_other_wanderers():
    game = mastered()
    game.go("hall")
    game.go("porch", NO_WANDERERS)
    answers = game.offered(SendWanderers, seat=GM)
    assert [answer.face for answer in answers] == [NO_WANDERERS, 1, 2]
    assert game.view.prompt is None
    assert "The game master is deciding" in page(game, 0)
    with pytest.raises(Refused, match="question is open"):
        gm_plays(game, Grant(0, POTION))
    game.play(answers[2], seat=GM)
    assert game.foes("porch") == [1, 1]
    gm_plays(game, StartFight("porch", 1, OGRE))
    assert (game.foes("porch"), game.view.rooms["porch"].wanderers) == ([1, 1, 2], False)


@pytest.mark.rule("D19")
def test_a_hard_fight_may_earn_a_boon():
    game = mastered(hall=lair(lives=2))
    game.fight(6)
    game.fight(6)
    assert game.offered(Reward, seat=GM) == [Reward("hall", False), Reward("hall", True)]
    game.play(Reward("hall", True), seat=GM)
    assert game.offered(Learn)


@pytest.mark.rule("D12")
def test_a_secret_is_the_gms_to_see_and_never_makes_the_players_wait():
    game = mastered(porch={}, hall={"cache": {"difficulty": 6, "finds": ["elixir"]}, "name": "Larder"})
    assert "Larder" in page(game, GM)
    assert "In a cache, found on 6+" in PRESENTER.book(game.state.view(GM))
    assert "Larder" not in page(game, 0)
    game.go("hall", 1)
    assert game.state.to_act() == (0,)


def test_a_fight_gathers_those_who_stood_apart_and_the_gm_can_end_it():
    game = mastered("brute", "rogue")
    game.play(Part(1))
    assert gm_plays(game, InventFight("porch", 2, "Mimic", 4))
    assert (game.foes("porch"), game.heroes[1].apart) == ([1, 1], False)
    game.fight(4)
    gm_plays(game, EndFight("porch"))
    assert game.offered(Go)


def test_an_open_check_wounds_who_fails_and_rewards_who_passes():
    game = mastered("brute", "rogue:acrobatics")
    gm_plays(game, CallCheck("agility", 4, failure="wound", finds=(POTION,)), 3, 3)
    assert (game.lives, [hero.things for hero in game.heroes]) == ([2, 3], [(), (POTION,)])


def test_a_check_waits_for_each_players_press_and_keeps_its_stakes_from_them():
    game = mastered("brute", "rogue:acrobatics")
    assert gm_plays(game, CallCheck("agility", 4, failure="wound", finds=(POTION,), asked=True)) == []
    assert game.view.prompt == WillYouRoll(0, "agility", 4)
    game.play(RollCheck(0, "agility", 4), 3)
    assert (game.lives, game.view.prompt.hero) == ([2, 3], 1)
    game.play(RollCheck(1, "agility", 4), 3)
    assert game.heroes[1].things == (POTION,)
    in_secret(game, CallCheck("perception", 4, secret=True, asked=True), 1, 1)


def test_a_snare_holds_the_first_who_fails():
    game = mastered("brute", "rogue", hall=lair())
    gm_plays(game, CallCheck("agility", 4, failure="snare"), 1, 1)
    assert game.view.rooms["hall"].snared == Figure(0)
    gm_plays(game, Relocate((0,), OUTSIDE))
    assert (game.places, game.lives, game.view.rooms["hall"].snared) == ([OUTSIDE, "hall"], [3, 3], None)


def test_of_a_secret_check_players_see_only_what_comes_of_it():
    game = mastered()
    in_secret(game, CallCheck("perception", 4, finds=(ELIXIR,), secret=True), 1)
    assert gm_plays(game, CallCheck("perception", 4, failure="wound", secret=True), 1) == [
        Wounded(0, "decree", 2)
    ]


def test_a_lock_is_set_and_opened():
    game = mastered()
    way, exit = passage(game, "porch", "hall"), game.exit("hall")
    gm_plays(game, SetLock(way, "Jade"))
    assert Go(0, exit) not in game.offered(Go)
    gm_plays(game, Grant(0, Thing("key", "jade")))
    assert game.offered(Unlock)
    gm_plays(game, OpenLock(way))
    assert Go(0, exit) in game.offered(Go)
    in_secret(game, SetLock(passage(game, "hall", "vault"), "bone"))


def test_things_lives_and_boons_are_given_and_taken():
    game = mastered()
    hero = game.heroes[0]
    gm_plays(game, Grant(0, ELIXIR))
    gm_plays(game, Confiscate(0, HEAL))
    assert (hero.things, hero.lives) == ((ELIXIR,), 2)
    gm_plays(game, Confiscate(0, ELIXIR))
    gm_plays(game, Grant(0, HEAL))
    gm_plays(game, Grant(0, BOON))
    game.play(Learn(0, "endurance"))
    assert (hero.things, hero.lives) == ((), 4)
    gm_plays(game, SetSkill(0, "endurance", 0))
    assert (hero.skills, hero.lives, hero.max_lives) == ({}, 3, 3)


def test_numbers_are_corrected_even_across_death():
    game = mastered("sage:foresight", "brute")
    sage = game.heroes[0]
    for number, value in (("foresight", 1), ("max_lives", 2), ("followers", 2)):
        gm_plays(game, Correct(0, number, value))
    assert (sage.charges, sage.lives, sage.followers) == ({"foresight": 1}, 2, 2)
    gm_plays(game, Correct(0, "lives", 0))
    gm_plays(game, Correct(0, "lives", 1))
    assert (sage.lives, sage.followers) == (1, 0)


def test_a_new_hero_takes_the_place_but_not_the_story_of_a_dead_one():
    game = mastered("brute", "rogue")
    gm_plays(game, Correct(0, "lives", 0))
    with pytest.raises(Refused, match="same name and look"):
        gm_plays(game, BringIn(0, game.state.heroes[1].name.upper(), game.state.heroes[1].look, beside=1))
    gm_plays(game, BringIn(0, "Nym", "druid", beside=1, picks=4))
    for skill in ("healer", "healer", "minions", "hypnosis"):
        game.play(Learn(2, skill))
    game.go("hall", hero=1)
    assert [(hero.id, hero.room) for hero in game.view.party()] == [(1, "hall"), (2, "hall")]
    assert "Nym" not in PRESENTER.beat(game.view, Began()).text
    with pytest.raises(Refused):
        gm_plays(game, BringIn(0, "Twin", "orc", beside=1))


def test_a_moved_hero_meets_what_is_there():
    game = mastered(porch={}, hall=lair(trap=trap()))
    gm_plays(game, Relocate((0,), "hall"), 1)
    assert (game.lives, game.foes(), game.offered(Flee)) == ([2], [1], [])


def test_a_room_is_revealed_and_hidden():
    game = mastered()
    before = game.view
    gm_plays(game, RevealRoom("hall"))
    assert "hall" in game.view.rooms
    gm_plays(game, HideRoom("hall"))
    assert game.view == before
    assert "forgotten" in PRESENTER.beat(game.view, Foresaw(0, "hall")).text


def test_a_secret_passage_is_revealed_and_hidden():
    game = mastered(porch={}, hall={}, passages=[door("porch", "hall", secret=6)], faces=[1])
    way = passage(game, "porch", "hall")
    gm_plays(game, RevealPassage(way))
    game.go("hall")
    gm_plays(game, HidePassage(way))
    assert (game.view.rooms["hall"].exits, game.view.heroes[0].came_by) == ((), None)


def test_an_unseen_room_is_rewritten_without_a_trace():
    game = mastered(porch={}, hall=lair(finds=["elixir"], trap=trap()))
    for command in (
        *(EmptyRoom("hall", part) for part in ("monsters", "trap", "finds")),
        DescribeRoom("hall", "Kennel"),
        StartFight("hall", 1, OGRE),
        SetTrap("hall", 6),
        PlaceFind("hall", POTION),
    ):
        in_secret(game, command)
    game.go("hall", 5)
    hall = game.view.rooms["hall"]
    assert (hall.name, hall.floor, game.foes(), game.lives) == ("Kennel", (POTION,), [2], [2])


def test_an_added_room_is_saved_and_an_undo_removes_it():
    game = mastered()
    dungeon, before = game.state.content, PARTS.game.save(game.state)
    in_secret(game, AddRoom("porch", "Priest hole", secret=6))
    gm_plays(game, AddRoom("porch", "Pantry"), 1)
    game.play(game.offered(Go)[0])
    assert game.view.rooms[game.places[0]].name == "Pantry"
    assert PARTS.game.restore(dungeon, PARTS.game.save(game.state)).view(GM) == game.state.view(GM)
    assert PARTS.game.restore(game.state.content, before).content == dungeon


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (StartFight(OUTSIDE, 1, OGRE), "outside-is-safe"),
        (InventFight("porch", 1, "Imp", 0), "out-of-range"),
        (EndFight("porch"), "no-fight-there"),
        (CallCheck("agility", 4, failure="snare"), "snare-is-idle"),
        (Grant(0, TREASURE), "unknown-word"),
        (Grant(0, HEAL), "hero-is-whole"),
        (Confiscate(0, POTION), "not-carried"),
        (Correct(0, "room", 1), "not-on-sheet"),
        (SetSkill(0, "healer", 1), "not-on-sheet"),
        (BringIn(0, "Nym", "druid", 0), "hero-lives"),
        (Relocate((0,), "porch"), "already-there"),
        (HideRoom("porch"), "cannot-hide-room"),
        (OpenLock(0), "not-locked"),
        (RevealPassage(0), "passage-is-plain"),
        (HidePassage(0), "cannot-hide-passage"),
        (DescribeRoom("porch", "Yard"), "room-is-seen"),
        (EmptyRoom("hall", "trap"), "nothing-to-remove"),
    ],
)
def test_a_bad_command_is_refused_with_its_reason_and_changes_nothing(command, reason):
    game = mastered()
    before = PARTS.game.save(game.state)
    with pytest.raises(Refused) as refusal:
        gm_plays(game, command)
    assert refusal.value.key == reason
    assert PRESENTER.words.explain(refusal.value)
    assert PARTS.game.save(game.state) == before


def test_the_setup_form_seats_the_gm_apart_from_the_heroes_that_they_run():
    fields = {"gm": ["on"], "hero0-player": ["friend"], "hero1-player": ["you"]}
    seats, options, invited = PRESENTER.read_setup(fields)
    assert (seats, invited) == (["gm", "human", "human"], (2,))
    assert [hero["seat"] for hero in options["party"]] == [2, 1]
