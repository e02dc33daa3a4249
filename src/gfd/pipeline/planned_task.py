"""Give each item's source as a run's task and its source format present it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from gfd.core.errors import InputError, located
from gfd.core.items import Item, origin
from gfd.core.source_formats import AUTO
from gfd.metrics.contract import Metric
from gfd.sources.fact import Source
from gfd.sources.read import read_source
from gfd.tasks import built_in_tasks
from gfd.tasks.contract import Task


def is_built_in_task(task: Task) -> bool:
    """Tell whether a task comes with gfd. A subclass of one does not."""
    return type(task) in map(type, built_in_tasks().values())


class _SourceWithFormat(NamedTuple):
    value: Any
    source_format: str


@dataclass(frozen=True)
class PlannedTask:
    """A task as one run applies it."""

    task: Task
    source_format: str
    needs_source: bool
    """Whether a metric of the run needs sources. If none does, a bad source counts as none."""

    @property
    def metrics(self) -> Sequence[type[Metric]]:
        """The task's own metrics."""
        return self.task.metrics

    def source(self, item: Item) -> Any:
        """Return all that decides how the item's source is read. It is part of the cache's key."""
        value = self._converted(item)
        if value is None or self.source_format == AUTO:
            return value
        return _SourceWithFormat(value, self.source_format)

    def read(self, item: Item) -> Source | None:
        """Read the item's source. An error names the item's file and row."""
        with located(origin(item)):
            value = self._converted(item)
            try:
                return None if value is None else read_source(value, self.source_format)
            except InputError:
                if self.needs_source:
                    raise
                return None

    def _converted(self, item: Item) -> Any:
        try:
            return self.task.source(item)
        except InputError:
            # A user's own task may refuse a row for reasons that gfd does not know.
            if self.needs_source or not is_built_in_task(self.task):
                raise
            return None
