"""What the chronicle says when the GM bends a fight, a person, a sheet or the roster."""

from typing import Literal

from dicehall.games.saga.rules.events import Named, News
from dicehall.games.saga.rules.model.almanac import Attribute, Text

Fate = Literal["changed", "fled", "pleads", "yielded", "refused"]


class FoesFared(News, frozen=True):
    foes: tuple[Text, ...]
    fate: Fate


class FoeFell(News, frozen=True):
    """By nobody's blow."""

    foe: Named


class PersonWent(News, frozen=True):
    name: Text
    here: bool
    """They came to where the party is, rather than left it."""


class CheckCalled(News, frozen=True):
    heroes: tuple[int, ...]
    attribute: Attribute
    number: int


class SpellWritten(News, frozen=True):
    hero: int
    spell: Text
    known: bool


class HandedOn(News, frozen=True):
    hero: int


class Revised(News, frozen=True):
    saved: bool
    """The file was changed to match the table, rather than the reverse."""
