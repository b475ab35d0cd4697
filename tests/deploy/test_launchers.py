"""The launchers, on a PATH that holds only stand-ins and a few basic tools, so nothing is ever fetched."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RUN = "--python 3.13 --constraints requirements.lock --from . dicehall"
UV = """echo "$PWD: $*" >> "$HOME/calls"
case $* in *--version) exit "${UNREADY:-0}" ;; esac
exit "${STATUS:-0}"
"""
INSTALLER = 'mkdir -p "$UV_INSTALL_DIR"; cp "$HOME/uv" "$UV_INSTALL_DIR"'

pytestmark = pytest.mark.skipif(os.name == "nt", reason="these are shell scripts")


class Computer:
    def __init__(self, home):
        self.home, self.bin, self.folder = home, home / "bin", home / "Мои hry (1) & co"
        shutil.copytree(ROOT / "launcher", self.folder / "launcher")
        for name in ("start-linux.sh", "start-mac.command"):
            shutil.copy(ROOT / name, self.folder)
        self.bin.mkdir()
        for tool in ("sh", "dirname", "readlink", "mkdir", "cp"):
            (self.bin / tool).symlink_to(shutil.which(tool))
        self.program("../uv", UV)
        self.program("curl", f'echo "fetch $*" >> "$HOME/calls"; echo \'{INSTALLER}\'; exit ${{CUT:-0}}')

    def program(self, name, script):
        (self.bin / name).write_text(f"#!/bin/sh\n{script}")
        (self.bin / name).chmod(0o755)

    def command(self, launcher="start-linux.sh", **variables):
        environment = {"PATH": str(self.bin), "HOME": str(self.home), **variables}
        return {"args": [self.folder / launcher], "env": environment, "cwd": "/", "encoding": "utf-8"}

    def start(self, typed="", *launcher, **variables):
        (calls := self.home / "calls").write_text("")
        done = subprocess.run(**self.command(*launcher, **variables), input=typed, capture_output=True)
        return done, calls.read_text(encoding="utf-8").replace(f"{self.folder}: ", "uv ").splitlines()


@pytest.fixture
def computer(tmp_path):
    (home := tmp_path / "Žofie Nová").mkdir()
    return Computer(home)


@pytest.mark.parametrize(
    ("launcher", "locale", "question", "yes"),
    [
        ("start-linux.sh", "de_DE.UTF-8", "Download it now?", "Y"),
        ("start-linux.sh", "cs_CZ.UTF-8", "Stáhnout", " ano "),
        ("start-mac.command", "pl_PL.UTF-8", "Pobrać", "t"),
        ("start-mac.command", "ru_RU.UTF-8", "Скачать", "Да"),
    ],
)
def test_uv_is_fetched_once_after_asking_and_then_no_internet_is_needed(
    computer, launcher, locale, question, yes
):
    done, calls = computer.start(f"{yes}\n", launcher, LANG=locale, UNREADY="1")
    assert (done.returncode, question in done.stdout) == (0, True)
    assert (calls[0], calls[-1]) == ("fetch -LsSf https://astral.sh/uv/install.sh", f"uv tool run {RUN}")
    done, calls = computer.start("", launcher)
    assert (done.stdout, calls[1:]) == ("", [f"uv tool run --offline {RUN}"])


@pytest.mark.parametrize("typed", ["", "\n", "n\n", "нет\n", "abort\n"])
def test_nothing_is_fetched_without_a_yes(computer, typed):
    done, calls = computer.start(typed)
    assert (done.returncode, calls, "Nothing was downloaded" in done.stderr) == (1, [], True)


def test_an_installer_that_was_cut_short_is_not_run(computer):
    done, _ = computer.start("y\n", CUT="18")
    assert ("could not be downloaded" in done.stderr, (computer.home / ".local").exists()) == (True, False)


def test_wget_does_where_there_is_no_curl(computer):
    (computer.bin / "curl").rename(computer.bin / "wget")
    done, calls = computer.start("y\n")
    assert (done.returncode, calls[0]) == (0, "fetch -qO- https://astral.sh/uv/install.sh")


def test_the_window_waits_after_a_failure_but_not_after_ctrl_c(computer):
    computer.program("uv", UV)
    assert computer.start(STATUS="130")[0].stderr == ""
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(**computer.command(STATUS="2"), **pipes) as window:
        assert any("Press Enter" in line for line in window.stderr)
        with pytest.raises(subprocess.TimeoutExpired):
            window.wait(0.2)
    assert window.returncode == 1


def test_a_file_manager_s_double_click_gets_a_terminal(computer):
    computer.program("uv", UV)
    computer.program("konsole", 'echo "konsole $1" >> "$HOME/calls"; shift; exec "$@"')
    _, calls = computer.start(DISPLAY=":9")
    assert (calls[0], calls[-1]) == ("konsole -e", f"uv tool run --offline {RUN}")


def test_windows_can_read_its_launcher_which_says_the_same():
    script, batch = ((ROOT / name).read_bytes() for name in ("launcher/launch.ps1", "start-windows.cmd"))
    assert (script[:3], batch[:5]) == (b"\xef\xbb\xbf", b"@echo")
    assert batch.count(b"\n") == batch.count(b"\r\n")
    texts = re.findall(rb"(\w+)='(.+)'\n", (ROOT / "launcher/launch.sh").read_bytes())
    assert (len(texts), re.findall(rb"  (\w+) = '(.+)'\r", script)) == (24, texts)
