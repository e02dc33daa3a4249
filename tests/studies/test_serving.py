"""Test a study's server as raters and other sites would meet it."""

import csv
import io
import re
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing

import pytest
from PIL import Image, PngImagePlugin
from studies.raters import BAD, GOOD, ROWS, Rater

MANY = [
    {"system": f"s{system}", "id": number, "text": f"input {number} by s{system}"}
    for system in range(3)
    for number in range(12)
]


def go_away(folder):
    """Make it an hour since any rater last answered."""
    with closing(sqlite3.connect(folder / "ratings.sqlite")) as database, database:
        database.execute("UPDATE raters SET active = active - 3600")


def test_no_page_or_address_names_a_system_or_an_id(make, serve):
    rater = Rater(serve(make("pairwise")).raters)
    seen = [rater.open().text]
    rater.start()
    while not rater.is_finished:
        seen += [rater.page.text, rater.page.url, str(rater.page.headers)]
        rater.answer(0)
    assert len(seen) == 10
    assert not re.search("secret-|hidden-", "".join(seen))


def test_every_output_gets_its_ratings_and_every_rater_a_balanced_share(make, serve):
    address = serve(make("likert", MANY, screens_per_rater=12, ratings_per_item=2)).raters
    shares = [[text for (text,) in Rater(address).start().finish()] for _ in range(6)]
    assert set(Counter(text for share in shares for text in share).values()) == {2}
    assert all(len(set(share)) == 12 for share in shares)
    assert Counter(text[-2:] for text in shares[0]) == {"s0": 4, "s1": 4, "s2": 4}
    assert len({text.split()[1] for text in shares[0]}) == 12
    assert Rater(address).open().status == 410


def test_the_seed_decides_order_and_sides_and_each_pair_is_seen_both_ways(make, serve):
    def seen(name, seed):
        folder = make("pairwise", MANY, name, seed=seed, ratings_per_item=2, screens_per_rater=36)
        address = serve(folder).raters
        return [Rater(address).start().finish(lambda texts: 0) for _ in range(2)]

    first, second = seen("one", 1)
    assert [first, second] == seen("again", 1)
    assert first != seen("other", 2)[0]
    assert sorted(first) == sorted(texts[::-1] for texts in second)
    assert 6 < sum(left < right for left, right in first) < 30


def test_abandoned_screens_go_to_someone_else_and_nothing_is_rated_twice(make, serve, results):
    folder = make("likert", ratings_per_item=1)
    address = serve(folder).raters
    leaver = Rater(address).start()
    leaver.answer(4)
    assert Rater(address).open().status == 410
    go_away(folder)
    assert len(Rater(address).start().finish()) == 5
    assert leaver.open("/").status == 200 and leaver.is_finished
    assert len(results(folder)["ratings"]) == 6


def test_an_answer_that_took_longer_than_the_limit_is_still_saved(make, serve, results):
    folder = make("likert", ratings_per_item=1)
    slow = Rater(address := serve(folder).raters).start()
    go_away(folder)
    Rater(address).start().finish()
    slow.answer(4)
    assert slow.is_finished
    assert len(results(folder)["ratings"]) == 7


def test_sending_a_form_twice_counts_once_and_going_back_replaces_the_answer(make, serve, results):
    folder = make("likert")
    rater = Rater(serve(folder).raters)
    form = rater.consent_form()
    first = rater.open("/start", form).url
    assert Rater(rater.address).open("/start", form).url == first
    for value in (3, 3, 5):
        assert "Screen 2 of 6" in rater.open(first, {"c0-value": value}).text
    assert 'value="5" required checked' in rater.open(first).text
    assert [rating["value"] for rating in results(folder)["ratings"]] == [5]


@pytest.mark.parametrize("value", ["", "0", "8", "2.5", "nan", "six"])
def test_an_answer_off_the_scale_is_not_saved_and_the_comment_is_kept(make, serve, value):
    rater = Rater(serve(make("likert")).raters).start()
    page = rater.answer(value, comment="my note")
    assert page.status == 422
    assert "not saved" in page.text and "my note" in page.text and "0 saved" in page.text


def test_a_rater_can_neither_skip_screens_nor_start_without_consent(make, serve):
    rater = Rater(serve(make("likert")).raters)
    assert rater.open("/start", rater.consent_form() | {"consent": ""}).status == 400
    first = rater.start().page.url
    assert rater.open(first[:-1] + "4").url == first
    assert rater.open(first[:-1] + "9" * 30).url == first
    assert rater.open(first[:-1] + "4", {"c0-value": 1}).status == 409


