"""Tasks: settings in which the truth is known, so that faithfulness can be checked exactly."""

from gfd.tasks.registry import built_in_tasks, load_task

__all__ = ["built_in_tasks", "load_task"]
