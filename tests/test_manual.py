import re
import shlex
import shutil

import pytest

TRAINING_PAGES = ("trained-generators.md", "pretrained-generators.md", "tuning.md")
PAGES = ["generators.md", "domains.md", "faithfulness.md", "ratings.md", "accepting.md"]
PAGES += [pytest.param(page, marks=pytest.mark.neural) for page in TRAINING_PAGES]


@pytest.mark.parametrize("page", PAGES)
def test_the_commands_of_a_page_run_in_order(page, run, examples, tmp_path, monkeypatch):
    if page in TRAINING_PAGES:
        pytest.importorskip("torch", reason="the neural extra is not installed")
    manual = (examples.parent / "docs" / page).read_text(encoding="utf-8")
    commands = re.findall(r"^gfd (.+)", "".join(re.findall(r"```sh\n(.*?)```", manual, re.S)), re.M)
    shutil.copytree(examples, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    assert commands
    for command in commands:
        done = run(*shlex.split(command, comments=True))
        assert done.status == 0, (command, done.err)


def test_links_between_pages_lead_to_a_file_and_a_heading(examples):
    root = examples.parent
    for page in (root / "README.md", *(root / "docs").glob("*.md")):
        for name, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
            target = page.parent / (name or page.name)
            assert target.exists(), (page.name, name)
            if anchor:
                headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.M)
                anchors = [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
                assert anchor in anchors, (page.name, name, anchor)
