"""What is remembered between moves changes nothing that any seat is shown."""

from random import Random

import pytest
from msgspec.structs import replace

from dicehall import Dice
from dicehall.catalog import manifest
from dicehall.games.saga.rules.gm.picture_commands import SetMap, SetPicture, WriteHandout
from dicehall.games.saga.rules.gm.place_commands import EditPlace
from dicehall.games.saga.rules.model.chart import inked
from dicehall.games.saga.rules.travel.pace import Pace
from dicehall.games.saga.rules.travel.parties import GoApart
from dicehall.games.saga.rules.travel.routes import find_route
from dicehall.games.saga.table.panels.memo import Memo
from tests.games.saga.rules.gm.test_gm_commands import FAR, mastered
from tests.games.saga.rules.position import HOME, person, site
from tests.games.saga.rules.wandering import wander

SAGA = manifest("saga")
PICTURE = "pic_" + "0" * 32


def page(presenter, state, seat):
    return presenter.regions(state.view(seat), () if seat is None else state.moves(seat), "/table")


def check(presenter, state, seat):
    """Against a twin with a new presenter, whose campaign has remembered nothing. Returns the page."""
    twin = state.clone()
    twin.content = replace(state.content)
    assert not twin.content.memo
    assert state.view(seat) == twin.view(seat)
    drawn = page(presenter, state, seat)
    assert drawn == page(SAGA.present("en"), twin, seat)
    return "".join(drawn.values())


@pytest.mark.parametrize("seed", range(3))
def test_random_play_with_takebacks_is_drawn_as_if_afresh(seed):
    random, presenter, past = Random(seed), SAGA.present("en"), []
    for state, _, _ in wander(seed, 50, gm=seed == 2):
        past.append(state.clone())
        check(presenter, state, 0)
        if random.random() < 0.15:
            check(presenter, random.choice(past), 0)


def test_a_bot_s_evening_is_drawn_as_if_afresh():
    """It shops, learns, fights and levels up, which random play seldom gets to."""
    dice, presenter, bot = Dice(seed=1), SAGA.present("en"), SAGA.bot("normal")(1)
    state = SAGA.game.new(dice)
    for _ in range(70):
        check(presenter, state, 0)
        state.play(0, bot.choose(state.view(0), state.moves(0)), dice)


@pytest.mark.rule("W7")
@pytest.mark.parametrize("shared", [False, True], ids=["a page each", "one page for all"])
def test_nothing_crosses_between_parties_or_outlives_an_edit_or_an_undo(shared):
    beyond = HOME[0] + 2, HOME[1]
    sites = {"near": site(beyond), "far": site(FAR)}
    game = mastered(2, people={"ann": person(sells=("sword",))}, sites=sites)
    game.carry("sword", hero=0)
    viewers, one = (0, 1, game.state.gm, None), SAGA.present("en")
    presenters = {seat: one if shared else SAGA.present("en") for seat in viewers}

    def who_sees(text, state=None):
        return [seat for seat in viewers if text in check(presenters[seat], state or game.state, seat)]

    gm = game.state.gm
    assert who_sees("spot-near") == [gm]
    game.play(GoApart(1))
    parted = game.state.clone()
    game.walk((HOME[0] + 1, HOME[1]), hero=1)
    assert who_sees("spot-near") == [1, gm]

    unedited = game.state.clone()
    game.rule(EditPlace("near", name="Gallows"))
    assert who_sees("Gallows") == [1, gm]
    game.rule(SetPicture("item", "sword", picture=PICTURE))
    assert who_sees(PICTURE) == [0, gm]
    game.rule(WriteHandout("Warrant", to=(1,)))
    assert who_sees("Warrant") == [1, gm]
    game.rule(SetMap("pic_" + "1" * 32))
    assert {0, 1, gm} <= set(who_sees('id="map-picture"'))

    for text in ("Gallows", PICTURE, "Warrant", 'id="map-picture"'):
        assert who_sees(text, unedited) == []
    assert who_sees("spot-near", parted) == [gm]


def test_a_step_draws_again_only_what_it_changed():
    game, presenter = mastered(1, sites={"near": site((HOME[0], HOME[1] + 1))}), SAGA.present("en")
    game.walk((HOME[0] + 1, HOME[1]))
    before = page(presenter, game.state, 0)
    game.walk((HOME[0] + 2, HOME[1]))
    after = page(presenter, game.state, 0)
    redrawn = {name for name in after if after[name] and after[name] is not before[name]}
    assert {"sheet-0", "sites-0", "journal", "handouts"} <= after.keys() - redrawn
    assert after["chunk-0"] != before["chunk-0"]


def test_a_block_that_is_no_longer_drawn_is_let_go():
    memo, drawn = Memo(), []
    for wait in (1, 10, 50):
        for _ in range(wait):
            memo.assume()
        memo("block", caller=lambda wait=wait: drawn.append(wait))
    assert drawn == [1, 50]


@pytest.mark.rule("W10")
def test_a_route_goes_by_its_own_party_s_chart_and_stays_on_the_land():
    size, start, goal = (20, 18), (14, 17), (18, 17)
    plain = inked({}, {(x, y): "." for x in range(20) for y in range(18)})
    walled = inked(plain, {(16, y): "~" for y in range(1, 18)})
    for _ in range(2):
        assert find_route(plain, size, Pace(5), start, goal) == ((15, 17), (16, 17), (17, 17), goal)
        assert (16, 0) in find_route(walled, size, Pace(5), start, goal)
        assert find_route(inked(walled, {(16, 0): "~"}), size, Pace(5), start, goal) is None
