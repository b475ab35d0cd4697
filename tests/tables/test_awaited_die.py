"""A table while a die is awaited: what has been told, and what can still be done."""

import msgspec
import pytest

from dicehall.engine import Refused
from dicehall.engine.gm import RollTyped
from dicehall.games.duel.rules.choices import DONE
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.tables import seats
from dicehall.tables.hall import Hall
from dicehall.tables.manual_dice import TypeRoll, mid_roll_commands
from dicehall.tables.position import Position
from dicehall.tables.replay import Replay
from dicehall.tables.storage import archive
from dicehall.tables.storage.records import Checkpoint, StepCounter
from dicehall.tables.storage.store import read_pending_roll
from tests.games.duel.rules import position as duel
from tests.games.duel.rules.position import BLUE, RED, at
from tests.tables.test_votes import gm_undo, play, story

pytestmark = pytest.mark.anyio

GM = 1
AMBUSH = {"type": "start_fight", "party": 0, "creature": "wolf"}


async def type_in(table, face):
    return await table.play(table.position.checkpoint.pending_roll.seat, lambda _: TypeRoll(face))


async def tags(table, *among):
    return [event.tag for event in await story(table, 0) if event.tag in among]


async def ambushed(hall):
    """One task tells of the attack, and then wants the leader's initiative."""
    table = (await hall.open_table("saga", ["human", "gm"], {"party": ["ready"]})).table
    await play(table, GM, {"type": "delegate", "kind": "all"})
    await seats.own_dice(table, 0, True)
    await play(table, GM, AMBUSH)
    return table


async def test_the_reason_is_told_before_the_die_and_only_once_through_a_restart_and_a_file(tmp_path):
    hall = Hall(tmp_path)
    table = await ambushed(hall)
    observe, roll = table.position.observe(0), table.position.roll
    assert (table.position.events[-1].tag, len(observe.view.party.fight.foes)) == ("attacked", 1)
    copy, _ = archive.restore_table(hall.store, archive.export_table(hall.store, table.setup.id), 9)
    await hall.close()
    hall = Hall(tmp_path)
    for id in (table.setup.id, copy):
        table = await hall.table(id)
        assert (table.position.observe(0), table.position.roll) == (observe, roll)
        await type_in(table, 10)
        order = ["attacked", "roll_typed", "initiative_rolled"]
        assert await tags(table, *order) == order
    await hall.close()


async def test_a_die_that_is_undone_is_asked_for_again_and_its_reason_stays_told_once(hall):
    table = await ambushed(hall)
    roll = table.position.roll
    await type_in(table, 10)
    await gm_undo(table)
    assert table.position.roll == roll
    await type_in(table, 9)
    assert await tags(table, "attacked", "roll_typed") == ["attacked", "roll_typed"]


async def test_a_die_stored_before_reasons_were_told_early_has_its_stake_and_loses_no_event(hall):
    table = await ambushed(hall)
    now, game = table.position, table.manifest.game
    stored = msgspec.to_builtins(now.checkpoint.pending_roll)
    del stored["told"]
    old = Position(
        now.state.clone(),
        now.checkpoint._replace(pending_roll=read_pending_roll(msgspec.json.encode(stored))),
    )
    assert old.roll == now.roll
    after, _ = old.after(game, None, 0, TypeRoll(10), [0])
    assert [event.tag for event in after.events[:3]] == ["roll_typed", "attacked", "initiative_rolled"]


async def test_a_replay_shows_the_game_as_far_as_its_story_had_got(hall):
    table = await ambushed(hall)
    replay = Replay(table, 0)
    assert replay.frame(len(replay) - 1).view == table.position.observe(0).view


async def test_people_can_talk_and_the_same_die_stays_asked_for(hall):
    table = await ambushed(hall)
    pending_roll, state = table.position.checkpoint.pending_roll, table.position.checkpoint.state
    await play(table, GM, {"type": "narrate", "text": "It bares its teeth."})
    await play(table, 0, {"type": "declare", "seat": 0, "text": "So do I."})
    with pytest.raises(Refused, match="die awaited"):
        await play(table, GM, {"type": "call_off_fight", "party": 0})
    assert (table.position.checkpoint.pending_roll, table.position.checkpoint.state) == (pending_roll, state)
    await gm_undo(table)
    assert table.position.checkpoint.pending_roll == pending_roll
    await type_in(table, 10)
    order = ["attacked", "narrated", "roll_typed"]
    assert await tags(table, *order, "declared") == order
    talking, showing = {"declare", "narrate", "retire"}, {"clear_screen", "hand_out"}
    assert set(mid_roll_commands(table.manifest.game)) == talking | showing


def bout():
    """Blue has typed the attacker's die, and Red owes the defender's."""
    state = duel.duel(scleroticus=at(1), rapthus=at(1)).state
    position = Position(state, Checkpoint(1, duel.GAME.save(state), [StepCounter(1, 1)] * 3, [0, 0]))
    while position.checkpoint.pending_roll is None:
        (seat,) = position.state.to_act()
        move = Attack(0, 3) if Attack(0, 3) in position.observe(seat).moves else DONE
        position, _ = position.after(duel.GAME, None, seat, move, [BLUE, RED])
    return position.after(duel.GAME, None, BLUE, TypeRoll(4), [BLUE, RED])[0]


def test_a_rivals_switch_in_mid_roll_is_kept_and_does_not_show():
    before, switch = bout(), duel.GAME.read_command({"type": "auto_pass", "on": True})
    after, _ = before.after(duel.GAME, None, BLUE, switch, [BLUE, RED])
    assert (after.counter(RED), after.checkpoint.pending_roll) == (
        before.counter(RED),
        before.checkpoint.pending_roll,
    )
    done, _ = after.after(duel.GAME, None, RED, TypeRoll(2), [BLUE, RED])
    typed, fought, *_ = done.events
    assert (typed, fought.faces, done.state.auto_pass) == (RollTyped(RED, 6, 2, ()), (4, 2), (BLUE,))


def test_a_player_can_resign_while_the_other_owes_a_die():
    after, _ = bout().after(duel.GAME, None, BLUE, duel.GAME.read_command({"type": "resign"}), [BLUE, RED])
    assert (after.state.outcome.winners, after.checkpoint.pending_roll, after.state.to_act()) == (
        (RED,),
        None,
        (),
    )
