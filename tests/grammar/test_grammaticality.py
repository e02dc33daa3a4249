import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gfd
from gfd.grammar.analysis import Phrase, phrases
from gfd.grammar.builtin.engine import BuiltinEngine
from gfd.grammar.builtin.network import DATA
from gfd.text.words import split_words

METRICS = ["grammaticality", "acceptability"]


def judge(text, **options):
    options = {f"grammaticality.{name}": value for name, value in options.items()}
    return gfd.evaluate([text], metrics=METRICS, options=options).items[0]


def marked(item):
    return [(finding.kind, item.text[finding.start : finding.end]) for finding in item.findings]


@pytest.fixture(scope="module")
def engine():
    return BuiltinEngine(threshold=0.5, full_sentences=False)


@pytest.mark.parametrize(
    ("text", "kind", "span"),
    [
        ("The pub are cheap.", "subject-verb-agreement", "are"),
        ("The keys to the cellar is missing.", "subject-verb-agreement", "is"),
        ("the rooms is clean .", "subject-verb-agreement", "is"),
        ("We booked these room for a week.", "determiner-noun-agreement", "room"),
        ("She bought a tickets for the ferry.", "determiner-noun-agreement", "tickets"),
        ("It is a old hotel.", "a-an", "a"),
        ("They charge a $8 fee.", "a-an", "a"),
        ('It is an "new" hotel.', "a-an", "an"),
        ("<think>hm, no wait</think>It is a old hotel.<|im_end|>", "a-an", "a"),
        ("It is an university town.", "a-an", "an"),
        ("The ferry will leaves at noon.", "verb-form", "leaves"),
        ("They want to going home.", "verb-form", "going"),
        ("She has wrote a letter.", "verb-form", "wrote"),
        ("Him likes the garden.", "pronoun-case", "Him"),
        ("The porter gave the key to she.", "pronoun-case", "she"),
        ("She opened window and looked at the sea.", "missing-determiner", "window"),
        ("It is near the the station.", "doubled-word", "the"),
        ("The hotel has a garden and a", "cut-off", "a"),
        ("It serves breakfast and.", "cut-off", "and"),
    ],
)
def test_a_broken_constraint_is_named_and_marked(text, kind, span):
    item = judge(text)
    assert marked(item) == [(kind, span)]
    assert item.findings[0].decided_by == "rule"
    assert item.scores["grammaticality"] == 0
    assert item.scores["acceptability"] <= 0.5


@pytest.mark.parametrize("text", ["It a quiet hotel near the station.", "She very happy today."])
def test_a_missing_verb_is_found(text):
    assert [kind for kind, _ in marked(judge(text))] == ["missing-verb"]


def test_the_detector_points_at_what_no_constraint_covers():
    item = judge("The hotel is close to station the and has a garden.")
    assert item.scores["grammaticality"] == 0
    assert any(f.decided_by == "model" and 22 <= f.start < 33 for f in item.findings)


def test_two_errors_far_apart_are_both_reported():
    item = judge("It is a old hotel, and the guests who stay there in summer usually enjoy it it.")
    assert marked(item)[0] == ("a-an", "a")
    assert item.findings[-1].start > 65


@pytest.mark.parametrize(
    "text",
    [
        "The keys to the cellar are missing.",
        "it is n't cheap .",
        "i think the ferry leaves at noon",
        "Half time: Arsenal 1 - 0 Chelsea.",
        "A quiet hotel near the station.",
        "A number of rooms are empty.",
        "If it were cheaper, we would stay for an hour.",
        "She had had enough.",
        "okay, bye bye.",
        "Zxqvy Brrlnt paid £1,204.50 to Qwolp & Vrmm on 2031-04-09.",
        "The Dancing Spoons is a pub near All You Need.",
        "Wrzeszcz beat Oulu Kärpät 4–3 on 29/11/2023.",
        "# Rooms\n\nThe hotel offers:\n- a **large** garden\n- free parking\n\nIt is quiet.",
    ],
)
def test_good_text_parses(text):
    item = judge(text)
    assert marked(item) == []
    assert item.scores["grammaticality"] == 1
    assert item.scores["acceptability"] >= 0.5


