"""Plays an installed Dicehall through its own command, to show that the wheel holds all that it needs."""

import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

COMMAND = str(Path(sys.executable).with_name("dicehall"))
browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())


def call(url, body=None, token=""):
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    with browser.open(Request(url, body and json.dumps(body).encode(), headers), timeout=30) as answer:
        return json.load(answer)


def visit(url):
    """A page, and every file that it refers to."""
    page = browser.open(url, timeout=30).read().decode()
    for link in set(re.findall(r'(?:href|src)="([^"#]*/static/[^"#]+)', page)):
        browser.open(urljoin(url, link), timeout=30).close()
    return page


def play(hall):
    for path in ("", "games/delve/new", "games/delve/rules"):
        visit(hall + path)
    table = call(f"{hall}api/tables", {"game": "delve", "options": {"seed": 1, "generate": {"size": 5}}})
    address, (seat,) = f"{hall}api/tables/{table['id']}", table["seats"]
    seen = call(address, token=seat["token"])
    while seen["outcome"] is None and seen["step"] < 2000:
        seen = call(f"{address}/moves", {"step": seen["step"], "move": seen["moves"][0]["id"]}, seat["token"])
    assert "Play again" in visit(seat["url"])
    print(f"The installed wheel played {seen['step'] - 1} moves, to the outcome {seen['outcome']['reason']}.")


subprocess.run([COMMAND, "sim", "delve", "--games", "50", "--workers", "2"], check=True)
arguments = [COMMAND, "--no-browser", "--port", "0", "--data", "data"]
with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
    try:
        play(re.search(r"http://\S+", server.stdout.readline())[0])
    finally:
        server.terminate()
