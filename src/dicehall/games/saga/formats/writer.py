"""From content back to the plain values of its file, as an author would have typed them."""

from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec.structs import FieldInfo, asdict, fields

from dicehall.games.saga.formats.almanac_form import EDITION
from dicehall.games.saga.formats.notation import write_roll, write_term, write_trap
from dicehall.games.saga.formats.reader import common_almanac
from dicehall.games.saga.rules.model.almanac import Roll
from dicehall.games.saga.rules.model.campaign import Campaign, Effect, Need, Topic, Trap

CAMPAIGN, ALMANAC = "dicehall/campaign/1", "dicehall/almanac/1"


def written(part: Any) -> Any:
    """What is at its default or empty is left out."""
    match part:
        case Need() | Effect():
            return write_term(part)
        case Trap():
            return write_trap(part)
        case Roll():
            return write_roll(part) if part.sides else part.base
        case Struct():
            return {
                field.name: written(getattr(part, field.name))
                for field in fields(part)
                if getattr(part, field.name) not in (_default(field), "")
                if not (isinstance(part, Topic) and field.name == "id")
            }
        case dict():
            return {key: written(value) for key, value in part.items()}
        case tuple():
            return [written(value) for value in part]
    return part


def written_campaign(campaign: Campaign) -> dict[str, Any]:
    """Of its almanac, only what differs from the common one."""
    weights = campaign.almanac.weights
    edition = next((n for n in range(1, EDITION) if common_almanac(n).weights == weights), EDITION)
    whole = {"format": CAMPAIGN, "edition": edition, **written(campaign)}
    ours, common = whole.pop("almanac"), written(common_almanac(edition))
    if weights != common_almanac(edition).weights:
        whole["weights"] = written(asdict(weights))
    for table in (table for table in ours if table not in ("ready", "weights")):
        if own := {id: entry for id, entry in ours[table].items() if common[table].get(id) != entry}:
            whole[table] = own
    return whole | {layer: "".join(f"{row}\n" for row in whole[layer]) for layer in ("land", "danger")}


def _default(field: FieldInfo) -> Any:
    return field.default if field.default_factory is NODEFAULT else field.default_factory()
