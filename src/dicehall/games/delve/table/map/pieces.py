"""What stands in each room of the map, and what a click on it does."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from dicehall.engine import Move
from dicehall.games.delve.rules.combat.parley import Talk
from dicehall.games.delve.rules.model.content import TREASURE, Thing
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.view import Foe, HeroView, RoomView
from dicehall.games.delve.table.cards import front_of
from dicehall.games.delve.table.choices import Choice, Choices
from dicehall.games.delve.table.map.chart import Chart

_UNCROWDED = 3


@dataclass(frozen=True)
class Piece:
    id: str
    sheet: str
    art: str
    title: str
    size: float
    x: float = 0
    y: float = 0
    choice: Choice | None = None
    number: int | None = None
    """A difficulty to show beside it."""
    foe: Foe | None = None
    over: str | None = None
    """A second picture drawn on top: a cage, a padlock, a snare."""
    inside: str | None = None
    """The picture of what holds it, drawn small beside it."""
    faded: bool = False
    leads: bool = False
    repeated: bool = False
    """In a crowd, the numbers of foes that are alike are drawn once, or they would hide the foes."""


def room_pieces(choices: Choices, room: RoomView) -> list[Piece]:
    """Monsters and folk stand across the top of the room, and things lie along its sides."""
    crowd = [*_foes(choices, room), *_folk(choices, room)]
    things = list(_things(choices, room))
    if not crowd:
        return _row(things, y=-26, width=150)
    if len(crowd) + len(things) <= 3:
        return _row([*crowd, *things], y=-28, width=190)
    spots = [(side * 90, y) for y in (20, 52, -14, -50) for side in (1, -1)]
    aside = [replace(thing, x=x, y=y, size=34) for thing, (x, y) in zip(things, spots, strict=False)]
    return [*aside, *_row(crowd, y=-28, width=200)]


def hero_pieces(choices: Choices, charts: Mapping[str, Chart]) -> list[Piece]:
    """Placed on the whole map and not in a room, so that they can glide from one to the next."""
    pieces = []
    for id in choices.view.occupied():
        row = [token for hero in choices.view.present(id) for token in _tokens(choices, hero)]
        pieces += _placed(_row(row, y=44, width=160), charts[id].grounds[id].scale, charts[id].centres[id])
    return sorted(pieces, key=lambda piece: piece.id)


def _placed(pieces: list[Piece], scale: float, centre: tuple[int, int]) -> list[Piece]:
    """At the size that their room allows."""
    x, y = centre
    return [
        replace(p, x=round(x + p.x * scale), y=round(y + p.y * scale), size=round(p.size * scale))
        for p in pieces
    ]


def _tokens(choices: Choices, hero: HeroView) -> Iterator[Piece]:
    """The hero's own, and one for all their followers."""
    names, snared = choices.names, choices.view.rooms[hero.room].snared
    for figure, count in ((Figure(hero.id), 1), (Figure(hero.id, True), hero.followers)):
        if count or snared == figure:
            yield Piece(
                f"{'followers' if figure.follower else 'token'}-{hero.id}",
                "portraits",
                names.portrait(figure),
                names.figure(figure),
                32 if figure.follower else 46,
                number=count if count > 1 else None,
                over="trap-snare" if snared == figure else None,
                faded=hero.apart,
                leads=front_of(choices.view, hero) == figure,
            )


def _row(pieces: list[Piece], y: float, width: float) -> list[Piece]:
    """Side by side around the middle, shrinking and then overlapping to fit."""
    total = sum(piece.size + 4 for piece in pieces) or 1
    squeeze = min(1.0, width / total)
    x, row = -total * squeeze / 2, []
    for piece in pieces:
        step = (piece.size + 4) * squeeze
        row.append(
            replace(piece, x=round(x + step / 2), y=y, size=round(piece.size * max(0.6, squeeze**0.6)))
        )
        x += step
    return row


def _click(choices: Choices, move: Move | None) -> Choice | None:
    return choices.button(move) if move else None


def _foes(choices: Choices, room: RoomView) -> Iterator[Piece]:
    names, crowded = choices.names, len(room.foes) > _UNCROWDED
    last = {(foe.monster, foe.lives): foe.slot for foe in room.foes}
    for foe in room.foes:
        yield Piece(
            f"{names.room_id(room.id)}-foe-{foe.slot}",
            "monsters",
            names.monster_art(foe.monster),
            names.monsters([foe.monster]),
            86 if foe.max_lives > 1 else 68,
            choice=_click(choices, choices.champion(room, foe)),
            foe=foe,
            repeated=crowded and foe.slot != last[foe.monster, foe.lives],
        )


def _folk(choices: Choices, room: RoomView) -> Iterator[Piece]:
    names, heroes = choices.names, choices.view.heroes
    for offer, parley in room.parleys.items():
        if parley.name is not None or not room.foes:
            talks = [talk for talk in choices.of(Talk, offer=offer) if choices.is_in(talk.hero, room)]
            best = max(talks, key=lambda talk: heroes[talk.hero].bonuses["charisma"], default=None)
            title = names.words.text(parley.name) or names.words("stranger")
            id = f"{names.room_id(room.id)}-offer-{offer}"
            yield Piece(id, "portraits", parley.art or "stranger", title, 44, choice=_click(choices, best))


def _stowed(choices: Choices, id: str, holder: str, things: tuple[Thing, ...]) -> Iterator[Piece]:
    names = choices.names
    for place, thing in enumerate(things):
        title = names.words(f"{holder}.holds", thing=names.things([thing]))
        yield Piece(f"{id}-{place}", "things", names.thing_art(thing), title, 36, inside=holder)


def _things(choices: Choices, room: RoomView) -> Iterator[Piece]:
    names, words, id = choices.names, choices.names.words, choices.names.room_id(room.id)
    if room.cage:
        opening = _click(choices, choices.opening("cage", room))
        yield Piece(
            f"{id}-cage", "things", names.view.treasure, names.treasure(), 56, choice=opening, over="cage"
        )
    for place, thing in enumerate(sorted(set(room.floor), key=lambda thing: (thing != TREASURE, thing))):
        size = 56 if thing == TREASURE else 36
        yield Piece(f"{id}-find-{place}", "things", names.thing_art(thing), names.thing(thing), size)
    if chest := room.chest:
        opening = _click(choices, choices.opening("chest", room))
        art = "chest" if chest.shut else "chest-open"
        yield Piece(f"{id}-chest", "things", art, words("chest"), 48, choice=opening, faded=not chest.shut)
    yield from _stowed(choices, f"{id}-in-chest", "chest", room.in_chest)
    if cache := room.cache:
        yield Piece(f"{id}-cache", "things", "cache", words("cache"), 44, number=cache.difficulty)
        yield from _stowed(choices, f"{id}-in-cache", "cache", cache.finds)
    if obstacle := room.obstacle:
        title = words.text(obstacle.name) or words("obstacle")
        yield Piece(f"{id}-obstacle", "things", "obstacle", title, 62, number=obstacle.difficulty)
    if (trap := room.trap) and not (room.entered and room.foes):
        title, number = words.text(trap.name) or words("trap"), None if room.entered else trap.difficulty
        yield Piece(
            f"{id}-trap", "things", f"trap-{trap.effect}", title, 42, number=number, faded=room.entered
        )
    for hero in choices.view.heroes:
        if not hero.lives and hero.room == room.id:
            yield Piece(f"grave-{hero.id}", "things", "grave", choices.names.hero(hero.id), 42)
