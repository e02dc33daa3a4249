"""Test that a source's layout for the page loses nothing, and that writing a page is light."""

import json
import re
import subprocess
import sys

from hypothesis import given
from hypothesis import strategies as st
from report.page_results import by_hand, library_answer

from gfd.report.page.sources import source_layout

KEYS = st.sampled_from(["name", "year", "rows", "columns", "staff", "text", "home", "0"])
NUMBERS = st.integers(1000, 9999)
PLAIN = NUMBERS | st.sampled_from(["Ada", "", None, True, "a,b\n1234,5678\n2345,6789"])
SOURCES = st.recursive(
    PLAIN | st.lists(st.fixed_dictionaries({"name": st.just("Bo"), "staff": NUMBERS}), max_size=3),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
)


def numbers_in(value):
    """List the numbers of four digits, each as often as it occurs."""
    return sorted(re.findall(r"\d{4}", json.dumps(value)))


@given(st.dictionaries(KEYS, SOURCES, min_size=1))
def test_every_value_of_a_record_is_shown_as_often_as_it_occurs(source):
    assert numbers_in(source_layout(source, "auto")) == numbers_in(source)


def test_writing_a_page_imports_no_model_runtime(tmp_path):
    by_hand(library_answer(), {"text": "Ada.", "source": "name[Ada]"}).save(tmp_path / "r.json")
    script = "import sys, gfd; gfd.write_report(gfd.load('r.json'), 'r.html'); print(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert {"onnxruntime", "tokenizers", "torch"}.isdisjoint(printed.split())
