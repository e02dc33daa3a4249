"""Compare text that has been through a spreadsheet."""

import unicodedata


def comparable_text(cell: object) -> str:
    """Return a cell's text without what may change on its way through a spreadsheet.

    That is its white space, its Unicode form, and the apostrophe that guards against formulas.
    """
    text = "" if cell is None else str(cell)
    text = text.encode("utf-8", "backslashreplace").decode()  # as gfd writes a lone surrogate
    return " ".join(unicodedata.normalize("NFC", text).split()).lstrip("' ")
