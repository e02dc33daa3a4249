from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gfd.text.sentences import sentence_texts, split_sentences
from gfd.text.words import split_words


@pytest.mark.parametrize(
    "expected",
    [
        ["It rained.", "We left."],
        ["it is n't cheap .", "it is near the river ."],
        ["Dr. Ames paid £3.50 to Acme Corp. on Jan. 5.", "She left."],
        ['"Is it cheap?" she asked.', "It was."],
        ["J. R. Okafor lives in the U.S.", "He teaches."],
    ],
)
def test_prose_is_split(expected):
    assert sentence_texts(" ".join(expected)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "She moved to the Dept. of Health last year.",
        "The firm (est. 1952) was built ca. 1900 by Assoc. Prof. Delgado and Supt. Harlow.",
        "Lindqvist et al. [2011] and Oke et al. (2012) measured it, as in Thm. 3 and Eq. (4).",
        "Add 2 tbsp. sugar to a 12 oz. Coke in a 9 in. pan for approx. 5 min. or so.",
        "It covers 900 sq. ft. and costs max. $40 from Mar. 3 to Sat. Apr. 9.",
        "Sen. Foley (D., Wash.) cited Roe v. Wade, 410 U.S. 113, and Art. 5 of Vol. II.",
        "We open at 9 a.m. Monday and close at 5 p.m. EST.",
        "Acme Corp. Chairman Ann Lee has a B.Sc. from the Univ. of St. Andrews.",
        "The engrg. team read Schol. 4 in the Herpetol. journal.",
        "John F. Kennedy met the U.S. Army, i.e. The Rangers.",
        "My order No. is 5 . . . or so, on .NET in the U.S.A today.",
        "the firm ( est. 1952 ) left the dept. of health .",
        "It was cut in Jan. (or so) and sold by Bros., Inc., of Leeds.",
    ],
)
def test_an_abbreviation_ends_no_sentence(text):
    assert sentence_texts(text) == [text]


@pytest.mark.parametrize(
    "expected",
    [
        ["We left at 5 p.m.", "The roads were empty."],
        ["We left at 5 p.m.", "Police came later."],
        ["Take some vitamin C.", "It may help."],
        ["Take some vitamin C.", "Oranges have it."],
        ["Heat it to 350°F.", "Bake for 10 min.", "Remove the lid."],
        ["It is 6 ft.", "Ann is taller."],
        ["It is at 4 Lakeshore Dr.", "The food is good."],
        ["He works for Acme Inc.", "Shares fell."],
        ["Bring pens, ink, etc.", "Paper is free."],
        ["It orbits the Sun.", "Mars does too."],
        ["We met in Oslo.", "20 people came."],
        ["I like art.", "20 rooms have some."],
        ["She said no.", "We left."],
        ["Come in.", "it is warm."],
        ["The Mill is near Avalon.", "it is cheap."],
        ["it is near avalon.", "prices are low."],
        ["it weighs 5 lbs.", "it is red."],
        ["We use numpy.", "`mean` is fast."],
        ["He lives in the U.S.", '"We like it," he said.'],
    ],
)
def test_a_sentence_may_end_with_an_abbreviation_or_a_short_word(expected):
    assert sentence_texts(" ".join(expected)) == expected


@pytest.mark.parametrize(
    "mark",
    [
        *"[4] [^a] [1][2] [a] [1–3] [who?] ¹² ¹,² † 【4†source】 <sup>4</sup> [4]:12".split(),
        *["[citation needed]", "[1, 2]", "[note 3]", " [4]", " [1], [2]", " (Passage 2)"],
        *["[1](https://example.org/a)", "[[1]](a.html)", " [Oke et al., 2012]"],
    ],
)
@pytest.mark.parametrize("first", ["It opened in 1931.", 'He said "no."', "It is in the U.S."])
def test_a_footnote_mark_belongs_to_the_sentence_before_it(first, mark):
    expected = [first + mark, "It was wide." + mark]
    assert sentence_texts(" ".join(expected)) == expected


def test_a_mark_may_be_the_subject_of_the_next_sentence():
    assert sentence_texts("It is old. [2] says so.") == ["It is old.", "[2] says so."]


