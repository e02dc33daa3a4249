"""Measure the checking of numbers, tables and dates.

python -m benchmarks.tables DATA [--model fast] [--only reports,tabfact,precision,speed]

The reports in this folder were written and labelled by a language model that saw neither gfd's
code nor its training texts. Nothing was trained or tuned on them, or on their tables.
"""

import csv
import gzip
import io
import json
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import mean

import gfd
from benchmarks.arguments import add_only, data_parser
from benchmarks.grounded import HALLUCINATION, RISK, Results, is_faulty
from benchmarks.measures import heading, is_tuning, row
from gfd.faithfulness.proofs.calculation import CLEAR
from gfd.sources.indexed_text import overlap
from gfd.stats.ranking import area_under_curve
from training.faithfulness.corpora import Row, all_marks, analyse, development_half, read_corpus
from training.faithfulness.reports import read_reports

_ROWS = 10_000
_READ = (500, 350)  # the sizes of the samples of outputs that the proofs were corrected on


def is_error_marked(item: gfd.ItemResult) -> bool:
    error = item.extra["labels"]["errors"][0]
    return any(overlap((f.start, f.end), (error["start"], error["end"])) for f in item.findings)


def is_claim_marked(item: gfd.ItemResult) -> bool:
    """Tell whether the sentence with the error has a finding. A wrong name shows in its figure."""
    error = item.extra["labels"]["errors"][0]
    return any(
        claim.status in ("contradicted", "unsupported")
        and overlap((claim.start, claim.end), (error["start"], error["end"]))
        for claim in item.claims
    )


def real_outputs(data: Path, part: str) -> list[Row]:
    """Return the reports of real systems on one half of the sources."""
    with gzip.open(data / "quintd/labelled.jsonl.gz", "rt", encoding="utf-8") as file:
        rows = [json.loads(line) for line in file]
    for name in ("d2t_eval", "quintd_owid", "basketball"):
        rows += read_corpus(data, name, "train") + read_corpus(data, name, "dev")
    return [own for own in rows if is_tuning(json.dumps(own["source"])) == (part == "tuning")]


def unread(rows: list[Row]) -> list[Row]:
    """Leave out the outputs that the proofs were corrected on."""
    for size in _READ:
        read = {own["id"] for own in Random(0).sample(rows, size)}
        rows = [own for own in rows if own["id"] not in read]
    return rows


@dataclass(frozen=True)
class Benchmark:
    data: Path
    model: str
    part: str
    firings: Path | None

    def evaluate(self, rows: list[Row]) -> Results:
        numbered = [own | {"id": str(number)} for number, own in enumerate(rows)]
        options = {"faithfulness.model": self.model}
        return gfd.evaluate(numbered, metrics=[RISK, HALLUCINATION], options=options).items

    def reports(self) -> None:
        items = self.evaluate(
            [own for _, rows in read_reports(Path(__file__).parent) for own in rows]
        )
        correct = [item for item in items if not is_faulty(item)]
        heading("table reports", "texts", "share")
        row("correct, left alone", len(correct), mean(not item.findings for item in correct) * 1.0)
        by_kind = defaultdict(list)
        for item in filter(is_faulty, items):
            by_kind["all"].append(item)
            by_kind[item.extra["error"]].append(item)
        heading("planted error", "texts", "its claim is marked", "its own words are marked")
        for kind, own in sorted(by_kind.items()):
            row(
                kind,
                len(own),
                *(float(mean(map(f, own))) for f in (is_claim_marked, is_error_marked)),
            )
        row(
            "AUC",
            len(items),
            area_under_curve([i.scores[RISK] for i in items], list(map(is_faulty, items))),
            "",
        )

    def tabfact(self) -> None:
        items = self.evaluate(development_half(self.data, "tabfact", tuning=self.part == "tuning"))
        heading("tabfact", "statements", "AUC")
        row(
            self.part,
            len(items),
            area_under_curve([i.scores[RISK] for i in items], list(map(is_faulty, items))),
        )

    def precision(self) -> None:
        """Count the clear contradictions of each kind of proof, and those that a person marked."""
        firings = []
        for own in unread(real_outputs(self.data, self.part)):
            people = all_marks(own)[: 1 + len(own["labels"].get("other_annotators", ()))]
            marks = [span for spans in people for span in spans]
            for claim, given in analyse(own).inputs.items():
                firings += [
                    {
                        "id": own["id"],
                        "kind": calculation.kind,
                        "doubt": round(calculation.doubt, 2),
                        "is_marked": any(overlap(calculation.span, span) for span in marks),
                        "is_claim_marked": any(overlap(claim.span, span) for span in marks),
                        "claim": claim.text,
                        "words": own["text"][slice(*calculation.span)],
                        "working": calculation.working,
                    }
                    for calculation in given.calculations
                    if calculation.doubt >= CLEAR
                ]
        heading(
            "proof", "firings", "on words that a person marked", "in a claim that a person marked"
        )
        for kind in sorted({firing["kind"] for firing in firings}):
            own = [firing for firing in firings if firing["kind"] == kind]
            row(
                kind,
                len(own),
                *(float(mean(f[key] for f in own)) for key in ("is_marked", "is_claim_marked")),
            )
        if self.firings:
            self.firings.write_text("".join(json.dumps(firing) + "\n" for firing in firings))

    def speed(self) -> None:
        rng = Random(0)
        records = [
            {
                "store": f"Store {n}",
                "region": rng.choice(["North", "South"]),
                "revenue_usd": rng.randrange(10**6),
                "staff": rng.randrange(5, 90),
            }
            for n in range(_ROWS)
        ]
        text = io.StringIO()
        writer = csv.DictWriter(text, list(records[0]))
        writer.writeheader()
        writer.writerows(records)
        claims = [
            f"Store 77 took ${records[77]['revenue_usd']:,}.",
            f"Revenue came to ${sum(record['revenue_usd'] for record in records):,} in total.",
            "Store 512 had the highest revenue.",
            "Store 9 has 20% more staff than Store 10.",
            "In all, 1,200 stores have more than 80 staff.",
        ]
        self.evaluate([{"text": "It costs $5.", "source": "It is free."}])  # loads the models
        heading(f"{_ROWS:,} rows", "seconds for the first claim", "for a later one: mean", "most")
        for name, source in (("records", records), ("CSV", text.getvalue())):
            seconds = []
            for claim in claims:
                started = time.process_time()
                self.evaluate([{"text": claim, "source": source}])
                seconds.append(time.process_time() - started)
            row(name, seconds[0], mean(seconds[1:]), max(seconds[1:]))


if __name__ == "__main__":
    parser = data_parser(__doc__)
    parser.add_argument("--model", default="default")
    parser.add_argument("--part", choices=["reported", "tuning"], default="reported")
    parser.add_argument("--firings", type=Path, help="write each firing of a proof to this file")
    add_only(parser, ("reports", "tabfact", "precision", "speed"))
    arguments = parser.parse_args()
    benchmark = Benchmark(arguments.data, arguments.model, arguments.part, arguments.firings)
    for name in arguments.only:
        getattr(benchmark, name)()
