"""The known map as sentences."""

from collections.abc import Iterator

from dicehall.games.delve.rules.view import RoomView
from dicehall.games.delve.table.choices import Choices
from dicehall.games.delve.table.names import Names
from dicehall.games.delve.table.ways import way


def in_words(names: Names) -> Iterator[tuple[str, list[str]]]:
    """The rooms with heroes in them come first."""
    view, choices = names.view, Choices(names, ())
    for room in sorted(view.rooms.values(), key=lambda room: not view.present(room.id)):
        ways = (way(choices, room, exit) for exit in room.exits)
        yield (
            names.room(room.id),
            [*_contents(names, room), *(" · ".join([each.title, *each.notes]) for each in ways)],
        )


def _contents(names: Names, room: RoomView) -> Iterator[str]:
    words = names.words
    if here := names.view.present(room.id):
        yield words("in-words-here", names=names.heroes(hero.id for hero in here))
    if room.foes:
        yield names.monsters(foe.monster for foe in room.foes)
    if room.floor:
        yield words("book-finds", things=names.things(room.floor))
    if room.cage:
        yield words("book-treasure", name=names.treasure())
    if room.chest and room.chest.shut:
        yield words("chest")
