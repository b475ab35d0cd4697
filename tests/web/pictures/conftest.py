import re
from typing import NamedTuple

import pytest

from tests.files.pictures import plain
from tests.web.browsers import Browser

CAMPAIGN = """
format: dicehall/campaign/1
title: The Letter
text: It begins.
land: |
  ............
  ............
  ............
  ............
danger: |
  000000000000
  000000000000
  000000000000
  000000000000
starts: home
opening: force main
main_quest: main
map: {picture: MAP}
sites:
  home: {name: Home, text: Snug., art: village, kind: village, at: [1, 1]}
  well:
    {name: Well, text: Deep., art: pool, kind: landmark, at: [2, 1], picture: WELL,
     finds: {number: 1, handout: letter}}
  hut: {name: Hut, text: Far., art: hut, kind: landmark, at: [10, 1]}
people:
  smith: {name: Smith, role: smith, art: SMITH, site: home, greeting: Hello.}
  witch:
    {name: Witch, role: witch, art: WITCH, site: hut, greeting: Go away.,
     topics: {label: Stay, reply: Then stay., effects: set met}}
handouts:
  letter: {title: A wet letter, text: "Come at dusk.\\n\\nTell <nobody>.", picture: LETTER}
quests:
  main: {title: Visit, text: Go., leads: {text: Go., until: met}, experience: 10, ending: Done.}
"""
COLOURS = {"MAP": "green", "WELL": "blue", "SMITH": "red", "WITCH": "purple", "LETTER": "yellow"}


def upload(browser, address, data):
    answer = browser.post(f"{address}/pictures", content=data)
    assert answer.status_code == 201, answer.text
    return answer.json()["picture"]


def rewrite(browser, address, text):
    revision = browser.post(f"{address}/edit", json={}).json()["revision"]
    edit = {"revision": revision, "operations": [{"op": "splice", "value": text}]}
    answer = browser.post(f"{address}/edit", json=edit).json()
    assert answer["problems"] == 0, answer["regions"][-1]


def new_file(browser):
    fields = {"game": "saga", "format": "dicehall/campaign/1", "start": "blank"}
    return browser.post("/workshop/new", json=fields).json()["address"]


def written(browser, land=None):
    """The file's address, and each picture's id."""
    address, text, ids = new_file(browser), CAMPAIGN, {}
    for name, colour in COLOURS.items():
        ids[name] = upload(browser, address, land if land and name == "MAP" else plain(colour))
        text = text.replace(name, ids[name])
    rewrite(browser, address, text)
    return address, ids


class Group(NamedTuple):
    gm: Browser
    ann: Browser
    bob: Browser
    screen: Browser
    file: str
    ids: dict

    def seen_by(self, browser):
        return {name for name, id in self.ids.items() if browser.get(f"/pictures/{id}").status_code == 200}

    def named_to(self, browser):
        page = browser.sees()
        return {name for name, id in self.ids.items() if id in page}


def seated(client, land=None, **options):
    """The GM is in seat 0, and the party stands at home."""
    gm = Browser(client)
    file, ids = written(gm, land)
    party = {"gm": "on", "player": ["link", "link"], "build": ["ready", "ready"]}
    gm.open("saga", library=file.rpartition("/")[2], **party, **options)
    invitation, players = gm.link("invite"), []
    for seat, name in ((1, "Ann"), (2, "Bob")):
        players.append(Browser(client).follow(invitation))
        players[-1].sit(seat, name)
    gm.move({"type": "delegate", "kind": "all"})
    for move in gm.table.position.state.moves(0)[:1]:
        gm.move(move.id)
    return Group(gm, *players, Browser(client).follow(gm.link("watch")), file, ids)


def play(browser, tag, **fields):
    """The listed move of that kind."""
    moves = browser.table.position.state.moves(int(browser.page[-1]))
    fits = (
        move for move in moves if move.tag == tag and all(getattr(move, k) == v for k, v in fields.items())
    )
    browser.move(next(fits).id)


def undo(gm):
    number = gm.table.position.checkpoint.number
    assert gm.do("undo-from", number=number).is_success


def parts_on(browser, address=None):
    return re.findall(r'href="(/pictures/[^"]*/part/[^"]*)"', browser.markup(address or browser.page))


@pytest.fixture
def group(client):
    return seated(client)
