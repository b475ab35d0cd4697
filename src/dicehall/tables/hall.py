"""All the tables of one data folder."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import select

from dicehall.catalog import manifest
from dicehall.engine import Dice, Refused, Seat, SeededDice, State
from dicehall.engine.pictures import mentioned_in
from dicehall.tables.bots.scheduler import BotScheduler
from dicehall.tables.limits import Limits
from dicehall.tables.position import Position, position_of
from dicehall.tables.recovery import needs_advancing, run_to_next_choice
from dicehall.tables.storage.backups import delete_backups
from dicehall.tables.storage.keyring import copy_claims, create_key
from dicehall.tables.storage.pictures import Holder, share
from dicehall.tables.storage.records import Access, ChatMessage, Checkpoint, Occupant, TableMeta, TableSetup
from dicehall.tables.storage.results import PRACTICE
from dicehall.tables.storage.schema import tables
from dicehall.tables.storage.store import (
    Store,
    StoredTable,
    default_meta,
    new_table_id,
    record_meta,
    record_move,
)
from dicehall.tables.storage.upgrading import upgrade_tables
from dicehall.tables.table import Table
from dicehall.tables.tutorial import GUIDED, guide_of, path_of

T = TypeVar("T")


class CreatedTable(NamedTuple):
    """Keys can be had only now, because they are stored hashed. Bots and free seats have none."""

    table: Table
    keys: dict[int, str]
    watch_key: str


class Hall:
    def __init__(self, folder: Path, limits: Limits | None = None) -> None:
        self.limits = limits or Limits()
        self.folder, self.store = folder, Store(folder)
        upgrade_tables(self.store)
        with suppress(Refused):  # A full disk must not keep the hall shut.
            self.store.pictures.clear_unused()
        self.host_key = secrets.token_urlsafe(16)
        """Proves that a browser is the host's, which coming from loopback does not."""
        self._writer = ThreadPoolExecutor(1, "writer")
        self._bots = BotScheduler()
        self.listeners: list[Callable[[Table], None]] = []
        """Each is called when a table is opened, loaded or changed, and must return at once."""
        # A table stays in memory while a request, a page or a bot is using it.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._loading = asyncio.Lock()

    async def close(self) -> None:
        await self._bots.close()
        self._writer.shutdown()
        self.store.close()

    async def open_table(
        self,
        game_id: str,
        seats: Sequence[str] | None,
        options: Mapping[str, object],
        free: Collection[int] = (),
        *,
        after: Table | None = None,
        marks: Mapping[str, object] = {},
    ) -> CreatedTable:
        """Every game takes the option `seed`, which is the hall's own. `free` seats are left for friends.

        `marks`, such as the library's file that it plays, are kept with the options. The people of a table
        that it comes `after` keep their seats.
        """
        game_manifest, chosen = manifest(game_id), dict(options)
        seats = ["human"] * game_manifest.game.default_seats if seats is None else seats
        seats = game_manifest.game.with_spares(seats)
        seed = _seed(chosen.pop("seed", None))
        sitting = game_manifest.game.seat(seats)
        free = {*free, *(number for number, seat in enumerate(sitting) if seat.role == "spare")}
        for seat in sitting:
            if seat.bot is not None:
                game_manifest.bot(seat.bot)
        self._require_room(seats)
        dice = Dice(seed)
        state = await asyncio.to_thread(game_manifest.game.set_up, sitting, chosen, dice)
        plain = {name: value for name, value in chosen.items() if not isinstance(value, Struct)}
        plain |= marks
        content, opening = msgspec.json.encode(state.content), game_manifest.game.save(state)
        rolled = dice.rolled if isinstance(dice, SeededDice) else [0, 0]
        return await self._begin(
            TableSetup("", game_id, list(seats), plain, seed, content, opening), state, rolled, free, after
        )

    async def open_from(self, table: Table, state: State, seats: Sequence[str]) -> CreatedTable:
        """A practice table that begins at this state of that one's game, with none of its people."""
        old, opening = table.setup, table.manifest.game.save(state)
        options = {name: value for name, value in old.options.items() if name != GUIDED} | {PRACTICE: True}
        setup = old._replace(seats=list(seats), options=options, seed=None, opening=opening)
        return await self._begin(setup, state, [0, 0], pictures_of=table)

    async def open_guided_table(
        self, game_id: str, local: Mapping[str, object] | None = None
    ) -> CreatedTable:
        game, guide = manifest(game_id).game, guide_of(game_id)
        await asyncio.to_thread(path_of, game_id, local)  # Now, so that no move has to wait for it.
        dice = Dice(guide.seed)
        state = game.set_up(game.seat(guide.seats), {**guide.options, **(local or {})}, dice)
        content, options = msgspec.json.encode(state.content), {GUIDED: True, **(local or {})}
        setup = TableSetup("", game_id, list(guide.seats), options, None, content, game.save(state))
        return await self._begin(setup, state, [0, 0], scripted=dice)

    async def rematch(self, table: Table, seat: int) -> str:
        """The id of a table that begins as that one did, with the same people. There is only ever one."""
        return await table.run_locked(partial(self._rematch, table, seat))

    async def _rematch(self, table: Table, seat: int) -> str:
        if (rematch_id := table.meta.rematch_id) is not None and await self.has(rematch_id):
            return rematch_id
        if rematch_id is not None and table.manifest.continuity:  # The table they went on to was deleted.
            raise Refused("no-such-table")
        if table.position.state.outcome is None:
            raise Refused("game-not-over")
        opening = table.manifest.game.restore(table.position.state.content, table.setup.opening)
        setup = table.setup._replace(options={}) if table.guided else table.setup
        rematch_id = (await self._begin(setup, opening, [0, 0], after=table)).table.setup.id
        name = table.meta.occupants[seat].name
        await table.commit(replace(table.meta, rematch_id=rematch_id), ChatMessage("rematch", seat, name))
        return rematch_id

    async def watch_rematch(self, table: Table, guest: str) -> str:
        """Its id. Whoever may watch a table may watch its rematch, even if they came after that began."""
        if (rematch_id := table.meta.rematch_id) is None or not await self.has(rematch_id):
            raise Refused("no-such-table")

        def admit() -> None:
            if not self.store.keys.held_by(guest, rematch_id):
                with self.store.database.writing() as db:
                    create_key(db, Access(rematch_id, None), guest=guest)

        await self.run_on_writer(admit)
        return rematch_id

    async def table(self, id: str) -> Table:
        """For someone who has a right to look at it."""
        if (table := self._tables.get(id)) is None:
            async with self._loading:
                if (table := self._tables.get(id)) is None:
                    self._require_room()
                    stored, position = await asyncio.to_thread(self.read, id)
                    table = self._register(stored, position, await asyncio.to_thread(self.store.chat, id))
        if needs_advancing(table):
            await table.run_locked(partial(run_to_next_choice, table))
        self._bots.note_interest(table)
        return table

    async def has(self, id: str) -> bool:
        """It wakes nothing."""

        def look() -> bool:
            with self.store.database.reading() as db:
                return db.scalar(select(tables.c.id).where(tables.c.id == id)) is not None

        return await asyncio.to_thread(look)

    def require_room_for_bots(self) -> None:
        """Only new bots are refused. Those already seated always get their turn, so no table is stranded."""
        if self._bots.work >= self.limits.bot_work:
            raise Refused("hall-busy")

    def read(self, id: str) -> tuple[StoredTable, Position]:
        """A table as it was last saved, without waking it."""
        stored = self.store.load(id)
        return stored, position_of(stored)

    def checkpoint_in_memory(self, id: str) -> Checkpoint | None:
        return table.position.checkpoint if (table := self._tables.get(id)) else None

    async def rewrite(self, id: str, action: Callable[[Checkpoint | None], None]) -> None:
        """Change what is stored of a table that may not open. `action` gets its `checkpoint_in_memory`."""
        await asyncio.shield(self._without_opening(id, partial(self._rewrite, id, action)))

    async def _rewrite(self, id: str, action: Callable[[Checkpoint | None], None]) -> None:
        await asyncio.to_thread(action, self.checkpoint_in_memory(id))
        if table := self._tables.get(id):
            await table.reload()

    async def delete(self, id: str) -> None:
        """With its backups."""
        await asyncio.shield(self._without_opening(id, partial(self._delete, id)))
        await asyncio.to_thread(delete_backups, self.store, id)

    async def _delete(self, id: str) -> None:
        await self.run_on_writer(self.store.delete, id)
        if table := self._tables.pop(id, None):
            table.mark_deleted()

    async def _without_opening(self, id: str, change: Callable[[], Awaitable[None]]) -> None:
        """Under the table's lock if it is in memory, and otherwise while it cannot be loaded."""
        async with self._loading:
            if (table := self._tables.get(id)) is None:
                return await change()
        return await table.run_locked(change)

    async def claim(self, guest: str, key: str) -> None:
        await self.run_on_writer(self.store.keys.claim, guest, key)

    def is_host_key(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(errors="replace"), self.host_key.encode())

    async def sign_in_operator(self, guest: str, key: str) -> None:
        if self.is_host_key(key):
            await self.run_on_writer(self.store.people.sign_in_operator, guest)

    async def run_on_writer(self, action: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, action, *arguments)

    async def _begin(
        self,
        setup: TableSetup,
        state: State,
        rolled: list[int],
        free: Collection[int] = (),
        after: Table | None = None,
        scripted: Dice | None = None,
        pictures_of: Table | None = None,
    ) -> CreatedTable:
        self._require_room(setup.seats)
        setup = setup._replace(id=new_table_id())
        unstarted = Position(state, Checkpoint(-1, setup.opening, [], rolled))
        position, move_record = unstarted.after(manifest(setup.game).game, setup.seed, scripted=scripted)
        people = [n for n, seat in enumerate(setup.seats) if not Seat.parse(seat).bot]
        keys: dict[int, str] = {}

        def create() -> tuple[TableMeta, str]:
            with self.store.creating(setup, default_meta(setup.seats), self.limits.tables) as db:
                record_move(db, setup.id, move_record, setup.opening, position.checkpoint)
                if after is None:
                    keys.update({n: create_key(db, Access(setup.id, n)) for n in people if n not in free})
                if (earlier := after or pictures_of) is not None:
                    named = mentioned_in(setup.content + setup.opening)
                    share(db, Holder("table", earlier.setup.id), Holder("table", setup.id), named)
                held = set(keys) if after is None else copy_claims(db, after.setup.id, setup.id)
                was = after.meta if after else default_meta(setup.seats)
                sitting = (*was.occupants, *default_meta(setup.seats).occupants[len(was.occupants) :])
                occupants = [
                    Occupant(c.name, n in people and n not in held, own_dice=c.own_dice and n in held)
                    for n, c in enumerate(sitting)
                ]
                host = next((n for n in (was.host, *people) if n is not None and n in held), None)
                record_meta(db, setup.id, meta := TableMeta(tuple(occupants), host))
                return meta, create_key(db, Access(setup.id, None))

        meta, watch_key = await self.run_on_writer(create)
        return CreatedTable(
            self._register(StoredTable(setup, position.checkpoint, meta), position, ()), keys, watch_key
        )

    def _register(self, stored: StoredTable, position: Position, chat: Iterable[ChatMessage]) -> Table:
        table = Table(stored, position, chat, self.store, self._writer, self._changed)
        self._tables[stored.setup.id] = table
        self._changed(table)
        return table

    def _changed(self, table: Table) -> None:
        self._bots.wake(table)
        for listener in self.listeners:
            listener(table)

    def _require_room(self, new_seats: Iterable[str] = ()) -> None:
        if len(self._tables) >= self.limits.awake:
            raise Refused("hall-busy")
        if any(Seat.parse(seat).bot for seat in new_seats):
            self.require_room_for_bots()


def _seed(written: object) -> int | None:
    if written is None:
        return None
    digits = str(written).strip()
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 18):
        raise Refused("bad-seed", word=digits[:40])
    return int(digits)
