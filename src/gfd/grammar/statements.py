"""Cut a parsed sentence into short statements, each of which says one thing.

"Ana, a baker, opened a shop in May and hired two people" gives "Ana opened a shop", "Ana opened a
shop in May", "Ana hired two people" and "Ana is a baker".
"""

from collections.abc import Collection, Iterator, Sequence

from gfd.grammar.analysis import Node, Phrase, Token, head_path, phrases
from gfd.grammar.line import Line
from gfd.text.words import Word

_Wording = list[Word]

_COORDINATIONS = ("cl-cl_crd", "vp-vp_crd", "cl-cl_runon")
_MODIFIED_VERBS = ("hd-aj_int", "hd-aj_scp", "aj-hd_int", "aj-hd_scp")
_RELATIVE_CLAUSE, _APPOSITION, _TITLE = "hdn-aj_rc-pr", "hdn-np_app", "np-hdn_ttl"
_FRONTED = "flr-hd_nwh"
# With one of these, a part of a clause does not follow from the whole, as in "did not go in May".
_NEGATIONS_AND_CONDITIONS = frozenset(
    "not cannot no never neither nobody none nothing if unless whether".split()
)
_COMMA = Word(",", 0, 0, spaced=False)
_EDGE_MARKS = frozenset(",;:.!?-–—") | {"--"}


def statements(derivation: Node) -> list[str]:
    """Return the statements of a sentence: first those of its clauses, and then its asides."""
    wordings = [*_wordings(derivation), *_asides(derivation)]
    return list(dict.fromkeys(_as_sentence(words) for words in wordings if _trimmed(words)))


def _wordings(node: Node) -> list[_Wording]:
    """Return the phrase in its barest form, and then once with each part that can stand alone."""
    if isinstance(node, Token):
        return [[node]]
    if split := _noun_and_aside(node):
        return [_trimmed(words) for words in _wordings(split[0])]
    is_coordination = node.construction.startswith(_COORDINATIONS)
    if is_coordination and not any(_has_word(part, ("or", "nor")) for part in node.daughters):
        conjuncts = map(_without_conjunction, node.daughters)
        return [_trimmed(words) for conjunct in conjuncts for words in _wordings(conjunct)]
    if is_coordination or _has_word(node, _NEGATIONS_AND_CONDITIONS):
        return [list(_tokens(node))]
    parts = [_wordings(daughter) for daughter in node.daughters]
    if node.construction.startswith(_FRONTED) and _has_word(node.daughters[0], (",",)):
        parts[0] = [[*_trimmed(words), _COMMA] for words in parts[0]]  # "..., police said"
    if _has_loose_modifier(node):
        heads, modifiers = parts[node.head], parts[1 - node.head]
        return heads + [own + heads[0] if node.head else heads[0] + own for own in modifiers]
    barest = [own[0] for own in parts]
    return [_joined(barest)] + [
        _joined([*barest[:at], words, *barest[at + 1 :]])
        for at, own in enumerate(parts)
        for words in own[1:]
    ]


def _has_loose_modifier(phrase: Phrase) -> bool:
    """Tell whether a verb has a modifier of several words, such as "in May"."""
    if not phrase.construction.startswith(_MODIFIED_VERBS) or len(phrase.daughters) != 2:
        return False
    modifier = phrase.daughters[1 - phrase.head]
    return sum(not token.is_punctuation for token in _tokens(modifier)) > 1


def _has_word(node: Node, words: Collection[str]) -> bool:
    forms = (token.form.lower() for token in _tokens(node))
    return any(("not" if form.endswith("n't") else form) in words for form in forms)


def _noun_and_aside(phrase: Phrase) -> tuple[Node, Node] | None:
    """Split a noun phrase from an apposition, title or relative clause that only adds to it."""
    is_described = phrase.construction.startswith((_RELATIVE_CLAUSE, _APPOSITION, _TITLE))
    if not is_described or len(phrase.daughters) != 2:
        return None
    noun, aside = phrase.daughters[phrase.head], phrase.daughters[1 - phrase.head]
    if phrase.construction.startswith(_RELATIVE_CLAUSE):
        return (noun, predicate) if (predicate := _predicate_of(aside)) else None
    if phrase.construction.startswith(_TITLE):  # "midfielder" says something, and "Mr" does not
        return (noun, aside) if head_path(aside)[1].form.islower() else None
    # In "the baker Ana", it is the name that says who is meant.
    return (aside, noun) if _is_name(aside) and not _is_name(noun) else (noun, aside)


def _is_name(node: Node) -> bool:
    return head_path(node)[1].word_class == "name"


def _predicate_of(clause: Node) -> Node | None:
    """Return "runs the bakery" from "who runs the bakery". Other relative clauses give None."""
    if isinstance(clause, Phrase) and clause.construction.startswith("flr-hd_rel"):
        pronoun, rest = clause.daughters[0], clause.daughters[-1]
        if len(list(_tokens(pronoun))) == 1 and next(_tokens(rest)).is_verb:
            return rest
    return None


def _asides(derivation: Node) -> Iterator[_Wording]:
    """Yield a statement for each thing that an aside says of its noun."""
    for phrase in phrases(derivation):
        if (split := _noun_and_aside(phrase)) is None:
            continue
        noun, aside = split
        subject = _trimmed(_wordings(noun)[0])
        if not phrase.construction.startswith(_RELATIVE_CLAUSE):
            is_plural = head_path(noun)[1].inflection == "plural"
            subject.append(Word("are" if is_plural else "is", 0, 0, spaced=True))
        for first, *rest in filter(None, map(_trimmed, _wordings(aside))):
            yield [*subject, Word(first.form, 0, 0, spaced=True), *rest]


def _without_conjunction(node: Node) -> Node:
    is_marked = isinstance(node, Phrase) and node.construction.startswith("mrk-nh")
    return node.daughters[-1] if isinstance(node, Phrase) and is_marked else node


def _tokens(node: Node) -> Iterator[Token]:
    if isinstance(node, Token):
        yield node
    else:
        for daughter in node.daughters:
            yield from _tokens(daughter)


def _joined(parts: Sequence[_Wording]) -> _Wording:
    return [word for part in parts for word in part]


def _trimmed(words: _Wording) -> _Wording:
    kept = [at for at, word in enumerate(words) if word.form not in _EDGE_MARKS]
    return words[kept[0] : kept[-1] + 1] if kept else []


def _as_sentence(words: _Wording) -> str:
    text = Line(_trimmed(words)).text
    stop = "" if text.rstrip("'\"").endswith((".", "!", "?")) else "."
    return f"{text[0].upper()}{text[1:]}{stop}"
