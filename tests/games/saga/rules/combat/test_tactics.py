"""Knacks, habits, the almanac's weights, and what a party knows of its foes."""

import pytest
from msgspec.structs import replace

from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.bag import Drop, Give, PickUp
from dicehall.games.saga.rules.combat.fighting import Attack, FightItOut, Flee, Hold
from dicehall.games.saga.rules.combat.foes import begin_fight
from dicehall.games.saga.rules.combat.knacks import UseKnack
from dicehall.games.saga.rules.combat.magic import Cast
from dicehall.games.saga.rules.model.almanac import Blow, Knack, Profession, Weights
from dicehall.games.saga.rules.model.fight import Who, muster
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.views.foes import at_most, least_life
from tests.games.checked_dice import Drawn
from tests.games.saga.rules.position import ALMANAC, FIRST, MISS, campaign, start

FOE, ANN, BOB = Who("foe", 0), Who("hero", 0), Who("hero", 1)
AT_ANN, AT_BOB = Drawn(1, of=2), Drawn(2, of=2)


def arena(seats=1, knack=None, weights=None, share_kills=False, **ogre):
    """The first character has this knack at a strength of 3, and ogres are changed so."""
    adept = Profession("Adept", "", "", 0, knacks=(Knack("trick", knack, 3),) if knack else ())
    almanac = replace(
        ALMANAC,
        professions=ALMANAC.professions | {"adept": adept},
        creatures=ALMANAC.creatures | {"ogre": replace(ALMANAC.creatures["ogre"], **ogre)},
        weights=weights or Weights(),
    )
    game = start(seats, options={"content": replace(campaign(), almanac=almanac), "share_kills": share_kills})
    game.set(profession="adept")
    return game


def blows(game):
    return [(each.at.who, each.attack.bonus, each.defence.bonus) for each in game.told(events.Struck)]


def foe(game):
    return game.seen().fight.foes[0]


@pytest.mark.rule("W15")
@pytest.mark.parametrize("weakest", ["strength", "dexterity", "perception"])
def test_defence_counts_the_level_and_half_the_weakest_of_three_attributes(weakest):
    game = arena(weights=Weights("weakest", defence_base=1, defence_per_level=1))
    game.train(**{"strength": 12, "dexterity": 12, "perception": 12, weakest: 5})
    game.set(experience=1000)
    game.carry("mail", worn=True)
    assert game.sheet.defence.total == 3 + 1 + 2 + 3


@pytest.mark.rule("W19")
@pytest.mark.parametrize(
    ("heroes", "life", "attacks", "edge"), [(1, 40, 1, -3), (3, 120, 2, 0), (6, 240, 4, 2), (8, 320, 5, 2)]
)
def test_a_lone_creature_is_tougher_for_a_larger_party_and_pays_in_proportion(heroes, life, attacks, edge):
    weights = Weights(lone_edges=(-3, -1, 0, 0, 1, 2))
    almanac = arena(weights=weights, lone=True, life=120, attacks=2).state.almanac
    (met,) = muster({"ogre": 1}, heroes, almanac)
    assert (met.life, met.attacks, met.edge) == (life, attacks, edge)
    assert met.worth(300, almanac.creatures["ogre"]) == 100 * heroes


@pytest.mark.rule("W19")
def test_the_house_rule_shares_a_kill_among_those_still_in_the_fight():
    game = arena(3, share_kills=True, life=5, experience=101)
    game.attacked("ogre")
    game.play(Flee(1), 10)
    game.play(Attack(2, 0), 10, 1)
    assert game.each("experience") == [51, 0, 50]


@pytest.mark.rule("W17")
def test_holding_back_adds_to_defence_until_the_next_turn():
    game = arena(weights=Weights(guard=3))
    game.attacked("ogre")
    game.play(Hold(0), *MISS)
    assert blows(game) == [(ANN, 6, 3 + 3)]
    game.play(Attack(0, 0), *MISS, *MISS)
    assert blows(game)[1] == (ANN, 6, 3)


