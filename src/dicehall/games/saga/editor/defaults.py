"""What a new entry or part starts as. Each is sound as it is, so that it can be played at once."""

from copy import deepcopy

from dicehall.engine import Refused
from dicehall.files.json_types import Json, JsonMap
from dicehall.files.operations import append_at, listed, remove_at, set_at
from dicehall.games.saga.art import fresh_face
from dicehall.games.saga.editor import quests
from dicehall.games.saga.editor.document import EditorDocument, Steps, doors_of, ends_of, unused
from dicehall.games.saga.editor.land import WILD, around, cell_of
from dicehall.games.saga.editor.terms import default_term
from dicehall.games.saga.formats.almanac_form import EDITION
from dicehall.games.saga.formats.writer import CAMPAIGN
from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.i18n.messages import Words

SITE_ART = {"town": "town", "village": "village", "place": "cave", "landmark": "stones"}
_BLANK_SIZE = 24, 16


def default_part(document: EditorDocument, layout: str) -> Json:
    def say(key: str) -> str:
        return document.words(f"editing-fresh.{key}")

    sites = list(document.own("sites"))
    lock = {"strength": 8, "resistance": 8}
    trap = f"dexterity/11 {say('success')}/{say('failure')}"
    parts: JsonMap = {
        "lock": lock,
        "trap": trap,
        "chest": {"name": say("chest"), "lock": dict(lock), "effects": ["earn 20"]},
        "hazard": {"name": say("hazard"), "trap": trap, "effects": ["hurt 3"]},
        "find": {"number": 12, "coins": 10},
        "topic": {"label": say("label")},
        "variant": {"when": ["day 2"]},
        "lead": quests.step_to(document, sites[-1]) if sites else {"text": say("lead")},
        "change": {
            "flag": default_term(document, "need", "flag"),
            "cells": [[0, 0]],
            "letter": WILD["plain"],
        },
        "blow": {"name": say("blow"), "attack": 6},
        "knack": {"name": say("knack"), "effect": "lunge", "strength": 3},
        "weights": deepcopy(document.common.get("weights", {"wanderers": 100})),
    }
    if layout not in parts:
        raise Refused("bad-operation")
    return parts[layout]


def _add(document: EditorDocument, table: str, name: str, entry: Json) -> Steps:
    at: Steps = [table, unused(name, document.table(table))]
    set_at(document.data, at, entry)
    return at


def add_entry(document: EditorDocument, table: str, name: str, site: str = "", room: str = "") -> Steps:
    """A person or an encounter is put at the site, or in its room."""
    named: JsonMap = {"name": name}
    blows = [default_part(document, "blow")]
    face = fresh_face(document.plain(["people", id, "art"]) for id in document.own("people"))
    where = {"site": site or next(iter(document.own("sites")), ""), **({"room": room} if room else {})}
    entries: JsonMap = {
        "people": {"name": name, "art": face, **where},
        "encounters": {"foes": {"goblin": 2}},
        "handouts": {"title": name},
        "creatures": {
            "name": name,
            "art": "wolf",
            "life": 14,
            "blows": blows,
            "defence": 4,
            "experience": 80,
        },
        "items": {"name": name, "art": "sack", "kind": "goods", "price": 10},
        "professions": named | {"art": "warrior", "fee": 90},
        "spells": named | {"effect": "harm", "target": "creature", "cost": 2, "strength": 3, "fee": 50},
        "crafts": named | {"effect": "foraging", "ranks": [1, 3, 5], "fee": 25},
    }
    if table not in entries:
        raise Refused("bad-operation")
    at = _add(document, table, name, entries[table])
    if table == "encounters" and site:
        spot = ["sites", site, *(["rooms", room] if room else [])]
        set_at(document.data, [*spot, "encounter"], at[1])
    return at


