"""Loading a table and tapping on it, in Chromium with a phone's screen, line and processor.

Each release serves on loopback, behind `slow_link`, and the page's processor is slowed four times. A table is
a seeded one against bots, some moves in, and the hall has served it before. A first load starts with an empty
cache, and ends when a frame that takes moves has been painted. Bytes are all that come down until the line is
quiet, headers and the socket included. A finger rests for 60 ms; feedback runs from its touch until the thing
under it has been painted differently. Frames are Chromium's long animation frames, from a tap to its result.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import httpx2
from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from bench import released
from bench.slow_link import SlowLink
from dicehall.catalog import manifest, manifests
from tests.browser.conftest import CHROMIUM, FLAGS, PHONE
from tests.server import Server

MOST_KB, MOST_SECONDS, MOST_SHARE, MOST_FEEDBACK_MS, MOST_FRAME_MS = 200, 2.5, 1 / 3, 50, 100
SLOWDOWN, FINGER_MS, QUIET_MS = 4, 60, 600
MET = {True: "met", False: "MISSED"}


class Load(NamedTuple):
    seconds: float
    """Until a move can be made."""
    all_seconds: float
    """Until the last file has come."""
    kilobytes: float
    requests: list[str]


class Figures(NamedTuple):
    first: Load
    second: Load
    feedback: list[float]
    frames: list[float]


def open_table(hall: httpx2.Client, game: str, moves: int) -> str:
    """Its page. The client then has the seat's cookie."""
    parts, random = manifest(game), Random(1)
    seats = parts.quick_seats and list(parts.quick_seats)
    table = hall.post("/api/tables", json={"game": game, "seats": seats, "options": {"seed": 1}})
    assert table.is_success, table.text
    address, seat = f"/api/tables/{table.json()['id']}", table.json()["seats"][0]
    key = {"Authorization": f"Bearer {seat['token']}"}
    while not (now := hall.get(address, headers=key).json())["outcome"] and (moves or not now["waited_for"]):
        if now["waited_for"]:
            move = {"step": now["step"], "move": random.choice(now["moves"])["id"]}
            moves -= hall.post(f"{address}/moves", json=move, headers=key).is_success
    return hall.get(seat["url"], follow_redirects=True).url.path


@contextmanager
def phone(browser: Browser, cookies: httpx2.Cookies, slowdown: int) -> Iterator[tuple[Page, CDPSession]]:
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as context:
        context.add_cookies([{"name": n, "value": v, "url": "http://127.0.0.1"} for n, v in cookies.items()])
        context.add_init_script(path=Path(__file__).with_suffix(".js"))
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        yield page, devtools


def load(page: Page, link: SlowLink, path: str) -> Load:
    link.requests.clear()
    before, seen = link.down.bytes, None
    page.goto(link.url + path, wait_until="commit")
    ready = page.evaluate("bench.ready")
    while seen != link.down.bytes:
        seen = link.down.bytes
        page.wait_for_timeout(QUIET_MS)
    ends = page.evaluate("performance.getEntriesByType('resource').map((each) => each.responseEnd)")
    return Load(ready / 1000, max(ready, *ends) / 1000, (seen - before) / 1000, list(link.requests))


def longest_frame(page: Page, devtools: CDPSession, spot: dict[str, float], settle_ms: int) -> float:
    page.evaluate("bench.frames.length = 0")
    devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot]})
    page.wait_for_timeout(FINGER_MS)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(400)
    page.wait_for_selector("#table[aria-busy=false]")
    page.wait_for_timeout(settle_ms)
    return max(page.evaluate("bench.frames"), default=0)


def tap(page: Page, devtools: CDPSession, taps: int) -> tuple[list[float], list[float]]:
    random, frames = Random(1), []
    for _ in range(taps):
        page.wait_for_selector("#table[aria-busy=false] [data-move]", state="attached")
        if not (spot := page.evaluate("(chance) => bench.aim(chance)", random.random())):
            break
        page.wait_for_timeout(200)
        frames.append(longest_frame(page, devtools, spot, settle_ms=300))
    return page.evaluate("bench.feedback"), frames


def measure(browser: Browser, server: Server, game: str, asked: argparse.Namespace) -> Figures:
    with httpx2.Client(base_url=server.url, timeout=60) as hall:
        path = open_table(hall, game, asked.moves)
    with phone(browser, hall.cookies, 1) as (page, _):
        page.goto(server.url + path)
        page.evaluate("bench.ready")
    with SlowLink(server.port) as link, phone(browser, hall.cookies, asked.slowdown) as (page, devtools):
        first = load(page, link, path)
        page.goto("about:blank")
        second = load(page, link, path)
        return Figures(first, second, *tap(page, devtools, asked.taps))


def row(name: str, figures: Figures) -> str:
    first, second, feedback, frames = figures
    tapped = "no taps"
    if feedback:
        longest = f"{max(frames):.0f} ms" if max(frames) else "under 50 ms"
        tapped = (
            f"{len(frames)} taps: feedback {median(feedback):.0f} ms, at worst {max(feedback):.0f}; "
            f"longest frame {longest}"
        )
    return (
        f"  {name:8} first load {first.kilobytes:.0f} KB in {len(first.requests)} requests, "
        f"a move at {first.seconds:.2f} s, all at {first.all_seconds:.2f} s\n"
        f"  {'':8} second visit {len(second.requests)} requests, a move at {second.seconds:.2f} s; {tapped}"
    )


def verdict(today: Figures, then: Figures | None) -> str:
    files = [path for path in today.second.requests if "/static/" in path]
    checks = {
        f"{MOST_KB} KB": today.first.kilobytes <= MOST_KB,
        "no file on a second visit": not files,
        f"{MOST_SECONDS} s": today.first.seconds <= MOST_SECONDS,
    }
    if then:
        share = today.first.seconds / then.first.seconds
        checks[f"a third of the time ({share:.2f})"] = share <= MOST_SHARE
    if today.feedback:
        checks[f"feedback in {MOST_FEEDBACK_MS} ms"] = max(today.feedback) <= MOST_FEEDBACK_MS
        checks[f"frames of {MOST_FRAME_MS} ms"] = max(today.frames) <= MOST_FRAME_MS
    return "  " + "; ".join(f"{target}: {MET[met]}" for target, met in checks.items())


@contextmanager
def serving(old: bool) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as data:
        python, environment = (released.python(), released.environment()) if old else (sys.executable, None)
        server = Server(data, python=python, env=environment).start()
        try:
            yield server
        finally:
            server.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(manifests()))
    parser.add_argument("--moves", type=int, default=12, help="made before the page is opened")
    parser.add_argument("--taps", type=int, default=5)
    parser.add_argument("--slowdown", type=int, default=SLOWDOWN)
    parser.add_argument("--alone", action="store_true", help=f"leave {released.COMMIT} out")
    asked = parser.parse_args()
    earlier = nullcontext() if asked.alone else serving(old=True)
    with sync_playwright() as playwright, serving(old=False) as new, earlier as old:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        for game in asked.games:
            today = measure(browser, new, game, asked)
            then = old and measure(browser, old, game, asked)
            print(game, row("today", today), *[row(released.COMMIT, then)] if then else [], sep="\n")
            print(verdict(today, then), flush=True)


if __name__ == "__main__":
    main()
