import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

from dicehall.tables.storage.database import FILE_NAME
from tests.web.browsers import link_in


def personal_link(browser, address="/profile/link"):
    """Its path."""
    return urlsplit(link_in(browser.post(address))).path


def person(browser):
    return browser.client.app.state.hall.store.people.of_browser(browser.cookie)


def new_file(browser):
    text = b"format: dicehall/dungeon/1\ntitle: Cellar\n"
    return browser.post("/workshop/upload", content=text).json()["address"]


def opens(browser, *addresses):
    return [browser.get(address).is_success for address in addresses]


def owns(browser, file):
    return browser.post(f"{file}/share", json={"sharing": "private"}).is_success


def dump(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        return "\n".join(db.iterdump())
