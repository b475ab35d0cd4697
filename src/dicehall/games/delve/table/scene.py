"""The panel beside the map: where each group stands, and what it can do there."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from dicehall.games.delve.rules.combat.parley import Hypnotise, Talk
from dicehall.games.delve.rules.model.content import OUTSIDE
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.party.free_moves import Heal, UsePotion
from dicehall.games.delve.rules.view import Foe, RoomView
from dicehall.games.delve.table.choices import Choice, Choices, alike
from dicehall.games.delve.table.ways import Way, escapes, way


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
class Scene:
    id: str
    title: str
    text: str
    heroes: list[int]
    urgent: bool
    """Whether the ways to escape should be in plain sight."""
    notices: list[tuple[str, str]] = field(default_factory=list)
    care: list[tuple[Choice, bool]] = field(default_factory=list)
    """Ways to heal, and whether each is for a hero's last life."""
    matters: list[Matter] = field(default_factory=list)
    escapes: list[Choice] = field(default_factory=list)
    ways: list[Way] = field(default_factory=list)


def scenes(choices: Choices) -> list[Scene]:
    """One for each room with a hero in it, fights first."""
    view = choices.view
    rooms = [view.rooms[id] for id in view.occupied()]
    return [_scene(choices, room) for room in sorted(rooms, key=lambda room: not room.foes)]


def _scene(choices: Choices, room: RoomView) -> Scene:
    names, view, words = choices.names, choices.view, choices.names.words
    here = view.present(room.id)
    text = words.text(room.text) if room.id != OUTSIDE else words.text(view.text) or words("outside.text")
    care = [
        (choices.button(move), hero.lives == 1)
        for hero in here
        for move in (*choices.of(Heal, on=hero.id), *choices.of(UsePotion, on=hero.id)[:1])
    ]
    ways = [way(choices, room, exit) for exit in room.exits]
    return Scene(
        id=names.room_id(room.id),
        title=names.room(room.id),
        text=text,
        heroes=[hero.id for hero in here],
        urgent=bool(room.unseen) or not room.foes,
        notices=list(_notices(choices, room)),
        care=care,
        matters=[*_foes(choices, room), *_parleys(choices, room), *_containers(choices, room)],
        escapes=list(escapes(choices, room)),
        ways=[each for each in ways if each.others or not room.foes],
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


def _foes(choices: Choices, room: RoomView) -> Iterator[Matter]:
    """Monsters that are alike in every way share a row."""
    names = choices.names
    for foe in room.foes:
        band = alike(room, foe)
        if band[0] is not foe:
            continue
        buttons = [
            choices.button(
                fight,
                names.figure(fight.figure),
                choices.needs(fight.figure, "combat", foe.monster.strength),
                fight.figure,
            )
            for fight in choices.fights(room, foe)
        ]
        buttons += [choices.spell(blast, blast.hero, "destruction") for blast in choices.blasts(room, foe)]
        art = names.monster_art(foe.monster)
        yield Matter(names.monster(foe.monster), "monsters", art, buttons, foe=foe, count=len(band))


def _parleys(choices: Choices, room: RoomView) -> Iterator[Matter]:
    names, words = choices.names, choices.names.words
    for offer, parley in room.parleys.items() if not room.wanderers else ():
        buttons = [
            choices.button(
                talk,
                names.hero(talk.hero),
                choices.needs(Figure(talk.hero), "charisma", parley.difficulty),
                Figure(talk.hero),
            )
            for talk in choices.of(Talk, offer=offer)
            if choices.is_in(talk.hero, room)
        ]
        spells = [spell for spell in choices.of(Hypnotise, offer=offer) if choices.is_in(spell.hero, room)]
        buttons += [choices.spell(spell, spell.hero, "hypnosis") for spell in spells]
        hostile = bool(room.foes) and parley.name is None
        title = words.text(parley.name) or words("talk-instead" if hostile else "stranger")
        sheet, art = ("things", "charm-charisma") if hostile else ("portraits", parley.art or "stranger")
        detail = words("offer", gifts=names.things(parley.gives))
        yield Matter(title, sheet, art, buttons, words.text(parley.text), detail)


def _containers(choices: Choices, room: RoomView) -> Iterator[Matter]:
    names, words = choices.names, choices.names.words
    if room.foes:
        return
    if room.chest and room.chest.shut:
        detail = words("lock-needs", lock=room.chest.lock)
        yield Matter(words("chest"), "things", "chest", choices.unlocks(room, "chest"), detail=detail)
    if room.cage:
        detail = words("lock-needs", lock=room.cage)
        yield Matter(
            names.treasure(), "things", names.view.treasure, choices.unlocks(room, "cage"), detail=detail
        )
