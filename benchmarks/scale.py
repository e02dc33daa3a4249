"""The main job's cost, with and without the cache, and the growth of time and memory with size.

python -m benchmarks.scale DATA [--only job,growth,parsing,million,long,systems]

Each run is the `gfd` command in a process of its own. Run it on a quiet machine.
"""

import csv
import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import gfd
from benchmarks.arguments import run_parts
from benchmarks.measures import heading, row

NO_MODEL = "diversity.word,bleu,rougeL"
EVALUATE = ("evaluate", "--quiet")
WORDS = "the board said council river town plan road will has was of in on to for and a".split()


class Cost(NamedTuple):
    seconds: float
    gigabytes: float
    cpu_seconds: float


@contextmanager
def empty_cache() -> Iterator[Path]:
    """Point gfd's cache at a new temporary folder, and yield that folder."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["GFD_CACHE_DIR"] = folder
        yield Path(folder)


def start(
    *arguments: object, command: Sequence[str] = EVALUATE, python: str = sys.executable
) -> subprocess.Popen:
    words = [python, "-m", "gfd", *command, *map(str, arguments)]
    return subprocess.Popen(words, stdout=subprocess.DEVNULL)


def cost(
    *arguments: object, command: Sequence[str] = EVALUATE, python: str = sys.executable
) -> Cost:
    """Run a command of gfd's in its own process, and measure its time and peak memory."""
    began = time.perf_counter()
    _, status, usage = os.wait4(start(*arguments, command=command, python=python).pid, 0)
    assert status == 0
    cpu_seconds = usage.ru_utime + usage.ru_stime
    return Cost(time.perf_counter() - began, usage.ru_maxrss * 1024 / 1e9, cpu_seconds)


def job(data: Path) -> None:
    *first, last = systems = sorted((data / "e2e/outputs").iterdir())
    heading("the three qualities", "seconds", "peak GB")
    with empty_cache() as folder:
        for name, files in (
            (f"{len(first)} systems", first),
            ("the same again", first),
            (f"... and one more, `{last.stem}`", systems),
        ):
            seconds, gigabytes, _ = cost(*files, "--json", folder / "result.json")
            row(name, f"{seconds:.0f}", f"{gigabytes:.2f}")
        items = gfd.load(folder / "result.json").items
        sentences = [item.text[s.start : s.end] for item in items for s in item.sentences]
        row(f"{len(sentences)} sentences, {len(set(sentences))} distinct", "", "")
        row(f"the cache: {(folder / 'cache.sqlite').stat().st_size / 1e6:.0f} MB", "", "")
    with empty_cache():
        for name in (f"`{last.stem}` alone", "the same again"):
            row(name, f"{cost(last).seconds:.1f}", "")
        # A shell's background jobs ignore Ctrl-C, and the command would inherit that.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with start(*first) as process:
            time.sleep(10)
            began = time.perf_counter()
            process.send_signal(signal.SIGINT)
        row("stopping after Ctrl-C", f"{time.perf_counter() - began:.2f}", "")


def write_outputs(data: Path, path: Path, count: int) -> None:
    """Write E2E's training texts, each with a new name and with another text as its reference."""
    items = gfd.read(data / "e2e/trainset.csv.gz", columns={"text": "ref"})
    named = [(i, name) for i in items if (name := i.source[5 : i.source.index("]")]) in i.text]
    rng = random.Random(0)
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["text", "reference"])
        for number in range(count):
            (item, name), (other, other_name) = rng.choices(named, k=2)
            new = "".join(
                "ba ce di fo gu la me ni po ru".split()[int(d)] for d in f"{number:06}"
            ).title()
            pairs = (item.text, name), (other.text, other_name)
            table.writerow([text.replace(old, new) for text, old in pairs])


def sizes(data: Path, metrics: str, counts: tuple[int, ...]) -> None:
    heading(f"`{metrics}`", "seconds", "ms an output", "peak GB")
    for count in counts:
        with empty_cache() as folder:
            write_outputs(data, outputs := folder / "outputs.csv", count)
            seconds, gigabytes, _ = cost(
                outputs, "--metrics", metrics, "--json", folder / "r.jsonl"
            )
        row(
            f"{count:,} outputs",
            f"{seconds:.0f}",
            f"{1000 * seconds / count:.2f}",
            f"{gigabytes:.2f}",
        )


def made_up_prose(length: int, rng: random.Random) -> str:
    """Return sentences of random words, each with a new name and a number."""
    text = ""
    while len(text) < length:
        name = "".join(rng.choices("ba ce di fo gu la me ni po ru".split(), k=4)).title()
        text += f"{name} {' '.join(rng.choices(WORDS, k=12))} {rng.randint(2, 9999)} times. "
    return text[:length]


def write_rows(path: Path, rows: Iterable[dict]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(one) + "\n" for one in rows)
    return path


def long(_: Path) -> None:
    """Measure long texts and many long sources, with the rules that every faithfulness run uses."""
    rng, slots = random.Random(0), "name[Heron Bay], pitches[40]"
    cases: dict[str, Iterable[dict]] = {}
    for count in (1600, 16_000):
        text = "Heron Bay has " + "40 pitches " * count
        cases[f"a phrase repeated {count:,} times"] = [{"text": text, "source": slots}]
    cases["199,000 characters of prose"] = [{"text": made_up_prose(199_000, rng), "source": slots}]
    for count in (20, 60):
        cases[f"{count} sources of 50,000 characters"] = (
            {"text": "The board opened 12 roads in Kent.", "source": made_up_prose(50_000, rng)}
            for _ in range(count)
        )
    heading("`faithfulness.entities`", "CPU seconds", "peak GB")
    for name, rows in cases.items():
        with empty_cache() as folder:
            outputs, result = write_rows(folder / "outputs.jsonl", rows), folder / "result.jsonl"
            found = cost(outputs, "--metrics", "faithfulness.entities", "--json", result)
        row(name, f"{found.cpu_seconds:.1f}", f"{found.gigabytes:.2f}")


def systems(_: Path) -> None:
    rng = random.Random(0)
    heading("`gfd compare` on `rougeL`, 20 inputs", "pairs", "CPU seconds")
    for count in (20, 40):
        rows = (
            {"system": f"s{n}", "text": made_up_prose(80, rng), "reference": made_up_prose(80, rng)}
            for n in range(count)
            for _ in range(20)
        )
        with empty_cache() as folder:
            outputs, result = write_rows(folder / "outputs.jsonl", rows), folder / "result.json"
            cost(outputs, "--metrics", "rougeL", "--json", result)
            found = cost(result, command=["compare"])
        row(f"{count} systems", str(count * (count - 1) // 2), f"{found.cpu_seconds:.1f}")


if __name__ == "__main__":
    parts = {
        "job": job,
        "growth": lambda data: sizes(data, NO_MODEL, (10_000, 100_000)),
        "parsing": lambda data: sizes(data, "grammaticality", (500, 5000)),
        "million": lambda data: sizes(data, NO_MODEL, (1_000_000,)),
        "long": long,
        "systems": systems,
    }
    run_parts(__doc__, parts)
