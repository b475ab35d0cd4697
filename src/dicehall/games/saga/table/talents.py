"""Who is best placed to try something, so that one button can stand for the whole party."""

from dicehall.engine import Move
from dicehall.games.saga.rules.character.sheet import Sheet
from dicehall.games.saga.rules.town.talk import Ask
from dicehall.games.saga.rules.travel.locks import Force, PickLock, forcing_bonus, picking_bonus
from dicehall.games.saga.rules.travel.searching import Search, search_bonus
from dicehall.games.saga.rules.view import SeenTopic
from dicehall.games.saga.table.names import Names


def topic_of(names: Names, ask: Ask) -> SeenTopic:
    scene = names.party.scene
    topics = (*scene.topics, *(topic for person in scene.people for topic in person.topics))
    return next(topic for topic in topics if topic.id == ask.topic)


def talent(names: Names, move: Move) -> int:
    """What the character adds to the die."""
    if not isinstance(move, Force | PickLock | Ask | Search):
        return 0
    crafts, sheet = names.view.crafts, Sheet(names.member(move.hero), names.view.items)
    if isinstance(move, Search):
        return search_bonus(sheet, crafts, names.party.scene.plan is not None)
    if isinstance(move, Ask):
        trap = topic_of(names, move).trap
        return sheet.attributes[trap.attribute] if trap else 0
    return forcing_bonus(sheet, 0) if isinstance(move, Force) else picking_bonus(sheet, crafts, 0)
