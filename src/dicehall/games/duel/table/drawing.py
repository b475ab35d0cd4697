"""Putting the board and the sheets together from the macros. After a move, nearly every part is as it was."""

from collections.abc import Iterator
from functools import cache
from itertools import chain

from jinja2 import Environment
from markupsafe import Markup

from dicehall.display.render_cache import RenderCache, joined
from dicehall.games.duel.table import placement
from dicehall.games.duel.table.composer import cards, spellbook
from dicehall.games.duel.table.floor import floor
from dicehall.games.duel.table.names import FIND_CLAUSES, Names, Terms, family, spell_clause
from dicehall.games.duel.table.sheets import Sheet
from dicehall.i18n.messages import Words

_MACRO_FILES = ("common", "bar", "board", "sides", "sheet", "spells")
_GAP = Markup("\n")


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

    def __init__(self, macros: RenderCache, words: Words, jinja: Environment) -> None:
        self._macros, self._words, self._jinja = macros, words, jinja
        self._sheets: dict[int, tuple[Sheet, list[Markup]]] = {}
        """What each was last drawn from, and its parts, which the macros hold anyway."""

    def board(self, names: Names) -> Markup:
        view, board, macros = names.view, names.view.board, self._macros
        focus = board.fields[board.centre if view.seat is None else board.starts[view.seat]].middle
        return self._render(
            "board.html",
            opening=macros.board_opening(
                floor(board, self._words).bounds, self._words.text(board.title), focus
            ),
            fields=self._fields(names),
            props=joined(map(macros.prop, placement.props(names))),
            arrows=placement.arrows(view),
            counters=joined(map(macros.counter, placement.counters(names))),
        )

    def sheets(self, sheets: list[Sheet]) -> Markup:
        last, now = self._sheets, {}
        for sheet in sheets:
            id = sheet.heading.piece.id
            now[id] = last[id] if id in last and last[id][0] == sheet else (sheet, list(self._sheet(sheet)))
        self._sheets = now
        return joined(chain.from_iterable(parts for _, parts in now.values()))

    def _render(self, template: str, **context: object) -> Markup:
        return Markup(self._jinja.get_template(template).render(context))

    def _fields(self, names: Names) -> Markup:
        board = names.view.board
        if (key := ("fields", self._words.language)) not in board.memo:
            board.memo[key] = [self._field(names, number, False) for number in range(len(board.fields))]
        fields = board.memo[key].copy()
        for number in names.view.walls:
            fields[number] = self._field(names, number, True)
        return joined(fields)

    def _field(self, names: Names, number: int, walled: bool) -> Markup:
        field = names.view.board.fields[number]
        text = self._words.text(names.view.board.rooms[field.room].text)
        return self._macros.field(number, field.outline, field.middle, names.field(number), text, walled)

    def _sheet(self, sheet: Sheet) -> Iterator[Markup]:
        macros, piece, caster = self._macros, sheet.heading.piece, sheet.caster
        yield macros.sheet_opening(*sheet.heading)
        if sheet.walks:
            yield self._render("walks.html", macros=macros, id=piece.id, walks=sheet.walks)
        yield macros.belongings(piece.items, sheet.spells, sheet.draining_ring)
        if sheet.takers:
            yield self._render("gifts.html", macros=macros, items=piece.items, takers=sheet.takers)
        yield _GAP
        if caster is None:
            yield macros.others_runes(piece.runes)
        else:
            if piece.runes and not sheet.takers:
                yield macros.rune_picker(piece.runes, caster.name, caster.has_spell)
            yield _GAP
            for face, lit, obstacle, targets in cards(self._words, caster):
                yield macros.card_opening(face, lit)
                yield macros.card_face(face)
                yield macros.card_closing(obstacle, targets)
            yield macros.spellbook(*spellbook(caster))
        yield macros.sheet_closing()
