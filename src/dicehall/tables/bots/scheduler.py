"""Playing the seats that bots hold."""

import asyncio
import logging
from contextlib import nullcontext
from functools import partial
from weakref import WeakSet

from dicehall.bots import Bot, Turn, turns
from dicehall.bots.process import BotJob
from dicehall.engine import Move, Refused
from dicehall.tables.bots.pool import BotPool
from dicehall.tables.manual_dice import TypeRoll
from dicehall.tables.position import Position
from dicehall.tables.table import Table

THINKING_TIME = 20
RETRY_AFTER = 2
STAND_IN_PAUSE = 1.0
"""A stand-in may lead people who are not waited for, so it goes at a pace that they can follow."""
UNWATCHED_MOVES = 300
"""After so many with no sign of a person, bots rest, or go at a stand-in's pace for a page left open."""

_log = logging.getLogger(__name__)


class BotScheduler:
    def __init__(self) -> None:
        self._pool = BotPool()
        self._playing: dict[str, asyncio.Task[None]] = {}
        self._unwatched: dict[str, int] = {}
        self._resting: WeakSet[Table] = WeakSet()
        self._hung: WeakSet[Table] = WeakSet()
        """Tables whose last thought ran out of time. Between them they get one process."""
        self._slow_lane = asyncio.Lock()
        self._closed = False

    @property
    def work(self) -> int:
        """Tables whose bots are thinking, or waiting to."""
        return len(self._playing)

    def wake(self, table: Table) -> None:
        """Let this table's bots move until none wants to."""
        if table.bots and table.setup.id not in self._playing and not self._closed:
            self._resting.discard(table)
            self._unwatched[table.setup.id] = 0
            self._playing[table.setup.id] = asyncio.create_task(self._play(table))

    def note_interest(self, table: Table) -> None:
        """Someone has looked at this table."""
        if table.setup.id in self._unwatched:
            self._unwatched[table.setup.id] = 0
        elif table in self._resting:
            self.wake(table)

    async def close(self) -> None:
        self._closed = True
        tasks = list(self._playing.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._pool.close()

    async def _play(self, table: Table) -> None:
        id = table.setup.id
        try:
            while not table.gone:
                if self._unwatched[id] >= UNWATCHED_MOVES:
                    if not table.present or self._unwatched[id] >= table.manifest.game.move_cap:
                        self._resting.add(table)
                        return
                    await asyncio.sleep(STAND_IN_PAUSE)
                self._unwatched[id] += 1
                position, meta = table.position, table.meta
                moved = await self._take_turn(table, position)
                if not moved and table.position is position and table.meta is meta:
                    return
        except Exception:
            _log.exception("The bots of table %s cannot move", id)
            self._resting.add(table)
        finally:
            del self._playing[id], self._unwatched[id]

    async def _take_turn(self, table: Table, position: Position) -> bool:
        if (place := table.place_in_guide(position)) and (step := place.step):
            return step.seat in table.bots and await self._settle(table, step.seat, position, step.move)
        if (pending_roll := position.checkpoint.pending_roll) is not None:
            # It was asked of a person, whose seat a bot may have taken since.
            return pending_roll.seat in table.bots and await self._settle(
                table, pending_roll.seat, position, TypeRoll(None)
            )
        seed = None if table.setup.seed is None else table.setup.seed + position.checkpoint.number
        bots = {seat: table.manifest.bot(name) for seat, name in table.bots.items()}
        for turn in turns(position.state, bots):
            answer = await self._think(table, bots[turn.seat], seed, turn)
            # A bot that fails or answers illegally plays the first move that works.
            moves = [*([] if answer is None else [answer]), *(turn.moves if turn.waited_for else ())]
            if moves and table.meta.occupants[turn.seat].stand_in:
                await asyncio.sleep(STAND_IN_PAUSE)
            for move in moves:
                if await self._settle(table, turn.seat, position, move):
                    return True
            if turn.waited_for:
                raise RuntimeError(f"no move of seat {turn.seat} can be played")
        return False

    async def _think(self, table: Table, bot: type[Bot], seed: int | None, turn: Turn) -> Move | None:
        async with self._slow_lane if table in self._hung else nullcontext():
            self._hung.discard(table)
            try:
                return await self._pool.solve(BotJob(bot, seed, turn, THINKING_TIME))
            except Exception as error:
                _log.exception("The bot %s failed", bot.__name__)
                if isinstance(error, TimeoutError):
                    self._hung.add(table)
                return None

    async def _settle(self, table: Table, seat: int, judged: Position, move: Move) -> bool:
        """Whether that is the end of this turn, as it is unless the move itself was at fault."""
        try:
            await table.play(seat, partial(_still, table, seat, judged, move))
        except _Overtaken:
            self._unwatched[table.setup.id] = 0  # Only a person can have done that.
        except Exception as error:
            if not isinstance(error, Refused) or error.key not in ("not-saved", "no-such-table"):
                _log.exception("A bot's move at table %s cannot be played", table.setup.id)
                return False
            await asyncio.sleep(RETRY_AFTER)
        return True


class _Overtaken(Exception):
    pass


def _still(table: Table, seat: int, judged: Position, move: Move, now: Position) -> Move:
    """An answer is dropped if its position has passed or was taken back, or its seat's person is back."""
    if now is not judged or seat not in table.bots:
        raise _Overtaken
    return move
