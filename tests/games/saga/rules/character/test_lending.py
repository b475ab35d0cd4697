"""A character stays their owner's, whoever plays them and whatever becomes of either."""

from random import Random

import pytest

import dicehall
from dicehall.engine import Refused
from dicehall.engine.gm import Delegate
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.creation import PickProfession, PickRace, TakeReady, vacancy_of
from dicehall.games.saga.rules.character.experience import AcceptSplit, ProposeSplit, ShareEvenly
from dicehall.games.saga.rules.character.ownership import owned_by
from dicehall.games.saga.rules.gm.encounter_commands import StartFight
from dicehall.games.saga.rules.gm.roster_commands import (
    AddPlayer,
    MarkAbsent,
    RetirePlayer,
    WelcomeBack,
    present,
)
from dicehall.games.saga.rules.gm.sheet_commands import Adjust
from dicehall.games.saga.rules.gm.world_commands import Focus, MoveParty, PassTime
from dicehall.games.saga.rules.model.party import Reward
from dicehall.games.saga.rules.town.services import Hire
from dicehall.games.saga.rules.travel.joining import JoinParty
from dicehall.games.saga.rules.travel.parties import GoApart
from tests.games.saga.rules.gm.test_gm_commands import mastered
from tests.games.saga.rules.position import HOME, SAGA, campaign, person

GUARD = {"ann": person(hireling="guard", wage=0)}


def kill(game, hero):
    game.rule(Adjust(hero, "life", -999))


def owners(game):
    return game.state.view(None).players


def apart(game, hero):
    game.play(GoApart(hero))
    return game.state.party_of(game.heroes[hero].seat)


@pytest.mark.rule("W4")
def test_a_lent_characters_successor_is_made_by_the_owner_when_they_are_back():
    game = mastered()
    game.set(0, experience=300)
    game.rule(MarkAbsent(0, "lent", 1))
    kill(game, 0)
    assert (game.state.to_act(), game.offered(TakeReady, seat=1), game.state.lent) == ((1,), [], {})
    assert (game.state.view(0).making, game.state.view(1).making) == (None, None)
    game.rule(WelcomeBack(0, 0))
    game.play(TakeReady(0))
    assert (owners(game), game.heroes[2].experience) == ({0: (2,), 1: (1,)}, 150)


@pytest.mark.parametrize("onward", [MarkAbsent(1, "lent", 2), MarkAbsent(1, "tagging")])
def test_a_character_who_is_passed_on_and_dies_is_still_the_first_owners(onward):
    game = mastered(3)
    game.rule(MarkAbsent(0, "lent", 1))
    game.rule(onward)
    kill(game, 0)
    assert ([vacancy.seat for vacancy in game.state.vacancies], game.state.to_act()) == ([0], (2,))


@pytest.mark.parametrize(
    "leaving", [MarkAbsent(1), MarkAbsent(1, "tagging"), MarkAbsent(1, "lent", 2), RetirePlayer(1)]
)
def test_the_owner_gets_their_character_back_wherever_the_borrower_has_gone(leaving):
    game = mastered(3)
    game.rule(MarkAbsent(0, "lent", 1))
    game.rule(leaving)
    assert owners(game)[0] == (0,)
    game.rule(WelcomeBack(0, 0))
    assert ([hero.id for hero in game.state.hands(0)][:1], 0 in game.state.lent) == ([0], False)


def test_a_borrower_who_is_back_first_plays_the_lent_character_again():
    game = mastered(3)
    game.rule(MarkAbsent(0, "lent", 1))
    game.rule(MarkAbsent(1))
    game.rule(WelcomeBack(1, 0))
    assert (game.hero.seat, owners(game)[0]) == (1, (0,))


def test_a_character_taken_back_from_another_party_has_been_awake_just_as_long():
    game = mastered(3)
    game.rule(MarkAbsent(0, "lent", 1))
    away = apart(game, 0)
    game.rule(PassTime(away.id, 4, restful=False))
    game.rule(WelcomeBack(0, 0))
    assert (game.party.id, game.clock - game.hero.woke) == (0, 20)


@pytest.mark.parametrize("leaving", [MarkAbsent(0), MarkAbsent(0, "lent", 1)])
def test_a_half_made_character_waits_for_their_player_and_holds_nobody_up(leaving):
    game = mastered()
    kill(game, 0)
    game.play(PickRace(0, "elf"), *[1] * 5)
    game.rule(leaving)
    assert (game.state.to_act(), game.state.view(0).making) == ((1,), None)
    game.rule(WelcomeBack(0, 0))
    game.play(PickProfession(0, None))
    assert [(hero.seat, hero.race) for hero in game.heroes.values()] == [(1, "human"), (0, "elf")]


