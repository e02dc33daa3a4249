"""Read the words that people use for true and false."""

_TRUTH_WORDS = {"yes": True, "true": True, "no": False, "false": False}
_SHORT_FORMS = {
    **dict.fromkeys(["y", "t", "1", "1.0"], True),
    **dict.fromkeys(["n", "f", "0", "0.0"], False),
}


def truth_of(word: str) -> bool | None:
    """Return True for "yes" or "true", False for "no" or "false", and None for any other word.

    Letter case does not matter.
    """
    return _TRUTH_WORDS.get(word.lower())


def truth_of_cell(cell: str) -> bool | None:
    """Read a word as `truth_of` does, and also the initials and digits that people put in cells."""
    return _SHORT_FORMS.get(cell.lower(), truth_of(cell))


def yes_or_no(truth: bool) -> str:
    """Return the word in which gfd states a truth value."""
    return "yes" if truth else "no"
