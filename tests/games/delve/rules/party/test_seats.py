"""Who is offered what when several seats play."""

from random import Random

import pytest

import dicehall
from dicehall import Dice, Refused
from dicehall.games.delve.rules.combat.fights import Blast, Fight
from dicehall.games.delve.rules.combat.flight import Blink, Flee, Hold, Retreat
from dicehall.games.delve.rules.combat.parley import Hypnotise, Talk
from dicehall.games.delve.rules.combat.wounds import Guard, StandBy
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.exploration.travel import Cross, Go, Jump, Land, Slip
from dicehall.games.delve.rules.model.content import ELIXIR, OUTSIDE, POTION
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.party.arranging import GiveUp, Lead, Part
from dicehall.games.delve.rules.party.boons import Bless, Learn
from dicehall.games.delve.rules.party.free_moves import DrinkElixir, Give, Heal, UsePotion
from tests.games.delve.rules.dice import DelveDice
from tests.games.delve.rules.position import (
    HOARD,
    Position,
    inside,
    lair,
    new_game,
    offer,
    start,
)

PERSON, BOT = "human", "bot:normal"
ROUTES = (Go, Jump, Land, Cross, Flee, Hold, Retreat, Blink)


def seats_offered(game, *kinds):
    return [seat for seat in range(game.state.seats) if game.offered(*kinds, seat=seat)]


@pytest.mark.rule("D7")
@pytest.mark.parametrize(
    ("seats", "leader"),
    [([PERSON] * 3, 0), ([BOT, PERSON, PERSON], 1), ([BOT, BOT, PERSON], 2), ([BOT] * 3, 0)],
)
def test_shared_choices_go_to_the_first_person_in_the_group(seats, leader):
    game = start("brute", "rogue", "sage:teleportation", hall=lair(parley=offer("peace")), seats=seats)
    assert (seats_offered(game, Go, Lead), game.state.to_act()) == ([leader], (leader,))
    game.go("hall", seat=leader)
    assert seats_offered(game, Fight, Talk, *ROUTES) == [leader]


def test_a_move_for_another_seat_is_refused_and_changes_nothing():
    game = start("brute", "rogue", hall={}, seats=[PERSON, PERSON])
    before = game.view
    with pytest.raises(Refused):
        game.state.play(1, Go(0, game.exit("hall")), DelveDice())
    assert game.view == before


@pytest.mark.parametrize(("sage", "seats"), [(PERSON, [1]), (BOT, [0, 1])])
def test_a_heros_own_moves_are_theirs_but_a_person_may_order_a_bot(sage, seats):
    hall = lair(parley=offer("peace"))
    build = "sage:destruction,invisibility,hypnosis,foresight,healer"
    game = inside("brute", build, hall=hall, seats=[PERSON, sage])
    game.set_lives(2, 3)
    game.carry(POTION, ELIXIR, hero=1)
    for kind in (Blast, Slip, Hypnotise, Foresee, Heal, UsePotion, DrinkElixir, Give):
        assert seats_offered(game, kind) == seats, kind
    game.play(Blast(1, 0), seat=seats[0])
    assert game.foes() == []


def test_a_bot_may_not_order_a_person():
    game = start("sage:foresight", "brute", hall={}, seats=[PERSON, BOT])
    game.carry(POTION)
    assert list(game.state.moves(1)) == [Part(1)]


@pytest.mark.rule("D7")
def test_people_who_have_split_up_each_lead_their_own_group():
    game = start("brute", "rogue", "sage", hall={}, seats=[PERSON, PERSON, BOT])
    game.go_alone("hall")
    assert set(game.state.to_act()) == {0, 1}
    assert [{move.hero for move in game.offered(Go, seat=seat)} for seat in range(3)] == [{0}, {1}, set()]
    game.go("hall", hero=1, seat=1)
    assert (game.places, game.state.to_act()) == (["hall"] * 3, (0,))


def test_bots_left_behind_wait_until_they_are_sent_for():
    game = start("brute", "rogue", "sage", hall={}, seats=[PERSON, BOT, BOT])
    game.go_alone("hall")
    assert (game.places, game.state.to_act()) == (["hall", OUTSIDE, OUTSIDE], (0,))
    assert [hero.apart for hero in game.view.heroes[1:]] == [True, True]
    game.go("hall", hero=2)
    assert game.places == ["hall", OUTSIDE, "hall"]


