"""`gfd compare` tests whether the differences between systems are real, and checks gates."""

from argparse import Namespace
from functools import partial

from gfd.analysis.comparison import compare, systems_of
from gfd.cli import complain
from gfd.cli.console import deliver
from gfd.cli.status import Status
from gfd.core.result_file import load
from gfd.core.writing import check_destination
from gfd.io import short_names
from gfd.report.comparison_files import check_comparison_file, write_comparison
from gfd.report.differences import show_comparison
from gfd.report.gate_verdicts import headline


def run(arguments: Namespace) -> Status:
    """Load the results, compare their systems, print or save the comparison, and check gates."""
    check_destination(arguments.json, arguments.results)
    for path in arguments.output:
        check_comparison_file(path, has_gates=bool(arguments.fail_if_worse))
        check_destination(path, [*arguments.results, arguments.json])
    labels = dict(zip(arguments.results, short_names(arguments.results), strict=True))
    results = {label: load(path) for path, label in labels.items()}
    systems, baseline = systems_of(results), arguments.baseline
    comparison = compare(
        results,
        baseline=baseline if baseline in systems else labels.get(baseline, baseline),
        seed=arguments.seed,
        fail_if_worse=arguments.fail_if_worse,
    )
    for path in arguments.output:
        write_comparison(comparison, path)
    deliver(comparison, arguments.json, partial(show_comparison, comparison, systems))
    if comparison.passed:
        return Status.DONE
    complain(f"{headline(comparison.gates)}.")
    return Status.GATE_FAILED
