"""Characters who come from another campaign."""

import pytest
from msgspec.structs import replace

from dicehall.engine import Dice, Refused, Seat
from dicehall.games.saga.rules.character.creation import PickRace
from dicehall.games.saga.rules.character.luggage import Luggage
from dicehall.games.saga.rules.character.onward import BringCharacter, travellers
from dicehall.games.saga.rules.character.training import Train, inheritance
from dicehall.games.saga.rules.gm.additions import Additions
from dicehall.games.saga.rules.gm.roster_commands import MarkAbsent
from dicehall.games.saga.rules.model.levels import THRESHOLDS
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.story.journal import WriteNote
from dicehall.games.saga.rules.travel.parties import GoApart
from tests.games.saga.rules.position import ALMANAC, SAGA, Position, campaign, errand, start


def onward(game, seats=("human", "human"), **options):
    options = (options or {"content": campaign()}) | {"travellers": travellers(game.state)}
    state = SAGA.set_up([Seat.parse(seat) for seat in seats], options, dice := Dice(seed=1))
    state.advance(dice)
    return Position(SAGA.restore(state.content, SAGA.save(state)))


def test_a_party_arrives_mended_with_its_gear_and_notes_and_the_reward_it_had_yet_to_share():
    game = errand()
    game.carry("sword", worn=True)
    game.set(life=1, poisoned=0, curse="strength", coins=9, experience=150)
    game.party.tokens = {"seal": 1}
    game.play(WriteNote(0, "Ann lies."))
    new = onward(game)
    hero = new.hero
    assert (hero.life, hero.poisoned, hero.curse) == (hero.attributes["life"], None, None)
    assert (hero.worn["weapon"], hero.coins, hero.experience, hero.points) == (Thing("sword"), 9, 250, (5,))
    assert (new.each("name"), new.each("seat"), new.party.tokens) == (game.each("name"), [0, 1], {})
    (volume,) = new.state.view(1).volumes
    assert (volume.quests, volume.notes[0].text) == (("The matter of done",), "Ann lies.")
    assert (game.hero.life, game.hero.experience, len(onward(new).state.volumes)) == (1, 150, 2)


def test_those_who_are_apart_lent_or_kept_safe_come_with_their_own_players():
    game = start(4, gm=True)
    game.play(GoApart(1))
    game.rule(MarkAbsent(2, "lent", borrower=0))
    game.rule(MarkAbsent(3, "safe"))
    new = onward(game, ["human"] * 4)
    assert (new.each("seat"), new.party.seats) == ([0, 1, 2, 3], (0, 1, 2, 3))


def test_what_the_new_almanac_lacks_comes_along_with_all_that_it_needs_and_takes_nothings_place():
    game = start(2, party=["dwarf:priest", "roll"])
    game.carry("sword", "bow", "wand", "griffin")
    new = onward(game, generate={"size": 32, "seed": 1})
    almanac, bag = new.state.almanac, new.bag()
    assert (almanac.items["sword"].name, almanac.items["sword_2"].name, bag["sword_2"]) == (
        "Sword",
        "sword",
        1,
    )
    assert almanac.items[almanac.items["bow"].ammo].name == "arrow"
    assert almanac.spells[almanac.items["wand"].spell].name == "harm"
    assert almanac.races[new.hero.race].name == "Dwarf"
    assert len(new.offered(PickRace, seat=1)) == 1 + 10


def test_a_thing_that_both_almanacs_have_takes_the_numbers_of_the_new():
    there = replace(ALMANAC, items=ALMANAC.items | {"sword": replace(ALMANAC.items["sword"], strength=1)})
    (game := start()).carry("sword")
    luggage = Luggage(ALMANAC, there)
    assert (luggage.carry(game.hero), luggage.additions) == (game.hero, Additions())


def test_a_generated_world_fits_the_party_unless_a_level_is_given():
    game = start(2)
    game.set(0, experience=THRESHOLDS[11])
    game.set(1, experience=THRESHOLDS[13])
    wishes = [{"size": 32, "seed": 1}, {"size": 32, "seed": 1, "level": 0}]
    assert [onward(game, generate=wish).state.content.level for wish in wishes] == [12, 0]


def test_a_player_who_had_no_character_yet_does_not_lower_the_level_and_begins_at_it():
    game = start(2, party=["human", "roll"])
    game.set(experience=THRESHOLDS[11])
    new = onward(game, generate={"size": 32, "seed": 1}).state
    assert (new.content.level, new.view(1).making.ready.level) == (11, 11)


def test_one_who_is_brought_fills_a_vacancy_or_else_joins_a_party_that_has_room():
    game, other = start(2, party=["human", "roll"]), replace(start().hero, seat=1, experience=700)
    for _ in range(5):
        game.play(BringCharacter(other, Additions()), seat=1)
    assert (game.state.vacancies, game.each("id"), game.heroes[1].points) == ((), [*range(6)], ())
    assert game.refusal(BringCharacter(other, Additions()), seat=1) == "party-size"


def test_no_seat_can_send_a_character_in_by_itself():
    with pytest.raises(Refused, match="unknown command"):
        SAGA.read_command({"type": "bring_character"})


@pytest.mark.rule("W30")
def test_points_spent_at_once_keep_to_each_levels_limit():
    game = start()
    before = dict(game.hero.attributes)
    game.set(points=(2, 10), raised=("strength",) * 3)
    game.play(Train(0))
    gains = {name: value - before[name] for name, value in game.hero.attributes.items()}
    assert (sum(gains.values()), gains["strength"], game.hero.points) == (12, 3, ())
    assert game.hero.life == game.hero.attributes["life"]


@pytest.mark.rule("W4")
@pytest.mark.parametrize(("level", "had", "left"), [(0, 900, 450), (4, 5000, 4000), (4, 900, 900)])
def test_a_successor_loses_half_of_what_was_gained_above_the_campaigns_level(level, had, left):
    game = start(level=level)
    assert game.hero.level == level
    assert inheritance(game.state, replace(game.hero, experience=had)) == left
