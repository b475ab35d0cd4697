import csv
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from openpyxl import Workbook

from dicehall import Dice, load
from dicehall.catalog import manifest, read_content
from dicehall.files.csv_writing import write_csv
from dicehall.files.importing import Upload
from dicehall.files.rows import ROW_LIMIT
from dicehall.files.workbooks import UNPACKED_LIMIT
from dicehall.files.xlsx_writing import write_xlsx
from dicehall.games.saga.formats.built_in import almanac
from dicehall.games.saga.formats.reader import CONTENT
from dicehall.games.saga.importers.export import as_rows
from dicehall.games.saga.rules.model.almanac import Blow
from dicehall.workshop.importing import import_file
from tests.cli.test_commands import run

WORDS = manifest("saga").words("en")
HEADER = ["name", "life", "attack", "defence", "experience", "haunts", "text"]


def rows(name="Žluťoučký vlk", header=HEADER, number=int):
    return [
        header,
        [name, *map(number, (21, 7, 3, 1200)), "forest, hills", 'Says "hello"; bites.'],
        ["No", *map(number, (5, 2, 1, 10)), "marsh", ""],
    ]


def saved(table, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(table)
    return text.getvalue().encode(encoding)


def workbook(**tables):
    book, file = Workbook(), io.BytesIO()
    for name, table in tables.items():
        page = book.create_sheet(name)
        for row in table:
            page.append(row)
    book.save(file)
    return file.getvalue()


def outcome(data, into=None, **options):
    return import_file(Upload(data, "beasts", options, into), "en")[1]


def content(data, into=None, **options):
    _, report = read_content(outcome(data, into, **options).text.encode())
    assert report.problems == []
    return report.content


def told(problems):
    return [(problem.line, WORDS.explain(problem)[0]) for problem in problems]


TITLED = [["Our bestiary"], [], *rows()[:2], ["", "", ""], rows()[2], []]
WAYS = {
    "clean": saved(rows()),
    "byte-order mark": saved(rows(), "utf-8-sig"),
    "UTF-16 with tabs": saved(rows(), "utf-16", delimiter="\t"),
    "Windows-1250, semicolons and CRLF": saved(rows(), "cp1250", delimiter=";", lineterminator="\r\n"),
    "Windows-1251": saved(
        rows("Серый волк", ["Имя", "Жизнь", "Атака", "Защита", "Опыт", *HEADER[5:]]), "cp1251"
    ),
    "a title and empty rows": saved(TITLED),
    "Excel's separator line": b"sep=;\n" + saved(rows(), delimiter=";"),
    "other headings": saved(
        rows(header=[" NAME ", "HP", "Útok", "Defense", "XP", "Terrain", "Description:"])
    ),
    "spaces and quotes": saved(rows(number=" {} ".format), quoting=csv.QUOTE_ALL).replace(b'","', b'" , "'),
    "formatted numbers": saved(rows(number=lambda n: f"{n:,}".replace(",", "\xa0") + ",00"), delimiter=";"),
    "exponents and a total": saved([*rows(number="{:.2E}".format), ["Total", 26, 9, 4, 1210]]),
    "xlsx": workbook(notes=[["Read me"]], beasts=[[None, *row] for row in TITLED]),
    "xlsx with numbers as text": workbook(beasts=rows(number=str)),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_bestiary_reads_the_same_however_it_was_saved(way):
    *old, wolf, no = content(WAYS[way], language="ru" if "1251" in way else "cs").creatures.values()
    assert old == list(almanac().creatures.values())
    assert wolf.name == ("Серый волк" if "1251" in way else "Žluťoučký vlk")
    assert (wolf.life, wolf.blows, wolf.defence, wolf.experience) == (21, (Blow("Blow", 7),), 3, 1200)
    assert (wolf.haunts, wolf.text, no.name, no.life) == (
        ("forest", "hills"),
        'Says "hello"; bites.',
        "No",
        5,
    )


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("name,life,atack,defence\nImp,3,2,1", 1, "unknown column `atack`; did you mean `attack`?"),
        ("name,life,HP,attack\nImp,3,3,1", 1, "`HP` says the same as an earlier one"),
        ("Imps\n\nname,life,attack,defence\nImp,3,2,1\n\nOgre imp,lots,2,1", 6, "`lots`"),
        ("name,life,attack,defence\nImp,3,2,1\nimp,4,2,1", 3, "line 2"),
        ("name,life,attack,defence\nImp,,2,1", 2, "`life`"),
        ("name,life,attack,defence\nImp, the,3,2,1", 2, "no heading"),
        ('name,life,attack,defence\n"Imp,3,2,1\nElf,3,2,1', 2, "quotation mark"),
        ('name,life,attack,defence,text\nImp,3,2,1,"small\nElf,3,2,1,"tall"', 2, "quotation mark"),
        ("name,life,attack,defence\n#REF!,3,2,1", 2, "cell A2 shows the error `#REF!`"),
        ("name;price;text\nOar;3;#ССЫЛКА!", 2, "cell C2"),
        ("name,price,text\nOar,3,#N/A", 2, "cell C2"),
        ("```csv\nname,price\nOar,3\n```", 1, "backticks"),
        ("name;price\nCrown;1.000", 2, "fraction or thousands"),
        ("name,life,attack,defence,haunts\nImp,3,2,1,forrest", 2, "did you mean `forest`"),
        ("name,price,kind,ammo\nSling-o,3,weapon,pebles", 2, "`pebles`"),
        ("name,text\nImp,Small", 1, "creatures or of items"),
        ("name,life,attack", 0, "no rows"),
    ],
)
def test_a_problem_names_its_row_and_cause(text, line, message):
    ((at, said),) = told(outcome(text.encode()))
    assert (at, message in said) == (line, True), said


