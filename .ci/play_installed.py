"""Plays an installed Dicehall through its own command, to show that the wheel holds all that it needs."""

import json
import re
import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from websockets.sync.client import connect

COMMAND = str(Path(sys.executable).with_name("dicehall"))
GAMES = {
    "delve": {"generate": {"size": 5}},
    "duel": {"generate": {}, "beast_wakes": 2},
    "saga": {"generate": {"size": 32}, "days": 1},
}
SIMULATED = {"delve": 30, "duel": 30, "saga": 2}
cookies = HTTPCookieProcessor()
browser = build_opener(ProxyHandler({}), cookies)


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


def pick(moves):
    """The first, but a campaign's day ends only if its clock moves."""
    return next((move for move in moves if move["id"].startswith("wait:")), moves[0])["id"]


def play(hall, game, options):
    for path in ("", f"games/{game}/new", f"games/{game}/rules"):
        visit(hall + path)
    table = call(f"{hall}api/tables", {"game": game, "options": {"seed": 1, **options}})
    address = f"{hall}api/tables/{table['id']}"
    for seat in islice(cycle(table["seats"]), 2000):
        seen = call(address, token=seat["token"])
        if seen["outcome"] is not None:
            break
        if seen["waited_for"]:
            call(f"{address}/moves", {"step": seen["step"], "move": pick(seen["moves"])}, seat["token"])
    visit(seat["url"])
    cookie = {"Cookie": "; ".join(f"{each.name}={each.value}" for each in cookies.cookiejar)}
    live = f"ws{hall.removeprefix('http')}tables/{table['id']}/{seat['seat']}/live"
    with connect(live, additional_headers=cookie, proxy=None, max_size=None) as socket:
        first = json.loads(socket.recv(30))
    assert first["over"]
    assert "Back to the hall" in str(dict(first["regions"])["ending"])
    export = Request(f"{hall}tables/{table['id']}/{seat['seat']}/export", method="POST")
    assert json.load(browser.open(export, timeout=30))["format"].startswith("dicehall/table/")
    print(f"The installed wheel played {game} to the outcome {seen['outcome']['reason']}.")


for command in ([], ["serve"], ["sim"], ["export"]):
    subprocess.run([COMMAND, *command, "--help"], check=True, stdout=subprocess.DEVNULL)
for game, count in SIMULATED.items():
    subprocess.run([COMMAND, "sim", game, "--games", str(count), "--workers", "2"], check=True)
solve = [COMMAND, "solve", "millers-cellar", "--party", "brute:endurance=2,fencing", "--json"]
assert 0 < json.loads(subprocess.check_output([*solve, "--states", "500", "--games", "20"]))["win"] <= 1
arguments = [COMMAND, "--no-browser", "--port", "0", "--data", "data"]
with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
    try:
        hall = re.search(r"http://\S+", server.stdout.readline())[0]
        for game, options in GAMES.items():
            play(hall, game, options)
        for path in ("health", "lab", "workshop"):
            visit(hall + path)
        subprocess.run([COMMAND, "backup", "--data", "data", "--out", "hall.zip"], check=True)
    finally:
        server.terminate()
subprocess.run([COMMAND, "restore-hall", "hall.zip", "--data", "restored"], check=True)
