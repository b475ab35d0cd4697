"""Aiming a quest's steps, and keeping a quest's parts together while it is edited."""

from collections.abc import Iterator
from typing import get_args

from dicehall.engine import Refused
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import append_at, as_map, listed, set_at
from dicehall.games.saga.editor.document import EditorDocument, Steps, doors_of, ends_of, unused
from dicehall.games.saga.rules.story.goals import GoalKind

KINDS = (*get_args(GoalKind), "until")
"""What a step can wait for. The last is its conditions alone."""
TABLES = {"encounter": "encounters", "item": "items", "person": "people"}
_GOAL_KEYS = ("room", *TABLES)


def kind_of(document: EditorDocument, lead: Steps) -> str:
    return next((key for key in (*TABLES, "room", "until") if document.get([*lead, key])), "site")


def deepest_room(document: EditorDocument, site: str) -> str | None:
    """The one that is most doors from the entrance."""
    rooms = document.entries(["sites", site, "rooms"])
    doors = [ends_of(door) for door in doors_of(document.get(["sites", site]))]
    reached = list(rooms)[:1]
    for room in reached:
        beyond = (end for ends in doors if room in ends for end in ends)
        reached += [end for end in dict.fromkeys(beyond) if end in rooms and end not in reached]
    return reached[-1] if reached else None


def step_to(document: EditorDocument, site: str) -> JsonMap:
    """A closed place has to be gone through."""
    room = deepest_room(document, site)
    return {"text": _go_there(document, site), "site": site, **({"room": room} if room else {})}


def aim(document: EditorDocument, lead: Steps, kind: str, what: str = "") -> None:
    """With no `what`, at the likeliest goal of that kind. The step then points to where that is."""
    site = document.plain([*lead, "site"])
    if kind not in KINDS or not document.entries(lead):
        raise Refused("bad-operation")
    if kind != "until":
        homes = _candidates(document, kind)
        likeliest = sorted(homes, key=lambda each: site not in homes[each])
        if not (what := what or next(iter(likeliest), "")) or what not in homes:
            raise Refused("editing-none-yet")
        if kind == "site" or kind_of(document, lead) == "until":
            drop_deeds(document, lead)
            set_at(document.data, [*lead, "until"], None)
        if homes[what] and site not in homes[what]:
            _point(document, lead, homes[what][0])
    for key in _GOAL_KEYS:
        set_at(document.data, [*lead, key], what.rpartition("/")[2] if key == kind else None)
    if kind == "until" and not document.get([*lead, "until"]):
        add_deed(document, lead)


def _candidates(document: EditorDocument, kind: str) -> dict[str, list[str]]:
    """Each goal of a kind, with the sites where it is."""
    sites = document.own("sites")
    if kind == "site":
        return {id: [id] for id in sites}
    if kind == "room":
        deepest = {f"{id}/{room}": [id] for id in sites if (room := deepest_room(document, id))}
        return deepest | {f"{id}/{room}": [id] for id in sites for room, _ in document.rooms(id)}
    homes: dict[str, list[str]] = {id: [] for id in document.table(TABLES[kind])}
    for id in homes if kind == "person" else ():
        homes[id] += filter(None, [document.plain(["people", id, "site"])])
    for spot in _spots(document) if kind == "encounter" else ():
        homes.get(document.plain([*spot, "encounter"]), []).append(str(spot[1]))
    return homes


def add_deed(document: EditorDocument, lead: Steps) -> None:
    """A topic at the step's site, which ends the step."""
    site, quest = document.plain([*lead, "site"]), str(lead[1])
    if site not in document.own("sites"):
        raise Refused("editing-step-needs-site")
    flag = unused(f"{quest}_done", document.flags)
    deed: JsonMap = {
        "label": document.words("editing-fresh.deed", title=document.name(lead[:2])),
        "reply": document.words("editing-fresh.done"),
        "when": [f"quest {quest}"],
        "effects": [f"set {flag}"],
    }
    append_at(document.data, [*_heart(document, site), "topics"], deed)
    set_at(document.data, [*lead, "until"], [flag])


def endings_at(document: EditorDocument, lead: Steps, site: str) -> list[tuple[Steps, Json]]:
    """The topics that end a step at this site or in its rooms, each with the list that it is in."""
    raising = {f"{verb} {need}" for need in document.items([*lead, "until"]) for verb in ("set", "learn")}
    return [
        ([*spot, "topics"], topic)
        for spot in _spots(document)
        if spot[1] == site
        for topic in document.items([*spot, "topics"])
        if not raising.isdisjoint(_lines(topic, "effects"))
    ]


