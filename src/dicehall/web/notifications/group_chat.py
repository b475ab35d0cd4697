"""Posting to the operator's group chat, through Apprise. Its address is a secret. It all may block."""

import logging
import re
import unicodedata
from typing import Any

from dicehall.engine import Refused

_log = logging.getLogger(__name__)


def service_name(address: str) -> str:
    """Such as Telegram. It connects to nothing."""
    return str(_service(address).service_name)


def send(address: str, text: str) -> bool:
    import apprise

    try:
        service = _service(address)
    except Refused:
        _log.warning("The group chat's address is no longer understood")
        return False
    if not (sent := bool(apprise.Apprise(service).notify(text, body_format=apprise.NotifyFormat.TEXT))):
        _log.warning("The group chat did not take a message")
    return sent


def plain_name(name: str) -> str:
    """Chats find mentions, links and markup even in plain text, so only a name's words are kept."""
    kept = (each if unicodedata.category(each)[0] in "LMN" or each in "-'’" else " " for each in name)
    return " ".join("".join(kept).split())


def _service(address: str) -> Any:
    import apprise

    # Both would log the address.
    for library in ("apprise", "urllib3"):
        logging.getLogger(library).setLevel(logging.CRITICAL + 1)
    asset = apprise.AppriseAsset(app_id="Dicehall", app_desc="Dicehall", async_mode=False)
    try:
        service = None if re.search(r"\s", address) else apprise.Apprise.instantiate(address, asset=asset)
    except (ValueError, TypeError):
        service = None
    if service is None:
        raise Refused("group-chat-address-bad")
    return service
