"""The correcting tagger: its labels, its edits, and what it learns from clean text."""

import json
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gfd
from gfd.generators import load_model, train
from gfd.text.words import split_words

pytestmark = pytest.mark.neural
pytest.importorskip("torch")
editing = pytest.importorskip("gfd.generators.trained.corrector.editing")
labels = pytest.importorskip("gfd.generators.trained.corrector.labels")
mistakes = pytest.importorskip("gfd.generators.trained.corrector.mistakes")


def forms(text):
    return [word.form for word in split_words(text)]


def edits_of(faulty, correct):
    return labels.labels_for(forms(faulty), forms(correct))


def one_round(faulty, correct):
    words = split_words(faulty)
    changes = (
        editing.change_for(label, at, faulty, words)
        for at, label in enumerate(edits_of(faulty, correct))
    )
    return editing.apply_changes(faulty, list(filter(None, changes)))


@pytest.mark.parametrize(
    ("faulty", "correct", "edits"),
    [
        ("He go home.", "He goes home.", ["s-form"]),
        (
            "Two child has eat.",
            "Two children have eaten.",
            ["s-form", "replace have", "participle"],
        ),
        ("She sang beautiful.", "She sang beautifully.", ["adverb"]),
        ("Dog is in the the house.", "The dog is in the house.", ["append the", "delete"]),
        ("The Ada left.", "Ada left.", ["delete"]),
        ("However we can not go.", "However, we cannot go.", ["append ,", "merge"]),
        ("However we left .", "However , we left .", ["append ,"]),
        ("i recieve alot.", "I receive a lot.", ["capitalise", "spell", "split"]),
        ("“It  *are* fine,” he said.", "“It  *is* fine,” he said.", ["replace is"]),
    ],
)
def test_labels_turn_a_faulty_sentence_into_the_correct_one(faulty, correct, edits):
    assert [label for label in edits_of(faulty, correct) if label != "keep"] == edits
    assert one_round(faulty, correct) == correct


CLEAN = [
    "However, the children were playing in an old garden, and they didn't want to leave it.",
    "Everyone who lives in London has been waiting for a letter from the council.",
]


@given(st.sampled_from(CLEAN), st.integers(0, 10**6))
def test_the_labels_undo_any_made_up_mistakes(clean, seed):
    tokens = [mistakes.Token(word.form, word.spaced) for word in split_words(clean)]
    spoiled = mistakes.with_mistakes(tokens, Random(seed))
    text = "".join(f" {form}" if spaced else form for form, spaced in spoiled).strip()
    for _ in range(5):
        text = one_round(text, clean)
    assert text == clean


@pytest.fixture(scope="module")
def corrector(tmp_path_factory):
    subjects = ["The girl walks", "The dogs run", "A man goes", "They are going", "She is going"]
    places = ["to the park", "to the old market", "into a house", "along the river"]
    folder = tmp_path_factory.mktemp("corrector")
    clean = [f"{subject} {place}." for subject, place in product(subjects, places)]
    train("corrector", clean, folder, steps=150)
    return folder


def test_it_learns_from_clean_text_and_says_what_it_changed(corrector):
    texts = [
        "They is going to the park.\n\nShe are going to the market.",
        "A man goes to the park.",
        "",
    ]
    faulty, clean, empty = load_model(corrector).generate(texts)
    assert faulty["text"] == "They are going to the park.\n\nShe is going to the market."
    assert faulty["edits"][0] == {"start": 5, "end": 7, "was": "is", "now": "are"}
    assert (clean["text"], clean["edits"], empty["text"]) == (texts[1], [], "")
    assert load_model(corrector).generate(texts[:1], keep_bias=1)[0]["text"] == texts[0]


def test_a_short_answer_is_protected(corrector):
    row = {"text": "She are going to the the park.", "answer": "the the park"}
    assert load_model(corrector).generate([row])[0]["text"] == "She is going to the the park."


def test_code_is_protected(corrector):
    text = "She is going to `the the park`."
    assert load_model(corrector).generate([text])[0]["text"] == text


def test_it_runs_after_the_rules(corrector, run, write, tmp_path, monkeypatch):
    faulty = "She are going to the the park."
    monkeypatch.setattr("gfd.generators.rules.answers.generator.answer", lambda *_: [faulty])
    rows, made = write("q.csv", "question,answer\nWhere?,to the the park\n"), tmp_path / "a.jsonl"
    assert run("generate", "answer", rows, "--correct", corrector, "-o", made).status == 0
    row = json.loads(made.read_text())
    assert (row["text"], row["input_text"]) == ("She is going to the the park.", faulty)


def test_it_goes_on_to_learn_from_real_pairs(corrector, tmp_path, caplog):
    rows = [
        {"text": "They are going lorry.", "corrections": ["They are going truck."]},
        {"text": "Me goed.", "labels": {"grammatical": False}},
    ]
    generator = train("corrector", rows, tmp_path, model=corrector, steps=60)
    assert "rows[1] is labelled as ungrammatical, but has no correction" in caplog.text
    (row,) = generator.generate(rows[:1])
    assert row["text"] == row["references"][0] == "They are going truck."


def test_a_file_with_no_texts_is_refused(write, tmp_path):
    with pytest.raises(gfd.InputError, match="--column text=NAME"):
        train("corrector", write("a.jsonl", '{"id": 1, "line": "A."}'), tmp_path / "model")
