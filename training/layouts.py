"""Recast sentences in the layouts of chat models: labels, items with no subject, and remarks.

Good and faulty sentences are recast alike, so that a layout says nothing about the verdict.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from training.example import TrainingSentence
from training.treebank import Leaf, Tree, bare_leaves, leaves

_COMMON_LABELS = ("TL;DR", "tl;dr", "Note", "Answer", "Pros", "Cons", "Tip", "Summary", "Step 2")
_FINITE = ("verb.third-singular", "auxiliary.third-singular", "auxiliary.modal", "verb.past")
_MAX_LABEL_WORDS = 4


def label_of(words: Sequence[Leaf]) -> str | None:
    """Return the label in a sentence of the form "Label: text"."""
    forms = [word.form for word in words]
    if ":" not in forms[1 : min(_MAX_LABEL_WORDS + 1, len(forms) - 1)]:
        return None
    label = forms[: forms.index(":")]
    return " ".join(label) if all(map(str.isalpha, label)) else None


def subject_and_verb(example: TrainingSentence) -> list[Leaf]:
    """Return the subject that starts a sentence and the verb after it, if a list could drop it."""
    root = example.tree
    if not isinstance(root, Tree) or root.label != "sb-hd_mc_c":
        return []
    subject, predicate = map(leaves, root.daughters)
    is_plain = predicate[0].tag in _FINITE and predicate[0].form.isalpha()
    return [*subject, predicate[0]] if is_plain and 2 < len(predicate) < 25 else []


@dataclass
class Layouts:
    """Makes random changes of layout."""

    rng: Random
    labels: Sequence[str]

    def drop_subject(self, example: TrainingSentence, opening: Sequence[Leaf]) -> None:
        """Turn "It offers tea" into the item "Offers tea". `opening` is from `subject_and_verb`."""
        is_intact = example.words[: len(opening)] == list(opening)
        if not is_intact or any(word.error for word in opening):
            return
        *subject, verb = opening
        for word in subject:
            example.prune(word)
        example.tree = example.tree and Tree("vp_fin-frg_c", [example.tree])
        verb.form = verb.form.capitalize() if self.rng.random() < 0.85 else verb.form
        example.block = self.rng.choice(["list_item"] * 6 + ["table_cell", "paragraph"])
        if example.block == "paragraph" or self.rng.random() < 0.2:
            self.add_label(example)

    def add_label(self, example: TrainingSentence) -> None:
        """Put a label such as "Note:" in front."""
        first = example.words[0]
        if any(word.form == ":" for word in example.words):
            return
        label = self.rng.choice(_COMMON_LABELS if self.rng.random() < 0.2 else self.labels)
        if self.rng.random() < 0.25 and first.tag.startswith(("det", "verb", "prep", "noun")):
            first.form = first.form.lower()
        first.spaced = True
        example.splice(first, 0, bare_leaves(label + self.rng.choice([":"] * 6 + [" -", " —"])))

    def join(self, example: TrainingSentence, other: TrainingSentence) -> None:
        """Join two clauses with a comma or a dash, as chat and commentary do. The ERG allows it."""
        if example.words[-1].form in (".", "!"):
            first, *rest = other.words
            form = first.form if first.tag == "name" or first.form == "I" else first.form.lower()
            mark = bare_leaves("word" + self.rng.choice([",", ",", ",", " -", ";", " –"]))[1]
            example.words[-1:] = [mark, replace(first, form=form, spaced=True), *rest]
            example.tree = None
            example.grammatical = example.grammatical and other.grammatical

    def remark(self, example: TrainingSentence) -> TrainingSentence | None:
        """Make a remark such as "Superb save by Pope!" from a noun phrase of the sentence."""
        for phrase in example.phrases("sp-hd_n"):
            article, adjective, *rest = leaves(phrase)
            is_remark = article.form in ("a", "an") and adjective.tag == "adjective"
            if is_remark and 0 < len(rest) < 10 and not any("verb" in word.tag for word in rest):
                words = [word for word in rest if word.tag != "punctuation"]
                start = replace(adjective, form=adjective.form.capitalize())
                stop = Leaf(self.rng.choice("!!."), "punctuation", spaced=False)
                return TrainingSentence([start, *words, stop])
        return None
