"""Making a party, lives and death, followers, and how a delve ends."""

import pytest
from msgspec.structs import replace

from dicehall import Refused
from dicehall.games.delve.rules.combat.fights import Fight
from dicehall.games.delve.rules.combat.flight import Flee
from dicehall.games.delve.rules.model.content import ELIXIR, OUTSIDE, POTION, TREASURE, Thing
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.model.skills import SKILLS, open_picks, starting_builds
from dicehall.games.delve.rules.party.arranging import GiveUp, Lead
from dicehall.games.delve.rules.party.free_moves import Give, Heal, UsePotion
from tests.games.delve.rules.dice import DelveDice
from tests.games.delve.rules.position import (
    HOARD,
    NO_WANDERERS,
    inside,
    lair,
    new_game,
    start,
    trap,
)

BRUTE, ROGUE, SAGE = "brute:endurance=2,fencing", "rogue:pet,archery,cunning", "sage:foresight=2,minions"

LEVELS = {
    "brute": (
        "endurance leadership paladin",
        "fencing grace berserker bodyguard bloodthirst nobility",
    ),
    "rogue": (
        "medicine",
        "lockpicking stealth archery tracking keen_eye acrobatics cunning pet vampirism",
    ),
    "sage": (
        "healer destruction invisibility minions foresight teleportation hypnosis",
        "soulcatcher",
    ),
}
"""Each class's skills of three levels, and of one."""


@pytest.mark.rule("D1")
@pytest.mark.parametrize("hero_class", LEVELS)
def test_each_class_has_its_own_skills_and_levels(hero_class):
    triple, single = LEVELS[hero_class]
    levels = {name: SKILLS[name].levels for name in open_picks(hero_class, {})}
    assert levels == dict.fromkeys(triple.split(), 3) | dict.fromkeys(single.split(), 1)


@pytest.mark.rule("D1")
@pytest.mark.parametrize(
    ("build", "looks"),
    [
        (BRUTE, "barbarian knight dwarf orc"),
        (ROGUE, "trickster archer ninja bard"),
        (SAGE, "warlock wizard priest druid"),
    ],
)
def test_a_look_changes_nothing_in_play(build, looks):
    plain = new_game([build]).view(0).heroes[0]
    for look in looks.split():
        hero = new_game([{"build": build, "look": look, "name": plain.name}]).view(0).heroes[0]
        assert hero == replace(plain, look=look)
        assert hero.things == ()


@pytest.mark.rule("D1", "D2", "D4")
@pytest.mark.parametrize(
    "party",
    [
        ["monk:endurance=3"],
        ["brute:endurance=2,stealth"],
        [{"build": BRUTE, "look": "wizard"}],
        [{"build": BRUTE, "things": [{"charm": "combat"}]}],
        [],
        [BRUTE] * 4,
        ["brute:endurance=2"],
        ["brute:endurance=3,fencing"],
        ["brute:fencing=2,grace"],
    ],
    ids=str,
)
def test_a_party_outside_the_rules_is_refused(party):
    with pytest.raises(Refused):
        new_game(party)


@pytest.mark.rule("D2", "D3")
@pytest.mark.parametrize("size", [1, 2, 3])
def test_one_to_three_heroes_of_any_classes_start_with_three_lives(size):
    assert [(hero.lives, hero.max_lives) for hero in new_game([SAGE] * size).heroes] == [(3, 3)] * size


@pytest.mark.rule("D4")
def test_there_are_353_builds():
    counts = {hero_class: len(set(starting_builds(hero_class))) for hero_class in LEVELS}
    assert counts == {"brute": 111, "rogue": 130, "sage": 112}


@pytest.mark.rule("D3")
def test_the_dead_drop_their_things_lose_their_followers_and_stay_dead():
    game = inside("brute:leadership=2", "sage:healer", hall=lair())
    game.carry(ELIXIR)
    game.carry(POTION, hero=1)
    game.set_lives(1, 3)
    game.fight(1)
    assert (game.lives, game.heroes[0].followers, game.heroes[0].things) == ([0, 3], 0, ())
    assert game.view.rooms["hall"].floor == (ELIXIR,)
    assert game.offered(Fight, Heal, UsePotion, Give) == [Fight(Figure(1), 0)]
    game.fight(6, hero=1)
    assert game.heroes[1].things == (POTION, ELIXIR)
    game.go(OUTSIDE, hero=1)
    assert game.places == ["hall", OUTSIDE]


