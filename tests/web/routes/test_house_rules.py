"""The set-up form, the lab, print and play all give one answer about a board's own rules."""

import re
from html import unescape

import pytest

import dicehall
from dicehall.catalog import manifest, read_content
from dicehall.games.duel.formats.built_in import CONTENT
from tests.lab.reports import content, report
from tests.web.browsers import Browser
from tests.web.forms import unthrottled

SAMHELIN = (CONTENT / "samhelin.yaml").read_text(encoding="utf-8")
RICH = SAMHELIN + "house_rules: {master_life: 12, starting_power: 25, income: true, draining_ring: true}\n"


@pytest.fixture(scope="module")
def maker(tmp_path_factory):
    with unthrottled(tmp_path_factory.mktemp("hall")) as client:
        yield Browser(client)


@pytest.fixture(scope="module")
def board(maker):
    return maker.post("/workshop/upload", content=RICH.encode()).json()["id"]


def house_of(maker, **form):
    return maker.open("duel", opponent="link", **form).table.position.state.house


def test_the_form_is_given_the_boards_rules_and_plays_what_it_shows(maker, board):
    shown = maker.post("/games/duel/new/values", data={"library": board}).json()["values"]
    assert (shown["master_life"], shown["starting_power"], shown["income"]) == ("12", "25", True)
    sent = {name: "on" if value is True else value for name, value in shown.items() if value}
    assert house_of(maker, library=board, **sent) == content(RICH).house
    assert all(said in maker.sees() for said in ("Master’s Life:</b> 12", "You gain 1 each turn"))


def test_a_usual_value_overrules_the_board(maker, board):
    house = house_of(maker, library=board, master_life="8", starting_power="25")
    assert (house.master_life, house.starting_power, house.income) == (8, 25, False)


def test_an_uploaded_board_fills_in_the_form_too(maker):
    answer = maker.post("/games/duel/new/values", files={"content": ("rich.yaml", RICH.encode())})
    assert answer.json()["values"]["master_life"] == "12"


def test_a_faulty_file_stays_chosen_and_is_refused(maker):
    faulty = maker.post("/workshop/upload", content=RICH.replace("life: 12", "life: 99").encode()).json()[
        "id"
    ]
    assert f'value="{faulty}" checked' in maker.get(f"/games/duel/new?library={faulty}").text
    assert maker.post("/games/duel/new", data={"library": faulty}).status_code == 422


def test_a_campaigns_own_characters_are_offered(maker):
    made = maker.post(
        "/workshop/new", json={"game": "saga", "format": "dicehall/almanac/1", "start": "common"}
    )
    text = maker.get(made.json()["address"] + "/file").text.replace("name: Warrior", "name: Doorstop")
    id = maker.post("/workshop/upload", content=text.encode()).json()["id"]
    assert "Doorstop" in maker.post("/games/saga/new/values", data={"library": id}).text
    assert "Doorstop" in maker.post("/lab/values?game=saga", data={"content": f"library:{id}"}).text


def test_the_lab_shows_each_sides_rules(maker, board):
    form = {"content": f"library:{board}", "set-starting_power": "3", "b-content": "samhelin"}
    hints = maker.post("/lab/values?game=duel", data=form).json()["hints"]
    assert (hints["set-income"], hints["set-master_life"]) == ("Unchanged (On)", "12")
    assert (hints["b-set-income"], hints["b-set-starting_power"]) == ("Unchanged (Off)", "3")


def test_the_lab_refuses_to_compare_a_rule_with_itself(maker, board):
    form = {"content": f"library:{board}", "bot": "easy", "games": 1, "compare": "against"}
    answer = maker.post("/lab/jobs?game=duel", data=form | {"b-set-income": "yes"})
    assert "A already plays by" in answer.json()["detail"]


def test_a_report_lists_the_rules_that_were_played_by():
    quick = {"content": content(RICH), "master_life": 1, "beast_wakes": 1, "bots": ["easy"]}
    off = report("duel", 1, against={"income": "no"}, **quick).chapters
    assert off[0].facts == ["A – Income: On", "B – Income: Off"]
    assert "Starting power: 25" in off[1].facts
    same = report("duel", 1, against={"income": "yes"}, **quick).chapters[0]
    assert same.findings == ["Nothing was changed: A already plays by the house rules that B asks for."]


@pytest.mark.parametrize("printout", ["tokens", "spells"])
def test_paper_has_the_boards_rules(maker, board, printout):
    page = unescape(maker.get(f"/games/duel/print/{printout}?content={board}").text)
    assert all(rule in page for rule in ("Income.", "Master’s Life:</b> 12", "Starting power:</b> 25"))
    assert "House rules" not in maker.get(f"/games/duel/print/{printout}?content=samhelin").text
    if printout == "tokens":
        assert re.findall(r'class="box first">(\d+)', page) == ["25", "25"]
        assert page.count('class="box">45<') == 2
    else:
        assert "up to 3 power. On a low roll it drains power." in page


def test_none_means_that_the_beast_never_wakes():
    assert manifest("duel").game.new(dicehall.Dice(seed=1), beast_wakes=None).house.beast_wakes is None


def test_a_file_that_leaves_the_waking_empty_is_told_what_that_means():
    _, found = read_content(f"{SAMHELIN}house_rules:\n  beast_wakes:\n".encode())
    assert (found.content.house.beast_wakes, [each.key for each in found.warnings]) == (
        30,
        ["board-empty-waking"],
    )
