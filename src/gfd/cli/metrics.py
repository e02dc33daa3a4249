"""`gfd metrics` lists the metrics and their options."""

from argparse import Namespace
from dataclasses import fields
from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from gfd.cli.console import standard_output
from gfd.cli.status import Status
from gfd.core.options import shown
from gfd.grammar.engines import GrammarSettings
from gfd.pipeline import registry
from gfd.pipeline.settings import FaithfulnessSettings
from gfd.tasks import built_in_tasks
from gfd.tasks.contract import Task


def run(arguments: Namespace) -> Status:
    """Print a table of the general metrics, those of each task, and the shared options."""
    defaults = registry.default_names(True, Task())
    table = Table("metric", "what it measures, and its options", "needs", box=box.SIMPLE_HEAD)
    table.columns[0].no_wrap = True
    shared: list[Any] = [GrammarSettings, FaithfulnessSettings]
    for name, metric in registry.known_metrics().items():
        about = Text(metric.description + ("" if metric.higher_is_better else "; lower is better"))
        needs = {
            "model": metric.needs_syntax or metric.needs_entailment,
            "source": metric.needs_source,
            "references": metric.needs_references,
            "neural extra": metric.needs_neural,
        }
        label = Text(f"{name} *" if name in defaults else name, "bold")
        needed = ", ".join(need for need, is_needed in needs.items() if is_needed)
        table.add_row(label, about + _options(metric), needed)
    for task in built_in_tasks().values():
        for metric in task.metrics:
            table.add_row(Text(metric.name, "bold"), metric.description, f"--task {task.name}")
    for settings in shared:
        table.add_row(Text(settings.name), Text("options of the family") + _options(settings))
    console = standard_output()
    console.print(table)
    console.print(f"* runs by default. A family selects several: {', '.join(registry.FAMILIES)}.")
    console.print("To change an option: --set diversity.word.window=15")
    return Status.DONE


def _options(owner: Any) -> Text:
    lines = (f"\n  {f.name}={shown(f.default)}: {f.metadata['help']}" for f in fields(owner))
    return Text("".join(lines), "dim")
