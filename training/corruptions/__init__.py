"""Spoil good sentences in the ways that generators and writers go wrong.

Each corruption edits an example in place, marks the words at fault, and returns whether it found
anything to spoil. One that only changes a word's form keeps the derivation, so that the parser
learns to analyse "The pub are cheap" as a clause whose parts disagree, not to explain it away.
"""

from training.corruptions import clutter, forms, gaps
from training.corruptions.context import CorruptionContext
from training.example import TrainingSentence

ERRORS = (
    "agreement",
    "verb-form",
    "wrong-word",
    "missing-word",
    "missing-verb",
    "extra-word",
    "repetition",
    "word-order",
    "cut-off",
    "run-on",
    "spelling",
)
_WEIGHTS = {
    forms.verb_agreement: 9,
    forms.relative_agreement: 4,
    forms.subject_number: 3,
    forms.partitive_number: 2,
    forms.determiner_agreement: 6,
    forms.article: 2,
    forms.verb_form: 9,
    forms.untensed_verb: 2.5,
    forms.pronoun_case: 7,
    gaps.missing_determiner: 9,
    gaps.missing_verb: 6,
    gaps.missing_auxiliary: 4,
    gaps.missing_function_word: 6,
    gaps.missing_argument: 4,
    gaps.missing_complement: 5,
    clutter.stray_word: 4.5,
    clutter.stray_comma: 2,
    clutter.stray_phrase: 2.5,
    clutter.repetition: 2.5,
    clutter.swapped_words: 2,
    clutter.swapped_phrases: 4,
    gaps.cut_off: 2.5,
    clutter.run_on: 2,
    forms.confused_word: 3,
    forms.wrong_preposition: 3,
    forms.wrong_word_class: 4,
    forms.misspelling: 5,
}
# A list item or a heading may be a phrase, so these could leave one that is still correct.
_FOR_FULL_SENTENCES = (
    forms.untensed_verb,
    gaps.missing_determiner,
    gaps.missing_verb,
    gaps.missing_auxiliary,
)


def corrupt(context: CorruptionContext, example: TrainingSentence) -> None:
    """Spoil the example once, and now and then twice."""
    wanted = 2 if len(example.words) > 9 and context.rng.random() < 0.15 else 1
    is_sentence = example.block == "paragraph" or (
        example.block == "list_item" and len(example.words) > 9 and any(example.phrases("sb-hd_mc"))
    )
    for corruption in context.rng.choices(list(_WEIGHTS), list(_WEIGHTS.values()), k=8):
        if (is_sentence or corruption not in _FOR_FULL_SENTENCES) and corruption(context, example):
            example.grammatical = False
            wanted -= 1
            if not wanted:
                return
