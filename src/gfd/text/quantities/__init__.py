"""Find the numbers, dates and times in a text, and tell when two of them agree."""

from gfd.text.quantities.agreement import agrees, in_units_of, satisfies
from gfd.text.quantities.dates import MONTHS, WEEKDAYS, weekdays
from gfd.text.quantities.finding import find_quantities
from gfd.text.quantities.kinds import Date, Number, Quantity, Time

__all__ = [
    "MONTHS",
    "WEEKDAYS",
    "Date",
    "Number",
    "Quantity",
    "Time",
    "agrees",
    "find_quantities",
    "in_units_of",
    "satisfies",
    "weekdays",
]
