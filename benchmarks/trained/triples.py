"""Step-by-Step on the seen categories of WebNLG 2017, beside the same realiser with no plan."""

from random import Random

import gfd
from benchmarks.measures import heading, row
from benchmarks.trained.runs import Runs, bleu_of, keep
from gfd.io.files import read_rows

CHECKED_OUTPUTS = 200


def webnlg(runs: Runs) -> None:
    train, dev, test = (
        str(runs.data / f"webnlg/enriched-v1.6/{name}.xml.gz") for name in ("train", "dev", "test")
    )
    seen = {entry.fields["category"] for entry in read_rows(train, "source", ())}
    inputs = [dict(entry.fields) for entry in read_rows(test, "source", ())]
    inputs = [entry for entry in inputs if entry["category"] in seen and any(entry["references"])]
    heading(f"{len(inputs)} inputs", "BLEU", "omissions", "inventions")
    for name, plan in (("step-by-step", True), ("step-by-step-no-plan", False)):
        model = runs.model(name, "step-by-step", train, validation=dev, minutes=6, plan=plan)
        rows = model.generate(inputs)
        checked = Random(0).sample(rows, CHECKED_OUTPUTS)
        items = gfd.evaluate(checked, metrics=["faithfulness"]).items
        kinds = [{finding.kind for finding in item.findings} for item in items]
        figures = {
            "inputs": len(rows),
            "bleu": bleu_of(rows),
            "outputs checked": len(checked),
            "with an omission": sum("omission" in own for own in kinds),
            "with an invention": sum(bool(own & {"contradiction", "unsupported"}) for own in kinds),
        }
        row(name, figures["bleu"], figures["with an omission"], figures["with an invention"])
        keep(name, figures, runs.folder / name)
    row("published, on seen and unseen categories", "45.5 to 47.3", "", "")
