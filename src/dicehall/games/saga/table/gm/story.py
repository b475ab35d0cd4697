"""The chronicle's lines for `rules/gm/events.py`."""

from collections import Counter

from dicehall.display.presenter import Beat
from dicehall.games.saga.rules.gm import events as e
from dicehall.games.saga.table.names import Names
from dicehall.games.saga.table.story import tell


@tell.register
def _foes_fared(event: e.FoesFared, names: Names) -> Beat:
    foes = names.several(Counter(map(names.text, event.foes)).items())
    line = names.words(f"event-foes_fared.{event.fate}", foes=foes)
    return Beat(line, tone="quiet" if event.fate == "changed" else "plain")


@tell.register
def _foe_fell(event: e.FoeFell, names: Names) -> Beat:
    return Beat(names.words("event-foe_fell", foe=names.text(event.foe.name)), tone="good")


@tell.register
def _person_went(event: e.PersonWent, names: Names) -> Beat:
    return Beat(names.words("event-person_went", name=names.text(event.name), here=event.here))


@tell.register
def _check_called(event: e.CheckCalled, names: Names) -> Beat:
    facts = {"heroes": names.heroes(event.heroes), "attribute": names.attribute(event.attribute)}
    return Beat(names.words("event-check_called", number=event.number, **facts))


@tell.register
def _spell_written(event: e.SpellWritten, names: Names) -> Beat:
    facts = {"hero": names.hero(event.hero), "spell": names.text(event.spell)}
    return Beat(names.words("event-spell_written", known=event.known, **facts))


@tell.register
def _handed_on(event: e.HandedOn, names: Names) -> Beat:
    return Beat(names.words("event-handed_on", hero=names.hero(event.hero)))


@tell.register
def _revised(event: e.Revised, names: Names) -> Beat:
    return Beat(names.words("revising-told", saved=event.saved), tone="quiet")
