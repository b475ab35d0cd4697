"""The hall's own words in a sheet, a person's answers, and what an import says that it will do."""

from typing import get_args

import pytest
from msgspec.structs import fields, replace

from dicehall.catalog import manifest, read_content
from dicehall.files.importing import Upload
from dicehall.files.rows import ROW_LIMIT
from dicehall.games.saga.editor.forms import LAYOUTS
from dicehall.games.saga.formats.almanac_form import ENTRY_LIMIT
from dicehall.games.saga.formats.built_in import almanac
from dicehall.games.saga.importers.changes import off_scale
from dicehall.games.saga.importers.columns import COLUMNS, column_label, column_of
from dicehall.games.saga.importers.export import as_rows
from dicehall.games.saga.rules.model.almanac import Creature, Item, Terrain
from dicehall.i18n.languages import languages
from dicehall.workshop.importing import import_file
from tests.cli.test_commands import run
from tests.games.saga.importers.test_importers import WORDS, content, outcome, saved, told

each_language = pytest.mark.parametrize("language", languages())


@pytest.mark.parametrize(("table", "struct"), [("creatures", Creature), ("items", Item)])
def test_every_field_of_an_entry_has_a_column(table, struct):
    assert {place[0] for place in COLUMNS[table].values()} == {"id", *(each.name for each in fields(struct))}


@each_language
@pytest.mark.parametrize("table", COLUMNS)
def test_the_almanac_in_the_editors_words_changes_nothing(table, language):
    """Its headings, names, choices and references, with no ids."""
    words = manifest("saga").words(language)
    layout = {field.key: field for name in (table[:-1], "blow") for field in LAYOUTS[name].fields}

    def shown(place, cell):
        field = layout.get(place[-1])
        if not cell or field is None:
            return cell
        if field.key == "haunts":
            return ", ".join(words(f"terrain-{each}") for each in cell.split(", "))
        if field.control == "word":
            return words(f"{field.of[0]}.{cell}")
        if field.control == "one":
            return words.text(getattr(almanac(), field.of)[cell].name)
        return words.text(cell) if field.key in ("name", "text") else cell

    header, *rows = (row[1:] for row in as_rows(almanac(), table))
    places = [column_of(table, heading).place for heading in header]
    sheet = [
        [column_label(words, place) for place in places],
        *(list(map(shown, places, row)) for row in rows),
    ]
    result = import_file(Upload(saved(sheet), "ours"), language)[1]
    assert not isinstance(result, list), told(result)
    assert (result.changes, result.warnings, result.questions) == ([], [], [])


@each_language
def test_every_terrain_is_understood_by_a_reader_of_another_language(language):
    words = manifest("saga").words(language)
    haunts = "; ".join(words(f"terrain-{each}").upper() for each in get_args(Terrain))
    data = saved([["name", "hp", "atk", "def", words("field-letter")], ["Newt", 7, 4, 2, haunts]])
    newt = content(data).creatures["newt"]
    assert (newt.life, newt.blows[0].attack, newt.defence, newt.haunts) == (7, 4, 2, get_args(Terrain))


def test_a_czech_sheet_adds_one_creature_and_changes_ours_which_stays_translated():
    text = "Název;Životy;Útočné číslo;Obranné číslo;Terén\nBahenní vlk;12;5;3;bažina a řeka\nVlk;17;6;4;les\n"
    result = import_file(Upload(text.encode("cp1250"), "potvory"), "cs")[1]
    creatures = read_content(result.text.encode())[1].content.creatures
    new, wolf = creatures["bahenní_vlk"], creatures["wolf"]
    assert (new.blows[0].attack, new.defence, new.haunts, new.art) == (5, 3, ("marsh", "river"), "wolf")
    assert (wolf.name, wolf.life, wolf.haunts) == ("Wolf", 17, ("forest",))
    assert [(each.name, each.is_new) for each in result.changes] == [("Bahenní vlk", True), ("Vlk", False)]
    assert f"Životy: {almanac().creatures['wolf'].life} → 17" in result.changes[1].details


def test_a_cell_can_name_what_a_later_row_adds():
    items = content(b"name,kind,shoots,price\nPea gun,weapon,Dried peas,3\nDried peas,Ammunition,,1").items
    assert items["pea_gun"].ammo == "dried_peas"


def test_an_empty_cell_keeps_what_an_entry_must_have_and_shows_what_it_clears():
    dagger = almanac().items["dagger"]
    result = outcome(b"name,kind,picture,price\nDagger,,,")
    assert [each.details for each in result.changes] == [[f"Price: {dagger.price} → 0"]]
    assert content(b"name,life,attack,experience\nWolf,,,").creatures == almanac().creatures