@pytest.mark.parametrize("key", ["participant", "PROLIFIC_PID", "workerId"])
def test_a_participant_resumes_in_their_browser_but_their_id_opens_nothing(
    make, serve, results, key
):
    folder = make("likert", completion_code="DONE42")
    rater = Rater(serve(folder).raters).start(f"?{key}=p17&STUDY_ID=9")
    rater.answer(7, comment="private remark")
    assert "Screen 2 of 6" in rater.open(f"/?{key}=p17").text
    assert "I agree" in rater.open(f"/?{key}=p18").text
    stranger = Rater(rater.address)
    assert stranger.open(f"/?{key}=p17").status == 409
    form = stranger.consent_form() | {"participant": "p17"}
    assert stranger.open("/start", form).status == 409
    assert stranger.open(f"/rate/{form['token']}/1").status == 404
    rater.open(f"/?{key}=p17")
    rater.finish()
    assert "DONE42" in rater.page.text
    assert [one["name"] for one in results(folder)["raters"]] == ["p17"]


def test_the_progress_page_needs_its_secret_which_outlives_the_server(make, serve):
    links = serve(folder := make("likert"))
    rater = Rater(links.raters).start("?participant=<b>p1")
    rater.answer(3, comment="<script>alert(1)</script>")
    page = Rater(links.owner).open().text
    assert "1 of 18 ratings" in page and "1 of 6" in page
    assert "&lt;script&gt;" in page and "&lt;b&gt;p1" in page
    for path in ("/owner/", links.owner[:-1], "/owner/%C3%A9", "/ratings.sqlite", "/study.yaml"):
        assert rater.open(path).status == 404
    assert serve(folder).owner.rpartition("/")[2] == links.owner.rpartition("/")[2]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://["},
        {"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Mode": "navigate"},
        {"Sec_Fetch_Site": "same-site"},
        {"Host": "elsewhere.example"},
    ],
)
def test_a_request_from_another_site_is_refused(make, serve, headers):
    rater = Rater(serve(make("likert")).raters).start()
    screen = rater.page.url
    assert rater.open(screen, {"c0-value": 3}, **headers).status == 403
    assert "0 saved" in rater.open(screen).text


def test_a_link_from_another_site_and_a_form_through_a_proxy_are_accepted(make, serve):
    links = serve(folder := make("likert"))
    rater = Rater(links.raters)
    assert rater.open(Sec_Fetch_Site="cross-site", Sec_Fetch_Mode="navigate").status == 200
    assert rater.open(Sec_Fetch_Site="cross-site", Sec_Fetch_Mode="cors").status == 403
    make.edit(folder, public_address="https://Study.example.org/")
    assert serve(folder).raters == "https://study.example.org/"


def test_an_oversized_request_or_comment_is_refused(make, serve):
    rater = Rater(serve(make("likert")).raters).start()
    screen = rater.page.url
    assert rater.open(screen, {"c0-value": 3, "comment": "x" * 2001}).status == 422
    assert rater.open(screen, b"c0-value=3", Content_Length=str(10**9)).status == 413
    assert "0 saved" in rater.open(screen).text


def test_an_image_is_served_without_its_name_or_its_metadata(make, serve, tmp_path):
    about = PngImagePlugin.PngInfo()
    about.add_text("Software", GOOD)
    Image.new("RGB", (8, 6), "red").save(tmp_path / f"{GOOD}.png", pnginfo=about)
    rater = Rater(serve(make("likert", [ROWS[0] | {"image": f"{GOOD}.png"}])).raters).start()
    assert GOOD not in rater.page.text
    page = rater.open(re.search(r'<img src="(.*?)"', rater.page.text)[1])
    assert GOOD not in page.text + str(page.headers)
    assert Image.open(io.BytesIO(page.content)).getpixel((7, 5))[:3] == (255, 0, 0)


def test_systems_that_retrieve_their_own_passages_are_each_shown_with_them(make, serve):
    rows = [
        {
            "system": name,
            "question": "Why?",
            "passages": [f"Passage {at}."],
            "text": f"Answer {at}.",
        }
        for at, name in enumerate("ab")
    ]
    page = Rater(serve(make("pairwise", rows)).raters).start().page.text
    assert re.findall(r"(?:Passage|Answer) (\d)", page) in (list("0011"), list("1100"))


