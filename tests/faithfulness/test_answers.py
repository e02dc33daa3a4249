"""The trained checker on answers from passages, transcripts and records."""

import json

import pytest

import gfd
from gfd.models.download import ENCODER, fetch

RISK, CITATIONS = "faithfulness.risk", "faithfulness.citations"
HALLUCINATION = "faithfulness.hallucination"
PASSAGES = [
    "The ferry to Torvale leaves from the north quay. The crossing takes 35 minutes.",
    "Bicycles travel free of charge. Timetables are at https://ferry.example.org/times.",
]
MEETING = "Ada: I'll book the room for Friday.\nBo: Thanks. I will write the agenda tonight."
HOTEL = {"name": "Elm Lodge", "rooms": 14, "amenities": {"sauna": True, "gym": False, "bar": None}}


def check(text, source=PASSAGES, question=None, **options):
    return gfd.evaluate(
        [{"text": text, "source": source, "question": question}],
        metrics=["faithfulness", RISK, CITATIONS],
        options={f"faithfulness.{name}": value for name, value in options.items()},
    ).items[0]


def marked(item):
    return [(f.kind, item.text[f.start : f.end]) for f in item.findings if f.start is not None]


@pytest.mark.parametrize("model", ["default", "fast"])
@pytest.mark.parametrize(
    ("source", "right", "wrong", "words"),
    [
        (PASSAGES, "The trip lasts 35 minutes.", "The trip lasts 50 minutes.", "50"),
        (PASSAGES, "You can bring a bike for free.", "Bikes are not allowed on board.", "allowed"),
        (
            PASSAGES,
            "Bicycles travel free.",
            "Bicycles travel free, and lunch is served on deck.",
            "lunch",
        ),
        (MEETING, "Bo will write the agenda.", "Ada will write the agenda.", "Ada"),
        (HOTEL, "Elm Lodge has a sauna but no gym.", "Elm Lodge has a sauna and a gym.", "gym"),
        (HOTEL, "Elm Lodge has 14 rooms and a sauna.", "Elm Lodge has 14 rooms and a bar.", "bar"),
    ],
)
def test_an_error_is_marked_and_its_twin_is_left_alone(source, right, wrong, words, model):
    good, bad = (check(text, source, "Tell me about it.", model=model) for text in (right, wrong))
    assert good.findings == ()
    assert any(words in span and len(span) < len(wrong) - 1 for _, span in marked(bad))
    assert (good.scores[HALLUCINATION], bad.scores[HALLUCINATION]) == (0, 1)
    assert good.scores[RISK] < bad.scores[RISK]


def test_every_stretch_is_listed_with_its_evidence(tmp_path):
    text = "Sure! Bicycles travel free. The crossing takes 90 minutes. Hope this helps!"
    result = gfd.evaluate([text], sources=[PASSAGES], metrics=["faithfulness"])
    claims = result.items[0].claims
    assert [c.status for c in claims] == ["not_a_claim", "supported", "contradicted", "not_a_claim"]
    assert claims[1].evidence[0].quote(PASSAGES) == "Bicycles travel free of charge."
    assert (
        result.items[0].findings[0].evidence[0].quote(PASSAGES) == "The crossing takes 35 minutes."
    )
    result.save(tmp_path / "result.json")
    assert gfd.load(tmp_path / "result.json") == result


def test_evidence_for_a_whole_value_has_no_offsets(tmp_path):
    gfd.evaluate(["It has a sauna."], sources=[HOTEL], metrics=[RISK]).save(tmp_path / "r.json")
    claim = json.loads((tmp_path / "r.json").read_bytes())["items"][0]["claims"][0]
    assert claim["evidence"][0] == {"path": ["amenities", "sauna"]}


@pytest.mark.parametrize(
    ("marker", "kinds", "score"),
    [("[2]", [], 1), ("[1]", ["citation"], 0), ("[7]", ["citation"], 0)],
)
def test_a_citation_is_checked_against_its_passage(marker, kinds, score):
    item = check(f"Bicycles travel free of charge {marker}.")
    assert marked(item) == [(kind, marker) for kind in kinds]
    assert (item.scores[CITATIONS], item.scores[HALLUCINATION]) == (score, 0)


def test_a_wrong_citation_that_is_the_subject_is_marked_with_its_noun():
    item = check("Passage 7 confirms bicycles travel free of charge.")
    assert ("citation", "Passage 7") in marked(item)


@pytest.mark.parametrize("model", ["default", "none"])
def test_an_invented_link_is_proved(model):
    right, wrong = (
        f"See the [timetables](https://ferry.example.org/{page})." for page in ("times", "t")
    )
    assert marked(check(right, model=model)) == []
    assert marked(check(wrong, model=model)) == [("unsupported", "https://ferry.example.org/t")]


def test_a_link_in_a_list_of_sources_is_checked_too():
    item = check("Bicycles travel free [2].\n\nSources:\n- https://ferry.example.org/bikes")
    assert marked(item) == [("unsupported", "https://ferry.example.org/bikes")]
    assert item.scores[CITATIONS] == 1


def test_a_question_is_no_evidence():
    assert check("Yes, it takes 35 minutes.", question="Does it take 35 minutes?").findings == ()
    assert check("Yes, it takes 90 minutes.", question="Does it take 90 minutes?").findings


def test_an_answer_need_not_say_everything():
    def omissions(question, **options):
        item = check("Elm Lodge has a sauna.", HOTEL, question, **options)
        return [finding for finding in item.findings if finding.kind == "omission"]

    assert omissions(None)
    assert not omissions("Is there a sauna?")
    assert omissions("Is there a sauna?", cover_all=True)


def test_declining_is_shown_only_where_it_happens():
    def scores(*texts):
        result = gfd.evaluate(texts, sources=[PASSAGES] * len(texts), metrics=["faithfulness"])
        return result.systems["outputs"].scores

    assert "declined" not in scores("Bicycles travel free.")
    assert scores("Bicycles travel free.", "Sorry, I don't know.")["declined"].value == 0.5


def test_a_number_in_an_offer_of_help_is_a_claim():
    assert marked(check("Let me know if you want the $12 day pass.", model="none")) == [
        ("unsupported", "$12")
    ]


def test_any_entailment_model_can_judge_but_gives_no_risk():
    item = check("The crossing takes 90 minutes.", model=ENCODER.name)
    assert marked(item) == [("contradiction", "90 minutes")]
    assert item.scores[RISK] is None
    assert "calibrated" in item.reasons[RISK]


def test_a_folder_with_only_the_small_model_still_works(monkeypatch):
    monkeypatch.setenv("GFD_MODEL_DIR", str(fetch(ENCODER)))
    result = gfd.evaluate(["Bicycles travel free."], sources=[PASSAGES], metrics=[HALLUCINATION])
    assert result.items[0].scores[HALLUCINATION] == 0
    assert "faithfulness.model=fast was used" in result.warnings[0]


def test_the_terminal_quotes_the_evidence(run, examples):
    assert "[2] Laptops are lent for three days" in run("evaluate", examples / "answers.jsonl").out
    asked = ("--question", "How long?", "--source", json.dumps(PASSAGES))
    assert (
        "[1] The crossing takes 35 minutes."
        in run("explain", "The crossing takes 90 minutes.", *asked).out
    )
