from random import Random

import pytest

import dicehall
from dicehall.bots import turns
from dicehall.games.delve.bot.hard import HardBot
from dicehall.games.delve.bot.normal import NormalBot
from dicehall.games.delve.odds.solver import informed
from dicehall.games.delve.rules.combat.fights import Fight
from dicehall.games.delve.rules.combat.flight import Flee, Hold, Retreat
from dicehall.games.delve.rules.combat.parley import Talk
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.exploration.travel import Go
from dicehall.games.delve.rules.model.content import POTION
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.party.arranging import GiveUp
from dicehall.games.delve.rules.party.free_moves import Heal, UsePotion
from dicehall.lab.simulation import Trial, play_out, simulate
from tests.games.delve import conformance
from tests.games.delve.cases import case, solved
from tests.games.delve.rules.position import HOARD, door, inside, lair, monster, offer

COMPANION = ["human", "bot:normal"]


def choice(game):
    return NormalBot().choose(game.view, game.state.moves(0))


def volunteered(game):
    return NormalBot().volunteer(game.state.view(1), game.state.moves(1))


def test_normal_wins_far_more_often_than_random():
    wins = {
        bot: simulate(Trial("delve", [bot], 1, {"content": "thornwood"}), 40).wins[0]
        for bot in ("normal", "random")
    }
    assert wins["normal"] >= 28
    assert wins["random"] <= 5


@pytest.mark.parametrize("seed", range(60))
def test_normal_finishes_with_any_party_in_any_dungeon(seed):
    options, dice = conformance.options(Random(seed)), dicehall.Dice(seed=seed)
    options["seats"] = ["bot:normal"] * len(options["seats"])
    state = dicehall.load("delve").new(dice, **options)
    play_out(state, {seat: NormalBot(seed) for seat in range(state.seats)}, dice, cap=1000)
    assert state.outcome is not None


@pytest.mark.parametrize("seed", range(40))
def test_companions_soon_hand_the_table_back_to_the_person(seed):
    random, dice = Random(seed), dicehall.Dice(seed=seed)
    options = {"party": random.choices(conformance.BUILDS, k=3), "generate": {"seed": seed}}
    state = dicehall.load("delve").new(dice, seats=[*COMPANION, "bot:normal"], **options)
    bots, in_a_row = {1: NormalBot(), 2: NormalBot()}, 0
    for _ in range(200):
        if state.outcome or not state.heroes[0].lives:
            break
        answers = ((turn.seat, turn.put_to(bots[turn.seat])) for turn in turns(state, bots))
        seat, move = next(((seat, move) for seat, move in answers if move), (0, None))
        in_a_row = in_a_row + 1 if seat else 0
        assert in_a_row < 40
        assert seat or 0 in state.to_act()
        state.play(seat, move or random.choice(state.moves(0)), dice)


def test_it_talks_before_it_fights_and_sends_the_best_fighter():
    game = inside("sage", "brute:fencing", "rogue:cunning", hall=lair(parley=offer("peace")))
    assert choice(game) == Talk(2, 0)
    game.play(Talk(2, 0), 1)
    assert choice(game) == Fight(Figure(1), 0)
    game.set_lives(3, 1, 2)
    assert choice(game) == Fight(Figure(0), 0)


def test_it_saves_a_potion_for_the_last_life():
    game = inside("brute", hall=lair())
    game.carry(POTION)
    game.set_lives(2)
    assert isinstance(choice(game), Fight)
    game.set_lives(1)
    assert choice(game) == UsePotion(0, 0)


def test_it_runs_from_a_fight_that_cannot_be_won():
    assert choice(inside("rogue", hall=lair(strength=9))) == Flee("hall")


def test_it_gives_up_when_nothing_is_left_to_try():
    assert (
        choice(inside("brute", hall={}, vault=HOARD, passages=[door("hall", "vault", lock="iron")]))
        == GiveUp()
    )