def test_a_column_in_one_language_leaves_the_others():
    wolf = content("id,name_cs,life\nwolf,Šedák,9".encode()).creatures["wolf"]
    assert wolf == replace(almanac().creatures["wolf"], name={"en": "Wolf", "cs": "Šedák"}, life=9)


def test_a_name_that_two_entries_share_is_not_guessed_at():
    twins = outcome(b"id,name,price\na,Oar,1\nb,Oar,2").text.encode()
    ((line, said),) = told(outcome(b"name,price\nOar,3", twins))
    assert (line, "`id`" in said, "a, b" in said) == (2, True, True)


FOREIGN = b"name,hp,strength,armour,damage\nNewt,7,2,1,3\nEft,3,1,1,1"


def test_a_failed_import_names_the_columns_that_it_lacks_and_that_it_left_out():
    failure = outcome(FOREIGN)
    assert [(each.key, each.details["word"]) for each in failure] == [
        ("import-needs-column", "attack"),
        ("import-needs-column", "defence"),
    ]
    assert [each.details["word"] for each in failure.warnings] == ["strength", "armour", "damage"]
    assert [each.option for each in failure.questions] == [
        "table",
        "column:strength",
        "column:armour",
        "column:damage",
    ]


def test_a_person_can_say_what_a_column_means():
    newt = content(FOREIGN, **{"column:armour": "defence", "column:Damage": "attack"}).creatures["newt"]
    assert (newt.defence, newt.blows[0].attack) == (1, 3)


def test_a_sheet_with_no_known_heading_is_asked_about():
    data = b"Ding;Preis\nRuder;4"
    assert [each.option for each in outcome(data).questions] == ["table"]
    assert [each.option for each in outcome(data, table="items").questions][1:] == [
        "column:Ding",
        "column:Preis",
    ]
    assert content(data, **{"column:Ding": "name", "column:Preis": "price"}).items["ruder"].price == 4


def test_a_misspelling_or_a_repeat_can_be_left_out():
    data = b"name,price,cost,wieght\nOar,3,4,5"
    assert [each.key for each in outcome(data)] == ["import-repeated-column", "import-unknown-column"]
    oar = content(data, **{"column:cost": "-", "column:wieght": "-"}).items["oar"]
    assert (oar.price, oar.weight) == (3, 0)


@pytest.mark.parametrize(
    ("text", "odd"),
    [
        ("name,hp,attack,defence\nOgre,150,55,65", ["Defence", "Attack"]),
        ("name,hp,attack,defence\nMidge,2,45,1", ["Attack"]),
        ("name,hp,attack,defence,haunts\nMeadow hulk,600,5,3,plain", ["Life"]),
        ("name,kind,strength,price\nTwig,weapon,90,1", ["Strength"]),
        ("name,hp,attack,defence,haunts\nNewt,18,6,4,marsh", []),
    ],
)
def test_numbers_far_off_the_scale_are_warned_of(text, odd):
    said = "".join(said for line, said in told(outcome(text.encode()).warnings) if line == 2)
    assert [name for name in ("Life", "Defence", "Attack", "Strength") if f"{name} is" in said] == odd


def test_none_of_our_own_entries_is_off_the_scale():
    entries = [(table, each) for table in COLUMNS for each in getattr(almanac(), table).values()]
    assert told(odd for table, each in entries for odd in off_scale(table, None, each, 1, WORDS)) == []


def test_the_command_shows_the_changes_and_a_dry_run_writes_nothing(tmp_path):
    (sheet := tmp_path / "ogre.csv").write_text("Name,Hits,Attack,Page\nOgre,99,66,4")
    said = run("import", sheet, "--dry-run", "--column", "Hits=life", "--column", "Page=").output
    assert f"Changed: Ogre (Life: {almanac().creatures['ogre'].life} → 99; Attack: " in said
    assert ("far off" in said, "left out" in said, list(tmp_path.iterdir())) == (True, False, [sheet])


def test_the_command_asks_for_the_language_of_a_short_file_in_a_code_page(tmp_path):
    (sheet := tmp_path / "wares.csv").write_bytes("name;price\nKsięga;4\n".encode("cp1250"))
    assert "--language" in run("import", sheet).output
    assert "New: Księga" in run("import", sheet, "--language", "pl").output


def test_a_sheet_and_a_file_have_one_limit_which_counts_the_entries_that_are_there():
    assert ROW_LIMIT == ENTRY_LIMIT
    ((_, said),) = told(outcome(saved([["name", "price"], *([f"Oar {n}", 1] for n in range(ROW_LIMIT))])))
    assert f"counting the {len(almanac().items)} that it has" in said
