"""Print one text in full in the terminal: its derivations, facts, findings and scores."""

from rich.console import Console
from rich.text import Text
from rich.tree import Tree

from gfd.core.evidence import describe_evidence
from gfd.core.results import ItemResult
from gfd.grammar.analysis import Node, ParsedSentence, Token
from gfd.metrics.document import Document
from gfd.report.marking import MARKED, plain, show_finding, show_indented

# A deep derivation is easier to read in long lines than wrapped to a narrow terminal.
_MIN_TREE_WIDTH = 400


def show_explanation(
    document: Document, result: ItemResult, with_facts: bool, console: Console
) -> None:
    """Print a text's analysis and its result. `with_facts` adds how it matches its source."""
    for sentence in document.sentences:
        _show_sentence(result.text, sentence, console)
    if with_facts and document.source is not None:
        _show_facts(document, result, console)
    console.print(Text("Findings" if result.findings else "No findings", "bold"))
    for finding in result.findings:
        console.print(Text.assemble("  ", (finding.kind, "yellow"), f" (by {finding.decided_by})"))
        show_finding(result.text, result.source, finding, 6, console)
    console.print(Text("\nScores", "bold"))
    for metric, score in result.scores.items():
        value = f"n/a: {result.reasons[metric]}" if score is None else f"{score:.3f}"
        console.print(plain(f"  {metric:<27} {value}"))


def _show_sentence(text: str, sentence: ParsedSentence, console: Console) -> None:
    console.print(plain(text[sentence.start : sentence.end], "bold"))
    status = Text(sentence.status, "green" if sentence.status == "parsed" else MARKED)
    if sentence.acceptability is not None:
        status.append(f", acceptability {sentence.acceptability:.2f}")
    console.print(status)
    if sentence.names:
        names = "; ".join(text[start:end] for start, end in sentence.names)
        console.print(plain(f"names: {names}"))
    if sentence.derivation:
        tree = _derivation_tree(sentence.derivation, sentence)
        console.print(tree, crop=False, width=max(console.width, _MIN_TREE_WIDTH))
    for link_type, start, end in sentence.links:
        console.print(Text(f"  {link_type:<5}", "cyan") + plain(text[start:end]))
    console.print()


def _derivation_tree(node: Node, sentence: ParsedSentence) -> Tree:
    """Draw a derivation. A chain of constructions with one daughter each shares a line."""
    label = Text()
    while not isinstance(node, Token) and len(node.daughters) == 1:
        label.append(f"{node.construction} › ", "cyan")
        node = node.daughters[0]
    if isinstance(node, Token):
        has_finding = any(
            (finding.start or 0) <= node.start < (finding.end or 0) for finding in sentence.findings
        )
        label.append(plain(f"[{node.form}]", MARKED) if has_finding else plain(node.form, "bold"))
        description = node.tag.replace(".", ", ")
        if node.lemma.lower() != node.form.lower():
            description += f" of '{node.lemma}'"
        return Tree(label.append(plain(f"  {description}", "dim")))
    tree = Tree(label.append(node.construction, "cyan"))
    tree.children = [_derivation_tree(daughter, sentence) for daughter in node.daughters]
    return tree


def _show_facts(document: Document, result: ItemResult, console: Console) -> None:
    text, check = result.text, document.check

    def show(is_good: bool, verdict: str, about: str) -> None:
        style = "green" if is_good else MARKED
        console.print(Text(f"  {verdict:<26}", style) + plain(about, "default"))

    if result.scores.get("faithfulness.coverage") is not None:
        console.print(Text("Facts of the source, and how far the text says them", "bold"))
        for fact in check.facts:
            said = f"  ← '{text[slice(*fact.span)]}'" if fact.span else ""
            is_said = fact.score >= check.config.threshold
            show(is_said, f"{fact.score:.2f} by {fact.decided_by}", f"{fact.fact}{said}")
        console.print()
    if result.claims:
        console.print(Text("Claims of the text, with their risk and their evidence", "bold"))
        for claim in result.claims:
            risk = "" if claim.risk is None else f", risk {claim.risk:.2f}"
            is_good = claim.status in ("supported", "not_a_claim")
            show(is_good, claim.status.replace("_", " ") + risk, text[claim.start : claim.end])
            for evidence in claim.evidence:
                quoted = describe_evidence(evidence, result.source)
                show_indented(plain(f"← {quoted}", "dim"), 28, console)
        console.print()
    if check.mentions:
        console.print(Text("Names, numbers and dates in the text", "bold"))
        how = {inference.span: f"  ← {inference.how}" for inference in check.rules.inferences}
        how |= {c.span: f"  ← {c.working}" for own in check.calculations.values() for c in own}
        for mention in check.mentions:
            about = text[slice(*mention.span)] + how.get(mention.span, "")
            show(mention.in_source, "in source" if mention.in_source else "not in source", about)
        console.print()
