"""Three Lives as numbers. Each hero's room is described afresh, so a dungeon of any size fits."""

from collections.abc import Iterable
from random import Random

from dicehall.bots.observer import MORE, Facts, Observer, counted, named
from dicehall.engine import Move, Refused
from dicehall.games.delve.bot.imagining import imagine
from dicehall.games.delve.rules.combat.fights import Blast, Fight, HoldFire
from dicehall.games.delve.rules.combat.flight import Flee, Hold, Retreat
from dicehall.games.delve.rules.combat.parley import Hypnotise, Talk
from dicehall.games.delve.rules.combat.wounds import Feed, Mend
from dicehall.games.delve.rules.exploration.locks import Unlock
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.exploration.travel import Cross, Go, Jump, Land, Slip
from dicehall.games.delve.rules.model.content import CHECKS, OUTSIDE, Thing
from dicehall.games.delve.rules.model.hero import PARTY_LIMIT, Figure
from dicehall.games.delve.rules.model.room import Exit
from dicehall.games.delve.rules.model.skills import SKILLS
from dicehall.games.delve.rules.offers import HeroMove
from dicehall.games.delve.rules.party.arranging import Lead
from dicehall.games.delve.rules.party.boons import Learn
from dicehall.games.delve.rules.party.free_moves import Give, Heal, UsePotion
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.rules.view import DelveView, ExitView, HeroView, RoomView

_EXITS, _FOES, _OFFERS, _KEYS = 8, 6, 4, 4
_MOST = 10
"""Lives, difficulties and the like are divided by this."""

_VERBS = (
    *("go", "cross", "lead", "part", "rejoin", "fight", "blast", "hold_fire", "flee", "hold", "retreat"),
    *("blink", "slip", "jump", "land", "foresee", "unlock", "talk", "hypnotise", "take_healing", "guard"),
    *("stand_by", "mend", "feed", "bless", "learn", "use_potion", "heal", "drink_elixir", "give", "give_up"),
)
_PROMPTS = (
    *("what_now", "how_to_cross", "where_to_land", "will_you_guard", "whom_to_hold", "who_is_mended"),
    *("how_to_feed", "who_is_healed", "who_is_blessed", "which_skill"),
)
_HEROES = named("hero", range(PARTY_LIMIT))
_THINGS = ("potion", "elixir", "treasure", *named("charm", CHECKS))
_OF_AN_EXIT = (
    *("present", "came_by", "locked", "has_key", "seen", "entered", "foes", "obstacle", "trap"),
    *("outside", "way_out", "way_on", "way_to_treasure"),
)
_OF_A_HERO = (
    *("own", "lives", "max_lives", "followers", "apart", "holds_fire", "leads", "follower_leads", "snared"),
    *("unseen", *named("skill", SKILLS), *named("charges", SKILLS), *named("bonus", CHECKS)),
    *(*named("carries", (*_THINGS, "key")), *named("with", range(PARTY_LIMIT))),
    *("outside", "obstacle", "falls", "wanderers", "chest", "cage", "treasure_here"),
    *(f"{exit}/{fact}" for exit in named("exit", range(_EXITS)) for fact in _OF_AN_EXIT),
    *(f"{foe}/{fact}" for foe in named("foe", range(_FOES)) for fact in ("strength", "lives")),
    *(f"{offer}/{fact}" for offer in named("offer", range(_OFFERS)) for fact in ("difficulty", "peace")),
)


class DelveObserver(Observer[DelveView]):
    actions = (
        *(*_VERBS, "yes", "no", MORE, *_HEROES, *named("follower", range(PARTY_LIMIT)), "nobody"),
        *(*named("exit", range(_EXITS)), *named("foe", range(_FOES)), *named("offer", range(_OFFERS))),
        *("chest", "cage", "by_key", *named("skill", SKILLS), "life", *_THINGS, *named("key", range(_KEYS))),
    )
    features = (
        *(*named("prompt", _PROMPTS), "rooms_seen", "treasure_seen"),
        *(f"{hero}/{fact}" for hero in _HEROES for fact in _OF_A_HERO),
    )

    def words(self, view: DelveView, move: Move) -> tuple[str, ...]:
        _refuse_big_party(view)
        who = (_HEROES[move.hero],) if isinstance(move, HeroMove) else ()
        return (move.tag, *who, *_details(view, move))

    def facts(self, view: DelveView) -> Facts:
        _refuse_big_party(view)
        if view.prompt is not None:
            yield f"prompt:{view.prompt.tag}", 1
        treasure = [id for id, room in view.rooms.items() if room.has_treasure]
        yield "rooms_seen", len(view.rooms) / _MOST**2
        yield "treasure_seen", bool(treasure or view.carrier())
        unexplored = [id for id, room in view.rooms.items() if _has_more(room)]
        goals = {"way_out": [OUTSIDE], "way_on": unexplored, "way_to_treasure": treasure}
        ways = {way: _steps(view, rooms) for way, rooms in goals.items()}
        for hero in view.heroes:
            if hero.lives:
                facts = (*_hero_facts(view, hero), *_room_facts(view, hero, ways))
                yield from ((f"{_HEROES[hero.id]}/{fact}", value) for fact, value in facts)

    def sample(self, view: DelveView, random: Random) -> Delve:
        return imagine(view, random)


def _refuse_big_party(view: DelveView) -> None:
    """A program's observations and actions have places for three heroes."""
    if len(view.heroes) > PARTY_LIMIT:
        raise Refused("party-size", limit=PARTY_LIMIT)


