"""Time the writing and the opening of a result's report, in Chromium.

python -m benchmarks.report_speed RESULT
"""

import argparse
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import gfd
from benchmarks.measures import heading, row


def timed(what: str, action: Callable[[], object]) -> None:
    began = time.perf_counter()
    action()
    row(what, f"{time.perf_counter() - began:.2f}")


def main(path: Path) -> None:
    result = gfd.load(path)
    heading(f"{len(result.systems)} systems, {len(result.items)} outputs", "seconds")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        report = Path(folder, "report.html")
        timed("writing, tests included", lambda: gfd.write_report(result, report))
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()

        def drawn(action: Callable[[], object]) -> Callable[[], object]:
            """Wait until the page has drawn what an action asks for, and the browser shows it."""
            wait = "lastTask.then(() => new Promise(requestAnimationFrame))"
            return lambda: (action(), page.evaluate(wait))

        size = f"{report.stat().st_size / 1e6:.1f} MB"
        timed(f"opening the list ({size})", drawn(lambda: page.goto(f"{report.as_uri()}#outputs")))
        timed("searching", drawn(lambda: page.fill("[name=search]", "the")))
        timed("sorting by risk", drawn(lambda: page.select_option("[name=sort]", "risk")))
        timed("opening an output", drawn(lambda: page.click(".toggle")))
        if len(result.systems) > 1:
            timed("side by side", drawn(lambda: page.click("nav >> text=Side by side")))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("result", type=Path)
    main(parser.parse_args().result)
