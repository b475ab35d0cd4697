"""Whole evenings with every feature on at once. `make soak` plays 2,000."""

from collections import Counter

import pytest

from tests.evenings.evening import LENGTH, STEPS, Evening

pytestmark = pytest.mark.anyio

FEWEST, MOST = 8, 40
_WITH_A_GM = {"gm_command", "gm_undo", "split", "save_back", "update_from_an_edited_file"}
_OF_WAYFARERS = {"gm_clicks_a_thing", "change_roster", "safe", "tagging", "lent", "welcome_back"}
_OF_WAYFARERS |= {"bring_a_picture", "look_at_pictures", "use_a_knack"}
_OF_WAYFARERS |= {"bring_a_character", "answer_an_arrival", "take_the_party_on"}
_OF_WAYFARERS |= {"type_in_a_sheet", "write_a_backstory"}
_AFTERWARDS = {"rematch", "look_back", "go_back_to_camp"}
_NOT_EVERYWHERE = _WITH_A_GM | _OF_WAYFARERS | _AFTERWARDS | {"exchange_many"}
_EVERYWHERE = {step.__name__ for step in STEPS} - _NOT_EVERYWHERE | {"one_screen"}
EXPECTED = {
    "duel": _EVERYWHERE | {"exchange_many", "rematch", "look_back"},
    "delve": _EVERYWHERE | _WITH_A_GM | {"look_back", "go_back_to_camp"},
    "saga": _EVERYWHERE | _WITH_A_GM | _OF_WAYFARERS,
}


@pytest.mark.parametrize("game", EXPECTED)
async def test_no_evening_sticks_and_between_them_they_try_everything(game, tmp_path):
    done = Counter()
    for seed in range(MOST):
        done += await Evening(game, seed, tmp_path / str(seed)).run(LENGTH)
        if not (untried := EXPECTED[game] - set(done)) and seed + 1 >= FEWEST:
            break
    assert untried == set()
