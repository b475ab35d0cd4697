"""A ruling as a question for the GM, and what the players have yet to see as a veil on the map."""

from collections.abc import Sequence
from functools import lru_cache
from re import finditer

from dicehall.display.gm_tools import RulingForm
from dicehall.engine import Move
from dicehall.games.saga.rules.combat.foes import Assail, SetSides
from dicehall.games.saga.rules.gm.answers import Answer
from dicehall.games.saga.rules.model.chart import CHUNK, Chart, chunk_corner
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.play import StartAt
from dicehall.games.saga.rules.travel.searching import TurnUp
from dicehall.games.saga.rules.travel.sleep import PassNight
from dicehall.games.saga.rules.travel.traps import RuleOnTie
from dicehall.games.saga.rules.travel.wanderers import SendWanderers
from dicehall.games.saga.rules.view import Behind
from dicehall.games.saga.table.labels import label
from dicehall.games.saga.table.map.chart import CELL
from dicehall.games.saga.table.names import Names


def question(names: Names, behind: Behind, moves: Sequence[Move]) -> RulingForm | None:
    if behind.ruling is None or not moves:
        return None
    first = moves[0]
    facts = {"hero": names.hero(first.hero)} if isinstance(first, TurnUp | RuleOnTie) else {}
    if isinstance(first, Assail):
        facts["foe"] = names.who(Who("foe", first.foe))
    text = names.words(f"ruling-{behind.ruling}.ask", **facts)
    return RulingForm(behind.ruling, text, [(move.id, answer(names, behind, move)) for move in moves])


def asked(names: Names, moves: Sequence[Move]) -> RulingForm | None:
    """The same for a player, of whom the GM has asked something."""
    if not (answers := [move for move in moves if isinstance(move, Answer)]):
        return None
    kind = answers[0].tag
    return RulingForm(kind, names.words(f"asked-{kind}"), [(move.id, label(names, move)) for move in answers])


def answer(names: Names, behind: Behind, move: Move) -> str:
    words, text, campaign = names.words, names.text, behind.campaign
    match move:
        case StartAt(site=site):
            return text(campaign.sites[site].name)
        case SendWanderers(creature=id) | PassNight(creature=id):
            return words("answer-nothing") if id is None else text(campaign.almanac.creatures[id].name)
        case SetSides(party_first=first):
            return words("answer-first-side", party=first)
        case Assail():
            creature = names.fighter(Who("foe", move.foe)).creature
            blow = creature.blows[move.blow] if creature else None
            return words("answer-blow", blow=text(blow.name) if blow else "", at=names.who(move.at))
        case TurnUp(total=total):
            found = [
                text(name) or words("answer-other-find") for number, name in behind.finds if number <= total
            ]
            return words(
                "answer-finds", total=total, finds=words.listed(found[-3:]) or words("answer-nothing")
            )
        case RuleOnTie(hanging=hanging):
            return words("answer-hanging", hanging=hanging)
    raise LookupError(move.tag)


def charted_path(chart: Chart) -> str:
    return "".join(_runs(number, letters) for number, letters in chart.items())


@lru_cache(maxsize=1024)
def _runs(number: int, letters: str) -> str:
    left, top = chunk_corner(number)
    return "".join(
        f"M{(left + run.start()) * CELL} {(top + y) * CELL}v{CELL}h{len(run[0]) * CELL}v-{CELL}z"
        for y in range(CHUNK)
        for run in finditer(r"\S+", letters[y * CHUNK : (y + 1) * CHUNK])
    )