@pytest.mark.parametrize(
    "text",
    [
        "1. Fill it. 2. Boil it. 3. Rinse it.",
        "1) Fill it. 2) Boil it. 3) Rinse it.",
        "(1) Fill it. (2) Boil it. (3) Rinse it.",
        "a) Fill it. b) Boil it. c) Rinse it.",
        "**1.** Fill it. **2.** Boil it. **3.** Rinse it.",
        "• Fill it. • Boil it. • Rinse it.",
        "- Fill it. - Boil it. - Rinse it.",
        "4. Fill it. 5. Boil it.\n6. Rinse it.",
    ],
)
def test_a_list_on_one_line_gives_its_items(text):
    assert sentence_texts(text) == ["Fill it.", "Boil it.", "Rinse it."]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Do this: 1. Fill it. 2. Boil it.", ["Do this:", "Fill it.", "Boil it."]),
        ("Buy: 1. Eggs 2. Milk 3. Flour", ["Buy:", "Eggs", "Milk", "Flour"]),
        ("1) Eggs 2) Milk", ["Eggs", "Milk"]),
        ("1. Set it to mark 2. Bake it.", ["Set it to mark 2.", "Bake it."]),
        (
            "See Fig. 1. It is red. See Fig. 2. Go.",
            ["See Fig. 1.", "It is red.", "See Fig. 2.", "Go."],
        ),
        ("Food: 1. Service: 2. Avoid it.", ["Food: 1.", "Service: 2.", "Avoid it."]),
        ("Now (1) fill it, and (2) boil it.", ["Now (1) fill it, and (2) boil it."]),
    ],
)
def test_only_numbers_that_begin_items_are_markers(text, expected):
    assert sentence_texts(text) == expected


@pytest.mark.parametrize(
    "expected",
    [
        ["Call `Sheets.Add` or `a ? B : c` now.", "`.env` is read.", "Type `.`."],
        ["We know that $n! > 2. X$ holds.", r"\(x. Y\) does too."],
        ["So $$x = 1.$$", "Then we stop."],
        ["It costs $5.", "That one costs 6$.", "Both are in US$."],
        ["It is rated $$.", "The other is rated $$."],
    ],
)
def test_code_and_tex_are_not_cut(expected):
    assert sentence_texts(" ".join(expected)) == expected


@pytest.mark.parametrize(
    "formula",
    [
        "$$ x = 1. $$",
        "$$\nx = 1\n- y\n$$",
        "  \\[\n a \\\\[2pt] b\n  \\].",
        "\\begin{align*}\nx &= 1\n\\end{align*}",
    ],
)
def test_display_maths_is_no_sentence(formula):
    assert sentence_texts(f"We get:\n{formula}\nIt is small.") == ["We get:", "It is small."]


def test_a_formula_that_is_never_closed_hides_nothing():
    assert sentence_texts("$$\nIt is small.") == ["It is small."]


def test_markdown_is_split_into_its_headings_and_items():
    text = "## Outlook\nIt will rain:\n\n- **Monday** is wet\n2. Take a coat\n```\nx = 1\n```\n---"
    assert sentence_texts(text) == ["Outlook", "It will rain:", "**Monday** is wet", "Take a coat"]


@pytest.mark.parametrize(
    "text", ["**Ann** met *Bo*", "[Ann](a.html) ran `ls`", "_Ann_ met [Bo](b.html)"]
)
def test_markup_is_not_cut_in_half(text):
    assert sentence_texts(f"It rained. {text}") == ["It rained.", text]


def test_a_wrapped_line_carries_on():
    assert sentence_texts("The ferry leaves from the\nNorth Pier.") == [
        "The ferry leaves from the\nNorth Pier."
    ]


def test_tokenised_text_gives_the_same_words():
    def forms(text):
        return [word.form for word in split_words(text)]

    assert forms("it is n't Ann 's -LRB- yet -RRB- .") == forms("it isn’t Ann's (yet).")


PIECES = [
    *"aB1 .,'\"\n*_#-|`é\u200b😀$²",
    "[1]",
    "1. ",
    "2. ",
    "Dr",
    "\\(",
    "\\)",
    "<sup>",
    "</sup>",
]


@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_words_stand_in_order_within_the_text(text):
    words = [word for sentence in split_sentences(text) for word in sentence]
    assert all(0 <= word.start < word.end <= len(text) and word.form for word in words)
    assert all(one.end <= other.start for one, other in pairwise(words))


def test_no_as_an_answer_ends_its_sentence_before_a_single_capital():
    assert sentence_texts("No. T-shirts are extra.") == ["No.", "T-shirts are extra."]
    assert len(sentence_texts("Is it free? No. X-rays cost more.")) == 3
    assert len(sentence_texts("See opus No. IV for that.")) == 1
