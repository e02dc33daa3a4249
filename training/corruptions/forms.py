"""Corruptions that put a wrong word, or a wrong form of it, in a word's place."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random

from lemminflect import getAllInflections, getAllLemmas

from gfd.text.normalise import lemma
from training.corruptions.context import FINITE, PREPOSITIONS, CorruptionContext
from training.example import TrainingSentence
from training.treebank import Leaf, leaves
from training.word_classes import AUXILIARY_FORMS


def _table(entries: str) -> dict[str, list[str]]:
    """Read entries of the form "word>replacement/replacement"."""
    return {word: others.split("/") for word, others in (e.split(">") for e in entries.split())}


_DISAGREEING = _table(
    "is>are/are/are/am are>is/is/is/am am>is/are was>were were>was has>have have>has does>do "
    "do>does isn't>aren't aren't>isn't wasn't>weren't weren't>wasn't hasn't>haven't "
    "haven't>hasn't doesn't>don't don't>doesn't"
)
_WRONG_DETERMINER = _table(
    "a>these/many/several an>these/those this>these that>those these>this/a those>that "
    "every>many/all each>both/several another>these many>much/a/every much>many several>a/each "
    "few>little both>each"
)
_WRONG_CASE = _table(
    "i>me/my/myself he>him/his/himself she>her/herself we>us/our they>them/their/themselves "
    "me>i/my him>he us>we/our them>they/their my>me/i/mine his>he/him our>we/us/ours "
    "their>they/them/theirs your>you/yours its>it her>she himself>themselves/myself/itself "
    "herself>themselves/yourself themselves>himself/itself myself>himself/ourselves "
    "itself>themselves yourself>myself/themselves"
)
_CONFUSED = _table(
    "their>there there>their/they its>is than>then/that/as then>than too>to to>too "
    "who>which/whose/what which>what/whose whose>who/which of>off were>where whether>weather "
    "other>another another>other not>no no>not/none because>despite despite>although "
    "although>despite during>while while>during very>much/many most>almost more>most "
    "is>has/does/be are>have/do/be was>had/did/been were>had/did has>is/does have>are/do "
    "do>are/have does>is/has did>was/had will>is/has can>is/are would>was/had and>nor or>nor "
    "it>there how>what what>how/that"
)
_FORMS = {
    "VB": "base",
    "VBZ": "third-singular",
    "VBD": "past",
    "VBG": "present-participle",
    "VBN": "past-participle",
}
_WRONG_FORMS = {
    "base": ["VBZ", "VBG", "VBD", "VBN"],
    "past-participle": ["VB", "VBG", "VBZ", "VBD"],
    "passive": ["VB", "VB", "VBZ", "VBD"],
    "present-participle": ["VB", "VB", "VBZ"],
}
_PARTITIVES = "one each many several number couple pair series both two three".split()
_NOUNS = ("noun.singular", "noun.mass", "noun.plural")


def inflect(form: str, word_class: str, tag: str) -> str | None:
    """Return another form of a known word, or None if it is spelled the same."""
    lemmas = getAllLemmas(form.lower(), word_class).get(word_class)
    forms = getAllInflections(lemmas[0], word_class) if lemmas else {}
    spellings = forms.get(tag) or (forms.get("VBD") if tag == "VBN" else None)
    return str(spellings[0]) if spellings and form.lower() not in spellings[:2] else None


def _rewrite(word: Leaf, form: str | None, error: str, inflection: str | None = None) -> bool:
    """Change a word's form and tag, and mark the error. Return whether that was possible."""
    if form is None or word.error:
        return False
    word.form = form.capitalize() if word.form.istitle() and word.form != "I" else form
    word.form = "I" if word.form == "i" else word.form
    word.error = error
    word_class = word.tag.partition(".")[0]
    if word_class == "auxiliary":
        known = (name for name, forms in AUXILIARY_FORMS.items() if form in forms.split())
        inflection = next(known, None)
    if inflection:
        word.tag = f"{word_class}.{inflection}"
    return True


def _flip_number(noun: Leaf) -> bool:
    if noun.tag == "noun.plural":
        return _rewrite(noun, inflect(noun.form, "NOUN", "NN"), "agreement", "singular")
    base = lemma(noun.form, "noun")
    plurals = [form for form in getAllInflections(base, "NOUN").get("NNS", []) if form != base]
    return (
        noun.tag in _NOUNS and bool(plurals) and _rewrite(noun, plurals[0], "agreement", "plural")
    )