@pytest.mark.rule("W17")
def test_a_cover_takes_a_friends_blows_while_it_has_more_life():
    game = arena(2, "cover")
    game.set(1, life=15)
    game.attacked("ogre")
    game.play(UseKnack(0, 0, BOB))
    game.play(Hold(1), AT_BOB, 6, 1)
    assert (blows(game), game.each("life"), game.offered(UseKnack)) == ([(ANN, 6, 6)], [15, 15], [])
    game.play(Hold(0))
    game.play(Hold(1), AT_BOB, *MISS)
    assert (blows(game), game.seen().friends[0].covers) == ([(BOB, 6, 3)], None)


@pytest.mark.rule("W17")
def test_aim_adds_to_the_next_attack_alone():
    game = arena(knack="aim")
    game.attacked("ogre")
    game.play(UseKnack(0, 0), *MISS)
    assert (game.seen().friends[0].edge, game.offered(UseKnack)) == (3, [])
    for number in (4 + 3, 4):
        game.play(Attack(0, 0), *MISS, *MISS)
        assert blows(game)[0] == (FOE, number, 4)


@pytest.mark.rule("W17")
def test_aid_adds_to_every_blow_of_a_friends_next_spell():
    game = arena(2, "aid")
    game.set(1, spells=("storm",))
    game.train(1, perception=2)
    game.attacked("ogre", 2)
    game.play(UseKnack(0, 0, BOB))
    game.play(Cast(1, "storm"), *MISS * 2, *(AT_ANN, *MISS) * 2)
    assert ([number for _, number, _ in blows(game)[:2]], game.seen().friends[1].edge) == ([2 + 1 + 3] * 2, 0)


@pytest.mark.rule("W17")
def test_a_lunge_costs_twice_its_gain_in_defence_for_a_round():
    game = arena(knack="lunge")
    game.attacked("ogre")
    game.play(UseKnack(0, 0, FOE), *MISS, *MISS)
    assert (blows(game), game.seen().friends[0].defence) == ([(FOE, 4 + 3, 4), (ANN, 6, 3 - 6)], 3)


@pytest.mark.rule("W17")
def test_a_sweep_needs_two_foes_and_two_arrows():
    game = arena(knack="sweep")
    game.carry("bow", worn=True)
    game.carry(*["arrow"] * 3)
    game.attacked("ogre", 2)
    assert game.offered(UseKnack) == []  # The free volley is a plain shot.
    game.play(Hold(0))
    number = game.sheet.attack.total
    game.play(UseKnack(0, 0, Who("foe", 1)), *MISS * 4)
    assert blows(game)[:2] == [(Who("foe", 1), number - 3, 4), (FOE, number - 3, 4)]
    assert (game.bag(), game.offered(UseKnack)) == ({"arrow": 1}, [])


@pytest.mark.rule("W17")
@pytest.mark.parametrize(("knack", "defence", "attack"), [("expose", 4 - 3, 6), ("hinder", 4, 6 - 3)])
def test_a_foe_is_weakened_once_and_for_the_whole_fight(knack, defence, attack):
    game = arena(knack=knack)
    game.attacked("ogre")
    game.play(UseKnack(0, 0, FOE), *MISS)
    game.play(Attack(0, 0), *MISS, *MISS)
    assert (blows(game), game.offered(UseKnack)) == ([(FOE, 4, defence), (ANN, attack, 3)], [])
    assert (foe(game).defence, foe(game).edge) == (defence, attack - 6)


@pytest.mark.rule("W17")
def test_no_foe_is_distracted_twice():
    game = arena(knack="distract")
    game.attacked("ogre")
    game.play(UseKnack(0, 0, FOE), 10, 1)
    assert (len(game.told(events.Dazed)), game.foes) == (1, [40])
    game.play(Hold(0), *MISS)
    assert game.offered(UseKnack) == []


@pytest.mark.rule("W14")
def test_a_creature_that_winds_up_names_its_victim_a_round_ahead():
    game = arena(2, habit="winds_up", habit_strength=8)
    game.attacked("ogre")
    game.play(Hold(0))
    game.play(Hold(1), AT_BOB)
    assert (blows(game), foe(game).quarry, foe(game).fury, game.offered(FightItOut)) == ([], BOB, 8, [])
    game.play(Hold(0))
    game.play(Hold(1), *MISS)
    assert (blows(game), foe(game).quarry) == ([(BOB, 6 + 8, 3)], None)


