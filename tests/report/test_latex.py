"""Names in any script give a table that compiles."""

import re
import shutil
import subprocess
from dataclasses import replace

import pytest

import gfd
from gfd.report.latex import latex
from gfd.report.latex_text import CHARACTER_MACRO_DEFINITION, escape

NAMES = ["β-VAE", "μοντέλο", "модель", "模型", "🚀 v2", "Zażółć gęślą", "Việt", "[a]*_&%$#{}~^\\"]


@pytest.fixture(scope="module")
def result():
    rows = [
        {"system": name, "text": "a cat " * n + name, "ref": "a cat", "γένος": "甲乙"[n % 2]}
        for name in NAMES
        for n in range(2)
    ]
    return gfd.evaluate(rows, metrics=["rougeL", "ter"], by=["γένος"])


@pytest.fixture
def typeset(tmp_path):
    """Compile a document's body with pdfLaTeX, and give the characters that it puts on the page."""
    if not shutil.which("pdflatex"):
        pytest.skip("TeX Live is not installed")

    def typeset(body, preamble=""):
        (tmp_path / "paper.tex").write_text(
            rf"\documentclass{{article}}\usepackage{{booktabs}}{preamble}\showoutput"
            f"\\begin{{document}}\n{body}\n\\end{{document}}\n",
            encoding="utf-8",
        )
        command = ["pdflatex", "-draftmode", "-interaction=batchmode", "-halt-on-error", "paper"]
        status = subprocess.run(command, cwd=tmp_path, capture_output=True).returncode
        log = (tmp_path / "paper.log").read_text(encoding="latin-1")
        assert (status, re.findall(r"^(?:!|Missing character).*", log, re.M)) == (0, [])
        return "".join(re.findall(r"^\.+\\\w+/\S+ (.)$", log, re.M))

    return typeset


@pytest.mark.tex
@pytest.mark.parametrize("preamble", ["", r"\usepackage[T1]{fontenc}"])
def test_the_tables_compile_and_no_name_is_lost(result, typeset, preamble):
    page = typeset(f"\\begin{{table}}\n{latex(result)}\\end{{table}}", preamble)
    for part in ("-VAE", "[U+6A21][U+578B]", "[U+1F680]v2", "[U+043C]", "[a]*"):
        assert part in page


@pytest.mark.tex
def test_a_transposed_table_and_a_comparison_compile(result, typeset, tmp_path):
    gfd.write_report(result, tmp_path / "a.tex", systems=NAMES[::-1], transpose=True)
    comparison = gfd.compare(result, baseline=NAMES[-1], fail_if_worse="ter")
    gfd.write_report(comparison, tmp_path / "b.tex")
    page = typeset(r"\input{a}\par\input{b}")
    for part in ("metric[a]*", "-VAE[a]*", "changeprougeL"):
        assert part in page


@pytest.mark.tex
def test_every_character_of_the_common_scripts_compiles(typeset):
    codes = [*range(0x530), *range(0x1E00, 0x2130), *range(0x2190, 0x2270), 0xD800, 0xFE0F, 0xFEFF]
    lines = (escape("".join(map(chr, codes[at : at + 4]))) for at in range(0, len(codes), 4))
    assert "[U+FEFF]" in typeset(CHARACTER_MACRO_DEFINITION + "\n" + "\n\n".join(lines))


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("cafe\u0301", "café"),
        ("run--2", r"run-{\kern0pt}-2"),
        ("β", r"\gfdchar{β}{}{$\beta$}"),
        ("έ", r"\gfdchar{έ}{}{$\acute{\epsilon}$}"),
        ("ệ", r"\gfdchar{ệ}{}{\d{\^{e}}}"),
        ("ж", r"\gfdchar{ж}{T2A}{{\tiny[U+0436]}}"),
    ],
)
def test_a_character_keeps_its_meaning(text, written):
    assert escape(text) == written


def test_an_interval_keeps_the_sign_of_its_upper_end():
    result = gfd.evaluate(["a"], references=["a"], metrics=["rougeL"])
    scores = result.systems["outputs"].scores
    scores["rougeL"] = replace(scores["rougeL"], value=-0.3, low=-0.5, high=-0.2)
    assert r"$-$0.300 {\scriptsize $-$0.500--$-$0.200}" in latex(result)
    assert "gfdchar" not in latex(result)
