"""What the GM asks of players: to roll a check, or to answer a surrender. Their party waits until they do."""

from dicehall.engine import Dice, Move
from dicehall.games.saga.rules.combat.blows import fight_of
from dicehall.games.saga.rules.combat.encounters import note_slain
from dicehall.games.saga.rules.combat.wounds import named
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.gm.events import Fate, FoesFared
from dicehall.games.saga.rules.model.almanac import Attribute
from dicehall.games.saga.rules.model.fight import Foe, Who
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.travel.traps import Brave


class RollCheck(Deed, frozen=True):
    """The first that was called for this character. What a failure brings stays the GM's secret."""

    attribute: Attribute
    number: int

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        first = next(n for n, (id, _) in enumerate(saga.checks) if id == hero.id)
        saga.then(Brave(*saga.checks[first]))
        saga.checks = saga.checks[:first] + saga.checks[first + 1 :]


class AnswerSurrender(Deed, frozen=True):
    accepted: bool

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        foes = _pleading(party)
        report_fate(saga, party, foes, "yielded" if self.accepted else "refused")
        for id in foes:
            fight_of(party).foes[id].pleading = False
            if self.accepted:
                take_out(saga, party, id).gone = "yielded"


Answer = RollCheck | AnswerSurrender


def report_fate(saga: Saga, party: Party, foes: list[int], fate: Fate) -> None:
    saga.report(party, FoesFared(tuple(named(saga, party, Who("foe", id)).name for id in foes), fate))


def take_out(saga: Saga, party: Party, id: int) -> Foe:
    """W19: however it left a set encounter, it does not come back."""
    fight = fight_of(party)
    foe = fight.foes[id]
    foe.life = 0
    if fight.encounter is not None:
        note_slain(saga, party, fight.encounter, foe)
    return foe


def _pleading(party: Party) -> list[int]:
    fight = party.fight
    return [id for id in fight.standing() if fight.foes[id].pleading] if fight else []


def offer_answers(saga: Saga, party: Party, moves: dict[int, list[Move]]) -> set[int]:
    """Returns who is waited for, which is nobody if the GM has asked nothing of this party."""
    if saga.gm is None:
        return set()
    members = saga.members(party)
    for hero in members:
        if trap := next((hazard.trap for id, hazard in saga.checks if id == hero.id), None):
            moves[hero.seat].append(RollCheck(hero.id, trap.attribute, trap.number))
    if rolling := {seat for seat in party.seats if moves[seat]}:
        return rolling
    if not _pleading(party):
        return set()
    fighters = [hero for hero in members if hero.id not in fight_of(party).fled]
    voices = {
        hero.seat: hero for hero in [each for each in fighters if each.seat not in saga.bots] or fighters
    }
    for seat, hero in voices.items():
        moves[seat] += [AnswerSurrender(hero.id, accepted) for accepted in (True, False)]
    return set(voices)
