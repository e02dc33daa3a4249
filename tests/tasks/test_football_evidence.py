import pytest

from gfd.tasks.football.claims import _PATTERNS
from gfd.tasks.football.evidence import FIELDS_OF_CLAIM
from tests.tasks.test_football import FULL, LEAD, OPENER, RED, check


@pytest.mark.parametrize(
    ("source", "text", "words", "status", "paths"),
    [
        (OPENER, "Adler scores.", "Adler", "contradicted", ["player"]),
        (OPENER, "It is 2-0.", "2-0", "contradicted", ["score"]),
        (OPENER, "What a day for the Clarets.", "Clarets", "supported", ["away"]),
        (LEAD, "Adler has a brace.", "brace", "supported", ["events.2.player", "player"]),
        (RED, "Burnley are down to nine men.", "nine", "contradicted", ["events.1.team"]),
        (FULL, "There was a penalty.", "penalty", "supported", ["events.2.kind"]),
        (FULL, "Corrie was sent off.", "sent off", "supported", ["events.1.player"]),
    ],
)
def test_a_claim_points_at_the_fields_that_decided_it(source, text, words, status, paths):
    item = check(text, source, "support")
    (claim,) = [claim for claim in item.claims if words in text[claim.start : claim.end]]
    found = [".".join(map(str, place.path)) for place in claim.evidence]
    assert (claim.status, found[: len(paths)]) == (status, paths)
    assert all(place.quote(source) for place in claim.evidence)
    assert (claim.evidence in [f.evidence for f in item.findings]) == (status != "supported")


def test_an_unknown_name_has_one_finding_which_has_evidence():
    (finding,) = check("Burnley thank Zamora.", FULL, "entities", "support").findings
    assert finding.kind == "unsupported"
    assert [place.path for place in finding.evidence] == [("home",), ("away",), ("venue",)]


def test_an_omission_points_at_its_field():
    (finding,) = check("Reyl scores.", OPENER, "coverage").findings
    assert [place.quote(OPENER) for place in finding.evidence] == ["Burnley"]


def test_every_kind_of_claim_has_its_fields():
    assert {kind for kind, _ in _PATTERNS} == set(FIELDS_OF_CLAIM)
