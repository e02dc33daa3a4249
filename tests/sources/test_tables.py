import csv
import io
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gfd
from gfd.sources.domain import NO_DOMAIN
from gfd.sources.evidence import join_excerpts
from gfd.sources.excerpts import cell_excerpt, excerpts_of
from gfd.sources.fact import Source
from gfd.sources.read import read_source
from gfd.sources.tables.read import tables_of


def tables(source):
    return tables_of(read_source(source))


def values(source):
    """Return the columns of a source's only table, with numbers in full."""
    (table,) = tables(source)
    return {
        column.name: [cell.number.value if cell.number else cell.text for cell in column.cells]
        for column in table.columns
    }


def quoted(place, source):
    start, end = place.span or (None, None)
    return gfd.Evidence(path=place.path, start=start, end=end).quote(source)


def delimited(rows, mark, line_end="\n"):
    file = io.StringIO()
    csv.writer(file, delimiter=mark, lineterminator=line_end).writerows(rows)
    return file.getvalue()


def markdown(rows, edge="|"):
    header, *body = [[("" if cell is None else str(cell)) for cell in row] for row in rows]
    lines = [header, ["---"] * len(header), *body]
    return "\n".join(f"{edge} {' | '.join(line)} {edge}".strip() for line in lines)


def every_form(header, rows):
    records = [dict(zip(header, row, strict=True)) for row in rows]
    both = [header, *rows]
    return [
        records,
        {"report": {"results": records}},
        {"columns": header, "rows": rows},
        {"headers": header, "data": rows, "title": "Shops"},
        both,
        {name: [row[at] for row in rows] for at, name in enumerate(header)},
        markdown(both),
        markdown(both, edge=""),
        f"# Shops\n\nThey grew, mostly.\n\n{markdown(both)}\n\nThat is all, for now.",
        ["A first passage.", f"Shops:\n{markdown(both)}"],
        {"author": "Ada", "body": markdown(both)},
        delimited(both, ","),
        delimited(both, "\t", "\r"),
        "\ufeff# title: Shops\r\n" + delimited(both, ";", "\r\n"),
        "Shops,,,\n\n" + delimited(both, ",") + ",,,\nThat is all.",
    ]


@pytest.mark.parametrize("seed", range(20))
def test_a_table_gives_the_same_cells_in_every_form(seed):
    rng = random.Random(seed)
    names = ["Oban", "São Tomé", "Leeds, North", "St. Ives", "Route 66", "Ely; West"]
    header = ["shop", "year", "revenue_usd_millions", "staff"]
    rows = [
        [rng.choice(names), 2000 + row, rng.randrange(-999, 9999) / 10, rng.randrange(5000)]
        for row in range(rng.randint(2, 9))
    ]
    rows[-1][2] = rng.choice([None, rows[-1][2]])
    expected = {
        "shop": [row[0] for row in rows],
        "year": [str(row[1]) for row in rows],
        "revenue": ["" if row[2] is None else round(row[2] * 1e6) for row in rows],
        "staff": [row[3] for row in rows],
    }
    for source in every_form(header, rng.choice([rows, rows[::-1]])):
        assert values(source) == expected, source
        (table,) = tables(source)
        assert [column.kind for column in table.columns] == ["text", "time", "number", "number"]
        for cell in (cell for column in table.columns for cell in column.cells if cell.text):
            assert quoted(cell, source) == cell.text


@pytest.mark.parametrize(
    ("text", "value", "step", "unit"),
    [
        ("(1,200)", -1200, 1, None),
        ("$(1.5)", -1.5, 0.1, "USD"),
        ("−3", -3, 1, None),
        ("980.25-", -980.25, 0.01, None),
        ("3.5M", 3_500_000, 100_000, None),
        ("1.2B", 1_200_000_000, 100_000_000, None),
        ("+3", 3, 1, None),
        ("12%", 12, 1, "%"),
        ("-$2.5M", -2_500_000, 100_000, "USD"),
        ("1 200 EUR", 1200, 1, "EUR"),
        ("1.200,50 €", 1200.5, 0.01, "EUR"),
        ("1370 lb (635 kg)", 1370, 1, "lb"),
        ("１２", 12, 1, None),
        ("1.5e3", 1500, 100, None),
    ],
)
def test_a_figure_is_read_as_it_is_written(text, value, step, unit):
    (table,) = tables([{"x": text}, {"x": 7}, {"x": "n/a"}])
    number = table.columns[0].cells[0].number
    assert (number.value, number.step) == (value, pytest.approx(step))
    assert (number.units[0].name if number.units else None) == unit


