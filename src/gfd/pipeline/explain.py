"""Score one text, and keep its annotations so that they can be shown."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from gfd.core.items import Item
from gfd.core.results import ItemResult
from gfd.core.source_formats import AUTO
from gfd.io.rows import check_items
from gfd.metrics.document import Document
from gfd.models.cache import Cache
from gfd.pipeline.plan import make_plan
from gfd.pipeline.scoring import Pipeline
from gfd.tasks.contract import Task
from gfd.text.special_tokens import special_token_in


@dataclass(frozen=True)
class Explanation:
    """One text's result, with the document from which it was scored."""

    document: Document
    result: ItemResult
    warnings: tuple[str, ...]
    failures: Mapping[str, str]
    """The metrics that could not run, and why."""


def explain(
    item: Item,
    options: Mapping[str, object],
    task: Task,
    domain: str | os.PathLike[str] | None,
    engine: str | None = None,
    source_format: str = AUTO,
    metrics: Iterable[str] | None = None,
    accept: str | os.PathLike[str] | None = None,
) -> Explanation:
    """Score one item. The arguments are those of `gfd.evaluate`, and nothing is cached on disk."""
    if metrics is None:
        metrics = _default_metrics(item, type(task) is not Task, engine)
    check_items([item])
    cache = Cache()
    plan = make_plan(
        [item],
        metrics,
        options,
        task,
        domain,
        engine,
        None,
        source_format,
        cache=cache,
        accept=accept,
    )
    pipeline = Pipeline(plan, cache)
    job, document = pipeline.look_up(item), pipeline.document(item)
    result = pipeline.finish(job, pipeline.compute(document, job.known)).result
    warnings = ["the text does not look like English."] if document.is_foreign else []
    if token := special_token_in(item.text):
        warnings.append(f"the text has a model's special token, {token}.")
    warnings += dict.fromkeys([*pipeline.failures.values(), *pipeline.caveats])
    return Explanation(document, result, tuple(warnings), pipeline.failures)


def _default_metrics(item: Item, has_task: bool, engine: str | None) -> list[str]:
    """Return grammaticality and, if the item has a source or a task, faithfulness."""
    metrics = ["grammaticality"]
    if engine in (None, "builtin"):
        metrics.append("acceptability")
    if item.source is not None or has_task:
        metrics.append("faithfulness")
    if item.source is not None and not has_task:
        metrics.append("faithfulness.risk")
    return metrics
