"""Parse modern prose with the shipped parser, so that the corruptions can spoil it too.

The derivations only show where an error can be put. The parser is not trained on them.
"""

import pickle
import tomllib
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from gfd.core.writing import write_file
from gfd.grammar.analysis import Node, ParsedSentence, Token
from gfd.grammar.builtin.decoder import MULTIWORD
from gfd.grammar.builtin.engine import BuiltinEngine
from gfd.grammar.line import Line
from gfd.grammar.markdown import markdown_sentences
from gfd.text.blocks import BlockKind
from gfd.text.language import looks_foreign
from gfd.text.sentences import split_sentences
from gfd.text.words import Word
from training.prose import prose_texts
from training.treebank import Leaf, Tree

MAX_WORDS = 52
MOST_SENTENCES = {"ragtruth": 10_000, "d2t_eval": 1800, "factcg": 1200, "reports": 1200}
HELD_OUT_ONE_IN = 12
PROSE_STORE = "prose.pickle"
REVIEW = Path(__file__).parent / "prose/review.toml"


@dataclass(frozen=True)
class ProseSentence:
    """A sentence with the parser's derivation of it."""

    tree: Tree | Leaf
    block: BlockKind
    origin: str
    is_doubted: bool
    """Whether the parser that analysed it found it hard to accept."""
    is_faulty: bool
    is_held_out: bool


def read_prose(data: Path, store: Path) -> list[ProseSentence]:
    """Return the sentences of modern prose. Their analyses are kept in the file `store`."""
    analyses: dict[str, ParsedSentence] = pickle.loads(store.read_bytes()) if store.exists() else {}
    engine = BuiltinEngine(0.5, False)
    review = {
        name: set(hashes.split()) for name, hashes in tomllib.loads(REVIEW.read_text()).items()
    }
    sentences = []
    for origin, line, block, is_held_out in _sample(data):
        if line.text not in analyses:
            analyses[line.text] = engine.analyse([line.words], [block])[0]
        parsed = analyses[line.text]
        key = sentence_key(line.text)
        if parsed.derivation is not None and key not in review["unclear"]:
            is_doubted = bool(parsed.findings) or (parsed.acceptability or 0) < 0.75
            tree, is_faulty = _tree(parsed.derivation), key in review["faulty"]
            sentences.append(ProseSentence(tree, block, origin, is_doubted, is_faulty, is_held_out))
    write_file(store, pickle.dumps(analyses))
    return sentences


def sentence_key(text: str) -> str:
    """Return the checksum by which the review names a sentence."""
    return f"{zlib.crc32(text.encode()):08x}"


def _sample(data: Path) -> Iterator[tuple[str, Line, BlockKind, bool]]:
    """Yield distinct sentences, up to a limit for each origin. Whole texts are held out."""
    texts = list(prose_texts(data))
    texts.sort(key=lambda pair: zlib.crc32(pair[1].encode()))
    counts: Counter[str] = Counter()
    seen = set()
    for origin, text in texts:
        if counts[origin] >= MOST_SENTENCES.get(origin, len(texts)):
            continue
        is_held_out = Random(text).randrange(HELD_OUT_ONE_IN) == 0
        sentences, blocks = markdown_sentences(text, split_sentences(text))
        if origin != "prose" and sentences and _may_be_cut_off(sentences[-1]):
            sentences.pop()
        for words, block in zip(sentences, blocks, strict=False):
            line = Line(words)
            if len(words) <= MAX_WORDS and line.text not in seen and not looks_foreign(words):
                seen.add(line.text)
                counts[origin] += 1
                yield origin, line, block, is_held_out


def _may_be_cut_off(words: list[Word]) -> bool:
    return not words[-1].is_punctuation


def _tree(node: Node) -> Tree | Leaf:
    """Convert a derivation into the treebank's form, in which a rule has one daughter or two."""
    if isinstance(node, Token):
        entry = "generic_proper_ne" if node.word_class == "name" else ""
        return Leaf(node.form, node.tag, node.spaced, entry)
    daughters = list(map(_tree, node.daughters))
    if len(daughters) > 2:  # one of the two is an entry of several words, such as "as well as"
        split = 1 if isinstance(daughters[0], Tree) else len(daughters) - 1
        parts = daughters[:split], daughters[split:]
        daughters = [part[0] if len(part) == 1 else Tree(MULTIWORD, part) for part in parts]
    return Tree(node.construction, daughters)
