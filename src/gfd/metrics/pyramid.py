"""The Pyramid method (Nenkova and Passonneau, 2004), with the checker in the annotator's place."""

import math
from dataclasses import dataclass

from gfd.core.options import option
from gfd.core.results import Finding
from gfd.faithfulness.cleaning import visible_text
from gfd.faithfulness.content_units import ContentUnit, read_units
from gfd.faithfulness.coverage import probabilities_said
from gfd.faithfulness.unit_cutting import cut_units
from gfd.metrics.contract import ItemMetric, Measurement, UndefinedError, share
from gfd.metrics.document import Document


@dataclass(frozen=True)
class Pyramid(ItemMetric):
    """Asks the checker of each content unit whether the text expresses it."""

    name = "pyramid"
    description = "share of the content units' weight that the text expresses"
    needs_entailment = True

    scoring: str = option(
        "expected",
        "count units by probability, or as all or nothing, or with the original normalisation",
        choices=("expected", "present", "original"),
    )

    def measure(self, document: Document) -> Measurement:
        item, domain = document.item, document.annotators.domain
        config = document.annotators.faithfulness
        judge, threshold = config.judge, config.threshold
        if judge is None:
            raise UndefinedError("units are checked by a model, and faithfulness.model is none")
        units = read_units(item.units) or cut_units(item.references, judge, threshold, domain)
        if not units:
            raise UndefinedError("the output has no units, and no reference to cut them from")
        wordings = [[unit.text] for unit in units]
        said = probabilities_said(visible_text(item.text), wordings, judge, domain)
        is_present = [not document.is_empty and one >= threshold for one in said]
        counted = said if self.scoring == "expected" else list(map(float, is_present))
        weights = [unit.weight for unit in units]
        expressed = math.fsum(w * count for w, count in zip(weights, counted, strict=True))
        if self.scoring == "original":  # The whole is the best that as many units could weigh.
            weights = sorted(weights, reverse=True)[: max(1, sum(is_present))]
        absent = (unit for unit, present in zip(units, is_present, strict=True) if not present)
        return share(expressed / math.fsum(weights), findings=list(map(_omission, absent)))


def _omission(unit: ContentUnit) -> Finding:
    weight = "" if unit.weight == 1 else f" (weight {unit.weight:g})"
    return Finding(
        quality="faithfulness",
        kind="omission",
        message=f"the text does not say '{unit.text}'{weight}",
        fact=unit.text,
        decided_by="model",
    )