def test_the_last_living_character_can_be_kept_safe_without_ending_the_campaign_or_losing_a_hireling():
    game = mastered(people=GUARD)
    game.play(Hire(0, "ann"))
    kill(game, 1)
    game.rule(MarkAbsent(0))
    assert (game.state.outcome, game.told(events.Wiped), game.state.to_act()) == (None, [], (1,))
    assert len(game.state.party_of(1).hirelings) == 1


def test_the_campaign_outlives_its_party_while_a_character_is_kept_safe():
    game = mastered()
    game.rule(MarkAbsent(0))
    kill(game, 1)
    assert (game.state.outcome, game.state.to_act()) == (None, (1,))


@pytest.mark.rule("W28")
def test_a_character_kept_safe_gets_their_share_of_a_reward():
    game = mastered()
    game.party.rewards = (Reward("main", (0, 1), 200),)
    game.rule(MarkAbsent(0))
    before = game.state.clone()
    game.play(ShareEvenly(1))
    assert (game.state.resting[0].experience, before.resting[0].experience) == (100, 0)


def test_a_split_does_not_wait_for_a_character_who_is_lent_to_another_party():
    game = mastered(4)
    apart(game, 3)
    game.party.rewards = (Reward("main", (0, 1, 2), 300),)
    game.play(ProposeSplit(0, (50, 100, 150)))
    game.rule(MarkAbsent(1, "lent", 3))
    game.play(AcceptSplit(2))
    assert game.each("experience") == [50, 100, 150, 0]


def test_a_stored_table_whose_borrower_took_the_successor_gives_the_owner_a_new_character():
    game = mastered()
    game.rule(MarkAbsent(0, "lent", 1))
    del game.heroes[0]
    game.rule(WelcomeBack(0, 0))
    assert game.offered(TakeReady) == [TakeReady(0)]


def test_the_gm_goes_on_following_a_party_that_another_has_joined():
    game = mastered(3)
    followed = apart(game, 1)
    game.rule(MoveParty(0, (5, 3)))
    apart(game, 2)
    game.rule(Focus(followed.id))
    game.rule(MoveParty(game.state.party_of(2).id, HOME))
    assert game.state.view(3).behind.following == game.state.party_of(1).id != 0


def _anything(state, random):
    """A seat and what it tries, which may well be refused."""
    seat, other = random.choices(range(state.seats), k=2)
    party, hero = random.choice(list(state.parties)), random.choice([*state.heroes] or [0])
    if random.random() < 0.5:
        seat = random.choice([each for each in range(state.seats) if state.moves(each)])
        moves = state.moves(seat)
        company = [move for move in moves if isinstance(move, GoApart | JoinParty | Hire)]
        return seat, random.choice(company if company and random.random() < 0.6 else moves)
    return state.gm, random.choice(
        [
            *(MarkAbsent(seat, how, other) for how in ("safe", "tagging", "lent", "lent")),
            *[WelcomeBack(seat, party)] * 4,
            *([RetirePlayer(seat), AddPlayer(party)] if random.random() < 0.3 else []),
            *(Adjust(hero, "life", -999), StartFight(party, "rat", 1), MoveParty(party, HOME)),
            *(Focus(party, random.random() < 0.5), Delegate("all", random.random() < 0.5)),
        ]
    )


def comings_and_goings(seed, steps):
    """Each state, and its events, of a table where people part, meet, die, leave and come back."""
    random, dice = Random(seed), dicehall.Dice(seed=seed)
    seats = ["human", "human", "human", "bot:normal", "gm", "spare"]
    land = campaign(danger=1, people=GUARD)
    state = SAGA.new(dice, seats=seats, content=land, endless=True, draw_it_yourself=seed % 2 == 1)
    for _ in range(steps):
        try:
            told = state.play(*_anything(state, random), dice)
        except Refused:
            continue
        yield state, told


@pytest.mark.parametrize("seed", range(6))
def test_nobody_is_left_with_nothing_and_no_absent_seat_is_waited_for(seed):
    first_owner = {}
    for state, _ in comings_and_goings(seed, 400):
        assert state.to_act()
        assert all(state.moves(seat) for seat in state.to_act())
        assert all(state.attendance(seat) in ("here", "tagging") for seat in state.to_act())
        seated = {seat for party in state.parties.values() for seat in party.seats}
        assert seated >= {*present(state), *(hero.seat for hero in state.heroes.values())}
        for seat in state.view(state.gm).players:
            own = owned_by(state, seat)
            assert len(own) + (vacancy_of(state, seat) is not None) == 1
            assert all(first_owner.setdefault(hero.id, seat) == seat for hero in own)
            assert seat not in present(state) or all(state.heroes[hero.id].seat == seat for hero in own)
        # An undo or a restart brings back a stored state.
        restored = SAGA.restore(state.content, SAGA.save(state))
        assert (restored.to_act(), restored.view(None)) == (state.to_act(), state.view(None))