def test_the_lead_passes_to_the_next_person_and_then_to_the_bots():
    game = inside("brute", "rogue", "sage", hall=lair(), seats=[PERSON, BOT, PERSON])
    game.set_lives(1, 3, 1)
    game.fight(1)
    assert (game.state.to_act(), game.state.moves(0)) == ((2,), ())
    game.fight(1, hero=2, seat=2)
    assert (game.state.to_act(), seats_offered(game, Fight)) == ((1,), [1])


@pytest.mark.rule("D25")
def test_the_bodyguards_own_seat_decides():
    game = inside("rogue", "brute:bodyguard", hall=lair(), seats=[PERSON, PERSON])
    game.fight(1)
    assert (game.state.to_act(), seats_offered(game, Guard, StandBy)) == ((1,), [1])


@pytest.mark.rule("D15")
def test_the_holders_own_seat_picks_the_monster():
    game = inside("rogue", "brute", hall=lair(count=2), seats=[PERSON, PERSON])
    game.play(Hold(Figure(1)))
    assert (game.state.to_act(), game.state.moves(0)) == ((1,), ())


@pytest.mark.rule("D19")
def test_the_leader_says_who_is_blessed_and_that_seat_picks_the_skill():
    game = inside("rogue", "brute", hall={"finds": ["boon"]}, seats=[PERSON, PERSON])
    assert seats_offered(game, Bless) == [0]
    game.play(Bless(1))
    assert (game.state.to_act(), seats_offered(game, Learn)) == ((1,), [1])


@pytest.mark.rule("D6")
def test_only_the_leader_gives_up():
    game = start("brute", "rogue", "sage", hall={}, seats=[BOT, PERSON, PERSON])
    for seat in (0, 2):
        with pytest.raises(Refused):
            game.state.play(seat, GiveUp(), DelveDice())
    game.state.play(1, GiveUp(), DelveDice())
    assert game.state.outcome.reason == "gave_up"


@pytest.mark.rule("D6")
def test_giving_up_is_listed_only_when_nothing_else_can_be_done():
    bridge = {"obstacle": {"difficulty": 4, "falls_to": "pit"}}
    game = inside("brute", bridge=bridge, pit={}, passages=[])
    assert not game.offered(GiveUp)
    game.go("vault", 1)
    assert (game.state.moves(0), game.state.outcome) == ((GiveUp(),), None)


@pytest.mark.rule("D6")
def test_every_seat_wins_together():
    game = inside("brute", "rogue", hall=HOARD, seats=[PERSON, BOT])
    game.go_alone(OUTSIDE)
    assert (game.state.outcome.winners, game.state.outcome.got_out) == ((0, 1), (0,))


def test_one_seat_may_play_two_heroes():
    party = [{"build": "sage:foresight=3", "seat": seat} for seat in (1, 0, 1)]
    game = Position(new_game(party, seats=[PERSON, PERSON]))
    assert [[move.hero for move in game.offered(Foresee, seat=seat)] for seat in (0, 1)] == [[1], [0, 2]]


@pytest.mark.rule("D7")
@pytest.mark.parametrize("seed", range(20))
def test_a_bot_is_never_offered_the_route_of_a_group_with_a_person_in_it(seed):
    party = ["sage:teleportation=2,invisibility", "brute:bodyguard,endurance=2", "rogue:stealth,pet,archery"]
    dice, chooser, person = Dice(seed=seed), Random(seed), seed % 3
    seats = [PERSON if seat == person else BOT for seat in range(3)]
    state = dicehall.load("delve").new(dice, generate={"seed": seed}, party=party, seats=seats)
    for _ in range(150):
        if state.outcome:
            break
        assert state.to_act()
        if state.heroes[person].lives:
            for companion in state.group(state.heroes[person]):
                if companion.seat != person:
                    routes = [move for move in state.moves(companion.seat) if isinstance(move, ROUTES)]
                    # A bot that slips away unseen crosses an obstacle on its own.
                    assert all(isinstance(move, Cross) and person not in move.heroes for move in routes)
        seat = chooser.choice([seat for seat in range(3) if state.moves(seat)])
        state.play(seat, chooser.choice(state.moves(seat)), dice)
