"""Make the checker's training examples, in one file for each part of the mixture.

python -m training.faithfulness.prepare DATA runs/checker [--only PART,PART]
"""

import argparse
import pickle
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from gfd.faithfulness.claims import Stretch
from gfd.faithfulness.model_input import EVIDENCE_TOKENS
from gfd.learning.checker_examples import Example, label_claims
from gfd.learning.corruptions import corrupt, splice
from gfd.sources.domain import NO_DOMAIN
from gfd.sources.indexed_text import Span, overlap
from gfd.sources.read import read_source
from gfd.sources.verbalise import verbalise
from gfd.text.sentences import sentence_texts
from training.faithfulness import documents, facts, linker, records, reports, written
from training.faithfulness.corpora import (
    Row,
    all_marks,
    analyse,
    development_half,
    read_corpus,
    with_agreed_labels,
)

# Less evidence is quicker to train on, and is enough for the generated sources, which are short.
SHORT_EVIDENCE = 120


def examples_of(
    row: Row,
    max_tokens: int = EVIDENCE_TOKENS,
    choose: Callable[[list[Stretch]], list[Stretch]] = list,
) -> Iterator[Example]:
    """Make examples of the claims of one row that `choose` picks."""
    analysis = analyse(row)
    read = partial(analysis.input_for, max_tokens=max_tokens)
    return label_claims(choose(analysis.claim_stretches), row["labels"], read)


def whole_rows(rows: Iterable[Row], max_tokens: int = EVIDENCE_TOKENS) -> Iterator[Example]:
    for row in rows:
        yield from examples_of(row, max_tokens)


def overlapping(start: int, end: int, claims: list[Stretch]) -> list[Stretch]:
    return [claim for claim in claims if overlap(claim.span, (start, end))]


def twins(rows: list[Row]) -> Iterator[Example]:
    """Take the faulty claim of each pair, its faithful twin, and sometimes another faithful one."""
    rng = Random(0)

    def twin_and_another(start: int, claims: list[Stretch]) -> list[Stretch]:
        others = [rng.choice(claims)] if claims and rng.random() < 0.5 else []
        return list(dict.fromkeys([*overlapping(start - 1, start + 1, claims)[:1], *others]))

    for pair in zip(rows[::2], rows[1::2], strict=True):
        good, bad = sorted(pair, key=lambda row: -row["labels"]["faithful"])
        start, end = (bad["labels"]["errors"][0][side] for side in ("start", "end"))
        yield from islice(
            examples_of(bad, SHORT_EVIDENCE, partial(overlapping, start - 1, end + 1)), 1
        )
        yield from examples_of(good, SHORT_EVIDENCE, partial(twin_and_another, start))


def written_examples(texts: Iterable[list[Row]]) -> Iterator[Example]:
    """Take every claim of each faithful text, and the faulty claim of each of its twins."""
    for good, *bad_rows in texts:
        yield from examples_of(good)
        for row in bad_rows:
            error = row["labels"]["errors"][0]
            yield from examples_of(row, choose=partial(overlapping, error["start"], error["end"]))


def agreed_examples(rows: Iterable[Row]) -> Iterator[Example]:
    """Take the claims that no labeller marked, and those with words that two of them marked.

    One crowd worker misses most wrong numbers in a large source, and would teach that to the model.
    """
    for row in rows:
        marks = all_marks(row)
        yield from examples_of(with_agreed_labels(row), choose=partial(_undisputed, marks, row))


def _undisputed(marks: list[list[Span]], row: Row, claims: list[Stretch]) -> list[Stretch]:
    agreed = [(e["start"], e["end"]) for e in with_agreed_labels(row)["labels"]["errors"]]
    return [
        claim
        for claim in claims
        if any(overlap(claim.span, span) for span in agreed)
        or not any(overlap(claim.span, span) for own in marks for span in own)
    ]


def coverage_examples(rows: list[Row]) -> Iterator[Example]:
    """Ask whether a text says a fact, as coverage does: the fact is the claim."""
    for row in rows:
        source = read_source(row["source"])
        labels = {"faithful": int(row["is_said"])}
        sentence = verbalise(source.facts[0], source, NO_DOMAIN)[0]
        yield from whole_rows([{"text": sentence, "source": row["text"], "labels": labels}])


