"""Sending one encrypted message to a browser's push service. Everything here may block."""

import base64
import logging
import os
import re
from typing import Literal
from urllib.parse import urlsplit

import msgspec
from msgspec import Struct

from dicehall.engine import Refused
from dicehall.tables.storage.notifications import Subscription

Delivery = Literal["sent", "gone", "failed"]

TEST_PORT_VARIABLE = "DICEHALL_TEST_PUSH_PORT"
"""For tests: the port of a stand-in push service on 127.0.0.1. Only whoever starts the hall can set it."""
KEPT_SECONDS = 7 * 86400
"""How long a service keeps a message for a phone that is switched off."""
_TIMEOUT_SECONDS = 10
# Matched whole, and not parsed, so that no two readers of a URL can disagree about its host.
_SERVICES = (
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+(push\.apple\.com|notify\.windows\.com))"
)
_PATH = r"/[\w.~:/?=&%+-]{1,2000}"
_log = logging.getLogger(__name__)


class PushMessage(Struct):
    """As the service worker reads it."""

    title: str
    body: str
    url: str
    tag: str
    """A later message with the same tag replaces this one."""
    lang: str


def is_push_service(endpoint: str) -> bool:
    allowed = [_SERVICES]
    if (port := os.environ.get(TEST_PORT_VARIABLE, "")).isdecimal():
        allowed.append(rf"http://127\.0\.0\.1:{port}")
    return any(re.fullmatch(origin + _PATH, endpoint, re.ASCII) for origin in allowed)


def check_subscription(endpoint: str, p256dh: str, auth: str) -> None:
    from cryptography.hazmat.primitives.asymmetric import ec

    if not is_push_service(endpoint):
        raise Refused("push-service-unknown")
    try:
        point, secret = (base64.b64decode(_padded(key), b"-_", validate=True) for key in (p256dh, auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        raise Refused("push-keys-bad") from None
    if (len(point), len(secret)) != (65, 16):
        raise Refused("push-keys-bad")


def new_private_key() -> str:
    from py_vapid import Vapid

    (vapid := Vapid()).generate_keys()
    return str(vapid.private_pem().decode())


def public_key(private_key: str) -> str:
    """In the form that `PushManager.subscribe` takes."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid, b64urlencode

    key = Vapid.from_pem(private_key.encode()).public_key
    return str(b64urlencode(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def send(subscription: Subscription, message: PushMessage, private_key: str) -> Delivery:
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    if not is_push_service(subscription.endpoint):  # The database may have come from elsewhere.
        return "gone"
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            webpush(
                {"endpoint": subscription.endpoint, "keys": keys},
                msgspec.json.encode(message).decode(),
                Vapid.from_pem(private_key.encode()),
                {"sub": _contact(message.url)},
                timeout=_TIMEOUT_SECONDS,
                ttl=KEPT_SECONDS,
                headers={"Urgency": "high"},
                requests_session=session,
            )
    except (WebPushException, requests.RequestException) as error:
        status = getattr(error.response, "status_code", None)
        if status in (404, 410):
            return "gone"
        # An error's own text holds the endpoint, which is a secret.
        service = urlsplit(subscription.endpoint).hostname
        _log.warning("%s did not take a notification: %s", service, status or type(error).__name__)
        return "failed"
    return "sent"


def _contact(url: str) -> str:
    """Apple refuses a message whose sender gives no contact, or one at localhost."""
    found = re.match(r"https://[\w-]+(\.[\w-]+)+", url, re.ASCII)
    return found[0] if found else "mailto:dicehall@example.org"


def _padded(key: str) -> str:
    return key + "=" * (-len(key) % 4)
