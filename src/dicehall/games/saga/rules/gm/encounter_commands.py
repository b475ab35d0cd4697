"""Fights, checks and locks, made up on the spot."""

from dicehall.engine import Dice, Question, Refused
from dicehall.engine.forms import (
    Checkbox,
    NumberInput,
    Select,
    TextInput,
    WordSelect,
    form,
)
from dicehall.engine.gm import require_between, require_one_of, require_text
from dicehall.engine.text import trimmed
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.foes import begin_fight
from dicehall.games.saga.rules.events import Roll
from dicehall.games.saga.rules.gm.additions import Additions
from dicehall.games.saga.rules.gm.command import (
    NAME_LIMIT,
    PARTY_IN_VIEW,
    ForParty,
    add,
    new_id,
    require_effects,
    require_room_for_foes,
    tell_gm,
)
from dicehall.games.saga.rules.gm.events import CheckCalled
from dicehall.games.saga.rules.model.almanac import Attribute, Blow, Creature
from dicehall.games.saga.rules.model.campaign import Chest, Effect, Hazard, Lock, Trap
from dicehall.games.saga.rules.model.fight import WRITTEN_FOR, muster
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.effects import apply
from dicehall.games.saga.rules.story.here import here
from dicehall.games.saga.rules.travel.traps import Brave


def _set_upon(saga: Saga, party: Party, creature: str, count: int, dice: Dice) -> None:
    """Exactly that many, whatever the party's size. They join a fight that has begun."""
    foes = muster({creature: count}, WRITTEN_FOR, saga.almanac)
    if party.fight is None:
        begin_fight(saga, party, foes, dice)
    else:
        party.fight.foes += foes
        saga.report(party, events.Attacked(((saga.almanac.creatures[creature].name, count),)))


@form(
    "swords",
    PARTY_IN_VIEW,
    Select("creature", "creatures"),
    NumberInput("count"),
    order=10,
    common=True,
    forecast=True,
)
class StartFight(ForParty, frozen=True):
    creature: str
    count: int = 1

    def validate_party(self, saga: Saga, party: Party) -> None:
        require_one_of("creature", self.creature, saga.almanac.creatures)
        require_room_for_foes(party, self.count)

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        _set_upon(saga, party, self.creature, self.count, dice)


@form(
    "skull",
    PARTY_IN_VIEW,
    TextInput("name"),
    NumberInput("life", 14),
    NumberInput("attack", 5),
    NumberInput("defence", 4),
    NumberInput("experience", 80),
    NumberInput("count"),
    Select("looks_like", "creature_names", default="bandit"),
    order=30,
    forecast=True,
)
class InventFoe(ForParty, frozen=True):
    """It stays in the bestiary."""

    name: str
    life: int
    attack: int
    defence: int
    experience: int = 0
    count: int = 1
    looks_like: str = "bandit"
    """A creature whose picture it borrows."""

    def validate_party(self, saga: Saga, party: Party) -> None:
        require_text(self.name, NAME_LIMIT)
        require_between("life", self.life, 1, 9999)
        require_between("attack", self.attack, 0, 99)
        require_between("defence", self.defence, 0, 99)
        require_between("experience", self.experience, 0, 100_000)
        require_one_of("looks_like", self.looks_like, saga.almanac.creatures)
        require_room_for_foes(party, self.count)

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        id, like = new_id(saga), saga.almanac.creatures[self.looks_like]
        blows = (Blow(like.blows[0].name, self.attack),)
        creature = Creature(trimmed(self.name), like.art, self.life, blows, self.defence, self.experience)
        add(saga, Additions(creatures={id: creature}))
        _set_upon(saga, party, id, self.count, dice)


@form("flag", PARTY_IN_VIEW, order=60, when="in_a_fight")
@form("octagon-x", PARTY_IN_VIEW, order=70, on="foe", key="end_fight")
class CallOffFight(ForParty, frozen=True):
    """The foes run or yield, and leave nothing. Those that the campaign put here count as beaten."""

    def validate_party(self, saga: Saga, party: Party) -> None:
        if party.fight is None:
            raise Refused("no-fight")

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        assert party.fight is not None
        party.fight.foes = [foe for foe in party.fight.foes if not foe.life]


