"""Each event as a line of the story."""

from functools import singledispatch

from dicehall.display.presenter import Beat, Throw, Tone
from dicehall.engine import Event
from dicehall.games.delve.rules import events as e
from dicehall.games.delve.rules.gm.events import GmEvent
from dicehall.games.delve.rules.model.content import OUTSIDE, TREASURE
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.model.skills import SKILLS
from dicehall.games.delve.table.gm.story import gm_beat
from dicehall.games.delve.table.map.atlas import regions_at
from dicehall.games.delve.table.names import Names

_WAY_CLAUSES = {"walk": "D7", "flight": "D15", "retreat": "D31", "fall": "D10", "jump": "D45", "slip": "D42"}
_ATTACK_CLAUSES = {"blow": "D13", "shot": "D32", "blast": "D41", "rage": "D24"}
_HEALING_CLAUSES = {"potion": "D20", "gift": "D17"}


def _throw(roll: e.Roll | None) -> Throw | None:
    return None if roll is None else Throw(roll.face, roll.bonus, roll.difficulty, roll.passed)


def _check(text: str, clause: str, roll: e.Roll) -> Beat:
    return Beat(text, clause, "good" if roll.passed else "bad", throw=_throw(roll))


def _on_hero(hero: int, effect: str) -> list[tuple[str, str]]:
    return [(f"{place}-{hero}", effect) for place in ("token", "card", "roster")]


@singledispatch
def beat(event: Event, names: Names) -> Beat:
    raise LookupError(f"no story for {event!r}")


beat.register(GmEvent, gm_beat)


def is_notable(event: Event) -> bool:
    """Whether it belongs in a recap."""
    match event:
        case e.Entered(first=first):
            return first
        case e.Took(things=things):
            return TREASURE in things
    return isinstance(event, e.Began | e.Died | e.Learned | e.PeaceMade | e.SecretFound | e.Ended)


@beat.register
def _(event: e.Began, names: Names) -> Beat:
    view, words = names.view, names.words
    heroes = [hero.id for hero in view.heroes if hero.heir_of is None]
    text = words(
        "story-began",
        heroes=names.heroes(heroes),
        count=len(heroes),
        treasure=names.things([TREASURE]),
    )
    return Beat(text, "D6", "chapter", heading=words.text(view.title))


@beat.register
def _(event: e.Entered, names: Names) -> Beat:
    text = names.words(
        "story-left" if event.room == OUTSIDE else f"story-entered.{event.way}",
        heroes=names.heroes(event.heroes),
        count=len(event.heroes),
        front=names.figure(event.front),
        led=len(event.heroes) > 1 or event.front.follower,
        first=event.first,
    )
    aside = names.words.text(names.view.rooms[event.room].text) if event.first else ""
    return Beat(
        text,
        _WAY_CLAUSES.get(event.way),
        "chapter",
        names.room(event.room),
        aside,
        show=regions_at(names.view, event.room),
    )


@beat.register
def _(event: e.TrapMet, names: Names) -> Beat:
    trap = names.the(event.trap.name or names.words("trap"))
    text = names.words("story-trap", hero=names.figure(event.figure), trap=trap, passed=event.roll.passed)
    return _check(text, "D9", event.roll)


@beat.register
def _(event: e.Snared, names: Names) -> Beat:
    return Beat(names.words("story-snared", hero=names.figure(event.figure)), "D9", "bad")


@beat.register
def _(event: e.Freed, names: Names) -> Beat:
    return Beat(names.words("story-freed", hero=names.figure(event.figure)), "D9")


@beat.register
def _(event: e.MonstersMet, names: Names) -> Beat:
    return Beat(names.words("story-monsters", monsters=names.monsters(event.monsters)), "D13")


@beat.register
def _(event: e.WanderersRolled, names: Names) -> Beat:
    throw = None if event.face is None else Throw(event.face, good=not event.monsters)
    if not event.monsters:
        return Beat(names.words("story-no-wanderers"), "D18", "quiet", throw=throw, minor=True)
    text = names.words("story-wanderers", monsters=names.monsters(event.monsters))
    return Beat(text, "D18", "bad", throw=throw)


@beat.register
def _(event: e.Sneaked, names: Names) -> Beat:
    text = names.words("story-sneaked", hero=names.hero(event.hero), passed=event.roll.passed)
    return _check(text, "D31", event.roll)


@beat.register
def _(event: e.Attacked, names: Names) -> Beat:
    hit = event.roll is None or event.roll.passed
    result = "miss" if not hit else "wound" if event.left else "kill"
    text = names.words(
        f"story-{event.attack}.{result}",
        hero=names.figure(event.figure),
        foe=names.the_monster(event.monster),
        left=event.left,
        face=event.roll.face if event.roll else 0,
    )
    tone: Tone = "good" if hit else "quiet" if event.attack == "shot" else "bad"
    effect = {"miss": "lunge", "wound": "hurt", "kill": "fall"}[result]
    effects = [(f"{names.room_id(event.room)}-foe-{event.slot}", effect)] if hit or tone == "bad" else []
    return Beat(text, _ATTACK_CLAUSES[event.attack], tone, throw=_throw(event.roll), effects=effects)


@beat.register
def _(event: e.Wounded, names: Names) -> Beat:
    key = {"snare": "story-torn-free", "flight": "story-caught"}.get(event.cause, "story-wounded")
    text = names.words(key, hero=names.hero(event.hero), left=event.left)
    return Beat(text, "D9" if event.cause == "snare" else "D3", "bad", effects=_on_hero(event.hero, "hurt"))


