"""Turning a table's positions into updates for one page."""

import asyncio
from functools import partial

from markupsafe import Markup

from dicehall.display.presenter import Beat, Presenter
from dicehall.display.render_cache import parts_of
from dicehall.tables.position import Position
from dicehall.tables.storage.records import Access
from dicehall.tables.table import Table
from dicehall.web.deps import Visitor
from dicehall.web.live.messages import GameUpdate, RenderedBeat
from dicehall.web.live.tutorial_card import guide_card


class PageUpdates:
    """What one page has been sent, so that it is sent only what changes."""

    def __init__(self, presenter: Presenter, table: Table, seat: int | None, address: str) -> None:
        self.presenter, self.table, self.seat, self.address = presenter, table, seat, address
        self.step: int | None = None
        self._sent: dict[str, int] = {}
        """A hash of each region, because a copy for every page would be much of the hall's memory."""

    async def update(self, position: Position) -> GameUpdate | None:
        """Everything at first; then the beats, and the regions that changed, with None for one that went."""
        step, (view, moves, waited_for) = position.counter(self.seat).step, position.observe(self.seat)
        if step == self.step:
            return None
        draw = partial(self.presenter.regions, view, moves, self.address)
        # The first time may include art that is slow to draw.
        regions = await asyncio.to_thread(draw) if self.step is None else draw()
        if self.table.guided:
            card = guide_card(self.presenter, self.table.place_in_guide(position), self.seat)
            regions = {**regions, "guide": card}
        hashes = {name: hash(parts_of(html)) for name, html in regions.items()}
        changed = {name: html for name, html in regions.items() if hashes[name] != self._sent.get(name)}
        dropped = dict.fromkeys(name for name in self._sent if name not in regions)
        update = GameUpdate(step, {**changed, **dropped}, [], waited_for, position.state.outcome is not None)
        if self.step is None or position.rewound:
            update.whole, update.rewound = self.step is None, self.step is not None
            update.log = await self.log(position)
        else:
            update.beats = [
                render_beat(self.presenter, self.presenter.line(view, e))
                for e in position.events_for(self.seat)
            ]
        self.step, self._sent = step, hashes
        return update

    async def log(self, position: Position, before: int | None = None) -> Markup:
        page, view = await self.table.log(position, self.seat, before), position.observe(self.seat).view
        beats = [self.presenter.line(view, event) for _, event in page.entries]
        earlier = page.cursor and f"{self.address}/log?before={page.cursor}"
        return self.presenter.render("log.html", beats=beats, earlier=earlier)


def updates_for(visit: Visitor, table: Table, seat: int | None) -> PageUpdates:
    address = visit.address(Access(table.setup.id, seat))
    return PageUpdates(visit.presenter(table.manifest), table, seat, address)


def render_beat(presenter: Presenter, beat: Beat) -> RenderedBeat:
    return RenderedBeat(*presenter.told(beat), beat.effects, beat.show, beat.cues)
