"""What each move is called: the message `move-TAG`, filled in from the move's fields."""

from typing import Any

from msgspec.structs import asdict

from dicehall.engine import Move
from dicehall.games.saga.rules.combat.magic import Cast
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.town.lessons import BuyLesson
from dicehall.games.saga.rules.town.market import Trade
from dicehall.games.saga.rules.town.talk import Ask
from dicehall.games.saga.rules.travel.locks import Force, PickLock, TurnKey
from dicehall.games.saga.rules.travel.places import GoTo
from dicehall.games.saga.table.names import Names
from dicehall.games.saga.table.talents import topic_of


def label(names: Names, move: Move) -> str:
    if isinstance(move, Trade):
        return _trade(names, move)
    facts = {name: _fact(names, move, name, value) for name, value in asdict(move).items()}
    given = {f"has_{name}": value is not None for name, value in asdict(move).items()}
    if isinstance(move, Cast):
        facts["potion"] = move.source is not None and names.view.items[move.source.item].kind == "potion"
    return names.words(f"move-{move.tag}", **facts, **given)


def _trade(names: Names, trade: Trade) -> str:
    words, items = names.words, names.view.items
    bought = [names.thing(Thing(id), count * items[id].bundle) for id, count in trade.buy]
    sides = {"sell": [names.thing(thing, count) for thing, count in trade.sell], "buy": bought}
    goods = (
        words(f"move-trade.{side}", things=words.listed(things)) for side, things in sides.items() if things
    )
    return words("move-trade", person=_fact(names, trade, "person", trade.person), goods="; ".join(goods))


def subject_of(names: Names, lesson: BuyLesson) -> Any:
    """The craft, spell or profession."""
    view = names.view
    books: dict[str, Any] = {"craft": view.crafts, "spell": view.spells, "profession": view.professions}
    return books[lesson.lesson][lesson.subject]


def _fact(names: Names, move: Move, name: str, value: Any) -> Any:
    view, text = names.view, names.text
    if name == "to":
        if isinstance(move, Force | PickLock | TurnKey):
            return names.latch(value)
        return names.room(value) if isinstance(move, GoTo) else names.bearing(names.party.cell, value)
    if value is None:
        return ""
    match name:
        case "hero" | "taker":
            return names.hero(value)
        case "thing" | "source":
            return names.thing(value)
        case "target" | "patient":
            return names.who(value)
        case "foe":
            return names.who(Who("foe", value))
        case "slot":
            return names.thing(names.member(asdict(move)["hero"]).worn[value])
        case "ammo":
            return names.item(value)
        case "attribute" | "role":
            return names.words(f"{name}-{value}").lower()
        case "race" | "profession" | "craft" | "spell":
            return text(getattr(view, f"{name}s")[value].name)
        case "subject" if isinstance(move, BuyLesson):
            return text(subject_of(names, move).name)
        case "topic" if isinstance(move, Ask):
            return text(topic_of(names, move).label)
        case "site":
            return text(names.party.sites[value].name)
        case "quest":
            return text(next(quest.title for quest in names.party.quests if quest.id == value))
        case "person":
            hired = (
                names.who(Who("hireling", id)) for id, (who, _) in names.party.wages.items() if who == value
            )
            return next(hired, None) or text(next(p.name for p in names.party.scene.people if p.id == value))
    return value