def test_what_is_left_out_or_assumed_is_told():
    warnings = told(outcome(b"name,life,attack,defence,source\nImp,3,2,1,page 4").warnings)
    assert [said.split("`")[1] for _, said in warnings] == ["source", "experience", "haunts"]


def test_a_row_with_a_known_name_changes_only_its_columns_and_the_file_keeps_its_comments():
    before = (CONTENT / "emberwake.yaml").read_bytes()
    data = workbook(
        a=[["Name", "Life"], ["barn rat", 11]], b=[["Name", "Price", "Two handed"], ["Oar", 4, True]]
    )
    after = content(data, before).almanac
    assert after.creatures["rat"] == replace(almanac().creatures["rat"], life=11)
    assert (after.items["oar"].price, after.items["oar"].two_handed) == (4, True)
    assert set(before.decode().splitlines()) <= set(outcome(data, before).text.splitlines())


@pytest.mark.parametrize("table", ["creatures", "items"])
@pytest.mark.parametrize("write", [write_csv, lambda rows: write_xlsx(rows, "list")], ids=["csv", "xlsx"])
def test_an_export_imports_again_as_it_was(table, write):
    entries = getattr(almanac(), table)
    odd = {
        f"{id}_2": replace(entry, name={"en": f"=1+{n}", "cs": "Žába"}, text='-a "b",\nc')
        for n, (id, entry) in enumerate(entries.items())
    }
    data = write(as_rows(replace(almanac(), **{table: entries | odd}), table))
    assert data.startswith(b"PK") or b'"=' not in data
    assert getattr(content(data), table) == entries | odd


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_the_commands_go_out_and_back(tmp_path, ending):
    assert run(ending, "items", "-o", tmp_path / f"items.{ending}").exit_code == 0
    assert (tmp_path / f"items.{ending}").read_bytes().startswith(b"PK") == (ending == "xlsx")
    assert "New entries: 0. Changed: 0." in run("import", tmp_path / f"items.{ending}").output
    assert read_content((tmp_path / "items.yaml").read_bytes())[1].content == almanac()


def test_an_almanac_is_played_in_a_generated_world():
    own = content(WAYS["clean"])
    only = replace(
        own, creatures={id: each for id, each in own.creatures.items() if each.carries or id == "no"}
    )
    saga = load("saga").new(Dice(seed=1), content=only, generate={"size": 32})
    assert "no" in {foe for encounter in saga.content.encounters.values() for foe in encounter.foes}


def test_a_workbook_that_unpacks_to_too_much_or_reaches_too_far_is_refused():
    with zipfile.ZipFile(file := io.BytesIO(WAYS["xlsx"]), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(UNPACKED_LIMIT))
    assert [problem.key for problem in outcome(file.getvalue())] == ["workbook-too-big"]
    assert [problem.key for problem in outcome(saved(rows() * ROW_LIMIT))] == ["sheet-too-large"]


@pytest.mark.parametrize("examples", [40, pytest.param(3000, marks=pytest.mark.slow)])
def test_damage_gives_a_sound_file_or_problems_that_can_be_told(examples):
    splices = st.tuples(st.floats(0, 1), st.integers(0, 20), st.binary(max_size=4))

    @settings(max_examples=examples, deadline=None, derandomize=True, database=None)
    @given(st.sampled_from(list(WAYS)), st.lists(splices, min_size=1, max_size=3))
    def check(way, damage):
        data = bytearray(WAYS[way])
        for place, length, scrap in damage:
            data[int(place * len(data)) : int(place * len(data)) + length] = scrap
        result = outcome(bytes(data))
        assert told(result) if isinstance(result, list) else read_content(result.text.encode())[1].content

    check()
