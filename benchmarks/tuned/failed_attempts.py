"""Two ideas that failed for Xie (2023): round-trip translation, and checking triples."""

import random
from collections import Counter
from collections.abc import Iterator

import gfd
from benchmarks.football import without_banner
from benchmarks.measures import heading, row
from benchmarks.trained.runs import Runs, keep
from benchmarks.tuned.football import peoples_rows, template_rows
from gfd.generators.trained.paraphrases.chain import Chain, choose_steps
from gfd.grammar.analysis import Node, Phrase, Token, head_path, phrases
from gfd.pipeline.explain import explain
from gfd.tasks import load_task
from gfd.tasks.football.claims import find_claims
from gfd.tasks.football.match import read_match_state
from gfd.tasks.football.mentions import masked_sentences
from gfd.text.lexicon import FUNCTION_WORDS, is_common_word
from gfd.text.normalise import lemma
from gfd.text.sentences import sentence_texts
from gfd.text.words import split_words

SENTENCES = 40
LONGEST_SENTENCE = 30
LANGUAGES = ("French", "German")
TEMPLATE_TEXTS = 200
JARGON = frozenset(
    """
    net box header cross corner volley equaliser equalise keeper goalkeeper striker winger post
    crossbar bar strike finish slot fire tap curl chip nod poke drill rifle rebound penalty spot
    brace assist flank byline marker defender midfielder forward host visitor lead opener yard
    """.split()
)


def kind_of_word(form: str) -> str | None:
    if form.lower() in FUNCTION_WORDS or not form.isalpha():
        return None
    if form.istitle() and not is_common_word(form):
        return "names"
    if not form.islower():
        return None
    return "jargon" if lemma(form) in JARGON else "other content words"


def round_trips(runs: Runs) -> None:
    """Count the words of journalists' sentences about goals that come back, in any form."""
    goals = [entry for entry in peoples_rows(runs.data) if entry["source"]["type"] == "goal"]
    sentences = [s for entry in goals for s in sentence_texts(without_banner(entry["text"]))]
    sentences = [s for s in sentences if 8 <= len(s.split()) <= LONGEST_SENTENCE]
    sentences = random.Random(0).sample(sentences, SENTENCES)
    figures = {}
    for language in LANGUAGES:

        def translate(language: str = language) -> list[dict]:
            versions = Chain(choose_steps("round-trip", [], [], language)).rewrite(sentences, 2)
            return [{"text": own[0].text} for own in versions]

        words, kept = Counter[str](), Counter[str]()
        outputs = runs.outputs(f"round-trip-{language}", translate)
        for sentence, output in zip(sentences, outputs, strict=True):
            returned = {lemma(word.form) for word in split_words(output["text"])}
            for word in split_words(sentence):
                if kind := kind_of_word(word.form):
                    words[kind] += 1
                    kept[kind] += lemma(word.form) in returned
        figures[language] = {k: f"{kept[k] / words[k]:.0%} of {words[k]}" for k in sorted(words)}
    heading("words that survive", *figures[LANGUAGES[0]])
    for language, shares in figures.items():
        row(language, *shares.values())
    keep("round-trips", figures)


def tokens_of(node: Node) -> list[Token]:
    if isinstance(node, Token):
        return [node]
    return [token for daughter in node.daughters for token in tokens_of(daughter)]


def predicates(node: Node) -> Iterator[tuple[list[Token], list[list[Token]]]]:
    """Yield each predicate of a verb phrase: its verbs with their objects, and its modifiers."""
    if isinstance(node, Token) or not any(isinstance(part, Phrase) for part in node.daughters):
        yield tokens_of(node), []
    elif node.construction.startswith("vp-vp_crd"):
        for conjunct in node.daughters:
            yield from predicates(conjunct)
    elif node.construction.startswith("mrk-nh"):  # "and" with its verb phrase
        yield from predicates(node.daughters[-1])
    else:
        others = [part for at, part in enumerate(node.daughters) if at != node.head]
        is_complement = node.construction.startswith("hd-cmp")
        for core, modifiers in predicates(node.daughters[node.head]):
            if is_complement and others and head_path(others[0])[1].is_verb:  # after an auxiliary
                for inner, own in predicates(others[0]):
                    yield core + inner, modifiers + own
            elif is_complement:
                yield (
                    core + [token for part in others for token in without_clauses(part)],
                    modifiers,
                )
            else:
                yield core, modifiers + list(map(without_clauses, others))


def without_clauses(node: Node) -> list[Token]:
    """Return a phrase up to its first verb. What follows is a clause, with its own triples."""
    tokens = tokens_of(node)
    return tokens[: next((at for at, token in enumerate(tokens) if token.is_verb), len(tokens))]


def triples(derivation: Node | None) -> Iterator[list[Token]]:
    """Yield the words of each triple: a subject, its verb, and its object or one modifier.

    As in OpenIE, the object may join the verb, which gives (Kane; scores a goal for; Spurs).
    """
    for clause in phrases(derivation):
        if clause.construction.startswith("sb-hd"):
            subject, verb_phrase = clause.daughters[0], clause.daughters[-1]
            for core, modifiers in predicates(verb_phrase):
                has_object = any(not (token.is_verb or token.is_punctuation) for token in core)
                for modifier in [*filter(None, modifiers), *([[]] if has_object else [])]:
                    yield [*tokens_of(subject), *core, *modifier]


def claims_found(entry: dict) -> list[bool]:
    """For each claim that the football task finds in a highlight, say if one triple holds it."""
    item = gfd.Item(id="1", system="", text=entry["text"], source=entry["source"])
    document = explain(item, {}, load_task("football"), None).document
    found = [set(own) for parsed in document.sentences for own in triples(parsed.derivation)]
    words = [t for parsed in document.sentences for t in parsed.tokens if not t.is_punctuation]
    sentences = masked_sentences(document.indexed_text, read_match_state(entry["source"]))
    spans = [claim.span for sentence in sentences for claim in find_claims(sentence)]
    claims = [{word for word in words if start <= word.start < end} for start, end in spans]
    return [any(claim <= triple for triple in found) for claim in claims]


def triple_checks(runs: Runs) -> None:
    corpora = {
        "people": [e | {"text": without_banner(e["text"])} for e in peoples_rows(runs.data)],
        "templates": template_rows(runs.data)[:TEMPLATE_TEXTS],
    }
    heading("texts", "with a claim", "claims found as triples", "all claims found")
    figures = {}
    for name, rows in corpora.items():
        found = [own for own in map(claims_found, rows) if own]
        figures[name] = {
            "with a claim": f"{len(found)} of {len(rows)}",
            "claims found": sum(map(sum, found)) / sum(map(len, found)),
            "all claims found": sum(map(all, found)) / len(found),
        }
        row(name, *figures[name].values())
    keep("triple-checks", figures)
