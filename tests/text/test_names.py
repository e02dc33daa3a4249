from gfd.text.names import find_capitalised_runs, find_names
from gfd.text.terms import all_terms
from gfd.text.words import split_words


def test_a_capital_at_the_start_of_a_sentence_is_not_a_name():
    sentence = "Yesterday we met Ada Obi in Lagos."
    names = find_names(all_terms(sentence), is_cased=True)
    assert [[term.form for term in name] for name in names] == [["Ada", "Obi"], ["Lagos"]]
    assert list(find_capitalised_runs(split_words(sentence))) == [(3, 4), (6, 6)]
