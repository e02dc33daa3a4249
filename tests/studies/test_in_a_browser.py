"""Take every design from `new` to `results` in a real browser."""

import json
import re

import pytest
from PIL import Image
from playwright.sync_api import expect
from studies.raters import BAD, GOOD, ROWS

import gfd

pytestmark = pytest.mark.browser

PHONE = {"viewport": {"width": 340, "height": 640}, "has_touch": True, "is_mobile": True}
HOSTILE = "</div></textarea><script>document.title='run'</script><img src=x> {{ 7*7 }} &lt;"


@pytest.fixture
def visit(browser):
    """Open a link as a new rater. The test fails if a page logs an error or loads from outside."""
    contexts, problems, outside = [], [], []

    def visit(address, **device):
        contexts.append(browser.new_context(**device))
        page = contexts[-1].new_page()
        page.on("pageerror", problems.append)
        page.on("console", lambda message: "422" in message.text or problems.append(message.text))
        page.on("request", lambda sent: sent.url.startswith(address) or outside.append(sent.url))
        page.goto(address)
        page.get_by_label("I agree").check()
        go_on(page, "Start")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert problems == outside == []


def go_on(page, button="Save and go on"):
    with page.expect_navigation():
        page.get_by_role("button", name=button).click()


def are_good(page):
    texts = page.locator(".outputs .output").all_inner_texts()
    return ["wrong" not in text for text in texts]


def likert(page):
    page.get_by_role("radio", name="7 (completely)" if are_good(page)[0] else "2").check()


def slider(page):
    page.get_by_role("slider").fill("90" if are_good(page)[0] else "20")


def magnitude(page):
    standard = page.get_by_label("Your number for the standard")
    if "Screen 1 " in page.title():
        standard.fill("10")
    expect(standard).to_have_value("10")
    page.get_by_label("Your number for the text").fill("20" if are_good(page)[0] else "2,5")


def pairwise(page):
    page.get_by_role("radio", name="Text A" if are_good(page)[0] else "Text B").check()


def ranking(page):
    for letter, is_good in zip("AB", are_good(page), strict=True):
        group = page.get_by_role("group", name=f"Rank of text {letter}")
        group.get_by_role("radio", name="1" if is_good else "2").check()


def labels(page):
    page.get_by_role("radio", name="yes" if are_good(page)[0] else "no").check()


def spans(page):
    if are_good(page)[0]:
        page.get_by_label("None: nothing is wrong").check()
    else:
        page.get_by_role("button", name="nine").tap()
        page.get_by_role("button", name="wrong").tap()


def pyramid(page):
    page.get_by_role("checkbox", name="exists").check()
    if are_good(page)[0]:
        page.get_by_role("checkbox", name="forty pitches").check()


@pytest.mark.parametrize(
    ("answer", "good", "bad"),
    [
        (likert, 7, 2),
        (slider, (5 / 6) ** 0.5, -((5 / 6) ** 0.5)),
        (magnitude, 0.693147, -1.386294),
        (pairwise, None, None),
        (ranking, None, None),
        (labels, 1, 0),
        (spans, 1, 0),
        (pyramid, 1, 0.25),
    ],
)
def test_a_design_from_start_to_finish_on_a_phone(
    answer, good, bad, make, serve, visit, results, tmp_path
):
    folder = make(answer.__name__)
    page = visit(serve(folder).raters, **PHONE)
    while "Finished" not in page.title():
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
        # What a screen reader gets: every control has a name.
        unnamed = r"- (radio|checkbox|slider|textbox|button|link|img|group|progressbar)(:|$| \[)"
        assert not re.search(unnamed, page.locator("form fieldset").first.aria_snapshot(), re.M)
        answer(page)
        go_on(page)
    assert re.fullmatch(r"\w{8}", page.locator("#code").inner_text())

    systems = results(folder, "-o", tmp_path / "ratings.csv")["all_raters"]["rating"]["systems"]
    assert list(systems) == [GOOD, BAD]
    if good is None:
        assert [score["win_rate"] for score in systems.values()] == [1, 0]
    else:
        assert [score["value"] for score in systems.values()] == pytest.approx([good, bad], 1e-5)
    rows = [row | {"reference": ROWS[at % 3]["text"]} for at, row in enumerate(ROWS)]
    scored = gfd.evaluate(rows, metrics=["chrf"])
    found = gfd.correlate(scored, "rating", raters="rater", ratings=tmp_path / "ratings.csv")
    assert found.count == 6 and found.metrics["chrf"].output.pearson.value > 0.99
    again = results(tmp_path / "ratings.csv", "--design", answer.__name__)
    assert again["all_raters"]["rating"]["systems"] == systems


@pytest.mark.parametrize(
    ("design", "keys", "value"),
    [
        ("likert", ["ArrowRight", "ArrowRight"], 3),
        ("slider", ["ArrowLeft"], 49),
        ("magnitude", ["4", "Tab", "8"], 8),
        ("pairwise", ["ArrowUp"], 1),
        ("ranking", ["Space", "Tab", "Space"], 1),
        ("labels", ["ArrowDown"], "no"),
        ("spans", ["Tab", "ArrowRight", "Space"], 0),
        ("pyramid", ["Tab", "Space"], 0.75),
    ],
)
def test_a_screen_can_be_answered_by_keyboard(design, keys, value, make, serve, visit, results):
    page = visit(serve(folder := make(design)).raters)

    def tab_to(selector):
        for _ in range(12):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"The Tab key does not reach {selector}.")

    tab_to("fieldset input")
    for key in keys:
        page.keyboard.press(key)
    tab_to("button")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(page.locator("#saved")).to_have_text("1 saved")
    assert {rating["value"] for rating in results(folder)["ratings"]} == {value}


