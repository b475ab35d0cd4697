"""The party's map, or the plan of the place that it is in, as sentences."""

from collections.abc import Iterator

from dicehall.games.saga.rules.model.campaign import ROAD_LETTERS, Cell
from dicehall.games.saga.rules.model.chart import TERRAINS, around, letter_at
from dicehall.games.saga.rules.view import Plan
from dicehall.games.saga.table.names import Names


def in_words(names: Names) -> Iterator[tuple[str, list[str]]]:
    words, party = names.words, names.view.party
    if party is None:
        return
    if party.scene.plan:
        yield from _rooms(names, party.scene.plan)

    def far(cell: Cell) -> int:
        return max(abs(cell[0] - party.cell[0]), abs(cell[1] - party.cell[1]))

    def way_to(name: str, cell: Cell) -> str:
        bearing = names.bearing(party.cell, cell)
        return words("in-words-site", name=name, cell=names.cell(cell), bearing=bearing, cells=far(cell))

    near = {
        cell: letter_at(party.chart, *cell)
        for cell in sorted(around(party.cell, 1, names.view.size), key=far)
    }
    ground = [
        way_to(
            words("ground", terrain=words(f"terrain-{TERRAINS[letter]}"), road=letter in ROAD_LETTERS), cell
        )
        for cell, letter in near.items()
        if letter in TERRAINS
    ]
    yield words("in-words-around"), ground
    marks = [(names.text(site.name), site.at) for site in party.sites.values()]
    marks += [(pin.text, pin.at) for pin in party.pins]
    yield words("in-words-sites"), [way_to(*mark) for mark in sorted(marks, key=lambda mark: far(mark[1]))]


def _rooms(names: Names, plan: Plan) -> Iterator[tuple[str, list[str]]]:
    named = {room.at: names.text(room.name) for room in plan.rooms if room.name is not None}
    for at in sorted(named, key=lambda at: at != plan.at):
        doors = [
            names.words(
                "in-words-door",
                bearing=names.bearing(at, to),
                room=named.get(to) or names.words("in-words-door.unknown"),
                locked=door.lock is not None,
            )
            for door in plan.doors
            for start, to in (door.ends, door.ends[::-1])
            if start == at
        ]
        yield named[at], [names.words("in-words-here")] * (at == plan.at) + doors
