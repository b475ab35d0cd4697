"""Putting the board and the sheets together from the macros. After a move, nearly every part is as it was."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain

from jinja2 import Environment
from markupsafe import Markup

from dicehall.display.render_cache import RenderCache, joined, parts_of
from dicehall.games.duel.table import placement
from dicehall.games.duel.table.composer import Caster, cards, spellbook
from dicehall.games.duel.table.floor import floor
from dicehall.games.duel.table.names import FIND_CLAUSES, Names, Terms, family, spell_clause
from dicehall.games.duel.table.sheets import Sheet
from dicehall.i18n.messages import Words

_MACRO_FILES = ("common", "bar", "board", "sides", "desk", "sheet", "spells")


@cache
def macros_for(jinja: Environment, words: Words, home: str, static: str) -> RenderCache:
    return RenderCache(
        jinja,
        ["art.html", *(f"macros/{name}.html" for name in _MACRO_FILES)],
        home=home,
        static=static,
        terms=Terms(words),
        family=family,
        picture=placement.picture,
        spell_clause=spell_clause,
        find_clauses=FIND_CLAUSES,
    )


class Drawing:
    """One page's."""

    def __init__(self, macros: RenderCache, words: Words) -> None:
        self._macros, self._words = macros, words
        self._sheets: dict[int, tuple[Sheet, list[Markup]]] = {}
        """What each was last drawn from, and its parts, which the macros hold anyway."""

    def board(self, names: Names) -> Markup:
        view, board, macros = names.view, names.view.board, self._macros
        focus = board.fields[board.centre if view.seat is None else board.starts[view.seat]].middle
        bounds = floor(board, self._words).bounds
        return joined(
            (
                macros.board_opening(bounds, self._words.text(board.title), focus),
                self._fields(names),
                macros.before_props(),
                *map(macros.prop, placement.props(names)),
                macros.before_counters(tuple(placement.arrows(view))),
                *map(macros.counter, placement.counters(names)),
                macros.board_closing(),
            )
        )

    def sheets(self, sheets: list[Sheet]) -> Iterator[Markup]:
        last, now = self._sheets, {}
        for sheet in sheets:
            id = sheet.heading.piece.id
            now[id] = last[id] if id in last and last[id][0] == sheet else (sheet, list(self._sheet(sheet)))
        self._sheets = now
        return chain.from_iterable(parts for _, parts in now.values())

    def _fields(self, names: Names) -> Markup:
        board, walls = names.view.board, names.view.walls
        if (key := ("fields", self._words.language)) not in board.memo:
            board.memo[key] = joined(self._field(names, number, False) for number in range(len(board.fields)))
        plain: Markup = board.memo[key]
        if not walls:
            return plain
        return joined(
            self._field(names, number, True) if number in walls else Markup(field)
            for number, field in enumerate(parts_of(plain))
        )

    def _field(self, names: Names, number: int, walled: bool) -> Markup:
        field = names.view.board.fields[number]
        text = self._words.text(names.view.board.rooms[field.room].text)
        return self._macros.field(number, field.outline, field.middle, names.field(number), text, walled)

    def _sheet(self, sheet: Sheet) -> Iterator[Markup]:
        macros, piece, caster = self._macros, sheet.heading.piece, sheet.caster
        heading = sheet.heading
        yield macros.sheet_opening(piece.id, piece.side, heading.urge, heading.own)
        yield macros.sheet_title(piece, heading.title)
        yield macros.sheet_place(heading.place, heading.steps)
        yield macros.sheet_status(None if piece.is_mage else piece.kind, heading.status)
        if sheet.walks:
            yield macros.walks_opening(piece.id)
            yield from (macros.choice(button, "small") for button in sheet.walks)
            yield macros.walks_closing()
        yield macros.belongings(sheet.items, sheet.spells, sheet.draining_ring)
        for taker in sheet.takers:
            yield macros.taker_opening(taker.name, taker.runes)
            yield from (macros.gift(thing, thing in sheet.items, button) for thing, button in taker.gifts)
            yield macros.taker_closing()
        if caster is None:
            yield macros.others_runes(sheet.runes)
        else:
            if sheet.runes and not sheet.takers:
                yield macros.rune_picker(sheet.runes, caster.name, caster.has_spell)
            yield from _spells(macros, self._words, caster)
            yield macros.usual_obstacle(sheet.usual_obstacle)
        yield macros.section_closing()


@lru_cache(2048)
def _spells(macros: RenderCache, words: Words, caster: Caster) -> list[Markup]:
    """Its cards and its list of spells, in parts that the macros hold anyway."""
    parts: list[Markup] = []
    for face, reach, obstacle, targets in cards(words, caster):
        closing = macros.card_closing(face.possible, obstacle, targets)
        parts += macros.card_opening(face, reach), macros.card_face(face), closing
    return [*parts, macros.spellbook(*spellbook(caster))]
