"""The pointer-generator on full-sentence answers, beside the rules and a naive baseline."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

from benchmarks.generators import swapped
from benchmarks.measures import heading, row
from benchmarks.trained.runs import Runs, bleu_of, keep
from gfd import generators
from gfd.text.lexicon import FUNCTION_WORDS
from gfd.text.normalise import lemma
from gfd.text.words import split_words
from training.treebank import read_rows

RULE_MADE_ANSWERS = 2000
VALIDATION_ROWS = 200
QUESTION_WORDS = {"what", "which", "who", "whom", "whose", "when", "where", "why", "how"}
FAILURES = ("echo", "bare answer", "answer lost", "repetition", "fragment", "wrong inflection")


def words_of(text: str) -> list[str]:
    return [word.form.lower() for word in split_words(text) if not word.is_punctuation]


def lemmas_of(text: str) -> set[str]:
    return {lemma(word) for word in words_of(text) if word not in FUNCTION_WORDS}


def restates_the_question(entry: dict) -> bool:
    """Keep a full answer that has most of its question's words, and at most one of its own."""
    asked, said = lemmas_of(entry["question"]), lemmas_of(entry["full_answer"])
    return len(said - asked - lemmas_of(entry["answer"])) <= 1 and len(asked - said) <= 1


def as_tokenised(entry: dict, full_answer: str) -> dict:
    """Write a row as the test set does: in lower case, with spaces around punctuation."""
    question, answer, full = (
        re.sub(r"(?<=\w)'s\b", " 's", Tokenizer13a()(text.lower()))
        for text in (entry["question"], entry["answer"], full_answer)
    )
    return {"question": question, "answer": answer, "full_answer": f"{full.rstrip(' .')} ."}


def failures_of(entry: dict, text: str) -> Iterator[str]:
    """Name the kinds of failure that Jain et al. (2021) saw, by simple tests on the words."""
    said, asked, answer = (words_of(part) for part in (text, entry["question"], entry["answer"]))
    reference = words_of(entry["full_answer"])
    if QUESTION_WORDS.intersection(said[:1]) - set(reference[:1]) or text.endswith("?"):
        yield "echo"
    if set(said) <= set(answer):
        yield "bare answer"
    elif len(said) < len(reference) / 2:
        yield "fragment"
    if " ".join(answer) not in " ".join(said):
        yield "answer lost"
    allowed = Counter(pairwise(asked + answer))
    pairs = Counter(pairwise(said))
    if any(count > max(1, allowed[pair]) for pair, count in pairs.items()):
        yield "repetition"
    wanted = {lemma(word) for word in set(reference) - set(said) - FUNCTION_WORDS}
    if any(lemma(word) in wanted for word in set(said) - set(reference)):
        yield "wrong inflection"


def rule_made(runs: Runs, questions: list[dict]) -> list[dict]:
    path = runs.folder / "rule-made-answers.json"
    if not path.exists():
        texts = [generators.answer(entry["question"], entry["answer"])[0] for entry in questions]
        path.write_text(json.dumps(list(map(as_tokenised, questions, texts))), encoding="utf-8")
    return json.loads(path.read_bytes())


def training_sets(runs: Runs) -> tuple[list[dict], list[dict], list[dict]]:
    """Return the corpora's training and validation rows, and the questions for the rules."""
    written = [r for r in read_rows(runs.data / "answers/answers.jsonl.gz") if r["set"] != "test"]
    tested = {
        r["question"]
        for r in read_rows(runs.data / "answers/answers.jsonl.gz")
        if r["set"] == "test"
    }
    chosen = list(read_rows(runs.data / "answers-chosen/answers.jsonl.gz"))
    rows = [as_tokenised(entry, entry["full_answer"]) for entry in written + chosen]
    rows = [
        entry for entry in rows if restates_the_question(entry) and entry["question"] not in tested
    ]
    validation = rows[-VALIDATION_ROWS:]
    held_out = {entry["question"] for entry in validation}
    questions = [as_tokenised(entry, "") for entry in chosen]
    questions = [entry for entry in questions if entry["question"] not in held_out | tested]
    return [r for r in rows if r["question"] not in held_out], validation, questions


def answers(runs: Runs) -> None:
    tests = [r for r in read_rows(runs.data / "answers/answers.jsonl.gz") if r["set"] == "test"]
    corpora, validation, questions = training_sets(runs)
    made = rule_made(runs, questions[:RULE_MADE_ANSWERS])
    heading(f"{len(tests)} `test` rows", "BLEU", *FAILURES)

    def judge(name: str, texts: list[str], model: Path | None = None) -> None:
        pairs = list(zip(tests, texts, strict=True))
        counts = Counter(kind for entry, text in pairs for kind in failures_of(entry, text))
        bleu = bleu_of([{"text": text, "references": [e["full_answer"]]} for e, text in pairs])
        row(name, bleu, *(counts[kind] for kind in FAILURES))
        keep(name, {"bleu": bleu, **{kind: counts[kind] for kind in FAILURES}}, model)

    judge("answers-swapped", [swapped(entry["question"], entry["answer"]) for entry in tests])
    for name, rows in (("corpora", corpora), ("rules", made), ("both", corpora + made)):
        name = f"pointer-generator-{name}"
        model = runs.model(name, "pointer-generator", rows, validation=validation)
        judge(name, [output["text"] for output in model.generate(tests)], runs.folder / name)
    judge("answers-rules", [generators.answer(e["question"], e["answer"])[0] for e in tests])
