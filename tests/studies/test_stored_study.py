"""A study of format 1 must always open. Never change the files in format-1 to make this pass."""

import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import pytest


@pytest.fixture
def stored(tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "format-1", tmp_path / "study")
    with closing(sqlite3.connect(folder / "ratings.sqlite")) as database:
        database.executescript((folder / "ratings.sql").read_text())
    return folder


def test_its_answers_still_belong_to_the_same_outputs(stored, results):
    """Its one rater always preferred the system with the higher number."""
    screens = defaultdict(dict)
    for rating in results(stored)["ratings"]:
        screens[rating["screen"]][rating["system"]] = rating["value"]
    assert len(screens) == 6
    assert all((ranks[max(ranks)], ranks[min(ranks)]) == (1, 2) for ranks in screens.values())


def test_a_later_or_a_damaged_store_gets_a_message(stored, run):
    with closing(sqlite3.connect(stored / "ratings.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    assert "Upgrade gfd" in run("study", "results", stored).err
    (stored / "ratings.sqlite").write_text("This is no database, though it is long enough to be.")
    assert "restore it from a copy" in run("study", "results", stored).err
