"""Read any source as facts, or as a document."""

import json
from functools import lru_cache
from typing import Any

from gfd.sources.fact import Source
from gfd.sources.json_facts import make_fact, record_facts
from gfd.sources.meanings import read_meaning
from gfd.sources.passages import read_passages
from gfd.sources.tables.text_grids import has_markdown_table


def read_source(source: Any) -> Source:
    """Read a string or a JSON value as a `Source`.

    It raises InputError for a meaning representation that does not parse.
    """
    return _read(json.dumps(source))


@lru_cache(maxsize=4096)  # systems share their sources
def _read(serialised: str) -> Source:
    source = given = json.loads(serialised)
    passages = read_passages(given) or []
    if passages and all(isinstance(part, str) for part in given):
        source = [given] if _is_lone_triple(given) else "\n".join(given)
    elif passages:
        document = "\n".join(filter(None, (part for p in passages for part in (p.title, p.text))))
        return Source(document=document, passages=tuple(passages), given=given)
    if not isinstance(source, str):
        facts = record_facts(source)
    elif not has_markdown_table(source) and (statements := read_meaning(source)) is not None:
        facts = [make_fact(*statement) for statement in statements]
    else:
        return Source(document=source, passages=tuple(passages), given=given)
    return Source(tuple(dict.fromkeys(facts)), given=given)


def _is_lone_triple(parts: list[str]) -> bool:
    is_prose = any(part.endswith((".", "]", ")")) or " | " in part for part in parts[:2])
    return len(parts) == 3 and not is_prose and len(parts[1].split()) <= 5
