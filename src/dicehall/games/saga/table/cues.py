"""What the table does as a line is told: which regions change, what moves, and the cues for `acts.js`."""

from dataclasses import replace

from dicehall.display.presenter import Beat, Throw
from dicehall.engine import Event
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.table.map.regions import regions_near
from dicehall.games.saga.table.names import Names

_RESULTS = (
    *(events.TrapTried, events.Got, events.LeftLying, events.HandedOver, events.Earned, events.Paid),
    *(events.Learned, events.LeadFound, events.Revealed, events.QuestTaken),
    *(events.Hurt, events.Healed, events.Poisoned, events.Cursed, events.Broke),
)
"""What can come of a question, and is then repeated under the reply."""


def with_cues(names: Names, event: Event, told: Beat) -> Beat:
    told = _acted(names, event, told)
    return replace(told, cues=[*told.cues, {"echo": "results"}]) if isinstance(event, _RESULTS) else told


def _acted(names: Names, event: Event, told: Beat) -> Beat:
    match event:
        case events.Arrived(text=text) | events.Entered(text=text) if text:
            return replace(told, show=["board"])
        case events.Travelled(cells=cells):
            return replace(told, show=["board", *regions_near(cells)], cues=[{"walk": cells}])
        case events.Asked():
            return replace(told, cues=[{"asked": True}])
        case events.Attacked():
            return replace(told, show=["arena"], cues=[{"alarm": True, "muster": True}])
        case events.RoundBegan():
            return replace(told, cues=[{"round": True}])
        case events.Confronted():
            return replace(told, cues=[{"alarm": True, "echo": "encounter"}])
        case events.Joined():
            return replace(told, show=["making", "party", "board"])
        case events.AttributeRolled() | events.InitiativeRolled():
            return replace(told, minor=True)
        case events.Struck():
            return _blow(names, event, told)
        case events.Covered():
            return replace(told, cues=[{"cover": event.by.who.key, "friend": event.friend.who.key}])
        case events.UsedKnack():
            return replace(told, effects=[(f"figure-{Who('hero', event.hero).key}", "readies")])
        case events.HabitShown():
            return replace(told, effects=[(event.foe.who.key, "readies")])
        case events.Died():
            return _death(event.fallen.who, told)
        case events.Wiped():
            return replace(told, cues=[{"echo": "deaths"}])
        case events.Hurt() | events.Sickened():
            return _life(Who("hero", event.hero), -event.amount, told)
        case events.Healed():
            return _life(event.patient.who, event.amount, told)
        case events.Levelled():
            return replace(told, effects=[(Who("hero", event.hero).key, "risen")])
    return told


def _life(who: Who, change: int, told: Beat) -> Beat:
    effect = "hurt" if change < 0 else "healed"
    return replace(told, cues=[{"life": who.key, "change": change}], effects=[(who.key, effect)])


def _death(who: Who, told: Beat) -> Beat:
    effects = [(who.key, "fallen"), (f"figure-{who.key}", "fallen")]
    return replace(told, tone="good" if who.kind == "foe" else "bad", effects=effects)


def _blow(names: Names, blow: events.Struck, told: Beat) -> Beat:
    """Only a seat's own attacks take the time to tumble."""
    attack, defence, by, at, view = blow.attack, blow.defence, blow.by.who, blow.at.who, names.view
    own = [Who("hero", hero.id) for hero in view.party.heroes if hero.seat == view.seat] if view.party else []
    against = Throw(defence.face, defence.bonus, good=not blow.wound, who=names.named(blow.at))
    throw = Throw(attack.face, attack.bonus, None, bool(blow.wound), who=names.named(blow.by), sides=10)
    acted = {"blow": by.key, "at": at.key, "spell": _is_magic(names, blow)}
    acted |= {"parried": bool(defence.face), "wounds": bool(blow.wound)}
    return replace(
        told,
        throw=throw._replace(against=against) if defence.face else throw._replace(need=defence.bonus),
        minor=by not in own,
        tone="quiet" if not blow.wound else "plain" if at.kind == "foe" else "bad",
        effects=[(by.key, "strikes"), (at.key, "hurt" if blow.wound else "parries")],
        cues=[acted, {"life": at.key, "change": 0 if blow.stuns else -blow.wound}],
    )


def _is_magic(names: Names, blow: events.Struck) -> bool:
    """A spell or a dragon's breath, which cross the field by themselves."""
    party = names.view.party
    foes = party.fight.foes if party and party.fight else ()
    breaths = [foe.creature.breath.name for foe in foes if foe.creature and foe.creature.breath]
    return blow.weapon in [*breaths, *(spell.name for spell in names.view.spells.values())]
