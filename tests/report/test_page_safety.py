"""Test that users' text stays text in the report page, and that old results still open."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from report.page_results import by_rules, camps

import gfd

pytestmark = pytest.mark.browser

RELEASED = sorted((Path(__file__).parents[1] / "released").glob("result-*"))
HOSTILE = [
    "<script>document.title='run'</script>",
    "</textarea></script><!--<img src=x onerror=\"document.title='run'\">",
    "{{ 7*7 }} ${7*7} {% raw %} &lt; #a?b=c&d+e",
]


def test_hostile_text_stays_text_in_every_view_and_in_the_address(show):
    rows = [
        {"system": system, "id": text, "text": text, "source": {text: text, "a": "b"}, "f": text}
        for system in HOSTILE[1:]
        for text in HOSTILE
    ]
    page = show(by_rules(rows, by=["f"]), "outputs")
    expect(page.locator("#list .text")).to_have_text(HOSTILE * 2)
    page.locator("[name=search]").fill("<img")
    expect(page.locator("mark.match").first).to_have_text("<img")
    page.locator("[name=search]").fill("")
    page.locator("[name='by.f']").select_option(HOSTILE[2])
    page.locator(".toggle").last.click()
    page.reload()
    expect(page.locator("#open .text")).to_have_text(HOSTILE[2])
    page.get_by_role("link", name="Side by side").click()
    expect(page.locator(".compared")).to_have_count(2)
    assert page.title().startswith("gfd report")
    assert page.locator("img").count() == 0
    assert page.locator("script").count() == 2


def test_control_characters_and_lone_surrogates_are_shown_as_escapes(show):
    odd = "a\ud800\x1b\u202eb"
    rows = [{"system": odd, "id": odd, "text": f"Text {odd}."}]
    page = show(gfd.evaluate(rows, metrics=["diversity.word"]), "scores")
    expect(page.get_by_role("rowheader")).to_have_text(r"a\ud800\x1b\u202eb")
    page.get_by_role("link", name="1", exact=True).click()
    page.locator(".toggle").click()
    expect(page.locator("#open")).to_be_visible()
    assert page.evaluate(
        r"document.querySelector('.text').textContent == 'Text a\ud800\x1b\u202eb.'"
    )


def test_the_page_runs_no_script_but_its_own(browser, tmp_path):
    path = tmp_path / "report.html"
    gfd.write_report(camps(), path)
    added = b"<script>document.title='run'</script></body>"
    path.write_bytes(path.read_bytes().replace(b"</body>", added))
    with browser.new_page() as page:
        page.goto(f"{path.as_uri()}#outputs")
        expect(page.locator("article").first).to_be_visible()
        assert page.locator("script").count() == 3
        assert page.title().startswith("gfd report")


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_every_output_of_a_released_result_opens(show, path):
    result = gfd.load(path)
    page = show(result, "outputs")
    for number in range(len(result.items)):
        page.keyboard.press("n")
        expect(page.locator(f"#open #output-{number}")).to_be_focused()