@pytest.mark.parametrize(
    "texts",
    [["3 - 1", "2 - 2"], ["A-1", "A-2"], ["5 Elm Road", "9 High Street"], ["1.2.3", "1.2.4"]],
)
def test_scores_codes_and_addresses_are_text(texts):
    assert tables([{"x": text} for text in texts])[0].columns[0].kind == "text"


@pytest.mark.parametrize(
    ("source", "amounts"),
    [
        ("item,cost,currency\nTea,4,EUR\nJam,5,GBP", ["€4", "£5"]),
        ("item,qty,price,currency\nTea,2,4,EUR", ["2", "€4"]),
        ("item,value\nRevenue ($M),8.4\nMargin (%),12", ["$8.4 million", "12%"]),
        ("# unit: kg\nday,value\nMon,4\nTue,5", ["4 kg", "5 kg"]),
        ("shop,revenue_usd\nOban,8.4m\nEly,900k", ["$8.4 million", "$900 thousand"]),
        ("People (millions)\nland,people,area_km2\nA,5,30", ["5 million", "30 km²"]),
        ("item,weight\n,kg\nTea,4", ["4 kg"]),
        ({"currency": "EUR", "items": [{"price": 4, "qty": 2}] * 2}, ["€4", "€4", "2", "2"]),
        ({"units": {"wind": "m/s"}, "list": [{"wind": {"speed": 3}}] * 2}, ["3 m/s", "3 m/s"]),
        ({"revenue_usd_millions": {"2022": 8, "2023": 8.4}}, ["$8 million", "$8.4 million"]),
        (
            "In thousands of dollars\nshop,sales,employees,growth,eps\nOban,80,12,5%,1.2",
            ["$80 thousand", "12", "5%", "$1.2"],
        ),
        (
            "Visitors (in thousands)\ntown,visitors\nOban,80\nEly,1.2 million",
            ["80 thousand", "1.2 million"],
        ),
    ],
)
def test_units_and_scales_come_from_around_the_cell(source, amounts):
    (table,) = tables(source)
    cells = [cell for column in table.columns for cell in column.cells if cell.number]
    assert [cell.amount or cell.text for cell in cells] == amounts


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("item;price;sold\nTea;1,5;1.200\nJam;2;30", {"price": [1.5, 2], "sold": [1200, 30]}),
        ('item,note,n,\n"Tea","two\nlines",1,\nJam,,2,', {"note": ["two\nlines", ""], "n": [1, 2]}),
        ("| **Item** | n |\n|:-|-:|\n| a \\| b | **3** |", {"item": ["a | b"], "n": [3]}),
        ({"Ada": {"age": 36}, "Bo": {"age": 9}}, {"": ["Ada", "Bo"], "age": [36, 9]}),
        ({"votes": {"Ada": 3, "Bo": 4}}, {"": ["Ada", "Bo"], "votes": [3, 4]}),
        (
            {"homeTeam": {"name": "Ely"}, "awayTeam": {"name": "Oban"}}
            | {"homeScore": 3, "awayScore": 1},
            {"team name": ["Ely", "Oban"], "side": ["home", "away"], "score": [3, 1]},
        ),
        (
            [{"id": 1, "main": {"temp": 3}, "sky": [{"text": "rain"}]}, {"open": True, "id": 2}],
            {"main temp": [3, ""], "sky text": ["rain", ""], "open": ["", "yes"]},
        ),
        (
            "shop,sales_2024,sales_2023,staff_2023,change\nOban,9,8,3,1",
            {"period": ["2023", "2024"], "sales": [8, 9], "staff": [3, ""], "change": ["", 1]},
        ),
        ("month,n\nMar,1\nFeb,2\nJan,3", {"n": [1, 2, 3]}),
        ("year,n\n2024,1\n2023,2\nTotal,3", {"year": ["2023", "2024", "Total"], "n": [2, 1, 3]}),
        ("shop,sold\nOban,2024\nEly,2023", {"sold": [2024, 2023]}),
    ],
)
def test_tables_of_every_shape_are_read(source, expected):
    read = values(source)
    assert {name: read.get(name) for name in expected} == expected
    assert "id" not in read


