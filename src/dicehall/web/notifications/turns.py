"""Whether a seat that is waited for has been called for this turn yet.

It goes by the seat's own steps alone, so a call never betrays a move that the seat may not notice.
"""

from dicehall.tables.storage.notifications import CallRecord
from dicehall.tables.waiting import Waiting


def awaited_vote(waiting: Waiting, seat: int) -> str:
    """What tells this vote from any other, or nothing if the seat owes none."""
    for vote in waiting.meta.votes:
        if seat in waiting.undecided(vote):
            undo_point = waiting.position.undo_point(vote.by) if vote.matter == "takeback" else None
            return f"{vote.matter} {vote.by} {undo_point.to if undo_point else ''}"
    return ""


def is_due(waiting: Waiting, seat: int, last: CallRecord, own_moves: int, others: set[int]) -> bool:
    """`own_moves` are those since the `last` call, and `others` are the seats that other people hold."""
    if vote := awaited_vote(waiting, seat):
        return vote != last.vote
    counter = waiting.position.counter(seat)
    playing_on = any(wait.seat in others and not wait.bot for wait in waiting.waits())
    if playing_on and counter.step <= last.seen:
        return False  # They hold nobody up, and have missed nothing.
    if not last.step:
        return True
    came = last.answered or own_moves > 0
    others_acted = counter.step - last.step > own_moves
    return came and others_acted and counter.prompt > last.step
