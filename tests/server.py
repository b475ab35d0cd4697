"""The real `dicehall` command, serving on loopback."""

import re
import subprocess
import sys


class Server:
    def __init__(self, data, *flags, python=sys.executable, env=None):
        self.data, self.flags, self.python, self.env = data, flags, python, env

    def start(self, port=0):
        ports = [] if port is None else ["--port", str(port)]
        command = [self.python, "-m", "dicehall", "--no-browser", "--data", str(self.data), *ports]
        self.process = subprocess.Popen(
            [*command, *self.flags],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env=self.env,
        )
        greeting = re.search(r"http://[\d.]+:(\d+)", self.process.stdout.readline())
        assert greeting, self.process.stderr.read()
        self.url, self.port = greeting[0], int(greeting[1])
        return self

    def own_link(self):
        """The printed link that makes a browser the operator's. It can be read once a start."""
        return next(found[0] for line in self.process.stdout if (found := re.search(r"\S+/host/\S+", line)))

    def kill(self):
        """With no chance to tidy up. Returns what it wrote to stderr."""
        self.process.kill()
        written = self.process.communicate(timeout=30)[1].splitlines()
        # Python reports tidying up after the killed process's bot worker, which is no fault.
        return "\n".join(line for line in written if "resource_tracker" not in line)