def corrupted(rows: list[Row]) -> Iterator[Example]:
    """Take a sentence of each faithful row, as it is and with an error."""
    rng = Random(0)
    for row in (row for row in rows if row["labels"]["faithful"]):
        analysis = analyse(row)
        claims = analysis.claim_stretches
        for claim in rng.sample(claims, min(2, len(claims))):
            evidence = analysis.input_for(claim, SHORT_EVIDENCE).premise
            if not claim.context and (
                edit := corrupt(claim.text, evidence, rng.choice(rows)["text"], rng)
            ):
                text, error = edit.apply(claim.text)
                bad = row | {"text": text, "labels": {"faithful": 0, "errors": [error]}}
                yield from whole_rows([row | {"text": claim.text}, bad], SHORT_EVIDENCE)


def extracts(rows: list[Row]) -> Iterator[Example]:
    """Take an article's own sentences, cut short or spliced, and half of them in lower case."""
    rng = Random(0)
    for source in dict.fromkeys(row["source"] for row in rows):
        sentences = [s for s in sentence_texts(source) if 8 < len(s.split()) < 40]
        pairs = [rng.sample(sentences, 2) for _ in range(12)] if len(sentences) > 1 else []
        spliced = {one: edit for one, other in pairs if (edit := splice(one, other))}
        for sentence, edit in list(spliced.items())[:2]:
            text, error = edit.apply(sentence)
            # An aside between commas, or a last clause, can go and leave the sentence true.
            shortened = re.sub(
                r", (who|which|\d+)[^,]*,|,( and| but| which)[^,]*(?=\.$)", "", sentence
            )
            case = rng.choice((str.capitalize, str))
            good = {"text": case(shortened), "labels": {"faithful": 1}}
            bad = {"text": case(text), "labels": {"faithful": 0, "errors": [error]}}
            yield from whole_rows([row | {"source": source} for row in (good, bad)], SHORT_EVIDENCE)


def parts(data: Path) -> dict[str, Callable[[], Iterable[Example]]]:
    def train(*names: str, most: int = 5000) -> list[Row]:
        rows = [row for name in names for row in read_corpus(data, name, "train")]
        return Random(0).sample(rows, min(most, len(rows)))

    def tuning(name: str, most: int) -> list[Row]:
        return Random(0).sample(
            rows := development_half(data, name, tuning=True), min(most, len(rows))
        )

    def corpus(*names: str, most: int = 5000) -> Iterator[Example]:
        return whole_rows(train(*names, most=most))

    def new_to_the_linker(rows: list[Row]) -> list[Row]:
        known = {str(row["source"]) for row, _ in linker.training_rows(data)}
        return [row for row in rows if str(row["source"]) not in known]

    return {
        "ragtruth": partial(corpus, "ragtruth"),
        "records": lambda: twins(records.generate(5000, seed=1)),
        "documents": lambda: twins(documents.generate(2400, seed=1)),
        "facts": lambda: twins(facts.generate(1800, seed=1)),
        "coverage": lambda: coverage_examples(facts.omissions(1200, seed=1)),
        "written": lambda: written_examples(written.generate()),
        "tables": lambda: written_examples(reports.generate("networks")),
        "corrupted": lambda: corrupted(train("ragtruth", "factcg", "cliff", most=2500)),
        "extracts": lambda: extracts(train("cliff", "factcg", most=900)),
        "infotabs": partial(corpus, "infotabs", most=2000),
        "tabfact": lambda: whole_rows(new_to_the_linker(train("tabfact"))[:2600]),
        "claims": partial(corpus, "factcg", "wice", most=1200),
        "summaries": partial(corpus, "cliff", "diasumfact"),
        "xsum": partial(corpus, "xsum_spans", most=500),
        "reports": lambda: agreed_examples(
            train("d2t_eval", most=200) + train("quintd_owid", most=50)
        ),
        "basketball": partial(corpus, "basketball", most=10),
        "dialogue": partial(corpus, "faithdial_audit", most=300),
        "dev.ragtruth": lambda: whole_rows(tuning("ragtruth", 45)),
        "dev.summedits": lambda: whole_rows(tuning("summedits", 60)),
        "dev.written": lambda: written_examples(written.generate(held_out=True)),
        "dev.records": lambda: twins(records.generate(120, seed=2, held_out=True)),
        "dev.documents": lambda: twins(documents.generate(120, seed=2, held_out=True)),
    }


def load_part(folder: Path, name: str) -> list[Example]:
    return pickle.loads((folder / f"{name}.pickle").read_bytes())


def main(data: Path, folder: Path, only: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, make in parts(data).items():
        if not only or name in only.split(","):
            examples = list(make())
            (folder / f"{name}.pickle").write_bytes(pickle.dumps(examples))
            faulty = sum(not example.is_faithful for example in examples)
            tokens = sum(len(example.ids) for example in examples) // len(examples)
            print(f"{name}: {len(examples)} claims of {tokens} tokens, {faulty} faulty", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds grounded/")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="")
    main(**vars(parser.parse_args()))
