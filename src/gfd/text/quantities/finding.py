"""Run the readers of each kind of quantity over a text, the most particular first."""

from gfd.text.quantities.dates import date_readers
from gfd.text.quantities.fractions import fraction_readers
from gfd.text.quantities.kinds import Quantity
from gfd.text.quantities.numbers import find_numbers
from gfd.text.quantities.times import time_readers


def find_quantities(text: str) -> list[Quantity]:
    """Find the numbers, dates and times in a text, in order. They never overlap."""
    quantities: list[Quantity] = []
    # Most texts have no date, time or fraction, so each module first says what is worth trying.
    lower = text.casefold()
    for pattern, read in (*date_readers(lower), *time_readers(lower), *fraction_readers(lower)):
        parts, position = [], 0
        for match in pattern.finditer(text):
            for quantity in read(match) if match.start() >= position else ():
                quantities.append(quantity)
                # Blank it out, so that its digits are not read again as numbers.
                parts += [text[position : quantity.start], "\0" * (quantity.end - quantity.start)]
                position = quantity.end
        text = "".join([*parts, text[position:]])
    return sorted([*quantities, *find_numbers(text)], key=lambda quantity: quantity.start)
