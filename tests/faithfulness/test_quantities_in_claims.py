import pytest

import gfd
from gfd.faithfulness.conversions import with_conversions
from gfd.faithfulness.proofs.units import check_units
from gfd.sources.domain import Domain
from gfd.sources.excerpts import excerpts_of
from gfd.sources.read import read_source
from gfd.text.terms import all_terms, content_terms

ACCOUNTS = "Ness Mills (in millions of euros)\nTurnover: 1,250\nEmployees: 340\nYear: 2022"


def values(record):
    return {fact.attribute: fact.value for fact in read_source(record).facts}


def test_sums_of_money_take_the_currency_and_scale_around_them():
    record = {"currency": "CHF", "unit": "thousands", "2023": {"profit": 75, "stores": 4}}
    assert values(record)["2023 profit"] == "75 thousand CHF"
    assert values(record)["2023 stores"] == "4"
    assert values({"budget_gbp_bn": 2.5}) == {"budget": "2.5 billion GBP"}


@pytest.mark.parametrize(
    ("premise", "claim", "shown"),
    [
        ("closes: 00:00", "It shuts at midnight.", "closes: 00:00 (midnight)"),
        ("67% agreed", "Two thirds agreed.", "67% (Two thirds) agreed"),
        ("Turnover: 1,250.", "It made €1.25 billion.", "Turnover: 1,250 (€1.25 billion)."),
        ("Turnover: 1,250.", "It made €1,250.", "Turnover: 1,250 (1,250,000,000 EUR)."),
        ("Employees: 340.", "It has 340 staff.", "Employees: 340."),
        ("date: May 3, 2024", "It was on Friday.", "date: May 3, 2024 (Friday)"),
        ("open Mon-Fri", "It opens on Tuesdays.", "open Mon-Fri (Tuesdays)"),
        ("fare: €4", "The fare is under €10.", "fare: €4 (under €10)"),
        ("fare: €14", "The fare is under €10.", "fare: €14"),
        ("12 500 seats", "It has 12,500 seats.", "12 500 (12,500) seats"),
        ("height: 188 cm", "He is 74 inches tall.", "height: 188 cm (74 inches)"),
    ],
)
def test_the_premise_shows_the_form_of_the_claim(premise, claim, shown):
    assert with_conversions(premise, content_terms(claim), read_source(ACCOUNTS)) == shown


@pytest.mark.parametrize(
    ("claim", "source", "working"),
    [
        ("The kettle costs £60.", "The kettle costs 60 euros.", "60 euros"),
        ("The fare is $7.", {"fare": 7, "currency": "PLN"}, "7 PLN"),
        ("The trail is 14 miles long.", "The trail is 14 km long.", "14 km"),
        ("The deal is worth $3 billion.", "The deal is worth $3 million.", "$3 million"),
        ("The farm has 18 hens.", "The farm has 18 000 hens.", "18 000"),
        ("Turnover was €1,250.", ACCOUNTS, "1,250 million EUR"),
        ("The ferry sails at 6:15 am.", {"departure": "18:15"}, "18:15"),
        ("The gates shut at midnight.", "The gates shut at 12:00.", "12:00"),
        ("Wind gave 33 GWh.", {"wind_twh": 33}, "33 TWh"),
        ("Turnover was €1.25 billion.", ACCOUNTS, None),
        ("The kettle costs $60.", "The kettle costs 60 Canadian dollars.", None),
        ("The kettle costs £60.", "The kettle costs 60 euros, and £60 in Leeds.", None),
        ("The ferry sails at 6:15 pm.", "The ferry sails at 6:15.", None),
        ("Revenue was $8.4 million.", {"revenue": 8.4}, None),
        ("The mugs cost $2,000 in all.", "The mugs cost $2 each.", None),
        ("Each visitor spent €4.10.", {"shop_sales_eur": 4100}, None),
        ("It has 5 rooms.", "It has 5,000 visitors.", None),
    ],
)
def test_a_wrong_unit_is_proved_and_a_doubtful_one_is_left(claim, source, working):
    source = read_source(source)
    found = check_units(all_terms(claim), source, excerpts_of(source, Domain()))
    assert [one.working for one in found] == ([f"the source has {working}"] if working else [])


def kinds_found(text, source, model):
    options = {"faithfulness.model": model}
    result = gfd.evaluate([text], sources=[source], metrics=["faithfulness"], options=options)
    return {finding.kind for finding in result.items[0].findings}


@pytest.mark.parametrize("model", ["default", "none"])
@pytest.mark.parametrize(
    ("right", "wrong", "source"),
    [
        (
            "The door is green and the wall is white.",
            "The door is white and the wall is green.",
            {"door colour": "green", "wall colour": "white"},
        ),
        ("The fare is less than €30.", "The fare is more than €30.", {"fare": "€8"}),
        ("Bo has more than 5 medals.", "Bo has more than 12 medals.", {"name": "Bo", "medals": 9}),
        ("Bo has no pets.", "Bo has pets.", {"name": "Bo", "pets": "none"}),
        ("Pier 4 has 11 berths.", "Pier 4 has 4 berths.", {"name": "Pier 4", "berths": 11}),
    ],
)
def test_only_the_wrong_text_is_contradicted(right, wrong, source, model):
    assert kinds_found(right, source, model) <= {"omission"}
    assert "contradiction" in kinds_found(wrong, source, model)


@pytest.mark.parametrize("model", ["default", "none"])
def test_the_code_of_norway_is_no_denial(model):
    assert not kinds_found("Bergen is in Norway.", {"name": "Bergen", "country": "NO"}, model)


def test_a_copy_of_denied_words_is_not_supported():
    assert kinds_found(
        "The bridge is closed.", "It is untrue that the bridge is closed.", "default"
    )


def test_a_lower_threshold_never_lowers_support():
    def support(threshold):
        result = gfd.evaluate(
            ["Vela has won 8 titles."],
            sources=[{"name": "Vela", "wins": 8}],
            metrics=["faithfulness"],
            options={"faithfulness.threshold": threshold},
        )
        return result.items[0].scores["faithfulness.support"]

    assert support(0) >= support(0.1)
