"""Judge sentences with a learned approximation of the English Resource Grammar."""

import hashlib
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import groupby
from pathlib import Path

from gfd.core.lazy import once
from gfd.core.results import Finding
from gfd.grammar.analysis import (
    Node,
    ParsedSentence,
    Phrase,
    Token,
    at_limit,
    grammar_finding,
    with_blocks,
)
from gfd.grammar.builtin.constraints import Constraints, DetectorVerdict
from gfd.grammar.builtin.decoder import MULTIWORD, Edge, TreebankGrammar, decode
from gfd.grammar.builtin.network import DATA, GRAPH, ParserNetwork
from gfd.grammar.line import Line
from gfd.models.deberta import Floats
from gfd.models.download import ENCODER, fetch
from gfd.text.blocks import BlockKind
from gfd.text.normalise import is_only_past, lemma
from gfd.text.sounds import indefinite_article
from gfd.text.words import Word

_MAX_WORDS = 150

# If no word is this likely to be at fault, the predicted kind of error is not trusted.
_MIN_BLAME_FOR_KIND = 0.2
_SAME_ERROR_DISTANCE = 4  # words


@dataclass(frozen=True)
class _Parse:
    """The network's analysis of a sequence of words, without their offsets in any text."""

    tags: list[str]
    derivation: Edge | None
    errors: Floats
    error_log_odds: float


class _Parser:
    """The network and the decoder. All engines share one, whatever their settings."""

    def __init__(self, folder: Path) -> None:
        self._network = ParserNetwork(folder)
        self.grammar = TreebankGrammar.from_labels(self._network.labels)
        self.error_kinds: list[str] = self._network.labels["errors"]
        self.even_odds: float = self._network.labels["even_odds"]
        """The detector's log-odds at which acceptability is 0.5."""

    def parse(self, words: Sequence[Word], block: BlockKind) -> _Parse | None:
        """Analyse a sentence. Return None if it is too long."""
        forms, spaced = [word.form for word in words], [word.spaced for word in words]
        scores = self._network.score(forms, spaced, block) if len(forms) <= _MAX_WORDS else None
        if scores is None:
            return None
        derivation = decode(scores, self.grammar)
        likeliest = [self.grammar.tags[index] for index in scores.tags.argmax(1)]
        tags = list(_tags(derivation)) if derivation else likeliest
        return _Parse(tags, derivation, scores.errors, scores.error_log_odds)


@lru_cache(maxsize=1)
def _parser_loader(folder: Path) -> Callable[[], _Parser]:
    """Return the function that loads the parser once, however many engines and threads ask."""
    return once(partial(_Parser, folder))