def test_rows_that_sum_up_are_marked():
    assert tables("shop,Q1,Q2\nOban,1,2\nEly,3,4\nTotal,4,6")[0].totals == {4, 5}
    assert tables("cost,n\nRent,1\nPay,3\nTotal costs,4")[0].totals == {2}
    assert not tables("film,n\nAlien,10\nHeat,30\nTotal Recall,90")[0].totals


def test_figures_of_no_period_stay_in_their_own_table_if_they_are_most():
    whole, by_period = tables("team,pts,reb,ast,tov,pts_q1,pts_q2\nEly,9,4,3,2,5,4")
    assert (whole.size, [cell.text for cell in by_period.columns[-1].cells]) == (1, ["5", "4"])


@pytest.mark.parametrize(
    "source",
    [
        "First, we ate.\nThen, we slept.\nLater, we left.",
        "In 2020, sales were 5.\nIn 2021, sales were 6.\nIn 2022, sales were 7.",
        "Dear Ada,\nThanks, and see you soon,\nBo",
        "Opened March 11, 2011\nMoved March 31, 2011\nClosed July 3, 2011",
        "Ada | birthPlace | Lagos\nAda | age | 36",
        [["Ada", "birthPlace", "Lagos"], ["Ada", "age", 36], ["Lagos", "founded", 1472]],
        {"name": "Elm", "tags": ["a", "b"], "colours": ["red", "blue"]},
        {"genres": ["folk", "rock"], "years": ["1976", "1981"], "origin": ["Leeds"]},
    ],
)
def test_prose_triples_and_records_are_no_tables(source):
    assert tables(source) == []


def test_cells_are_excerpts_and_the_prose_around_them_stays_sentences():
    source = (
        "It grew. In millions of dollars:\n\n| shop | 2023 | 2024 |\n|-|-|-|\n| Ely | 8 | 8.4 |"
    )
    source += "\n\nIt may shrink."
    excerpts = excerpts_of(read_source(source), NO_DOMAIN)
    assert "Ely 2024: $8.4 million. It may shrink." in join_excerpts(excerpts)
    quotes = ["It grew.", "In millions of dollars:", "Ely", "8", "8.4", "It may shrink."]
    assert [quoted(excerpt, source) for excerpt in excerpts] == quotes


def test_a_cell_of_a_record_can_be_quoted_under_the_name_of_its_row():
    (table,) = tables([{"shop": shop, "year": 2024, "sales_eur": 5} for shop in ("Ely", "Oban")])
    excerpt = cell_excerpt(table, table.columns[2], 1)
    assert (excerpt.heading, excerpt.text) == ("Oban 2024", "sales: €5")
    assert excerpt.path == (1, "sales_eur")


WORDS = ["", "a", "2023", "2024", "Q1", "Total", "1,5", "(3)", "kg", "---", '"', "03/05/2024", "0"]
LINES = st.builds(str.join, st.sampled_from(",;|\t"), st.lists(st.sampled_from(WORDS), max_size=4))
KEYS = st.sampled_from([*WORDS, "columns", "rows", "units", "home", "away", "id", "index", "week"])
JSON = st.recursive(
    st.sampled_from([*WORDS, 1, 2.5, None, True]) | st.lists(LINES, max_size=5).map("\n".join),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@settings(derandomize=True, max_examples=200)
@given(JSON)
def test_every_cell_of_any_source_leads_to_a_place_in_it(source):
    for table in tables_of(Source(given=source)):
        for column in table.columns:
            assert len(column.cells) == table.size > 0
            for row, cell in enumerate(column.cells):
                assert cell_excerpt(table, column, row).heading
                assert not cell.number or quoted(cell, source).count(cell.text[:1])
