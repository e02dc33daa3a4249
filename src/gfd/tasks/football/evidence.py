"""Point at the fields of an event that decided a ruling."""

from collections.abc import Mapping, Sequence
from typing import Any

from gfd.core.evidence import Evidence, value_at_path
from gfd.sources.domain import Domain
from gfd.sources.mentions import Mention
from gfd.sources.passages import Path
from gfd.tasks.football.clubs import known_names
from gfd.tasks.football.match import GOAL_EFFECTS, Event
from gfd.text.terms import Term, content_terms

# The fields that decide each kind of claim in claims.toml.
FIELDS_OF_CLAIM = {
    "scorer": ("player",),
    "assist": ("assist", "player"),
    "credited": ("team",),
    "belongs": ("team", "player"),
    "sent_off": ("player", "type"),
    "men": ("team", "type"),
    "minute": ("minute", "added_time"),
    **dict.fromkeys(("brace", "hat_trick"), ("player",)),
    **dict.fromkeys(("penalty", "own_goal", "second_yellow", "straight_red"), ("kind",)),
    **dict.fromkeys((*GOAL_EFFECTS, "comeback"), ("score", "team")),
    **dict.fromkeys(("score", "ahead", "behind", "level", "goalless", "clean_sheet"), ("score",)),
}
_NAME_FIELDS = ("player", "assist", "home", "away", "venue")
_NUMBER_FIELDS = ("minute", "added_time", "score", "date")
# Where a source with none of the wanted fields still tells how the match went.
_LAST_RESORTS = ("events", "goals", "score", "type")


def fields_at(
    source: Mapping[str, Any], names: Sequence[str], events: Sequence[Event] = ()
) -> tuple[Evidence, ...]:
    """Point at the named fields of some events, or of the source's own event if none is given.

    A listed event that lacks those fields is meant as a whole.
    """
    paths: list[Path] = []
    for entry in [event.path for event in events] or [()]:
        found = [(*entry, name) for name in names if name in _entry(source, entry)]
        paths += found or [entry or (next(n for n in _LAST_RESORTS if n in _entry(source, ())),)]
    return tuple(Evidence(path=path) for path in dict.fromkeys(paths))


def fields_naming(
    mention: Mention, source: Mapping[str, Any], domain: Domain
) -> tuple[Evidence, ...]:
    """Point at the first field that has a name or a number.

    For one that the source lacks, point at the fields of its kind. A number that only follows from
    the source, such as the minutes left, has no field.
    """
    names = _NAME_FIELDS if mention.kind == "name" else _NUMBER_FIELDS
    key = "goals" if source.get("events") is None else "events"
    listed = [(key, at) for at in range(len(source.get(key) or ()))]
    for entry in [(), *listed]:
        fields = _entry(source, entry)
        for name in (name for name in names if name in fields):
            value = str(fields[name])
            spellings = known_names(value, domain) if name in ("home", "away") else [value]
            if any(_gives(mention, content_terms(spelling)) for spelling in spellings):
                return (Evidence(path=(*entry, name)),)
    return () if mention.in_source else fields_at(source, names)


def _gives(mention: Mention, terms: Sequence[Term]) -> bool:
    return mention.is_short_for(terms) or any(map(mention.terms[-1].says, terms))


def _entry(source: Any, path: Path) -> dict[str, Any]:
    """Return the fields of an event that have a value."""
    fields = value_at_path(source, path)
    return {name: value for name, value in fields.items() if value not in (None, "")}