def _details(view: DelveView, move: Move) -> tuple[str, ...]:
    match move:
        case Go() | Slip() | Jump() | Foresee():
            return _exit(move.exit.number)
        case Land():
            return _exit(move.number)
        case Cross():
            return ("nobody" if move.teleporter is None else _HEROES[move.teleporter],)
        case Lead() | Hold():
            return (_figure(move.figure),)
        case Fight():
            return _figure(move.figure), *counted("foe", move.slot, _FOES)
        case Blast():
            return counted("foe", move.slot, _FOES)
        case Flee() | Retreat():
            return (_HEROES[view.present(move.room)[0].id],)
        case HoldFire():
            return ("yes" if move.hold else "no",)
        case Unlock(target=target):
            lock = _exit(target.number) if isinstance(target, Exit) else (target,)
            return *lock, "by_key" if move.opener == "key" else f"skill:{move.opener}"
        case Talk() | Hypnotise():
            return counted("offer", move.offer, _OFFERS)
        case Learn() | Feed():
            return (f"skill:{move.skill}" if move.skill else "life",)
        case UsePotion() | Mend():
            return (_HEROES[move.on],)
        case Heal():
            return _HEROES[move.on], f"skill:{move.skill}"
        case Give(thing=Thing(kind="key")):
            keys = [thing for thing in view.heroes[move.hero].things if thing.kind == "key"]
            return _HEROES[move.to], *counted("key", keys.index(move.thing), _KEYS)
        case Give():
            return _HEROES[move.to], _thing(move.thing)
    return ()


def _exit(number: int) -> tuple[str, ...]:
    return counted("exit", number, _EXITS)


def _figure(figure: Figure) -> str:
    return f"{'follower' if figure.follower else 'hero'}:{figure.hero}"


def _thing(thing: Thing) -> str:
    return f"charm:{thing.name}" if thing.kind == "charm" else thing.kind


def _has_more(room: RoomView) -> bool:
    return any(exit.to is None for exit in room.exits) or not (room.entered or room.id == OUTSIDE)


def _steps(view: DelveView, goals: Iterable[str]) -> dict[str, int]:
    """From each room that has been seen to the nearest of these, locks aside."""
    steps = dict.fromkeys(goals, 0)
    for room in (queue := list(steps)):
        for exit in view.rooms[room].exits:
            if exit.to is not None and exit.to not in steps:
                steps[exit.to] = steps[room] + 1
                queue.append(exit.to)
    return steps


def _hero_facts(view: DelveView, hero: HeroView) -> Facts:
    yield from (("own", hero.seat == view.seat), ("apart", hero.apart), ("holds_fire", hero.holds_fire))
    yield from (("lives", hero.lives / _MOST), ("max_lives", hero.max_lives / _MOST))
    yield "followers", hero.followers / _MOST
    for kind, counts in (("skill", hero.skills), ("charges", hero.charges), ("bonus", hero.bonuses)):
        yield from ((f"{kind}:{name}", count / _MOST) for name, count in counts.items())
    yield from ((f"carries:{_thing(thing)}", 1 / _MOST) for thing in hero.things)
    here = {other.id: other for other in view.present(hero.room)}
    yield from ((f"with:{id}", 1) for id in here)
    first = next(f for f in view.order if f.hero in here and (here[f.hero].followers or not f.follower))
    yield "follower_leads" if first.follower else "leads", first.hero == hero.id


def _room_facts(view: DelveView, hero: HeroView, ways: dict[str, dict[str, int]]) -> Facts:
    room = view.rooms[hero.room]
    yield from (("outside", room.id == OUTSIDE), ("wanderers", room.wanderers))
    yield from (("snared", room.snared == Figure(hero.id)), ("unseen", hero.id in room.unseen))
    yield from (("chest", bool(room.chest and room.chest.shut)), ("cage", room.cage is not None))
    yield "treasure_here", room.has_treasure
    if room.obstacle is not None:
        yield from (("obstacle", room.obstacle.difficulty / _MOST), ("falls", room.obstacle.falls))
    for exit in room.exits[:_EXITS]:
        facts = _exit_facts(view, hero, exit, ways)
        yield from ((f"exit:{exit.number}/{fact}", value) for fact, value in facts)
    for foe in room.foes:
        if foe.slot < _FOES:
            yield f"foe:{foe.slot}/strength", foe.monster.strength / _MOST
            yield f"foe:{foe.slot}/lives", foe.lives / _MOST
    for number, parley in room.parleys.items():
        if number < _OFFERS:
            yield f"offer:{number}/difficulty", parley.difficulty / _MOST
            yield f"offer:{number}/peace", any(gift.kind == "peace" for gift in parley.gives)


def _exit_facts(view: DelveView, hero: HeroView, exit: ExitView, ways: dict[str, dict[str, int]]) -> Facts:
    yield from (("present", 1), ("came_by", hero.came_by == exit.number))
    if exit.lock is not None:
        key = Thing("key", exit.lock)
        yield from (("locked", 1), ("has_key", any(key in h.things for h in view.present(hero.room))))
    if exit.to is None:
        yield from (("way_on", 1), ("foes", len(exit.tracks or ()) / _MOST))
        return
    beyond = view.rooms[exit.to]
    yield from (("seen", 1), ("entered", beyond.entered), ("outside", beyond.id == OUTSIDE))
    yield from (("foes", len(beyond.foes) / _MOST), ("obstacle", beyond.obstacle is not None))
    yield "trap", beyond.trap is not None and not beyond.entered
    for way, steps in ways.items():
        yield way, exit.to in steps and steps[exit.to] < steps.get(hero.room, 0)
