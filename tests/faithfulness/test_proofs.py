"""The proofs alone, which need no model. In a text, {a|b} gives a right and a wrong wording."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gfd
from gfd.core.evidence import Evidence
from gfd.faithfulness.proofs.prover import Prover
from gfd.sources.read import read_source
from gfd.text.terms import all_terms

QUARTERS = [
    {"quarter": "Q1", "revenue_usd": 80000, "orders": 1000},
    {"quarter": "Q2", "revenue_usd": 92000, "orders": 1150},
    {"quarter": "Q3", "revenue_usd": 101000, "orders": 1010},
    {"quarter": "Q4", "revenue_usd": 87000, "orders": 870},
]
SHOPS = """| Shop | Region | Price (€) | Staff | Margin |
|---|---|---|---|---|
| Alder | North | 45 | 12 | 10% |
| Birch | South | 90 | 30 | 14% |
| Cedar | North | 15 | 18 | 21% |
| Dover | South | 50 | 40 | 7% |"""
OFFER = "The bike normally costs $500. This week it is on sale for $400. Delivery is $20."
RESULTS = "Sales were $5 million in 2022 and $4 million in 2023."
MATCH = {"home": "Rome", "away": "Milan", "home_goals": 1, "away_goals": 3}


def calculations(text, source):
    """Return the calculations of the last sentence."""
    prover, found = Prover(read_source(source)), []
    for sentence in re.split(r"(?<=\.) (?=[A-Z])", text):
        found = prover.check(sentence, all_terms(sentence))
    return found


def twins(text):
    return [re.sub(r"\{(.*?)\|(.*?)\}", rf"\{side}", text) for side in (1, 2)]


@pytest.mark.parametrize(
    ("kind", "text", "source"),
    [
        ("value", "Birch has {30|18} staff.", SHOPS),
        ("value", "Alder costs {€45|$45}.", SHOPS),
        ("value", "Revenue in Q2 was {over|under} $90,000.", QUARTERS),
        ("value", "Alder and Birch have {12 and 30|30 and 12} staff, respectively.", SHOPS),
        ("total", "Total revenue was ${360,000|370,000}.", QUARTERS),
        ("total", "The North shops employ {30|34} staff in total.", SHOPS),
        ("total", "With delivery, the total is ${420|440}.", OFFER),
        ("mean", "Revenue averaged ${90,000|95,000} a quarter.", QUARTERS),
        ("difference", "Dover has {10|14} more staff than Birch.", SHOPS),
        ("difference", "Birch's margin is {4|6} percentage points higher than Alder's.", SHOPS),
        ("difference", "You save ${100|150}.", OFFER),
        ("difference", "Ada died aged {36|39}.", {"name": "Ada", "born": 1815, "died": 1851}),
        ("change", "Revenue rose {15|12}% from Q1 to Q2.", QUARTERS),
        ("change", "Sales fell {20|25}% in 2023.", RESULTS),
        ("share", "Q3 accounted for about {28|35}% of revenue.", QUARTERS),
        ("ratio", "Birch costs {twice|three times} as much as Alder.", SHOPS),
        ("rate", "Revenue per order was ${80|90} in Q1.", QUARTERS),
        ("count", "{Two|Three} shops have more than 20 staff.", SHOPS),
        ("rank", "{Dover|Birch} has the most staff.", SHOPS),
        ("rank", "Birch has the {second|third} largest staff.", SHOPS),
        ("rank", "Revenue peaked in {Q3|Q2}.", QUARTERS),
        ("comparison", "Cedar is {cheaper|more expensive} than Alder.", SHOPS),
        ("comparison", "{Milan beat Rome|Rome beat Milan}.", MATCH),
        ("trend", "Revenue {rose|fell} in Q2.", QUARTERS),
        ("trend", "Sales {fell|rose} in 2023.", {"sales_2022": 100, "sales_2023": 80}),
        ("trend", "Revenue rose for {two|three} consecutive quarters.", QUARTERS),
        ("label", "Cedar is in the {North|South} region.", SHOPS),
    ],
)
def test_each_kind_of_proof_tells_right_from_wrong(kind, text, source):
    right, wrong = (calculations(own, source) for own in twins(text))
    assert kind in [calculation.kind for calculation in right]
    assert all(calculation.holds for calculation in right)
    assert kind in [calculation.kind for calculation in wrong if not calculation.holds]


@pytest.mark.parametrize(
    ("text", "source", "working"),
    [
        ("Birch is in the South. It has 30 staff.", SHOPS, "Birch staff is 30"),
        ("Alder and Birch were compared. The former has 12 staff.", SHOPS, "Alder staff is 12"),
        ("Revenue was $92,000 in Q2. The next quarter it was $101,000.", QUARTERS, "Q3 revenue"),
    ],
)
def test_a_claim_refers_to_the_rows_of_the_one_before(text, source, working):
    (found,) = calculations(text, source)
    assert found.holds
    assert found.working.startswith(working)


@pytest.mark.parametrize(
    "text", ["Elm was closed by police for 5 murders.", "Elm is reached by 9 buses."]
)
def test_a_figure_that_merely_equals_a_sum_or_a_difference_is_not_supported(text):
    source = {"name": "Elm", "beds": 7, "baths": 2}
    assert not any(calculation.holds for calculation in calculations(text, source))
    for model in ("default", "none"):
        options = {"faithfulness.model": model}
        result = gfd.evaluate([text], sources=[source], metrics=["faithfulness"], options=options)
        assert result.items[0].scores["faithfulness.hallucination"] == 1


@pytest.mark.parametrize("model", ["default", "fast", "none"])
def test_a_finding_shows_its_working_and_points_at_the_cells(model):
    right, wrong = gfd.evaluate(
        twins("Revenue rose {15|12}% from Q1 to Q2."),
        sources=[QUARTERS] * 2,
        metrics=["faithfulness.hallucination"],
        options={"faithfulness.model": model},
    ).items
    assert right.findings == ()
    (finding,) = wrong.findings
    assert (finding.kind, wrong.text[finding.start : finding.end]) == ("contradiction", "12%")
    assert finding.message.startswith("the text says '12%'; (92,000 − 80,000) / 80,000 is 15%")
    assert set(finding.evidence) == {Evidence(path=(row, "revenue_usd")) for row in (0, 1)}


def test_evidence_in_a_markdown_table_quotes_the_cells():
    options = {"faithfulness.model": "none"}
    text = "Dover has 14 more staff than Birch."
    (item,) = gfd.evaluate([text], sources=[SHOPS], metrics=["faithfulness"], options=options).items
    assert [evidence.quote(SHOPS) for evidence in item.findings[0].evidence] == ["40", "30"]


@pytest.mark.parametrize("seed", range(12))
def test_totals_and_changes_are_right_for_any_figures(seed):
    rng = Random(seed)
    sales = rng.sample(range(20_000, 90_000, 137), 5)
    table = {"year": list(range(2018, 2023)), "sales": sales}
    change = 100 * (sales[4] - sales[0]) / sales[0]
    verb = "rose" if change > 0 else "fell"
    for text, right, wrong in [
        ("Sales totalled {:,} over the period.", sum(sales), sum(sales) + 1111),
        (f"Sales {verb} by {{:.1f}}% from 2018 to 2022.", abs(change), abs(change) + 3.3),
    ]:
        assert [c.holds for c in calculations(text.format(right), table) if c.kind != "trend"] == [
            True
        ]
        assert not any(
            c.holds for c in calculations(text.format(wrong), table) if c.kind != "trend"
        )


WORDS = """Alder Birch North Q1 Q3 2023 staff revenue rose fell more than the highest second
    only all none 0 2 45 1e30 -3 15% €45 twice halved times per
    of to and , ( . former next top total"""
CELLS = st.sampled_from([0, 1, -2.5, 45, None, "", "n/a", "Alder", "Q1", "12%", "€3", True])


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=12),
    st.one_of(
        st.sampled_from([SHOPS, QUARTERS, OFFER]),
        st.lists(
            st.fixed_dictionaries(dict.fromkeys(("name", "staff", "revenue"), CELLS)), max_size=4
        ),
    ),
)
def test_any_words_about_any_table_give_calculations_within_the_text(words, source):
    text = " ".join(words)
    for calculation in Prover(read_source(source)).check(text, all_terms(text)):
        assert 0 <= calculation.span[0] < calculation.span[1] <= len(text)
        assert not re.search(r"\b(nan|inf)\b", calculation.working)


@pytest.mark.parametrize(
    "text",
    [
        "The shops lie in the North and the South, and Alder is one of them.",
        "Dover made changes in the 67th, 81st, and 87th minutes.",
        "Alder had 12 staff, two rebounds and a steal.",
    ],
)
def test_lists_minutes_and_nouns_are_no_labels_ranks_or_trends(text):
    doubted = {found.kind for found in calculations(text, SHOPS) if not found.holds}
    assert not doubted & {"label", "rank", "trend", "comparison"}


def test_a_row_is_known_by_its_full_name_and_not_by_the_first_name_beside_it():
    players = [
        {"first_name": name.split()[0], "player": name, "points": points}
        for name, points in (("Ida Moss", 21), ("Uma Reed", 9), ("Eve Lund", 12))
    ]
    found = calculations("Ida Moss scored 21 points. Eve Lund followed with 12 points.", players)
    assert all(calculation.holds for calculation in found)
    assert "Eve Lund points is 12" in [calculation.working for calculation in found]


def test_a_cell_is_quoted_once_as_evidence():
    item = gfd.evaluate(["Revenue rose 12% from Q1 to Q2."], sources=[QUARTERS]).items[0]
    paths = [evidence.path for evidence in item.claims[0].evidence]
    assert (0, "revenue_usd") in paths
    assert len(paths) == len(set(paths))


@pytest.mark.parametrize(
    "text",
    [
        "The height of Norrby Crossing is {85|494} metres.",
        "The length of Tamsin Bridge is {534|60} metres.",
    ],
)
def test_a_figure_from_another_column_is_not_confirmed(text):
    bridges = [
        {"name": "Norrby Crossing", "length_m": 494, "height_m": 85},
        {"name": "Tamsin Bridge", "length_m": 534, "height_m": 60},
    ]
    right, wrong = (calculations(twin, bridges) for twin in twins(text))
    assert [found.holds for found in right if found.kind == "value"] == [True]
    assert not any(found.holds for found in wrong if found.kind == "value")
