"""The duel's bots. The small library of these positions is drawn in `rules/position.py`."""

from itertools import islice
from random import Random

import pytest

import dicehall
from dicehall.games.duel.bot.easy import EasyBot
from dicehall.games.duel.bot.equipment import hand_out
from dicehall.games.duel.bot.normal import ROUNDS_BETWEEN_OFFERS, NormalBot
from dicehall.games.duel.rules.alliance import AnswerOffer, OfferAlliance
from dicehall.games.duel.rules.choices import DONE
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.exploration.items import Drink
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.pieces import BEAST
from dicehall.games.duel.rules.model.runes import RUNE_TOKENS, in_order
from dicehall.games.duel.rules.phases.acting import Leave
from dicehall.games.duel.rules.phases.answers import Answer
from dicehall.games.duel.rules.phases.power import Pay
from dicehall.games.duel.rules.phases.resolving import Release
from dicehall.games.duel.rules.phases.tidying import GiveItem, GiveRune
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.setup.dealing import Redeal
from dicehall.lab.simulation import Trial, simulate
from tests.games.duel.conformance import disguise
from tests.games.duel.rigged import rigged_duel, rigged_play
from tests.games.duel.rules.position import (
    BLUE,
    LINNET,
    MONSTER,
    ODO,
    RAPTHUS,
    RED,
    SCLEROTICUS,
    VESPER,
    at,
    cast,
    dealt,
    duel,
    spell,
    walk,
)

BOTS = pytest.mark.parametrize("bot", [NormalBot, EasyBot])


def choice(state, seat=None, bot=NormalBot):
    seat = state.to_act()[0] if seat is None else seat
    return bot(0).choose(state.view(seat), state.moves(seat))


def turn(game, *kinds):
    """What `normal` plays of these kinds in the rest of this turn, while the other side passes."""
    state, dice, played = game.state, dicehall.Dice(seed=1), []
    side, number = state.active, state.turn
    while state.outcome is None and state.turn == number:
        seat = game.seat
        move = choice(state) if seat == side else game.offered()[0]
        played += [move] * (seat == side and isinstance(move, kinds))
        state.play(seat, move, dice)
    return played


def spells_cast(game):
    return [move.spell for move in turn(game, Cast)]


# Runes.


def test_it_asks_for_a_new_deal_when_it_may():
    state = dealt()
    state.hands = (in_order(("defence", "heal", "hold", "life", "wall") * 3), state.hands[RED])
    state.relist()
    assert choice(state, BLUE) == Redeal()


def test_the_master_is_handed_the_best_spells():
    hand = "defence defence attack transfer illusion hold hold life fire rune item wall wall trap reflect"
    master, *_ = hand_out(tuple(hand.split()), transfer_rune=False)
    assert {"attack", "fire", "rune", "reflect"} <= set(master)


def test_it_passes_the_master_a_whole_spell_and_a_sword():
    game = duel(scleroticus=at(3), odo=at(3, "attack fire sword"))
    game.to_phase(6)
    turn(game)
    assert (game.runes(SCLEROTICUS), game[SCLEROTICUS].items) == ("attack fire", ("sword",))


@pytest.mark.parametrize("seed", range(20))
def test_it_never_hands_a_gift_back(seed):
    runes = Random(seed).sample(RUNE_TOKENS, 15)
    hands = [at(3, " ".join(runes[n::3])) for n in range(3)]
    game = duel(scleroticus=hands[0], odo=hands[1], linnet=hands[2])
    game.to_phase(6)
    held = set()
    while (move := choice(game.state)) != DONE:
        game.announce(move)
        now = tuple(map(game.runes, (SCLEROTICUS, ODO, LINNET)))
        assert now not in held
        held.add(now)


# The library.


def test_it_walks_to_a_special_field_and_searches():
    game = duel(odo=at(2), tokens={1: "sword"})
    assert turn(game, Walk, Search) == [walk(ODO, 1), Search(ODO)]


def test_two_mages_search_different_fields():
    game = duel(odo=at(3), linnet=at(3), tokens={1: "sword", 6: "wand"})
    assert {move.path[-1] for move in turn(game, Walk)} == {1, 5}


def test_it_goes_to_the_fountain_and_stays():
    game = duel(scleroticus=at(11, "attack fire"), odo=at(4), features={"fountain": 6})
    assert turn(game, Walk) == [walk(ODO, 5, 6)]
    game.turn_of(BLUE, dice=[1])
    assert not turn(game, Walk)


def test_it_does_not_stop_in_the_pitfall():
    game = duel(odo=at(2), tokens={6: "sword"}, features={"pitfall": 4})
    assert turn(game, Walk) == [walk(ODO, 3)]


def test_it_tries_a_wall_once_and_only_when_there_is_no_way_round():
    game = duel(odo=at(4), vesper=at(5, "summon wall"), tokens={6: "sword"})
    game.turn_of(RED)
    game.prepare(cast(VESPER, "summon wall", field=5), then=BLUE)
    game[VESPER].field = 13
    game.state.relist()
    assert turn(game, Walk) == [walk(ODO, 5)]
    game.turn_of(BLUE)
    assert walk(ODO, 5) not in turn(game, Walk)


