"""The scribe's journal as Markdown."""

import re
from collections.abc import Callable, Iterable, Iterator

from dicehall.display.presenter import Beat
from dicehall.engine import Event
from dicehall.engine.gm import RollTyped
from dicehall.games.saga.rules import events
from dicehall.games.saga.table.handouts import leaves
from dicehall.games.saga.table.names import Names
from dicehall.games.saga.table.volumes import told_volumes

_BLOW_BY_BLOW = (
    *(events.Struck, events.RoundBegan, events.InitiativeRolled, events.SidesSet, events.Held, events.Dazed),
    *(events.Gained, events.Raised, events.AttributeRolled, events.Equipped, events.Returned),
    *(events.Sickened, events.Searched, events.SearchedThoroughly, events.FoundNothing),
    *(events.Endangered, events.TookWing, events.Neared, events.WagePaid, RollTyped),
)
"""A chronicle is for reading, so it leaves these to the table's log."""


def _plain(text: str) -> str:
    """Users' and authors' text stays text: one line, with nothing that Markdown or HTML would act on."""
    escaped = re.sub(r"[\\`*_\[\]<>#|~&]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", escaped)


def journal(names: Names, history: Iterable[Event], tell: Callable[[Event], Beat]) -> str:
    return "\n\n".join(_paragraphs(names, history, tell)) + "\n"


def _paragraphs(names: Names, history: Iterable[Event], tell: Callable[[Event], Beat]) -> Iterator[str]:
    words, text, party = names.words, names.text, names.view.party
    yield f"# {_plain(text(names.view.title))}"
    for heading, lines, notes in told_volumes(names):
        yield f"## {words('journal-volumes')}: {_plain(heading)}"
        yield from map(_plain, lines)
        yield from (f"**{moment}** {_plain(note)}" for moment, note in notes)
    if party is not None:
        yield f"## {words('journal-party')}"
        who = (words("journal-hero", name=h.name, kind=names.kind(h), level=h.level) for h in party.heroes)
        yield "\n".join(f"- {_plain(line)}" for line in who)
        yield f"## {words('journal-quests')}"
        for quest in party.quests:
            yield f"### {_plain(text(quest.title))} ({words(f'quest-{quest.state}')})"
            yield from (_plain(text(part)) for part in (quest.text, quest.lead) if part)
        if party.notes:
            yield f"## {words('journal-notes')}"
            yield from (f"**{names.moment(note.round)}** {_plain(note.text)}" for note in party.notes)
    if handouts := leaves(words, names.view.pictures.handouts):
        yield f"## {words('handouts')}"
    for leaf in handouts:
        yield f"### {_plain(leaf.title)}"
        yield from map(_plain, leaf.paragraphs)
    yield f"## {words('journal-chronicle')}"
    yield f"### {words('journal-day', day=1)}"
    for event in history:
        if isinstance(event, _BLOW_BY_BLOW):
            continue
        told = tell(event)
        if isinstance(event, events.Dawned):
            yield f"### {words('journal-day', day=event.day)}"
        else:
            yield (f"**{_plain(told.heading)}.** " if told.heading else "") + _plain(
                f"{told.text} {told.aside}"
            )
