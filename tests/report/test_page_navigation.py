"""Test the address, the filters, the search, the curves and the side-by-side view in a browser."""

import pytest
from playwright.sync_api import expect
from report.page_results import LONG_NAME, by_hand, by_rules, camps, five_runs, library_answer

pytestmark = pytest.mark.browser


def control(page, name):
    return page.locator(f"[name='{name}']")


def test_the_whole_view_survives_a_reload(show):
    page = show(camps())
    page.get_by_role("button", name="Light / dark").click()
    page.get_by_role("link", name="Contradiction in 14 of 30 outputs of new").click()
    control(page, "by.region").select_option("south")
    control(page, "search").fill("pitches")
    control(page, "sort").select_option("random")
    page.get_by_role("button", name="new id c3").click()
    expect(page.locator("#open")).to_be_visible()
    order = page.locator(".toggle").all_text_contents()
    page.reload()
    expect(page.locator(".toggle")).to_have_text(order)
    expect(page.locator("#open .text")).to_have_text("The camp has 513 pitches.")
    settings = {"system": "new", "kind": "contradiction", "by.region": "south", "sort": "random"}
    for name, value in (settings | {"search": "pitches"}).items():
        expect(control(page, name)).to_have_value(value)
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_back_undoes_one_step_at_a_time_and_a_typed_search_is_one_step(show):
    page = show(camps())
    count = page.locator("#count")
    page.get_by_role("link", name="Outputs", exact=True).click()
    page.get_by_role("button", name="Next").click()
    expect(count).to_have_text("21 to 40 of 60 outputs")
    control(page, "system").select_option("old")
    control(page, "search").press_sequentially("511")
    expect(count).to_have_text("1 output")
    page.go_back()
    expect(control(page, "search")).to_have_value("")
    expect(count).to_have_text("1 to 20 of 30 outputs")
    page.go_back()
    expect(control(page, "system")).to_have_value("")
    expect(count).to_have_text("21 to 40 of 60 outputs")
    page.go_back()
    page.go_back()
    expect(page.get_by_role("heading", name="Which system is better?")).to_be_visible()


def test_a_setting_that_the_report_lacks_is_ignored(show):
    page = show(camps(), "outputs?system=gone&sort=nothing&page=99&of=gone&output=1")
    expect(page.locator("#count")).to_have_text("41 to 60 of 60 outputs")
    expect(control(page, "system")).to_have_value("")


def test_a_point_of_a_curve_leads_to_its_outputs_by_mouse_and_by_keyboard(show):
    page = show(camps(), "slices")
    page.get_by_role("link", name="new, step 200").click()
    expect(page.locator("#count")).to_have_text("10 outputs")
    expect(control(page, "by.step")).to_have_value("200")
    page.go_back()
    page.get_by_role("link", name="old, step 100").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".toggle").first).to_have_text("old id c2 · step 300 · region north")


def test_search_needs_every_word_finds_kinds_and_shows_what_matched(show):
    other = {"text": "Coffee (hot) is sold.", "source": "Tea is sold."}
    page = show(by_hand(library_answer(), other), "outputs")
    for search, count, matches in [
        ("COFFEE", 2, ["Coffee", "Coffee"]),
        ("days unsupported", 1, ["Unsupported", "days"]),
        ("café coffee", 1, ["Coffee", "café", "coffee"]),
        ('"is free"', 1, ["is ", "free"]),
        ("(hot", 1, ["(hot"]),
        ("tea free", 0, []),
    ]:
        control(page, "search").fill(search)
        expect(page.locator("mark.match")).to_have_text(matches)
        expect(page.locator("article")).to_have_count(count)


def test_a_search_in_findings_lists_and_visits_only_the_claims_with_the_word(show):
    rows = [
        {"text": "The pool has 9 lanes. The sauna has 7 seats.", "source": "There is a pool."},
        {"text": "There is a sauna. The pool has 8 lanes.", "source": "There is a sauna."},
        {"text": "The pool has 6 lanes.", "source": "There is a sauna."},
    ]
    page = show(by_rules(rows), "outputs?search=sauna")
    for within, count in [("", 3), ("text", 2), ("findings", 1)]:
        control(page, "within").select_option(within)
        expect(page.locator("article")).to_have_count(count)
    page.keyboard.press("j")
    expect(page.locator("mark.current")).to_contain_text("7")


def test_side_by_side_from_the_baselines_outputs_compares_the_other_systems(show):
    page = show(camps(), "outputs?system=old&by.step=300")
    page.get_by_role("link", name="Side by side").click()
    expect(page.locator("#changes li")).to_contain_text("new is worse on 4")
    expect(control(page, "system")).to_have_value("")


def test_side_by_side_shows_five_systems_and_what_got_worse(show):
    page = show(five_runs(), "compare")
    first = page.locator(".comparison").first
    expect(first.locator(".name")).to_have_text([f"…run-{n}" for n in range(1, 6)])
    expect(page.locator("#changes li").last).to_have_text(
        "…run-5 is worse on 4 and better on 0 of 6 inputs."
    )
    control(page, "baseline").select_option(LONG_NAME.format(4))
    page.get_by_role("button", name="worse on 3").click()
    expect(page.locator("#count")).to_have_text("3 inputs")
    expect(first.locator(".is-worse")).to_contain_text("Worse: Contradiction 0 → 1")
    first.locator("mark").click()
    expect(first.locator("#source mark")).to_have_text("13")


def test_side_by_side_compares_on_a_score_in_its_own_direction(show):
    page = show(camps(), "compare?measure=faithfulness.hallucination&change=worse")
    expect(page.locator("#count")).to_have_text("1 to 10 of 12 inputs")
    expect(page.locator(".change.worse").first).to_contain_text("Hallucination rate 0% → 100%")
