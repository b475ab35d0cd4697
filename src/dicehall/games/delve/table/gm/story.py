"""What the GM has done, as lines of the story."""

from dicehall.display.presenter import Beat, Throw, Tone
from dicehall.games.delve.rules.gm import events as e
from dicehall.games.delve.table.names import Names


def gm_beat(event: e.GmEvent, names: Names) -> Beat:
    words, secret = names.words, event.only is not None
    aside = words("story-only-you") if secret else ""
    if isinstance(event, e.CheckMade):
        roll, check = event.roll, words(f"field-kind.{event.check}")
        text = words("story-checked", hero=names.hero(event.hero), check=check, passed=roll.passed)
        throw = Throw(roll.face, roll.bonus, roll.difficulty, roll.passed)
        return Beat(text, tone="good" if roll.passed else "bad", aside=aside, throw=throw)
    tone: Tone = "quiet" if secret else "bad" if isinstance(event, e.MonstersSent) else "plain"
    notable = not secret and isinstance(event, e.MonstersSent | e.Recruited)
    return Beat(_text(event, names), tone=tone, aside=aside, notable=notable)


def _text(event: e.GmEvent, names: Names) -> str:
    words = names.words
    match event:
        case e.MonstersSent(room, monsters):
            facts = {"room": names.room(room), "monsters": names.monsters(monsters)}
            return words("story-sent", waiting=event.only is not None, **facts)
        case e.Confiscated(hero, thing):
            return words("story-confiscated", hero=names.hero(hero), thing=names.things([thing]))
        case e.Corrected(hero, number, was, now):
            return words(
                "story-corrected", hero=names.hero(hero), what=names.number(number), was=was, now=now
            )
        case e.SkillSet(hero, skill, level):
            return words("story-skill-set", hero=names.hero(hero), skill=words(f"skill-{skill}"), level=level)
        case e.Recruited(hero, fallen):
            return words("story-recruited", hero=names.hero(hero), other=names.hero(fallen))
        case e.RoomChanged(room, change):
            return words(f"story-room.{change}", room=names.room(room))
        case e.Revised(saved):
            return words("revising-told", saved=saved)
        case e.WayChanged(room, heading, change, lock):
            return words(
                f"story-way.{change}", room=names.room(room), way=names.direction(heading), lock=lock
            )
    raise LookupError(f"no story for {event!r}")
