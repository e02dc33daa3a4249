"""Spoil good sentences in the ways that generators and writers go wrong.

Each corruption edits an example in place, marks the words at fault, and returns whether it found
anything to spoil. One that only changes a word's form keeps the derivation, so that the parser
learns to analyse "The pub are cheap" as a clause whose parts disagree, not to explain it away.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random

from lemminflect import getAllInflections, getAllLemmas

from gfd.syntax.lexicon import lemma
from training.example import Example
from training.treebank import Leaf, Tree, leaves
from training.word_classes import AUXILIARY_FORMS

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


def _table(entries: str) -> dict[str, list[str]]:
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
_PREPOSITIONS = "of to in for on with at by from about as into".split()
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
_FINITE = ("third-singular", "present", "past", "modal")
_NOUNS = ("noun.singular", "noun.mass", "noun.plural")
# The words that a stray word can stand before, and what strays there.
_STRAYS: tuple[tuple[tuple[str, ...], Sequence[str]], ...] = (
    (("determiner", "pronoun"), ["the", "a"]),
    (("preposition",), ["the", "a", "is", *_PREPOSITIONS]),
    (("verb.past", "verb.third", "auxiliary.modal"), ["is", "are", "to", "does", "will", "be"]),
    (("auxiliary.third", "auxiliary.past", "auxiliary.present"), ["it", "they", "is", "of", "and"]),
    (("verb.base",), ["is", "are", "be", "to", "the", "was", "for"]),
    (("conjunction",), ["the", "and", "with", "a", "is"]),
)


def inflect(form: str, word_class: str, tag: str) -> str | None:
    """Another form of a known word, if it is spelled differently."""
    lemmas = getAllLemmas(form.lower(), word_class).get(word_class)
    forms = getAllInflections(lemmas[0], word_class) if lemmas else {}
    spellings = forms.get(tag) or (forms.get("VBD") if tag == "VBN" else None)
    return str(spellings[0]) if spellings and form.lower() not in spellings[:2] else None


def _rewrite(word: Leaf, form: str | None, error: str, inflection: str | None = None) -> bool:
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


def _fresh(words: Sequence[Leaf], error: str) -> list[Leaf]:
    return [replace(word, error=error, spaced=word.spaced or word is words[0]) for word in words]


@dataclass
class Corrupter:
    random: Random
    heads: dict[str, int]
    donors: Sequence[Tree | Leaf]
    """Sentences that lend their words to splices."""
    count_nouns: frozenset[str] = frozenset()
    """Nouns that the ERG allows as mass nouns, but that hardly ever stand without a determiner."""
    transitive_verbs: frozenset[str] = frozenset()
    """Lemmas that hardly ever stand without a complement."""

    def corrupt(self, example: Example) -> None:
        """Spoil the example once, and now and then twice."""
        corruptions, weights = zip(*self._corruptions(), strict=True)
        wanted = 1 + (len(example.words) > 9 and self.random.random() < 0.15)
        for corruption in self.random.choices(corruptions, weights, k=8):
            if corruption(example):
                example.grammatical = False
                wanted -= 1
                if not wanted:
                    return

    def _corruptions(self) -> list[tuple[Callable[[Example], bool], float]]:
        return [
            (self.verb_agreement, 9),
            (self.subject_number, 3),
            (self.determiner_agreement, 6),
            (self.article, 2),
            (self.verb_form, 9),
            (self.untensed_verb, 2.5),
            (self.pronoun_case, 7),
            (self.missing_determiner, 9),
            (self.missing_verb, 6),
            (self.missing_function_word, 6),
            (self.missing_argument, 4),
            (self.missing_complement, 5),
            (self.stray_word, 4.5),
            (self.stray_comma, 2),
            (self.stray_phrase, 2.5),
            (self.repetition, 2.5),
            (self.swapped_words, 2),
            (self.swapped_phrases, 4),
            (self.cut_off, 2.5),
            (self.run_on, 2),
            (self.confused_word, 3),
            (self.wrong_preposition, 3),
            (self.wrong_word_class, 4),
            (self.misspelling, 3),
        ]

    def head(self, node: Tree | Leaf) -> Leaf:
        while isinstance(node, Tree):
            node = node.daughters[self.heads.get(node.label, 0) % len(node.daughters)]
        return node

    def _pick(self, words: Sequence[Leaf]) -> Leaf:
        """One of the words, or a blank that no corruption can use."""
        return self.random.choice(words) if words else Leaf("", error="blank")

    def _look_up(self, words: Sequence[Leaf], table: dict[str, list[str]], error: str) -> bool:
        word = self._pick([word for word in words if word.form.lower() in table])
        return bool(word.form) and _rewrite(
            word, self.random.choice(table[word.form.lower()]), error
        )

    def _main_verbs(self, example: Example) -> list[Leaf]:
        return [self.head(node) for node in example.phrases("sb-hd", "hd_xsb-fin")]

    def _delete(self, example: Example, words: Sequence[Leaf], error: str) -> bool:
        if not words or not words[0].form or len(example.words) - len(words) < 3:
            return False
        index = example.words.index(words[0])
        example.splice(words[0], len(words), [])
        example.blame_gap(index, error)
        return True

    def verb_agreement(self, example: Example) -> bool:
        plural = [verb for verb in self._main_verbs(example) if verb.tag.endswith(".base")]
        marked = example.tagged("verb.third", "auxiliary.third", "auxiliary.present")
        past = [word for word in example.words if word.form in ("was", "were")]
        inverted = [word for word in example.words if word.entry == "do1_pos"]
        verb = self._pick(marked + plural + past + inverted)
        if verb.tag.startswith("auxiliary"):
            return self._look_up([verb], _DISAGREEING, "agreement")
        wanted = "VBZ" if verb.tag == "verb.base" else "VB"
        return _rewrite(verb, inflect(verb.form, "VERB", wanted), "agreement", _FORMS[wanted])

    def subject_number(self, example: Example) -> bool:
        nouns = [
            self.head(clause.daughters[0])
            for clause in example.phrases("sb-hd")
            if self.head(clause).tag.endswith(("third-singular", "present", "base"))
            and not any(word.tag == "conjunction" for word in leaves(clause.daughters[0]))
        ]
        return _flip_number(self._pick([noun for noun in nouns if noun.tag in _NOUNS]))

    def determiner_agreement(self, example: Example) -> bool:
        phrases = [
            phrase
            for phrase in example.phrases("sp-hd_n")
            if (determiner := self.head(phrase.daughters[0])).form.lower() in _WRONG_DETERMINER
            or determiner.tag == "number"
        ]
        if not phrases:
            return False
        determiner, noun = map(self.head, self.random.choice(phrases).daughters)
        if self.random.random() < 0.3 and noun.tag in _NOUNS:
            return self._look_up([determiner], _WRONG_DETERMINER, "agreement")
        return noun.form.isalpha() and _flip_number(noun)

    def article(self, example: Example) -> bool:
        return self._look_up(example.tagged("determiner"), _table("a>an an>a"), "wrong-word")

    def verb_form(self, example: Example) -> bool:
        governed = [
            self.head(phrase.daughters[1])
            for phrase in example.phrases("hd-cmp")
            if self.head(phrase).tag.startswith(("auxiliary", "to", "preposition", "verb"))
        ]
        verb = self._pick([word for word in governed if word.tag.partition(".")[2] in _WRONG_FORMS])
        if not verb.form:
            return False
        wanted = self.random.choice(_WRONG_FORMS[verb.tag.partition(".")[2]])
        return _rewrite(verb, inflect(verb.form, "VERB", wanted), "verb-form", _FORMS[wanted])

    def untensed_verb(self, example: Example) -> bool:
        """ "She going home", "He taken it", "They goed"."""
        verb = self._pick(
            [verb for verb in self._main_verbs(example) if verb.tag.endswith(_FINITE)]
        )
        wanted = self.random.choice(["VBG", "VBN"] if verb.tag.endswith("past") else ["VBG"])
        form = inflect(verb.form, "VERB", wanted)
        if verb.tag == "verb.past" and not verb.form.endswith("ed") and self.random.random() < 0.3:
            base = inflect(verb.form, "VERB", "VB")
            form = base and base.removesuffix("e") + "ed"
        # After a noun, a participle would leave a good fragment: "The man going home."
        sure = verb.form and (
            example.neighbour(verb, -1).tag == "pronoun" or len(self._main_verbs(example)) > 1
        )
        if not sure or not _rewrite(verb, form, "verb-form", _FORMS[wanted]):
            return False
        example.tree = None
        return True

    def pronoun_case(self, example: Example) -> bool:
        return self._look_up(example.tagged("pronoun", "determiner"), _WRONG_CASE, "wrong-word")

    def missing_determiner(self, example: Example) -> bool:
        phrases = [
            phrase
            for phrase in example.phrases("sp-hd_n")
            if isinstance(article := phrase.daughters[0], Leaf)
            and article.form.lower() in ("a", "an", "the")
            and self.head(phrase).form.islower()
            # A noun that may be mass needs its article less surely: "a price", "a high price".
            and (
                self.head(phrase).tag == "noun.singular"
                or (self.head(phrase).tag == "noun.mass" and self.head(phrase).form in self.count_nouns)
            )
            and len(leaves(phrase)) < len(example.words) - 1
        ]
        if not phrases:
            return False
        phrase = self.random.choice(phrases)
        article, follower, *_ = leaves(phrase)
        example.words.remove(article)
        phrase.label, phrase.daughters = "hdn_bnp_c", phrase.daughters[1:]
        follower.error, follower.spaced = "missing-word", article.spaced
        if article.form.istitle():
            follower.form = follower.form[:1].upper() + follower.form[1:]
        return True

    def missing_verb(self, example: Example) -> bool:
        verbs = [
            verb
            for verb in self._main_verbs(example) + example.tagged("auxiliary.base")
            # Without the verb, these would still read as a tensed clause or a good fragment.
            if not example.neighbour(verb, 1).tag.startswith(
                ("verb.base", "verb.past", "verb.passive", "adverb", "punctuation", "auxiliary")
            )
            and (
                example.neighbour(verb, -1).tag.startswith(("pronoun", "auxiliary", "to"))
                or example.neighbour(verb, 1).tag.startswith(("determiner", "adjective", "sub"))
            )
        ]
        return self._delete(example, [self._pick(verbs)], "missing-verb")

    def missing_function_word(self, example: Example) -> bool:
        words = [
            word
            for word in example.tagged("preposition", "to", "possessive", "conjunction")
            if example.neighbour(word, -1).tag != "punctuation"
            and not word.entry.endswith(("_temp", "_day", "particle"))
            and word.form not in ("up", "out", "off", "down")
            and (
                word.tag == "to"
                or example.neighbour(word, 1).tag in ("determiner", "pronoun")
                or example.neighbour(word, -1).tag.startswith(("verb.passive", "noun.plural"))
            )
        ]
        return self._delete(example, [self._pick(words)], "missing-word")

    def missing_argument(self, example: Example) -> bool:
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
        return bool(choices) and self._delete(example, self.random.choice(choices), "missing-word")

    def missing_complement(self, example: Example) -> bool:
        """ "The pub serves in the city centre."""
        complements = [
            leaves(phrase.daughters[1])
            for phrase in example.phrases("hd-cmp")
            if isinstance(verb := phrase.daughters[0], Leaf)
            and verb.tag.startswith("verb")
            and verb.tag != "verb.passive"
            and lemma(verb.form, "verb") in self.transitive_verbs
        ]
        if not complements:
            return False
        words = self.random.choice(complements)
        words = words[:-1] if words[-1].tag == "punctuation" else words
        verb = example.neighbour(words[0], -1) if words else None
        if verb is None or not self._delete(example, words, "missing-word"):
            return False
        example.neighbour(verb, 1).error, verb.error = None, "missing-word"
        return True

    def stray_comma(self, example: Example) -> bool:
        """Between a subject and its verb. The treebank's speech has those, so only in prose."""
        subjects = [leaves(clause.daughters[0]) for clause in example.phrases("sb-hd_mc")]
        if not subjects or not example.words[0].form[0].isupper() or example.words[0].form == "I":
            return False
        if any(word.tag == "punctuation" for word in subjects[0]):
            return False
        last = subjects[0][-1]
        example.splice(last, 1, [last, Leaf(",", "punctuation", False, error="extra-word")])
        return True

    def stray_word(self, example: Example) -> bool:
        tags, strays = self.random.choice(_STRAYS)
        word = self._pick([word for word in example.tagged(*tags) if word is not example.words[0]])
        if word.form:
            stray = Leaf(self.random.choice(strays), error="extra-word")
            example.splice(word, 1, [stray, replace(word, spaced=True)])
        return bool(word.form)

    def stray_phrase(self, example: Example) -> bool:
        """A second subject, object or predicate: "It is the pub is cheap"."""
        donor = Example.from_tree(self.random.choice(self.donors))
        source = self.random.choice([example, donor])
        phrases = [
            words
            for node in source.phrases("sp-hd_n", "hd-cmp", "hdn_bnp-qnt")
            if len(words := [w for w in leaves(node) if w.tag != "punctuation"]) <= 5
            and words
            and (not node.label.startswith("hd-cmp") or words[0].tag.endswith(_FINITE))
        ]
        word = self._pick(self._main_verbs(example) + example.tagged("determiner")[1:])
        if not phrases or not word.form:
            return False
        example.splice(word, 0, _fresh(self.random.choice(phrases), "extra-word"))
        return True

    def repetition(self, example: Example) -> bool:
        length = self.random.choice([1, 1, 2, 2, 3, 4, 5])
        index = self.random.randrange(len(example.words))
        words = example.words[index : index + length]
        if any(word.tag in ("punctuation", "number", "interjection") for word in words):
            return False
        if len(words) == 1 and words[0].tag.startswith(("adverb", "adjective", "name")):
            return False
        example.splice(words[0], len(words), words + _fresh(words, "repetition"))
        return True

    def swapped_words(self, example: Example) -> bool:
        word = self._pick(example.tagged("determiner", "preposition", "auxiliary", "to", "verb"))
        if not word.form:
            return False
        follower = example.neighbour(word, 1)
        if follower.tag.startswith(("punctuation", "adverb")) or word is example.words[0]:
            return False
        example.splice(word, 2, _fresh([follower], "word-order") + _fresh([word], "word-order"))
        return True

    def swapped_phrases(self, example: Example) -> bool:
        phrases = list(example.phrases("hd-cmp", "sb-hd", "sp-hd", "aj-hdn_norm", "hdn-aj"))
        if not phrases:
            return False
        left, right = map(leaves, self.random.choice(phrases).daughters)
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

    def cut_off(self, example: Example) -> bool:
        open_ended = [
            word
            for word in example.words[2:-2]
            if word.tag in ("conjunction", "subordinator", "preposition")
            and word.form
            not in ("up", "out", "off", "down", "before", "over", "though", "on", "in")
            or word.form in ("a", "an", "the", "their", "its", "which", "very")
            or word.entry.startswith("be_id")
            or (word.tag == "adjective" and example.neighbour(word, -1).form in ("a", "an"))
            or (word.tag == "pronoun" and example.neighbour(word, -1).tag == "subordinator")
        ]
        word = self._pick(open_ended)
        if word.form:
            stop = [Leaf(".", "punctuation", False)] if self.random.random() < 0.5 else []
            example.splice(word, len(example.words), [replace(word, error="cut-off"), *stop])
        return bool(word.form)

    def run_on(self, example: Example) -> bool:
        """Carry on with the tail of another sentence, or with the whole of one."""
        tail = Example.from_tree(self.random.choice(self.donors))
        verbs = self._main_verbs(tail)
        if not verbs or not self._main_verbs(example) or len(example.words) + len(tail.words) > 40:
            return False
        words = (
            tail.words[tail.words.index(verbs[0]) :] if self.random.random() < 0.5 else tail.words
        )
        if words[0].tag != "name" and words[0].form != "I":
            words[0].form = words[0].form.lower()
        words[0].error, words[0].spaced = "run-on", True
        while example.words[-1].tag == "punctuation":
            example.words.pop()
        example.words += words
        example.tree = None
        return True

    def confused_word(self, example: Example) -> bool:
        confused = self._look_up(example.words, _CONFUSED, "wrong-word")
        example.tree = None if confused else example.tree
        return confused

    def wrong_preposition(self, example: Example) -> bool:
        """Only where the verb or adjective chooses it; elsewhere many prepositions would do."""
        word = self._pick(
            [
                word
                for word in example.tagged("preposition", "to")
                if word.tag == "to"
                or word.entry.endswith("_prtcl")
                and example.neighbour(word, -1).tag.startswith(("verb", "adjective"))
            ]
        )
        others = [other for other in _PREPOSITIONS if other != word.form.lower()]
        if not _rewrite(word, self.random.choice(others), "wrong-word"):
            return False
        example.tree = None if word.tag == "to" else example.tree
        return True

    def wrong_word_class(self, example: Example) -> bool:
        """ "A quickly answer", "runs quick", "more cheaper", "the develop of"."""
        word = self._pick(example.tagged("adjective", "adverb", "noun.mass", "noun.singular"))
        form = word.form.lower()
        if word.tag == "adverb":
            candidates, word_class = [form.removesuffix("ly")], "ADJ"
        elif word.tag == "adjective":
            candidates, word_class = [form + "ly", form[:-1] + "ily", form[:-1] + "y"], "ADV"
            if word.form and example.neighbour(word, -1).form == "more":
                return _rewrite(word, inflect(form, "ADJ", "JJR"), "wrong-word")
        else:
            stems = [
                form.removesuffix(end) for end in ("ment", "ion", "ation", "ance", "al", "ness")
            ]
            candidates = [stem + end for stem in stems if stem != form for end in ("", "e")]
            word_class = "ADJ" if form.endswith("ness") else "VERB"
        for candidate in candidates:
            classes = getAllLemmas(candidate)
            if candidate != form and word_class in classes and "NOUN" not in classes:
                return _rewrite(word, candidate, "wrong-word")
        return False

    def misspelling(self, example: Example) -> bool:
        common = [
            w
            for w in example.words
            if w.form.islower() and len(w.form) > 3 and getAllLemmas(w.form)
        ]
        word = self._pick(common)
        if not word.form:
            return False
        at = self.random.randrange(1, len(word.form) - 1)
        before, letter, after = word.form[:at], word.form[at], word.form[at + 1 :]
        vowel = self.random.choice("aeiou")
        form = self.random.choice(
            [
                before + after,
                before + after[0] + letter + after[1:],
                before + letter * 2 + after,
                before + vowel + (after if letter in "aeiou" else letter + after),
            ]
        )
        return not getAllLemmas(form) and _rewrite(word, form, "spelling")