def test_an_untouched_slider_is_not_sent(make, serve, visit):
    page = visit(serve(make("slider")).raters)
    page.get_by_role("button", name="Save").click()
    assert page.get_by_role("slider").evaluate("slider => slider.validationMessage")
    page.reload()
    expect(page.locator("#saved")).to_have_text("0 saved")


def test_marks_come_back_after_going_back_and_are_exported_as_labelled_rows(
    make, serve, visit, results, tmp_path
):
    text = "🙂 It has  nine\nwrong pitches, and 3.5 lakes."
    folder = make("spans", [{"text": text, "source": "It has forty pitches."}])
    page = visit(serve(folder).raters)
    go_on(page)
    expect(page.get_by_role("alert")).to_contain_text("mark some words")
    assert page.locator(".words").text_content() == text
    page.get_by_role("button", name="nine").click()
    page.get_by_role("button", name="pitches").click(modifiers=["Shift"])
    page.get_by_role("radio", name="other Something").check()
    page.get_by_role("button", name="3.5").click()
    page.keyboard.press("Shift+ArrowRight")
    go_on(page)
    page.get_by_role("link", name="Back").click()
    marked = page.locator(".marked li")
    expect(marked).to_have_text(["contradiction: nine wrong pitches", "other: 3.5 lakes"])
    page.get_by_role("radio", name="contradiction").check()
    page.get_by_role("button", name="pitches", pressed=True).click()
    go_on(page)

    results(folder, "-o", tmp_path / "rows.jsonl")
    labels = json.loads((tmp_path / "rows.jsonl").read_bytes())["labels"]
    assert labels["faithful"] == 0
    assert [(e["type"], text[e["start"] : e["end"]]) for e in labels["errors"]] == [
        ("contradiction", "nine\nwrong")
    ]
    assert [span["text"] for span in labels["spans"]] == ["nine\nwrong", "3.5 lakes"]
    assert gfd.read(tmp_path / "rows.jsonl")[0].source == "It has forty pitches."


def test_practice_is_explained_and_a_rater_can_leave_and_resume(make, serve, visit):
    practice = [{"text": "A wrong text.", "explanation": "Most people give this a 2."}]
    address = serve(make("likert", practice=practice)).raters
    page = visit(address)
    expect(page.get_by_role("heading", level=1)).to_have_text("Screen 1 of 7 (practice)")
    assert "Most people" not in page.content()
    likert(page)
    go_on(page)
    expect(page.get_by_role("status")).to_have_text("Most people give this a 2.")
    go_on(page)
    later = page.context.new_page()
    page.close()
    later.goto(address)
    expect(later.get_by_role("heading", level=1)).to_have_text("Screen 2 of 7")


def test_users_text_stays_text(make, serve, visit):
    row = {
        "text": HOSTILE,
        "source": {HOSTILE: [HOSTILE]},
        "question": HOSTILE,
        "context": [HOSTILE],
    }
    links = serve(make("labels", [row], instructions=HOSTILE, labels=[HOSTILE, "no"]))
    page = visit(links.raters)
    assert page.locator("main").inner_text().count(HOSTILE) == 6
    page.get_by_role("radio").first.check()
    page.get_by_text("Add a comment").click()
    page.get_by_label("Comment").fill(HOSTILE)
    go_on(page)
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_label("Comment")).to_have_value(HOSTILE)
    page.goto(links.owner)
    expect(page.get_by_role("listitem")).to_have_text(f"rater 1: {HOSTILE}")


def test_tables_passages_and_images_are_shown_as_such(make, serve, visit, tmp_path):
    Image.new("RGB", (40, 30), "blue").save(tmp_path / "lake.jpg")
    wide = " | ".join(f"column{number}" for number in range(12))
    table = f"Prices\n\n| {wide} |\n|{'---|' * 12}\n| n/a |{' 18 |' * 11}\n\nAll in pounds."
    source = [{"title": "Fees", "text": table}, "The lake is cold."]
    rows = [{"text": "A text.", "source": source, "image": "lake.jpg"}]
    page = visit(serve(make("likert", rows)).raters, **PHONE)
    expect(page.locator(".passages > li")).to_contain_text(["All in pounds.", "The lake is cold."])
    expect(page.get_by_role("columnheader")).to_have_count(12)
    expect(page.get_by_role("cell").first).to_have_text("n/a")
    assert page.get_by_role("img").evaluate("image => image.naturalWidth") == 40
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]


def test_a_turn_is_shown_with_two_turns_on_each_side(make, serve, visit):
    turns = [f"turn {number}" for number in range(8)]
    rows = [{"text": turns[at], "context": turns[:at]} for at in range(1, 8)]
    page = visit(serve(make("labels", rows)).raters)
    while page.locator(".output").inner_text() != "turn 4":
        labels(page)
        go_on(page)
    expect(page.get_by_label("Earlier turns").locator("li")).to_have_text(turns[2:4])
    expect(page.get_by_label("Later turns").locator("li")).to_have_text(turns[5:7])