class BuiltinEngine:
    """Parses a sentence, checks its derivation against constraints, and runs an error detector.

    Args:
        threshold: The detector rejects a sentence whose acceptability is below this.
        full_sentences: Whether well-formed fragments are rejected too.
        folder: Holds the parser's graph, adapter and labels.
    """

    def __init__(self, threshold: float, full_sentences: bool, folder: Path = DATA) -> None:
        self._threshold = threshold
        fetch(ENCODER)
        self._parser = _parser_loader(folder)
        options = ["full_sentences"] if full_sentences else []
        self._constraints = Constraints(DATA / "grammar.toml", options)
        weights = _digest(folder / "parser.safetensors", folder / "labels.json", GRAPH)
        self.signature = (
            f"engine:builtin|encoder:{ENCODER.signature}|weights:{weights}"
            f"|grammar:{_digest(DATA / 'grammar.toml')}|threshold:{threshold:g}"
            f"|full_sentences:{str(full_sentences).lower()}"
        )

    def analyse(
        self, sentences: Sequence[Sequence[Word]], blocks: Sequence[BlockKind] = ()
    ) -> list[ParsedSentence]:
        """Judge a batch of sentences. Each is encoded on its own, so none affects another."""
        return [self._analyse(words, block) for words, block in with_blocks(sentences, blocks)]

    def _analyse(self, words: Sequence[Word], block: BlockKind) -> ParsedSentence:
        start, end = words[0].start, words[-1].end
        parse = self._parser().parse(words, block)
        if parse is None:
            return at_limit(start, end)
        tokens = tuple(map(_token, words, parse.tags))
        derivation = parse.derivation and self._nodes(parse.derivation, iter(tokens))[0]
        acceptability = self._acceptability(parse)
        if acceptability < 0.5 and _is_remark(tokens):
            # With no article, "save" in "Superb save by Pope!" can pass for a misplaced verb.
            completed = self._parser().parse(_with_article(tokens), block) or parse
            acceptability = max(acceptability, self._acceptability(completed))
        detected = self._detect(parse, tokens) if acceptability < self._threshold else []
        blamed = [(f.kind, f.start or 0, f.end or 0) for f in detected]
        verdict = DetectorVerdict(1 - acceptability, blamed)
        violations = self._constraints.check(tokens, derivation, verdict)
        if violations:
            acceptability /= 2  # so that a broken constraint always scores 0.5 or less
        findings = violations + _unexplained(violations, detected, tokens)
        if derivation is None and not findings:
            message = "the grammar has no analysis for this sentence"
            findings = [_detector_finding("no-derivation", start, end, message)]
        return ParsedSentence(
            start=start,
            end=end,
            status="rejected" if findings else "parsed",
            acceptability=round(acceptability, 4),
            tokens=tokens,
            derivation=derivation,
            findings=tuple(sorted(findings, key=lambda finding: finding.start or 0)),
        )

    def _acceptability(self, parse: _Parse) -> float:
        return 1 / (1 + math.exp(parse.error_log_odds - self._parser().even_odds))

    def _nodes(self, edge: Edge, tokens: Iterator[Token]) -> list[Node]:
        """Convert an edge into one node, or into several tokens if it is a multi-word entry."""
        if not edge.daughters:
            return [next(tokens)]
        parts = [self._nodes(daughter, tokens) for daughter in edge.daughters]
        daughters = [node for part in parts for node in part]
        if edge.label == MULTIWORD:
            return daughters
        head = len(daughters) - 1 if self._parser().grammar.heads.get(edge.label) else 0
        return [Phrase.over(edge.label, daughters, head)]

    def _detect(self, parse: _Parse, words: Sequence[Word]) -> list[Finding]:
        """Return a finding for each run of words that the detector blames, and at least one."""
        blame = 1 - parse.errors[:, 0]
        min_blame = min(0.5, blame.max())
        findings = []
        for is_blamed, group in groupby(range(len(words)), lambda index: blame[index] >= min_blame):
            if is_blamed:
                indices = list(group)
                kind = self._parser().error_kinds[parse.errors[indices, 1:].sum(0).argmax()]
                kind = kind if min_blame >= _MIN_BLAME_FOR_KIND else "ungrammatical"
                start, end = words[indices[0]].start, words[indices[-1]].end
                quoted = Line(words[indices[0] : indices[-1] + 1]).text
                message = self._constraints.detector_messages[kind].format(words=quoted)
                findings.append(_detector_finding(kind, start, end, message))
        return findings


def _is_remark(tokens: Sequence[Token]) -> bool:
    """Tell whether a sentence is an exclamation that starts with an adjective and has no verb."""
    has_verb = any(token.is_verb for token in tokens[2:])
    return tokens[0].word_class == "adjective" and tokens[-1].form == "!" and not has_verb


def _with_article(words: Sequence[Word]) -> list[Word]:
    first, *rest = words
    article = replace(first, form=indefinite_article(first.form).capitalize())
    return [article, replace(first, form=first.form.lower(), spaced=True), *rest]


def _unexplained(
    violations: Sequence[Finding], detected: Sequence[Finding], tokens: Sequence[Token]
) -> list[Finding]:
    """Keep those of the detector's findings that no broken constraint already explains."""

    def place(finding: Finding) -> int:
        return sum(token.start < (finding.start or 0) for token in tokens)

    return [
        finding
        for finding in detected
        if all(
            finding.kind not in ("ungrammatical", "agreement")
            and abs(place(finding) - place(other)) > _SAME_ERROR_DISTANCE
            for other in violations
        )
    ]


def _detector_finding(kind: str, start: int, end: int, message: str) -> Finding:
    return replace(grammar_finding(kind, start, end, message), decided_by="model")


def _tags(edge: Edge) -> Iterator[str]:
    if not edge.daughters:
        yield edge.label
    for daughter in edge.daughters:
        yield from _tags(daughter)


def _token(word: Word, tag: str) -> Token:
    # The ERG can tag these marks as verbs or prepositions, which would puzzle a reader.
    word_class, _, inflection = ("punctuation" if word.form in ":;-–—/" else tag).partition(".")
    if inflection in ("past-participle", "passive") and is_only_past(word.form):
        # In "has wrote", the network expects a participle. The error needs the true form.
        inflection = "past"
    base = word.form if word_class == "name" else lemma(word.form, word_class)
    return Token(word.form, word.start, word.end, word.spaced, base, word_class, inflection or None)


@cache
def _digest(*paths: Path) -> str:
    # Git may check a text file out with either kind of line ending.
    contents = b"".join(path.read_bytes().replace(b"\r\n", b"\n") for path in paths)
    return hashlib.sha256(contents).hexdigest()[:8]
