"""The ways out of a room, and out of a fight, as the panel beside the map offers them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from dicehall.games.delve.rules.combat.flight import FLIGHT, Blink, Flee, Hold, Retreat
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.exploration.travel import Go, Jump, Slip
from dicehall.games.delve.rules.model.content import OUTSIDE
from dicehall.games.delve.rules.model.room import Exit
from dicehall.games.delve.rules.party.arranging import GiveUp
from dicehall.games.delve.rules.view import ExitView, RoomView
from dicehall.games.delve.table.choices import Choice, Choices
from dicehall.games.delve.table.labels import label
from dicehall.games.delve.table.perils import landings, runners


@dataclass
class Way:
    heading: int
    title: str
    notes: list[str]
    locked: bool
    walks: list[Choice]
    others: list[Choice]
    home: bool = False


def way(choices: Choices, room: RoomView, seen: ExitView) -> Way:
    names, words, exit = choices.names, choices.names.words, Exit(room.id, seen.number)
    walks = choices.of(Go, exit=exit)
    home = any(choices.leads_home(walk) for walk in walks)
    others = choices.unlocks(room, exit)
    others += [choices.spell(look, look.hero, "foresight") for look in choices.of(Foresee, exit=exit)]
    for jump in choices.of(Jump, exit=exit):
        ends = landings(choices.view, exit)
        leads = _leads_to(choices, [None] if ends is None else [end.to for end in ends] or [seen.to])
        others.append(choices.spell(jump, jump.hero, "teleportation", words("move-jump.short"), leads))
    beyond = names.room(seen.to) if seen.to else ""
    return Way(
        heading=seen.heading,
        title=words("way-title", way=names.way(seen, room.exits), known=bool(beyond), room=beyond),
        notes=[words("way-home")] * home + list(_notes(choices, room, seen)),
        locked=bool(seen.lock),
        walks=[choices.button(walk) for walk in walks],
        others=others,
        home=home,
    )


def _notes(choices: Choices, room: RoomView, seen: ExitView) -> Iterator[str]:
    names, view, words = choices.names, choices.view, choices.names.words
    forks = [other for other in room.exits if seen.mouth and other.mouth == seen.mouth]
    if len(forks) > 1:
        yield words("plan-fork", count=len(forks))
    if seen.lock:
        yield words("lock-needs", lock=seen.lock)
    if seen.unfound is not None:
        yield words("way-secret", difficulty=seen.unfound, found=False)
    if seen.tracks is not None:
        yield words("way-tracks", monsters=names.monsters(seen.tracks), count=len(seen.tracks))
    elif seen.to is None and room.id != OUTSIDE:
        yield words("way-unexplored")
    elif seen.to is not None and (foes := view.rooms[seen.to].foes):
        yield names.monsters(foe.monster for foe in foes)
    if seen.to is not None and view.rooms[seen.to].has_treasure:
        yield words("way-treasure")
    if room.obstacle and any(hero.came_by != seen.number for hero in view.present(room.id)):
        yield words("way-obstacle", difficulty=room.obstacle.difficulty)
    if hint := words.text(seen.hint):
        yield hint


def _leads_to(choices: Choices, rooms: Iterable[str | None]) -> str:
    names = choices.names
    places = dict.fromkeys(names.room(id) if id else names.words("way-leads.unexplored") for id in rooms)
    return names.words("way-leads", rooms=" / ".join(places))


def escapes(choices: Choices, room: RoomView) -> Iterator[Choice]:
    words = choices.names.words

    def back(stayer: int | None = None) -> str:
        leaving = (hero for hero in runners(choices.view, room) if hero.id != stayer)
        return _leads_to(choices, (room.exits[hero.came_by or 0].to for hero in leaving))

    for retreat in choices.of(Retreat, room=room.id):
        yield choices.button(retreat, note=f"{words('move-retreat.note')} {back()}")
    for flee in choices.of(Flee, room=room.id):
        yield choices.button(flee, note=f"{words('move-flee.note', need=FLIGHT)} {back()}")
    for blink in choices.of(Blink):
        if choices.is_in(blink.hero, room):
            yield choices.spell(blink, blink.hero, "teleportation", words("move-blink.short"), back())
    for slip in choices.of(Slip):
        if slip.exit.room == room.id:
            leads = _leads_to(choices, [room.exits[slip.exit.number].to])
            yield choices.spell(slip, slip.hero, "invisibility", label(choices.names, slip), leads)
    for hold in choices.of(Hold):
        if choices.is_in(hold.figure.hero, room):
            follower = hold.figure.follower
            note = (
                f"{words('move-hold.note', follower=follower)} {back(None if follower else hold.figure.hero)}"
            )
            yield choices.button(hold, note=note, by=hold.figure)
    for give_up in choices.of(GiveUp):
        yield choices.button(give_up, note=words("move-give-up.note"))
