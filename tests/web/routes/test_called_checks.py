"""A GM's check in Three Lives, as its player is shown it."""

from dicehall.games.delve.rules.model.content import CHECKS
from tests.web.browsers import Browser
from tests.web.forms import gm_of


def test_every_kind_of_check_has_a_button_that_says_what_it_needs(client):
    gm, player = gm_of(client, "delve"), Browser(client)
    player.cookie, player.page = gm.cookie, gm.page[:-1] + "1"
    for kind in CHECKS:
        gm.move({"type": "call_check", "kind": kind, "difficulty": 5, "heroes": [0], "asked": True})
        face, page = 5 - gm.table.position.state.heroes[0].bonus(kind), player.sees()
        assert f'data-move="roll_check:0:{kind}:5"' in page
        assert f"passes on {face}+" in page
        assert "calls for a check" not in gm.sees()
        player.move(f"roll_check:0:{kind}:5")
