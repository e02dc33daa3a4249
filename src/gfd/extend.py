"""What another package needs to add a metric. docs/extending.md has an example."""

from gfd.metrics.contract import ItemMetric, SystemMetric, UndefinedError, option, share

__all__ = ["ItemMetric", "SystemMetric", "UndefinedError", "option", "share"]
