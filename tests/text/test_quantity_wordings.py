import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from gfd.text.number_words import cardinal_word
from gfd.text.quantities import Date, Number, Time, agrees, find_quantities, satisfies
from gfd.text.quantities.dates import weekday_ranges


def one(text):
    (quantity,) = find_quantities(text)
    return quantity


def table(rows):
    return [tuple(row.strip().split(" | ")) for row in rows.strip().splitlines()]


@pytest.mark.parametrize(
    ("said", "right", "wrong"),
    table("""
    half a billion euros | €500 million | €1 billion
    a quarter of a million fans | 250,000 | 1,000,000
    three-quarters of a million | 750 000 | 250 000
    a half-million | 500,000 | 50
    three and a half thousand | 3,500 | 3,000
    a million and a half | 1.5M | 1M people
    half a dozen eggs | 6 | 12
    half an hour | 30 minutes | 60 minutes
    a half-hour walk | 30 min | 45 min
    three quarters of an hour | 45 minutes | 15 minutes
    two and a half hours | 2 hours 30 minutes | 2 hours
    a year and a half | 18 months | 12 months
    2½ miles | 2.5 miles | 2 miles
    1 3/4 inches | 1.75 inches | 1 inch
    two thirds of voters | 66% | 33%
    a two-thirds majority | 67 percent | 60 percent
    A third of them left | 34% | 3
    rose by a fifth. | 20% | 5%
    Half the class | 0.5 | 0.25
    nearly half said so | 47% | 30%
    about a quarter of homes | 28% | 40%
    one in five adults | 20% | 5%
    9 in 10 dentists | 90% | 9%
    three out of four | 75% | 30%
    75% | 3 out of 4 | 1 out of 4
    12 500 seats | 12,500 | 12
    2 340 000 | 2.34 million | 340,000
    $1.2M | 1,200,000 dollars | $1.2 billion
    3.4B | 3,400 million | 3.4
    45K | 45,000 | 45
    £7 bn | 7 billion pounds | £7m
    5m euros | EUR 5,000,000 | 5 euros
    2m people | 2 million | 2
    5m wide | 5 metres | 5 million
    US$80 | 80 U.S. dollars | C$80
    $80 | 80 Canadian dollars | 80 CHF
    $80 AUD | A$80 | US$80
    CHF 12.50 | 12.50 Swiss francs | 12.50 €
    250 kr | DKK 250 | 250 zł
    250 Swedish kronor | 250 SEK | 250 NOK
    ₹900 | Rs. 900 | ¥900
    TRY 500 | 500 Turkish lira | 500 euros
    -$5 | -5 USD | $5
    50 cents | $0.50 | $50
    3 percentage points | 3pp | 3%
    25 basis points | 0.25 percentage points | 25%
    midday | 12:00 | 00:00
    midnight | 24:00 | 12:00
    12 noon | 12 pm | 12 am
    half past six | 18:30 | 18:00
    a quarter past seven in the evening | 19:15 | 07:15
    quarter to twelve at night | 23:45 | 11:45 am
    at ten to six. | 17:50 | 18:10
    twenty-five past 3 pm | 15:25 | 03:25
    at five minutes to midnight | 23:55 | 00:05
    8 o'clock | 20:00 | 21:00
    at eight in the morning | 08:00 | 20:00
    at seven thirty | 19:30 | 19:00
    six p.m. | 18h00 | 06:00
    14h30 | 2.30pm | 2:30 a.m.
    at 0930 hours | 9:30 am | 9:30 pm
    7:15 | 19:15 | 19:45
    it opens at 7 | 07:00 | 08:00
    it leaves at 14.30 | 2:30 pm | 2:30 am
    in March 2024 | 2024-03 | 2024-04
    """),
)
def test_a_wording_agrees_with_its_value_alone(said, right, wrong):
    assert agrees(one(said), one(right))
    assert not agrees(one(said), one(wrong))


@pytest.mark.parametrize(
    "text",
    [
        "in the first half of the game",
        "the second half of 2020",
        "the third quarter of the year",
        "after two quarters of play",
        "the first three quarters of sales",
        "It grew for three quarters.",
        "three quarters of growth",
        "a third goal",
        "at half-time",
        "his half brother",
        "a quarter-final",
        "two in three games",
        "3 in 20 minutes",
        "from five to ten people",
        "It scored 3 in the afternoon",
        "the film Midnight Express",
    ],
)
def test_lookalikes_are_no_fractions_or_times(text):
    for quantity in find_quantities(text):
        assert isinstance(quantity, Number)
        assert not quantity.is_fraction and quantity.value == int(quantity.value)


