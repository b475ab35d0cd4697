"""How deadly a campaign's encounter is for a party, and how many of its foes would give another danger."""

from bisect import bisect_left
from collections.abc import Callable, Mapping

from msgspec.structs import replace

from dicehall.games.saga.options import READY
from dicehall.games.saga.rules.model.campaign import Campaign
from dicehall.games.saga.rules.model.fight import FOE_LIMIT
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.studies.fights import GRADES
from dicehall.games.saga.studies.forecast import Rehearsal, ambush, rehearse
from dicehall.lab.trials import Trial, start

DANGERS = GRADES[::-1]
"""From the mildest."""


def ready_party(campaign: Campaign, size: int, level: int) -> Saga:
    """As the campaign would make them at that level, at a start where nothing happens to them."""
    home = campaign.starts[0]
    quiet = {home: replace(campaign.sites[home], encounter=None, arrivals=(), when=())}
    stage = replace(campaign, level=level, opening=(), starts=(home,), sites=quiet, people={})
    saga: Saga = start(
        Trial("saga", ["normal"] * size, 0, {"content": stage, "party": [READY] * size}), 0
    ).state
    return saga


def at_rest(table: Saga, campaign: Campaign, foes: Mapping[str, int]) -> Saga:
    """A copy of a table with nothing under way, and with these creatures as the file has them now."""
    saga = table.clone()
    del saga.agenda[1:]
    for party in saga.parties.values():
        party.fight, party.rewards = None, ()
    # The table may lack the item that a hide is, and it makes no fight harder.
    creatures = {id: replace(campaign.almanac.creatures[id], hide=None) for id in foes}
    almanac = replace(saga.almanac, creatures=saga.almanac.creatures | creatures)
    saga.content = replace(saga.content, almanac=almanac)
    return saga


def bands_like(foes: Mapping[str, int]) -> list[dict[str, int]]:
    """From one of each kind upwards, a creature at a time, keeping near to these proportions."""
    bands = [dict.fromkeys(foes, 1)]
    while sum((last := bands[-1]).values()) < max(FOE_LIMIT, sum(foes.values())):
        scarcest = min((last[id] / foes[id], id) for id in foes)[1]
        bands.append(last | {scarcest: last[scarcest] + 1})
    return bands


class Tuner:
    def __init__(self, saga: Saga, party: int, out_of_time: Callable[[], bool]) -> None:
        self._saga, self._party, self._out_of_time = saga, party, out_of_time
        self._known: dict[tuple[tuple[str, int], ...], Rehearsal] = {}

    def weigh(self, foes: Mapping[str, int]) -> Rehearsal:
        if (key := tuple(foes.items())) not in self._known:
            self._known[key] = rehearse(self._saga, self._party, ambush(self._party, foes), self._out_of_time)
        return self._known[key]

    def tune(self, foes: Mapping[str, int], danger: str) -> dict[str, int]:
        """The least change that gives this danger or, if none does, the nearest, erring on the mild side."""

        def excess(band: Mapping[str, int]) -> int:
            return DANGERS.index(self.weigh(band).grade) - DANGERS.index(danger)

        if not (now := excess(foes)):
            return dict(foes)
        bands = bands_like(foes)
        given = bands.index(dict(foes))
        if now < 0:
            edge = bisect_left(bands, 0, given, key=excess)
        else:
            edge = bisect_left(bands, 1, 0, given, key=excess)
        return min(bands[max(0, edge - 1) : edge + 1], key=lambda band: abs(excess(band)))
