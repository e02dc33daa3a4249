"""Fill in a study's templates, so that users' text stays text in a page and in YAML."""

import json
import math

import yaml
from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape


def render(template: str, **values: object) -> bytes:
    """Return a filled template as UTF-8. In a page, every string is escaped."""
    return _ENVIRONMENT.get_template(template).render(values).encode("utf-8", "replace")


def _as_yaml(value: object) -> str:
    """Write a value as YAML on one line, with every string in double quotes."""
    as_text = json.loads(json.dumps(value), parse_int=str, parse_float=str)
    return yaml.safe_dump(
        as_text,
        default_style='"',
        default_flow_style=True,
        width=math.inf,
        allow_unicode=True,
        sort_keys=False,
    ).strip()


_ENVIRONMENT = Environment(
    loader=PackageLoader("gfd.studies"),
    autoescape=select_autoescape(["html"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_ENVIRONMENT.filters["yaml"] = _as_yaml
