"""The generators for dialogue acts, on E2E, the two SF corpora and BAGEL."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random

import gfd
from benchmarks.measures import heading, row
from benchmarks.trained.runs import Runs, bleu_of, keep, scores_of
from gfd import generators
from gfd.generators.examples import Example, read_examples
from gfd.generators.files import read_sources
from gfd.generators.trained.acts import read_act
from gfd.io.files import read_rows

# BLEU and slot errors in Lampouras and Vlachos (2016), for all, distinct and unseen acts.
PUBLISHED = {
    ("restaurant", "recurrent"): ("74.50; 2.54", "52.97; 6.29", "27.04; 10.38"),
    ("restaurant", "lols"): ("66.01; 0.15", "49.44; 0.58", "28.21; 0.00"),
    ("hotel", "recurrent"): ("86.54; 0.88", "66.37; 3.99", "37.24; 6.82"),
    ("hotel", "lols"): ("80.00; 0.25", "68.65; 0.52", "33.31; 3.63"),
}
SLICES = ("all", "distinct", "unseen")
NOT_COPIED = ("", "yes", "no", "none", "dont_care")
# The words by which the count of slot errors knows that a yes-or-no slot is expressed.
KEYWORDS = {
    "kidsallowed": r"child|kid|famil",
    "dogsallowed": r"dog|pet|pupp",
    "hasinternet": r"internet|wi-?fi",
    "acceptscreditcards": r"card|credit|cash",
}


def e2e(runs: Runs) -> None:
    folder = runs.data / "e2e"
    model = runs.model(
        "tgen-e2e",
        "tgen",
        folder / "trainset.csv.gz",
        validation=folder / "devset.csv.gz",
        minutes=8,
    )
    metrics = ["bleu", "nist", "rougeL", "cider", "faithfulness.slot_error"]
    heading("E2E test set", *metrics)
    figures = {}
    for name, rerank in (("with the reranker", True), ("without it", False)):
        rows = model.generate(folder / "testset_w_refs.csv.gz", rerank=rerank)
        figures[name] = scores_of(rows, preset="e2e", metrics=metrics[-1:], domain="restaurants")
        row(f"`tgen`, {name}", *(figures[name][metric] for metric in metrics))
    row("published", 65.93, 8.6094, 68.50, 2.2338, "")
    keep("tgen-e2e", figures, runs.folder / "tgen-e2e")


def copied_values(source: str) -> dict[str, str]:
    """Give each value that a text should copy a placeholder. This owes nothing to the models."""
    values: dict[str, str] = {}
    for name, value in read_act(source).slots:
        if value not in NOT_COPIED:
            values[f"<{name}{sum(key.startswith(f'<{name}') for key in values)}>"] = value
    return values


def delexicalised(text: str, values: dict[str, str]) -> str:
    for token, value in sorted(values.items(), key=lambda pair: -len(pair[1])):
        text = re.sub(rf"(?<![\w<]){re.escape(value)}(?![\w>])", token, text)
    return text


def act_key(source: str) -> str:
    act = read_act(source)
    return repr((act.kind, sorted((n, v if v in NOT_COPIED else "*") for n, v in act.slots)))


def slot_errors(source: str, text: str) -> tuple[int, int]:
    """Return the slots that are missing or surplus, and the slots that can be checked."""
    values = copied_values(source)
    text = delexicalised(text, values)
    # "hotel" and "restaurant" are also ordinary words of a text, so more of them is no error.
    errors = sum(
        token not in text if token.startswith("<type") else abs(text.count(token) - 1)
        for token in values
    )
    if len(set(values.values())) < len(values):  # Two slots share a value, which one token took.
        errors = sum(text.count(t) for t in values) != len(values)
    names = {name for name, _ in read_act(source).slots}
    errors += sum(
        bool(re.search(rf"\b(?:{words})", text)) != (name in names)
        for name, words in KEYWORDS.items()
    )
    return errors, len(values) + len(names & KEYWORDS.keys())


def sf_rows(folder: Path, split: str) -> list[dict]:
    """Return a row for each entry of a split.

    Its `references` are the split's texts for the same delexicalised act, with this entry's values.
    Its `corpus_references` come from all three splits, and so include texts that were trained on.
    """
    splits = {
        name: read_examples(folder / f"{name}.json", {}) for name in ("train", "valid", "test")
    }
    texts = defaultdict(set)
    for name, examples in splits.items():
        for example in examples:
            values = copied_values(example.source)
            own = {delexicalised(text, values) for text in example.references}
            texts[name, act_key(example.source)] |= own
    trained = {act_key(example.source) for example in splits["train"]}

    def as_row(example: Example) -> dict:
        key, values = act_key(example.source), copied_values(example.source)
        filled = {
            name: [re.sub(r"<\w+>", lambda m: values[m[0]], t) for t in sorted(texts[name, key])]
            for name in splits
        }
        return {
            "source": example.source,
            "references": filled[split],
            "corpus_references": [text for own in filled.values() for text in own],
            "key": key,
            "is_unseen": key not in trained,
        }

    entries = [as_row(example) for example in splits[split] for _ in example.references]
    return [{"id": number, **entry} for number, entry in enumerate(entries, 1)]


def sliced_figures(rows: Sequence[dict]) -> dict[str, dict]:
    distinct = list({row["key"]: row for row in rows[::-1]}.values())
    unseen = [row for row in distinct if row["is_unseen"]]
    figures = {}
    for name, chosen in zip(SLICES, (rows, distinct, unseen), strict=True):
        counts = [slot_errors(row["source"], row["text"]) for row in chosen]
        errors, slots = map(sum, zip(*counts, strict=True))
        figures[name] = {
            "inputs": len(chosen),
            "bleu": bleu_of(chosen),
            "bleu with the whole corpus's references": bleu_of(chosen, "corpus_references"),
            "slot errors %": round(100 * errors / slots, 2),
        }
    return figures


def show_slices(name: str, figures: dict[str, dict]) -> None:
    row(name, *(f"{figures[part]['bleu']}; {figures[part]['slot errors %']}" for part in SLICES))


def sf(runs: Runs, split: str = "test") -> None:
    for domain in ("restaurant", "hotel"):
        folder = runs.data / "sfx" / domain
        rows = sf_rows(folder, split)
        heading(f"SF {domain}s: BLEU; slot errors %", *SLICES)
        for kind in ("rnnlg", "sc-lstm", "lols"):
            name = f"{kind}-{domain}"
            model = runs.model(name, kind, folder / "train.json", validation=folder / "valid.json")
            figures = sliced_figures(model.generate(rows))
            show_slices(f"`{kind}`", figures)
            keep(name, figures, runs.folder / name)
        row("published: Wen's generator", *PUBLISHED[domain, "recurrent"])
        row("published: LOLS", *PUBLISHED[domain, "lols"])


def sf_templates(runs: Runs) -> None:
    """An act that no induced template fits gets an empty text, so all its slots are errors."""
    heading("induced templates: BLEU; slot errors %", *SLICES)
    for domain in ("restaurant", "hotel"):
        folder = runs.data / "sfx" / domain
        path = runs.folder / f"templates-{domain}.yaml"
        if not path.exists():
            library = generators.induce_templates(read_sources(str(folder / "train.json"), {}))
            path.write_text(library, encoding="utf-8")
        templates, rows = generators.load_templates(path), sf_rows(folder, "test")
        for entry in rows:
            try:
                entry["text"] = templates.fill(entry["source"])
            except gfd.InputError:
                entry["text"] = ""
        figures = sliced_figures(rows)
        show_slices(f"SF {domain}s", figures)
        empty = sum(not entry["text"] for entry in rows)
        keep(f"templates-{domain}", {**figures, "inputs with no template": empty})


def bagel(runs: Runs) -> None:
    """Cross-validate in five folds, with names left as "X" as in the published figures."""
    texts = defaultdict(list)
    for entry in read_rows(str(runs.data / "sfx/bagel/ACL10-inform-training.txt"), "source", ()):
        texts[entry.fields["abstract_act"]].append(entry.fields)
    inputs = Random(0).sample(sorted(texts), len(texts))
    heading(f"BAGEL, {len(inputs)} acts", "BLEU", "names missing or repeated %")
    for kind, published in (("tgen", "56.71 (the 2015 TGen)"), ("lols", "54.22")):
        outputs = []
        for fold in range(5):
            tests, others = inputs[fold::5], [a for at, a in enumerate(inputs) if at % 5 != fold]
            validation, training = (
                [
                    {"source": e["source"], "text": e["references"]}
                    for act in acts
                    for e in texts[act]
                ]
                for acts in (others[:15], others[15:])
            )
            model = runs.model(f"{kind}-bagel-{fold}", kind, training, validation=validation)
            made = model.generate([texts[act][0]["source"] for act in tests], beam=100)
            outputs += [
                with_names_hidden(one, texts[act]) for one, act in zip(made, tests, strict=True)
            ]
        errors = sum(abs(one["text"].split().count("X") - one["names"]) for one in outputs)
        rate = round(100 * errors / sum(one["names"] for one in outputs), 2)
        row(f"`{kind}`", f"{bleu_of(outputs)}; published {published}", rate)
        figures = {"bleu": bleu_of(outputs), "name errors %": rate}
        keep(f"{kind}-bagel", figures, runs.folder / f"{kind}-bagel-0")


def with_names_hidden(output: dict, entries: Sequence[dict]) -> dict:
    shown = read_act(entries[0]["abstract_act"]).slots
    names = [slot[1] for slot in read_act(output["source"]).slots if slot not in shown]
    text = output["text"]
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(re.escape(name), " X ", text, flags=re.IGNORECASE)
    return {"text": text, "references": [e["abstract_text"] for e in entries], "names": len(names)}
