import json

import pytest

import gfd

SHOPS = [
    {"shop": "Alder", "staff": 12, "revenue_usd": 80000},
    {"shop": "Birch", "staff": 30, "revenue_usd": 92000},
    {"shop": "Cedar", "staff": 21, "revenue_usd": 55000},
]
SHOPS_AS_CSV = "shop,staff\nAlder,12\nBirch,30\nCedar,21\n"


def check(text, source, model="none", **options):
    options = {f"faithfulness.{name}": value for name, value in {"model": model, **options}.items()}
    rows = [{"text": text, "source": source}]
    return gfd.evaluate(rows, metrics=["faithfulness"], options=options)


def quoted(verdict, item):
    return [place.quote(item.source) for place in verdict.evidence]


@pytest.mark.parametrize(
    ("source", "before", "value"),
    [
        ("name[Aromi], dogsAllowed[yes], outdoorSeating[yes]", "outdoorSeating[", "yes"),
        ("inform(name='Aromi';dogs_allowed=yes;height_cm=180)", "height_cm=", "180"),
        ("Aromi | dogsAllowed | yes\nOld_Mill | dogsAllowed | yes", "Mill | dogsAllowed | ", "yes"),
    ],
)
def test_an_omission_points_at_its_own_value_in_a_string(source, before, value):
    item = check("Aromi allows dogs.", source).items[0]
    (place,) = [f for f in item.findings if f.kind == "omission"][-1].evidence
    assert source[: place.start].endswith(before)
    assert place.quote(source) == value


def test_an_omission_points_at_the_field_of_the_right_record():
    source = {"staff": [{"name": "Ada", "age": 36}, {"name": "Bo", "age": 36}]}
    findings = check("Ada and Bo work here.", source).items[0].findings
    assert {finding.fact: finding.evidence[0].path for finding in findings} == {
        "Ada: age = 36": ("staff", 0, "age"),
        "Bo: age = 36": ("staff", 1, "age"),
    }


def test_an_omitted_sentence_is_its_own_evidence():
    source = "The museum opened in 1990. Penguins live on the roof."
    item = check("The museum opened in 1990.", source, "default", cover_all=True).items[0]
    assert [quoted(f, item) for f in item.findings] == [["Penguins live on the roof."]]


def test_the_verdicts_of_rules_point_at_the_source():
    passages = ["The shop sells maps.", "The museum opened in 1990.", "Tickets cost £5."]
    item = check("Tickets cost £5. The museum was opened by Tom Reyl.", passages).items[0]
    assert [quoted(claim, item) for claim in item.claims] == [[passages[2]], [passages[1]]]
    assert [quoted(finding, item) for finding in item.findings] == [[passages[1]]]


def test_a_contradiction_by_rule_points_at_the_field():
    item = check("Aromi has 45 seats.", {"name": "Aromi", "seats": 40}).items[0]
    assert [(f.kind, f.evidence[0].path) for f in item.findings] == [("contradiction", ("seats",))]


@pytest.mark.parametrize("model", ["none", "default"])
@pytest.mark.parametrize("source", [SHOPS, SHOPS_AS_CSV])
def test_a_calculation_that_holds_shows_its_working_and_its_cells(source, model):
    item = check("Birch has 18 more staff than Alder.", source, model).items[0]
    (claim,) = item.claims
    assert claim.status == "supported"
    assert claim.working.startswith("30 − 12 is 18")
    assert quoted(claim, item)[:2] == ["30", "12"]


def test_a_calculation_that_fails_shows_its_working():
    (claim,) = check("Birch has 16 more staff than Alder.", SHOPS).items[0].claims
    assert (claim.status, claim.working[:13]) == ("contradicted", "30 − 12 is 18")


def test_a_count_that_holds_by_chance_shows_no_working():
    picks = [{"player": name, "round": at} for at, name in enumerate(["Ada", "Bo", "Cy"], 2)]
    (claim,) = check("Bo was picked one round after Ada.", picks).items[0].claims
    assert "number of" not in (claim.working or "")


def test_only_a_claim_with_a_working_has_one_in_the_file(tmp_path):
    result = check("Birch has 18 more staff than Alder. Cedar has 21 staff.", SHOPS)
    result.save(path := tmp_path / "result.json")
    claims = json.loads(path.read_bytes())["items"][0]["claims"]
    assert ["working" in claim for claim in claims] == [True, False]
    assert gfd.load(path).items[0].claims == result.items[0].claims


def test_a_figure_that_a_rule_objects_to_gets_the_working_of_an_unclear_calculation():
    source = [{"quarter": "Q1", "revenue": 80}, {"quarter": "Q2", "revenue": 92}]
    (claim,) = check("Revenue rose 40% from Q1 to Q2.", source).items[0].claims
    assert claim.working.startswith("(92 − 80) / 80 is 15%")
