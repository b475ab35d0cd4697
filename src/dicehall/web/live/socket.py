"""The socket that keeps a table's page current, and takes its moves."""

import asyncio
from contextlib import closing, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from msgspec import UNSET
from starlette.websockets import WebSocketState

from dicehall.display.labels import command_labels
from dicehall.engine import Refused
from dicehall.tables.position import Position
from dicehall.tables.position_queue import FellBehind
from dicehall.web.deps import Visit
from dicehall.web.errors import sentences
from dicehall.web.live.messages import (
    HIDDEN_PING,
    PING,
    Closed,
    Pong,
    PresenceOnly,
    Refusal,
    ServerMessage,
    decode_move,
    encode,
)
from dicehall.web.live.page_updates import PageUpdates, updates_for
from dicehall.web.live.presence import Presence
from dicehall.web.live.wire import Wire
from dicehall.web.notifications.attention import Attention

router = APIRouter()

SEND_SECONDS = 30
"""A page that takes nothing in for this long is dropped. If it is still there, it connects again."""

_PERMANENT = (
    "not-your-table",
    "no-such-table",
    "link-revoked",
    "data-too-new",
    "table-damaged",
    "table-not-upgraded",
)
"""Refusals after which a page need not try again."""


@router.websocket("/tables/{id}/{place}/live")
async def live(id: str, place: str, socket: WebSocket, visit: Visit) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, FellBehind):
        try:
            table, seat = await visit.seated(id, place)
            connection = _Connection(socket, updates_for(visit, table, seat))
            await visit.seated(
                id, place
            )  # Its keys may have been revoked before the connection began to count.
            await connection.keep_open(await Presence.of(visit, table, seat))
        except Refused as refusal:
            if refusal.key in _PERMANENT:
                await _send(socket, Closed(" ".join(sentences(visit.words, refusal))))
            if socket.application_state is WebSocketState.CONNECTED:
                await socket.close()


class _Connection:
    def __init__(self, socket: WebSocket, updates: PageUpdates) -> None:
        self.socket, self.updates, self.table, self.seat = socket, updates, updates.table, updates.seat
        self.reissues, self.wire = self._reissues(), Wire()

    async def keep_open(self, presence: Presence) -> None:
        attention = Attention(self.socket.app.state.notifier, self.table, presence.rights.held)
        with self.table.track_presence(self.seat), closing(attention):
            attention.report(visible="hidden" not in self.socket.query_params)
            work = (self._send_updates(presence), self._take_moves(attention))
            jobs = [asyncio.create_task(job) for job in work]
            try:
                done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
                for job in done:
                    job.exception()  # Both may have ended, and one reason is enough.
                done.pop().result()
            finally:
                for job in jobs:
                    job.cancel()

    def _reissues(self) -> list[int]:
        """The GM's key may be what opened this seat."""
        return [self.table.reissues[seat] for seat in (self.seat, self.table.position.state.gm)]

    def _require_seat(self) -> None:
        if self.table.gone:
            raise Refused("no-such-table")
        if self._reissues() != self.reissues:
            raise Refused("link-revoked")

    async def _send_updates(self, presence: Presence) -> None:
        with self.table.watch() as positions:
            while True:
                await self._send_update(presence, await positions.get())

    async def _send_update(self, presence: Presence, position: Position) -> None:
        """Apart from the loop, so that a waiting page does not hold on to what it last sent."""
        self._require_seat()
        update, news = await self.updates.update(position), presence.update(position)
        people = None if news is None else self.wire.presence(news)
        if update is not None:
            sent = (
                await asyncio.to_thread(self.wire.update, update)
                if update.whole
                else self.wire.update(update)
            )
            sent.presence = people or UNSET
            await _send(self.socket, sent)
        elif people is not None:
            await _send(self.socket, PresenceOnly(people))

    async def _take_moves(self, attention: Attention) -> None:
        while (received := await self.socket.receive())["type"] != "websocket.disconnect":
            message = received.get("text") or ""
            self._require_seat()
            attention.report(visible=message != HIDDEN_PING)
            if message in (PING, HIDDEN_PING):
                await _send(self.socket, Pong())
                continue
            try:
                if self.seat is None:
                    raise Refused("only-watching")
                submission = decode_move(message)
                with command_labels(self.updates.presenter.words, submission.move):
                    await self.table.submit(self.seat, submission.step, submission.move)
            except Refused as refusal:
                await _send(self.socket, Refusal(" ".join(sentences(self.updates.presenter.words, refusal))))


async def _send(socket: WebSocket, message: ServerMessage) -> None:
    """Two jobs write to a socket, and the second to find it closed would raise an error of another kind."""
    if socket.application_state is not WebSocketState.CONNECTED:
        raise WebSocketDisconnect
    try:
        async with asyncio.timeout(SEND_SECONDS):
            await socket.send_text(encode(message).decode())
    except TimeoutError:
        raise FellBehind from None