def add_quest(document: EditorDocument, title: str, giver: str, goal: str) -> Steps:
    """With the topic that gives it, and an ending at its goal. With no giver, the party starts with it."""
    if goal not in document.own("sites") or (giver and giver not in document.own("people")):
        raise Refused("editing-none-yet")

    lead, ending = quests.step_to(document, goal), document.words("editing-fresh.ending")
    at = _add(
        document, "quests", title, {"title": title, "leads": [lead], "experience": 200, "ending": ending}
    )
    id = at[1]
    if "room" not in lead:
        quests.add_deed(document, [*at, "leads", 0])
    if giver:
        offer = {"label": document.words("editing-fresh.offer", title=title), "effects": [f"offer {id}"]}
        append_at(document.data, ["people", giver, "topics"], offer)
    else:
        append_at(document.data, ["opening"], f"force {id}")
    return at


def add_site(document: EditorDocument, kind: str, name: str, cell: Cell) -> Steps:
    at = _add(document, "sites", name, {"name": name, "art": SITE_ART[kind], "at": list(cell), "kind": kind})
    if kind == "place":
        add_room(document, str(at[1]), (0, 0))
    return at


def add_room(document: EditorDocument, site: str, cell: Cell) -> Steps:
    """With a door from a neighbour, so that it is not cut off."""
    rooms = dict(document.entries(["sites", site, "rooms"]))
    name = document.words("editing-fresh.room", number=len(rooms) + 1)
    at: Steps = ["sites", site, "rooms", id := unused(name, rooms)]
    room: JsonMap = {"name": name, "at": list(cell)}
    set_at(document.data, at, room)
    for other in [other for other in rooms if cell_of(rooms[other]) in around(cell)][:1]:
        add_door(document, site, [other, id])
    return at


def add_door(document: EditorDocument, site: str, ends: list[str]) -> Steps:
    doors = [*doors_of(document.get(["sites", site])), {"rooms": ends}]
    set_at(document.data, ["sites", site, "doors"], doors)
    return ["sites", site, "doors", len(doors) - 1]


def discard(document: EditorDocument, at: Steps) -> None:
    """With what means nothing without it. Any other mention of it is left for the check to point at."""
    data, site = document.data, document.entries(at[:2]) if at[0] == "sites" else {}
    if len(at) == 4 and at[2] in ("rooms", "doors") and "doors" in site:
        site["doors"] = [door for door in doors_of(site) if at[2] == "doors" or at[3] not in ends_of(door)]
    if len(at) == 2 and at[0] == "quests":
        quests.drop_quest(document, str(at[1]))
    remove_at(data, at)
    if len(at) != 2 or document.is_common(at):
        return
    if at[0] == "sites" and at[1] in (starts := listed(data.get("starts"))) and len(starts) > 1:
        data["starts"] = [start for start in starts if start != at[1]]
    if at[0] == "encounters":
        for id in document.own("sites"):
            for spot in (["sites", id], *(["sites", id, "rooms", room] for room, _ in document.rooms(id))):
                if document.get([*spot, "encounter"]) == at[1]:
                    del document.entries(spot)["encounter"]


def blank_campaign(words: Words) -> JsonMap:
    """A village, a ring of stones, and a quest that leads from one to the other."""

    def say(key: str) -> str:
        return words(f"editing-blank.{key}")

    width, height = _BLANK_SIZE
    data: JsonMap = {"format": CAMPAIGN, "edition": EDITION, "title": say("title"), "text": say("text")}
    document = EditorDocument(
        {**data, "land": "\n".join([WILD["plain"] * width] * height)}, "campaign", words
    )
    document.data.update(starts=[unused(say("home"), ())], main_quest=unused(say("quest"), ()), opening=[])
    add_site(document, "village", say("home"), (width // 3, height // 2))
    goal = add_site(document, "landmark", say("goal"), (width // 2 + 1, height // 2 - 2))
    add_quest(document, say("quest"), "", str(goal[1]))
    return document.data
