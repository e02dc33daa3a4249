"""Send 100 simulated raters through a study at once, on loopback, and count what was stored.

python -m benchmarks.study_load

The raters run in this process and the server in another. Each rater keeps a connection open, as a
browser does.
"""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from urllib.parse import urlencode

import numpy as np

from benchmarks.measures import heading, row
from gfd.studies.new import Rows, new_study
from gfd.studies.ratings import collect

RATERS, SYSTEMS, INPUTS = 100, 4, 250  # With 3 ratings of each output, that is 30 screens a rater.


class Browser:
    """Sends requests over one connection, and notes how long each took."""

    def __init__(self, port: int, seconds: list[float]) -> None:
        self._port, self._seconds = port, seconds

    async def connect(self) -> None:
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)

    async def load(self, path: str, form: dict | None = None) -> tuple[str, str]:
        """Return the address and the text of the page that a request ends at."""
        body, started = urlencode(form or {}), time.perf_counter()
        self._writer.write(
            f"{'POST' if form else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await self._reader.readuntil(b"\r\n\r\n")).decode()
        page = await self._reader.readexactly(int(re.search(r"content-length: (\d+)", head)[1]))
        self._seconds.append(time.perf_counter() - started)
        if location := re.search(r"location: (\S+)", head):
            return await self.load(location[1])
        assert head.startswith("HTTP/1.1 200"), head
        return path, page.decode()


async def rate(number: int, browser: Browser, pause: float, confirmed: Counter) -> None:
    rng, participant = Random(number), f"p{number}"
    await browser.connect()
    _, page = await browser.load(f"/?participant={participant}")
    form = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', page), consent="yes")
    path, page = await browser.load("/start", form)
    while "completion code" not in page:
        await asyncio.sleep(rng.uniform(0, 2 * pause))
        text, value = re.search(r"Text (\S+) of", page)[1], rng.randint(1, 7)
        path, page = await browser.load(path, {"c0-value": value})
        confirmed[participant, text, value] += 1


async def rate_all(port: int, pause: float, seconds: list[float], confirmed: Counter) -> None:
    raters = (rate(number, Browser(port, seconds), pause, confirmed) for number in range(RATERS))
    await asyncio.gather(*raters)


def measure(folder: Path, pause: float) -> None:
    source = [{"day": day, "high": 12 + day, "low": day, "sky": "cloudy"} for day in range(7)]
    rows = (
        {"system": f"s{s}", "id": n, "source": source, "text": f"Text s{s}/{n} of a forecast. " * 8}
        for s in range(SYSTEMS)
        for n in range(INPUTS)
    )
    (folder / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    study = new_study(Rows([str(folder / "rows.jsonl")]), folder / "study", "likert", ["Good?"])
    command = [sys.executable, "-m", "gfd", "study", "serve", study.folder, "--port", "0"]
    seconds: list[float] = []
    confirmed: Counter = Counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
            started = time.perf_counter()
            asyncio.run(rate_all(port, pause, seconds, confirmed))
            rate_of_requests = len(seconds) / (time.perf_counter() - started)
        finally:
            server.kill()
    ratings = collect(study).ratings
    stored = Counter((r.rater, f"{r.output.system}/{r.output.id}", r.value) for r in ratings)
    percentiles = (f"{1000 * value:.0f}" for value in np.percentile(seconds, [50, 95, 99]))
    lost, surplus = (confirmed - stored).total(), (stored - confirmed).total()
    row(f"{pause:g} s", confirmed.total(), lost, surplus, round(rate_of_requests), *percentiles)


if __name__ == "__main__":
    heading(
        "mean pause", "confirmed", "lost", "surplus", "requests a second", "median ms", "95%", "99%"
    )
    for mean_pause in (1, 0):
        with tempfile.TemporaryDirectory(dir=".") as name:  # A temporary disk may be memory.
            measure(Path(name), mean_pause)
