"""Texts as chat models write them are cut into claims, and into what claims nothing."""

import random

import pytest

from gfd.faithfulness.citations import find_citations
from gfd.faithfulness.cited_claims import citations_by_stretch
from gfd.faithfulness.claims import only_declines, split_claims
from gfd.faithfulness.cleaning import visible_text, without_markers


def stretches_of(text, question=""):
    visible = visible_text(text)
    return split_claims(without_markers(visible, find_citations(visible, ())), question)


def claims_of(text):
    return [stretch.text for stretch in stretches_of(text) if stretch.role == "claim"]


REFUSALS = """\
I don’t know.
I'm sorry, but I can't find that information in the documents I was given.
Unable to answer based on given passages.
The passages do not mention parking, pets, and breakfast.
The context doesn't say. It only discusses ticket prices and opening hours.
Unfortunately I have no details about fares. You may want to check the ferry's website.
Passage 2 does not mention the price, so I cannot answer.
Without more context, it is impossible to say. Could you share the document?
That's outside the scope of the provided documents.
While the passages discuss swimming, they do not specify the depth of the pool.
There is no mention of a sauna in the text. If you can share more, I'd be glad to help.
As an AI, I don't have access to live prices. Please contact the hotel directly.
I can't answer that because it is not covered in the context.
The opening hours of the pool and the sauna are not mentioned.
I looked through the documents, but none of them say when the warranty ends.
I searched the available sources and found no mention of a recall.
The report doesn't say how many people attended.
I'm sorry, I can't help with that.
I apologize, I cannot answer that question.
The sources provided focus on diabetes and do not discuss asthma.
Answer: Not mentioned in the passage.
As far as I can tell, the transcript never mentions a budget.
**No relevant information found.**
Parking: not mentioned."""

ANSWERS = """\
The policy does not cover floods.
Breakfast is not provided.
I can't recommend it enough.
I can't say enough good things about it.
I couldn't find a better hotel.
We do not provide breakfast.
We cannot offer refunds.
He said: "I don't know."
The cause of the fire could not be determined.
She was not mentioned in the will.
There is no indication of fraud.
The results do not show an effect.
I don't know about parking, but an adult ticket costs $11.
The pool opens at 7 and the price is not mentioned.
The passages do not give a price. They only mention that children swim free.
I'm afraid the sauna is not open.
No."""

COURTESIES = """\
Hi there! Great question.
Sure! Here's a summary of the article:
I hope this helps! Let me know if you have any other questions.
This summary is based on the passages.
I apologize for the confusion. You're absolutely right.
Would you like me to go into more detail?
For more information, please contact the front desk.
It is best to consult a healthcare professional.
(Word count: 98)"""


@pytest.mark.parametrize("text", REFUSALS.splitlines())
def test_a_refusal_only_declines(text):
    assert only_declines(text)


@pytest.mark.parametrize("text", ANSWERS.splitlines())
def test_a_negative_or_partial_answer_is_a_claim(text):
    assert claims_of(text)
    assert not only_declines(text)


@pytest.mark.parametrize("text", COURTESIES.splitlines())
def test_a_courtesy_neither_claims_nor_declines(text):
    assert claims_of(text) == []
    assert not only_declines(text)


@pytest.mark.parametrize(
    "text",
    [
        "Thanks to its battery, it lasts all day.",
        "Feel free to bring your dog.",
        "Enjoy the free breakfast!",
        "Hi-fi speakers are included.",
        "Based on the textbook, it is safe.",
        "It costs $5-$10, or $12 with a towel.",
    ],
)
def test_a_claim_that_resembles_something_else_stays_whole(text):
    assert claims_of(text) == [text]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Answer: 42", ["42"]),
        ("**Paris**", ["Paris"]),
        ("I'm happy to confirm that dogs are allowed.", ["dogs are allowed."]),
        ("Sorry for the wait, the sauna is closed.", ["the sauna is closed."]),
        ("Here is the answer: dogs swim free.", ["dogs swim free."]),
        ("## Breakfast is free\nBring a cup.", ["Breakfast is free", "Bring a cup."]),
        ("1. Fill it. 2. Boil it. 3. Rinse it.", ["Fill it.", "Boil it.", "Rinse it."]),
        ("You must (1) fill it and (2) boil it.", ["You must fill it and boil it."]),
        ("Rating: 4. The food is good.", ["Rating: 4.", "The food is good."]),
        ("<think>Maybe 8?</think>## Price\nIt is $6.<|im_end|>", ["It is $6."]),
        ("Maybe 8?</think>It is $6.</s>", ["It is $6."]),
        ("<think>Maybe 8? Or", []),
        (r"It has $49\,\text{m}^2$ of space.", ["It has 49 m² of space."]),
        (r"Add \(\frac{1}{2}\) cup at $20^\circ$C.", ["Add 1/2 cup at 20°C."]),
        ("It is $6 [1], [2].", ["It is $6."]),
        ("According to passage 2, 15 people swam.", ["15 people swam."]),
        ("It is $6 [1].\n\nSources:\n[1] Pool guide\n- https://pool.example/a", ["It is $6."]),
    ],
)
def test_only_the_claims_are_left(text, expected):
    assert claims_of(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Based on the passages, the pool offers:\n- towels", "the pool offers:"),
        ("## Prices\n- Adults: $6", "Prices:"),
        ("Plans:\n- Basic (monthly)\n  - no support", "Basic (monthly):"),
        ("| Plan | Price |\n|---|---|\n| Basic | $6 |", "Basic Price:"),
        ("| Plan | Price |\n|---|---|\n| Basic | $6 |\n\n| Pets | none |", "Pets:"),
        ("Otter Inn is a pub. It is old. It has a garden.", "Otter Inn is a pub."),
        ("Elm Inn is new.\n## Otter Inn\nIt is old.", "Otter Inn:"),
        ("Pubs:\n- Otter Inn is a pub. It is old.", "Otter Inn is a pub."),
        ("Yes, twice.", "Did she win?"),
    ],
)
def test_a_claim_gets_its_context(text, expected):
    assert stretches_of(text, "Did she win?")[-1].context == expected


def test_any_text_gives_ordered_spans_within_it():
    pieces = [
        *"[1] [2-3] (Passage 【3:0†a】 <think> </think> <|end|> </s> $ $$ \\( \\) \\ ^2".split(),
        *'1. 2. (1) (2) | --- ## - ** ` ``` : , . ; " — ) and but however It Yes 7 é'.split(),
        *("\n", "\n\n", "\n  - ", "\r", "Sure,", "I don't know", "Sources:", "passage 2", "pool"),
    ]
    rng = random.Random(0)
    for _ in range(1000):
        chosen = rng.choices(pieces, k=rng.randrange(20))
        text = "".join(piece + rng.choice(("", " ", " ")) for piece in chosen)
        visible = visible_text(text)
        citations = find_citations(visible, ())
        cleaned = without_markers(visible, citations)
        assert len(cleaned) == len(text)
        stretches = split_claims(cleaned, "Why?")
        for spans in ([s.span for s in stretches], [(c.start, c.end) for c in citations]):
            offsets = [0, *(offset for span in spans for offset in span), len(text)]
            assert offsets == sorted(offsets), text
            assert all(start < end for start, end in spans), text
        assert set(citations_by_stretch(text, stretches, citations)) <= set(stretches)
