"""Corruptions that add words or move them."""

from collections.abc import Sequence
from dataclasses import replace

from training.corruptions.kit import FINITE, PREPOSITIONS, Kit
from training.example import Example
from training.treebank import Leaf, leaves

# The words that a stray word can stand before, and what strays there.
_STRAYS: tuple[tuple[tuple[str, ...], Sequence[str]], ...] = (
    (("determiner", "pronoun"), ["the", "a"]),
    (("preposition",), ["the", "a", "is", *PREPOSITIONS]),
    (("verb.past", "verb.third", "auxiliary.modal"), ["is", "are", "to", "does", "will", "be"]),
    (("auxiliary.third", "auxiliary.past", "auxiliary.present"), ["it", "they", "is", "of", "and"]),
    (("verb.base",), ["is", "are", "be", "to", "the", "was", "for"]),
    (("conjunction",), ["the", "and", "with", "a", "is"]),
)


def _fresh(words: Sequence[Leaf], error: str) -> list[Leaf]:
    return [replace(word, error=error, spaced=word.spaced or word is words[0]) for word in words]


def stray_comma(kit: Kit, example: Example) -> bool:
    """Between a subject and its verb. The treebank's speech has those, so only in prose."""
    subjects = [leaves(clause.daughters[0]) for clause in example.phrases("sb-hd_mc")]
    if not subjects or not example.words[0].form[0].isupper() or example.words[0].form == "I":
        return False
    if any(word.tag == "punctuation" for word in subjects[0]):
        return False
    last = subjects[0][-1]
    example.splice(last, 1, [last, Leaf(",", "punctuation", False, error="extra-word")])
    return True


def stray_word(kit: Kit, example: Example) -> bool:
    tags, strays = kit.random.choice(_STRAYS)
    word = kit.pick([word for word in example.tagged(*tags) if word is not example.words[0]])
    if word.form:
        stray = Leaf(kit.random.choice(strays), error="extra-word")
        example.splice(word, 1, [stray, replace(word, spaced=True)])
    return bool(word.form)


def stray_phrase(kit: Kit, example: Example) -> bool:
    """A second subject, object or predicate: "It is the pub is cheap"."""
    donor = Example.from_tree(kit.random.choice(kit.donors))
    source = kit.random.choice([example, donor])
    phrases = [
        words
        for node in source.phrases("sp-hd_n", "hd-cmp", "hdn_bnp-qnt")
        if len(words := [w for w in leaves(node) if w.tag != "punctuation"]) <= 5
        and words
        and (not node.label.startswith("hd-cmp") or words[0].tag.endswith(FINITE))
    ]
    word = kit.pick(kit.main_verbs(example) + example.tagged("determiner")[1:])
    if not phrases or not word.form:
        return False
    example.splice(word, 0, _fresh(kit.random.choice(phrases), "extra-word"))
    return True


def repetition(kit: Kit, example: Example) -> bool:
    length = kit.random.choice([1, 1, 2, 2, 3, 4, 5])
    index = kit.random.randrange(len(example.words))
    words = example.words[index : index + length]
    if any(word.tag in ("punctuation", "number", "interjection") for word in words):
        return False
    if len(words) == 1 and words[0].tag.startswith(("adverb", "adjective", "name")):
        return False
    example.splice(words[0], len(words), words + _fresh(words, "repetition"))
    return True


def swapped_words(kit: Kit, example: Example) -> bool:
    word = kit.pick(example.tagged("determiner", "preposition", "auxiliary", "to", "verb"))
    if not word.form:
        return False
    follower = example.neighbour(word, 1)
    if follower.tag.startswith(("punctuation", "adverb")) or word is example.words[0]:
        return False
    example.splice(word, 2, _fresh([follower], "word-order") + _fresh([word], "word-order"))
    return True


def swapped_phrases(kit: Kit, example: Example) -> bool:
    phrases = list(example.phrases("hd-cmp", "sb-hd", "sp-hd", "aj-hdn_norm", "hdn-aj"))
    if not phrases:
        return False
    left, right = map(leaves, kit.random.choice(phrases).daughters)
    right = right[:-1] if right[-1].tag == "punctuation" else right
    words = left + right
    if not right or any(word.tag == "punctuation" or word.form == "said" for word in words):
        return False
    if left[0] is example.words[0] and left[0].tag != "name" and left[0].form != "I":
        left[0].form = left[0].form.lower()
        right[0].form = right[0].form[:1].upper() + right[0].form[1:]
    left[0].spaced = right[0].spaced = True
    for word in min(left, right, key=len):
        word.error = "word-order"
    example.splice(left[0], len(words), right + left)
    return True


def run_on(kit: Kit, example: Example) -> bool:
    """Carry on with the tail of another sentence, or with the whole of one."""
    tail = Example.from_tree(kit.random.choice(kit.donors))
    verbs = kit.main_verbs(tail)
    if not verbs or not kit.main_verbs(example) or len(example.words) + len(tail.words) > 40:
        return False
    words = tail.words[tail.words.index(verbs[0]) :] if kit.random.random() < 0.5 else tail.words
    if words[0].tag != "name" and words[0].form != "I":
        words[0].form = words[0].form.lower()
    words[0].error, words[0].spaced = "run-on", True
    while example.words[-1].tag == "punctuation":
        example.words.pop()
    example.words += words
    example.tree = None
    return True