@pytest.mark.parametrize(("replace", "status"), [(True, 200), (False, 410)])
def test_the_screens_of_a_rater_who_failed_a_check_are_rated_again(make, serve, replace, status):
    checks = [{"text": "Choose 1.", "expect": 1}]
    folder = make(
        "likert", ratings_per_item=1, attention_checks=checks, replace_failed_raters=replace
    )
    address = serve(folder).raters
    Rater(address).start().finish()
    assert Rater(address).open().status == status


def test_a_rater_who_rated_nothing_gets_no_code(make, serve):
    folder = make("likert", ratings_per_item=1)
    leaver = Rater(address := serve(folder).raters).start()
    go_away(folder)
    Rater(address).start().finish()
    assert leaver.open("/").status == 410 and not leaver.is_finished


def test_a_hidden_source_is_not_in_the_page(make, serve):
    rows = [{"text": "A text.", "source": "The hidden source."}]
    assert "hidden source" in Rater(serve(make("likert", rows)).raters).start().page.text
    address = serve(make("likert", rows, "other", show_source=False)).raters
    assert "hidden source" not in Rater(address).start().page.text


def test_a_confirmed_rating_survives_a_kill_and_the_rater_goes_on(make, results):
    folder = make("likert")

    def start(port):
        command = [sys.executable, "-m", "gfd", "study", "serve", folder, "--port", str(port)]
        return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)

    with start(0) as server:
        try:
            address = re.search(r"http://127.0.0.1:(\d+)/", server.stdout.readline())
            rater = Rater(address[0]).start()
            rater.answer(2)
            assert "2 saved" in rater.answer(3).text
        finally:
            server.kill()
    assert [rating["value"] for rating in results(folder)["ratings"]] == [2, 3]
    with start(address[1]) as server:
        try:
            server.stdout.readline()
            assert "Screen 3 of 6" in rater.open("/").text
        finally:
            server.terminate()
    assert [path.name for path in folder.glob("ratings.*")] == ["ratings.sqlite"]


def test_a_taken_port_gets_a_message(make, serve, run):
    port = re.search(r":(\d+)/", serve(folder := make("likert")).raters)[1]
    done = run("study", "serve", folder, "--port", port)
    assert done.status == 2 and "--port" in done.err


def test_settings_that_would_change_stored_answers_are_refused(make, serve, run, results):
    folder = make("likert", inputs=1)
    Rater(serve(folder).raters).start().finish()
    make.edit(folder, inputs=3, ratings_per_item=5, instructions="Better words.")
    before = results(folder)["ratings"]
    assert len(before) == 2 and before[0]["id"] == before[1]["id"]
    make.edit(folder, points=5, show_source=False)
    done = run("study", "results", folder)
    assert done.status == 2 and "changed: show_source, points" in done.err
    make.edit(folder, points=7, show_source=True)
    assert results(folder)["ratings"] == before


def test_results_come_with_and_without_those_who_failed_a_check(
    make, serve, run, results, tmp_path
):
    folder = make(
        "likert",
        attention_checks=[{"text": "A wrong one: choose 1 or 2.", "expect": [1, 2]}],
        practice=[{"text": "For practice."}],
    )
    address = serve(folder).raters
    seen = Rater(address).start("?participant=careful").finish()
    assert seen[0] == ["For practice."] and len(seen) == 8
    careless = Rater(address).start("?participant==careless")
    careless.answer(4)
    careless.answer(4, comment="=1+1")
    careless.finish(lambda texts: 4)

    found = results(folder, "-o", tmp_path / "kept.csv")
    assert found["failed_raters"] == ["=careless"] and found["screens"] == 12
    assert found["all_raters"]["rating"]["systems"][GOOD]["value"] == 5
    assert found["attentive_raters"]["rating"]["systems"][GOOD]["value"] == 6
    assert found["attentive_raters"]["rating"]["systems"][BAD]["value"] == 2
    assert "excluded 1 rater " in found["methods"] and '"Good?"' in found["methods"]
    assert "careless" not in (tmp_path / "kept.csv").read_text()
    printed = run("study", "results", folder, "-o", tmp_path / "all.csv", "--all-raters").out
    assert "with all raters" in printed and "without those who failed" in printed
    with (tmp_path / "all.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert {row["rater"] for row in rows} == {"careful", "'=careless"}
    assert {row["comment"] for row in rows} == {"", "'=1+1"}
    again = results(tmp_path / "all.csv", "--design", "likert")
    assert again["attentive_raters"] == found["attentive_raters"]
