"""Open a report in a real browser."""

import pytest

import gfd


@pytest.fixture
def show(browser, tmp_path):
    """Open a result's report. The test fails if the page logs an error or fetches anything."""
    context, problems, requested = browser.new_context(), [], []
    page = context.new_page()
    page.on("pageerror", problems.append)
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: requested.append(request.url))

    def show(result, address=""):
        gfd.write_report(result, tmp_path / "report.html")
        page.goto("about:blank")  # Otherwise, a second address would not load the new file.
        page.goto(f"{(tmp_path / 'report.html').as_uri()}#{address}")
        return page

    yield show
    context.close()
    assert problems == []
    assert [url for url in requested if not url.startswith(("file:", "blob:"))] == []
