"""Bending a fight that has begun, by clicking a foe. A field that is `None` stays as it was."""

from dicehall.engine import Dice, Refused
from dicehall.engine.forms import Hidden, NumberInput, form
from dicehall.engine.gm import require_between
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.blows import edge_of, fight_of, guard_of
from dicehall.games.saga.rules.combat.wounds import named
from dicehall.games.saga.rules.gm.answers import report_fate, take_out
from dicehall.games.saga.rules.gm.command import (
    PARTY_IN_VIEW,
    ForParty,
    require_change,
    require_room_for_foes,
    set_presence,
)
from dicehall.games.saga.rules.gm.events import FoeFell
from dicehall.games.saga.rules.model.fight import Foe, Who
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.marks import mark

_CLICKED = PARTY_IN_VIEW, Hidden("foe", "foe")
_LIMITS = {"life": (0, 9999), "attack": (0, 99), "defence": (0, 99), "attacks": (1, 12)}


def _require_standing(party: Party, foe: int | None) -> None:
    if party.fight is None:
        raise Refused("no-fight")
    if foe is not None and foe not in party.fight.standing():
        raise Refused("foe-is-out")


@form("pencil", *_CLICKED, *(NumberInput(name) for name in _LIMITS), order=10, on="foe")
class ChangeFoe(ForParty, frozen=True):
    """This one alone: the bestiary stays as it is. At 0 life it is dead, and nobody has the kill."""

    foe: int
    life: int | None = None
    attack: int | None = None
    """With its best weapon. The others move by as much."""
    defence: int | None = None
    attacks: int | None = None

    def validate_party(self, saga: Saga, party: Party) -> None:
        _require_standing(party, self.foe)
        require_change(self.life, self.attack, self.defence, self.attacks)
        for name, limits in _LIMITS.items():
            if (number := getattr(self, name)) is not None:
                require_between(name, number, *limits)

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        fight, who = fight_of(party), Who("foe", self.foe)
        foe = fight.foes[self.foe]
        creature = saga.almanac.creatures[foe.creature]
        if self.life == 0:
            saga.report(party, FoeFell(named(saga, party, who)))
            if (person := take_out(saga, party, self.foe).person) is not None:
                mark(saga, party, "dead", person)
            return
        foe.life, foe.attacks = self.life or foe.life, self.attacks or foe.attacks
        foe.full_life = max(foe.full_life, foe.life)
        if self.attack is not None:
            foe.edge += self.attack - max(blow.attack for blow in creature.blows) - edge_of(saga, fight, who)
        if self.defence is not None:
            more = self.defence - guard_of(saga, party, who)[0]
            fight.shields = {**fight.shields, who.key: fight.shields.get(who.key, 0) + more}
        report_fate(saga, party, [self.foe], "changed")


@form("copy-plus", *_CLICKED, order=20, on="foe")
class AddFoe(ForParty, frozen=True):
    """One more like it, unhurt."""

    foe: int

    def validate_party(self, saga: Saga, party: Party) -> None:
        _require_standing(party, self.foe)
        require_room_for_foes(party, 1)
        if fight_of(party).foes[self.foe].person is not None:
            raise Refused("only-one-of-them")

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        fight = fight_of(party)
        like = fight.foes[self.foe]
        if guard := fight.shields.get(Who("foe", self.foe).key):
            fight.shields = {**fight.shields, Who("foe", len(fight.foes)).key: guard}
        fight.foes.append(Foe(like.creature, like.full_life, like.full_life, like.attacks, like.edge))
        saga.report(party, events.Attacked(((saga.almanac.creatures[like.creature].name, 1),)))


class _ForFoes(ForParty, frozen=True):
    foe: int | None = None
    """With none, all that stand."""

    def validate_party(self, saga: Saga, party: Party) -> None:
        _require_standing(party, self.foe)

    def chosen(self, party: Party) -> list[int]:
        return fight_of(party).standing() if self.foe is None else [self.foe]


@form("footprints", *_CLICKED, order=30, on="foe")
@form("footprints", PARTY_IN_VIEW, order=50, on="foe", key="all_flee", when="has_company")
class LetFlee(_ForFoes, frozen=True):
    """They take what they have with them. A person is gone until the GM brings them back."""

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        report_fate(saga, party, foes := self.chosen(party), "fled")
        for id in foes:
            foe = take_out(saga, party, id)
            foe.gone = "fled"
            if foe.person is not None:
                set_presence(saga, foe.person, False)


@form("flag", *_CLICKED, order=40, on="foe")
@form("flag", PARTY_IN_VIEW, order=60, on="foe", key="all_surrender", when="has_company")
class OfferSurrender(_ForFoes, frozen=True):
    """The players accept it, or fight on."""

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        report_fate(saga, party, foes := self.chosen(party), "pleads")
        for id in foes:
            fight_of(party).foes[id].pleading = True
