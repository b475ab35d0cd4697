"""What needs everyone's consent: a takeback that is not free, and a copy of a running game."""

from collections.abc import Collection

from msgspec.structs import replace

from dicehall.engine import Refused
from dicehall.tables.rewind import rewind
from dicehall.tables.storage.records import ChatMessage, TableMeta, Vote
from dicehall.tables.table import Table, locked, require_step


def may_export(table: Table, held: Collection[int]) -> bool:
    """For a browser that holds these seats."""
    if table.position.state.gm in held:  # They know it all already.
        return True
    agreed = (seat for vote in table.meta.votes if vote.matter == "export" for seat in vote.agreed)
    return bool(held) and (table.position.state.outcome is not None or set(table.people) <= {*held, *agreed})


def without_export_votes(meta: TableMeta) -> TableMeta:
    return replace(meta, votes=tuple(vote for vote in meta.votes if vote.matter != "export"))


def without_votes_of(meta: TableMeta, seat: int) -> TableMeta:
    """Whoever has a seat's new link is not bound by what was asked or agreed with the old one."""
    others = (vote for vote in meta.votes if vote.by != seat)
    return replace(
        meta,
        votes=tuple(replace(vote, agreed=tuple(n for n in vote.agreed if n != seat)) for vote in others),
    )


@locked
async def take_back(table: Table, seat: int, step: int, held: Collection[int] = ()) -> None:
    """This seat's last move and all since, at once if that is free. `held` seats share its browser."""
    require_step(table.position, seat, step)
    if (undo_point := table.position.undo_point(seat)) is None:
        raise Refused("nothing-to-take-back")
    if undo_point.free and undo_point.alone:
        await rewind(table, table.meta, seat, undo_point.to)
    else:
        await _agree(table, Vote("takeback", seat, ()), seat, held)


@locked
async def ask_for_export(table: Table, seat: int, held: Collection[int]) -> None:
    await _agree(table, Vote("export", seat, ()), seat, held)


@locked
async def answer(
    table: Table, seat: int, asked: tuple[str, int], agrees: bool, held: Collection[int] = ()
) -> None:
    """`asked` is the matter and its proposer, so that consent is never given to another question."""
    meta = table.meta
    if (vote := _find(meta, *asked)) is None:
        raise Refused("nothing-asked")
    if agrees:
        await _agree(table, vote, seat, held)
        return
    declined = seat != vote.by and table.waiting.undecided(vote)
    messages = [ChatMessage("declined", seat, meta.occupants[seat].name)] if declined else []
    await table.commit(replace(meta, votes=tuple(each for each in meta.votes if each != vote)), *messages)


async def count_votes(table: Table, meta: TableMeta, *messages: ChatMessage) -> None:
    """Commit this metadata, and any takeback that now waits for nobody. Call it with the lock held."""
    waiting = table.waiting._replace(meta=meta)
    for vote in meta.votes:
        if vote.matter == "takeback" and not waiting.undecided(vote):
            if (undo_point := table.position.undo_point(vote.by)) is None:
                raise Refused("nothing-to-take-back")
            took_back = ChatMessage("took_back", vote.by, meta.occupants[vote.by].name)
            await rewind(table, meta, vote.by, undo_point.to, *messages, took_back)
            return
    await table.commit(meta, *messages)


def _find(meta: TableMeta, matter: str, by: int) -> Vote | None:
    return next((vote for vote in meta.votes if (vote.matter, vote.by) == (matter, by)), None)


async def _agree(table: Table, vote: Vote, seat: int, held: Collection[int]) -> None:
    """Asking twice loses nobody's answer. Rivals who share a screen each answer a takeback for themselves."""
    meta, alone = table.meta, vote.matter == "takeback" and not table.manifest.game.cooperative
    was = _find(meta, vote.matter, vote.by) or vote
    now = replace(was, agreed=tuple(sorted({*was.agreed, seat, *(() if alone else held)})))
    await count_votes(table, replace(meta, votes=(*(each for each in meta.votes if each != was), now)))
