"""Tokens, values and dialogue acts. None of this needs PyTorch."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gfd
from gfd.generators.trained.acts import Act, Delexicaliser, delexicalise_text, read_act
from gfd.generators.trained.tokens import Casing, is_placeholder, join_tokens, split_tokens
from gfd.generators.trained.values import replace_values, restore_values


@given(st.text("ab É1.,:'-<>( \n£", max_size=30))
def test_tokens_join_into_the_text_that_they_came_from(text):
    tokens = split_tokens(text)
    assert join_tokens(tokens) == " ".join(text.split())
    assert not any(map(is_placeholder, tokens))


def test_a_sentence_loses_and_regains_its_capital_but_a_name_keeps_it():
    casing = Casing.fit(["The site is near Holt.", "Holt has the site."])
    tokens = casing.split("The site. Holt.")
    assert tokens == ["the", "site", ". ", "Holt", ". "]
    assert casing.join(tokens) == "The site. Holt."
    assert Casing.fit(["the site is small ."]).join(["the", "site"]) == "the site"


@pytest.mark.parametrize(
    ("text", "values", "expected"),
    [
        ("AC Holt won.", ["A.C. Holt"], "<0> won."),
        ("Try cafe Lydd, from £20.", ["Café Lydd", "£20"], "Try <0>, from <1>."),
        ("Holt Airport serves Holt.", ["Holt", "Holt Airport"], "<1> serves <0>."),
        ("It is in Jevingten.", ["Jevington"], "It is in <0>."),
        ("Call 5550102.", ["5550101"], "Call 5550102."),
        ("Holt Inc. sells it to Holt Inc.", ["Holt Inc."], "<0> sells it to <0>."),
    ],
)
def test_values_are_found_as_people_write_them(text, values, expected):
    spellings = {f"<{number}>": [value] for number, value in enumerate(values)}
    tokens, missing = replace_values(split_tokens(text), spellings)
    assert join_tokens(tokens) == expected
    assert missing == {token for token in spellings if token not in expected}


@pytest.mark.parametrize(
    ("tokens", "value", "expected"),
    [
        (["a", "<x>", "pub"], "Irish", "an Irish pub"),
        (["An", "<x>", "pub"], "Welsh", "A Welsh pub"),
        (["near", "the", "<x>"], "The Mill", "near The Mill"),
        (["by", "<x>", ". "], "Holt Inc.", "by Holt Inc."),
    ],
)
def test_a_restored_value_fits_the_words_around_it(tokens, value, expected):
    assert join_tokens(restore_values(tokens, {"<x>": value})) == expected


@pytest.mark.parametrize(
    ("source", "act"),
    [
        ("?request(area)", Act("?request", (("area", ""),))),
        ("inform(name='A(b)')&bye()", Act("inform&bye", (("name", "A(b)"),))),
        ("Name[A], dogs[yes]", Act("inform", (("name", "A"), ("dogs", "yes")))),
        ({"name": "A", "dogs": True, "x": None}, Act("inform", (("name", "A"), ("dogs", "yes")))),
    ],
)
def test_acts_slots_and_records_are_read_alike(source, act):
    assert read_act(source) == act


@pytest.mark.parametrize("source", ["Plain prose.", "A | b | C", {"a": {"b": 1}}, None])
def test_other_sources_are_refused(source):
    with pytest.raises(gfd.InputError):
        read_act(source)


def fitted():
    pairs = []
    for number in range(40):
        area, place = ("citycentre", "the city centre") if number % 3 == 0 else (f"A{number}",) * 2
        dogs = ";dogs=yes" if number % 2 else ""
        text = f"N{number} is in {place}{' and likes dogs' if dogs else ''}."
        pairs.append((read_act(f"inform(name=N{number};area={area}{dogs})"), split_tokens(text)))
    first = Delexicaliser.fit(pairs)
    acts = [(first.delexicalise_act(act), tokens) for act, tokens in pairs]
    return first.with_cues([(act, delexicalise_text(tokens, act)) for act, tokens in acts])


def test_only_values_that_the_texts_copy_are_delexicalised():
    delexicaliser = fitted()
    act = delexicaliser.delexicalise_act(read_act("inform(name=Z;area=citycentre;dogs=true)"))
    assert act.slots == (("area", "citycentre"), ("dogs", "yes"), ("name", "<name>"))
    assert delexicaliser.delexicalise_act(read_act("area[Holt]")).values == {"<area>": "Holt"}


@pytest.mark.parametrize(
    ("source", "text", "errors"),
    [
        ("name[Z], dogs[yes]", "<name> likes dogs", 0),
        ("name[Z], dogs[yes]", "<name> is in", 1),
        ("name[Z]", "<name> <name> likes dogs", 2),
        ("name[Z], area[Holt]", "<name> is in", 1),
    ],
)
def test_slot_errors_count_what_is_missing_repeated_or_added(source, text, errors):
    delexicaliser = fitted()
    act = delexicaliser.delexicalise_act(read_act(source))
    assert delexicaliser.slot_errors(act, text.split()) == errors


def test_a_slots_values_are_numbered_as_the_text_has_them():
    act = fitted().delexicalise_act(read_act("area[Holt], area[Lydd]"))
    assert delexicalise_text(split_tokens("Lydd or Holt"), act) == ["<area>", "or", "<area 2>"]
    assert delexicalise_text(split_tokens("Lydd"), act) is None
