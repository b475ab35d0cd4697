"""The board as sentences."""

from collections.abc import Iterator

from dicehall.games.duel.rules.model.pieces import MASTERS
from dicehall.games.duel.table import placement
from dicehall.games.duel.table.names import Names


def in_words(names: Names) -> Iterator[tuple[str, list[str]]]:
    """Distances are from the reader's Master, while there is one."""
    view, words, board = names.view, names.words, names.view.board
    master = None if view.seat is None else view.pieces.get(MASTERS[view.seat])
    steps = board.distances(master.field) if master else None

    def placed(text: str, field: int) -> str:
        facts = {"text": text, "field": names.field(field)}
        return (
            words("in-words-at.far", steps=steps[field], **facts) if steps else words("in-words-at", **facts)
        )

    pieces = [
        placed(words("in-words-piece", piece=names.title(each.id), life=each.life), each.field)
        for each in view.pieces.values()
    ]
    yield words("in-words-pieces"), pieces
    exits = [placed(words("board-exit"), field) for field in board.exits]
    yield (
        words("in-words-things"),
        [*(placed(prop.title, prop.field) for prop in placement.props(names)), *exits],
    )
    links = (words.listed(map(names.field, field.links)) for field in board.fields)
    yield (
        words("in-words-fields"),
        [words("in-words-links", field=names.field(n), links=each) for n, each in enumerate(links)],
    )
