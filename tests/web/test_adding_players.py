"""A GM can add a player to a table that was opened with no spare seat."""

from tests.web.forms import gm_of, unthrottled


def test_a_table_opened_by_a_program_has_room_for_another_player(tmp_path):
    with unthrottled(tmp_path) as client:
        gm = gm_of(client, "saga")
        gm.move({"type": "add_player", "party": 0})
        assert (gm.table.people, gm.table.meta.occupants[2].free) == ([0, 1, 2], True)
