"""Join the page's script and its styles from their files in `templates/`."""

from importlib.resources import files

_TEMPLATES = files("gfd.report") / "templates"
# The files of the script share one scope. Only the last one runs anything when the page opens.
_SCRIPT = """
    dom data address names filters search review downloads scene source sentences text selection
    evidence derivation findings heading output changes side-by-side list
    keyboard curves tooltip start
    """
_STYLES = "base layout charts tables marks outputs source derivation phone print"


def script() -> str:
    """Return the whole script."""
    return '"use strict";\n' + _joined("script", _SCRIPT, "js")


def stylesheet() -> str:
    """Return all the styles."""
    return _joined("styles", _STYLES, "css")


def _joined(folder: str, names: str, ending: str) -> str:
    paths = (_TEMPLATES / folder / f"{name}.{ending}" for name in names.split())
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)