# Spells.


def test_it_aims_a_fireball_at_the_master():
    game = duel(scleroticus=at(3, "attack fire"), vesper=at(1), rapthus=at(6))
    assert [move.aim.field for move in turn(game, Cast)] == [6]


def test_it_keeps_its_last_power_for_better_than_an_apprentice():
    assert not spells_cast(duel(scleroticus=at(3, "attack fire"), vesper=at(6), power=(1, 0)))


def test_it_does_not_burn_its_own_master():
    game = duel(scleroticus=at(6), odo=at(4, "attack fire"), vesper=at(6))
    game.to_phase(3)
    assert not spells_cast(game)


def test_it_heals_the_master_and_drinks():
    game = duel(scleroticus=at(3, "heal life elixir", life=3))
    assert [type(move) for move in turn(game, Drink, Cast)] == [Drink, Cast]


def test_it_keeps_the_water_of_life_through_a_scratch():
    assert not turn(duel(scleroticus=at(3, "water_of_life", life=7)), Drink)


@pytest.mark.parametrize(
    ("runes", "place", "expected"),
    [
        ("summon dragon", {"rapthus": at(6)}, "summon dragon"),
        ("illusion dragon", {"rapthus": at(6)}, "illusion dragon"),
        ("attack fire suspend", {"rapthus": at(13)}, "attack fire suspend"),
        ("attack rune reach", {"rapthus": at(6)}, "attack rune reach"),
        ("attack rune trap", {"rapthus": at(6, life=9), "features": {"source": 3}}, "attack rune trap"),
        ("transfer item", {"rapthus": at(6, "spear")}, "transfer item"),
        ("hold monster", {"beast": at(4), "rapthus": at(13, life=3)}, "hold monster"),
        ("summon wall", {"beast": at(6), "rapthus": at(13, life=3)}, "summon wall"),
    ],
)
def test_it_finds_a_use_for(runes, place, expected):
    game = duel(scleroticus=at(3, runes), power=(20, 0), **place)
    game.to_phase(3)
    assert spells_cast(game) == [spell(expected)]


def test_it_releases_a_suspended_spell_when_the_master_comes_in_range():
    game = duel(scleroticus=at(0, "attack fire suspend"), rapthus=at(5))
    game.prepare(cast(SCLEROTICUS, "attack fire suspend"))
    game.announce(walk(RAPTHUS, 4, 3), DONE)
    assert isinstance(move := choice(game.state), Release) and move.aim.field == 3


@pytest.mark.parametrize(("rapthus", "keep"), [(4, True), (13, False)])
def test_it_pays_for_a_monster_only_if_it_has_prey(rapthus, keep):
    game = duel(scleroticus=at(3, "summon dragon"), rapthus=at(rapthus))
    game.prepare(cast(SCLEROTICUS, "summon dragon", field=3))
    game.turn_of(BLUE)
    assert choice(game.state) == Pay(MONSTER, keep)


@pytest.mark.parametrize(
    ("runes", "threat", "expected"),
    [
        ("defence fire", cast(SCLEROTICUS, "attack fire", field=3), "defence fire"),
        ("defence fire reflect", cast(SCLEROTICUS, "attack fire", field=3), "defence fire reflect"),
        ("hold life", cast(SCLEROTICUS, "transfer life", on=RAPTHUS), "hold life"),
        ("attack rune interrupt", cast(SCLEROTICUS, "attack fire", field=3), "attack rune interrupt"),
    ],
)
def test_it_defends_its_master(runes, threat, expected):
    game = duel(scleroticus=at(3, "attack transfer life fire"), rapthus=at(3, runes))
    game.threaten(threat)
    assert isinstance(move := choice(game.state), Answer) and move.spell == spell(expected)


def test_it_stops_an_escape_by_interrupting():
    game = duel(scleroticus=at(0), rapthus=at(0, "hold mage interrupt"), beast=at(7))
    game.threaten(Leave(SCLEROTICUS))
    assert isinstance(move := choice(game.state), Answer) and move.spell == spell("hold mage interrupt")


def test_it_silences_a_caster_whose_spell_is_coming():
    game = duel(scleroticus=at(3, "attack fire"), rapthus=at(3, "hold rune interrupt", life=4), power=(1, 1))
    game.threaten(cast(SCLEROTICUS, "attack fire", field=3))
    assert isinstance(move := choice(game.state), Answer) and move.aim.piece == SCLEROTICUS


def test_it_lays_a_trap_for_the_beast_that_is_after_it():
    game = duel(scleroticus=at(2, "attack rune trap", life=5), beast=at(6, life=2), power=(8, 0))
    game.to_phase(3)
    assert choice(game.state).spell == spell("attack rune trap")


def test_it_fetches_an_apprentice_who_has_found_the_spear():
    game = duel(scleroticus=at(0, "transfer mage"), odo=at(5, "spear"))
    game.to_phase(3)
    assert choice(game.state).aim.piece == ODO


