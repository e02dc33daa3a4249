from hypothesis import given
from hypothesis import strategies as st

from gfd.grammar.markdown import markdown_sentences
from gfd.text.sentences import split_sentences


def prepare(text):
    return markdown_sentences(text, split_sentences(text))


def test_each_sentence_has_the_kind_of_its_block():
    _, blocks = prepare("# Rooms\n\nIt has two. Both are big.\n- A bath\n\n| Price |\n|--|\n| 9 |")
    assert blocks == [
        "heading",
        "paragraph",
        "paragraph",
        "list_item",
        "table_header",
        "table_cell",
    ]


def test_code_and_tex_are_one_word_each_and_footnote_marks_are_none():
    text = r"Run `git add .` if \(n > 3\) or $m = 1$ holds [2], for $5 or $6.[4]"
    (words,), _ = prepare(text)
    forms = "Run|`git add .`|if|$n > 3$|or|$m = 1$|holds|,|for|$|5|or|$|6|."
    assert [word.form for word in words] == forms.split("|")
    assert text[words[3].start : words[3].end] == r"\(n > 3\)"


PIECES = ["It", "runs", "`", "``", "$", r"\(", r"\)", "[1]", ".", "\n", "\n- ", "|", "*", " ", " "]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_sentence_keeps_words_that_are_in_order_and_within_the_text(text):
    sentences, blocks = prepare(text)
    assert len(sentences) == len(blocks) == len(split_sentences(text))
    assert all(sentences)
    offsets = [offset for words in sentences for w in words for offset in (w.start, w.end)]
    assert [0, *offsets, len(text)] == sorted([0, *offsets, len(text)])
