"""Fights, from the initiative to the last blow."""

import pytest

from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.bag import Wear
from dicehall.games.saga.rules.combat.fighting import Attack, ChangeWeapon, FightItOut, Flee, Hold
from dicehall.games.saga.rules.combat.magic import Cast
from dicehall.games.saga.rules.combat.standoff import BackOff, Charge
from dicehall.games.saga.rules.model.campaign import Effect, Encounter
from dicehall.games.saga.rules.model.fight import Who, muster
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.travel.overland import Step
from tests.games.checked_dice import Drawn
from tests.games.saga.rules.position import ALMANAC, FIRST, HOME, MISS, SECOND, flag, site, start, topic

DEN = (2, 1)


def strikers(game):
    return [event.by.who.key for event in game.told(events.Struck)]


def archer(arrows=5, seats=1):
    game = start(seats)
    game.carry("bow", worn=True)
    game.carry(*["arrow"] * arrows)
    return game


def guarded(*topics, **options):
    prize = (Effect("set", "cleared"),)
    rats = Encounter("Rats!", {"rat": 3}, (flag("peace", negated=True),), topics, effects=prize)
    return start(sites={"den": site(DEN, encounter="rats")}, encounters={"rats": rats}, options=options)


@pytest.mark.rule("W13")
@pytest.mark.parametrize(("creature", "number"), [("rat", 5), ("ogre", 8)])
def test_the_party_is_first_on_at_least_the_creatures_number(creature, number):
    first, second = start(), start()
    first.attacked(creature, faces=[number])
    second.attacked(creature, faces=[number - 1, *MISS])
    assert (strikers(first), strikers(second)) == ([], ["foe-0"])


@pytest.mark.rule("W13")
def test_the_leader_rolls_and_the_sides_alternate_with_members_in_any_order():
    game = start(2)
    game.party.roles = {"leader": 1}
    game.attacked("ogre")
    assert (game.told(events.InitiativeRolled)[0].hero, game.state.to_act()) == (1, (0, 1))
    game.play(Attack(1, 0), *MISS)
    assert game.state.to_act() == (0,)
    game.play(Attack(0, 0), 1, Drawn(1, of=2), *MISS)
    assert (strikers(game), game.state.to_act()) == (["hero-0", "foe-0"], (0, 1))


@pytest.mark.rule("W13")
def test_a_bot_attacks_after_the_people():
    game = start(2)
    game.state.bots = (0,)
    game.attacked("ogre")
    assert (game.state.to_act(), game.state.moves(0)) == ((1,), ())
    game.play(Attack(1, 0), *MISS)
    assert game.state.to_act() == (0,)


