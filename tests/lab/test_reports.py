import csv
import io
import json
import re
from base64 import b64encode
from hashlib import sha256

import pytest

from dicehall.catalog import manifest
from dicehall.lab.reports.exports import as_csv, as_json, as_text
from dicehall.lab.reports.html_report import as_html
from tests.cli.test_commands import run
from tests.lab.reports import LONE_HERO, PIT, content, report, rows

WORDS = manifest("delve").words("en")
ODD_NAME = "=SUM(1) <b>Логово</b>"
EMPTY_PIT = PIT.replace("    monsters: [{name: Troll, strength: 6, lives: 2}]\n", "")


@pytest.fixture(scope="module")
def compared():
    pit = PIT.replace("The den", ODD_NAME)
    milder = content(pit.replace("strength: 6", "strength: 5"))
    return report("delve", 40, content=content(pit), party=LONE_HERO, against={"content": milder})


def test_a_change_that_changes_nothing_shows_none_because_the_dice_are_the_same():
    renamed = content(PIT.replace("Troll", "Ogre"))
    same = report("delve", 30, content=content(PIT), party=LONE_HERO, against={"content": renamed})
    assert 0 < same.counts["wins"][0] == same.counts["against"]["wins"][0] < 30
    assert same.chapters[0].findings == [WORDS("lab-change.same")]
    assert same.chapters[0].facts == [WORDS("lab-only.edited")]


def test_a_real_change_is_b_less_a_and_is_told_first():
    easier = report(
        "delve", 40, content=content(PIT), party=LONE_HERO, against={"content": content(EMPTY_PIT)}
    )
    (a,), (b,), change = (
        easier.counts["wins"],
        easier.counts["against"]["wins"],
        rows(easier, "shares")["win:0"],
    )
    assert b == 40
    assert 0 < change["low"] < change["value"] == pytest.approx((b - a) / 40)
    assert easier.chapters[0].findings[0].startswith("The party wins: up from")
    assert "No hero died in any game." in easier.chapters[2].findings


def test_lengths_and_endings_account_for_every_game(compared):
    assert sum(compared.counts["endings"].values()) == 40
    for section in ("lengths", "endings"):
        assert sum(row["value"] for row in rows(compared, section, 1).values()) == pytest.approx(1)


def test_csv_has_the_figures_of_the_json_and_no_formula(compared):
    table = list(csv.DictReader(io.StringIO(as_csv(compared).decode("utf-8-sig"))))
    told = [
        (chapter["side"], id, row["id"], row["value"])
        for chapter in json.loads(as_json(compared))["chapters"]
        for id, section in chapter["sections"].items()
        for row in section["rows"]
    ]
    assert [(row["side"], row["section"], row["id"], float(row["value"])) for row in table] == told
    assert f"'{ODD_NAME}" in {row["name"] for row in table if row["section"] == "deaths"}


def test_the_html_file_needs_nothing_else_and_keeps_names_as_text(compared):
    page = as_html(compared, WORDS).decode()
    ids = re.findall(r' id="([^"]+)"', page)
    references = re.findall(r'(?: href=| src=|url\()"?([^")]+)', page)
    assert len(ids) == len(set(ids))
    assert references
    assert [each for each in references if each[1:] not in ids and not each.startswith("data:")] == []
    assert ("<script" in page, "<b>Логово" in page, "&lt;b&gt;Логово" in page) == (False, False, True)
    css = re.search("<style>(.*)</style>", page, re.DOTALL)[1]
    assert f"sha256-{b64encode(sha256(css.encode()).digest()).decode()}" in page


def test_a_name_cannot_command_the_terminal(compared):
    compared.chapters[0].facts.append("\x1b[2J")
    assert "\x1b" not in as_text(compared, WORDS)


def test_sim_compares_two_files_and_writes_every_form(tmp_path):
    a, b, html, table = (tmp_path / name for name in ("a.yaml", "b.yaml", "report.html", "report.csv"))
    a.write_text(PIT)
    b.write_text(EMPTY_PIT)
    result = run(
        *("sim", "delve", "--games", 10, "--workers", 1, "--content", a, "--party", *LONE_HERO, "--json"),
        *("--set", "once-a-room=yes", "--against", f"content={b}", "--html", html, "--csv", table),
    )
    told = json.loads(result.stdout)
    assert (told["games"], told["finished"], told["draws"], told["against"]["wins"]) == (10, 10, 0, [10])
    assert told["win_rates"][0]["value"] == told["wins"][0] / 10 < 1
    assert told["chapters"][0]["findings"][0] in html.read_text(encoding="utf-8")
    assert '"change","shares","win:0"' in table.read_text(encoding="utf-8-sig")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["delve", "--study", "teirs"], "did you mean `tiers`?"),
        (["delve", "--set", "once_a_room"], "NAME=VALUE"),
        (["duel", "--against", "incom=yes"], "did you mean `income`?"),
        (["duel", "--against", "master_life=many"], "master_life"),
        (["duel", "--against", "bots=clever"], "no bot `clever`"),
        (["duel", "--against", "bots="], "B is the same as A"),
        (["delve", "--html", "no/such/folder/report.html"], "cannot be written"),
        (["delve", "--workers", 2, "--scheduler", "unused"], "not both"),
        (["delve", "--study", "tiers", *["--party", *LONE_HERO] * 3], "at most 2 companions"),
        (["saga", "--study", "encounters", "--set", "foes=ogr"], "did you mean `ogre`?"),
        (["saga", "--study", "encounters", "--set", "foes=ogre=0"], "from 1 to"),
        (["saga", "--study", "encounters", "--set", "encounter=nothing"], "no encounter `nothing`"),
    ],
)
def test_a_bad_experiment_is_refused_before_any_game(arguments, cause):
    result = run("sim", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
