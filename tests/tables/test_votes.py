"""Takebacks."""

import asyncio

import pytest

from dicehall.engine import Refused
from dicehall.tables import rewind, seats, votes
from dicehall.tables.hall import Hall
from dicehall.tables.replay import Replay
from tests.tables.test_hall import PAIR, until

pytestmark = [pytest.mark.anyio, pytest.mark.usefixtures("with_bluff")]

ENTER = "go:0:@outside:0"


async def play(table, seat, move):
    """A move by its id, or the first of a kind."""
    listed = next((each.id for each in table.position.observe(seat).moves if each.tag == move), move)
    return await table.submit(seat, table.position.counter(seat).step, listed)


async def undo(table, seat, *held):
    await votes.take_back(table, seat, table.position.counter(seat).step, held)


async def gm_undo(table):
    await rewind.undo_as_gm(table, table.position.state.gm, rewind.undo_choices(table)[0].number)


def open_votes(table):
    return {(vote.matter, vote.by): table.waiting.undecided(vote) for vote in table.meta.votes}


async def story(table, seat):
    return [event for _, event in (await table.log(table.position, seat)).entries]


async def test_harmless_moves_are_undone_one_by_one_with_nobody_asked(hall):
    table = (await hall.open_table("delve", PAIR, {})).table
    states = [table.position.checkpoint.state]
    for move in ("lead", "part"):
        states.append((await play(table, 0, move)).checkpoint.state)
    for state in reversed(states[:-1]):
        assert table.position.undo_point(0).free
        await undo(table, 0)
        assert (table.position.checkpoint.state, open_votes(table), table.chat) == (state, {}, ())
    with pytest.raises(Refused, match="nothing to take back"):
        await undo(table, 0)


async def test_a_step_is_never_reused_so_a_repeated_undo_applies_once(hall):
    table = (await hall.open_table("delve", ["human"], {})).table
    for _ in range(3):
        await play(table, 0, "lead")
    step = table.position.counter(0).step
    answers = await asyncio.gather(
        *(votes.take_back(table, 0, step) for _ in range(20)), return_exceptions=True
    )
    assert [answer and answer.key for answer in answers] == [None] + ["stale-step"] * 19
    assert table.position.counter(0).step == step + 1


@pytest.mark.parametrize(
    "moves", [[(0, ENTER)], [(0, "lead"), (1, "part")]], ids=["revealed", "another acted"]
)
async def test_beyond_that_it_needs_everyones_consent(hall, moves):
    table = (await hall.open_table("delve", [*PAIR, "human"], {"seed": 1})).table
    start, told = table.position.checkpoint.state, await story(table, 1)
    for move in moves:
        await play(table, *move)
    moved = table.position
    await undo(table, 0)
    await votes.answer(table, 1, ("takeback", 0), True)
    assert table.position is moved
    await votes.answer(table, 2, ("takeback", 0), True)
    assert (table.position.checkpoint.state, await story(table, 1)) == (start, told)
    assert [message.kind for message in table.chat] == ["took_back"]
    assert len(Replay(table, 1)) == 1


async def test_an_open_die_ends_a_free_undo_whatever_the_game_says(hall, monkeypatch):
    table = (await hall.open_table("saga", ["human"], {})).table
    monkeypatch.setattr(type(table.manifest.game), "harmless", lambda *seen: True)
    assert (await play(table, 0, "drop")).undo_point(0).free
    assert not (await play(table, 0, "search")).undo_point(0).free


@pytest.mark.parametrize("refuses", [True, False], ids=["says no", "plays on"])
async def test_a_request_can_be_turned_down(hall, refuses):
    table = (await hall.open_table("delve", PAIR, {"seed": 1})).table
    await play(table, 0, ENTER)
    await undo(table, 0)
    with pytest.raises(Refused, match="nothing asked"):
        await votes.answer(table, 1, ("export", 0), True)
    await (votes.answer(table, 1, ("takeback", 0), False) if refuses else play(table, 1, "part"))
    with pytest.raises(Refused, match="nothing asked"):
        await votes.answer(table, 1, ("takeback", 0), True)
    assert table.position.state.heroes[0].room == "steps"
    assert [message.kind for message in table.chat] == ["declined" if refuses else "played_on"]
    assert hall.read(table.setup.id)[0].meta.votes == ()


async def test_a_rivals_hidden_switch_leaves_an_undo_free_and_outlasts_it(hall):
    table = (await hall.open_table("duel", PAIR, {})).table
    hand = table.position.observe(0).view.hand
    await play(table, 0, table.position.observe(0).moves[0].id)
    before = table.position
    await play(table, 1, {"type": "auto_pass", "on": True})
    assert (table.position.counter(0), table.position.undo_point(0)) == (
        before.counter(0),
        before.undo_point(0),
    )
    await undo(table, 0)
    assert (open_votes(table), table.position.observe(0).view.hand) == ({}, hand)
    assert table.position.state.auto_pass == hall.read(table.setup.id)[1].state.auto_pass == (1,)


async def test_undoing_ones_own_switch_shows_nothing_to_a_rival_who_has_set_theirs(hall, monkeypatch):
    table = (await hall.open_table("duel", PAIR, {})).table
    for seat in (0, 1):
        await play(table, seat, {"type": "auto_pass", "on": True})
    before = table.position
    await undo(table, 0)
    assert (table.position.state.auto_pass, table.position.counter(1)) == ((1,), before.counter(1))


async def test_the_gms_handing_over_of_rulings_is_such_a_switch(hall):
    table = (await hall.open_table("delve", ["human", "gm"], {})).table
    await play(table, 0, "lead")
    await play(table, 1, {"type": "delegate", "kind": "all"})
    await undo(table, 0)
    assert (open_votes(table), table.position.undo_point(0)) == ({}, None)
    assert table.position.state.automatic == table.position.state.rulings


