"""Read the rows that a generator trains on or writes for, whichever file or list they come from."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from gfd.core.errors import InputError, unknown_name
from gfd.core.items import source_key
from gfd.core.limits import LONGEST_SOURCE, LONGEST_TEXT, check_length
from gfd.core.truth import truth_of_cell
from gfd.generators.contract import InputRow, OutputRow
from gfd.generators.dialogues import as_turn_rows, read_dialogue_lines
from gfd.generators.m2 import read_m2
from gfd.io.columns import Row, assign_roles, field_names, plain_name, role_of
from gfd.io.files import display_name, read_rows, without_gz
from gfd.io.paths import with_paths
from gfd.io.rows import as_json_value, as_source, cell_text, label, parse_cell, source_of, texts_of

Data = str | os.PathLike[str] | Iterable[Any]
"""A file, or rows. A row that is not a dict is the input itself."""

# The roles that only generators have, with the columns that play them by default.
_OWN_ROLES = {
    "question": ("question",),
    "answer": ("answer", "short_answer"),
    "image": ("image", "file_name"),
    "plan": ("plan",),
    "corrections": ("corrections", "correction", "corrected"),
}
_ROLES = ("id", "source", "references", "text", "context", *_OWN_ROLES)
_OTHER_REFERENCE_NAMES = ("full_answer", "captions", "caption", "summary", "target")
_OTHER_SOURCE_NAMES = ("article",)
_ABOUT_AN_OUTPUT = (
    "cut_off",
    "responder",
    "shift_probability",
    "edits",
    "paraphrased",
    "discarded",
)
"""The fields in which a generator describes its own text."""


@dataclass(frozen=True)
class Example(InputRow):
    """One input, with all the texts that the data gives for it as its `references`."""

    question: str = ""
    answer: str = ""
    context: tuple[str, ...] = ()
    image: Path | None = None
    plan: str = ""
    text: str = ""
    """The text to rewrite, for a generator whose input is a text."""
    corrections: tuple[str, ...] = ()
    carried: str = "{}"
    """The row's other fields. They are kept as JSON, which takes far less memory than objects."""

    @property
    def question_and_answer(self) -> str:
        """The source of a row that has only a question and its short answer."""
        return f"{self.question} {self.answer}"

    def label(self, path: str) -> bool | None:
        """Read a yes-or-no field, such as "labels.topic_shift". It is None if the row lacks it.

        The field may be nested, or be a column with the whole path or its last part as its name.
        """
        fields = {plain_name(key): value for key, value in json.loads(self.carried).items()}
        outer, _, inner = plain_name(path).rpartition(".")
        nested = parse_cell(fields.get(outer))
        value = nested.get(inner) if isinstance(nested, dict) else None
        found = (value, fields.get(plain_name(path)), fields.get(inner))
        written = next(filter(None, map(cell_text, found)), "")
        truth = truth_of_cell(written)
        if written and truth is None:
            raise InputError(f"{self.origin}: {path} is '{written}'. Give true or false.")
        return truth

    def output_row(self, text: str, folder: Path, **added: Any) -> OutputRow:
        """Make the row of an output. `folder` holds its file, to which the image is relative."""
        known = {
            "source": self.source,
            "references": list(self.references or self.corrections),
            "input_text": self.text,
            "corrections": list(self.corrections),
            "question": self.question,
            "answer": self.answer,
            "context": list(self.context),
            "image": self.image and Path(os.path.relpath(self.image, folder)).as_posix(),
        }
        row = {"id": self.id, "text": text} | {key: value for key, value in known.items() if value}
        carried = as_json_value(json.loads(self.carried))
        return row | added | {k: v for k, v in carried.items() if k not in row and k not in added}


def read_examples(
    data: Data, columns: Mapping[str, str], input_role: str = "source", reads_plans: bool = False
) -> list[Example]:
    """Read one example for each input. Rows that differ only in their texts become one example.

    `input_role` is the role that a plain line, or a row that is not a dict, takes. If it is "text",
    a row's text is its input, and not a text to learn. If it is "context", a whole dialogue gives
    an example for each turn. A `plan` is an ordinary field unless `reads_plans` is true.
    """
    if unknown := [role for role in columns if role not in _ROLES]:
        raise unknown_name("column role", unknown[0], _ROLES)
    rows, name, folder = _read_rows(data, columns, input_role)
    if input_role == "context" and "context" not in columns:
        rows = as_turn_rows(rows)
    roles = _assign_roles(rows, columns, name, reads_plans, rewrites=input_role == "text")
    if input_role == "image" and "source" not in columns:
        roles.pop("source", None)  # A scene's world model is large, and is only carried through.
    examples: dict[object, Example] = {}
    texts: dict[object, list[str]] = {}
    for number, row in enumerate(rows):
        example = _make_example(row, roles, folder)
        key: object = number
        if example.references and input_role != "text":
            key = replace(example, origin="", references=(), source=source_key(example.source))
        examples.setdefault(key, example)
        texts.setdefault(key, []).extend(example.references)
    ids = [example.id for example in examples.values()]
    has_own_ids = all(ids) and len(set(ids)) == len(ids)
    return [
        replace(example if has_own_ids else _numbered(example, number), references=texts[key])
        for number, (key, example) in enumerate(examples.items(), 1)
    ]