@beat.register
def _(event: e.Died, names: Names) -> Beat:
    text = names.words("story-died", hero=names.hero(event.hero), followers=event.followers)
    return Beat(text, "D3", "bad", effects=[(f"token-{event.hero}", "fall")])


@beat.register
def _(event: e.FollowerLost, names: Names) -> Beat:
    text = names.words("story-follower-lost", hero=names.figure(Figure(event.hero, True)))
    return Beat(text, "D5", "bad", effects=[(f"followers-{event.hero}", "hurt")])


@beat.register
def _(event: e.Shielded, names: Names) -> Beat:
    return Beat(
        names.words("story-shielded", hero=names.hero(event.hero), other=names.hero(event.ward)), "D25"
    )


@beat.register
def _(event: e.Healed, names: Names) -> Beat:
    text = names.words(
        f"story-healed.{event.source}",
        hero=names.hero(event.by),
        other=names.hero(event.hero),
        self=event.by == event.hero,
    )
    clause = _HEALING_CLAUSES.get(event.source) or SKILLS[event.source].clause
    return Beat(text, clause, "good", effects=_on_hero(event.hero, "glow"))


@beat.register
def _(event: e.Recharged, names: Names) -> Beat:
    text = names.words(
        "story-recharged", hero=names.hero(event.hero), skill=names.words(f"skill-{event.skill}")
    )
    return Beat(text, "D47", "good", effects=_on_hero(event.hero, "glow"))


@beat.register
def _(event: e.Held, names: Names) -> Beat:
    return Beat(names.words("story-held", hero=names.figure(event.figure)), "D15")


@beat.register
def _(event: e.FlightTried, names: Names) -> Beat:
    text = names.words("story-flight", hero=names.hero(event.hero), passed=event.roll.passed)
    return _check(text, "D16", event.roll)


@beat.register
def _(event: e.CrossingTried, names: Names) -> Beat:
    obstacle = names.the(event.obstacle or names.words("obstacle"))
    text = names.words(
        "story-crossing", hero=names.hero(event.hero), obstacle=obstacle, passed=event.roll.passed
    )
    return _check(text, "D10", event.roll)


@beat.register
def _(event: e.Teleported, names: Names) -> Beat:
    text = names.words(f"story-teleported.{event.use}", hero=names.hero(event.hero))
    return Beat(text, "D45", effects=_on_hero(event.hero, "glow"))


@beat.register
def _(event: e.Talked, names: Names) -> Beat:
    facts = {"hero": names.hero(event.hero), "host": names.host(event.parley, event.monster)}
    if event.roll is None:
        return Beat(names.words("story-hypnotised", **facts), "D46", "good")
    return _check(names.words("story-talked", passed=event.roll.passed, **facts), "D17", event.roll)


@beat.register
def _(event: e.PeaceMade, names: Names) -> Beat:
    return Beat(names.words("story-peace"), "D17", "good")


@beat.register
def _(event: e.Took, names: Names) -> Beat:
    key = "story-took-treasure" if TREASURE in event.things else "story-took"
    facts = {"hero": names.hero(event.hero), "things": names.things(event.things)}
    return Beat(names.words(key, **facts), "D8", "good", effects=_on_hero(event.hero, "glow"))


@beat.register
def _(event: e.Gave, names: Names) -> Beat:
    facts = {
        "hero": names.hero(event.hero),
        "other": names.hero(event.to),
        "thing": names.things([event.thing]),
    }
    return Beat(names.words("story-gave", **facts), "D20", "quiet")


@beat.register
def _(event: e.Opened, names: Names) -> Beat:
    facts = {"hero": names.hero(event.hero), "what": names.words(f"opened.{event.what}"), "lock": event.lock}
    return Beat(names.words(f"story-opened.{event.opener or 'unlocked'}", **facts), "D11")


@beat.register
def _(event: e.SecretFound, names: Names) -> Beat:
    return _check(names.words(f"story-found.{event.what}", hero=names.hero(event.hero)), "D12", event.roll)


@beat.register
def _(event: e.Blessed, names: Names) -> Beat:
    return Beat(names.words("story-blessed"), "D19", "good")


@beat.register
def _(event: e.Learned, names: Names) -> Beat:
    skill = names.words(f"skill-{event.skill}")
    text = names.words("story-learned", hero=names.hero(event.hero), skill=skill, level=event.level)
    return Beat(text, SKILLS[event.skill].clause, "good", effects=_on_hero(event.hero, "glow"))


@beat.register
def _(event: e.Tracked, names: Names) -> Beat:
    room = names.view.rooms.get(event.exit.room)
    exits = room.exits[event.exit.number :][:1] if room else ()
    # The GM may since have hidden the room or changed its exits.
    changed = event.heading is not None and [each.heading for each in exits] != [event.heading]
    way = names.direction(event.heading or 0) if changed else names.exit(event.exit)
    facts = {"hero": names.hero(event.hero), "way": way}
    return Beat(names.words("story-tracked", monsters=names.monsters(event.monsters), **facts), "D33")


@beat.register
def _(event: e.Foresaw, names: Names) -> Beat:
    text = names.words("story-foresaw", hero=names.hero(event.hero), room=names.room(event.room))
    room = names.view.rooms.get(event.room)
    return Beat(
        text,
        "D44",
        aside=names.words.text(room.text) if room else "",
        show=regions_at(names.view, event.room),
    )


@beat.register
def _(event: e.Ended, names: Names) -> Beat:
    words = names.words
    text = words(
        f"ending-{event.reason}.text",
        heroes=names.heroes(event.heroes),
        count=len(event.heroes),
        treasure=names.things([TREASURE]),
    )
    return Beat(text, "D6", "chapter", words(f"ending-{event.reason}"), words.text(names.view.ending))
