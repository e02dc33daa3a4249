"""Build HTML so that a string is text unless we made it markup."""

from collections.abc import Iterable
from html import escape

from gfd.report.marking import printable


class Markup(str):
    __slots__ = ()


Content = str | Iterable["Content"] | None


def tag(name: str, *content: Content, **attributes: object) -> Markup:
    """`class_` is class, and `aria_label` is aria-label. An attribute that is None is left out."""
    listed = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(printable(str(value)))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Markup(f"<{name}{listed}>{join(content)}</{name}>")


def join(content: Content) -> Markup:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else Markup(escape(printable(content)))
    return Markup("".join(map(join, content or ())))
