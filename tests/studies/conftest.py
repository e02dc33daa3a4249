"""Make studies, and serve them on loopback."""

import json
import queue
import threading
from pathlib import Path

import pytest
import uvicorn
import yaml
from studies.raters import ROWS

from gfd.studies.server import serve as serve_study
from gfd.studies.study import load_study


@pytest.fixture
def make(run, write, tmp_path):
    """Run `gfd study new`, and then change the settings that are given as keywords."""

    def make(design, rows=ROWS, name="study", **settings):
        path = write(f"{name}.jsonl", "".join(json.dumps(row) + "\n" for row in rows))
        done = run(
            "study", "new", path, "-o", tmp_path / name, "--design", design, "--ask", "Good?"
        )
        assert done.status == 0, done.err
        if settings:
            edit(tmp_path / name, **settings)
        return tmp_path / name

    def edit(folder, **settings):
        file = folder / "study.yaml"
        stored = yaml.load(file.read_bytes(), yaml.BaseLoader)
        file.write_text(yaml.safe_dump(stored | settings, sort_keys=False))

    make.edit = edit
    return make


@pytest.fixture
def serve(monkeypatch):
    """Serve a study in a thread until the test ends, and give its links."""
    servers, threads = queue.Queue(), []

    class Server(uvicorn.Server):
        def run(self, sockets):
            servers.put(self)
            super().run(sockets)

    monkeypatch.setattr(uvicorn, "Server", Server)

    def serve(folder):
        links = queue.Queue()
        arguments = load_study(Path(folder)), "127.0.0.1", 0, links.put
        thread = threading.Thread(target=serve_study, args=arguments, daemon=True)
        thread.start()
        threads.append((thread, servers.get(timeout=60)))
        return links.get()

    yield serve
    for thread, server in threads:
        server.should_exit = server.force_exit = True
        thread.join()


@pytest.fixture
def results(run):
    """Run `gfd study results`, and give its JSON."""

    def results(*arguments):
        done = run("study", "results", *arguments, "--json", "-")
        assert done.status == 0, done.err
        return json.loads(done.out)

    return results
