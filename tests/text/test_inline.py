import pytest

from gfd.text.inline import footnote_spans, inline_spans


def found(find, text):
    padded = f"`x` [1] {text} [2] `y`"
    return [padded[start:end] for start, end in find(padded, 8, 8 + len(text))]


@pytest.mark.parametrize(
    "piece",
    [
        *["`ls -l`", "`.`", "`$HOME`", "``a`b``", "`` `a` ``", "```ls -l```", "<code>a. B</code>"],
        *["$n$", "$n > 3$", r"$\sum_{i=1}^{n} i$", "$2x + 3y$", "$5$", "$-1$", r"$5 \text{ kg}$"],
        *[r"$\$5$", r"\(\frac{a}{b}\)", r"\[ x. \]", "$$x^2$$", "$$ x $$", "$(a, b)$", "$f'$"],
    ],
)
def test_code_and_tex_are_found(piece):
    assert found(inline_spans, f"For $5, use {piece} or ({piece}).") == [piece, piece]


@pytest.mark.parametrize(
    "text",
    [
        "It costs $5 or $6, or $7-$8, or $9/$10.",
        "It costs US$5 to US$6.",
        "It costs $5 in US$ terms.",
        "It costs $5 here and 6$ there.",
        "It costs $5m here and 6$ there.",
        "It costs $5+$2.",
        "Prices ($) and wages ($) rose.",
        'Type "$" or "$".',
        "One is $$ and the other is $$ or $$$.",
        "Set $HOME and $PATH to $a:$b.",
        r"It costs \$5 or \$6.",
        "He said `yes' and `no'.",
        "He said ``yes'' and ``no''.",
        "he said ` yes ' and ` no ' .",
        "I don`t think it isn`t.",
    ],
)
def test_prices_and_quotes_are_no_code(text):
    assert found(inline_spans, text) == []


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        ("The dam[1] was late [2, 3], and dear.[4][5]", ["[1]", "[2, 3]", "[4][5]"]),
        (
            "Oke et al. [2011] saw it,[^a] twice.[citation needed]",
            ["[2011]", "[^a]", "[citation needed]"],
        ),
        ("The bridge² is 5 m² or 9 metres².³", ["²", "³"]),
        ("It is wet【4:0†source】 and cold (Passage 2).", ["【4:0†source】", "(Passage 2)"]),
        ("Read [the guide](a.html), or the note [1](b.html).", []),
        ("Take a[0], b[1], my_list[2] and `rows[3]`.", []),
        ("He said [the] team and [its] fans left [a] note.", []),
        ("[4] shows it, as in [5][6], for the range [1, 5].", []),
    ],
)
def test_footnote_marks_are_found(text, marks):
    assert found(footnote_spans, text) == marks
