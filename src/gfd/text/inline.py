"""Find inline code and inline TeX, whose insides are not English."""

import re

_CODE_OR_TEX = re.compile(
    r"""
      (?<!`)`[^`\n]{1,300}`(?![`\w]) | (?<!`)`[^`\s]{1,300}`(?!`)
    | (?<!`)``\ ?`[^`\n]{1,300}`\ ?``(?!`)
    | <code>[^\n]{1,300}?</code>
    | \\\( .{1,600}? \\\) | \\\[ .{1,600}? \\\] | \$\$ [^$]{1,600} \$\$
    # As in Pandoc, these limits keep prices such as "$5 or $6" and "US$5-US$6" out.
    | (?<![\w$\\]) \$ (?!\s) [^$\n]{1,300} (?<![\s(\[,/–-]) \$ (?![\d$])
    """,
    re.VERBOSE | re.DOTALL,
)


def inline_spans(text: str, start: int = 0, end: int | None = None) -> list[tuple[int, int]]:
    """Return the offsets of each piece of code or TeX in `text[start:end]`, with its delimiters."""
    matches = _CODE_OR_TEX.finditer(text[start:end])
    return [(start + match.start(), start + match.end()) for match in matches]
