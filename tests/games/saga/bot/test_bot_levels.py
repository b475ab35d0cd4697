"""The `hard` and `easy` bots, where they differ from `normal`."""

from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

import dicehall
from dicehall.bots import turns
from dicehall.engine.branching import branches
from dicehall.games.saga.bot.combat.risk import chance_of_death, foes_turn
from dicehall.games.saga.bot.easy import EasyBot
from dicehall.games.saga.bot.hard import HardBot
from dicehall.games.saga.formats.reader import common_almanac
from dicehall.games.saga.rules.combat.fighting import Attack, Flee, Hold
from dicehall.games.saga.rules.combat.magic import Cast
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.table.setup import read_form
from tests.games.saga import conformance
from tests.games.saga.bot.test_bot import BOT, HEALER, HUNTER, OPEN_LAND, WARRIOR, Table
from tests.games.saga.rules.position import SAGA, start
from tests.games.saga.rules.wandering import wander


def company(kind):
    table = Table("human", BOT, BOT).go(OPEN_LAND)
    table.bots = {seat: kind(1) for seat in table.bots}
    return table


@pytest.mark.parametrize(("foe", "round", "mobility"), [("knight", 1, 7), ("spider", 1, 2), ("dragon", 3, 7)])
def test_its_chance_of_a_death_is_what_the_rules_give(foe, round, mobility):
    game = start()
    game.attacked(foe)
    game.party.fight.round = round
    game.train(mobility=mobility)
    game.set(life=6)
    ways = branches(game.state, 0, Hold(0))
    dead = sum((way.chance for way in ways if 0 not in way.state.heroes), Fraction())
    game.party.blows_seen = ("knight/0", "knight/1", "spider/0", "dragon/breath")
    game.state.relist()
    turn = foes_turn(game.seen().fight.foes, round, targets=1)
    assert 0 < dead < 1
    assert chance_of_death(6, game.sheet.defence.total, game.sheet.defences, (turn,)) == pytest.approx(dead)


def test_hard_heals_a_friend_whom_the_next_turn_could_kill():
    table = company(HardBot)
    table.heroes[WARRIOR].life = 4
    table.fight(HEALER, bandit=2)
    assert table.step() == Cast(HEALER, "heal", None, Who("hero", WARRIOR))


def test_hard_finishes_the_last_foe_rather_than_drink():
    table = company(HardBot)
    table.heroes[HUNTER].life = 5
    table.fight(HUNTER, rat=1).foes[0].life = 1
    assert table.step() == Attack(HUNTER, 0)


@pytest.mark.parametrize("kind", [HardBot, EasyBot])
def test_either_flees_from_a_hopeless_fight(kind):
    table = company(kind)
    table.fight(HUNTER, dragon=1)
    assert table.step() == Flee(HUNTER)


@pytest.mark.parametrize(("edition", "strength", "dexterity"), [(1, 0, 3), (2, 2, 2)])
def test_hard_raises_the_attribute_that_defends(edition, strength, dexterity):
    table = company(HardBot)
    table.saga.content = replace(table.saga.content, almanac=common_almanac(edition))
    hero = table.heroes[HUNTER]
    before, hero.points = hero.attributes, (5,)
    table.until()
    raised = [hero.attributes[name] - before[name] for name in ("strength", "dexterity")]
    assert (raised, hero.points) == ([strength, dexterity], ())


def test_easy_does_not_gang_up():
    struck = set()
    for seed in range(6):
        table = company(EasyBot)
        table.bots[HUNTER] = EasyBot(seed)
        table.fight(HUNTER, bandit=3).foes[1].life = 1
        struck.add(table.step().foe)
    assert len(struck) > 1


def test_hard_makes_a_party_with_one_healer():
    dice = dicehall.Dice(seed=1)
    saga = SAGA.new(dice, seats=["human"], party=["roll"] * 3)
    while saga.vacancies:
        saga.play(0, HardBot(1).choose(saga.view(0), saga.moves(0)), dice)
    assert [hero.profession for hero in saga.heroes.values()].count("healer") == 1


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 30))])
def test_hard_has_a_legal_hint_at_any_prompt_and_no_secret_changes_it(seed):
    for state, *_ in wander(seed, 60):
        for seat in state.to_act():
            twin = conformance.disguise(state, state, seat, Random(seed))
            hints = [HardBot(seed).choose(each.view(seat), each.moves(seat)) for each in (state, twin)]
            assert hints[0] == hints[1]
            state.clone().play(seat, hints[0], dicehall.Dice(seed=seed))


def test_hard_leaves_a_ruling_to_the_automatic_game_master():
    saga = SAGA.new(dicehall.Dice(seed=1), seats=["gm", "human"], party=["ready"])
    (turn,) = (turn for turn in turns(saga, {0: HardBot}))
    assert turn.put_to(HardBot(1)) == turn.moves[0]


def test_the_set_up_form_seats_each_bot():
    setup = read_form({"player": ["me", "easy-bot", "bot", "hard-bot"]})
    assert setup.seats == ["human", "bot:easy", "bot:normal", "bot:hard"]
