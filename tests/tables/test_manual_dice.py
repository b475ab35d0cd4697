"""Dice that are rolled by hand."""

import pytest

from dicehall.engine import Refused
from dicehall.engine.gm import RollTyped
from dicehall.tables import seats
from dicehall.tables.hall import Hall
from dicehall.tables.manual_dice import TypeRoll
from dicehall.tables.storage import archive
from tests.tables.test_hall import until
from tests.tables.test_votes import gm_undo, open_votes, play, story, undo

pytestmark = pytest.mark.anyio

TWO = {"party": ["ready", "ready"]}


async def type_in(table, face, seat=0):
    return await table.play(seat, lambda _: TypeRoll(face))


async def searching(hall):
    table = (await hall.open_table("saga", ["human", "human"], TWO)).table
    await seats.own_dice(table, 0, True)
    await play(table, 0, "search")
    return table


async def test_only_that_seats_rolls_are_asked_for_and_the_log_marks_them(hall):
    table = await searching(hall)
    pending_roll = table.position.checkpoint.pending_roll
    assert (pending_roll.seat, pending_roll.question.why, pending_roll.question.sides) == (0, "search", 10)
    typed, searched, *_ = (await type_in(table, 7)).events
    assert (typed, searched.roll.face) == (RollTyped(0, 10, 7, table.position.state.characters(0)), 7)
    assert typed in await story(table, 1)
    assert (await play(table, 1, "search")).checkpoint.pending_roll is None


async def test_a_seat_that_owes_a_die_is_the_one_waited_for_also_after_a_restart(hall):
    table = await searching(hall)
    for position in (table.position, hall.read(table.setup.id)[1]):
        assert position.state.to_act() == position.observe(1).view.waiting == (0,)
        assert [position.observe(seat).waited_for for seat in (0, 1)] == [True, False]


@pytest.mark.parametrize("face", [0, 11, -1, 10**30])
async def test_a_face_that_the_die_lacks_is_refused(hall, face):
    table = await searching(hall)
    before = table.position
    with pytest.raises(Refused, match="no such face"):
        await type_in(table, face)
    assert table.position is before


async def test_a_roll_that_is_asked_for_cannot_be_escaped(hall):
    table = await searching(hall)
    await seats.own_dice(table, 0, False)
    assert table.position.observe(0).moves == table.position.observe(1).moves == ()
    with pytest.raises(Refused, match="die awaited"):
        await play(table, 0, {"type": "write_note", "hero": 0, "text": "Never mind"})
    await undo(table, 0)
    assert (open_votes(table), table.position.checkpoint.pending_roll is None) == (
        {("takeback", 0): [1]},
        False,
    )


async def test_the_hall_can_roll_one_instead_and_that_is_not_marked(hall):
    table = await searching(hall)
    assert (await type_in(table, None)).events[0].tag == "searched"
    with pytest.raises(Refused, match="no roll asked"):
        await type_in(table, 3)


async def test_a_restart_and_a_file_both_keep_a_roll_that_is_half_done(tmp_path):
    hall = Hall(tmp_path)
    table = (await hall.open_table("saga", ["human"], {"party": ["roll"]})).table
    await seats.own_dice(table, 0, True)
    await play(table, 0, "pick_race:0:highlander")
    await type_in(table, 3)  # Strength. One task rolls every attribute.
    copy, _ = archive.restore_table(hall.store, archive.export_table(hall.store, table.setup.id), 9)
    await hall.close()
    hall = Hall(tmp_path)
    for id in (table.setup.id, copy):
        table = await hall.table(id)
        assert table.position.checkpoint.pending_roll.question.why == "dexterity"
        while table.position.checkpoint.pending_roll:
            await type_in(table, 1)
        assert table.position.observe(0).view.making.draft.attributes["strength"] == 5 + 3
    await hall.close()


async def test_the_gm_undoes_anyones_move_unasked_and_can_mend_a_slip_of_the_finger(hall):
    table = (await hall.open_table("saga", ["human", "gm"], {"party": ["ready"]})).table
    await play(table, 1, {"type": "delegate", "kind": "all"})
    await seats.own_dice(table, 0, True)
    start = (await play(table, 0, "wait")).checkpoint.state
    await play(table, 0, "search")
    await type_in(table, 1)
    await gm_undo(table)
    assert table.position.checkpoint.pending_roll.question.why == "search"
    await gm_undo(table)
    assert (table.position.checkpoint.state, table.position.checkpoint.pending_roll, open_votes(table)) == (
        start,
        None,
        {},
    )
    for _ in range(2):
        await gm_undo(table)
    assert table.store.stops(table.setup.id, None) == [0]


async def test_an_absent_player_has_no_vote_and_a_bot_plays_one_who_tags_along(hall):
    table = (await hall.open_table("saga", ["human", "human", "gm", "spare"], TWO)).table
    await play(table, 2, {"type": "delegate", "kind": "all"})
    await play(table, 2, {"type": "mark_absent", "seat": 1, "how": "tagging"})
    assert (table.people, table.bots) == ([0, 1, 2], {1: "normal"})
    await play(table, 0, "search")
    await undo(table, 0)
    assert open_votes(table) == {("takeback", 0): [2]}


async def test_a_stand_in_rolls_the_die_that_its_person_was_asked_for(hall):
    table = await searching(hall)
    assert [(wait.seat, wait.what) for wait in table.waiting.waits()] == [(0, "die")]
    assert table.waiting.calls(0)
    await seats.stand_in(table, 0, True)
    assert not table.waiting.calls(0)
    await until(table, lambda state: state.moves(1))
    assert "searched" in [event.tag for event in await story(table, 1)]


async def test_a_die_is_a_listed_move_for_its_roller_alone(hall):
    table = await searching(hall)
    with pytest.raises(Refused, match="die awaited"):
        await play(table, 1, "type_roll:7")
    assert (await play(table, 0, "type_roll:7")).events[0] == RollTyped(
        0, 10, 7, table.position.state.characters(0)
    )
