"""Debian's Firefox and WebKit. Playwright drives only its own builds, and Debian has no geckodriver."""

import base64
import json
import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx2
import psutil
import pytest
from websockets.sync.client import connect

WAIT_SECONDS = 60
_FIREFOX_PREFERENCES = {
    # The hall is at an IP address, so with no names there is nothing else to call.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
_COLLECT_ERRORS = """if (!window.uncaught) {
  window.uncaught = [];
  addEventListener("error", (event) => uncaught.push(event.message));
  addEventListener("unhandledrejection", (event) => uncaught.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => uncaught.push(event.violatedDirective));
}"""
"""WebKit's driver has no console, so a page's errors are heard only from our first look at it."""


def until(condition, what):
    deadline = time.monotonic() + WAIT_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.1)
    return result


def _find(*names):
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {names[0]} on PATH.")
    return program


@contextmanager
def _running(command, log, **variables):
    """With a home folder of its own beside the log. It is ended with all that it started."""
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_"))
    }
    environment = inherited | {"HOME": str(log.parent)} | variables
    with log.open("w") as output:
        process = psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT, env=environment)
    try:
        yield
    finally:
        for each in [process, *process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                each.terminate()
        process.wait(WAIT_SECONDS)


def _announced(log, pattern):
    return until(lambda: re.search(pattern, log.read_text(), re.MULTILINE), f"{pattern} in {log}")[0]


def _click(x, y):
    steps = [{"type": "pointerMove", "x": x, "y": y}]
    steps += [{"type": name, "button": 0} for name in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


def _press(key):
    steps = [{"type": name, "value": key} for name in ("keyDown", "keyUp")]
    return [{"type": "key", "id": "keyboard", "actions": steps}]


class _Driver:
    def click(self, x, y):
        self._act(_click(x, y))

    def escape(self):
        self._act(_press("\ue00c"))

    def errors(self):
        self.evaluate("null")  # They come with the next answer.
        return self._errors

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self._picture()))


class Firefox(_Driver):
    """By WebDriver BiDi, which Firefox speaks itself."""

    def __init__(self, stack: ExitStack, folder):
        lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in _FIREFOX_PREFERENCES.items())
        (folder / "user.js").write_text("".join(lines))
        flags = ["--headless", "--no-remote", "--profile", str(folder), "--remote-debugging-port", "0"]
        stack.enter_context(
            _running([_find("firefox-esr", "firefox"), *flags], log := folder / "firefox.log")
        )
        address = _announced(log, r"ws://127\.0\.0\.1:\d+$")
        self._socket = stack.enter_context(connect(f"{address}/session", max_size=None, proxy=None))
        self._errors = []
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._tab = self._call("browsingContext.create", type="tab")["context"]
        self._call("browsingContext.setViewport", context=self._tab, viewport={"width": 1280, "height": 800})

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(WAIT_SECONDS)))["type"] == "event":
            if message["params"]["level"] == "error":
                self._errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def _act(self, actions):
        self._call("input.performActions", context=self._tab, actions=actions)

    def _picture(self):
        return self._call("browsingContext.captureScreenshot", context=self._tab)["data"]

    def goto(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        asked = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        answer = self._call("script.evaluate", target={"context": self._tab}, **asked)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])


class WebKit(_Driver):
    """Safari's engine, by WebDriver. Popovers are switched off, as iOS 16 has none."""

    def __init__(self, stack: ExitStack, folder):
        driver, screen = _find("WebKitWebDriver"), _find("Xvfb")
        flags = ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
        stack.enter_context(_running([screen, *flags], folder / "screen.log"))
        display = _announced(folder / "screen.log", r"^\d+$")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self._errors, log = [], folder / "webkit.log"
        software = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
        stack.enter_context(
            _running([driver, f"--port={port}"], log, DISPLAY=f":{display}", NO_AT_BRIDGE="1", **software)
        )
        transport = httpx2.HTTPTransport(retries=8)
        self._client = stack.enter_context(httpx2.Client(transport=transport, timeout=WAIT_SECONDS))
        self._address = f"http://127.0.0.1:{port}/session"
        arguments = [
            "--automation",
            "--features=-PopoverAttribute,-LinkDNSPrefetch,-LinkPreconnect,-SafeBrowsing",
        ]
        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": {"args": arguments}}}
        self._address += "/" + self._call("POST", "", {"capabilities": wanted})["sessionId"]

    def _call(self, method, path, body=None):
        response = self._client.request(method, self._address + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def _act(self, actions):
        self._call("POST", "/actions", {"actions": actions})

    def _picture(self):
        return self._call("GET", "/screenshot")

    def goto(self, url):
        self._call("POST", "/url", {"url": url})

    def evaluate(self, expression):
        script = f"{_COLLECT_ERRORS} return [({expression}), window.uncaught.splice(0)]"
        value, errors = self._call("POST", "/execute/sync", {"script": script, "args": []})
        self._errors += errors
        return value
