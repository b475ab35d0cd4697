"""Jinja, autoescaped, with the shared parts on its path."""

from collections.abc import MutableMapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from lucide.jinja import lucide
from markupsafe import Markup

from dicehall.i18n.languages import languages, own_name
from dicehall.i18n.messages import Words


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Ours never change, and copying Jinja's own `ChainMap` is most of the cost of a small template."""
        return {**self.globals, **(d or {})}


@cache
def environment(folder: Path, words: Words) -> Environment:
    jinja = _Environment(
        loader=FileSystemLoader([folder / "templates", Path(__file__).parent / "templates"]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.globals.update(
        _=words, words=words, icon=icon, languages={code: own_name(code) for code in languages()}
    )
    jinja.filters["typed"] = _typed
    return jinja


def _typed(text: str) -> Markup:
    """What a message has between backticks is a word to type, and is set apart."""
    parts = enumerate(text.split("`"))
    return Markup().join(
        Markup("<code>{}</code>").format(part) if place % 2 else part for place, part in parts
    )


@cache
def icon(name: str) -> Markup:
    drawn = lucide(name, size=None, **{"class": "icon", "aria-hidden": "true"})
    return Markup(" ".join(str(drawn).split()))
