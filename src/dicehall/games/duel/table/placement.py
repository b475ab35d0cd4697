"""Where everything that can change stands on the board."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

from msgspec.structs import replace

from dicehall.games.duel.rules.model.board import Point
from dicehall.games.duel.rules.model.deeds import Bout, Casting, Lasting, OrbThrow
from dicehall.games.duel.rules.model.pieces import BEAST
from dicehall.games.duel.rules.model.runes import RUNES
from dicehall.games.duel.rules.view import DuelView, SeenPiece
from dicehall.games.duel.table.names import Names

_CROWD_RADII = (0, 0, 27, 30, 35, 40)
"""How far from a field's middle its pieces stand, by their number."""
_BESIDE = ((34, -32), (-34, -32), (0, -48), (48, 4), (-48, 4))
"""Where a field's things go when pieces stand on it."""


class Counter(NamedTuple):
    """A piece as it is drawn."""

    id: int
    side: int
    art: str
    field: int
    at: Point
    life: int
    title: str
    badges: tuple[str, ...] = ()
    hunted: bool = False
    idle: bool = False
    crowd: int = 1


class Prop(NamedTuple):
    art: str
    field: int
    at: Point
    size: int
    title: str
    side: int | None = None
    buried: bool = False
    """A face-down token, shown in looking back."""

    @property
    def is_rune(self) -> bool:
        """A Wall that stands is a side's; the Wall rune is nobody's."""
        return self.side is None and self.art in RUNES


class Arrow(NamedTuple):
    side: int
    start: Point
    end: Point


def spot(view: DuelView, piece: int, field: int) -> Point:
    """Where it stands on that field, or would if it came there now."""
    crowd = sorted({piece, *(other.id for other in view.pieces.values() if other.field == field)})
    return _in_crowd(view.board.fields[field].middle, crowd.index(piece), len(crowd))


@lru_cache(4096)
def _in_crowd(middle: Point, place: int, crowd: int) -> Point:
    x, y = middle
    radius = _CROWD_RADII[crowd] if crowd < len(_CROWD_RADII) else 46
    angle = 2 * pi * place / crowd - (pi if crowd == 2 else pi / 2)
    return round(x + radius * cos(angle)), round(y + radius * sin(angle))


def counters(names: Names) -> list[Counter]:
    """From the lower right, so that none covers another's Life."""
    pieces, crowds = names.view.pieces, dict[int, list[int]]()
    for id in sorted(pieces):
        crowds.setdefault(pieces[id].field, []).append(id)
    drawn = [_counter(names, piece, crowds[piece.field]) for piece in pieces.values()]
    return sorted(drawn, key=lambda counter: -sum(counter.at))


def badges(view: DuelView, piece: SeenPiece) -> tuple[str, ...]:
    """The pictures of the spells that lie on it, or that it holds ready."""
    if not view.lasting:
        return ()
    shown = (
        spell
        for spell in view.lasting
        if piece.id == (spell.caster if spell.form == "suspended" else spell.piece)
        and (spell.form != "monster" or spell.is_illusion)
    )
    return tuple(dict.fromkeys(map(picture, shown)))


def stats_of(piece: SeenPiece) -> SeenPiece:
    """Without its place and belongings, for the drawings that do not show them and so can be used again."""
    return replace(piece, field=0, spent=False, fresh=False, runes=(), items=())


def picture(spell: Lasting) -> str:
    return (
        "illusion" if spell.is_illusion else {"monster": "spark", "parry": "ward"}.get(spell.form, spell.form)
    )


def _counter(names: Names, piece: SeenPiece, crowd: list[int]) -> Counter:
    view = names.view
    title = names.words(
        "counter", piece=names.title(piece.id), life=piece.life, field=names.field(piece.field)
    )
    return Counter(
        piece.id,
        piece.side,
        names.art(piece.id),
        piece.field,
        _in_crowd(view.board.fields[piece.field].middle, crowd.index(piece.id), len(crowd)),
        piece.life,
        title,
        badges(view, piece),
        hunted=piece.id in view.prey,
        idle=piece.side == view.active and (piece.spent or piece.fresh),
        crowd=len(crowd),
    )


def props(names: Names) -> list[Prop]:
    view, by_field = names.view, dict[int, list[tuple[str, str, int | None]]]()
    for field, art, title, side in _things(names):
        by_field.setdefault(field, []).append((art, title, side))
    occupied, placed = {piece.field for piece in view.pieces.values()}, []
    for field, things in by_field.items():
        x, y = view.board.fields[field].middle
        buried = view.laid_open.face_down.get(field, ()) if view.laid_open else ()
        for place, (art, title, side) in enumerate(things):
            aside = place - (field not in occupied)
            dx, dy = (0, 0) if aside < 0 else _BESIDE[aside % len(_BESIDE)]
            size = 62 if aside < 0 else 42
            if len(buried) == len(things) == 2 and field not in occupied:
                dx, dy, size = (-27, 27)[place], 0, 48
            hidden = side is None and art in buried
            placed.append(Prop(art, field, (x + dx, y + dy), size, title, side, hidden))
    return placed


def _things(names: Names) -> Iterator[tuple[int, str, str, int | None]]:
    view, words = names.view, names.words
    for spell in view.lasting:
        if spell.field is not None:
            pending = spell.form == "wall" and spell.field not in view.walls
            about = words(
                "prop-wall.pending" if pending else f"prop-{spell.form}", side=names.side(spell.side)
            )
            yield spell.field, spell.form, f"{names.lasting(spell)}. {about}", spell.side
            if spell.is_illusion:
                yield spell.field, "illusion", words("prop-illusion"), spell.side
    for field in view.face_down:
        if view.laid_open is None:
            yield field, "tokens", words("prop-tokens"), None
        else:
            for token in view.laid_open.face_down[field]:
                yield field, token, words("prop-buried", thing=names.token(token)), None
    for feature, field in view.features.items():
        about = words("about", name=words(f"find-{feature}.title"), about=words(f"find-{feature}.about"))
        yield field, feature, about, None
    if view.lair is not None:
        yield view.lair, "beast", words("prop-lair", round=view.house.beast_due(found=True) or 0), None
    for field, tokens in view.face_up.items():
        yield field, "loot", words("prop-loot", things=words.listed(map(names.token, tokens))), None


def arrows(view: DuelView) -> list[Arrow]:
    """From each announced deed to its aim, and from the Beast to its prey."""
    ends: list[tuple[int, int | None, int | None]] = [(BEAST, prey, None) for prey in view.prey]
    for deed in view.deeds.values():
        match deed:
            case Casting(aim=aim):
                ends.append((deed.actor, aim.piece, aim.field))
            case Bout(defender=foe) | OrbThrow(victim=foe):
                ends.append((deed.actor, foe, None))
    found = []
    for actor, victim, field in ends:
        if (start := view.pieces.get(actor)) is None or victim == actor:
            continue
        if victim is not None and victim in view.pieces:
            end = spot(view, victim, view.pieces[victim].field)
        elif field is not None and field != start.field:
            end = view.board.fields[field].middle
        else:
            continue
        found.append(Arrow(start.side, spot(view, actor, start.field), end))
    return found