def move_ending(document: EditorDocument, lead: Steps, old: str, new: str) -> None:
    for at, topic in endings_at(document, lead, old) if new in document.own("sites") else ():
        _remove(document, at, [topic])
        append_at(document.data, [*_heart(document, new), "topics"], topic)


def drop_deeds(document: EditorDocument, lead: Steps) -> None:
    """The topics that were made to end this step, unless the author has put words of their own in them."""
    made = [([f"quest {lead[1]}"], [f"set {need}"]) for need in document.items([*lead, "until"])]
    for at in _topic_lists(document):
        deeds = [
            topic
            for topic in document.items(at)
            if (_lines(topic, "when"), _lines(topic, "effects")) in made
            and as_map(topic).get("reply") in (None, document.words("editing-fresh.done"))
        ]
        _remove(document, at, deeds)


def drop_quest(document: EditorDocument, id: str) -> None:
    """Before it goes: what starts it, and the topics that exist only to give it or end a step of it."""
    for number in range(len(document.items(["quests", id, "leads"]))):
        drop_deeds(document, ["quests", id, "leads", number])
    starts: list[Json] = [f"offer {id}", f"force {id}"]
    _remove(document, ["opening"], starts)
    for at in _topic_lists(document):
        offers = [each for each in document.items(at) if "; ".join(_lines(each, "effects")) in starts]
        _remove(document, at, offers)


def follow_change(document: EditorDocument, at: Steps, value: Json) -> None:
    """Before a value is set or removed."""
    new = value if isinstance(value, str) else ""
    match at:
        case ["quests", str(), "leads", int(), "site"] if new and new != (old := document.plain(at)):
            lead = at[:4]
            move_ending(document, lead, old, new)
            if kind_of(document, lead) in ("site", "room"):
                set_at(document.data, [*lead, "room"], deepest_room(document, new))
            _point(document, lead, new)
        case ["quests", str(), "leads", int(), "site"] if not new:
            set_at(document.data, [*at[:4], "room"], None)
        case ["quests", str(), "leads", int()] if value is None:
            drop_deeds(document, at)
        case ["quests", str(id), "title"]:
            _relabel(document, id, new or id)
        case ["people", str(id), "site"] if new:
            _follow(document, "person", id, new)
        case ["sites", str(site), "encounter"] | ["sites", str(site), "rooms", str(), "encounter"] if new:
            if not _candidates(document, "encounter").get(new):
                _follow(document, "encounter", new, site)


def _follow(document: EditorDocument, key: str, id: str, site: str) -> None:
    for quest in document.own("quests"):
        for number, lead in enumerate(map(as_map, document.items(["quests", quest, "leads"]))):
            if lead.get(key) == id and lead.get("site") and not lead.get("room"):
                _point(document, ["quests", quest, "leads", number], site)


def _point(document: EditorDocument, lead: Steps, site: str) -> None:
    if document.get([*lead, "text"]) == _go_there(document, document.plain([*lead, "site"])):
        set_at(document.data, [*lead, "text"], _go_there(document, site))
    set_at(document.data, [*lead, "site"], site)


def _relabel(document: EditorDocument, id: str, title: str) -> None:
    keys, was = ("editing-fresh.deed", "editing-fresh.offer"), document.name(["quests", id])
    labels = {document.words(key, title=was): document.words(key, title=title) for key in keys}
    for at in _topic_lists(document):
        for topic in map(as_map, document.items(at)):
            is_its = f"quest {id}" in _lines(topic, "when") or f"offer {id}" in _lines(topic, "effects")
            if is_its and (label := str(topic.get("label"))) in labels:
                topic["label"] = labels[label]


def _go_there(document: EditorDocument, site: str) -> str:
    return document.words("editing-fresh.goal", site=document.name(["sites", site]))


def _heart(document: EditorDocument, site: str) -> Steps:
    room = deepest_room(document, site)
    return ["sites", site, "rooms", room] if room else ["sites", site]


def _spots(document: EditorDocument) -> Iterator[Steps]:
    for id in document.own("sites"):
        yield ["sites", id]
        for room in document.entries(["sites", id, "rooms"]):
            yield ["sites", id, "rooms", room]


def _topic_lists(document: EditorDocument) -> list[Steps]:
    people: list[Steps] = [["people", id] for id in document.own("people")]
    return [[*owner, "topics"] for owner in (*_spots(document), *people)]


def _lines(topic: Json, key: str) -> list[str]:
    return [" ".join(str(line).split()) for line in listed(as_map(topic).get(key))]


def _remove(document: EditorDocument, at: Steps, unwanted: list[Json]) -> None:
    if (kept := [each for each in document.items(at) if each not in unwanted]) != document.items(at):
        set_at(document.data, at, kept or None)
