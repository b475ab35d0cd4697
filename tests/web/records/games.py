"""Short games, played as pages would play them."""

import re
from html import unescape

from dicehall.catalog import read_content
from dicehall.games.delve.rules.exploration.travel import Go
from tests.web.browsers import Browser

WALK = """
format: dicehall/dungeon/1
title: {title}
entrance: hall
rooms:
  hall: {{treasure: {{kind: relic}}, finds: [potion], {more}}}
passages: []
"""


def walk(title="A Short Walk", more=""):
    """The treasure lies just inside the door."""
    return read_content(WALK.format(title=title, more=more).encode())[1].content


def start(host, seats=("human",), content=None, game="delve", marks=(), friends=(), **options):
    """The host takes the seats that the friends, in order from the last, do not."""
    hall = host.client.app.state.hall
    options |= {"content": content or walk()} if game == "delve" else {}
    _, keys, _ = host.client.portal.call(lambda: hall.open_table(game, seats, options, marks=dict(marks)))
    for friend in friends:
        friend.follow(f"/join/{keys.popitem()[1]}")
    for key in reversed(keys.values()):
        host.follow(f"/join/{key}")
    return host


def person(client, name):
    (browser := Browser(client)).post("/profile/name", data={"name": name})
    return browser


def play(browser, kind, **fields):
    moves = browser.table.position.state.moves(int(browser.page[-1]))
    found = (m for m in moves if isinstance(m, kind) and all(getattr(m, k) == v for k, v in fields.items()))
    browser.move(next(found).id)


def win(browser):
    play(browser, Go)
    play(browser, Go)
    assert browser.table.position.state.outcome.winners
    return browser


def text(answer):
    assert answer.is_success, answer.text
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", answer.text)).split())
