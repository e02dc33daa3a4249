"""From whole matches to a row for each event."""

from collections.abc import Iterator, Mapping
from typing import Any

from gfd.errors import InputError
from gfd.readers.files import read_rows
from gfd.tasks.football.match import HALF, read_moment

_OF_THE_MATCH = ("date", "home", "away", "venue")
_OF_AN_EVENT = ("type", "minute", "added_time", "team", "player", "kind", "assist", "score")


def event_rows(path: str) -> Iterator[dict[str, Any]]:
    for number, row in enumerate(read_rows(path, "source", ()), 1):
        match_id = row.fields.get("id", number)
        try:
            sources = list(sources_of(row.fields))
            for source in sources:
                read_moment(source)
        except (LookupError, TypeError, InputError) as error:
            raise InputError(
                f"{row.origin} is no match ({error!r}). It needs home, away and events; "
                "docs/tasks.md lists their fields."
            ) from error
        for index, source in enumerate(sources):
            yield {"id": f"{match_id}-{index}", "match_id": match_id, "source": source}


def sources_of(match: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """Its goals, red cards, half time and full time, in order."""
    shared = {key: match[key] for key in _OF_THE_MATCH if key in match}
    events = [event for event in match["events"] if event["type"] in ("goal", "red_card")]
    for ending, is_first_half in (("half_time", True), ("full_time", False)):
        for event in (event for event in events if (event["minute"] <= HALF) == is_first_half):
            own = {key: event[key] for key in _OF_AN_EVENT if key in event}
            yield shared | own | {"events": match["events"]}
        goals = [
            e for e in events if e["type"] == "goal" and (e["minute"] <= HALF or not is_first_half)
        ]
        score = [sum(goal["team"] == match[side] for goal in goals) for side in ("home", "away")]
        yield shared | {"type": ending, "score": score, "events": match["events"]}
