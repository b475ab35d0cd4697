"""The image's and the unit's own command lines, run without Docker or systemd."""

import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from ruamel.yaml import YAML

from tests.cli.test_export_restore import run

ROOT = Path(__file__).parents[2]
CHECK, COMMAND = map(json.loads, re.findall(r"CMD (\[.*)", (ROOT / "Dockerfile").read_text()))


def test_the_compose_file_and_the_unit_start_the_hall_as_the_image_does():
    service = YAML(typ="safe").load(ROOT / "compose.yaml")["services"]["hall"]
    unit = re.search(r"ExecStart=\S+/(.*) --data \S+\n", (ROOT / "deploy/dicehall.service").read_text())
    assert service["command"] == unit[1].split() == COMMAND


@pytest.mark.skipif(sys.platform != "linux", reason="the image is Linux")
def test_the_image_s_command_is_healthy_until_its_database_fails(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    command = [sys.executable, "-m", *(word.replace("8765", "0") for word in COMMAND)]
    with subprocess.Popen(
        [*command, "--public-url", "https://games.test/hall"], stdout=subprocess.PIPE, text=True
    ) as hall:
        try:
            port = re.search(r"http://127.0.0.1:(\d+)", hall.stdout.readline())[1]
            check = [sys.executable, *(word.replace("8765", port) for word in CHECK[1:])]
            visit, url = build_opener(ProxyHandler({})).open, f"http://127.0.0.1:{port}/hall/health"
            with visit(url) as answer:
                assert (json.load(answer), answer.headers["set-cookie"]) == ({"status": "ok"}, None)
            assert subprocess.call(check) == run("backup", "-o", tmp_path).exit_code == 0

            with closing(sqlite3.connect(tmp_path / "dicehall/dicehall.sqlite3")) as db:
                db.execute("ALTER TABLE tables RENAME TO lost")
            with pytest.raises(HTTPError, match="503") as failing:
                visit(url)
            assert (json.load(failing.value), subprocess.call(check)) == ({"status": "failing"}, 1)
        finally:
            os.kill(hall.pid, signal.SIGTERM)
    assert hall.returncode in (0, -signal.SIGTERM)
