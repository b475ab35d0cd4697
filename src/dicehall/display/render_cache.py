"""Drawing the same small thing only once."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from jinja2 import Environment
from jinja2.runtime import Macro
from markupsafe import Markup

KEPT = 4096
"""Drawings of each macro: enough for the pieces of a few hundred tables."""


class RenderCache:
    """The macros of some templates, each remembering what it drew. They reach each other as `macros.name`.

    All tables share them. That is safe because a macro sees only `fixed` and its arguments, so a drawing
    goes only to a caller who already had all that is in it. Arguments must be hashable and frozen.
    """

    def __init__(self, jinja: Environment, templates: Iterable[str], **fixed: object) -> None:
        for template in templates:
            module = jinja.get_template(template).make_module({**fixed, "macros": self})
            for name, macro in vars(module).items():
                if isinstance(macro, Macro):
                    setattr(self, name, lru_cache(KEPT, typed=True)(macro))

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Callable[..., Markup]: ...


class _Joined(Markup):
    parts: tuple[str, ...] = ()


def joined(drawings: Iterable[Markup]) -> Markup:
    """It remembers its parts. If it is a region, only those that are new to a page are sent."""
    parts = tuple(drawings)
    whole = str.__new__(_Joined, "".join(parts))  # `Markup.join` would copy each of them first.
    whole.parts = parts
    return whole


def parts_of(html: str) -> tuple[str, ...]:
    return (isinstance(html, _Joined) and html.parts) or (html,)