def test_a_companion_heals_unasked_and_otherwise_lets_the_person_lead():
    game = inside("brute", "sage:healer", seats=COMPANION, hall={})
    assert volunteered(game) is None
    game.set_lives(2, 3)
    assert volunteered(game) == Heal(1, 0, "healer")


def test_a_companion_who_is_cut_off_comes_back_but_one_told_to_wait_does_not():
    game = inside("sage", "brute", seats=COMPANION, hall=lair())
    game.play(Hold(Figure(1)), 6)
    assert volunteered(game) == Go(1, game.exit("@outside", hero=1))
    game = inside("sage", "brute", seats=COMPANION, porch={}, hall={})
    game.go_alone("hall")
    assert volunteered(game) is None


def test_easy_lies_between_random_and_normal():
    wins = [
        simulate(Trial("delve", [bot], 1, {"content": "drowned-chapel"}), 40).wins[0]
        for bot in ("random", "easy", "normal")
    ]
    assert wins[0] + 5 < wins[1] < wins[2] - 5


def test_hard_gives_away_far_less_than_normal_of_the_solvers_chance():
    build, lost = "brute:fencing,grace,nobility", {}
    best = solved("shrine", build)
    for bot in (NormalBot(1), HardBot(1)):
        delve, dice, lost[type(bot)] = informed(case("shrine"), [build]), dicehall.Dice(3), 0
        while delve.outcome is None:
            move = bot.choose(delve.view(0), delve.moves(0))
            lost[type(bot)] += best.chance(delve) - best.worth(delve, 0, move)
            delve.play(0, move, dice)
    assert lost[HardBot] < 0.03 < lost[NormalBot]


FORK = {
    "porch": {},
    "den": lair(strength=5, lives=4),
    "vault": HOARD,
    "passages": [["porch", "den"], ["porch", "vault"]],
}


def test_it_takes_the_other_door_when_tracks_or_foresight_show_a_lair():
    game = inside("brute", **FORK)
    assert choice(game) == Go(0, game.exit("den"))
    game = inside("rogue:tracking", **FORK)
    assert choice(game) == Go(0, game.exit("vault"))
    game = inside("sage:foresight", **FORK)
    assert choice(game) == Foresee(0, game.exit("den"))
    game.play(choice(game))
    assert choice(game) == Go(0, game.exit("vault"))


def test_it_creeps_back_from_a_needless_fight_that_it_could_win():
    game = inside("rogue:stealth", "brute:endurance=3,fencing", **FORK)
    game.go("den", 6)
    assert choice(game) == Retreat("den")


def test_it_burgles_a_keeper_with_one_charge_of_invisibility():
    dragon = {"monsters": [monster(6, 9) | {"unique": True}]}
    game = inside("brute", "sage:invisibility", hall=dragon, vault=HOARD)
    for _ in range(4):
        game.play(choice(game))
    assert (game.state.outcome.reason, game.lives) == ("escaped", [3, 3])


def test_it_fells_the_weakest_foe_first_but_takes_any_fight_that_it_is_offered():
    game = inside("brute:endurance=3,fencing", hall={"monsters": [monster(5, 1), monster(3, 1)]})
    assert choice(game) == Fight(Figure(0), 1)
    rest = [move for move in game.state.moves(0) if move != Fight(Figure(0), 1)]
    assert NormalBot().choose(game.view, rest) == Fight(Figure(0), 0)


def test_a_wounded_vampire_takes_the_kill_that_heals():
    game = inside("brute", "rogue:vampirism", hall=lair(strength=3))
    game.set_lives(3, 2)
    assert choice(game) == Fight(Figure(1), 0)


def test_a_follower_holds_the_monsters_when_flight_would_cost_more():
    game = inside("brute:leadership", "rogue", "sage", hall=lair(strength=9))
    assert choice(game) == Hold(Figure(0, follower=True))
