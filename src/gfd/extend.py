"""What another package needs to add a metric. docs/extending.md has an example."""

from gfd.metrics.contract import ItemMetric, SystemMetric, UndefinedError, share
from gfd.metrics.options import option

__all__ = ["ItemMetric", "SystemMetric", "UndefinedError", "option", "share"]