@pytest.mark.parametrize("text", ["TOP 100", "PHP 8", "COP 26", "3 won", "5 real cases", "12 ALL"])
def test_words_are_no_currencies(text):
    assert not one(text).units


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("in 2019 300 people came", [2019, 300]),
        ("in 2019 12 500 people came", [2019, 12500]),
        ("110 120 135 150", [110, 120, 135, 150]),
        ("ring 555 123 4567", [555, 123, 4567]),
        ("in room 12 150 guests sat", [12, 150]),
        ("4 100-metre laps", [4, 100]),
        ("from 2019–23", [2019, 2023]),
        ("the 1999/00 season", [1999, 2000]),
        ("in 2004-09", [2004, 2009]),
        ("won 98-95", [98, 95]),
        ("$3–5 million", [3e6, 5e6]),
        ("from 300 to 5 million", [300, 5e6]),
        ("Room 3B", [3]),
    ],
)
def test_neighbouring_numbers_are_told_apart(text, values):
    assert [quantity.value for quantity in find_quantities(text)] == values


def test_a_currency_between_two_numbers_goes_to_one():
    assert [bool(q.units) for q in find_quantities("in 2019 NOK 900")] == [False, True]
    assert [bool(q.units) for q in find_quantities("45 EUR 3 nights")] == [True, False]
    assert [bool(q.units) for q in find_quantities("page 4 $300")] == [False, True]


def test_a_date_is_no_range_of_years():
    assert isinstance(one("2011-12-05"), Date)


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("9–5pm", [9, 17]),
        ("7-9 pm", [19, 21]),
        ("from 10 to 2 a.m.", [22, 2]),
        ("9:0-17:30", [9, 17.5]),
        ("17:00-2:00", [17, 2]),
        ("9:30-11:30am", [9.5, 11.5]),
        ("noon to midnight", [12, 0]),
    ],
)
def test_opening_hours(text, hours):
    times = find_quantities(text)
    assert [(time.minutes / 60, time.is_either_half) for time in times] == [
        (hour, False) for hour in hours
    ]


def test_a_range_of_weekdays_covers_the_days_between():
    assert weekday_ranges("Fri–Mon 9-5") == [(7, ["friday", "saturday", "sunday", "monday"])]


@pytest.mark.parametrize(
    ("said", "right", "wrong"),
    table("""
    less than £20 | £12 | £20
    less than £20 | £3 | €3
    more than 10 | 15 | 10
    at least 10 | 10 | 9
    10 or more | 40 | 9
    no more than 10 | 10 | 11
    up to 2 hours | 45 minutes | 150 minutes
    nearly 200 | 188 | 120
    almost 200 | 197 | 204
    just over 50% | 52% | 70%
    just under half of them | 48% | 51%
    more than half of them | 80% | 45%
    about 47 | 48 | 60
    """),
)
def test_a_bound_is_satisfied_on_its_own_side(said, right, wrong):
    assert satisfies(one(said), one(right))
    assert not satisfies(one(said), one(wrong))


def test_a_far_bound_is_not_found_by_a_search():
    assert not agrees(one("more than 10"), one("4,000"))


@seed(1)
@given(st.integers(1000, 99_999_999))
def test_spaced_thousands_keep_the_value(number):
    assert one(f"It has {number:,} seats.".replace(",", " ")).value == number


@seed(2)
@given(st.integers(0, 23), st.integers(0, 59))
def test_a_time_agrees_with_itself_in_any_style(hour, minute):
    twelve, half = hour % 12 or 12, "am" if hour < 12 else "pm"
    assert agrees(one(f"{hour}:{minute:02}"), Time(0, 0, 60 * hour + minute))
    styles = [f"{hour:02}h{minute:02}", f"{twelve}.{minute:02}{half}"]
    styles.append(f"{minute} minutes past {cardinal_word(twelve)} {half}")
    for style in styles:
        assert agrees(one(style), Time(0, 0, 60 * hour + minute))
        assert not agrees(one(style), Time(0, 0, 60 * ((hour + 12) % 24) + minute))


@seed(3)
@given(st.integers(1800, 2060), st.integers(1, 30))
def test_a_short_range_of_years_ends_in_its_last_year(year, length):
    found = find_quantities(f"in {year}–{(year + length) % 100:02}")
    assert [quantity.value for quantity in found] == [year, year + length]


PARTS = "1 2 12 000 2019 half a an and of in to past quarter third ſix five hour million pm : - / ½"


@seed(4)
@given(st.lists(st.sampled_from([*PARTS.split(), *"    $€M", "NOK", "kr", "noon", "at ", "İ"])))
def test_no_mixture_of_wordings_overlaps(parts):
    for text in ("".join(parts), " ".join(parts)):
        ends = [end for found in find_quantities(text) for end in (found.start, found.end)]
        assert ends == sorted(ends)