@pytest.mark.parametrize(
    "text",
    [
        "- Includes a spare battery.\n- Does not need a licence.\n- Open on bank holidays",
        "**Parking:** Available behind the hall.\n\nTL;DR: It works, but it is slow.",
        "## Why battery life matters\n\n| Plan | Notes |\n|---|---|\n| Basic | Renews monthly |",
        "Magistrate Quill refused the request.",
        'She starred in "They Were Never Here" last spring.',
        "The Orlo 7 holds 2,048 MB, and the wind reached 12 m/s.",
        "Call `items.sort(key=len)` before you use `rm -rf build`.",
        r"If $k \le 2$, then \(f(k) = k^2\) is small.",
        "The bakery (est. 1931) sells rye bread.[3] It opens at six.[^b]",
        "The laptop has an HDMI port, a USB port and an 8-core chip.",
        "Thrombocytopenia can follow a splenectomy.",
        "the song was written by obafemi adeyinka.",
    ],
)
def test_the_prose_of_chat_models_parses(text):
    assert marked(judge(text)) == []


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("- Includes a spare batteries.", "batteries"),
        ("**Parking:** The spaces is behind the hall.", "is"),
        ("Magistrate Quill has refuse the request.", "refuse"),
        ("The Orlo 7 come with 2,048 MB of memory.", "come"),
        ("The results of `items.sort()` is empty.[2]", "is"),
        ("The laptop has a HDMI port.", "a"),
        ("We stock lamps that runs on batteries.", "runs"),
        ("The hotel is conveneintly close to the station.", "conveneintly"),
    ],
)
def test_an_error_in_such_prose_is_still_marked(text, span):
    assert [words for _, words in marked(judge(text))] == [span]


def test_an_odd_name_hides_no_error():
    assert judge("The Dancing Spoons serve in a pub is near Zxqvy Brrlnt.").findings


def test_the_source_tells_a_lower_cased_name():
    text, source = "the two windows is a pub .", "name[The Two Windows], kind[pub]"
    assert judge(text).scores["grammaticality"] == 0
    assert gfd.evaluate([text], sources=[source], metrics=METRICS).items[0].findings == ()


def test_full_sentences_can_be_demanded():
    assert (
        judge("A quiet hotel near the station.", full_sentences=True).findings[0].kind == "fragment"
    )
    assert judge("It is a quiet hotel.", full_sentences=True).findings == ()


def test_the_threshold_moves_the_verdict_and_the_signature():
    options = {"grammaticality.threshold": 1}
    result = gfd.evaluate(["It is quiet."], metrics=["acceptability"], options=options)
    assert result.items[0].sentences[0].status == "rejected"
    assert "threshold:1" in result.systems["outputs"].scores["acceptability"].signature


def test_the_derivation_has_the_names_of_the_erg():
    constructions = judge("The pub is cheap.").sentences[0].constructions
    assert constructions[:2] == (("sb-hd_mc_c", 0, 17), ("sp-hd_n_c", 0, 7))


def test_tokens_have_lemmas_classes_and_names(engine):
    text = "Maria Okafor wrote two books."
    sentence = engine.analyse([split_words(text)])[0]
    assert [(t.lemma, t.tag) for t in sentence.tokens[2:5:2]] == [
        ("write", "verb.past"),
        ("book", "noun.plural"),
    ]
    assert sentence.names == [(0, 12)]


@pytest.mark.parametrize("text", ["", " \n", "..."])
def test_an_empty_output_is_a_failure(text):
    result = gfd.evaluate(["It is quiet.", text, "It is cheap."], metrics=METRICS)
    assert [item.scores["grammaticality"] for item in result.items] == [1, 0, 1]
    assert result.systems["outputs"].scores["grammaticality"].count == 3


@pytest.mark.parametrize(
    "text", ["Das Hotel liegt ruhig am Ufer und hat einen großen Garten.", "这家酒店很安静。"]
)
def test_other_languages_get_a_warning_and_no_score(text):
    result = gfd.evaluate([text], metrics=METRICS)
    assert result.systems["outputs"].scores["grammaticality"].value is None
    assert "do not look like English" in result.warnings[0]


def test_a_sentence_past_the_limit_is_neither_good_nor_bad():
    endless = "It has " + "a bed and " * 60 + "a lamp."
    item = judge(f"It is quiet. {endless}")
    assert [sentence.status for sentence in item.sentences] == ["parsed", "limit"]
    assert item.scores["grammaticality"] is None
    assert item.scores["grammaticality.sentence"] == 1
    assert judge(f"It are quiet. {endless}").scores["grammaticality"] == 0


def test_a_long_text_is_read_to_its_end():
    item = judge("The hotel stands by the river. " * 200 + "The pub are cheap.")
    assert marked(item) == [("subject-verb-agreement", "are")]


LABELS = json.loads((DATA / "labels.json").read_bytes())
WORDS = "the a pub pubs is are near and not very cheap it that to go Rome 12 , . ( '".split()


@settings(max_examples=40)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=14))
def test_any_derivation_is_licensed_and_any_rejection_has_a_finding(engine, forms):
    sentence = engine.analyse([split_words(" ".join(forms))])[0]
    assert (sentence.status == "rejected") == bool(sentence.findings)
    for phrase in phrases(sentence.derivation):
        if all(isinstance(daughter, Phrase) for daughter in phrase.daughters):
            left, *right = (daughter.construction for daughter in phrase.daughters)
            if right:
                assert right[0] in LABELS["binary"][phrase.construction][left].split()
            else:
                assert left in LABELS["unary"][phrase.construction].split()
