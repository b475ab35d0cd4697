"""What only a workbook has: merged cells, formulas and errors."""

import io
import zipfile

import pytest
from openpyxl import Workbook, load_workbook

from dicehall.files.xlsx_writing import write_xlsx
from tests.games.saga.importers.test_importers import content, outcome, told, workbook


def merged(table, *ranges):
    book, file = Workbook(), io.BytesIO()
    for row in table:
        book.active.append(row)
    for cells in ranges:
        book.active.merge_cells(cells)
    book.save(file)
    return file.getvalue()


def with_markup(data, old, new):
    source, file = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    assert any(old in source.read(name) for name in source.namelist())
    with zipfile.ZipFile(file, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


def test_a_merged_cell_holds_for_every_cell_that_it_covers():
    table = [["Name", "Kind", "Price", "Weight"], ["Oar", "weapon", 3], ["Boathook"], ["Lid", "shield", 1, 2]]
    items = content(merged(table, "B2:B3", "C2:D3")).items
    found = [(items[id].kind, items[id].price, items[id].weight) for id in ("oar", "boathook", "lid")]
    assert found == [("weapon", 3, 3), ("weapon", 3, 3), ("shield", 1, 2)]


def test_merged_titles_headings_and_captions_are_no_entries():
    table = [
        ["Item"],
        ["Name", None, "Trade"],
        [None, None, "Price", "Kind"],
        ["Boats"],
        ["Oar", None, 3, "tool"],
    ]
    result = outcome(merged(table, "A1:D1", "A2:B3", "C2:D2", "A4:D4", "A5:B5"))
    assert [(change.name, change.details) for change in result.changes] == [
        ("Oar", ["Kind: Tool", "Price: 3"])
    ]
    assert told(result.warnings) == [(4, "the row “Boats” looks like a caption, and was left out")]


def test_a_range_merged_to_the_edge_of_the_sheet_costs_nothing():
    data = merged([["Name", "Price"], ["Oar", 3], [], ["That is all"]], "A4:B4")
    assert content(with_markup(data, b"A4:B4", b"A4:XFD1048576")).items["oar"].price == 3


FORMULA = [["Name", "Price", "Text"], ["Oar", "=2*3", "Wet."]]


@pytest.mark.parametrize(
    ("data", "cell"),
    [
        (merged(FORMULA), "B2"),
        (merged([["Name", "Price"], ['="Oar"', "=2*3"]]), "A2"),
        (workbook(notes=[["Read me"]], wares=FORMULA), "wares!B2"),
    ],
    ids=["a number", "a whole row", "one of several sheets"],
)
def test_a_formula_with_no_saved_result_is_a_problem_that_names_its_cell(data, cell):
    line, said = told(outcome(data))[0]
    assert (line, f"the formula in cell {cell} has no saved result" in said) == (2, True)


def test_a_saved_result_counts_even_if_it_is_empty_or_inexact():
    data = merged([["Name", "Price", "Text"], ["Oar", "=2*3", '=""']])
    data = with_markup(data, b"<f>2*3</f><v />", b"<f>2*3</f><v>6.000000000000001</v>")
    oar = content(with_markup(data, b'<c r="C2">', b'<c r="C2" t="str">')).items["oar"]
    assert (oar.price, oar.text) == (6, "")


def test_a_broken_cell_in_a_column_that_is_left_out_does_no_harm():
    data = merged([["Name", "Price", "Margin"], ["Oar", 3, "=B2/2"], ["Lid", 1, "#DIV/0!"]])
    assert [change.name for change in outcome(data).changes] == ["Oar", "Lid"]


def test_written_text_is_never_a_formula_or_an_error():
    page = load_workbook(io.BytesIO(write_xlsx([["=1+1", "#REF!", "a\x01b", 7]], "list"))).active
    assert [(cell.value, cell.data_type) for cell in page[1]] == [
        ("=1+1", "s"),
        ("#REF!", "s"),
        ("ab", "s"),
        (7, "n"),
    ]
