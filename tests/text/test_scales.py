import pytest

from gfd.text.scales import names_money, read_header, stated_scale


def first_name(units):
    return units[0].name if units else None


@pytest.mark.parametrize(
    ("header", "name", "unit", "scale"),
    [
        ("revenue_usd_millions", "revenue", "USD", 1e6),
        ("netIncomeEurBn", "net Income", "EUR", 1e9),
        ("Revenue ($M)", "Revenue", "USD", 1e6),
        ("Revenue, US$ bn", "Revenue", "USD", 1e9),
        ("Sales (in thousands of euros)", "Sales", "EUR", 1e3),
        ("Turnover (MSEK)", "Turnover", "SEK", 1e6),
        ("£'000", "", "GBP", 1e3),
        ("Growth %", "Growth", "%", 1),
        ("% change", "change", "%", 1),
        ("Change (pp)", "Change", "percentage points", 1),
        ("weight_kg", "weight", "kg", 1),
        ("Height (m)", "Height", "m", 1),
        ("Population (m)", "Population", None, 1e6),
        ("Output (million tonnes)", "Output", "tonne", 1e6),
        ("Wind (km/h)", "Wind", "km/h", 1),
        ("Price (NOK per kg)", "Price", "NOK", 1),
        ("price_usd_per_kg", "price per kg", "USD", 1),
        ("price_per_kg", "price per kg", None, 1),
        ("cases_per_million", "cases per million", None, 1),
        ("birth_year", "birth year", None, 1),
        ("temp_min", "temp min", None, 1),
        ("low_f", "low", "°F", 1),
        ("km_to_centre", "km to centre", "km", 1),
        ("Hours worked", "Hours worked", "h", 1),
        ("ft_made", "ft made", None, 1),
        ("coal_twh", "coal", "TWh", 1),
        ("group_f", "group f", None, 1),
        ("world_cup", "world cup", None, 1),
        ("games_won", "games won", None, 1),
        ("Group B", "Group B", None, 1),
        ("Minutes", "Minutes", None, 1),
        ("Team (home)", "Team (home)", None, 1),
        ("", "", None, 1),
    ],
)
def test_a_header_gives_its_name_unit_and_scale(header, name, unit, scale):
    found, units, factor = read_header(header)
    assert (found, first_name(units), factor) == (name, unit, scale)


@pytest.mark.parametrize(
    ("caption", "unit", "scale"),
    [
        ("(in thousands of dollars)", "USD", 1e3),
        ("All figures in EUR millions", "EUR", 1e6),
        ("Prices in SEK", "SEK", 1),
        ("Balance sheet (In millions of U.S. dollars, except per share data)", "USD", 1e6),
        ("Accounts for 2023 (£000)", "GBP", 1e3),
        ("(Dollars in millions)", "USD", 1e6),
        ("Amounts in thousands unless stated otherwise.", None, 1e3),
        ("Key figures, NOK million", "NOK", 1e6),
        ("The bulbs are used in millions of homes.", None, 1),
        ("Sales in May", None, 1),
    ],
)
def test_a_caption_gives_its_unit_and_scale(caption, unit, scale):
    units, factor = stated_scale(caption)
    assert (first_name(units), factor) == (unit, scale)


def test_only_sums_of_money_are_named_as_money():
    assert all(map(names_money, ["price", "net income", "operating costs", "fee per month"]))
    assert not any(map(names_money, ["stock", "sales count", "revenue growth", "tax year"]))
