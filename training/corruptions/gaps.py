"""Corruptions that leave words out."""

from collections.abc import Sequence
from dataclasses import replace

from gfd.text.normalise import lemma
from training.corruptions.context import CorruptionContext
from training.example import TrainingSentence
from training.treebank import Leaf, leaves

_SUBJECTS = ("i", "you", "he", "she", "it", "we", "they", "who", "which")


def _delete(example: TrainingSentence, words: Sequence[Leaf], error: str) -> bool:
    if not words or not words[0].form or len(example.words) - len(words) < 3:
        return False
    index = example.words.index(words[0])
    example.splice(words[0], len(words), [])
    example.blame_gap(index, error)
    return True


def missing_determiner(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Drop the article before a singular count noun."""
    phrases = [
        phrase
        for phrase in example.phrases("sp-hd_n")
        if isinstance(article := phrase.daughters[0], Leaf)
        and article.form.lower() in ("a", "an", "the")
        and context.head(phrase).form.islower()
        # A noun that may be mass needs its article less surely: "a price", "a high price".
        and (
            context.head(phrase).tag == "noun.singular"
            or (
                context.head(phrase).tag == "noun.mass"
                and context.head(phrase).form in context.count_nouns
            )
        )
        and len(leaves(phrase)) < len(example.words) - 1
    ]
    if not phrases:
        return False
    phrase = context.rng.choice(phrases)
    article, follower, *_ = leaves(phrase)
    example.words.remove(article)
    phrase.label, phrase.daughters = "hdn_bnp_c", phrase.daughters[1:]
    follower.error, follower.spaced = "missing-word", article.spaced
    if article.form.istitle():
        follower.form = follower.form[:1].upper() + follower.form[1:]
    return True


def missing_verb(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Drop a main verb, where what remains cannot be read as grammatical."""
    verbs = [
        verb
        for verb in context.main_verbs(example) + example.tagged("auxiliary.base")
        # Without the verb, these would still read as a tensed clause or a good fragment.
        if not example.neighbour(verb, 1).tag.startswith(
            ("verb.base", "verb.past", "verb.passive", "adverb", "punctuation", "auxiliary")
        )
        and (
            example.neighbour(verb, -1).tag.startswith(("pronoun", "auxiliary", "to"))
            or example.neighbour(verb, 1).tag.startswith(("determiner", "adjective", "sub"))
        )
    ]
    return _delete(example, [context.pick(verbs)], "missing-verb")


def missing_auxiliary(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Drop an auxiliary that a participle needs, as in "It been sold" or "It can sold"."""
    auxiliaries = [
        word
        for word in example.tagged("auxiliary")
        if example.neighbour(word, 1).form == "been"
        or (
            example.neighbour(word, 1).tag in ("verb.passive", "verb.present-participle")
            and (word.form == "be" or example.neighbour(word, -1).form.lower() in _SUBJECTS)
            and (word.form == "be" or not example.neighbour(word, 1).form.endswith("ed"))
        )
    ]
    return _delete(example, [context.pick(auxiliaries)], "missing-verb")


def missing_function_word(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Drop a preposition, "to", a possessive or a conjunction."""
    words = [
        word
        for word in example.tagged("preposition", "to", "possessive", "conjunction")
        if example.neighbour(word, -1).tag != "punctuation"
        and not word.entry.endswith(("_temp", "_day", "particle"))
        and word.form not in ("up", "out", "off", "down")
        and (
            word.tag == "to"
            or (word.form == "of" and example.neighbour(word, 1).tag != "name")
            or example.neighbour(word, 1).tag in ("determiner", "pronoun")
            or example.neighbour(word, -1).tag.startswith(("verb.passive", "noun.plural"))
        )
    ]
    return _delete(example, [context.pick(words)], "missing-word")


def missing_argument(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Drop an inner subject, a preposition's object, or the noun after an article."""
    choices = [leaves(node.daughters[0]) for node in example.phrases("sb-hd_nmc", "flr-hd_rel")]
    choices = [
        words
        for words in choices
        if example.neighbour(words[-1], 1).tag.startswith(("aux", "verb"))
    ]
    for phrase in example.phrases("hd-cmp", "sp-hd_n"):
        left = phrase.daughters[0]
        if isinstance(left, Leaf) and (
            left.form in ("the", "a", "an", "of", "with", "at", "from", "into", "for")
            or left.entry.startswith("be_id")
        ):
            words = leaves(phrase.daughters[1])
            choices.append(words[:-1] if words[-1].tag == "punctuation" else words)
    return bool(choices) and _delete(example, context.rng.choice(choices), "missing-word")


def missing_complement(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Drop the object of a transitive verb, as in "The pub serves in the city centre"."""
    complements = [
        leaves(phrase.daughters[1])
        for phrase in example.phrases("hd-cmp")
        if isinstance(verb := phrase.daughters[0], Leaf)
        and verb.tag.startswith("verb")
        and verb.tag != "verb.passive"
        and lemma(verb.form, "verb") in context.transitive_verbs
    ]
    if not complements:
        return False
    words = context.rng.choice(complements)
    words = words[:-1] if words[-1].tag == "punctuation" else words
    verb = example.neighbour(words[0], -1) if words else None
    if verb is None or not _delete(example, words, "missing-word"):
        return False
    example.neighbour(verb, 1).error, verb.error = None, "missing-word"
    return True


def cut_off(context: CorruptionContext, example: TrainingSentence) -> bool:
    """End the sentence at a word that needs more after it."""
    open_ended = [
        word
        for word in example.words[2:-2]
        if (
            word.tag in ("conjunction", "subordinator", "preposition")
            and word.form
            not in ("up", "out", "off", "down", "before", "over", "though", "on", "in")
        )
        or word.form in ("a", "an", "the", "their", "its", "which", "very")
        or word.entry.startswith("be_id")
        or (word.tag == "adjective" and example.neighbour(word, -1).form in ("a", "an"))
        or (word.tag == "pronoun" and example.neighbour(word, -1).tag == "subordinator")
    ]
    word = context.pick(open_ended)
    if word.form:
        stop = [Leaf(".", "punctuation", False)] if context.rng.random() < 0.5 else []
        example.splice(word, len(example.words), [replace(word, error="cut-off"), *stop])
    return bool(word.form)