@pytest.mark.rule("W14")
def test_the_attack_number_uses_strength_up_close_and_dexterity_at_range():
    game = start()
    game.train(strength=7, dexterity=9)
    game.carry("sword", "mail", worn=True)
    assert game.sheet.attack.total == 7 + 4 - 2 - 2
    game.carry("bow", worn=True)
    game.carry("arrow")
    assert game.sheet.attack.total == 9 + 3 - 2 - (2 + 4 // 2)


@pytest.mark.rule("W14")
@pytest.mark.parametrize(("aim", "weapon", "number"), [(1, "fist", 1), (2, "lance", 7)])
def test_a_creature_attacks_with_the_number_of_the_weapon_picked_for_it(aim, weapon, number):
    game = start()
    game.attacked("knight", faces=[SECOND, Drawn(aim, of=2), *MISS])
    assert [(event.weapon, event.attack.bonus) for event in game.told(events.Struck)] == [(weapon, number)]


@pytest.mark.rule("W15")
@pytest.mark.parametrize(("attack", "defence", "lost"), [(10, 1, 9), (4, 3, 1), (3, 3, 0), (1, 6, 0)])
def test_the_defender_loses_the_difference_if_the_attack_is_higher(attack, defence, lost):
    game = start()
    game.attacked("ogre")
    game.play(Attack(0, 0), attack, defence, 5, 2)
    assert (game.foes, game.hero.life) == ([40 - lost], 20 - (6 + 5) + (3 + 2))


@pytest.mark.rule("W15")
def test_the_defence_number_is_half_dexterity_armour_and_a_shield_in_a_free_hand():
    game = start()
    game.train(dexterity=7)
    game.carry("sword", "mail", "buckler", worn=True)
    assert game.sheet.defence.total == 3 + 3 + 1
    game.carry("maul", worn=True)
    assert game.sheet.defence.total == 3 + 3


@pytest.mark.rule("W16")
@pytest.mark.parametrize(("creature", "rolls", "attacks"), [("ogre", 1, 1), ("spider", 2, 2)])
def test_a_creature_has_so_many_defences_and_attacks_in_each_round(creature, rolls, attacks):
    game = start(3)
    game.attacked(creature)
    for _ in range(2):
        faces = []
        for hero in range(3):
            reply = (Drawn(1, of=3), *MISS) * attacks if hero == 2 else ()
            game.play(Attack(hero, 0), 1, *[6] * (hero < rolls), *reply)
            faces.append(game.told(events.Struck)[0].defence.face)
        assert faces == [6] * rolls + [0] * (3 - rolls)
        assert strikers(game).count("foe-0") == attacks


@pytest.mark.rule("W16")
@pytest.mark.parametrize(("mobility", "rolls"), [(1, 0), (2, 0), (3, 1), (4, 2), (9, 3)])
def test_a_character_defends_as_often_as_their_mobility_number(mobility, rolls):
    game = start()
    game.train(mobility=mobility)
    game.attacked("rat", 3, faces=[SECOND, *(4, 6) * rolls, *(4,) * (3 - rolls)])
    assert game.hero.life == 20 - 2 * (3 - rolls)


@pytest.mark.rule("W17")
def test_changing_weapons_takes_two_rounds_of_defending():
    game = start()
    game.carry("sword", "knife")
    game.play(Wear(0, Thing("knife")))
    assert game.clock == 2
    game.attacked("ogre")
    game.play(ChangeWeapon(0, Thing("sword")), *MISS, *MISS)
    assert (strikers(game), game.party.fight.round, game.clock) == (["foe-0", "foe-0"], 3, 4)
    assert (game.hero.worn, game.bag()) == ({"weapon": Thing("sword")}, {"knife": 1})


@pytest.mark.rule("W17")
def test_a_potion_takes_the_attack():
    game = start()
    game.carry("salve")
    game.set(life=10)
    game.attacked("rat")
    game.play(Cast(0, "heal", Thing("salve"), Who("hero", 0)), *MISS)
    assert (game.hero.life, game.bag(), game.party.fight.round) == (16, {}, 2)


@pytest.mark.rule("W17")
def test_each_flees_alone_on_at_least_the_pursuit_number():
    game = start(2)
    game.attacked("rat")
    game.play(Flee(0), 5)
    game.play(Flee(1), 4, *MISS)
    assert (game.told(events.Struck)[0].at.who, game.state.to_act()) == (Who("hero", 1), (1,))
    game.play(Flee(1), 5)
    assert (game.party.fight, game.party.cell, game.clock) == (None, HOME, 2)


@pytest.mark.rule("W17", "W4")
def test_whoever_fled_outlives_those_who_stayed():
    game = start(2)
    game.set(life=1)
    game.attacked("rat")
    game.play(Flee(1), 10)
    game.play(Hold(0), 10, 1)
    assert (list(game.heroes), game.party.fight, game.state.to_act()) == ([1], None, (0, 1))


@pytest.mark.rule("W17")
def test_a_bow_has_a_free_volley_when_the_party_is_first_and_uses_arrows():
    game = archer(2, seats=2)
    game.attacked("ogre")
    assert (game.state.to_act(), game.offered(Flee)) == ((0,), [])
    game.play(Attack(0, 0), *MISS)
    assert (game.state.to_act(), game.clock, game.bag()) == ((0, 1), 0, {"arrow": 1})
    game.play(Attack(0, 0), *MISS)
    assert (game.bag(), game.sheet.ranged, game.sheet.attack.total) == ({}, False, 4)


@pytest.mark.rule("W17")
def test_there_is_no_volley_when_the_creatures_are_first():
    game = archer()
    game.attacked("rat", faces=[SECOND, *MISS])
    assert game.party.fight.round == 1


@pytest.mark.rule("W18")
def test_every_third_round_a_dragon_breathes_on_everyone_and_only_shots_and_spells_reach_it():
    game = archer(seats=2)
    game.set(1, spells=("harm",))
    game.attacked("dragon")
    game.play(Hold(0))
    for _ in range(2):
        assert game.offered(Attack, seat=1)
        game.play(Hold(0))
        game.play(Hold(1), Drawn(1, of=2), *MISS)
    assert game.told(events.TookWing)
    assert (game.offered(Attack), game.offered(Attack, seat=1)) == ([Attack(0, 0)], [])
    game.play(Hold(0))
    game.play(Cast(1, "harm", target=Who("foe", 0)), 1, 1, 5, 1, 2, 6)
    assert (game.foes, game.each("life")) == ([93], [11, 19])
    assert game.offered(Attack, seat=1)


@pytest.mark.rule("W19")
def test_the_killing_blow_earns_all_the_experience():
    game = start(2)
    game.attacked("rat")
    game.play(Attack(0, 0), 3, 1)
    assert game.foes == [1]
    game.play(Attack(1, 0), 1)
    assert game.each("experience") == [0, 20]


@pytest.mark.rule("W20")
@pytest.mark.parametrize(("rank", "least"), [(1, 8), (2, 5), (3, 2)])
def test_a_skinner_has_a_chance_at_each_hide(rank, least):
    game = start()
    game.set(crafts={"skinning": rank})
    game.attacked("wolf", 2)
    game.play(Attack(0, 0), 10, 1, *MISS)
    game.play(Attack(0, 1), 10, 1, least - 1, least)
    assert (game.bag(), game.hero.coins) == ({"pelt": 1}, 6)


@pytest.mark.parametrize(
    ("heroes", "count", "foes"),
    [
        (3, 1, [(40, 0)]),
        (6, 1, [(40, 0)] * 2),
        (4, 1, [(53, 0)]),
        (1, 1, [(13, -2)]),
        (6, 12, [(80, 0)] * 12),
    ],
)
def test_encounters_scale_with_the_party(heroes, count, foes):
    assert [(foe.life, foe.edge) for foe in muster({"ogre": count}, heroes, ALMANAC)] == foes


@pytest.mark.rule("W14")
def test_a_mount_can_be_killed_outdoors():
    game = start()
    game.carry("horse", worn=True)
    game.attacked("ogre", faces=[SECOND, Drawn(5, of=5), 10, 1])
    assert (game.hero.worn, game.hero.life) == ({}, 20)


def test_fighting_it_out_stops_when_someone_is_in_danger():
    game = start()
    game.attacked("ogre")
    game.play(FightItOut(0), *MISS, *MISS, *MISS, 10, 6)
    assert (game.hero.life, len(game.told(events.Endangered)), game.offered(FightItOut)) == (13, 1, [])


def test_a_dragons_breath_counts_as_a_danger():
    game = start()
    game.set(life=15)
    game.attacked("dragon")
    assert not game.offered(FightItOut)


def test_an_encounter_waits_whole_for_those_who_fled_and_is_beaten_once():
    game = guarded()
    game.play(Step(0, DEN), FIRST)
    game.play(Attack(0, 0), 3, 1, *MISS)
    game.play(Flee(0), 10)
    assert game.party.cell == HOME
    game.play(Step(0, DEN), FIRST)
    assert game.foes == [5]
    game.play(Attack(0, 0), 10, 1)
    game.walk(HOME, DEN)
    assert (game.party.fight, list(game.state.flags)) == (None, ["cleared"])


def test_a_victory_stands_though_poison_takes_the_victor():
    game = guarded(endless=True)
    game.play(Step(0, DEN), FIRST)
    game.set(life=1, poisoned=game.clock - 9)
    game.play(Attack(0, 0), 10, 1)
    assert (game.heroes, list(game.state.flags)) == ({}, ["cleared"])


def test_a_standoff_can_be_left_charged_or_talked_down():
    game = guarded(topic("plead", Effect("set", "peace")))
    game.walk(DEN)
    assert not game.offered(Step)
    game.play(BackOff(0))
    assert game.party.cell == HOME
    game.walk(DEN)
    game.play(Charge(0), FIRST)
    game.play(Flee(0), 10)
    game.walk(DEN)
    game.ask("plead")
    assert (game.party.cell, game.seen().standoff, list(game.state.flags)) == (DEN, None, ["peace"])
