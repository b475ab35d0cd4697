"""What an encounter's form says of how deadly it is."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dicehall.display.editor import EditorView, RunningTable
from dicehall.games.saga.editor.land import as_int
from dicehall.games.saga.options import TOP_LEVEL
from dicehall.games.saga.rules.model.campaign import Campaign
from dicehall.games.saga.rules.model.fight import WRITTEN_FOR
from dicehall.games.saga.rules.model.hero import PARTY_LIMIT
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.studies.forecast import Rehearsal
from dicehall.games.saga.studies.tuning import DANGERS, Tuner, at_rest, ready_party

TARGETS = DANGERS[:-1]
VIEW = ("at", "size", "level", "table", "party", "tune")


class Proposal(NamedTuple):
    target: str
    foes: dict[str, int]
    rehearsal: Rehearsal
    hurried: bool
    """Time ran out, so a better one may have been missed."""


class Danger(NamedTuple):
    rehearsal: Rehearsal
    table: str
    """The running one whose party fought, if any."""
    party: int
    parties: dict[int, list[str]]
    """The characters of each that could have."""
    proposal: Proposal | None


def chosen_party(view: EditorView, usual_level: int) -> tuple[int, int]:
    """Its size and level."""
    size, level = as_int(view.get("size"), WRITTEN_FOR), as_int(view.get("level"), usual_level)
    return min(max(1, size), PARTY_LIMIT), min(max(0, level), TOP_LEVEL)


def danger_of(
    campaign: Campaign,
    id: str,
    view: EditorView,
    tables: Sequence[RunningTable],
    out_of_time: Callable[[], bool],
) -> Danger:
    """`tune` names its encounter too, so that the next one opened is not tuned unasked."""
    foes = campaign.encounters[id].foes
    table = next((each for each in tables if isinstance(each.state, Saga) and _parties(each.state)), None)
    if table and isinstance(table.state, Saga):
        saga = at_rest(table.state, campaign, foes)
    else:
        saga = ready_party(campaign, *chosen_party(view, campaign.level))
    parties = _parties(saga)
    party = next((each for each in parties if str(each) == view.get("party")), min(parties))
    tuner, proposal = Tuner(saga, party, out_of_time), None
    rehearsal = tuner.weigh(foes)
    if target := next((each for each in TARGETS if view.get("tune") == f"{id} {each}"), None):
        tuned = tuner.tune(foes, target)
        proposal = Proposal(target, tuned, tuner.weigh(tuned), out_of_time())
    return Danger(rehearsal, table.id if table else "", party, parties, proposal)


def _parties(saga: Saga) -> dict[int, list[str]]:
    names = {id: [hero.name for hero in saga.members(party)] for id, party in saga.parties.items()}
    return {id: heroes for id, heroes in names.items() if heroes}