def _read_rows(
    data: Data, columns: Mapping[str, str], input_role: str
) -> tuple[Sequence[Row], str, Path]:
    """Return the rows, their name for messages, and the folder that their images are under."""
    if isinstance(data, str | os.PathLike):
        path = os.fspath(data)
        own_names = [name for names in _OWN_ROLES.values() for name in names]
        named = [*columns.values(), *own_names, *_OTHER_REFERENCE_NAMES]
        special = read_dialogue_lines(path, named) if input_role == "context" else None
        if input_role == "text" and without_gz(path).suffix.lower() == ".m2":
            special = read_m2(path)
        rows = special or read_rows(path, input_role, named)
        return rows, display_name(path), Path(path).parent
    rows = [
        Row(row if isinstance(row, Mapping) else {input_role: row}, f"rows[{index}]")
        for index, row in enumerate(data)
    ]
    if not rows:
        raise InputError("There are no rows. Give at least one.")
    return with_paths(rows, columns.values()), "the list of rows", Path()


def _assign_roles(
    rows: Sequence[Row], columns: Mapping[str, str], name: str, reads_plans: bool, rewrites: bool
) -> dict[str, list[str]]:
    fields = field_names(rows)
    by_name = {plain_name(field): field for field in fields}
    for column in columns.values():
        if plain_name(column) not in by_name:
            raise unknown_name(f"column of {name}:", column, fields)
    roles = assign_roles([Row(dict.fromkeys(fields), name)], columns, name)
    usual = {**_OWN_ROLES, "references": _OTHER_REFERENCE_NAMES, "source": _OTHER_SOURCE_NAMES}
    for role, names in usual.items():
        taken = {field for chosen in roles.values() for field in chosen}
        found = [by_name[name] for name in names if name in by_name and by_name[name] not in taken]
        if found and role not in roles:
            roles[role] = found[:1]
    if not reads_plans:
        roles.pop("plan", None)
    # Either alone may be a field of a record. Beside a text, an answer is what the text must keep.
    if not ({"question", "answer"} <= roles.keys() or rewrites):
        roles = {role: roles[role] for role in roles.keys() - {"question", "answer"}}
    roles.pop("system", None)
    if rewrites:
        if "text" not in roles:
            raise InputError(
                f"{name} has no column of texts. Its columns are: {', '.join(fields)}. "
                "Name one with --column text=NAME."
            )
        return roles
    roles.pop("corrections", None)
    # A row with a plan is an earlier output that is run again, so its text is no reference.
    has_texts_to_learn = not roles.keys() & {"references", "plan"} or "text" in columns
    if "text" in roles and has_texts_to_learn:
        roles["references"] = roles["text"]
    return {role: chosen for role, chosen in roles.items() if role != "text"}


def _make_example(row: Row, roles: Mapping[str, list[str]], folder: Path) -> Example:
    used = {field for chosen in roles.values() for field in chosen}
    others = {key: value for key, value in row.fields.items() if key not in used}
    question, answer, image = (label(row, roles, role) for role in ("question", "answer", "image"))
    source = source_of(row, roles)
    if not roles.keys() & {"source", "question", "context", "image", "text"}:  # It is a record.
        source = as_source({key: value for key, value in others.items() if value != ""} or None)
    elif source is None and question and answer:
        source = f"{question} {answer}"
    references = texts_of(row, roles, "references")
    text, corrections = label(row, roles, "text"), texts_of(row, roles, "corrections")
    longest = max(map(len, (text, *references, *corrections)))
    check_length(longest, LONGEST_TEXT, "text", row.origin)
    if isinstance(source, str):
        check_length(len(source), LONGEST_SOURCE, "source", row.origin)
    # The text and system of an earlier output must not be taken for those of the new one.
    taken = ("text", "system", *roles)
    carried = {
        f"input_{key}" if role_of(key) in taken or key in _ABOUT_AN_OUTPUT else key: value
        for key, value in others.items()
    }
    return Example(
        row.origin,
        label(row, roles, "id"),
        source,
        references,
        question,
        answer,
        texts_of(row, roles, "context"),
        folder / image if image else None,
        label(row, roles, "plan"),
        text,
        corrections,
        json.dumps(carried, default=as_json_value),
    )


def _numbered(example: Example, number: int) -> Example:
    """Give an example its number as its id, and carry any id that it had as `input_id`."""
    carried = json.loads(example.carried) | ({"input_id": example.id} if example.id else {})
    return replace(example, id=str(number), carried=json.dumps(carried))
