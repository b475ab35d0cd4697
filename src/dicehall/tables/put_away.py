"""Taking a table off one person's front page. It shows again when it has something new to ask."""

from collections.abc import Collection

from msgspec.structs import replace

from dicehall.tables.storage.people import Person
from dicehall.tables.storage.records import PutAway
from dicehall.tables.table import Table, locked
from dicehall.tables.waiting import Waiting


def is_put_away(waiting: Waiting, person: Person, held: Collection[int | None]) -> bool:
    step = _step_if_called(waiting, held)
    return any(mark.by in person.ids and step in (None, mark.step) for mark in waiting.meta.put_away)


@locked
async def put_away(table: Table, person: Person, held: Collection[int], wanted: bool) -> None:
    mark = PutAway(person.id, _step_if_called(table.waiting, held))
    others = tuple(each for each in table.meta.put_away if each.by not in person.ids)
    await table.commit(replace(table.meta, put_away=(*others, mark) if wanted else others))


def _step_if_called(waiting: Waiting, held: Collection[int | None]) -> int | None:
    """Their own steps, so that a rival's hidden move does not bring the table back."""
    steps = [waiting.position.counter(seat).step for seat in held if waiting.calls(seat)]
    return sum(steps) if steps else None
