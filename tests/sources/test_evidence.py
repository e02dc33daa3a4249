import pytest
from hypothesis import given
from hypothesis import strategies as st

import gfd
from gfd.models.word_vectors import load_word_vectors
from gfd.sources.domain import NO_DOMAIN
from gfd.sources.evidence import EvidenceIndex, join_excerpts
from gfd.sources.excerpts import excerpts_of
from gfd.sources.read import read_source
from gfd.text.terms import content_terms

FILLER = [f"Stall {number} of the market sells cloth and ribbons." for number in range(60)]


def excerpts(source):
    return excerpts_of(read_source(source), NO_DOMAIN)


def quoted(excerpt, source):
    start, end = excerpt.span or (None, None)
    return gfd.Evidence(path=excerpt.path, start=start, end=end).quote(source)


def found(claim, source, max_tokens=30):
    index = EvidenceIndex(excerpts(source), load_word_vectors())
    chosen = index.search(index.similarities(content_terms(claim)), max_tokens)
    return [index.excerpts[at].text for at in chosen]


@pytest.mark.parametrize(
    ("source", "premise"),
    [
        ("Ada: I can't. Bo will.\nBo: Fine.", "Ada: I can't. Bo will. Bo: Fine."),
        ([{"speaker": "Ada", "text": "I can't."}], "Ada: I can't."),
        ([{"page_content": "It is free.", "metadata": {"title": "Entry"}}], "Entry: It is free."),
        (
            {"pool": False, "spa": None, "Sunday": "9:00-17:30"},
            "pool: no; spa: unknown; sunday: 9 am to 5:30 pm.",
        ),
        ({"crew": [{"name": "Bo", "born": "1990-05-02"}]}, "crew Bo: name: Bo; born: May 2, 1990."),
        ([["Ada_Obi", "birthPlace", "Lagos"]], "The birth place of Ada Obi is Lagos."),
        ("name[Elm], eatType[pub]", "name: Elm; eat type: pub."),
        ({"columns": ["town", "rain"], "rows": [["Oban", 12]]}, "Oban: town: Oban; rain: 12."),
        ("Run this:\n```\nmake all\n```", "Run this: make all."),
    ],
)
def test_a_source_is_read_with_its_speakers_titles_and_keys(source, premise):
    assert join_excerpts(excerpts(source)) == premise


def test_a_relation_between_two_objects_is_written_as_a_sentence():
    source = [{"name": "Ada", "coaches": "Bo"}, {"name": "Bo", "age": 9}]
    assert "Ada coaches Bo." in join_excerpts(excerpts(source))


def test_objects_with_fields_of_their_own_are_records_and_not_passages():
    assert read_source([{"text": "Good.", "stars": 4}]).passages == ()
    assert len(read_source([{"text": "Good.", "id": "a"}]).passages) == 1


def test_evidence_in_other_words_is_found():
    source = [*FILLER, "The physician purchased an automobile.", *FILLER]
    assert found("The doctor bought a car.", source)[0] == "The physician purchased an automobile."


def test_evidence_in_two_places_is_found():
    source = ["Ines Roth is the mayor.", *FILLER, "The mayor opposed the bridge."]
    assert set(found("Ines Roth opposed the bridge.", source)[:2]) == {source[0], source[-1]}


VALUES = st.sampled_from(["Ada", "It rains. Bo: hi.", "a b " * 40, "", "x | y | z", 3, True, None])
KEYS = st.sampled_from(["name", "text", "id", "columns", "rows", "metadata", "", "a_b"])
SOURCES = st.recursive(
    VALUES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3)
)


@given(SOURCES.filter(lambda source: isinstance(source, str | list | dict)))
def test_every_excerpt_leads_to_a_place_in_its_source(source):
    for excerpt in excerpts(source):
        words = quoted(excerpt, source)
        if not excerpt.fact:
            assert words.split() == excerpt.text.split()


def test_a_record_with_no_name_field_is_headed_by_its_row_label():
    towns = ["Alder", "Birch", "Cedar", "Dover"]
    records = [{"shop": town, "region": "North", "staff": 10 + at} for at, town in enumerate(towns)]
    assert [one.heading for one in excerpts(records) if "staff" in one.text] == towns
    assert found("Cedar has 40 staff.", records, max_tokens=12)[0] == "staff: 12"