@pytest.mark.parametrize("shown", [False, True])
def test_it_lures_fire_only_from_a_mage_who_has_shown_it(shown):
    game = duel(scleroticus=at(2, "transfer fire"), rapthus=at(5, "attack fire"))
    game.state.show(RAPTHUS, *("attack", "fire") * shown)
    game.to_phase(3)
    assert spells_cast(game) == [spell("transfer fire")] * shown


def test_easy_comes_at_you_and_casts():
    for seed in range(4):
        game = duel(scleroticus=at(0, "attack fire"), rapthus=at(7), tokens={1: "wand", 9: "sword"})
        state, bot, dice = game.state, EasyBot(seed), dicehall.Dice(seed=seed)
        while state.round <= 6 and state.power[BLUE] == 6:
            moves = game.offered()
            state.play(game.seat, bot.choose(state.view(BLUE), moves) if game.seat == BLUE else DONE, dice)
        assert state.power[BLUE] < 6


# Fights.


def test_it_gangs_up_on_the_master():
    game = duel(scleroticus=at(2), odo=at(4), rapthus=at(3, life=6), vesper=at(3), power=(0, 0))
    assert set(turn(game, Attack)) == {Attack(SCLEROTICUS, RAPTHUS), Attack(ODO, RAPTHUS)}


def test_an_apprentice_alone_leaves_the_master_be():
    game = duel(odo=at(3), rapthus=at(3))
    assert not turn(game, Attack)
    assert game.state.distances(3)[game[ODO].field] == 2


def test_a_wounded_master_runs():
    game = duel(scleroticus=at(3, life=2), rapthus=at(4))
    turn(game)
    assert game.state.distances(4)[game[SCLEROTICUS].field] > 1


# The Beast.


def test_it_fights_the_beast_when_it_can_win():
    game = duel(scleroticus=at(0, "sword spear"), beast=at(1, life=7))
    assert turn(game, Attack, Leave) == [Attack(SCLEROTICUS, BEAST)]


def test_it_escapes_when_it_cannot():
    game = duel(scleroticus=at(1, life=5), rapthus=at(9, life=4), beast=at(3))
    assert turn(game, Walk, Leave) == [walk(SCLEROTICUS, 0), Leave(SCLEROTICUS)]


def test_it_makes_a_last_stand_when_leaving_would_lose():
    game = duel(scleroticus=at(0), rapthus=at(7, life=6), beast=at(4))
    game.play(Leave(SCLEROTICUS))
    game.turn_of(RED)
    assert [move.path[-1] < 7 for move in turn(game, Walk, Leave)] == [True]


@pytest.mark.parametrize(("life", "accepts"), [(4, True), (9, False)])
def test_it_allies_only_when_that_helps(life, accepts):
    game = duel(scleroticus=at(2), rapthus=at(4, life=life), beast=at(6))
    game.announce(OfferAlliance())
    assert choice(game.state) == AnswerOffer(accepts)


def test_it_offers_an_alliance_but_not_every_round():
    offers = 0
    for round in range(2 * ROUNDS_BETWEEN_OFFERS):
        game = duel(scleroticus=at(2, life=4), rapthus=at(4), beast=at(6))
        game.state.round += round
        offers += len(turn(game, OfferAlliance))
    assert offers == 2


# Whole games.


def test_easy_lies_between_random_and_normal():
    for bots, games, least in (
        (["normal", "random"], 10, 9),
        (["easy", "random"], 10, 7),
        (["normal", "easy"], 10, 6),
    ):
        tally = simulate(Trial("duel", bots, seed=2), games)
        assert tally.finished == games
        assert tally.wins[0] >= least > tally.wins[1]


def test_easy_keeps_to_plain_spells_and_passes_nothing_on():
    for state, seat, _, _ in islice(rigged_play(1), 150):
        if seat is not None:
            move = choice(state, seat, EasyBot)
            assert not isinstance(move, GiveRune | GiveItem)
            assert not isinstance(move, Cast | Answer) or move.spell.overlay is None


@BOTS
@pytest.mark.parametrize("seed", range(4))
def test_it_plays_a_rigged_duel_to_its_end(bot, seed):
    dice, player = dicehall.Dice(seed=seed), bot(seed)
    state = rigged_duel(Random(seed), dice)
    for _ in range(dicehall.load("duel").move_cap):
        if state.outcome is None:
            seat = state.to_act()[0]
            state.play(seat, player.choose(state.view(seat), state.moves(seat)), dice)
    assert state.outcome is not None


@BOTS
@pytest.mark.parametrize("seed", range(6))
def test_its_move_is_legal_and_no_secret_changes_it(bot, seed):
    random = Random(seed)
    for state, seat, _, _ in islice(rigged_play(seed), 0, 240, 3):
        if seat is not None:
            move = choice(state, seat, bot)
            assert move in state.moves(seat)
            assert choice(disguise(state, state, seat, random), seat, bot) == move
