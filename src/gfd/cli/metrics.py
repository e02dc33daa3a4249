"""gfd metrics"""

from argparse import Namespace
from dataclasses import fields

from rich import box
from rich.table import Table
from rich.text import Text

from gfd.cli.console import standard_output
from gfd.cli.status import Status
from gfd.metrics import registry


def run(_: Namespace) -> Status:
    defaults = registry.default_names(has_sources=True)
    table = Table("metric", "what it measures, and its options", "needs", box=box.SIMPLE_HEAD)
    table.columns[0].no_wrap = True
    for name, metric in registry.known_metrics().items():
        about = Text(metric.description + ("" if metric.higher_is_better else "; lower is better"))
        for option in fields(metric):
            default = str(option.default).lower()
            about.append(f"\n  {option.name}={default}: {option.metadata['help']}", "dim")
        needs = ["model"] * metric.needs_syntax + ["source"] * metric.needs_source
        table.add_row(Text(name + " *" * (name in defaults), "bold"), about, ", ".join(needs))
    console = standard_output()
    console.print(table)
    console.print(
        f"* runs by default, and is selected by its family: {', '.join(registry.FAMILIES)}."
    )
    console.print("To change an option: --set diversity.word.window=15")
    return Status.DONE
