"""Stand-ins for cloudflared, tailscale and ssh, which never leave loopback.

Each prints an address, and carries https for that name from `port` to the hall. A Chromium that is
launched with `chromium_arguments` reaches it by that name.
"""

import json
import os
import signal
import socket
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psutil

_LAUNCHER = """#!{python} -IS
import runpy
runpy.run_path({program!r}, run_name="program")["main"]({name!r}, {folder!r})
"""


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result


class TunnelPrograms:
    def __init__(self, folder):
        self.folder, self.port = folder, None
        self.behave()

    def install(self, *names):
        program = str(Path(__file__).with_name("program.py"))
        for name in names:
            text = _LAUNCHER.format(
                python=sys.executable, program=program, name=name, folder=str(self.folder)
            )
            (self.folder / name).write_text(text, encoding="utf-8")
            (self.folder / name).chmod(0o755)
        return self

    def with_proxy(self):
        """Without this, the programs only print."""
        _write_certificate(self.folder / "certificate.pem")
        with socket.create_server(("127.0.0.1", 0)) as reserved:
            self.port = reserved.getsockname()[1]
        self.behave()
        return self

    @property
    def chromium_arguments(self):
        names = ("*.trycloudflare.com", "*.lhr.life", "*.ts.net")
        rules = ", ".join([*(f"MAP {name} 127.0.0.1:{self.port}" for name in names), "MAP * 127.0.0.1"])
        return ["--no-proxy-server", "--ignore-certificate-errors", f"--host-resolver-rules={rules}"]

    def behave(self, fails=None, held=False, stubborn=False):
        """From the next start: print `fails` and exit, wait for `go_on` first, or ignore SIGTERM."""
        settings = {"port": self.port, "fails": fails, "held": held, "stubborn": stubborn}
        (self.folder / "settings.new").write_text(json.dumps(settings))
        (self.folder / "settings.new").replace(self.folder / "settings.json")

    @property
    def starts(self):
        """The `name`, `pid`, `arguments` and `time` of each."""
        log = self.folder / "starts.jsonl"
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    @property
    def running(self):
        return [start["pid"] for start in self.starts if _alive(start["pid"])]

    def go_on(self):
        """A held program connects. Otherwise ssh gets a new address, and cloudflared's expires."""
        os.kill(self.running[-1], signal.SIGUSR1)

    def blip(self):
        """cloudflared loses its connection, or gets it back."""
        os.kill(self.running[-1], signal.SIGUSR2)

    def drop(self):
        os.kill(self.running[-1], signal.SIGKILL)


def _alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _write_certificate(path):
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=tunnel.test")
    day = timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(secret + builder.sign(key, hashes.SHA256()).public_bytes(pem))
