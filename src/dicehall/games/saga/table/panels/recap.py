"""Who was met and who was slain in an evening."""

from collections.abc import Sequence

from dicehall.display.presenter import Recap
from dicehall.engine import Event
from dicehall.games.saga.rules import events as e
from dicehall.games.saga.rules.gm.events import FoeFell, FoesFared, PersonWent
from dicehall.i18n.messages import Words


def recap(words: Words, events: Sequence[Event]) -> Recap:
    met, slain = [], []
    for event in events:
        match event:
            case e.Asked(speaker=name) | e.Traded(person=name) | e.Hired(name) | PersonWent(name, True) if (
                name
            ):
                met.append(words.text(name))
            case FoesFared(foes, "yielded"):
                met += map(words.text, foes)
            case e.Died(fallen) | FoeFell(fallen) if fallen.who.kind == "foe":
                slain.append(words.text(fallen.name))
    return Recap(met, slain)
