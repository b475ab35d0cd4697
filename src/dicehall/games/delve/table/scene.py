"""The panel beside the map: where each group stands, and what it can do there."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from dicehall.engine import Move
from dicehall.games.delve.rules.content import OUTSIDE
from dicehall.games.delve.rules.flight import FLIGHT, Blink, Flee, Hold, Retreat
from dicehall.games.delve.rules.free_moves import Heal, UsePotion
from dicehall.games.delve.rules.hero import Figure
from dicehall.games.delve.rules.locks import Unlock
from dicehall.games.delve.rules.parley import Hypnotise, Talk
from dicehall.games.delve.rules.party import GiveUp
from dicehall.games.delve.rules.room import Exit
from dicehall.games.delve.rules.tracks import Foresee
from dicehall.games.delve.rules.travel import Go, Jump, Slip
from dicehall.games.delve.rules.view import ExitView, Foe, RoomView
from dicehall.games.delve.table.choices import Choice, Choices


@dataclass
class Matter:
    """Something in the room that can be acted on: a monster, an offer, a lock."""

    title: str
    sheet: str
    art: str
    choices: list[Choice]
    text: str = ""
    detail: str = ""
    foe: Foe | None = None
    count: int = 1


@dataclass
class Way:
    heading: int
    title: str
    notes: list[str]
    locked: bool
    walks: list[Choice]
    others: list[Choice]
    home: bool = False


@dataclass
class Scene:
    id: str
    title: str
    text: str
    heroes: list[int]
    urgent: bool
    """Whether the ways to escape should be in plain sight."""
    notices: list[tuple[str, str]] = field(default_factory=list)
    care: list[Choice] = field(default_factory=list)
    matters: list[Matter] = field(default_factory=list)
    escapes: list[Choice] = field(default_factory=list)
    ways: list[Way] = field(default_factory=list)


def scenes(choices: Choices) -> list[Scene]:
    """One for each room with a hero in it, fights first."""
    view = choices.view
    rooms = [view.rooms[id] for id in dict.fromkeys(hero.room for hero in view.heroes if hero.lives)]
    return [_scene(choices, room) for room in sorted(rooms, key=lambda room: not room.foes)]


def _scene(choices: Choices, room: RoomView) -> Scene:
    names, view, words = choices.names, choices.view, choices.names.words
    here = [hero for hero in view.heroes if hero.lives and hero.room == room.id]
    text = words.text(room.text) if room.id != OUTSIDE else words.text(view.text) or words("outside.text")
    dying = [hero.id for hero in here if hero.lives == 1]
    care: list[Move] = [
        move for id in dying for kind in (Heal, UsePotion) for move in choices.of(kind, on=id)
    ]
    ways = [_way(choices, room, exit) for exit in room.exits]
    return Scene(
        id=names.room_id(room.id),
        title=names.room(room.id),
        text=text,
        heroes=[hero.id for hero in here],
        urgent=bool(room.unseen) or not room.foes,
        notices=list(_notices(choices, room)),
        care=[choices.button(move) for move in care],
        matters=[*_foes(choices, room), *_parleys(choices, room), *_containers(choices, room)],
        escapes=list(_escapes(choices, room)),
        ways=[way for way in ways if way.walks or way.others or not room.foes],
    )


def _notices(choices: Choices, room: RoomView) -> Iterator[tuple[str, str]]:
    names, words = choices.names, choices.names.words
    if room.snared:
        yield words("notice-snared", hero=names.figure(room.snared)), "D9"
    if room.unseen:
        yield words("notice-unseen", hero=names.heroes(room.unseen)), "D31"
    if obstacle := room.obstacle:
        name = words.text(obstacle.name) or words("obstacle")
        yield words("notice-obstacle", name=name, difficulty=obstacle.difficulty, falls=obstacle.falls), "D10"


def _needs(choices: Choices, need: int) -> str:
    return choices.names.words("needs-face", face=max(1, min(7, need)))


def _foes(choices: Choices, room: RoomView) -> Iterator[Matter]:
    """Monsters that are alike in every way share a row."""
    names = choices.names
    for foe in room.foes:
        alike = [other for other in room.foes if (other.monster, other.lives) == (foe.monster, foe.lives)]
        if alike[0] is not foe:
            continue
        buttons = [
            choices.button(
                fight,
                names.figure(fight.figure),
                _needs(choices, choices.need(fight.figure, "combat", foe.monster.strength)),
                fight.figure,
            )
            for fight in choices.fights(room, foe)
        ]
        buttons += [_spell(choices, blast, blast.hero, "destruction") for blast in choices.blasts(room, foe)]
        art = names.monster_art(foe.monster)
        yield Matter(names.monster(foe.monster), "monsters", art, buttons, foe=foe, count=len(alike))


def _spell(choices: Choices, move: Move, hero: int, skill: str, short: str = "") -> Choice:
    words = choices.names.words
    left = words("charges-left", count=choices.view.heroes[hero].charges[skill])
    return choices.button(move, short or words(f"skill-{skill}"), left, Figure(hero), magic=True)


def _parleys(choices: Choices, room: RoomView) -> Iterator[Matter]:
    names, words = choices.names, choices.names.words
    for offer, parley in room.parleys.items() if not room.wanderers else ():
        buttons = [
            choices.button(
                talk,
                names.hero(talk.hero),
                _needs(choices, choices.need(Figure(talk.hero), "charisma", parley.difficulty)),
                Figure(talk.hero),
            )
            for talk in choices.of(Talk, offer=offer)
            if choices.is_in(talk.hero, room)
        ]
        spells = [spell for spell in choices.of(Hypnotise, offer=offer) if choices.is_in(spell.hero, room)]
        buttons += [_spell(choices, spell, spell.hero, "hypnosis") for spell in spells]
        hostile = bool(room.foes) and parley.name is None
        title = words.text(parley.name) or words("talk-instead" if hostile else "stranger")
        sheet, art = ("things", "charm-charisma") if hostile else ("portraits", parley.art or "stranger")
        detail = words("offer", gifts=names.things(parley.gives))
        yield Matter(title, sheet, art, buttons, words.text(parley.text), detail)


def _unlocks(choices: Choices, room: RoomView, target: object) -> list[Choice]:
    words, buttons = choices.names.words, []
    for unlock in choices.of(Unlock, target=target):
        if choices.is_in(unlock.hero, room):
            short = words(f"opener.{unlock.opener}")
            if unlock.opener == "destruction":
                buttons.append(_spell(choices, unlock, unlock.hero, "destruction", short))
            else:
                buttons.append(choices.button(unlock, short, by=Figure(unlock.hero)))
    return buttons


def _containers(choices: Choices, room: RoomView) -> Iterator[Matter]:
    names, words = choices.names, choices.names.words
    if room.foes:
        return
    if room.chest and room.chest.shut:
        detail = words("lock-needs", lock=room.chest.lock)
        yield Matter(words("chest"), "things", "chest", _unlocks(choices, room, "chest"), detail=detail)
    if room.cage:
        detail = words("lock-needs", lock=room.cage)
        yield Matter(
            names.treasure(), "things", names.view.treasure, _unlocks(choices, room, "cage"), detail=detail
        )


def _escapes(choices: Choices, room: RoomView) -> Iterator[Choice]:
    words = choices.names.words
    for retreat in choices.of(Retreat, room=room.id):
        yield choices.button(retreat, note=words("move-retreat.note"))
    for flee in choices.of(Flee, room=room.id):
        yield choices.button(flee, note=words("move-flee.note", need=FLIGHT))
    for blink in choices.of(Blink):
        if choices.is_in(blink.hero, room):
            yield _spell(choices, blink, blink.hero, "teleportation", words("move-blink.short"))
    for hold in choices.of(Hold):
        if choices.is_in(hold.figure.hero, room):
            yield choices.button(
                hold, note=words("move-hold.note", follower=hold.figure.follower), by=hold.figure
            )
    for give_up in choices.of(GiveUp):
        yield choices.button(give_up, note=words("move-give-up.note"))


def _way(choices: Choices, room: RoomView, way: ExitView) -> Way:
    names, words, exit = choices.names, choices.names.words, Exit(room.id, way.number)
    walks = choices.of(Go, exit=exit)
    home = any(choices.leads_home(walk) for walk in walks)
    notes = [words("way-home")] if home else []
    if way.lock:
        notes.append(words("lock-needs", lock=way.lock))
    if way.tracks is not None:
        notes.append(words("way-tracks", monsters=names.monsters(way.tracks), count=len(way.tracks)))
    elif way.to is None and room.id != OUTSIDE:
        notes.append(words("way-unexplored"))
    elif way.to is not None and (foes := choices.view.rooms[way.to].foes):
        notes.append(names.monsters(foe.monster for foe in foes))
    here = [hero for hero in choices.view.heroes if hero.lives and hero.room == room.id]
    if room.obstacle and any(hero.came_by != way.number for hero in here):
        notes.append(words("way-obstacle", difficulty=room.obstacle.difficulty))
    others = _unlocks(choices, room, exit)
    others += [_spell(choices, m, m.hero, "foresight") for m in choices.of(Foresee, exit=exit)]
    others += [
        _spell(choices, m, m.hero, "teleportation", words("move-jump.short"))
        for m in choices.of(Jump, exit=exit)
    ]
    others += [
        _spell(choices, m, m.hero, "invisibility", words("move-slip.short"))
        for m in choices.of(Slip, exit=exit)
    ]
    title = words(
        "way-title", way=names.direction(way.heading), known=bool(way.to), room=way.to and names.room(way.to)
    )
    return Way(
        way.heading, title, notes, bool(way.lock), [choices.button(walk) for walk in walks], others, home
    )
