"""Getting to a site, and into the blank parts of the map."""

from collections import deque

from dicehall.engine import Move
from dicehall.games.saga.bot.errands import cells_to, is_held
from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.bot.teleports import short_cut, step_through
from dicehall.games.saga.rules.model.campaign import LETTERS, ROAD_LETTERS, Cell
from dicehall.games.saga.rules.model.chart import BLANK, around, inked, letter_at
from dicehall.games.saga.rules.story.journal import Paint
from dicehall.games.saga.rules.travel.overland import Go, HeadFor, Plot, Step
from dicehall.games.saga.rules.travel.pace import STRAIGHT, walkable
from dicehall.games.saga.rules.travel.parties import TakeRole
from dicehall.games.saga.rules.travel.routes import DIRECTIONS, fathoms_between, find_route
from dicehall.games.saga.rules.view import SeenSite

_WALL = next(letter for letter in LETTERS if not walkable(letter))
_GROUND = next(letter for letter in LETTERS if walkable(letter))
_WORTH_A_SPELL = 12
"""Cells."""
_LEG, _ROAD_LURE = 4, 25
"""In cells: how far it strikes into the blank, and how much further it goes to follow a road."""
_LOOK_AHEAD = 300
"""How many known cells it weighs as places to explore from, once it has found one."""


def sketch(now: Situation) -> Move | None:
    """Under "draw it yourself" (W6) it marks only where it can step and where not, which is all it needs.

    It paints over a person's drawing, or takes their pen, only where the map would mislead it.
    """
    if not now.view.draw_it_yourself:
        return None
    party, mapper = now.party, now.party.roles["cartographer"]
    open_to = {party.cell, *(step.to for step in now.all(Step))}
    drawn = {cell: letter_at(party.chart, *cell) for cell in around(party.cell, 1, now.view.size)}
    if now.heroes[mapper] not in now.own:
        misleads = any(walkable(letter) and cell not in open_to for cell, letter in drawn.items())
        return now.offered(TakeRole(now.leader, "cartographer")) if misleads else None
    for letter in (_WALL, _GROUND):
        cells = tuple(
            cell
            for cell, was in drawn.items()
            if (cell in open_to) == walkable(letter) and (was == BLANK or walkable(was) != walkable(letter))
        )
        if cells:
            return Paint(mapper, cells, letter)
    return None


def head_for(now: Situation, site: SeenSite) -> Move | None:
    """`None` if the party's map shows no way there."""
    party = now.party
    spells = [cast for cast in now.casts("teleport") if cast.site == site.id]
    if spells and cells_to(now, site) >= _WORTH_A_SPELL:
        return spells[0]
    if site.at != party.cell and (cut := short_cut(now, site)):
        gate, topic = cut
        to_gate = HeadFor(now.leader, gate.id)
        if move := step_through(now, topic) if gate.at == party.cell else _go(now, gate.at, to_gate):
            return move
    return _go(now, site.at, HeadFor(now.leader, site.id)) if site.at != party.cell else None


def _go(now: Situation, goal: Cell, set_out: Move) -> Move | None:
    """Round any foes that the party has backed away from."""
    party, size = now.party, now.view.size
    held = {site.at for site in party.sites.values() if is_held(party, site) and site.at != goal}
    if party.course[-1:] == (goal,) and held.isdisjoint(party.course):
        return Go(now.leader)
    route = find_route(party.chart, size, party.pace, party.cell, goal)
    if route and (steps := now.all(Step)) and Step(now.leader, route[0]) not in steps:
        return now.random.choice(steps)  # The drawing is wrong, and another holds the pen.
    if route and not held.isdisjoint(route):
        walled = inked(party.chart, dict.fromkeys(held, _WALL))
        detour = find_route(walled, size, party.pace, party.cell, goal)
        return (detour and now.offered(Step(now.leader, detour[0]))) or set_out
    return set_out if route else None


def explore(now: Situation) -> Move | None:
    party, (width, height) = now.party, now.view.size
    if party.course and any(
        letter_at(party.chart, *c) == BLANK for c in around(party.course[-1], 1, now.view.size)
    ):
        return _go(now, party.course[-1], Plot(now.leader, party.course[-1], go=True))
    if (edge := _best_edge(now)) is None:
        return None
    (x, y), (east, south) = edge
    far = min(max(x + _LEG * east, 0), width - 1), min(max(y + _LEG * south, 0), height - 1)
    off_road = letter_at(party.chart, x, y) not in ROAD_LETTERS and letter_at(party.chart, *far) == BLANK
    goals = (far, (x, y)) if off_road else ((x, y),)
    return next(filter(None, (_go(now, goal, Plot(now.leader, goal, go=True)) for goal in goals)), None)


def _best_edge(now: Situation) -> tuple[Cell, Cell] | None:
    """A known cell, and the way from it to a blank. Roads lead to people, and danger grows away from home."""
    party, (width, height) = now.party, now.view.size
    home = next(iter(party.sites.values())).at
    seen = {party.cell, *(site.at for site in party.sites.values() if is_held(party, site))}
    queue = deque([(party.cell, letter_at(party.chart, *party.cell), 0)])
    edges: dict[Cell, tuple[float, Cell]] = {}
    while queue and not (edges and len(seen) > _LOOK_AHEAD):
        cell, letter, steps = queue.popleft()
        for east, south in DIRECTIONS:
            x, y = beside = cell[0] + east, cell[1] + south
            if beside in seen or not (0 <= x < width and 0 <= y < height):
                continue
            if (there := letter_at(party.chart, x, y)) != BLANK:
                seen.add(beside)
                if party.pace.can_step(letter, there):
                    queue.append((beside, there, steps + 1))
            elif steps and cell not in edges:
                from_home = fathoms_between(home, cell) / STRAIGHT
                edges[cell] = steps + from_home / 2 - _ROAD_LURE * (letter in ROAD_LETTERS), (east, south)
    best = min(edges, key=edges.__getitem__, default=None)
    return None if best is None else (best, edges[best][1])
