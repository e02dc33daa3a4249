"""Test the report page in a real browser."""

import re

import pytest
from playwright.sync_api import expect

import gfd

pytestmark = pytest.mark.browser

MIN_CONTRAST = 7  # WCAG's level AAA for ordinary text
HOSTILE = [
    "<script>document.title='run'</script>",
    "</textarea></script><!--<img src=x onerror=\"document.title='run'\">",
    "{{ 7*7 }} ${7*7} {% raw %} &lt;",
]


@pytest.fixture(scope="module")
def campsites(examples):
    return gfd.evaluate(gfd.read(examples / "campsites.csv"), by=["id"])


@pytest.fixture
def show(browser, tmp_path):
    """Open a result's report. The test fails if the page logs an error or fetches anything."""
    page, problems = browser.new_page(), []
    page.on("pageerror", problems.append)
    page.on("console", lambda message: problems.append(message.text))
    requested = []
    page.on("request", lambda request: requested.append(request.url))

    def show(result):
        gfd.write_report(result, tmp_path / "report.html")
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield show
    page.close()
    assert problems == []
    assert [url for url in requested if not url.startswith("file:")] == []


def luminance(page, css_property):
    """Return the relative luminance of one of the body's colours, as WCAG defines it."""
    colour = page.evaluate("name => getComputedStyle(document.body)[name]", css_property)
    channels = [int(value) / 255 for value in re.findall(r"\d+", colour)[:3]]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(lighter, darker):
    return (lighter + 0.05) / (darker + 0.05)


def test_hostile_text_stays_text(show):
    rows = [
        {"system": system, "id": text, "text": text, "source": {text: text, "a": "b"}, "f": text}
        for system in HOSTILE[:2]
        for text in HOSTILE
    ]
    page = show(gfd.evaluate(rows, by=["f"]))
    assert page.locator("#list .output .text").all_text_contents() == HOSTILE * 2
    assert page.title().startswith("gfd report: <script>")
    assert page.locator("img").count() == 0
    assert page.locator("script").count() == 2


def test_control_characters_and_lone_surrogates_are_shown_as_escapes(show):
    odd = "a\ud800\x1b\u202eb"
    page = show(gfd.evaluate([{"system": odd, "text": f"Text {odd}."}], metrics=["diversity.word"]))
    expect(page.get_by_role("rowheader")).to_have_text(r"a\ud800\x1b\u202eb")
    assert page.evaluate(
        r"document.querySelector('.text').textContent == 'Text a\ud800\x1b\u202eb.'"
    )


def test_the_page_runs_no_script_but_its_own(browser, campsites, tmp_path):
    path = tmp_path / "report.html"
    gfd.write_report(campsites, path)
    added = b"<script>document.title='run'</script></body>"
    path.write_bytes(path.read_bytes().replace(b"</body>", added))
    with browser.new_page() as page:
        page.goto(path.as_uri())
        assert page.locator("script").count() == 3
        assert page.title().startswith("gfd report")
        expect(page.locator("article").first).to_be_visible()


def test_a_fault_links_to_its_examples_and_the_reason_shows_on_focus(show, campsites):
    page = show(campsites)
    page.locator("#faults").get_by_text("subject-verb-agreement").click()
    expect(page.locator("#count")).to_have_text("1 to 2 of 2 outputs")
    page.keyboard.press("Tab")
    expect(page.locator("mark:focus")).to_have_text("are")
    expect(page.locator("#tip")).to_contain_text("'price' is singular")


def test_marks_count_characters_as_python_does(show):
    page = show(gfd.evaluate(["😀😀 The pub are cheap."]))
    expect(page.locator("#list mark")).to_have_text("are")


def test_search_sort_and_the_marks_on_facts(show, campsites):
    page = show(campsites)
    page.get_by_label("Search").fill("old quarry")
    page.get_by_label("Sort by").select_option(label="faithfulness.support, lowest first")
    expect(page.locator("article")).to_have_count(3)
    expect(page.locator("article").first.locator(".contradicted")).to_contain_text("dogs allowed")
    expect(page.locator("#list .omitted").first).to_contain_text("price = £9")


def test_the_tree_explains_its_constructions_and_holds_every_word(show):
    page = show(gfd.evaluate(["The pub is cheap."]))
    page.get_by_role("button", name="Derivation").click()
    expect(page.locator(".rule").first).to_have_text("subject + predicate, main clausesb-hd_mc_c")
    assert " ".join(page.locator(".word").all_text_contents()) == "The pub is cheap."


def test_side_by_side_and_curves(show, campsites):
    page = show(campsites)
    assert page.get_by_label("grammaticality by id").locator("polyline").count() == 3
    page.get_by_role("button", name="Side by side").first.click()
    expect(page.locator("dialog .output")).to_have_count(3)


def test_many_outputs_come_a_page_at_a_time(show):
    page = show(gfd.evaluate([f"Text {n}." for n in range(70)], metrics=["diversity.word"]))
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#count")).to_have_text("31 to 60 of 70 outputs")


def test_it_fits_a_narrow_screen(show, campsites):
    page = show(campsites)
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_it_follows_the_dark_setting_and_is_legible_in_both_themes(show, campsites):
    page = show(campsites)
    page.emulate_media(color_scheme="dark")
    assert (
        contrast(lighter=luminance(page, "color"), darker=luminance(page, "backgroundColor"))
        >= MIN_CONTRAST
    )
    page.get_by_role("button", name="Light / dark").click()
    assert (
        contrast(lighter=luminance(page, "backgroundColor"), darker=luminance(page, "color"))
        >= MIN_CONTRAST
    )
