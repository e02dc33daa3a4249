"""Load the engine, the model and the domain that a run's metrics need."""

import os
from collections.abc import Mapping
from dataclasses import dataclass

from gfd.errors import UnavailableError
from gfd.facts.checker import Checker
from gfd.facts.domain import NO_DOMAIN
from gfd.facts.domain_file import load_domain
from gfd.metrics.contract import Metric
from gfd.metrics.settings import RULES_ALONE, Configuration
from gfd.runtime.entailment import load_judge
from gfd.syntax.analysis import Engine
from gfd.syntax.builtin.engine import BuiltinEngine


@dataclass(frozen=True)
class Tools:
    engine: Engine | None
    checker: Checker
    failures: Mapping[str, str]
    """The metrics that lack something, and what."""

    def signature(self, metric: Metric) -> list[str]:
        checker, parts = self.checker, [metric.load()]
        if metric.needs_source:
            parts.append(f"domain:{checker.domain.signature}")
        if metric.needs_entailment:
            parts += [
                f"entailment:{checker.judge.signature if checker.judge else RULES_ALONE}",
                f"findings_below:{checker.threshold:g}",
                f"cover_all:{str(checker.cover_all).lower()}",
            ]
        if self.engine and _parses(metric, checker.judge is not None):
            parts += self.engine.signature.split("|")
        return parts


def load_tools(configuration: Configuration, domain: str | os.PathLike[str] | None) -> Tools:
    metrics, grammar, faithfulness = configuration
    loaded = NO_DOMAIN if domain is None else load_domain(domain)
    uses_model = faithfulness.model.lower() != RULES_ALONE
    parsing = [metric.name for metric in metrics if _parses(metric, uses_model)]
    judging = [metric.name for metric in metrics if metric.needs_entailment and uses_model]
    engine = judge = None
    failures: dict[str, str] = {}
    try:
        engine = BuiltinEngine(grammar.threshold, grammar.full_sentences) if parsing else None
    except UnavailableError as error:
        failures = dict.fromkeys(parsing, str(error))
    try:
        judge = load_judge(faithfulness.model) if judging else None
    except UnavailableError as error:
        failures |= dict.fromkeys(judging, str(error))
    for metric in metrics:
        try:
            metric.load()
        except UnavailableError as error:
            failures[metric.name] = str(error)
    checker = Checker(loaded, judge, faithfulness.threshold, faithfulness.cover_all)
    return Tools(engine, checker, failures)


def _parses(metric: Metric, uses_model: bool) -> bool:
    """Faithfulness needs derivations only to cut clauses for the model."""
    return metric.needs_syntax and (uses_model or not metric.needs_entailment)
