"""What the package as a whole promises: its exports, its imports, and that it stays local."""

import os
import subprocess
import sys
from pathlib import Path

import gfd
from gfd.models.download import ENCODER, FOLDER_VARIABLE, fetch

WORK_FROM_A_SAVED_RESULT = """
import sys

import gfd

result = gfd.load(sys.argv[1])
gfd.compare(result)
gfd.correlate(result, "mark", raters="rater", ratings=sys.argv[2])
for ending in ("html", "md", "tex", "csv"):
    gfd.write_report(result, f"report.{ending}")
print(*sys.modules)
"""

RUN_A_COMMAND = """
import contextlib
import sys

from gfd.cli import main

with contextlib.suppress(SystemExit):
    main(sys.argv[1:])
print()
print(*sys.modules)
"""


def test_the_types_that_users_receive_are_exported():
    result = gfd.load(Path(__file__).parent / "released/result-options.json")
    assert isinstance(gfd.compare(result), gfd.Comparison)
    assert {"Correlations", "Document", "Measurement", "UnavailableError"} <= set(gfd.__all__)
    assert [getattr(gfd, name).__name__ for name in gfd.__all__] == gfd.__all__


def test_work_from_a_saved_result_imports_no_model_runtime(examples, tmp_path):
    saved = tmp_path / "result.json"
    gfd.evaluate(gfd.read(examples / "campsites.csv")).save(saved)
    ratings = examples / "campsites-ratings.csv"
    command = [sys.executable, "-c", WORK_FROM_A_SAVED_RESULT, saved, ratings]
    imported = set(subprocess.check_output(command, cwd=tmp_path, text=True).split())
    assert "gfd.analysis.correlation" in imported
    assert imported & {"onnxruntime", "tokenizers", "torch"} == set()


def imported_by(script, *arguments):
    printed = subprocess.check_output([sys.executable, "-c", script, *arguments], text=True)
    return set(printed.splitlines()[-1].split())


def test_every_public_name_is_listed_before_it_is_used():
    assert imported_by("import gfd; print(*dir(gfd))") == set(gfd.__all__)


def test_the_help_imports_no_other_library():
    imported = imported_by(RUN_A_COMMAND, "--help")
    at_start = imported_by("import sys; print(*sys.modules)")
    packages = {name.partition(".")[0] for name in imported - at_start}
    assert packages - sys.stdlib_module_names == {"gfd"}


def test_a_cached_run_loads_nothing_heavy(run, examples, tmp_path):
    arguments = ["evaluate", examples / "campsites.csv", "--html", tmp_path / "report.html"]
    assert run(*arguments).status == 0
    no_dictionary = "import lemminflect; lemminflect.getAllLemmas = None\n"
    (tmp_path / "report.html").unlink()
    imported = imported_by(no_dictionary + RUN_A_COMMAND, *arguments)
    assert (tmp_path / "report.html").exists()
    heavy = """
        onnxruntime tokenizers torch scipy jinja2 lark nltk sacrebleu py3langid markdown_it
        http.client huggingface_hub.file_download gfd.tasks.football
        """
    assert imported & set(heavy.split()) == set()


def test_a_run_leaves_nothing_in_an_empty_home_but_its_cache_and_weights(write, tmp_path):
    """ONNX Runtime would write a device id there, unless its telemetry is switched off."""
    home = tmp_path / "home"
    home.mkdir()
    environment = {
        name: os.environ[name]
        for name in ("PATH", "PYTHONPATH", "SYSTEMROOT")
        if name in os.environ
    }
    environment |= {"HOME": str(home), FOLDER_VARIABLE: str(fetch(ENCODER))}
    rows = write("a.csv", "text,source\nLocals love the pub.,type[pub]\n")
    subprocess.run([sys.executable, "-m", "gfd", "evaluate", rows], env=environment, check=True)
    left = {path.relative_to(home).as_posix() for path in home.rglob("*") if path.is_file()}
    weights = {f".cache/huggingface/assets/gfd/{name}.weights" for name in ("parser", "small")}
    assert left == {".cache/gfd/cache.sqlite", *weights}