@form("zap", PARTY_IN_VIEW, Select("encounter", "encounters"), order=40, forecast=True)
class SpringEncounter(ForParty, frozen=True):
    encounter: str

    def validate_party(self, saga: Saga, party: Party) -> None:
        require_one_of("encounter", self.encounter, saga.content.encounters)
        if party.fight is not None:
            raise Refused("not-now")

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        apply(saga, party, saga.holder(party, "leader"), [Effect("fight", self.encounter)], dice)


@form(
    "dices",
    PARTY_IN_VIEW,
    WordSelect("attribute", "attribute-", ("perception", "dexterity", "strength", "mobility")),
    NumberInput("number", label="to_reach"),
    TextInput("trap", optional=True, example="example-trap"),
    Select("heroes", "rollers"),
    TextInput("effects", label="failure", optional=True, notation="hurt 4, poison"),
    TextInput("rescue", optional=True, example="example-rescue"),
    Checkbox("asked", True),
    Checkbox("secret"),
    order=20,
    common=True,
)
class CallCheck(ForParty, frozen=True):
    """W27. It is typed as a `trap`, or picked as an `attribute` and a `number`."""

    trap: Trap | None = None
    heroes: tuple[int, ...] = ()
    """With none, everyone rolls."""
    effects: tuple[Effect, ...] = ()
    """On a failure."""
    rescue: Trap | None = None
    secret: bool = False
    attribute: Attribute = "perception"
    number: int = 12
    asked: bool = False
    """Each player presses to roll. A bot's character rolls at once."""

    @property
    def hazard(self) -> Hazard:
        return Hazard("", self.trap or Trap(self.attribute, self.number, "", ""), self.effects, self.rescue)

    def validate_party(self, saga: Saga, party: Party) -> None:
        for trap in filter(None, (self.hazard.trap, self.rescue)):
            require_between("number", trap.number, 1, 99)
            require_text(trap.success + trap.failure, 400, may_be_empty=True)
        for id in self.heroes:
            require_one_of("heroes", id, [hero.id for hero in saga.members(party)])
        require_effects(saga, self.effects)

    def run(self, saga: Saga, dice: Dice) -> None:
        """A secret one leaves no trace unless its consequence does, so the world answers only to that."""
        party = saga.parties[self.party]
        heroes = [hero for hero in saga.members(party) if hero.id in self.heroes or not self.heroes]
        trap = (hazard := self.hazard).trap
        if not self.secret:
            asked = tuple(hero.id for hero in heroes if self.asked and hero.seat not in saga.bots)
            if asked:
                saga.report(party, CheckCalled(asked, trap.attribute, trap.number))
                saga.checks += tuple((id, hazard) for id in asked)
            saga.settle(party)
            saga.then(*(Brave(hero.id, hazard) for hero in heroes if hero.id not in asked))
            return
        failed = []
        for hero in heroes:
            bonus, need = saga.sheet(hero).attributes[trap.attribute], trap.number
            roll = Roll(dice.roll(Question("trap", 10, cuts=(need - bonus,), hidden=True)), bonus, need)
            tell_gm(saga, events.SecretlyTried(hero.id, trap, roll))
            failed += [] if roll.passed else [hero]
        if failed and self.effects:
            saga.settle(party)
            for hero in failed:
                apply(saga, party, hero, self.effects, dice)


@form(
    "lock",
    PARTY_IN_VIEW,
    TextInput("name", label="locked"),
    NumberInput("strength", 9),
    NumberInput("resistance", 10),
    TextInput("effects", label="opening", optional=True, notation="earn 20, give healing_potion"),
    order=50,
)
class SetLock(ForParty, frozen=True):
    """W25: something locked, where the party stands."""

    name: str
    strength: int
    resistance: int
    effects: tuple[Effect, ...] = ()
    """When it opens."""

    def validate_party(self, saga: Saga, party: Party) -> None:
        require_text(self.name, NAME_LIMIT)
        require_between("strength", self.strength, 0, 99)
        require_between("resistance", self.resistance, 0, 99)
        require_effects(saga, self.effects)

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        spot, chest = (
            here(saga, party).spot,
            Chest(trimmed(self.name), Lock(self.strength, self.resistance), self.effects),
        )
        saga.locks = {**saga.locks, spot: (*saga.locks.get(spot, ()), chest)}
        saga.report(party, events.LockSet(chest.name, self.strength, self.resistance))
