"""The home-screen app, a browser's push subscription, and the operator's group chat."""

import asyncio
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request
from pydantic import BaseModel
from starlette.responses import FileResponse, JSONResponse, Response

from dicehall.engine import Refused
from dicehall.tables.storage.notifications import GroupChat, Subscription
from dicehall.web.deps import Visit, Visitor
from dicehall.web.errors import sentences
from dicehall.web.notifications import group_chat, web_push
from dicehall.web.notifications.notifier import Notifier

router = APIRouter()


class _Keys(BaseModel):
    p256dh: str
    auth: str


class _PushSubscription(BaseModel):
    """As a browser writes one."""

    endpoint: str
    keys: _Keys


async def _notifier(request: Request) -> Notifier:
    notifier: Notifier = request.app.state.notifier
    return notifier


async def _require_operator(visit: Visit) -> None:
    if not await visit.is_operator():
        raise Refused("not-operator")


CurrentNotifier = Annotated[Notifier, Depends(_notifier)]
_OPERATOR_ONLY = [Depends(_require_operator)]


@router.get("/manifest.webmanifest")
async def app_manifest(visit: Visit) -> Response:
    home, icons = f"{visit.root}/", f"{visit.root}/static/notifications"
    manifest = {
        "id": home,
        "name": visit.words("hall-name"),
        "start_url": f"{home}app",
        "scope": home,
        "display": "standalone",
        "background_color": "#17120e",
        "theme_color": "#1d160f",
        "icons": [
            {
                "src": f"{icons}/icon-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": use,
            }
            for size in (192, 512)
            for use in ("any", "maskable")
        ],
    }
    # Every page links it, by an address for each language.
    kept = {"Cache-Control": "private, max-age=604800"}
    return JSONResponse(manifest, headers=kept, media_type="application/manifest+json")


@router.get("/app")
async def open_app(visit: Visit) -> Response:
    """An iPhone's app may not have Safari's cookie, and has no address bar to paste a personal link in."""
    return visit.redirect(f"{visit.root}/" if visit.person.id else f"{visit.root}/me")


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """Its scope can be no wider than the folder that it is served from."""
    return FileResponse(Path(__file__).parents[1] / "static/notifications/service-worker.js")


@router.get("/notifications")
async def notifications_page(visit: Visit, notifier: CurrentNotifier) -> Response:
    return await _page(visit, notifier)


@router.get("/notifications/key")
async def application_server_key(notifier: CurrentNotifier) -> dict[str, str]:
    return {"key": await asyncio.to_thread(web_push.public_key, await notifier.sender.private_key())}


@router.post("/notifications/subscribe")
async def subscribe(given: _PushSubscription, visit: Visit, notifier: CurrentNotifier) -> Response:
    secrets, headers = (given.endpoint, given.keys.p256dh, given.keys.auth), visit.connection.headers
    await asyncio.to_thread(web_push.check_subscription, *secrets)
    await visit.enrol()
    origin = headers.get("origin") or visit.addresses.best(headers["host"])
    subscription = Subscription(visit.person.id, *secrets, visit.words.language, origin, told=origin)
    user_agent = headers.get("user-agent", "")
    await visit.hall.run_on_writer(notifier.store.subscribe, visit.guest, subscription, user_agent)
    return visit.with_cookie(JSONResponse({}))


@router.post("/notifications/unsubscribe")
async def unsubscribe(visit: Visit, notifier: CurrentNotifier) -> Response:
    await visit.hall.run_on_writer(notifier.store.unsubscribe, visit.guest)
    return JSONResponse({})


@router.post("/notifications/test")
async def send_test(visit: Visit, notifier: CurrentNotifier) -> Response:
    subscription = await asyncio.to_thread(notifier.store.subscription_of, visit.guest)
    if subscription is None or not await notifier.sender.push_test(subscription):
        raise Refused("push-not-sent")
    return JSONResponse({})


@router.post("/notifications/chat", dependencies=_OPERATOR_ONLY)
async def set_chat(visit: Visit, notifier: CurrentNotifier, address: Annotated[str, Form()] = "") -> Response:
    chat = GroupChat(address.strip(), visit.words.language, told=visit.addresses.public or "")
    try:
        await asyncio.to_thread(group_chat.service_name, chat.address)
    except Refused as refusal:
        return await _page(visit, notifier, " ".join(sentences(visit.words, refusal)), 422)
    await visit.hall.run_on_writer(notifier.store.set_group_chat, chat)
    return visit.redirect(f"{visit.root}/notifications#group-chat")


@router.post("/notifications/chat/remove", dependencies=_OPERATOR_ONLY)
async def remove_chat(visit: Visit, notifier: CurrentNotifier) -> Response:
    await visit.hall.run_on_writer(notifier.store.set_group_chat, None)
    return visit.redirect(f"{visit.root}/notifications#group-chat")


@router.post("/notifications/chat/test", dependencies=_OPERATOR_ONLY)
async def send_chat_test(visit: Visit, notifier: CurrentNotifier) -> Response:
    chat = await asyncio.to_thread(notifier.store.group_chat)
    sent = chat is not None and await notifier.sender.chat_test(chat)
    return await _page(visit, notifier, visit.words("group-chat.sent" if sent else "group-chat.not-sent"))


async def _page(visit: Visitor, notifier: Notifier, outcome: str = "", status: int = 200) -> Response:
    operator, service = await visit.is_operator(), None
    if operator and (chat := await asyncio.to_thread(notifier.store.group_chat)):
        try:
            service = await asyncio.to_thread(group_chat.service_name, chat.address)
        except Refused as refusal:  # Apprise drops a service that has closed.
            outcome = " ".join(sentences(visit.words, refusal))
    page = visit.page(
        "notifications/page.html", status, operator=operator, chat_service=service, outcome=outcome
    )
    return visit.with_cookie(page)
