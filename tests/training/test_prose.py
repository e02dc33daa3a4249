"""The texts that were written for the error detector, and the layouts that sentences are put in."""

from random import Random

from training.example import TrainingSentence
from training.layouts import Layouts, subject_and_verb
from training.slips import read_slips, slip_pair
from training.treebank import Leaf, Tree


def forms(example):
    return [word.form for word in example.words]


def test_every_slip_gives_a_good_sentence_and_one_whose_error_is_marked():
    for marked in read_slips():
        good, bad = slip_pair(marked)
        assert forms(good) != forms(bad), marked
        assert any(word.error for word in bad.words), marked
        assert not any(word.error for word in good.words), marked


def clause():
    rest = Tree("hd-pct_c", [Leaf("tea", "noun.mass"), Leaf(".", "punctuation")])
    predicate = Tree("hd-cmp_u_c", [Leaf("offers", "verb.third-singular"), rest])
    return TrainingSentence.from_tree(Tree("sb-hd_mc_c", [Leaf("It", "pronoun"), predicate]))


def test_a_sentence_loses_its_subject_unless_that_would_hide_its_error():
    good, bad, layouts = clause(), clause(), Layouts(Random(1), ["Note"])
    bad.words[1].form, bad.words[1].error = "offer", "agreement"
    for example in (good, bad):
        layouts.drop_subject(example, subject_and_verb(example))
    assert (forms(good), good.block) == (["Offers", "tea", "."], "list_item")
    assert (forms(bad), bad.block) == (["It", "offer", "tea", "."], "paragraph")