def _replace_from_table(
    context: CorruptionContext, words: Sequence[Leaf], table: dict[str, list[str]], error: str
) -> bool:
    word = context.pick([word for word in words if word.form.lower() in table])
    return bool(word.form) and _rewrite(word, context.rng.choice(table[word.form.lower()]), error)


def verb_agreement(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Change a verb so that it disagrees with its subject."""
    plural = [verb for verb in context.main_verbs(example) if verb.tag.endswith(".base")]
    marked = example.tagged("verb.third", "auxiliary.third", "auxiliary.present")
    past = [word for word in example.words if word.form in ("was", "were")]
    inverted = [word for word in example.words if word.entry == "do1_pos"]
    verbs = marked + plural + past + inverted
    # With no subject, "Offers tea" would become the good imperative "Offer tea".
    return _flip_agreement(
        context, context.pick([v for v in verbs if _may_have_subject(example, v)])
    )


def relative_agreement(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Make the verb of a relative clause disagree with its noun, as in "chairs that folds"."""
    verbs = []
    for index, word in enumerate(example.words[:-1]):
        if word.form in ("that", "which", "who") and word.tag == "pronoun":
            # In "a set of rules that", either noun may be the subject.
            nearby = reversed(example.words[max(0, index - 7) : index])
            phrase = takewhile(lambda other: not other.tag.startswith(("verb", "aux")), nearby)
            numbers = {other.tag == "noun.plural" for other in phrase if other.tag in _NOUNS}
            verb = example.words[index + 1]
            if len(numbers) == 1 and verb.tag.endswith(("base", "third-singular", "present")):
                verbs.append(verb)
    return _flip_agreement(context, context.pick(verbs))


def partitive_number(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Make a noun singular after "one of" and the like, as in "one of the best hotel"."""
    nouns = [
        noun
        for phrase in example.phrases("hd-cmp")
        if isinstance(of := phrase.daughters[0], Leaf)
        and of.form == "of"
        and example.neighbour(of, -1).form.lower() in _PARTITIVES
        and (noun := context.head(phrase.daughters[1])).tag == "noun.plural"
    ]
    return _flip_number(context.pick(nouns))


def _may_have_subject(example: TrainingSentence, verb: Leaf) -> bool:
    return example.neighbour(verb, -1).form not in ("", ":") or example.words[-1].form == "?"


def _flip_agreement(context: CorruptionContext, verb: Leaf) -> bool:
    if verb.tag.startswith("auxiliary"):
        return _replace_from_table(context, [verb], _DISAGREEING, "agreement")
    wanted = "VBZ" if verb.tag == "verb.base" else "VB"
    return _rewrite(verb, inflect(verb.form, "VERB", wanted), "agreement", _FORMS[wanted])


def subject_number(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Change a subject's number so that it disagrees with its verb."""
    nouns = [
        context.head(clause.daughters[0])
        for clause in example.phrases("sb-hd")
        if context.head(clause).tag.endswith(("third-singular", "present", "base"))
        and not any(word.tag == "conjunction" for word in leaves(clause.daughters[0]))
    ]
    return _flip_number(context.pick([noun for noun in nouns if noun.tag in _NOUNS]))


def determiner_agreement(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Make a determiner and its noun disagree in number."""
    phrases = [
        phrase
        for phrase in example.phrases("sp-hd_n")
        if (determiner := context.head(phrase.daughters[0])).form.lower() in _WRONG_DETERMINER
        or determiner.tag == "number"
    ]
    if not phrases:
        return False
    determiner, noun = map(context.head, context.rng.choice(phrases).daughters)
    if context.rng.random() < 0.3 and noun.tag in _NOUNS:
        return _replace_from_table(context, [determiner], _WRONG_DETERMINER, "agreement")
    return noun.form.isalpha() and _flip_number(noun)


def article(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Swap "a" and "an" before an ordinary word."""
    articles = [
        word for word in example.tagged("determiner") if example.neighbour(word, 1).is_plain
    ]
    return _replace_from_table(context, articles, _table("a>an an>a"), "wrong-word")


def verb_form(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Put the wrong form of a verb after an auxiliary, "to", a preposition or a verb."""
    governed = [
        context.head(phrase.daughters[1])
        for phrase in example.phrases("hd-cmp")
        if context.head(phrase).tag.startswith(("auxiliary", "to", "preposition", "verb"))
    ]
    verb = context.pick([word for word in governed if word.tag.partition(".")[2] in _WRONG_FORMS])
    if not verb.form:
        return False
    wanted = context.rng.choice(_WRONG_FORMS[verb.tag.partition(".")[2]])
    return _rewrite(verb, inflect(verb.form, "VERB", wanted), "verb-form", _FORMS[wanted])


def untensed_verb(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Take the tense from a main verb, as in "She going home", or misform it: "They goed"."""
    verb = context.pick([verb for verb in context.main_verbs(example) if verb.tag.endswith(FINITE)])
    wanted = context.rng.choice(["VBG", "VBN"] if verb.tag.endswith("past") else ["VBG"])
    form = inflect(verb.form, "VERB", wanted)
    if verb.tag == "verb.past" and not verb.form.endswith("ed") and context.rng.random() < 0.3:
        base = inflect(verb.form, "VERB", "VB")
        form = base and base.removesuffix("e") + "ed"
    # After a noun, a participle would leave a good fragment: "The man going home."
    sure = verb.form and (
        example.neighbour(verb, -1).tag == "pronoun" or len(context.main_verbs(example)) > 1
    )
    if not sure or not _rewrite(verb, form, "verb-form", _FORMS[wanted]):
        return False
    example.tree = None
    return True


def pronoun_case(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Put a pronoun in the wrong case or person."""
    return _replace_from_table(
        context, example.tagged("pronoun", "determiner"), _WRONG_CASE, "wrong-word"
    )


def confused_word(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Replace a word with one that writers confuse with it."""
    confused = _replace_from_table(context, example.words, _CONFUSED, "wrong-word")
    example.tree = None if confused else example.tree
    return confused


def wrong_preposition(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Replace a preposition that a verb or adjective demands. Elsewhere, many would fit."""
    word = context.pick(
        [
            word
            for word in example.tagged("preposition", "to")
            if word.tag == "to"
            or (
                word.entry.endswith("_prtcl")
                and example.neighbour(word, -1).tag.startswith(("verb", "adjective"))
            )
        ]
    )
    others = [other for other in PREPOSITIONS if other != word.form.lower()]
    if not _rewrite(word, context.rng.choice(others), "wrong-word"):
        return False
    example.tree = None if word.tag == "to" else example.tree
    return True


def wrong_word_class(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Use a related word of another class, as in "a quickly answer" or "the develop of"."""
    word = context.pick(example.tagged("adjective", "adverb", "noun.mass", "noun.singular"))
    form = word.form.lower()
    if word.tag == "adverb":
        candidates, word_class = [form.removesuffix("ly")], "ADJ"
    elif word.tag == "adjective":
        candidates, word_class = [form + "ly", form[:-1] + "ily", form[:-1] + "y"], "ADV"
        if word.form and example.neighbour(word, -1).form == "more":
            return _rewrite(word, inflect(form, "ADJ", "JJR"), "wrong-word")
    else:
        stems = [form.removesuffix(end) for end in ("ment", "ion", "ation", "ance", "al", "ness")]
        candidates = [stem + end for stem in stems if stem != form for end in ("", "e")]
        word_class = "ADJ" if form.endswith("ness") else "VERB"
    for candidate in candidates:
        classes = getAllLemmas(candidate)
        if candidate != form and word_class in classes and "NOUN" not in classes:
            return _rewrite(word, candidate, "wrong-word")
    return False


def misspelling(context: CorruptionContext, example: TrainingSentence) -> bool:
    """Drop, swap, double or add a letter or two, so that the result is no known word."""
    common = [
        w for w in example.words if w.form.islower() and len(w.form) > 3 and getAllLemmas(w.form)
    ]
    word = context.pick(common)
    if not word.form:
        return False
    form = _mistyped(word.form, context.rng)
    if len(form) > 5 and context.rng.random() < 0.15:
        form = _mistyped(form, context.rng)
    return not getAllLemmas(form) and _rewrite(word, form, "spelling")


def _mistyped(form: str, rng: Random) -> str:
    at = rng.randrange(1, len(form) - 1)
    before, letter, after = form[:at], form[at], form[at + 1 :]
    return rng.choice(
        [
            before + after,
            before + after[0] + letter + after[1:],
            before + letter * 2 + after,
            before + rng.choice("aeiou") + (after if letter in "aeiou" else letter + after),
        ]
    )