@pytest.mark.rule("W14")
def test_a_stun_spoils_a_wind_up():
    game = arena(habit="winds_up", habit_strength=8)
    game.set(spells=("stun",))
    game.attacked("ogre")
    game.play(Hold(0))
    game.play(Cast(0, "stun", target=FOE), 10, 1)
    game.play(Hold(0), *MISS)
    assert blows(game) == [(ANN, 6, 3)]


@pytest.mark.rule("W14")
@pytest.mark.parametrize(("life", "attack"), [(11, 6), (10, 6 + 2)])
def test_a_stalker_goes_first_for_whoever_has_least_life(life, attack):
    game = arena(2, habit="stalks", habit_strength=2, attacks=2)
    game.set(1, life=life)
    game.attacked("ogre")
    game.play(Hold(0))
    game.play(Hold(1), *MISS, AT_ANN, *MISS)
    assert blows(game) == [(BOB, attack, 3), (ANN, 6, 3)]


@pytest.mark.rule("W14")
def test_an_avenger_goes_for_whoever_wounded_it_last():
    game = arena(2, habit="avenges", habit_strength=2)
    game.attacked("ogre")
    game.play(Attack(1, 0), 10, 1)
    game.play(Attack(0, 0), 10, *MISS)
    assert blows(game)[1:] == [(ANN, 6 + 2, 3)]


@pytest.mark.rule("W14")
def test_a_creature_curls_up_until_the_partys_next_turn():
    game = arena(2, habit="curls", habit_strength=3)
    game.attacked("ogre")
    game.play(Attack(0, 0), 10, 1)
    game.play(Attack(1, 0), 1, AT_ANN, *MISS)
    assert (blows(game)[0], foe(game).defence) == ((FOE, 4, 4 + 3), 4)


@pytest.mark.rule("W14")
def test_a_leader_urges_on_the_others_while_it_stands():
    game = arena(habit="leads", habit_strength=2, life=5)

    def band(dice):
        game.state.settle(game.party)
        begin_fight(game.state, game.party, muster({"ogre": 1, "rat": 1}, 3, game.state.almanac), dice)
        return game.state.advance(dice)

    game.run(band, [FIRST])
    game.play(Hold(0), *MISS * 2)
    assert [number for _, number, _ in blows(game)] == [6, 1 + 2]
    game.play(Attack(0, 0), 10, 1, *MISS)
    assert blows(game)[1] == (ANN, 1, 3)


@pytest.mark.rule("W14")
def test_foes_that_look_alike_give_the_same_view():
    views = []
    for life, defence, attack in ((41, 5, 8), (60, 7, 10)):
        game = arena(life=life, defence=defence, blows=(Blow("bite", attack),))
        game.attacked("ogre")
        views.append(game.state.view(0))
    assert views[0] == views[1]
    assert (foe(game).life, foe(game).defence, foe(game).creature.blows[0].attack) == (60, 6, 9)


@pytest.mark.rule("W14")
def test_a_party_learns_a_foes_numbers_by_fighting_it():
    game = arena(2, life=22, blows=(Blow("bite", 5),))
    game.attacked("ogre")
    game.play(Attack(0, 0), 10, 1)
    assert (foe(game).guessed, foe(game).defence, foe(game).life) == (("life", "attack"), 4, 30 - 9)
    game.play(Attack(1, 0), 2, AT_ANN, *MISS)
    assert (foe(game).guessed, foe(game).life, foe(game).creature.blows[0].attack) == ((), 11, 5)


def test_a_guess_at_life_has_the_truth_between_its_bounds():
    game = arena()
    game.attacked("ogre")
    for life in range(1, 700):
        seen = replace(foe(game), life=at_most(life), full_life=at_most(life))
        assert least_life(seen) <= life <= seen.life


@pytest.mark.rule("W4")
def test_a_successors_arms_cannot_be_passed_on():
    game, sword = arena(2), Thing("sword", worthless=True)
    game.carry(sword, "knife")
    assert game.offered(Give) == [Give(0, Thing("knife"), 1)]
    game.play(Drop(0, sword))
    assert (game.bag(), game.offered(PickUp, seat=1)) == ({"knife": 1}, [])