async def test_an_unseen_move_changes_no_undo_button_but_is_not_lost_to_one(hall):
    table = (await hall.open_table("saga", PAIR, {"party": ["ready", "ready"], "seed": 1})).table
    await play(table, 1, "go_apart")
    before = await play(table, 0, "drop")
    await play(table, 1, {"type": "write_note", "hero": 1, "text": "Alone at last"})
    assert (table.position.counter(0), table.position.undo_point(0).free) == (before.counter(0), True)
    await undo(table, 0)
    assert open_votes(table) == {("takeback", 0): [1]}


async def test_a_request_outlasts_a_restart_and_another_question_and_calls_who_must_answer(tmp_path):
    hall = Hall(tmp_path)
    table = (await hall.open_table("delve", PAIR, {"seed": 1})).table
    await play(table, 0, ENTER)
    await undo(table, 0)
    await votes.ask_for_export(table, 1, [1])
    await hall.close()
    hall = Hall(tmp_path)
    table = await hall.table(table.setup.id)
    assert open_votes(table) == {("takeback", 0): [1], ("export", 1): [0]}
    assert [(wait.seat, wait.what) for wait in table.waiting.waits()][:2] == [(1, "vote"), (0, "vote")]
    await votes.answer(table, 1, ("takeback", 0), True)
    assert table.position.state.heroes[0].room == "@outside"
    assert open_votes(table) == {("export", 1): [0]}
    await hall.close()


async def test_a_rival_at_the_same_screen_is_asked_before_their_turn_is_taken_back(hall):
    table = (await hall.open_table("duel", PAIR, {"seed": 1})).table
    start = table.position.checkpoint.state
    for seat in (0, 1):
        await play(table, seat, table.position.observe(seat).moves[0].id)
    await undo(table, 0, 0, 1)
    await votes.answer(table, 0, ("takeback", 0), True, (0, 1))
    assert open_votes(table) == {("takeback", 0): [1]}
    await votes.answer(table, 1, ("takeback", 0), True, (0, 1))
    assert table.position.checkpoint.state == start


async def test_a_stand_in_for_the_last_to_answer_settles_a_takeback(hall, monkeypatch):
    monkeypatch.setattr("dicehall.tables.bots.scheduler.STAND_IN_PAUSE", 60)
    table = (await hall.open_table("delve", PAIR, {"seed": 1})).table
    await play(table, 0, ENTER)
    await undo(table, 0)
    await seats.stand_in(table, 1, True)
    assert (table.position.state.heroes[0].room, open_votes(table)) == ("@outside", {})


async def test_a_new_link_is_not_bound_by_what_the_old_one_agreed_to(hall):
    table = (await hall.open_table("delve", [*PAIR, "human"], {})).table
    await votes.ask_for_export(table, 0, [0])
    await votes.answer(table, 1, ("export", 0), True)
    await seats.reissue(table, lambda: None, 1)
    assert open_votes(table) == {("export", 0): [1, 2]}


async def test_a_hidden_move_is_undone_without_a_trace_for_the_others(hall, monkeypatch):
    table = (await hall.open_table("bluff", PAIR, {})).table
    monkeypatch.setattr(type(table.manifest.game), "harmless", lambda *seen: True)
    await play(table, 0, "stake:0:2")
    await undo(table, 0)
    assert [table.position.counter(seat).step for seat in (0, 1, None)] == [3, 1, 1]


async def test_bots_stand_ins_and_seats_in_the_same_browser_need_no_asking(hall, monkeypatch):
    monkeypatch.setattr("dicehall.tables.bots.scheduler.STAND_IN_PAUSE", 60)
    table = (await hall.open_table("delve", [*PAIR, "human"], {"seed": 1})).table
    await seats.stand_in(table, 2, True)
    await play(table, 0, ENTER)
    await undo(table, 0, 1)
    assert table.position.state.heroes[0].room == "@outside"


async def test_a_bots_answer_to_a_withdrawn_move_is_dropped(hall, monkeypatch):
    table = (await hall.open_table("bluff", ["human", "bot:random"], {})).table
    await until(table, lambda state: state.stakes[1])
    thinking, answered, think = asyncio.Event(), asyncio.Event(), hall._bots._think

    async def slowly(*turn):
        thinking.set()
        await answered.wait()
        return await think(*turn)

    monkeypatch.setattr(hall._bots, "_think", slowly)
    start = table.position.checkpoint.state
    await play(table, 0, "stake:0:3")
    await asyncio.wait_for(thinking.wait(), 30)
    await undo(table, 0)
    answered.set()
    await asyncio.gather(*hall._bots._playing.values())
    assert table.position.checkpoint.state == start


async def test_a_takeback_survives_a_restart_and_seeded_dice_go_on(tmp_path):
    hall = Hall(tmp_path)
    table = (await hall.open_table("saga", ["human"], {"seed": 1})).table
    await play(table, 0, "drop")
    rolled = (await play(table, 0, "search")).checkpoint.rolled
    await undo(table, 0)
    checkpoint = table.position.checkpoint
    await hall.close()
    hall = Hall(tmp_path)
    table = await hall.table(table.setup.id)
    assert (table.position.checkpoint, checkpoint.rolled) == (checkpoint, rolled)
    await undo(table, 0)
    assert not table.position.state.ground
    await hall.close()


async def test_nothing_is_taken_back_once_the_game_is_over(hall):
    table = (await hall.open_table("delve", ["human"], {})).table
    await play(table, 0, {"type": "give_up"})
    with pytest.raises(Refused, match="nothing to take back"):
        await undo(table, 0)
