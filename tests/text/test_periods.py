from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gfd.text.periods import find_periods, read_period, read_periods


@pytest.mark.parametrize(
    ("labels", "parts"),
    [
        ("2023|FY2023|FY23|fy 2023|fiscal 2023|2023/24|2023-24|2023/2024|2023E", {"year": 2023}),
        ("H1 2024|the first half of 2024|2024-H1|1H24", {"year": 2024, "half": 1}),
        ("Q3|q3|third quarter|Quarter 3", {"half": 2, "quarter": 3}),
        (
            "Q1 2024|2024-Q1|2024Q1|Q1'24|Q1 FY24|1Q24|the first quarter of 2024|q1_2024",
            {"year": 2024, "half": 1, "quarter": 1},
        ),
        ("May|may|MAY", {"half": 1, "quarter": 2, "month": 5}),
        (
            "Sept 2023|sep. 2023|2023-09|Sep-23|09/2023|2023 September|2023M09",
            {"year": 2023, "half": 2, "quarter": 3, "month": 9},
        ),
        ("week 3|W3|Wk 3|week three", {"week": 3}),
        ("2024-W07|week 7 of 2024", {"year": 2024, "week": 7}),
        ("March 5|5 March|march 5th", {"half": 1, "quarter": 1, "month": 3, "day": 5}),
        ("Tue|Tuesday|TUES", {"weekday": 1}),
        ("18:00|6 pm", {"minutes": 1080}),
        ("Monday at 6 pm|Mon 18:00|6 pm on Monday", {"weekday": 0, "minutes": 1080}),
    ],
)
def test_a_period_is_read_in_every_spelling(labels, parts):
    for label in labels.split("|"):
        period = read_period(label)
        assert period and period.parts == parts, label


@pytest.mark.parametrize(
    "label", ["", "12", "Total", "2023 sales", "May Smith", "2019-2023", "2023-02-30", "$2023"]
)
def test_other_labels_are_no_periods(label):
    assert read_period(label) is None


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Sales may rise as we march on, and the sun sat low.", []),
        ("It cost $2000, weighed 2010 kg and sold 2,020 or 2019.5.", []),
        ("Theresa saw María.", []),
        ("it peaked in may and fell from march to april", ["may", "march", "april"]),
        ("May was best.", ["May"]),
        ("Against 2023, Q1 2024 was weak.", ["2023", "Q1 2024"]),
        ("It grew in 2019–23.", ["2019", "23"]),
        ("Rain on Tuesday, March 5th at 6 pm.", ["Tuesday, March 5th at 6 pm"]),
        ("Monday, Tuesday and Sun", ["Monday", "Tuesday", "Sun"]),
        ("the first and second quarters", ["first", "second quarters"]),
        ("on sept. 18 , 2001 and 2012 - 07 - 27", ["sept. 18 , 2001", "2012 - 07 - 27"]),
    ],
)
def test_periods_are_found_in_prose(text, found):
    assert [text[period.start : period.end] for period in find_periods(text)] == found


@pytest.mark.parametrize(
    ("named", "cell", "is_included"),
    [
        ("March 2024", "March", True),
        ("March 2024", "2024-03-05", True),
        ("March 2024", "2023-03-05", False),
        ("March 2024", "2024", False),
        ("2024", "Q1 2024", True),
        ("2024", "Q1", False),
        ("Q1", "February", True),
        ("Tuesday", "2024-03-05 18:00", True),
        ("Tuesday, March 5", "March 5", True),
        ("Monday at 6 pm", "Monday", False),
        ("2024-W07", "2024-08-01", False),
        ("3 May 2024", "03/05/2024", True),
        ("5 March 2024", "03/05/2024", True),
    ],
)
def test_a_period_includes_the_cells_that_lie_in_it(named, cell, is_included):
    assert read_period(named).includes(read_period(cell)) == is_included


def test_the_clear_labels_of_a_column_settle_the_others():
    assert read_periods(["03/05/2024", "25/05/2024"])["03/05/2024"].month == 5
    assert read_periods(["03/05/2024", "03/25/2024"])["03/05/2024"].month == 3
    assert read_periods(["2011-12", "2012-13"])["2011-12"].parts == {"year": 2011}
    assert read_periods(["2011-12", "2012-01"])["2011-12"].month == 12


DAYS = st.dates(date(1900, 1, 1), date(2099, 12, 31))
STYLES = st.sampled_from(["%Y-%m-%d", "%d %B %Y", "%A, %b %d, %Y", "%d.%m.%Y", "%d-%b-%Y"])


@settings(derandomize=True)
@given(DAYS, DAYS, STYLES)
def test_dates_are_read_and_ordered_as_the_calendar_has_them(one, other, style):
    first, second = (read_period(day.strftime(style)) for day in (one, other))
    assert (date(first.year, first.month, first.day), first.weekday) == (one, one.weekday())
    assert (first.sort_key < second.sort_key) == (one < other)
