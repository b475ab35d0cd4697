"""The author's own map in the editor."""

from pydantic import ValidationError

from dicehall.display.pictures import Fit
from dicehall.files.json_types import JsonMap
from dicehall.files.operations import as_map
from dicehall.games.saga.editor import defaults, land
from dicehall.games.saga.formats.picture_forms import MapForm
from dicehall.games.saga.formats.validation.geography import LAND_LIMIT
from dicehall.games.saga.table.map.picture import MapPicture
from dicehall.i18n.messages import Words

_SHORT_SIDE = 20
"""Cells, which leaves room for the sites of a blank campaign."""


def picture_of_land(data: JsonMap) -> MapPicture | None:
    """Even while the rest of the file has problems."""
    try:
        form = MapForm.model_validate(as_map(data.get("map")))
    except ValidationError:
        return None
    return MapPicture(Fit(*land.size_of(data), form.left, form.top, form.right, form.bottom), form.picture)


def campaign_on(words: Words, picture: str, width: int, height: int) -> JsonMap:
    """A blank one, whose land has the picture's proportions."""
    data, scale = defaults.blank_campaign(words), _SHORT_SIDE / min(width, height)
    land.resize(data, (min(LAND_LIMIT, round(width * scale)), min(LAND_LIMIT, round(height * scale))))
    return data | {"map": {"picture": picture}}
