"""Load the engine, the model and the domain that a run's metrics need."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from gfd.errors import UnavailableError
from gfd.facts.checker import Checker
from gfd.facts.domain import Domain
from gfd.metrics.contract import Metric
from gfd.metrics.document import Analysers
from gfd.metrics.settings import RULES_ALONE, Configuration
from gfd.options import shown
from gfd.runtime.entailment import load_judge
from gfd.syntax.engines import PROFILE, GrammarSettings, load_engine, reads_english, unhonoured

_T = TypeVar("_T")


@dataclass(frozen=True)
class Tools:
    analysers: Analysers
    failures: Mapping[str, str]
    """The metrics that lack something, and what."""
    caveat: str | None

    def signature(self, metric: Metric) -> list[str]:
        engine, stored, _, clause_parser, checker = self.analysers
        parts = [metric.load()]
        if metric.needs_source:
            parts.append(f"domain:{checker.domain.signature}")
        if metric.needs_entailment:
            parts += [
                f"entailment:{checker.judge.signature if checker.judge else RULES_ALONE}",
                f"findings_below:{checker.threshold:g}",
                f"cover_all:{shown(checker.cover_all)}",
            ]
        if parser := metric.needs_syntax and (clause_parser if metric.needs_entailment else engine):
            parts += parser.signature.split("|")
        elif stored and metric.needs_syntax and not metric.needs_entailment:
            parts += ["engine:erg", "grammar:as-in-profile", *stored.signature.split("|")]
        return parts


def load_tools(configuration: Configuration, domain: Domain) -> Tools:
    metrics, name, grammar, faithfulness = configuration
    failures: dict[str, str] = {}

    def load(users: Sequence[Metric], make: Callable[[], _T]) -> _T | None:
        try:
            return make() if users else None
        except UnavailableError as error:
            failures.update({metric.name: str(error) for metric in users})
            return None

    uses_model = faithfulness.model.lower() != RULES_ALONE
    judging = [metric for metric in metrics if metric.needs_entailment and uses_model]
    parsing = [metric for metric in metrics if metric.needs_syntax and not metric.needs_entailment]
    # Faithfulness needs derivations only to cut clauses for the model, whatever the engine.
    cutting = [metric for metric in judging if metric.needs_syntax]
    adaptation = domain.adaptation
    if name == "builtin":
        engine = load(parsing + cutting, lambda: load_engine(name, grammar, adaptation))
        clause_parser = engine if cutting else None
    else:
        engine = load(parsing * (name != PROFILE), lambda: load_engine(name, grammar, adaptation))
        clause_parser = load(cutting, lambda: load_engine("builtin", GrammarSettings(), adaptation))
    judge = load(judging, lambda: load_judge(faithfulness.model))
    for metric in metrics:
        load([metric], metric.load)
    analysers = Analysers(
        engine,
        grammar.standard if name == PROFILE else None,
        reads_english(name, grammar),
        clause_parser,
        Checker(domain, judge, faithfulness.threshold, faithfulness.cover_all),
    )
    return Tools(analysers, failures, unhonoured(name, grammar, adaptation) if parsing else None)
