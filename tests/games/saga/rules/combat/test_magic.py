"""Spells, healing, poison and curses."""

import pytest

from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.fighting import Attack, Hold
from dicehall.games.saga.rules.combat.magic import Cast
from dicehall.games.saga.rules.model.campaign import Effect, Lock
from dicehall.games.saga.rules.model.chart import BLANK, letter_at
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.party import Hireling
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.town.lessons import BuyLesson
from dicehall.games.saga.rules.town.services import BuyHealing
from dicehall.games.saga.rules.travel.places import GoTo
from dicehall.games.saga.rules.travel.sleep import Camp, Wait
from tests.games.checked_dice import Drawn
from tests.games.saga.rules.position import HOME, MISS, QUIET, SECOND, inside, person, site, start, topic

ME, FRIEND, FOE = Who("hero", 0), Who("hero", 1), Who("foe", 0)
TEMPLE = {"ann": person(temple=4)}


def caster(*spells, seats=1, **plan):
    game = start(seats, **plan)
    game.set(spells=spells)
    return game


@pytest.mark.rule("W31")
def test_a_spell_costs_mags_and_a_round_and_just_works():
    game = caster("heal", seats=2)
    assert not game.offered(Cast)
    game.set(1, life=5)
    game.set(mags=3)
    game.play(Cast(0, "heal", target=FRIEND))
    assert (game.heroes[1].life, game.hero.mags, game.clock, game.offered(Cast)) == (11, 1, 1, [])


@pytest.mark.rule("W31", "W20")
@pytest.mark.parametrize("lore", [0, 1, 2, 3])
def test_a_harmful_spell_is_an_attack_at_perception_plus_its_strength(lore):
    game = caster("harm")
    game.set(crafts={"lore": lore} if lore else {})
    assert not game.offered(Cast)
    game.attacked("ogre")
    game.play(Cast(0, "harm", target=FOE), 3, 2, *MISS)
    assert (game.foes, game.hero.mags) == ([40 - (5 + 4 + lore + 3) + (4 + 2)], 7)


@pytest.mark.rule("W31")
def test_an_item_pays_from_its_charge_and_lore_adds_nothing_to_it():
    game = caster()
    game.set(crafts={"lore": 3})
    game.carry(Thing("wand", charge=5), Thing("wand", broken=True, charge=40))
    game.attacked("ogre")
    game.play(Cast(0, "harm", Thing("wand", charge=5), FOE), 3, 2, *MISS)
    assert (game.foes, game.hero.mags, game.offered(Cast)) == ([34], 10, [])
    assert game.hero.owns(Thing("wand", charge=2))


@pytest.mark.rule("W31", "W19")
def test_a_spell_on_the_place_attacks_every_foe():
    game = caster("storm")
    game.attacked("rat", 2)
    game.play(Cast(0, "storm"), 2, 1, 2, 1)
    assert (game.party.fight, game.hero.experience) == (None, 40)


@pytest.mark.rule("W31")
def test_a_stun_takes_one_turn_and_no_life():
    game = caster("stun")
    game.attacked("ogre")
    game.play(Cast(0, "stun", target=FOE), *MISS, *MISS)
    game.play(Cast(0, "stun", target=FOE), 10, 1)
    assert (game.foes, len(game.told(events.Dazed))) == ([40], 1)
    game.set(mags=9)
    assert game.offered(Cast) == []  # Not twice running.
    game.play(Hold(0), *MISS)
    assert game.told(events.Struck)


@pytest.mark.rule("W31")
def test_shield_and_might_last_until_the_fight_ends():
    game = caster("shield", "might", seats=2)
    game.attacked("rat")
    assert game.offered(Cast) == [Cast(0, "shield", target=ME), Cast(0, "might")]
    game.play(Cast(0, "shield", target=ME))
    game.play(Hold(1), Drawn(1, of=2), *MISS)
    assert game.told(events.Struck)[0].defence.bonus == 3 + 3
    game.play(Cast(0, "might"))
    game.play(Attack(1, 0), 10, 1)
    assert game.told(events.Struck)[0].attack.bonus == 4 + 2
    game.attacked("rat")
    assert [(each.defence, each.edge) for each in game.seen().friends] == [(3, 0), (3, 0)]


@pytest.mark.rule("W31")
def test_vanishing_gets_everyone_away():
    game = caster("vanish", seats=2)
    game.attacked("ogre")
    game.play(Cast(0, "vanish"))
    assert (game.party.fight, len(game.told(events.Retreated))) == (None, 1)


@pytest.mark.rule("W31")
def test_haste_and_a_ward_last_until_the_next_sleep():
    game = caster("haste", "ward", danger=1)
    game.play(Cast(0, "haste"))
    game.play(Cast(0, "ward"))
    assert (game.seen().pace.speed, game.offered(Cast)) == (10, [])
    game.play(Camp(0))
    assert (game.seen().pace.speed, game.seen().warded) == (5, False)
    game.play(Camp(0), QUIET)


@pytest.mark.rule("W31")
def test_farsight_fills_in_the_map():
    game = caster("farsight")
    game.play(Cast(0, "farsight"))
    assert [letter_at(game.seen().chart, x, 4) for x in (4, 5)] == [".", BLANK]


