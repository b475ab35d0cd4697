"""Lessons, repair and what can be made."""

import pytest

from dicehall.games.saga.rules.character.crafts import BendPick, Fletch, Mend
from dicehall.games.saga.rules.model.campaign import Effect
from dicehall.games.saga.rules.model.things import Thing, full_charge, price_of, strength_of
from dicehall.games.saga.rules.town.lessons import BuyLesson, Study
from dicehall.games.saga.rules.town.services import BuyCharge, BuyRepair
from tests.games.checked_dice import Drawn
from tests.games.saga.rules.position import ALMANAC, SECOND, person, start, topic

ITEMS = ALMANAC.items


def mended(thing, rank):
    game = start()
    game.set(crafts={"repair": rank})
    game.carry(thing)
    game.play(Mend(0, thing, rank))
    assert game.clock == 3
    (whole,) = game.hero.things()
    return whole


@pytest.mark.rule("W20")
@pytest.mark.parametrize(("teacher", "fees"), [(1, []), (2, [10]), (3, [10, 20, 30])])
def test_a_teachers_rank_says_how_far_they_teach_one_rank_a_lesson(teacher, fees):
    game = start(people={"ann": person(crafts={"locks": teacher})})
    game.set(coins=100)
    for rank, fee in enumerate(fees, 1):
        game.play(BuyLesson(0, "ann", fee, "craft", "locks"))
        assert (game.hero.crafts, game.clock) == ({"locks": rank}, 10 * rank)
    assert (game.offered(BuyLesson), game.hero.coins) == ([], 100 - sum(fees))


@pytest.mark.rule("W20")
@pytest.mark.parametrize(("teacher", "reached"), [(1, 0), (2, 1), (3, 3)])
def test_companions_teach_each_other_by_the_same_ranks(teacher, reached):
    game = start(2)
    game.set(1, crafts={"lore": teacher})
    for _ in range(reached):
        game.play(Study(0, "lore"))
    assert (game.hero.crafts.get("lore", 0), game.offered(Study)) == (reached, [])


@pytest.mark.rule("W20")
@pytest.mark.parametrize(("rank", "arrows"), [(1, 3), (2, 6), (3, 10)])
def test_a_fletcher_makes_arrows_in_a_forest(rank, arrows):
    game = start(land=["..f"] * 3)
    game.set(crafts={"fletching": rank})
    game.carry("bow", worn=True)
    assert not game.offered(Fletch)
    game.walk((2, 1))
    game.play(Fletch(0, "arrow"))
    assert (game.bag(), game.clock) == ({"arrow": arrows}, 3 + 3)


@pytest.mark.rule("W21")
@pytest.mark.parametrize(
    ("rank", "price", "strength", "charge"), [(1, 20, 2, 20), (2, 40, 4, 40), (3, 50, 5, 50)]
)
def test_each_rank_repairs_differently(rank, price, strength, charge):
    sword = mended(Thing("sword", broken=True), rank)
    wand = mended(Thing("wand", broken=True, charge=40), rank)
    assert (price_of(sword, ITEMS), strength_of(sword, ITEMS)) == (price, strength)
    assert (full_charge(wand, ITEMS), wand.charge) == (charge, charge)


@pytest.mark.rule("W21")
@pytest.mark.parametrize(
    ("item", "grade", "rank", "strength"),
    [
        ("sword", "patched", 1, 2),
        ("sword", "patched", 2, 2),
        ("sword", "fine", 2, 5),
        ("sword", "fine", 3, 5),
        ("knife", "sound", 3, 3),
        ("mail", "sound", 1, 3),
        ("mail", "sound", 3, 4),
    ],
)
def test_a_master_restores_what_was_and_repairs_do_not_add_up(item, grade, rank, strength):
    assert strength_of(mended(Thing(item, grade, broken=True), rank), ITEMS) == strength


@pytest.mark.rule("W21")
def test_a_grandmaster_redoes_a_beginners_work_for_a_fee():
    game = start(people={"ann": person(repairs=3), "bob": person(repairs=2)})
    game.set(coins=100)
    game.carry("pelt", Thing("sword", "patched"))
    assert game.offered(BuyRepair) == [BuyRepair(0, "ann", 16, Thing("sword", "patched"))]
    game.play(*game.offered(BuyRepair))
    assert (game.hero.coins, game.hero.owns(Thing("sword", "fine"))) == (84, 1)


@pytest.mark.rule("W21")
@pytest.mark.parametrize("rank", [2, 3])
def test_only_a_grandmaster_improves_a_sound_wand_from_40_mags_to_50_and_only_once(rank):
    game = start(people={"ann": person(repairs=rank)})
    game.set(coins=100, crafts={"repair": rank})
    game.carry("wand", "salve", "pick")
    wand = Thing("wand", charge=40)
    assert game.offered(Mend, BuyRepair) == [BuyRepair(0, "ann", 31, wand), Mend(0, wand, 3)] * (rank == 3)
    if rank == 3:
        game.play(Mend(0, wand, 3))
        assert (game.hero.owns(Thing("wand", "fine", charge=50)), game.offered(Mend, BuyRepair)) == (1, [])


@pytest.mark.rule("W21")
def test_blows_and_hazards_break_things_which_then_count_for_nothing():
    game = start(people={"ann": person(topic("fall", Effect("break")))})
    game.carry("sword", "mail", worn=True)
    game.ask("fall", Drawn(1, of=2))
    assert (game.sheet.attack.total, game.sheet.defence.total) == (2, 6)
    game.attacked("golem", faces=[SECOND, 10, 1, 5])
    assert game.sheet.defence.total == 3


def test_a_temple_recharges_an_item_for_a_coin_a_mag():
    game = start(people={"ann": person(temple=5)})
    game.set(coins=9)
    game.carry(Thing("wand", charge=31))
    game.play(BuyCharge(0, "ann", 9, Thing("wand", charge=31)))
    assert (game.hero.coins, game.hero.bag) == (0, ((Thing("wand", charge=40), 1),))


@pytest.mark.rule("W26")
def test_a_lockpick_can_be_made_from_wire():
    game = start()
    game.carry("wire")
    assert game.sheet.lockpick is None
    game.play(BendPick(0, Thing("wire")))
    assert (game.bag(), strength_of(game.sheet.lockpick, ITEMS)) == ({"pick": 1}, 2)
