"""A generated world in the workshop."""

import re

from tests.web.forms import edit, unthrottled


def test_it_has_the_level_that_was_asked_for_and_its_teleport_can_be_led_into_a_room(tmp_path):
    asked = {"game": "saga", "format": "dicehall/campaign/1", "start": "generate"}
    with unthrottled(tmp_path) as client:
        made = client.post("/workshop/new", json=asked | {"size": "32", "level": "20"})
        address, term = made.json()["address"], {"op": "term", "sort": "effect", "at": ["opening"]}
        added = edit(client, address, term | {"value": "teleport"}).json()
        assert "\nlevel: 20\n" in added["text"]
        spot = re.search(r'value="(site_\d+/room_\d+)"', str(added["regions"]))[1]
        changed = edit(client, address, term | {"at": ["opening", 1], "part": "what", "value": spot}).json()
        assert f"teleport {spot}" in changed["text"]
        assert client.post(
            "/games/saga/new", data={"player": "me", "library": address.split("/")[2]}
        ).is_success
