"""Restocking from the editor."""

from dicehall.engine import Refused
from dicehall.files.document import Document
from dicehall.files.forms import fill
from dicehall.files.json_types import JsonMap
from dicehall.files.operations import as_map
from dicehall.games.delve.formats.form import DungeonForm, RoomNames, StockedForm
from dicehall.games.delve.generator.restocking import restock


def stocking_of(data: JsonMap) -> StockedForm | None:
    """Only an imported or generated dungeon has one."""
    return fill(StockedForm, Document.of(as_map(data.get("stocked"))))[0]


def restock_file(data: JsonMap) -> None:
    form, _ = fill(DungeonForm, Document.of(data), RoomNames(list(as_map(data.get("rooms")))))
    if form is None or form.stocked is None:
        raise Refused("bad-operation")
    restock(data, form.stocked, form.danger or form.stocked.danger, form.setting)
