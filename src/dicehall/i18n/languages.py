"""Which languages the hall speaks, and which one a reader wants."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from babel import Locale, default_locale

ENGLISH = "en"

_WISH = re.compile(r"\s*([a-z]{2,3})\b[\w-]*\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?\s*", re.IGNORECASE)


@cache
def languages() -> tuple[str, ...]:
    """English, and each other folder of `locales/`."""
    found = {folder.name for folder in (Path(__file__).parent / "locales").iterdir() if folder.is_dir()}
    return (ENGLISH, *sorted(found - {ENGLISH}))


@cache
def own_name(language: str) -> str:
    return (Locale(language).display_name or language).capitalize()


@lru_cache(256)
def for_browser(accept_language: str) -> str:
    wishes = filter(None, map(_WISH.fullmatch, accept_language.split(",")))
    ranked = sorted(((float(wish[2] or 1), wish[1].lower()) for wish in wishes), key=lambda wish: -wish[0])
    return _first_spoken(language for weight, language in ranked if weight)


def for_terminal() -> str:
    """From `LANGUAGE`, `LC_ALL`, `LC_CTYPE` or `LANG`."""
    return _first_spoken([(default_locale() or "").partition("_")[0]])


def _first_spoken(wanted: Iterable[str]) -> str:
    return next((language for language in wanted if language in languages()), ENGLISH)
