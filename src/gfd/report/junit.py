"""Write the verdicts of regression gates as JUnit XML, which CI systems show as test results."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from gfd.analysis.regressions import Gate
from gfd.report.gate_verdicts import verdict_line, worse_heading, worse_outputs_text
from gfd.report.marking import printable

_TAGS = {"failed": "failure", "unchecked": "error", "passed": "system-out"}
# XML forbids these two, besides the characters that `printable` replaces.
_NONCHARACTERS = {0xFFFE: r"\ufffe", 0xFFFF: r"\uffff"}


def junit(gates: Sequence[Gate]) -> bytes:
    """Return a test suite with a test case for each system and gate."""
    verdicts = [gate.verdict for gate in gates]
    totals = {
        "name": "gfd compare",
        "tests": str(len(gates)),
        "failures": str(verdicts.count("failed")),
        "errors": str(verdicts.count("unchecked")),
    }
    root = Element("testsuites", totals)
    SubElement(root, "testsuite", totals, skipped="0").extend(map(_test_case, gates))
    indent(root)
    document = tostring(root, encoding="unicode").translate(_NONCHARACTERS)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{document}\n'.encode()


def _test_case(gate: Gate) -> Element:
    case = Element("testcase", classname=printable(gate.system), name=printable(gate.metric))
    details = SubElement(case, _TAGS[gate.verdict])
    if gate.verdict != "passed":
        details.attrib = {"type": gate.verdict, "message": printable(gate.reason)}
    # GitLab shows the text and not the message, so the text gives the reason too.
    lines = [printable(line) for line in (verdict_line(gate), gate.reason, *gate.warnings)]
    if gate.worse:
        lines += ["", printable(worse_heading(gate)), worse_outputs_text(gate)]
    details.text = "\n".join(lines)
    return case
