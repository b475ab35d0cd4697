"""Every part of an almanac or a campaign, however deep it lies, with its place."""

from collections.abc import Iterator

from msgspec import Struct

from dicehall.games.saga.formats.validation.findings import Place
from dicehall.games.saga.formats.validation.memory import whatever_the_map
from dicehall.games.saga.rules.model.campaign import Campaign


def parts(whole: Struct) -> list[tuple[Place, Struct]]:
    return [((), whole), *_inside(whole)]


@whatever_the_map
def _inside(whole: Struct) -> list[tuple[Place, Struct]]:
    return list(_parts(whole))[1:]


def _parts(whole: object, place: Place = ()) -> Iterator[tuple[Place, Struct]]:
    """A campaign's almanac has no step of its own, since its entries are at the top of the file."""
    if isinstance(whole, Struct):
        yield place, whole
        for field in whole.__struct_fields__:
            step = () if isinstance(whole, Campaign) and field == "almanac" else (field,)
            if isinstance(value := getattr(whole, field), Struct | dict | tuple):
                yield from _parts(value, (*place, *step))
    elif isinstance(whole, dict | tuple):
        for key, value in whole.items() if isinstance(whole, dict) else enumerate(whole):
            if isinstance(value, Struct | tuple):
                yield from _parts(value, (*place, key))
