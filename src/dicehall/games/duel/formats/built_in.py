"""The boards that come with the game."""

from functools import cache
from pathlib import Path

from dicehall.files.document import read_document
from dicehall.files.forms import pick
from dicehall.games.duel.formats.reader import sound_board
from dicehall.games.duel.rules.model.board import Board

CONTENT = Path(__file__).parent.parent / "content"

BUILT_IN = ("samhelin", "winter")


@cache
def built_in(id: str) -> Board:
    path = CONTENT / f"{pick(id, BUILT_IN, 'board-unknown')}.yaml"
    return sound_board(read_document(path.read_bytes()))
