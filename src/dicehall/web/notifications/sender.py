"""Wording each call for whoever gets it, and sending it from threads that no move or shutdown waits for."""

import asyncio
from collections.abc import Callable
from typing import TypeVar
from urllib.parse import urlsplit

from anyio import CapacityLimiter, to_thread

from dicehall.catalog import manifest
from dicehall.display.presenter import Presenter
from dicehall.i18n.messages import words_for
from dicehall.tables.hall import Hall
from dicehall.tables.storage.notifications import GroupChat, NotificationStore, Subscription
from dicehall.tables.waiting import Waiting
from dicehall.web.addresses import Addresses
from dicehall.web.notifications import group_chat, web_push
from dicehall.web.notifications.web_push import PushMessage

T = TypeVar("T")

_PUSHES_AT_ONCE = 16


class Sender:
    def __init__(self, hall: Hall, addresses: Addresses, store: NotificationStore) -> None:
        self._hall, self._addresses, self._store = hall, addresses, store
        self._push_threads, self._chat_thread = CapacityLimiter(_PUSHES_AT_ONCE), CapacityLimiter(1)

    async def private_key(self) -> str:
        """Made when it is first needed. Subscriptions are bound to it, so it never changes."""
        if key := await asyncio.to_thread(self._store.private_key):
            return key
        made = await asyncio.to_thread(web_push.new_private_key)
        return await self._hall.run_on_writer(self._store.keep_private_key, made)

    def origin_for(self, subscription: Subscription) -> str | None:
        """Where that browser finds the hall now, if it can at all."""
        if (host := urlsplit(subscription.origin).hostname) in ("localhost", "127.0.0.1"):
            return self._addresses.direct(host)
        return self._addresses.public

    async def push_turn(self, subscription: Subscription, waiting: Waiting, seat: int) -> bool:
        """It says only what a spectator may know, because it shows on a locked screen."""
        game = manifest(waiting.setup.game).present(subscription.language, self._addresses.root)
        voting = any(wait.seat == seat and wait.what == "vote" for wait in waiting.waits())
        title = game.words("call-vote") if voting else game.words("your-turn")
        body = game.summary(waiting.position.shown.view(None)).title[:200]
        id = waiting.setup.id
        return await self._push(subscription, title, body, f"/tables/{id}/{seat}", id)

    async def push_moved(self, subscription: Subscription) -> bool:
        words = words_for(subscription.language)
        return await self._push(subscription, words("call-moved"), words("call-moved.open"), "/", "moved")

    async def push_test(self, subscription: Subscription) -> bool:
        words = words_for(subscription.language)
        return await self._push(subscription, words("hall-name"), words("call-test"), "/", "test")

    async def chat_turn(self, chat: GroupChat, waiting: Waiting, seat: int) -> bool:
        """The table's own title is left out, because its players wrote it and the chat is wider than they."""
        game = manifest(waiting.setup.game).present(chat.language, self._addresses.root)
        name = group_chat.plain_name(waiting.meta.occupants[seat].name) or _role(game, waiting, seat)
        text = game.words("call-chat", game=game.words("game"), name=name)
        return await self._chat(chat, text, f"/tables/{waiting.setup.id}/{seat}")

    async def chat_moved(self, chat: GroupChat) -> bool:
        return await self._chat(chat, words_for(chat.language)("call-moved.chat"), "/")

    async def chat_test(self, chat: GroupChat) -> bool:
        return await self._chat(chat, words_for(chat.language)("call-test"), "/")

    async def _push(self, subscription: Subscription, title: str, body: str, path: str, tag: str) -> bool:
        """Whether the service took it."""
        if (origin := self.origin_for(subscription)) is None:
            return False
        if origin == self._addresses.public != subscription.origin:  # The browser has no cookie there.
            new_key = self._hall.store.people.new_sign_in_key
            sign_in = await self._hall.run_on_writer(new_key, subscription.person, web_push.KEPT_SECONDS)
            path = f"/me/{sign_in}?to={path}"
        message = PushMessage(title, body, origin + self._addresses.root + path, tag, subscription.language)
        key = await self.private_key()
        delivery = await _in_thread(self._push_threads, web_push.send, subscription, message, key)
        if delivery == "gone":
            await self._hall.run_on_writer(self._store.drop, subscription.endpoint)
        elif delivery == "sent" and origin != subscription.told:
            await self._hall.run_on_writer(self._store.note_told, subscription.endpoint, origin)
        return delivery == "sent"

    async def _chat(self, chat: GroupChat, text: str, path: str) -> bool:
        addresses = self._addresses
        if addresses.reach != "here":
            text += f"\n{addresses.public or addresses.direct(addresses.lan[0])}{addresses.root}{path}"
        return await _in_thread(self._chat_thread, group_chat.send, chat.address, text)


def _role(game: Presenter, waiting: Waiting, seat: int) -> str:
    gm = waiting.position.state.gm
    return game.words("seat-gm") if seat == gm else game.seat_name(seat - (gm is not None and seat > gm))


async def _in_thread(limiter: CapacityLimiter, action: Callable[..., T], *arguments: object) -> T:
    """Not asyncio's own threads: moves need those, and shutting down waits for them."""
    return await to_thread.run_sync(action, *arguments, abandon_on_cancel=True, limiter=limiter)
