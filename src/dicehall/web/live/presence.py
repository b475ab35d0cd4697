"""What one page is told of the people around its table: who is there, whose move it is, and what they say."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple, Self

from markupsafe import Markup
from msgspec.structs import asdict

from dicehall.display.continuity import Introduction
from dicehall.display.presenter import Presenter
from dicehall.display.templating import environment
from dicehall.tables.continuity.arrivals import content_of, decides
from dicehall.tables.manual_dice import mid_roll_commands
from dicehall.tables.position import Position
from dicehall.tables.storage.records import Access, Arrival
from dicehall.tables.storage.text import NAME_LIMIT
from dicehall.tables.table import Table
from dicehall.tables.votes import may_export
from dicehall.web.deps import Visitor
from dicehall.web.live.messages import PresenceUpdate
from dicehall.web.printouts import printouts_of

_REGIONS = {
    "seats": "seats",
    "chairs": "occupants",
    "asks": "requests",
    "chat": "chat",
    "actions": "actions",
    "roll": "roll",
}
"""Each one's name on the page, and its template."""


def seat_names(game: Presenter, table: Table) -> Callable[[int], str]:
    """Players are numbered without the GM."""
    gm = table.position.state.gm
    return lambda seat: (
        game.words("seat-gm") if seat == gm else game.seat_name(seat - (gm is not None and seat > gm))
    )


class Rights(NamedTuple):
    held: list[int]
    operator: bool
    invited: bool


class Presence:
    """It goes beside the game's own updates and has no step, so that chat never makes a move stale."""

    def __init__(self, visit: Visitor, table: Table, seat: int | None, rights: Rights) -> None:
        self.table, self.seat, self.rights = table, seat, rights
        self._game = game = visit.presenter(table.manifest)
        self._link = partial(visit.link, f"/tables/{table.setup.id}")
        self._templates = environment(Path(__file__).parents[1], game.words)
        self._fixed = {
            "address": visit.address(Access(table.setup.id, seat)),
            "seat_name": seat_names(game, table),
            "text_limit": visit.hall.limits.text,
            "name_limit": NAME_LIMIT,
            "root": visit.root,
        }
        self._drawn_from: object = None
        self._sent = PresenceUpdate()
        self._regions: dict[str, Markup] = {}

    @classmethod
    async def of(cls, visit: Visitor, table: Table, seat: int | None) -> Self:
        id, keys = table.setup.id, visit.hall.store.keys
        invited = seat is None and await asyncio.to_thread(keys.is_invited, visit.guest, id)
        rights = Rights(await visit.seats_at(id), await visit.is_operator(), invited)
        return cls(visit, table, seat, rights)

    def update(self, position: Position) -> PresenceUpdate | None:
        """What has changed, if anything has."""
        waiting = self.table.waiting._replace(position=position)
        waits = list(waiting.waits())
        now = PresenceUpdate(
            waiting=sorted({wait.seat for wait in waits}),
            voters=sorted({wait.seat for wait in waits if wait.what == "vote"}),
            called=waiting.calls(self.seat),
            undo=self._undo(position),
        )
        changed = {name: value for name, value in asdict(now).items() if value != getattr(self._sent, name)}
        self._sent = now
        absent = {wait.seat for wait in waits if not (wait.bot or self.table.present[wait.seat])}
        # Not for a spectator, nor for a GM who plays the players' seats from one screen.
        held_up = self.seat in self.rights.held and not now.called
        missing = sorted(absent.difference(self.rights.held)) if held_up else []
        if regions := self._redraw(position, missing):
            changed["regions"] = regions
        return PresenceUpdate(**changed) if changed else None

    def _names_of(self, seats: list[int]) -> str:
        occupants, seat_name = self.table.meta.occupants, seat_names(self._game, self.table)
        return self._game.words.listed([occupants[seat].name or seat_name(seat) for seat in seats])

    def _introduce(self, position: Position, arrival: Arrival) -> Introduction:
        continuity = self.table.manifest.continuing(self._game)
        return continuity.introduce(position.state, content_of(arrival, self.table.setup.game))

    def _undo(self, position: Position) -> Literal["free", "ask"] | None:
        if self.seat is not None and self.seat == position.state.gm:
            return "free"
        if (undo_point := position.undo_point(self.seat)) is None:
            return None
        return "free" if undo_point.free else "ask"

    def _redraw(self, position: Position, missing: list[int]) -> dict[str, Markup]:
        """`missing` are the seats that hold this one up, and have nobody looking."""
        table, held, state, pending_roll = (
            self.table,
            self.rights.held,
            position.state,
            position.checkpoint.pending_roll,
        )
        over, attendance = state.outcome is not None, list(map(state.attendance, range(state.seats)))
        step = pending_roll and position.counter(self.seat).step
        continues = table.manifest.continuity is not None
        characters = state.characters(self.seat) if continues and self.seat is not None else ()
        facts = (
            characters,
            table.meta,
            table.chat,
            dict(table.present),
            table.seat_requests,
            over,
            attendance,
            pending_roll,
            step,
            missing,
        )
        if facts == self._drawn_from:
            return {}
        self._drawn_from = facts
        context = self._fixed | self.rights._asdict()
        context |= {
            "table": table,
            "seat": self.seat,
            "over": over,
            "free_seats": [seat for seat in table.people if table.meta.occupants[seat].free],
            "missing": missing,
            "names_of": self._names_of,
            "table_link": self._link(),
            "gm": state.gm,
            "attendance": attendance,
            "pending_roll": pending_roll,
            "stake": position.roll
            and self.seat in state.to_act()
            and self._game.stake(position.observe(self.seat).view, position.roll),
            "open_commands": pending_roll and mid_roll_commands(table.manifest.game),
            "step": step,
            "hosting": self.rights.operator or table.meta.host in held,
            "votes": [(vote, table.waiting.undecided(vote)) for vote in table.meta.votes],
            "printouts": [name for name, each in printouts_of(table.manifest).items() if each.at_table],
            "may_export": self.rights.operator or may_export(table, held),
        }
        deciding = continues and self.seat is not None and decides(table, held, bool(context["hosting"]))
        context |= {
            "continues": continues,
            "characters": characters,
            "decides": deciding,
            "arrivals": [
                (each, self._introduce(position, each))
                for each in table.meta.arrivals
                if not over and (deciding or each.seat == self.seat)
            ],
        }
        drawn = {
            name: Markup(self._templates.get_template(f"participants/{template}.html").render(context))
            for name, template in _REGIONS.items()
        }
        changed = {name: html for name, html in drawn.items() if html != self._regions.get(name)}
        self._regions = drawn
        return changed
