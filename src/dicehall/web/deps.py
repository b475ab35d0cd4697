"""Who is asking, and how to answer them."""

import asyncio
import secrets
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from dicehall.catalog import Manifest, static_folders
from dicehall.display.presenter import Presenter
from dicehall.display.templating import environment
from dicehall.engine import Refused
from dicehall.i18n.messages import words_for
from dicehall.tables.hall import Hall
from dicehall.tables.storage.people import Person
from dicehall.tables.storage.records import Access
from dicehall.tables.table import Table
from dicehall.web.addresses import Addresses, Reach
from dicehall.web.assets.modules import preload, script
from dicehall.web.people.identity import COOKIE as COOKIE
from dicehall.web.people.identity import cookie_of, identified, identify, is_admitted
from dicehall.web.people.settings import SETTINGS, language_of, picked_settings
from dicehall.web.worker_pool import Kind, Work

_COOKIE_DAYS = 400
"""The longest that browsers allow. The front page and every table renew it."""


class Visitor:
    """A browser is known by a random cookie, `guest`. Seats, files and settings belong to its `person`."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.hall: Hall = connection.app.state.hall
        self.addresses: Addresses = connection.app.state.addresses
        self.root: str = self.addresses.root
        self.words = words_for(language_of(connection))
        self.guest = cookie_of(connection) or secrets.token_urlsafe(24)

    @property
    def static(self) -> str:
        """The address of the hall's own static files."""
        return f"{static_folders().prefix(self.root)}/static"

    @property
    def person(self) -> Person:
        return identified(self.connection)

    async def enrol(self) -> None:
        """Before something is made for them: until then a visitor has no id."""
        if not self.person.member:
            await self.update_person(member=True)
            await self.adopt_settings()

    async def adopt_name(self, name: str) -> None:
        """The first name that someone gives at a table becomes their own."""
        if not self.person.name:
            await self.update_person(name)

    async def update_person(
        self, name: str | None = None, settings: Mapping[str, str] = {}, member: bool = False
    ) -> None:
        self.connection.state.person = await self.hall.run_on_writer(
            self.hall.store.people.update, self.guest, name, settings, member
        )

    async def adopt_settings(self) -> None:
        """Those that were picked before the hall knew this person, and so are in cookies."""
        person, picked = self.person, picked_settings(self.connection)
        if person.id and (unsaved := {name: picked[name] for name in picked.keys() - person.settings.keys()}):
            with suppress(Refused):  # A full disk must not keep them from reading.
                await self.update_person(settings=unsaved)

    def disconnect(self, person: Person) -> None:
        self.connection.app.state.sockets.disconnect(person.id)

    def use_words_of(self, game: Manifest) -> None:
        """From here on this visit also has the game's words, which its refusals need."""
        self.words = self.connection.state.words = game.words(self.words.language)

    def presenter(self, game: Manifest) -> Presenter:
        self.use_words_of(game)
        return game.present(self.words.language, self.root)

    def options_for(self, game: Manifest, chosen: Mapping[str, object]) -> dict[str, object]:
        """Those of a table that this visitor opens."""
        return {**self.presenter(game).local_options(), **chosen}

    def work(self, kind: Kind, *, outlives_request: bool = False) -> Work:
        """For whatever takes more than a moment. As a rule it ends when the visitor leaves."""
        connection = self.connection
        receive = connection.receive if isinstance(connection, Request) and not outlives_request else None
        return Work(connection.app.state.worker_pool, kind, self.person.id or self.guest, receive)

    def address(self, seat: Access) -> str:
        return f"{self.root}/tables/{seat.table}/{'watch' if seat.seat is None else seat.seat}"

    def link(self, path: str) -> str:
        """The address of a page, such as `/join/KEY`, for someone on another device."""
        return self.addresses.best(self.connection.headers["host"]) + self.root + path

    @property
    def reach(self) -> Reach:
        """From how far away a `link` can be opened."""
        return self.addresses.reach

    async def is_operator(self) -> bool:
        return (await identify(self.connection)).operator

    async def seated(self, table: str, place: str) -> tuple[Table, int | None]:
        """The table and seat at that address, if this person holds its key. Any key lets it watch.

        The GM's key opens every seat.
        """
        accesses = await self._held_at(table)
        for held in accesses:
            for allowed in (held, Access(table, None)):
                if self.address(allowed) == f"{self.root}/tables/{table}/{place}":
                    return await self.hall.table(table), allowed.seat
        if accesses:
            opened = await self.hall.table(table)
            seats = {str(seat): seat for seat in range(len(opened.setup.seats))}
            if (
                (gm := opened.position.state.gm) is not None
                and Access(table, gm) in accesses
                and place in seats
            ):
                return opened, seats[place]
        raise Refused("not-your-table")

    async def seats_at(self, table: str) -> list[int]:
        return sorted({held.seat for held in await self._held_at(table) if held.seat is not None})

    def page(self, template: str, status: int = 200, /, **context: object) -> Response:
        html = environment(Path(__file__).parent, self.words).get_template(template)
        picked = picked_settings(self.connection)
        preferred = {name: picked.get(name, choices[0]) for name, choices in SETTINGS.items()}
        person = self.person
        shared = {
            "root": self.root,
            "static": self.static,
            "script": partial(script, self.root),
            "preload": partial(preload, self.root),
            "settings": SETTINGS,
            "preferred": preferred,
            "person": person,
            "admitted": is_admitted(person, self.addresses),
            "needs_link": person.member and not (person.has_link or person.operator or self.reach == "here"),
        }
        return HTMLResponse(html.render(shared | context), status)

    def redirect(self, address: str) -> Response:
        return self.with_cookie(RedirectResponse(address, 303))

    def with_cookie(self, response: Response) -> Response:
        return self.set_cookie(response, COOKIE, self.guest)

    def set_cookie(self, response: Response, name: str, value: str) -> Response:
        response.set_cookie(
            name,
            value,
            max_age=_COOKIE_DAYS * 86400,
            path=self.root or "/",
            secure=self._over_https(),
            httponly=True,
            samesite="lax",
        )
        return response

    def _over_https(self) -> bool:
        """The forwarded header can be believed here: a lie only makes the liar's own cookie stricter."""
        headers = self.connection.headers
        forwarded = headers.get("x-forwarded-proto", "").startswith("https")
        return forwarded or self.addresses.is_https(headers["host"], headers.get("origin"))

    async def _held_at(self, table: str) -> list[Access]:
        return [held for held, _ in await asyncio.to_thread(self.hall.store.keys.held_by, self.guest, table)]


async def _visitor(connection: HTTPConnection) -> Visitor:
    await identify(connection)
    visit = Visitor(connection)
    await visit.adopt_settings()
    return visit


Visit = Annotated[Visitor, Depends(_visitor)]
