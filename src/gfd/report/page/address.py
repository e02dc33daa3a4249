"""Write the links that lead to a view of the page. `templates/script/address.js` reads them."""

from urllib.parse import urlencode

from gfd.report.marking import printable


def outputs_link(**settings: str) -> str:
    """Return the link to the list of outputs, with settings such as `system` and `kind`."""
    return "#outputs?" + urlencode({printable(k): printable(v) for k, v in settings.items()})


def slice_link(field: str, label: str, **settings: str) -> str:
    """Return the link to the outputs that have this value in a `--by` field."""
    return outputs_link(**{f"by.{field}": label}, **settings)
