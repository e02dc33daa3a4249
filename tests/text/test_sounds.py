import pytest
from hypothesis import given
from hypothesis import strategies as st

from gfd.text.sounds import first_sound, sound_after, takes_an, with_article
from gfd.text.words import split_words

AN = """
    apple hour honest honorary heir umbrella uninformed unimportant unidentified unusual onerous
    upper élite yttrium HTML MBA SMS FBI NGO SUV HIV LED EU MRI RSVP LLM NBA XML M.D. MSc MPs R&D S3
    F1 H1N1 A x-ray X-ray Xbox n-gram nth mRNA mDNS fMRI mp3 html npm iPhone e-mail HBase UGLY
    O'Brien 8 80% 8th 8.5 11 11th 18-year-old 11,000 18000 11:30 1890s 1812 $8 £11m €18.50 α-helix
    "old" (optional) 'MBA' **odd** ($8)
""".split()
A = """
    pear house lab non-stick re-election San history Honolulu Herbert university
    unanimous unidirectional user utility Ukrainian
    European ewe one-off once-only OneDrive Ouija USB US U.S. UK UN UNESCO UFO URL U-turn usb uk
    NATO NASA FIFA RAM SIM LAN SCSI FREE LIDAR BBC PhD SaaS McDonald L'Oréal xylophone year 1 110
    180 1,000 110,000 1080p 1990s $5 $110 #8 -8 +18 β-blocker "new" (useful)
""".split()
EITHER = "SQL FAQ SAT historic herb NY-based MoU 1800 1,100 0.5% US$8 XVIII Mr. Nguyen".split()


@pytest.mark.parametrize(("words", "sound"), [(AN, "vowel"), (A, "consonant"), (EITHER, "either")])
def test_a_word_has_its_first_sound(words, sound):
    assert {word: first_sound(word) for word in words} == dict.fromkeys(words, sound)


@pytest.mark.parametrize(("words", "sound"), [(AN, "vowel"), (A, "consonant"), (EITHER, "either")])
def test_the_sound_is_found_in_a_sentence(words, sound):
    found = {word: sound_after(split_words(f"It is a {word} thing."), 2) for word in words}
    assert found == dict.fromkeys(words, sound)


@pytest.mark.parametrize(
    "text", ["Take vitamin A each day.", "It is a(n) apple.", "It is a, or b.", "It is a"]
)
def test_a_letter_is_no_article(text):
    assert sound_after(split_words(text), 2) is None


@pytest.mark.parametrize(
    "phrase",
    ["an MBA course", "an $8 fee", "a historic town", "an FAQ", "a Mr. Lee", "an fbi man", "a "],
)
def test_generators_get_the_usual_article(phrase):
    assert with_article(phrase.partition(" ")[2]) == phrase


@given(st.text())
def test_a_sure_sound_and_the_article_agree(text):
    sound = first_sound(text)
    assert sound == "either" or takes_an(text) == (sound == "vowel")
