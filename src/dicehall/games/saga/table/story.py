"""Each event as a line of the chronicle: the message `event-TAG`, filled in from the event's fields."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from msgspec.structs import asdict

from dicehall.display.presenter import Beat, Throw, Tone
from dicehall.engine import Event
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.events import Named, Roll
from dicehall.games.saga.table.cues import with_cues
from dicehall.games.saga.table.names import Names

_TONES: dict[Tone, str] = {
    "chapter": "opened ended wiped",
    "good": """quest_done levelled won healed cured refreshed got earned unlocked found_door learned repaired
        recharged met""",
    "bad": """hurt sickened poisoned cursed broke jammed woken wearied attacked hanging took_wing endangered
        no_way""",
    "quiet": """dawned travelled waited wage_paid gained raised round_began held returned came_out equipped
        dropped gave paid asked appointed found_nothing attribute_rolled sides_set revealed neared renamed""",
}
_CLAUSES = {
    "W1": "race_rolled",
    "W4": "wiped",
    "W6": "appointed described",
    "W7": "met",
    "W8": "wearied slept",
    "W9": "woken",
    "W10": "travelled no_way",
    "W11": "traded hired hireling_left",
    "W12": "quest_taken",
    "W13": "initiative_rolled",
    "W15": "struck",
    "W17": "flee_tried",
    "W18": "took_wing",
    "W21": "broke repaired",
    "W23": "poisoned cursed",
    "W24": "searched",
    "W25": "lock_tried jammed",
    "W27": "trap_tried hanging",
    "W28": "split_proposed",
    "W30": "levelled",
    "W31": "used",
}
_TONE_OF = {tag: tone for tone, tags in _TONES.items() for tag in tags.split()}
_CLAUSE_OF = {tag: clause for clause, tags in _CLAUSES.items() for tag in tags.split()}
_TEXTS = ("title", "text", "name", "race", "profession", "label", "speaker", "heading", "ending", "person")
_MORE_TEXTS = ("key", "weapon", "spell", "was")


def beat(names: Names, event: Event) -> Beat:
    if isinstance(event, events.News):
        names = names.before(event.renamings)
    fields = {name: value for name, value in asdict(event).items() if name != "to"}
    facts = {name: _fact(names, event, name, value) for name, value in fields.items()}
    facts |= {f"has_{name}": value not in (None, "", ()) for name, value in fields.items()}
    if isinstance(event, events.Paid):
        facts["count"] = len(event.payers)
    if "count" in fields and fields.get("name") is not None:
        facts["name"] = names.counted(fields["name"], fields["count"])
    tone, throw = _TONE_OF.get(event.tag, "plain"), None
    if isinstance(roll := fields.get("roll"), Roll):
        facts |= {"passed": roll.passed, "total": roll.total}
        throw = Throw(roll.face, roll.bonus, roll.need, roll.passed)
    told = Beat(names.words(f"event-{event.tag}", **facts), _CLAUSE_OF.get(event.tag), tone, throw=throw)
    told = replace(_worded(names, event, facts, told), notable=_is_notable(event))
    return with_cues(names, event, told)


def _is_notable(event: Event) -> bool:
    if isinstance(event, events.Arrived):
        return bool(event.text)
    if isinstance(event, events.Died):
        return event.fallen.who.kind != "foe"
    return isinstance(
        event, events.QuestTaken | events.QuestDone | events.LeadFound | events.Levelled | events.Joined
    )


def _fact(names: Names, event: Event, name: str, value: Any) -> Any:
    if value is None:
        return ""
    if isinstance(value, Named):
        return names.text(value.name)
    if name in _TEXTS or name in _MORE_TEXTS or (name == "source" and isinstance(event, events.Used)):
        return names.text(value)
    match name:
        case "hero" | "taker" | "rescuer":
            return names.hero(value)
        case "heroes" | "payers":
            return names.heroes(value)
        case "rounds" | "waited":
            return names.span(value)
        case "attribute" | "role":
            return names.words(f"{name}-{value}").lower()
        case "foes" | "bought" | "sold":
            return names.several(value)
        case "shares":
            return names.words.listed(names.words("share", hero=names.hero(id), share=n) for id, n in value)
        case "gains":
            return names.words.listed(f"{names.words(f'attribute-{a}').lower()} +{n}" for a, n in value)
        case "number" if isinstance(event, events.Corrected):
            return names.number(value)
        case "cells":
            return len(value) - 1
        case "cell":
            return names.cell(value)
        case "cost":
            return abs(value)
        case "trap" if isinstance(event, events.TrapTried | events.SecretlyTried):
            written = names.text(value.success if event.roll.passed else value.failure)
            result = written or names.words("trap-result.rescue", passed=event.roll.passed)
            return names.words("trap-result", trap=names.trap(value), result=result)
        case "near" if isinstance(event, events.Described):
            return _description(names, event)
    return value


def _description(names: Names, event: events.Described) -> str:
    """W6: what the GM tells a cartographer."""
    seen: defaultdict[str, list[str]] = defaultdict(list)
    for cell, terrain, road in event.near:
        far = max(abs(cell[0] - event.cell[0]), abs(cell[1] - event.cell[1])) > 1
        where = names.cell(cell) if far else names.bearing(event.cell, cell)
        seen[names.words("ground", terrain=names.words(f"terrain-{terrain}"), road=road)].append(where)
    return " ".join(
        names.words("seen-at", what=what, where=names.words.listed(at)) for what, at in seen.items()
    )


def _worded(names: Names, event: Event, facts: dict[str, Any], told: Beat) -> Beat:
    """With its heading or aside, if it has one."""
    match event:
        case events.Opened() | events.QuestTaken() | events.QuestOffered() | events.QuestDone():
            return replace(told, heading=names.words(f"event-{event.tag}.heading", **facts))
        case events.Ended():
            return replace(told, heading=names.words(f"ending-{event.reason}"))
        case events.Happened():
            return replace(told, heading=facts["heading"])
        case events.Arrived(text=text) | events.Entered(text=text) if text:
            return replace(told, heading=facts["name"])
        case events.Traded(cost=cost):
            return replace(told, aside=names.words("event-traded.cost", cost=abs(cost), gain=cost < 0))
    return told
