"""A refusal calls a thing what the reader's page calls it."""

import ast
import json
import re
from html import unescape

import pytest

from dicehall.catalog import manifest
from dicehall.display.labels import caption, command_label
from dicehall.engine import Refused
from dicehall.i18n.languages import ENGLISH, languages
from tests.games.random_gm import forms_of
from tests.i18n.folders import FOLDERS, SOURCE
from tests.web.browsers import Browser
from tests.web.forms import PARTIES, edit, filled, gm_of, new_file, palette_of, refusal, unthrottled

NUMBERS = "apprentice columns count face first games had height least limit line master megabytes minutes "
NUMBERS += "most number picks port rows seats seconds short sides size step total value ways weight width"
QUOTED = "address at cause cell corner file folder label name numbers one other path problem root shown "
QUOTED += "names unit word"
NO_IDS = f"{NUMBERS} {QUOTED}".split()
"""Facts that are numbers, or words that the reader typed. Any other needs backticks, `LABEL` or variants."""


@pytest.fixture
def czech(tmp_path):
    with unthrottled(tmp_path, "cs") as client:
        yield client


def labels_in(palette):
    for fixed, form in re.findall(r"data-decree='(.*?)'(.*?)</form>", palette, re.DOTALL):
        for label, name in re.findall(r'<span>(.*?)</span>\s*<\w+[^>]*? name="(\w+)"', form):
            yield (json.loads(fixed)["type"], name), caption(unescape(label))


@pytest.mark.parametrize("game", PARTIES)
def test_the_palettes_refusals_name_labels(czech, game):
    gm = gm_of(czech, game)
    labels, named = dict(labels_in(palette_of(gm))), 0
    wrong = {"number": [-(10**9), 1.5], "choice": ["gone"]}
    with gm.socket() as socket:
        for fixed, fields in forms_of(palette_of(gm)):
            for name, kind, *_ in fields:
                for value in wrong.get(kind, ()):
                    told = refusal(gm, socket, filled(fixed, fields) | {name: value})
                    assert "`" not in told, (fixed, name)
                    named += f"„{labels[fixed['type'], name]}“" in told
    assert named > 40
    words = manifest(game).words("cs")
    kinds = {(fixed["type"], f[0]): f[1] for fixed, fields in forms_of(palette_of(gm)) for f in fields}
    checked = [at for at, kind in kinds.items() if kind in wrong or at[1] == "effects"]
    assert {at: command_label(words, *at) for at in checked} == {at: labels[at] for at in checked}


def test_a_forecast_names_labels_and_a_typed_effect_stays_as_typed(czech):
    gm = gm_of(czech, "saga")
    answer = gm.do("forecast", type="invent_foe", party=0, name="?", attack=1, defence=1, experience=1)
    assert answer.json()["lines"] == ["Pole „Životy“ je prázdné, nebo není správně vyplněné."]
    with gm.socket() as socket:
        lock = {"type": "set_lock", "party": 0, "name": "Truhla", "strength": 1, "resistance": 1}
        assert refusal(gm, socket, lock | {"effects": "give nic"}) == "`give` nemůže být `nic`."


DELVE = {"dungeon": "generate", "hero0-player": "you", "hero0-class": "brute"}
DELVE["hero0-brute-pick"] = ["endurance", "endurance", "fencing"]
SAGA = {"player": "me", "land": "generated", "size": "32"}
LAB = {"games": "5", "bot": "easy"}
WISH = {"game": "delve", "format": "dicehall/dungeon/1", "start": "generate"}


@pytest.mark.parametrize(
    "address, sent, game, label",
    [
        ("/games/delve/new", DELVE | {"generate-seed": "9" * 20}, "delve", "builder-generate.seed"),
        ("/games/delve/new", DELVE | {"generate-size": "0"}, "delve", "builder-generate.size"),
        ("/games/delve/new", DELVE | {"hero0-name": "x" * 99}, "delve", "builder-name"),
        ("/games/duel/new", {"board": "generated", "board_seed": "x"}, "duel", "setup-generated.seed"),
        ("/games/duel/new", {"master_life": "0"}, "duel", "house-master_life"),
        ("/games/saga/new", SAGA | {"world_seed": "x"}, "saga", "setup-generated.seed"),
        ("/lab/jobs?game=duel", LAB | {"seed": "x"}, "duel", "lab-seed"),
        ("/lab/jobs?game=duel", LAB | {"set-master_life": "0"}, "duel", "house-master_life"),
        ("/workshop/new", WISH | {"size": "0"}, "delve", "builder-generate.size"),
    ],
)
def test_a_forms_refusal_names_the_label(czech, address, sent, game, label):
    answer = czech.post(address, **{"json" if "workshop" in address else "data": sent})
    assert f"„{caption(manifest(game).words('cs')(label))}“" in answer.json()["detail"]


def test_a_program_is_told_the_id_that_it_must_send(czech):
    answer = czech.post("/api/tables", json={"game": "duel", "options": {"master_life": 0}})
    assert answer.json()["detail"].startswith("`master_life` musí")


def test_an_editors_problem_has_the_label_and_the_key(czech):
    maker = Browser(czech)
    monster = {"op": "append", "at": ["rooms", "room1", "monsters"], "value": {"strength": 0}}
    regions = {name: html for name, _, html in edit(maker, new_file(maker), monster).json()["regions"]}
    assert "„Síla“ (<code>strength</code>)" in regions["faults"]


def test_classes_and_roles_are_translated():
    picks = Refused("wrong-picks", hero_class="sage", picks=1, limit=3)
    role = Refused("not-your-role", role="scribe", name="Ada")
    for language in languages():
        delve, saga = (manifest(game).words(language) for game in ("delve", "saga"))
        assert delve("class-sage") in delve.explain(picks)[0]
        assert saga("role-scribe") in saga.explain(role)[0]


def refusal_keys():
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Refused", "Problem", "Fault"):
                yield from (each.value for each in node.args if isinstance(each, ast.Constant))


def test_no_refusal_shows_a_bare_id():
    keys, bare = set(refusal_keys()), set()
    for folder in FOLDERS.values():
        for path in folder.glob(f"locales/{ENGLISH}/*.ftl"):
            for key, text in re.findall(r"^([\w-]+) =(.*(?:\n .*)*)", path.read_text(encoding="utf-8"), re.M):
                facts = re.findall(r"\{ \$(\w+) \}", re.sub("`.*?`", "", text)) if key in keys else ()
                bare |= {(key, fact) for fact in facts if fact not in NO_IDS}
    assert len(keys) > 200
    assert bare == set()
