"""Opening a late campaign of Wayfarers on a phone, and travelling in it, measured as in `bench.phone`.

Each release first plays the campaign of `bench.saga_moves` by its own rules. The taps lay a course,
set out, and take whatever else comes up, such as a fight. Then a sheet and the journal are opened.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from random import Random

import httpx2
from playwright.sync_api import Browser, Page, sync_playwright

from bench import released
from bench.phone import MET, MOST_FRAME_MS, SLOWDOWN, load, longest_frame, phone
from bench.saga_moves import LATE
from bench.slow_link import SlowLink
from tests.browser.conftest import CHROMIUM, FLAGS
from tests.server import Server

CAMERA_MS = 700
"""The camera follows a move."""
PLAY = """
import asyncio, pathlib, sys
from bench.saga_moves import OPTIONS, Hall, Player

async def play(hall, moves):
    opened = await hall.open_table("saga", ["human"], dict(OPTIONS))
    player = Player(opened.table)
    for _ in range(moves):
        await player.move(shown=False)
    await hall.close()
    print(opened.keys[0])

asyncio.run(play(Hall(pathlib.Path(sys.argv[1])), int(sys.argv[2])))
"""
WANTED = (
    "#victory [data-toggle]",
    ".reward .primary",
    ".foe[data-move]",
    ".turn [data-move]",
    ".course-call button",
)
DESKS = (".member .portrait", ".shut", '[data-open="desk:journal"]', ".shut")


def middle(page: Page, selector: str) -> dict[str, float] | None:
    found = page.locator(f"{selector}:visible").first
    if not found.count():
        return None
    found.scroll_into_view_if_needed()
    box = found.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def spots(page: Page, taps: int) -> Iterator[dict[str, float]]:
    random = Random(1)
    for _ in range(taps):
        if spot := next(filter(None, (middle(page, selector) for selector in WANTED)), None):
            yield spot
        elif spot := middle(page, "#map[data-leader]"):
            yield {"x": spot["x"] + random.choice((-110, 110)), "y": spot["y"] + random.randint(-40, 40)}
        elif spot := middle(page, ".scene [data-move]"):
            yield spot
    yield from filter(None, (middle(page, selector) for selector in DESKS))


def measure(browser: Browser, old: bool, moves: int, taps: int) -> str:
    with tempfile.TemporaryDirectory() as data:
        playing = "-c", PLAY, data, str(moves)
        key = (
            released.run(*playing) if old else subprocess.check_output([sys.executable, *playing], text=True)
        )
        python, environment = (released.python(), released.environment()) if old else (sys.executable, None)
        server = Server(data, python=python, env=environment).start()
        try:
            with httpx2.Client(base_url=server.url, timeout=60) as hall:
                path = hall.get(f"/join/{key.strip()}", follow_redirects=True).url.path
            with SlowLink(server.port) as link, phone(browser, hall.cookies, SLOWDOWN) as (page, devtools):
                first = load(page, link, path)
                frames = [longest_frame(page, devtools, spot, CAMERA_MS) for spot in spots(page, taps)]
        finally:
            server.kill()
    longest = f"{max(frames):.0f} ms" if max(frames) else "under 50 ms"
    return (
        f"first load {first.kilobytes:.0f} KB, a move at {first.seconds:.2f} s; {len(frames)} taps: "
        f"longest frame {longest}  ≤{MOST_FRAME_MS} ms: {MET[max(frames) <= MOST_FRAME_MS]}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, nargs="+", default=[100, LATE], help="made beforehand")
    parser.add_argument("--taps", type=int, default=10)
    parser.add_argument("--alone", action="store_true", help=f"leave {released.COMMIT} out")
    asked = parser.parse_args()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        for moves in asked.moves:
            for old in (False,) if asked.alone else (False, True):
                name = f"move {moves:,}, {released.COMMIT if old else 'today'}"
                print(f"{name:22}{measure(browser, old, moves, asked.taps)}", flush=True)


if __name__ == "__main__":
    main()
