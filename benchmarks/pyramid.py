"""Correlate `pyramid` with people's Pyramid scores, beside ROUGE.

python -m benchmarks.pyramid DATA [--only realsumm,realsumm_automatic,pyrxsum,pyrxsum_automatic]

The metric was designed on PyrXSum.
"""

from dataclasses import replace
from pathlib import Path

import gfd
from benchmarks.arguments import run_parts
from benchmarks.measures import heading, row


def show(name: str, items: list[gfd.Item], metrics: list[str], **options: object) -> None:
    result = gfd.evaluate(items, metrics=metrics, options=options)
    for metric, levels in gfd.correlate(result, "labels.pyramid").metrics.items():
        cells = (
            f"{found.value:.3f} ({found.low:.2f} to {found.high:.2f})"
            for level in (levels.input, levels.system)
            if (found := level.pearson)
        )
        row(f"`{metric}`{name}", *cells)


def measure(path: Path, is_automatic: bool) -> None:
    items = gfd.read(path)
    heading(path.name, "Pearson, input level", "Pearson, system level")
    if is_automatic:
        items = [replace(item, units=None) for item in items]
    units = ", automatic units" if is_automatic else ", given units"
    show(units, items, ["pyramid"])
    show(f"{units}, all or nothing", items, ["pyramid"], **{"pyramid.scoring": "present"})
    show(f"{units}, fast model", items, ["pyramid"], **{"faithfulness.model": "fast"})
    if is_automatic:
        rouges = ["rouge1", "rouge2", "rougeLsum"]
        show(", F-score", items, rouges, **{"rouge.stem": True})
        show(", recall", items, rouges, **{"rouge.stem": True, "rouge.part": "recall"})


def realsumm(data: Path) -> None:
    measure(data / "pyramid/realsumm.jsonl.gz", is_automatic=False)


def realsumm_automatic(data: Path) -> None:
    measure(data / "pyramid/realsumm.jsonl.gz", is_automatic=True)


def pyrxsum(data: Path) -> None:
    measure(data / "pyramid/pyrxsum.jsonl.gz", is_automatic=False)


def pyrxsum_automatic(data: Path) -> None:
    measure(data / "pyramid/pyrxsum.jsonl.gz", is_automatic=True)


if __name__ == "__main__":
    parts = (realsumm, realsumm_automatic, pyrxsum, pyrxsum_automatic)
    run_parts(__doc__, {part.__name__: part for part in parts})
