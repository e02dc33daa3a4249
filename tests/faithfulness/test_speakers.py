"""What the model reads of a transcript."""

import pytest

from gfd.faithfulness.speakers import with_speakers_named
from gfd.sources.domain import NO_DOMAIN
from gfd.sources.excerpts import excerpts_of
from gfd.sources.read import read_source
from gfd.text.terms import content_terms

CALL = """Ada Moss: I'm in Leeds today, so I have the keys.
Bo: Good. I'll write the I/O report, and I am bringing it on Friday."""
ADA = ["I'm in Leeds today, so I have the keys."]
BO = ["Good.", "I'll write the I/O report, and I am bringing it on Friday."]


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        (
            "Ada will write the report.",
            [*ADA, "Good.", "Bo will write the I/O report, and Bo is bringing it on Friday."],
        ),
        ("Bo has the keys.", ["Ada Moss is in Leeds today, so Ada Moss has the keys.", *BO]),
        ("Ada and Bo spoke.", [*ADA, *BO]),
        ("The report comes on Friday.", [*ADA, *BO]),
    ],
)
def test_a_speaker_is_named_where_the_claim_names_only_another(claim, expected):
    excerpts = excerpts_of(read_source(CALL), NO_DOMAIN)
    assert [e.text for e in with_speakers_named(excerpts, content_terms(claim))] == expected
