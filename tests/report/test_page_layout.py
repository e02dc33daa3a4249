"""Test the report page's themes, and that it fits a phone and a sheet of A4."""

import re

import pytest
from playwright.sync_api import expect
from report.page_results import LONG_NAME, by_hand, camp_rows, camps, five_runs

import gfd

pytestmark = pytest.mark.browser

MIN_CONTRAST = 7  # WCAG's level AAA for ordinary text
A4_WIDTH = 688  # pixels, within the margins
CUT_OFF = """() => [...document.querySelectorAll("main *")].filter((node) => (
    node.checkVisibility() && node.getBoundingClientRect().right > innerWidth + 1
)).length"""


def luminance(page, css_property):
    """Return the relative luminance of one of the body's colours, as WCAG defines it."""
    colour = page.evaluate("name => getComputedStyle(document.body)[name]", css_property)
    channels = [int(value) / 255 for value in re.findall(r"\d+", colour)[:3]]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def is_legible(page, lighter, darker):
    return (luminance(page, lighter) + 0.05) / (luminance(page, darker) + 0.05) >= MIN_CONTRAST


def test_it_follows_the_dark_setting_and_always_prints_dark_on_white(show):
    page = show(camps())
    page.emulate_media(color_scheme="dark")
    for _ in range(2):
        assert is_legible(page, lighter="color", darker="backgroundColor")
        page.emulate_media(media="print")
        assert luminance(page, "backgroundColor") == 1
        assert is_legible(page, lighter="backgroundColor", darker="color")
        page.emulate_media(media="screen")
        page.get_by_role("button", name="Light / dark").click()
        assert is_legible(page, lighter="backgroundColor", darker="color")
        page.get_by_role("button", name="Light / dark").click()


def test_every_view_fits_a_phone(show):
    page = show(five_runs())
    page.set_viewport_size({"width": 360, "height": 700})
    for tab in page.get_by_role("navigation").get_by_role("link").all():
        tab.click()
        page.keyboard.press("j")
        page.evaluate("lastTask")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_no_column_of_scores_is_cut_off_on_paper(show):
    wrong = {LONG_NAME.format(1): 1, f"another-{LONG_NAME.format(2)}": 3}
    rows = [row | {"references": ["The camp has 10 pitches."]} for row in camp_rows(wrong, 6)]
    metrics = "bleu bleu1 bleu2 bleu3 chrf ter nist rouge1 rouge2 rougeL wer length".split()
    page = show(gfd.evaluate(rows, metrics=metrics, by=["step"]))
    page.emulate_media(media="print")
    page.set_viewport_size({"width": A4_WIDTH, "height": 1000})
    expect(page.get_by_role("columnheader", name="Length")).to_have_count(2)
    assert page.evaluate(CUT_OFF) == 0


def test_no_column_of_a_source_is_cut_off_on_paper(show):
    source = [{f"measurement_{n}": 1000 * n + row for n in range(16)} for row in range(3)]
    page = show(by_hand({"text": "A.", "source": source}), "outputs?of=s&output=1")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": A4_WIDTH, "height": 1000})
    expect(page.locator("#source th")).to_have_count(16)
    assert page.evaluate(CUT_OFF) == 0


def test_a_metric_explains_itself_on_focus(show):
    page = show(camps(), "scores")
    page.get_by_role("columnheader").get_by_text("Hallucination rate").first.focus()
    expect(page.get_by_role("tooltip")).to_contain_text("which their source does not back")
