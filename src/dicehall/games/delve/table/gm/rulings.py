"""A ruling as a question for the GM."""

from collections.abc import Sequence

from dicehall.display.gm_tools import RulingForm
from dicehall.engine import Move
from dicehall.games.delve.rules.exploration.entering import WhoWandersIn
from dicehall.games.delve.rules.party.boons import WasItHard
from dicehall.games.delve.rules.view import Behind
from dicehall.games.delve.table.labels import label
from dicehall.games.delve.table.names import Names


def ruling(names: Names, behind: Behind, moves: Sequence[Move]) -> RulingForm | None:
    asked = behind.ruling
    if not isinstance(asked, WhoWandersIn | WasItHard):
        return None
    facts = {"face": asked.face} if isinstance(asked, WhoWandersIn) else {}
    text = names.words(f"ruling-{asked.kind}.ask", room=names.room(asked.room), **facts)
    return RulingForm(asked.kind, text, [(move.id, label(names, move)) for move in moves])
