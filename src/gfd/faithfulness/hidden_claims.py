"""Find the greetings and headings that claim something after all."""

import re
from collections.abc import Sequence

from gfd.faithfulness.claims import Stretch
from gfd.sources.mentions import Mention
from gfd.text.quantities import Number
from gfd.text.terms import content_terms

_MAX_COUNT_OF_POINTS = 20
_NUMBERED_PART = re.compile(r"(?:step|part|section|question|option) $", re.IGNORECASE)
_GREETING = re.compile(r"(?:hi|hello|hey|dear|good|thanks?)\b", re.IGNORECASE)
_LENGTH_OF_ANSWER = re.compile(r"[ -](?:word|sentence|character)")


def is_asked(mention: Mention, question: str) -> bool:
    """Tell whether a name or a figure is repeated from the question."""
    asked = content_terms(question)
    return all(any(map(term.says, asked)) for term in mention.terms)


def hides_claim(stretch: Stretch, mentions: Sequence[Mention], text: str, question: str) -> bool:
    """Tell whether a greeting or a heading brings in a name or a quantity of its own."""
    if stretch.role not in ("courtesy", "heading"):
        return False
    # Headings are full of capitals that make no name, and greetings name the reader.
    is_offer = stretch.role == "courtesy" and not _GREETING.match(stretch.text)
    return any(
        mention.terms[0].quantity or (is_offer and not mention.in_source)
        for mention in mentions
        if not (_is_about_the_answer(mention, text) or is_asked(mention, question))
    )


def _is_about_the_answer(mention: Mention, text: str) -> bool:
    """Recognise the figures of "Here are 3 steps", "Step 2" and "in 100 words"."""
    quantity = mention.terms[0].quantity
    if not isinstance(quantity, Number) or quantity.units:
        return False
    is_count = quantity.step == 1 and quantity.value <= _MAX_COUNT_OF_POINTS
    is_position = _NUMBERED_PART.search(text, max(0, mention.start - 12), mention.start)
    return bool(is_count or is_position or _LENGTH_OF_ANSWER.match(text, mention.end))
