"""One text in full: its derivations, its facts, its findings and its scores."""

from rich.console import Console
from rich.text import Text
from rich.tree import Tree

from gfd.metrics.document import Document
from gfd.report.marking import MARKED, plain, show_finding
from gfd.results import ItemResult
from gfd.syntax.analysis import Node, Sentence, Token


def show_explanation(document: Document, result: ItemResult, console: Console) -> None:
    for sentence in document.sentences:
        _show_sentence(result.text, sentence, console)
    if document.source is not None:
        _show_facts(document, console)
    console.print(Text("Findings" if result.findings else "No findings", "bold"))
    for finding in result.findings:
        console.print(Text.assemble("  ", (finding.kind, "yellow"), f" (by {finding.decided_by})"))
        show_finding(result.text, finding, 6, console)
    console.print(Text("\nScores", "bold"))
    for name, score in result.scores.items():
        shown = f"n/a: {result.reasons[name]}" if score is None else f"{score:.3f}"
        console.print(plain(f"  {name:<25}{shown}"))


def _show_sentence(text: str, sentence: Sentence, console: Console) -> None:
    console.print(plain(text[sentence.start : sentence.end], "bold"))
    grade = (
        "" if sentence.acceptability is None else f", acceptability {sentence.acceptability:.2f}"
    )
    console.print(Text(sentence.status + grade, "green" if sentence.status == "parsed" else MARKED))
    if sentence.names:
        console.print(
            plain("names: " + "; ".join(text[start:end] for start, end in sentence.names))
        )
    if sentence.derivation:
        console.print(
            _tree(sentence.derivation, sentence), crop=False, width=max(console.width, 400)
        )
    console.print()


def _tree(node: Node, sentence: Sentence) -> Tree:
    """A run of constructions with one daughter each shares a line."""
    label = Text()
    while not isinstance(node, Token) and len(node.daughters) == 1:
        label.append(f"{node.construction} › ", "cyan")
        node = node.daughters[0]
    if isinstance(node, Token):
        is_blamed = any((f.start or 0) <= node.start < (f.end or 0) for f in sentence.findings)
        label.append(plain(f"[{node.form}]", MARKED) if is_blamed else plain(node.form, "bold"))
        base = "" if node.lemma.lower() == node.form.lower() else f" of '{node.lemma}'"
        return Tree(label.append(plain(f"  {node.tag.replace('.', ', ')}{base}", "dim")))
    tree = Tree(label.append(node.construction, "cyan"))
    tree.children = [_tree(daughter, sentence) for daughter in node.daughters]
    return tree


def _show_facts(document: Document, console: Console) -> None:
    text, alignment = document.item.text, document.alignment
    if alignment.facts:
        console.print(Text("Facts of the source", "bold"))
        for check in alignment.facts:
            evidence = f"  ← '{text[slice(*check.span)]}'" if check.span else ""
            state = Text(f"  {check.state:<14}", "green" if check.state == "stated" else MARKED)
            console.print(state + plain(f"{check.fact}{evidence}", "default"))
        console.print()
    if alignment.entities:
        console.print(Text("Names, numbers and dates in the text", "bold"))
        for entity in alignment.entities:
            state = (
                Text("  in source     ", "green")
                if entity.in_source
                else Text("  not in source ", MARKED)
            )
            console.print(state + plain(text[entity.start : entity.end], "default"))
        console.print()
