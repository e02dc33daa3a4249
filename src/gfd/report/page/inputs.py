"""Find the outputs that different systems gave for one input, to show them side by side."""

from collections import defaultdict, deque
from collections.abc import Hashable, Sequence

from gfd.core.items import source_key
from gfd.core.results import ItemResult
from gfd.io.pairing import id_key

_Keys = tuple[Hashable, ...]


def input_numbers(items: Sequence[ItemResult]) -> list[int]:
    """Number the inputs, and return each output's. An input has at most one output of a system."""
    by_system: dict[str, dict[int, _Keys]] = defaultdict(dict)
    for index, item in enumerate(items):
        by_system[item.system][index] = _keys(item)
    inputs: list[_Keys] = []
    numbers = [0] * len(items)
    for outputs in by_system.values():
        matches = _matches(outputs, inputs)
        for index, keys in outputs.items():
            numbers[index] = matches.get(index, len(inputs))
            if index not in matches:
                inputs.append(keys)
    return numbers


def _keys(item: ItemResult) -> _Keys:
    """Return the ways to recognise an output's input, the surest first. None matches nothing."""
    source = None if item.source is None else source_key(item.source)
    asked = (item.question, item.context) if item.question or item.context else None
    return (
        (id_key(item.id), source, asked),
        (source, asked) if source or asked else None,
        asked,  # Two systems may have retrieved different passages for one question.
    )


def _matches(outputs: dict[int, _Keys], inputs: list[_Keys]) -> dict[int, int]:
    """Map the indices of one system's outputs to the numbers of the known inputs."""
    matches: dict[int, int] = {}
    for way in range(len(inputs[0]) if inputs else 0):
        taken = set(matches.values())
        free: dict[Hashable, deque[int]] = defaultdict(deque)
        for number, keys in enumerate(inputs):
            if number not in taken and keys[way]:
                free[keys[way]].append(number)
        for index, keys in outputs.items():
            if index not in matches and free[keys[way]]:
                matches[index] = free[keys[way]].popleft()
    return matches
