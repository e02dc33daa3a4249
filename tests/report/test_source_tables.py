import pytest

from gfd.report.source_tables import tables_in

HEADER, ROWS = ["id", "shop", "staff"], [["7", "Alder", "12"], ["3", "Birch", "n/a"]]
MARKDOWN = "Our shops:\n\n| id | shop | staff |\n|-|-|-|\n| 7 | Alder | 12 |\n| 3 | Birch | n/a |\n"
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def texts(table):
    return [[cell.text for cell in row] for row in (table.header, *table.rows)]


@pytest.mark.parametrize(
    "source",
    [
        MARKDOWN,
        "id;shop;staff\r\n7;Alder;12\r\n3;Birch;n/a\r\n",
        ["No table here.", {"text": MARKDOWN}],
        {"report": {"body": MARKDOWN}},
        {"caption": "Shops", "columns": HEADER, "rows": ROWS},
        {name: [row[at] for row in ROWS] for at, name in enumerate(HEADER)},
        {"shops": RECORDS},
    ],
)
def test_a_table_keeps_every_cell_as_written_with_its_place(source):
    (table,) = tables_in(source)
    assert texts(table) == [HEADER, *ROWS]
    assert [[cell.place.quote(source) for cell in row] for row in table.rows] == ROWS
    assert "Birch" in "".join(part.quote(source) for part in table.extent)


def test_records_may_be_named_by_keys_and_be_nested_or_incomplete():
    source = {"Ada": {"age": 36, "home": {"town": "Leeds"}}, "Bo": {"age": 9, "home": {}}}
    source["Cy"] = {"age": 50, "home": {"town": "York"}}
    (table,) = tables_in(source)
    assert [row[:3] for row in texts(table)] == [
        ["", "age", "home town"],
        ["Ada", "36", "Leeds"],
        ["Bo", "9", ""],
        ["Cy", "50", "York"],
    ]


def test_records_that_hold_tables_give_only_the_inner_ones():
    source = [{"town": town, "size": 2, "shops": RECORDS} for town in ("Leeds", "York")]
    assert [texts(table) for table in tables_in(source)] == [[HEADER, *ROWS]] * 2


@pytest.mark.parametrize(
    "source",
    [
        None,
        "name[Aromi], area[riverside]",
        "First, we went home.\nThen, we slept.\nLater, we woke.",
        [["Ada", "age", "36"], ["Ada", "home", "Leeds"]],
        [{"text": "One passage."}, {"text": "Another one."}],
        {"name": "Aromi", "seats": 40},
    ],
)
def test_other_sources_have_no_table(source):
    assert tables_in(source) == []
