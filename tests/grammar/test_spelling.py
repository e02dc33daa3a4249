import pytest

from gfd.grammar.builtin.spelling import Spelling, spelling_of


@pytest.mark.parametrize(
    ("forms", "expected"),
    [
        ("garden Gardens colour 12 mRNA `x` café", Spelling.USUAL),
        ("smartphone Nairobi nairobi", Spelling.FREQUENT),
        ("gadren gardden gardn gardan", Spelling.NEAR_A_WORD),
        ("claudication", Spelling.UNKNOWN),
        ("Gadren", Spelling.CAPITALISED_NEAR_A_WORD),
        ("Wrzeszcz", Spelling.CAPITALISED_UNKNOWN),
    ],
)
def test_a_slip_is_told_from_a_rare_word(forms, expected):
    assert set(map(spelling_of, forms.split())) == {expected}
