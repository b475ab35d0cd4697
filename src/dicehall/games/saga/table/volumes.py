"""The journal's pages about earlier campaigns."""

from typing import NamedTuple

from dicehall.games.saga.rules.model.volume import Volume
from dicehall.games.saga.table.names import Names


class ToldVolume(NamedTuple):
    heading: str
    lines: list[str]
    notes: list[tuple[str, str]]
    """When each was written, and its text."""


def told_volumes(names: Names) -> list[ToldVolume]:
    return [_told(names, volume) for volume in names.view.volumes]


def _told(names: Names, volume: Volume) -> ToldVolume:
    words, text = names.words, names.text
    lines = [
        text(volume.ending),
        words("volume.quests", titles="; ".join(map(text, volume.quests))) if volume.quests else "",
        words("volume.fallen", names=words.listed(volume.fallen)) if volume.fallen else "",
    ]
    notes = [(names.moment(note.round), note.text) for note in volume.notes]
    return ToldVolume(
        words("volume", title=text(volume.title), day=volume.days), [*filter(None, lines)], notes
    )