@pytest.mark.rule("W31")
def test_unlocking_opens_a_lock_of_at_most_its_strength():
    weak, strong = inside(door={"lock": Lock(30, 12)}), inside(door={"lock": Lock(1, 13)})
    for game in (weak, strong):
        game.set(spells=("unlock",))
    weak.play(Cast(0, "unlock"))
    assert (weak.offered(GoTo), strong.offered(Cast)) == ([GoTo(0, (1, 0))], [])


@pytest.mark.rule("W31")
def test_mending_and_refreshing():
    game = caster("mend", "refresh", seats=2)
    game.carry(Thing("sword", broken=True), hero=1)
    game.set(1, mags=8)
    game.play(Cast(0, "mend", target=FRIEND))
    game.play(Cast(0, "refresh", target=FRIEND))
    assert (game.heroes[1].bag, game.each("mags")) == (((Thing("sword"), 1),), [4, 10])


@pytest.mark.rule("W10", "W31")
def test_a_teleport_goes_to_a_settlement_that_the_party_has_been_to():
    sites = {"home": site(kind="town"), "seen": site((3, 2), "town"), "stone": site((2, 1))}
    game = caster("teleport", sites=sites)
    game.walk((2, 1), (3, 1))
    assert game.offered(Cast) == [Cast(0, "teleport", site="home")]
    game.play(Cast(0, "teleport", site="home"))
    assert (game.party.cell, game.clock) == (HOME, 5)


@pytest.mark.rule("W22", "W31")
def test_healing_reaches_mounts_and_hirelings_and_stops_at_full_life():
    game = caster("hymn", people={"ann": person(hireling="guard")})
    game.party.hirelings = (Hireling(9, "ann", "guard", 5),)
    game.carry(Thing("horse", wounds=4), worn=True)
    game.set(life=19)
    game.play(Cast(0, "hymn"))
    assert [friend.life for friend in game.seen().friends] == [20, 8, 9]


@pytest.mark.rule("W22")
@pytest.mark.parametrize(("coins", "fee", "life"), [(100, 6, 20), (2, 2, 11)])
def test_a_temple_heals_as_much_as_can_be_paid_for(coins, fee, life):
    game = start(people=TEMPLE)
    game.set(life=6, coins=coins)
    game.play(*game.offered(BuyHealing))
    assert (game.hero.coins, game.hero.life) == (coins - fee, life)


@pytest.mark.rule("W22")
@pytest.mark.parametrize(("build", "gifted"), [("human", False), ("elf", True), ("human:priest", True)])
def test_only_those_with_the_gift_can_learn_to_heal(build, gifted):
    teacher = person(topic("rite", Effect("teach", "hymn")), spells=("cure_poison", "harm"))
    game = start(party=[build], people={"ann": teacher})
    game.set(coins=15)
    assert [lesson.subject for lesson in game.offered(BuyLesson)] == ["cure_poison"] * gifted + ["harm"]
    game.play(BuyLesson(0, "ann", 15, "spell", "harm"))
    game.ask("rite")
    assert ("harm" in game.hero.spells, "hymn" in game.hero.spells) == (True, gifted)


@pytest.mark.rule("W23")
@pytest.mark.parametrize(("faces", "poisoned"), [((10, 1, 5), 0), ((10, 1, 4), None), (MISS, None)])
def test_poison_comes_with_one_wound_in_three(faces, poisoned):
    game = start()
    game.attacked("adder", faces=[SECOND, *faces])
    assert game.hero.poisoned == poisoned


@pytest.mark.rule("W23")
def test_poison_drains_a_life_every_ten_rounds_asleep_or_awake():
    game = start()
    game.set(poisoned=0)
    lives = []
    for move in (Wait(0), Wait(0), Camp(0)):
        game.play(move)
        lives.append(game.hero.life)
    assert lives == [20, 19, 16]


@pytest.mark.rule("W23", "W4")
def test_poison_can_kill_a_sleeper_before_the_night_attack_comes():
    game = start(danger=1)
    game.set(poisoned=0, life=1)
    game.play(Camp(0), 1, Drawn(1, of=1), 5)
    assert game.state.outcome.reason == "all_dead"


@pytest.mark.rule("W23")
def test_a_curse_lowers_an_attribute_by_two():
    game = start()
    game.attacked("hag", faces=[SECOND, 10, 1, 6, 3])
    assert (game.hero.curse, game.sheet.attributes["mobility"], game.sheet.defences) == ("mobility", 5, 3)


@pytest.mark.rule("W23")
@pytest.mark.parametrize(
    ("move", "poisoned", "cursed"),
    [
        (Cast(0, "heal", target=ME), True, True),
        (BuyHealing(0, "ann", 4, ME, 10), True, True),
        (Camp(0), True, True),
        (Cast(0, "cure_poison", target=ME), False, True),
        (Cast(0, "cure_poison", Thing("antidote"), ME), False, True),
        (Cast(0, "cure_curse", target=ME), True, False),
    ],
)
def test_poison_and_a_curse_yield_only_to_their_own_cure(move, poisoned, cursed):
    game = caster("heal", "cure_poison", "cure_curse", people=TEMPLE)
    game.carry("antidote")
    game.set(life=10, poisoned=0, curse="strength", coins=12)
    game.play(move)
    assert (game.hero.poisoned is not None, game.hero.curse is not None) == (poisoned, cursed)
