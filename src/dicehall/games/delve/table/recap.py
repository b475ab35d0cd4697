"""Who was met and who was slain in an evening."""

from collections.abc import Sequence

from dicehall.display.presenter import Recap
from dicehall.engine import Event
from dicehall.games.delve.rules.events import Attacked, Talked
from dicehall.games.delve.table.names import Names


def recap(names: Names, events: Sequence[Event]) -> Recap:
    met, slain = [], []
    for event in events:
        if isinstance(event, Attacked) and not event.left:
            slain.append(names.monster(event.monster))
        elif isinstance(event, Talked) and event.parley.name:
            met.append(names.words.text(event.parley.name))
        elif isinstance(event, Talked) and event.monster:
            met.append(names.monster(event.monster))
    return Recap(met, slain)
