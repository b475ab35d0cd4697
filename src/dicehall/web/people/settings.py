"""What each person chooses for themselves."""

from starlette.requests import HTTPConnection

from dicehall.i18n.languages import for_browser, languages
from dicehall.web.people.identity import identified

SETTINGS = {
    "theme": ("auto", "light", "dark"),
    "pace": ("normal", "fast", "off"),
    "odds": ("on", "off"),
    "sound": ("on", "off"),
}
"""The first choice is the default."""


def is_choice(name: str, choice: str) -> bool:
    return choice in (languages() if name == "language" else SETTINGS.get(name, ()))


def cookie_name(setting: str) -> str:
    """Where a setting is kept for someone whom the hall does not know."""
    return f"dicehall_{setting}"


def picked_settings(connection: HTTPConnection) -> dict[str, str]:
    kept, cookies = identified(connection).settings, connection.cookies
    picked = {name: kept.get(name) or cookies.get(cookie_name(name), "") for name in ("language", *SETTINGS)}
    return {name: choice for name, choice in picked.items() if is_choice(name, choice)}


def language_of(connection: HTTPConnection) -> str:
    """The one picked in the settings, or else the browser's own."""
    picked = picked_settings(connection).get("language")
    return picked or for_browser(connection.headers.get("accept-language", ""))
