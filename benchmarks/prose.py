"""The built-in engine on the prose of LLMs, on errors planted in it, and on people's errors.

python -m benchmarks.prose DATA [--only gpt4,models,people] [--threshold 0.1]

The planted errors come from the patterns here, which share no code with the training corruptions.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import mean

from lemminflect import getAllInflections

import gfd
from benchmarks.arguments import add_only, data_parser
from benchmarks.measures import heading, row
from gfd.text.blocks import split_blocks
from gfd.text.sentences import sentence_texts
from training.treebank import read_rows

OPTIONS: dict[str, object] = {}
_OTHER_NUMBER = {"is": "are", "are": "is", "was": "were", "has": "have"}
_MIN_WORDS_TO_SPOIL = 6
_RECENT_MODELS = ("claude", "gemini-2", "gpt-4.1", "gpt-4o", "grok-3", "o3", "o4")


def _gerund(match: re.Match[str]) -> str:
    forms = getAllInflections(match[2], "VERB").get("VBG", [match[2]])
    return f"{match[1]} {forms[0]}"


PLANTED: dict[str, tuple[str, str | Callable[[re.Match[str]], str]]] = {
    "agreement": (r"(?<=\w )(is|are|was|has)(?= )", lambda match: _OTHER_NUMBER[match[0]]),
    "verb form": (r"\b(can|will|should|may|could|would|must) ([a-z]+)", _gerund),
    "missing article": (r"(?<= )an? (?!few|little|lot)(?=[a-z])", ""),
    "missing verb": (r"(?<=\w )(is|are|was|were) (?=an? |the )", ""),
    "missing preposition": (r"(?<=\w )(of|with|from) (?=an? |the |its |their )", ""),
    "doubled word": (r"(?<= )(the|of|and|to|with|for) ", r"\1 \1 "),
    "word order": (r"(?<= )(the|their|its) ([a-z]+)(?= (?:of|in|and|is|to)\b|[.,])", r"\2 \1"),
    "spelling": (r"(?<= )([a-z]{3})([a-z])(?!\2)([a-z])([a-z]{3,})\b", r"\1\3\2\4"),
}


def planted_errors(texts: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield each sentence with one error, after the error's kind. A list item stays one."""
    for text in texts:
        for block in split_blocks(text):
            for sentence in sentence_texts(text[block.start : block.end]):
                rng = Random(sentence)
                spoiled = [
                    (kind, sentence[: match.start()] + new + sentence[match.end() :])
                    for kind, (pattern, change) in PLANTED.items()
                    if (matches := list(re.finditer(pattern, sentence)))
                    for match in [rng.choice(matches)]
                    for new in [change(match) if callable(change) else match.expand(change)]
                    if new != match[0]
                ]
                if spoiled and len(sentence.split()) >= _MIN_WORDS_TO_SPOIL:
                    kind, faulty = rng.choice(spoiled)
                    yield kind, f"- {faulty}" if block.kind == "list_item" else faulty


def are_rejected(texts: Sequence[str]) -> list[bool]:
    items = gfd.evaluate(texts, metrics=["grammaticality"], options=OPTIONS).items
    return [item.scores["grammaticality"] == 0 for item in items]


def show_accepted(name: str, texts: Sequence[str]) -> None:
    items = gfd.evaluate(texts, metrics=["grammaticality"], options=OPTIONS).items
    parsed = [sentence.status == "parsed" for item in items for sentence in item.sentences]
    outputs = mean(item.scores["grammaticality"] == 1 for item in items)
    heading(name, "count", "accepted")
    row("sentences", len(parsed), f"{mean(parsed):.1%}")
    row("outputs", len(items), f"{outputs:.1%}")


def show_planted(texts: Sequence[str]) -> None:
    kinds, spoiled = zip(*planted_errors(texts), strict=True)
    caught = defaultdict(list)
    for kind, is_rejected in zip(kinds, are_rejected(spoiled), strict=True):
        caught[kind].append(is_rejected)
        caught["all"].append(is_rejected)
    heading("planted errors", "count", "caught")
    for kind in (*PLANTED, "all"):
        row(kind, len(caught[kind]), f"{mean(caught[kind]):.1%}")
    row("the mean of the kinds", "", f"{mean(mean(caught[kind]) for kind in PLANTED):.1%}")


def gpt4(data: Path) -> None:
    rows = read_rows(data / "grounded/ragtruth/test_sample.jsonl.gz")
    texts = [own["text"] for own in rows if own["system"].startswith("gpt-4")]
    show_accepted("GPT-4 in RAGTruth's test sample", texts)
    show_planted(texts)


def models(data: Path) -> None:
    rows = read_rows(data / "grounded/faithjudge/test_sample.jsonl.gz")
    texts = [own["text"] for own in rows if own["system"].startswith(_RECENT_MODELS)]
    texts = Random(0).sample(texts, 150)
    show_accepted("later models, in FaithJudge", texts)
    show_planted(texts)


def is_for_tuning(text: str) -> bool:
    """Tell whether a sentence is in the quarter of CWEB and JFLEG that the docs do not report."""
    return zlib.crc32(text.encode()) % 4 == 0


def people(data: Path) -> None:
    rows = [r for r in read_rows(data / "errors/labelled.jsonl.gz") if not is_for_tuning(r["text"])]
    heading("people's writing", "faulty", "rejected", "correct", "rejected")
    for corpus in ("cweb", "jfleg"):
        own = [labelled for labelled in rows if labelled["corpus"] == corpus]
        cells: list[object] = []
        for is_correct in (False, True):
            texts = [r["text"] for r in own if r["labels"]["grammatical"] == is_correct]
            cells += [len(texts), f"{mean(are_rejected(texts)):.1%}"]
        row(corpus, *cells)


if __name__ == "__main__":
    parts = {"gpt4": gpt4, "models": models, "people": people}
    parser = data_parser(__doc__)
    parser.add_argument("--threshold", type=float, default=0.5)
    add_only(parser, parts)
    arguments = parser.parse_args()
    OPTIONS["grammaticality.threshold"] = arguments.threshold
    for name in arguments.only:
        parts[name](arguments.data)
