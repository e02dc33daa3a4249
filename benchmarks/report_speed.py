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

        def until(action: Callable[[], object], shown: str) -> Callable[[], object]:
            return lambda: (action(), page.locator(shown).first.wait_for())

        size = f"{report.stat().st_size / 1e6:.1f} MB"
        timed(f"opening ({size})", until(lambda: page.goto(report.as_uri()), "article"))
        timed("searching", until(lambda: page.fill("[name=search]", "the"), "article"))
        timed("sorting", until(lambda: page.select_option("[name=sort]", index=1), "article"))
        timed("the first derivation", until(lambda: page.click("text=Derivation"), ".trees *"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("result", type=Path)
    main(parser.parse_args().result)
