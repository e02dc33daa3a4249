"""Find the Markdown tables and the CSV in a text."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from gfd.sources.passages import Path
from gfd.sources.tables.grid import Grid, Surroundings, make_cell
from gfd.sources.tables.table import Cell
from gfd.text.periods import read_period

_RULE = re.compile(r"(?=.*\|)[\s|]*:?-[-:|\s]*")
_PIPE = re.compile(r"(?<!\\)\|")
_MARKUP = " \t\r*`\ufeff\u00a0"
_SPACE = " \t\r\ufeff\u00a0"
_SEPARATORS = "\t;,"
_FIELDS = {
    mark: re.compile(rf'[ \ufeff]*"((?:[^"]|"")*)" *\r?(?:{mark}|$)|([^{mark}]*)(?:{mark}|$)')
    for mark in _SEPARATORS
}
# A quoted field may hold line breaks.
_LINE = re.compile(r'((?:(?<![^,;\t\n])"(?:[^"|]|""){0,2000}+"(?=[,;\t\r\n])|[^\n])*+)\n')
_FIGURE = re.compile(r"[-+−(]?[^\w\s]{0,2} ?\d[\d.,:/ T-]*[^\d,]{0,8}")
_YEAR = re.compile(r"(?:19|20)\d\d")
_SENTENCE_END = re.compile(r"[^\W\d_]{4}[.!?:][\"”]?$|[^\W\d_]{4}[.!?] ")
_UNIT_LINE = re.compile(r"[#\s]*(?:units?|currency|scale)\s*[:=]\s*(.+)", re.IGNORECASE)
_NOTE_BELOW = re.compile(r"\W*(?:notes?\b|all\b|in\b|amounts|figures|values|table\b)", re.I)
_MAX_HEADER_WORDS = 8
_MAX_CAPTION_LENGTH = 300
_MAX_CAPTION_LINES = 8


def text_grids(text: str, path: Path, around: Surroundings) -> Iterator[Grid]:
    """Yield the tables of a text, in order. `path` leads to the text."""
    if "\n" not in text and "\n" not in (text := text.replace("\r", "\n")):
        return
    lines = _Lines(text, path)
    at = previous_end = 0
    while at < len(lines.texts) - 1:
        rows, end, mark = _markdown(lines, at) or _delimited(lines, at) or ([], at + 1, "")
        if len(rows) > 1:
            about = _surroundings(lines.texts[previous_end:at], lines.texts[end : end + 2], around)
            span = lines.starts[at], lines.starts[end] - 1
            yield _grid(rows, about, path, span, mark)
            previous_end = end
        at = end


def has_markdown_table(text: str) -> bool:
    """Tell whether a text has the rule that stands under the header of a Markdown table."""
    return "|" in text and any("-" in line and _RULE.fullmatch(line) for line in text.split("\n"))


class _Lines:
    """The lines of a text, which can be cut into cells that know where they stand."""

    def __init__(self, text: str, path: Path) -> None:
        self.path = path
        self.texts = _LINE.findall(text + "\n") if '"' in text else text.split("\n")
        self.starts = [0, *accumulate(len(line) + 1 for line in self.texts)]

    def between_pipes(self, at: int) -> list[Cell]:
        line = self.texts[at]
        parts = _PIPE.split(line) if "\\" in line else line.split("|")
        cells = self._cells(parts, at, _MARKUP)
        return cells[not parts[0].strip(_SPACE) : len(cells) - (not parts[-1].strip(_SPACE))]

    def between(self, mark: str, at: int) -> list[Cell]:
        # The csv module does not say where a field stands, which evidence needs.
        line, offset = self.texts[at], self.starts[at]
        if '"' not in line:
            return self._cells(line.split(mark), at, _SPACE)
        cells = []
        for field in _FIELDS[mark].finditer(line):
            group = field.lastindex or 0
            cells.append(self._cell(field[group], offset + field.start(group), _SPACE))
            if not field[0].endswith(mark):
                break
        return cells

    def _cells(self, parts: Sequence[str], at: int, edges: str) -> list[Cell]:
        cells, start = [], self.starts[at]
        for part in parts:
            cells.append(self._cell(part, start, edges))
            start += len(part) + 1
        return cells

    def _cell(self, part: str, start: int, edges: str) -> Cell:
        text = part.strip(edges)
        if text[:1] == "_" == text[-1:]:
            text = text.strip("_")
        start += part.find(text)
        plain = text.replace('""', '"').replace("\\|", "|")
        return make_cell(plain, self.path, (start, start + len(text)))


_Found = tuple[list[list[Cell]], int, str]
"""The rows with the header first, the line after them, and the separator."""


def _markdown(lines: _Lines, at: int) -> _Found | None:
    if "|" not in lines.texts[at] or not _RULE.fullmatch(lines.texts[at + 1]):
        return None
    header = lines.between_pipes(at)
    rows, end = [header], at + 2
    while header and end < len(lines.texts) and "|" in lines.texts[end]:
        if end + 1 < len(lines.texts) and len(rows) > 1 and _starts_table(lines, end):
            break
        row = lines.between_pipes(end)
        if len(row) > len(header) and any(cell.text for cell in row[len(header) :]):
            break  # Its cells cannot be told apart, so it is left to be read as prose.
        if not _RULE.fullmatch(lines.texts[end]) and any(cell.text for cell in row):
            rows.append(row)
        end += 1
    return rows, end, "|"


def _starts_table(lines: _Lines, at: int) -> bool:
    """Tell a new header from a row that has a rule under it, such as the row above a total."""
    rule = lines.texts[at + 1]
    return "---" in rule and bool(_RULE.fullmatch(rule)) and not re.search(r"\d", lines.texts[at])


def _delimited(lines: _Lines, at: int) -> _Found | None:
    line = lines.texts[at]
    if line.lstrip(_SPACE).startswith(("# ", "- ", "* ", "> ")):
        return None
    for mark in (mark for mark in _SEPARATORS if mark in line):
        header = lines.between(mark, at)
        if _is_header(header):
            rows, end = _rows_under(header, lines, mark, at + 1)
            if _is_data(header, rows, has_spaces=mark != "\t" and f"{mark} " in line):
                return [header, *rows], end, mark
            if end - at > _MAX_CAPTION_LINES:  # Trying each of these lines would take too long.
                return [], end, mark
    return None


def _rows_under(
    header: Sequence[Cell], lines: _Lines, mark: str, start: int
) -> tuple[list[list[Cell]], int]:
    rows: list[list[Cell]] = []
    end, names = start, [cell.text for cell in header]
    for at in range(start, len(lines.texts)):
        if not lines.texts[at].strip(_SPACE + mark):
            continue
        row = lines.between(mark, at)
        has_figure = at > end or len(row) != len(header)
        has_figure = has_figure and any(_FIGURE.fullmatch(cell.text) for cell in row[1:])
        if len(row) != len(header):
            # Some programs leave out the separators before empty cells at the end of a row.
            is_cut = rows and has_figure and not any(cell.text for cell in row[len(header) :])
            if not is_cut or at > end or _is_prose(row):
                break
        elif at > end and rows and (_is_prose(row) or (not has_figure and _is_header(row))):
            break  # After an empty line, this is a paragraph or the next table.
        elif rows and _is_prose(row) and not _is_prose(rows[0]) and not _has_figure(row):
            break
        if row[0].text != names[0] or [cell.text for cell in row] != names:
            rows.append(row)
        end = at + 1
    return rows, end


def _has_figure(row: Sequence[Cell]) -> bool:
    return any(_FIGURE.fullmatch(cell.text) for cell in row)


def _is_prose(row: Sequence[Cell]) -> bool:
    return bool(_SENTENCE_END.search(row[-1].text)) or row[-1].text.endswith(".")


def _is_header(cells: Sequence[Cell]) -> bool:
    names = [cell.text for cell in cells]
    named = list(filter(None, names))
    # A title in a spreadsheet fills only the first cell of its row.
    if len(names) < 2 or not any(names[1:]) or 2 * len(named) < len(names):
        return False
    return not any(
        len(name.split()) > _MAX_HEADER_WORDS
        or _SENTENCE_END.search(name)
        or (name.lstrip("-$€£").replace(".", "").isdigit() and not _YEAR.fullmatch(name))
        or re.search(r"[\[\]{}=]| \| ", re.sub(r" \[[^\]]*\]$", "", name))
        or name.count("(") != name.count(")")
        for name in named
    )


def _is_data(header: Sequence[Cell], rows: Sequence[Sequence[Cell]], has_spaces: bool) -> bool:
    """Tell rows of data from lines of prose that happen to have equally many commas."""
    if not rows:
        return False
    sample = rows[:50]
    has_figures = any(
        2 * sum(at < len(row) and bool(_FIGURE.fullmatch(row[at].text)) for row in sample)
        > len(sample)
        for at in range(len(header))
    )
    if has_spaces or len(rows) == 1:
        is_terse = all(len(cell.text.split()) <= 4 for cell in header)
        # Lists such as "50 MP, f/1.9, wide" and "Opened March 11, 2011" have no header.
        has_digits = any(re.search(r"\d", c.text) and not read_period(c.text) for c in header)
        is_enough = not has_spaces or (len(rows) > 1 and not has_digits)
        return has_figures and is_terse and is_enough and not any(map(_is_prose, sample))
    return has_figures or not any(map(_is_prose, sample))


def _surroundings(above: list[str], below: list[str], around: Surroundings) -> Surroundings:
    """Read the caption above a table, the heading of its section, and a note under it."""
    lines = [line.strip(_SPACE + ",;") for line in above]
    lines = [line for line in lines if line and not line.startswith(("```", "~~~", "sep="))]
    near = lines[-1:]
    for line in reversed(lines[-_MAX_CAPTION_LINES:-1]):
        is_comment = line.startswith("#") and ":" in line
        is_title = len(line) <= 80 and not line.endswith(".")
        if not (is_comment or is_title) or (near[0].startswith("#") and ":" not in near[0]):
            break
        near.insert(0, line)
    heading = [line for line in lines if line.startswith("#")][-1:]
    # Of a long paragraph, only the last sentence introduces the table.
    near = [
        line if len(line) <= _MAX_CAPTION_LENGTH else line[-_MAX_CAPTION_LENGTH:].split(". ")[-1]
        for line in dict.fromkeys(near if set(heading) <= set(near) else heading + near)
    ]
    notes = [line for line in below if len(line) <= 120 and _NOTE_BELOW.match(line)]
    units = [found[1] for line in near if (found := _UNIT_LINE.fullmatch(line))]
    parts = [line.strip(_MARKUP + "#_:") for line in near]
    return Surroundings(
        "; ".join(filter(None, (around.title, *parts))),
        "\n".join(filter(None, (around.caption, *parts, *notes))),
        around.key,
        {**around.units, "": " ".join(units)} if units else around.units,
    )


def _grid(
    rows: list[list[Cell]], around: Surroundings, path: Path, span: tuple[int, int], mark: str
) -> Grid:
    header, *body = rows
    for row in body:
        if len(row) < len(header):
            end = (row[-1].span or span)[1]
            row += [Cell("", path, (end, end))] * (len(header) - len(row))
    columns = list(zip(*body, strict=False))[: len(header)]
    while len(header) > 1 and not header[-1].text and not any(c.text for c in columns[-1]):
        del header[-1], columns[-1]  # a separator at the end of every line
    headers = [cell.text for cell in header]
    return Grid(headers, columns, around, header, (), ((path, span),), mark == ";")