@pytest.mark.rule("D3")
def test_nothing_raises_lives_above_the_maximum():
    game = inside("brute:paladin", "rogue:vampirism", "sage:healer", hall=lair(count=2))
    game.carry(POTION)
    assert not game.offered(Heal, UsePotion)
    game.fight(6)
    game.fight(6, hero=1, slot=1)
    assert game.lives == [3, 3, 3]


@pytest.mark.rule("D5")
@pytest.mark.parametrize(("face", "followers", "foes"), [(3, 1, [1]), (4, 2, [])])
def test_a_follower_fights_with_no_bonus_and_dies_of_one_wound(face, followers, foes):
    game = inside("brute:leadership=2,fencing", hall=lair())
    game.carry(Thing("charm", "combat"))
    game.fight(face, follower=True)
    assert (game.heroes[0].followers, game.foes(), game.lives) == (followers, foes, [3])


@pytest.mark.rule("D5", "D9")
@pytest.mark.parametrize(("face", "followers"), [(3, 0), (4, 1)])
def test_a_follower_leads_with_no_bonus(face, followers):
    game = start("rogue:pet,keen_eye", hall={"trap": trap()})
    game.play(Lead(Figure(0, True)))
    game.go("hall", face)
    assert (game.heroes[0].followers, game.lives) == (followers, [3])


@pytest.mark.rule("D5")
def test_followers_go_with_their_master_and_never_roll_to_cross_or_flee():
    game = inside("sage:minions=2", bridge={"obstacle": {"difficulty": 4}}, hall=lair())
    game.go("hall", 1)
    game.play(Flee("hall"), 1)
    game.play(Flee("hall"), 3)
    assert (game.places, game.lives, game.heroes[0].followers) == (["bridge"], [1], 2)


@pytest.mark.rule("D6")
def test_outside_is_safe_and_heroes_may_come_and_go():
    game = start("brute", hall={})
    assert game.places == [OUTSIDE]
    game.go("hall")
    game.go(OUTSIDE)
    assert game.state.outcome is None
    game.go("hall", NO_WANDERERS)
    assert game.places == ["hall"]


@pytest.mark.rule("D6")
@pytest.mark.parametrize("kind", ["relic", "cursed", "captive", "trophy", "hoard"])
def test_carrying_the_treasure_outside_wins(kind):
    game = inside("brute", "rogue", hall={"treasure": {"kind": kind}})
    assert game.state.outcome is None
    game.go(OUTSIDE)
    assert (game.state.outcome.winners, game.state.outcome.got_out) == ((0,), (0, 1))
    assert game.state.to_act() == ()


@pytest.mark.rule("D6")
def test_the_game_is_won_only_when_the_carrier_is_out_and_names_those_outside():
    game = inside("brute", "rogue", "sage", hall=HOARD)
    game.go_alone(OUTSIDE, hero=2)
    assert game.state.outcome is None
    game.go_alone(OUTSIDE)
    assert (game.state.outcome.winners, game.state.outcome.got_out) == ((0,), (0, 2))


@pytest.mark.rule("D6")
def test_fleeing_outside_with_the_treasure_wins():
    game = inside("brute", "rogue", hall=lair())
    game.carry(TREASURE)
    game.play(Flee("hall"), 3, 2)
    assert (game.state.outcome.winners, game.state.outcome.got_out) == ((0,), (0,))


@pytest.mark.rule("D6")
def test_the_game_is_lost_when_the_last_hero_dies():
    game = inside("brute", "rogue:pet", hall=lair())
    game.set_lives(1, 1)
    game.fight(1)
    assert game.state.outcome is None
    game.fight(1, hero=1)
    assert (game.state.outcome.winners, game.state.outcome.reason) == ((), "dead")


@pytest.mark.rule("D6")
def test_giving_up_loses():
    game = inside("brute", hall=HOARD)
    game.state.play(0, GiveUp(), DelveDice())
    assert (game.state.outcome.winners, game.state.outcome.reason) == ((), "gave_up")
