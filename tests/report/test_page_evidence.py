"""Test in a real browser that the page leads from a sentence to what decided it."""

import pytest
from playwright.sync_api import expect
from report.page_results import by_hand, by_rules, library_answer, span

import gfd
from gfd.core.evidence import Evidence
from gfd.core.results import Claim, Finding, SentenceResult

pytestmark = pytest.mark.browser

FIRST = "outputs?of=s&output=1"
PHONE = {"width": 390, "height": 750}


@pytest.mark.parametrize("viewport", [{"width": 1280, "height": 720}, PHONE])
def test_any_sentence_scrolls_to_its_evidence(show, viewport):
    page = show(by_hand(library_answer()), "outputs")
    page.set_viewport_size(viewport)
    evidence = page.locator("mark.evidence")
    page.get_by_role("button", name="Books go out").click()
    expect(evidence).to_have_text("Books go out for 21 days.")
    expect(evidence).to_be_in_viewport()
    expect(page.locator(".sentence[aria-pressed=true]")).to_be_in_viewport()
    expect(page.locator(".passages li", has=evidence)).to_contain_text("[21]")
    expect(page.locator(".question")).to_have_text("How long is a loan?")

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(evidence).to_have_text("The café sells coffee.")
    expect(evidence).to_be_in_viewport()
    expect(page.locator("#announcement")).to_contain_text("nearest passage that was checked")
    expect(page.locator("mark.finding")).to_have_text("free")

    page.get_by_role("button", name="Hello!").click()
    expect(page.locator("#decision")).to_contain_text("Not a claim")
    expect(evidence).to_have_count(0)


@pytest.mark.parametrize(
    "source",
    [
        [{"quarter": "Q1", "revenue": 80}, {"quarter": "Q2", "revenue": 92}],
        {
            "firm": "Alder",
            "table": {"columns": ["quarter", "revenue"], "rows": [["Q1", 80], ["Q2", 92]]},
        },
        "Alder's year.\n\n| quarter | revenue |\n| --- | --- |\n| Q1 | 80 |\n| Q2 | 92 |\n",
    ],
)
def test_a_calculation_shows_its_working_and_its_cells(show, source):
    rows = [{"system": "s", "text": "Revenue rose 12% from Q1 to Q2.", "source": source}]
    page = show(by_rules(rows), FIRST)
    page.locator(".sentence").press("Enter")
    expect(page.locator("#decision").get_by_text("(92 − 80) / 80 is 15%")).to_have_count(1)
    expect(page.locator("#source th")).to_have_text(["quarter", "revenue"])
    expect(page.locator("#source td:last-child mark")).to_have_text(["80", "92"])


@pytest.mark.parametrize("source", ["Alder has 12 staff.", None])
def test_an_open_findings_message_stands_once_and_as_a_sentence(show, source):
    finding = Finding(quality="grammaticality", kind="agreement", message="the verb is plural")
    page = show(by_hand({"text": "Alder have.", "source": source, "findings": (finding,)}), FIRST)
    expect(page.locator("#open").get_by_text("The verb is plural", exact=True)).to_have_count(1)


def test_the_number_of_a_long_passage_stays_in_view_beside_its_evidence(show):
    passage = "Something else. " * 400 + "Books go out."
    evidence = (Evidence(path=(1,), **span(passage, "Books go out.")),)
    claim = Claim(start=0, end=6, status="supported", evidence=evidence)
    page = show(by_hand({"text": "Truly.", "source": ["Hi.", passage], "claims": (claim,)}), FIRST)
    expect(page.locator("#source mark")).to_be_in_viewport()
    expect(page.get_by_text("[2]")).to_be_in_viewport()


def test_a_long_table_shows_the_row_of_the_evidence(show):
    source = [{"shop": f"Shop {n}", "staff": n} for n in range(500)]
    evidence = (Evidence(path=(444, "staff")),)
    claim = Claim(start=0, end=6, status="supported", evidence=evidence, working="444 is the cell")
    page = show(by_hand({"text": "Truly.", "source": source, "claims": (claim,)}), FIRST)
    expect(page.locator("#source mark")).to_be_in_viewport()
    expect(page.locator(".working")).to_have_text("444 is the cell")
    page.get_by_role("button", name="Show all 500 rows").click()
    expect(page.locator("#source tbody tr")).to_have_count(500)


@pytest.mark.parametrize(
    ("source", "fact", "marked"),
    [("name[Ada], age[36]", "age = 36", "36"), ("Ada is 36. She rows.", "She rows.", "She rows.")],
)
def test_a_finding_without_evidence_leads_to_the_fact_that_it_quotes(show, source, fact, marked):
    finding = Finding(quality="faithfulness", kind="omission", message="m", fact=fact)
    page = show(by_hand({"text": "Ada.", "source": source, "findings": (finding,)}), FIRST)
    expect(page.locator("#source mark")).to_have_text(marked)


def test_a_source_is_shown_in_the_format_of_the_run(show):
    rows = [{"system": "s", "text": "Ada.", "source": "name[Ada]"}]
    expect(show(by_rules(rows), FIRST).locator("#source dt")).to_have_text("name")
    page = show(by_rules(rows, source_format="text"), FIRST)
    expect(page.locator("#source")).to_have_text("name[Ada]")


def test_a_dialogue_shows_its_earlier_turns(show):
    turns = ("Hi.", "Hello.", "Do you row?")
    page = show(by_hand({"text": "I do.", "context": turns}), FIRST)
    expect(page.locator(".turns li")).to_have_text(list(turns))


def test_a_scene_draws_every_shape_and_outlines_those_that_decide(show):
    shapes = [("red", "circle", 0.2), ("red", "circle", 0.5), ("blue", "square", 0.8)]
    entities = [
        {"shape": {"name": shape}, "color": {"name": colour}, "center": {"x": x, "y": 0.5}}
        for colour, shape, x in shapes
    ]
    rows = [{"system": "s", "text": "Exactly one circle is red.", "source": {"entities": entities}}]
    page = show(gfd.evaluate(rows, task="shapeworld", metrics=["faithfulness.truth"]), FIRST)
    expect(page.locator(".scene .shape")).to_have_count(3)
    expect(page.locator(".scene .outline")).to_have_count(2)
    expect(page.locator("#source li")).to_have_text(["red circle", "red circle", "blue square"])
    expect(page.locator("#decision")).to_contain_text("The outlined shapes make it false.")


@pytest.mark.parametrize("length", [3, 60])
def test_a_derivation_marks_where_it_failed_and_is_never_clipped(show, length):
    text = " ".join(f"word{n}" for n in range(length))
    phrases = tuple(("hd-cmp_u_c", text.index(f"word{n}"), len(text)) for n in range(length - 1))
    failed_at = (tuple(span(text, "word1").values()),)
    sentence = SentenceResult(
        start=0, end=len(text), status="rejected", constructions=phrases, failed_at=failed_at
    )
    page = show(by_hand({"text": text, "sentences": (sentence,)}), FIRST)
    page.set_viewport_size(PHONE)
    page.get_by_role("button", name="Derivations").click()
    expect(page.locator(".tree mark")).to_have_text("word1")
    expect(page.locator(".failed")).to_contain_text("fails here head + complement")
    assert "".join(page.locator(".word").all_text_contents()) == text
    edges = "nodes => nodes.map((node) => node.getBoundingClientRect().right)"
    assert max(page.locator(".word, .rule").evaluate_all(edges)) <= PHONE["width"]
