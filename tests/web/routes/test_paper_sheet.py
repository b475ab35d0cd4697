"""A character typed in from paper, and their back-story."""

import pytest

from tests.web.browsers import Browser, refusal
from tests.web.routes.test_continuity import WORLD, asked, bring, gather

NUMBERS = {"strength": 8, "dexterity": 6, "mobility": 11, "perception": 5, "life": 28, "mags": 4, "body": 2}
SHEET = {
    "name": " Old  Bára ",
    "race": "Mole-folk",
    "profession": "Chimney sweep",
    "level": "2",
    "coins": "37",
    **NUMBERS,
    "item": ["Gran’s poker", "LANO", "", "A jar of soot", "dagger"],
    "item_count": ["", "2", "", "", ""],
    "item_like": ["dagger", "", "", "", ""],
    "item_strength": ["7", "", "", "", ""],
    "item_weight": ["", "", "", "1", ""],
    "spell": ["Soot cloud", "Spark"],
    "spell_like": ["drowse", ""],
    "spell_cost": ["3", ""],
    "craft": ["Lockcraft", "Flue lore"],
    "craft_like": ["", "scouting"],
    "craft_rank": ["2", "1"],
    "backstory": "Born in a flue.\r\n\r\n\tNever <left> it: 1.",
}
STORY = "Born in a flue.\n\n Never <left> it: 1."


def type_in(browser, **changes):
    return browser.post(f"{browser.page}/paper-sheet", data=SHEET | changes)


def own(browser):
    saga = browser.table.position.state
    return [hero for hero in saga.heroes.values() if hero.seat == int(browser.page[-1])][-1], saga.almanac


@pytest.mark.parametrize("gm", [False, True])
def test_a_typed_sheet_with_things_of_its_own_waits_for_consent(client, gm):
    host, friend = gather(client, gm)
    assert type_in(friend).status_code == 201
    assert friend.table.position.state.characters(1) == ()
    assert all(words in host.sees() for words in ("Gran’s poker (strength 7", "Born in a flue", "Mole-folk"))
    host.do("arrival", arrival=asked(host), yes=True)
    hero, almanac = own(friend)
    assert (hero.name, hero.level, hero.points, hero.coins) == ("Old Bára", 2, (), 37)
    assert (hero.attributes, hero.backstory) == (NUMBERS, STORY)
    assert almanac.items[hero.worn["weapon"].item].strength == 7
    assert [(almanac.items[thing.item].name, count) for thing, count in hero.bag] == [
        ("Rope", 2),
        ("A jar of soot", 1),
        ("Dagger", 1),
    ]
    assert [(almanac.spells[id].effect, almanac.spells[id].cost) for id in hero.spells] == [
        ("stun", 3),
        ("harm", 1),
    ]
    assert [(almanac.crafts[id].effect, n) for id, n in hero.crafts.items()] == [
        ("locks", 2),
        ("scouting", 1),
    ]


def test_what_one_player_typed_is_not_offered_to_the_next(client):
    host, friend = gather(client)
    assert type_in(host).status_code == 201
    making = friend.sees().partition('class="making"')[2].partition("</section>")[0]
    assert "Mole-folk" not in making
    friend.move(next(move.id for move in friend.table.position.observe(1).moves if move.tag == "pick_race"))
    assert "Chimney sweep" not in friend.sees().partition('class="making"')[2].partition("</section>")[0]


def test_the_form_lists_none_of_the_campaigns_own_things(client):
    host, _ = gather(client)
    host.page = host.post(f"{host.page}/onward", data={"land": "written"}).json()["address"]
    form, items = host.get(f"{host.page}/paper-sheet").text, host.table.position.state.almanac.items
    secrets = [item.name for item in items.values() if item.kind == "token"]
    assert secrets
    assert "Dagger" in form
    assert not [name for name in secrets if name in form]


def test_a_faulty_sheet_is_told_by_what_was_typed(client):
    _, friend = gather(client)
    for changes, told in (
        ({"life": "0"}, "Life: write a whole number from 1"),
        ({"strength": ""}, "Strength: write a whole number"),
        ({"name": " "}, "needs a name"),
        ({"experience": "3200"}, "makes level 4"),
        ({"spell_like": ["", ""]}, "Soot cloud: the almanac lacks this"),
        ({"item_like": ["", ""]}, "Gran’s poker: only what works like a weapon"),
        ({"item": ["rope"] * 41}, "at most 40"),
    ):
        assert told in type_in(friend, **changes).json()["detail"]
    assert friend.table.meta.arrivals == ()


def test_a_backstory_is_its_players_and_travels_with_them(client):
    host, friend = gather(client)
    with pytest.raises(ValueError, match="not your character"):
        friend.move({"type": "write_backstory", "hero": 0, "text": "A coward"})
    host.move({"type": "write_backstory", "hero": 0, "text": SHEET["backstory"]})
    stranger = Browser(client).open("saga", player=["me"])
    bring(stranger, host.get(f"{host.page}/characters/0").content)
    host.page = host.post(f"{host.page}/onward", data=WORLD).json()["address"]
    assert [own(each)[0].backstory for each in (stranger, host)] == [STORY, STORY]
    assert refusal(type_in(host, backstory="x" * 4001))[1] == "text-too-long"
