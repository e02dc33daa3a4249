"""Test the review of findings in a real browser, and that gfd reads the files that it saves."""

import csv
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from report.page_results import HALLUCINATION, by_hand, by_rules, camp_rows, camps

pytestmark = pytest.mark.browser


def download(page, name, tmp_path):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    started.value.save_as(path := tmp_path / started.value.suggested_filename)
    return path


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_dismissed_findings_survive_a_reload_and_stop_counting_in_the_next_run(show, tmp_path):
    rows = camp_rows({"=a": 3}, 4)
    rows[0]["text"] = '=😀 The "camp", \ud800 they say, has 510 pitches.'
    page = show(by_rules(rows), "outputs")
    page.keyboard.type("jdjcjdd")
    expect(page.locator("#progress")).to_contain_text("2 of 3 findings reviewed")
    page.reload()
    path = download(page, "Download accepted findings", tmp_path)
    [row] = rows_of(path)
    assert (row["system"], row["span"], row["sentence"][:2]) == ("'=a", "510", "'=")

    result = by_rules(rows, accept=path)
    assert [item.scores[HALLUCINATION] for item in result.items] == [0, 1, 1, 0]
    page = show(result)
    page.get_by_role("link", name="See them").click()
    expect(page.locator("article")).to_contain_text("1 accepted")
    page.locator("[name=review]").select_option("open")
    expect(page.locator("article")).to_have_count(2)
    page.locator("[name=review]").focus()
    page.keyboard.type("jd")
    expect(page.locator("#progress")).to_contain_text("2 of 3 findings reviewed")
    assert by_rules(rows, accept=download(page, "Download accepted", tmp_path)).accepted == 2


def test_labels_follow_from_the_review_and_calibrate_reads_them(show, run, tmp_path):
    rows = camp_rows({"=a": 4}, 7)
    rows[2] |= {"text": "It has 512 pitches. It has 99 taps.", "source": {"pitches": 12, "taps": 3}}
    result = by_rules(rows)
    page = show(result, "outputs")
    # The third output's second finding stays open, so that output gets no label.
    page.keyboard.type("jc" + "jd" + "jdj" + "jdu" + "nf" + "nu")
    expect(page.locator("#progress")).to_contain_text("5 labels")
    path = download(page, "Download labels", tmp_path)
    labels = {row["id"]: row["faithful"] for row in rows_of(path)}
    assert labels == {"c0": "0", "c1": "1", "c3": "0", "c4": "1", "c5": "0"}

    result.save(saved := tmp_path / "result.json")
    finished = run("calibrate", saved, "--ratings", path, "--rating", "faithful", "--json", "-")
    assert finished.status == 0, finished.err
    assert [json.loads(finished.out)[name] for name in ("count", "hallucinated")] == [5, 3]


def test_the_keys_go_on_to_the_next_page_and_do_nothing_while_typing(show):
    page = show(camps(), "outputs")
    page.keyboard.type("jjj")
    expect(page.locator("#open .toggle")).to_contain_text("new id c0")
    expect(page.locator("#count")).to_have_text("21 to 40 of 60 outputs")
    expect(page.locator(".finding-text")).to_be_focused()
    page.keyboard.press("k")
    expect(page.locator("#open .toggle")).to_contain_text("old id c1")
    page.keyboard.press("/")
    expect(page.locator("[name=search]")).to_be_focused()
    page.keyboard.type("jd")
    expect(page.locator("#count")).to_have_text("No output matches.")
    expect(page.locator("#progress")).to_contain_text("0 of 16 findings")


def test_outputs_are_sorted_by_risk_or_shuffled(show):
    risks = [0.2, None, 0.9, 0.5, 0.1, 0.3]
    result = by_rules(camp_rows({"a": 0}, 6), metrics=["faithfulness.risk"])
    for item, risk in zip(result.items, risks, strict=True):
        item.scores["faithfulness.risk"] = risk
    page = show(result, "outputs?sort=risk")
    ids = page.locator(".toggle small bdi")
    expect(ids).to_have_text(["c2", "c3", "c5", "c0", "c4", "c1"])
    page = show(by_hand(*({"text": "A."} for _ in range(20))), "outputs?sort=random")
    expect(ids).to_have_count(20)
    shuffled = list(map(int, ids.all_text_contents()))
    assert shuffled != sorted(shuffled) == list(range(1, 21))
