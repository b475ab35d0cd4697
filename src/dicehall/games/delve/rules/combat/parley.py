"""D17: one try at each offer, in a room or in the town."""

from dicehall.engine import Dice, Offers, Prompt
from dicehall.games.delve.rules.combat.wounds import restore_life
from dicehall.games.delve.rules.events import PeaceMade, Roll, Talked
from dicehall.games.delve.rules.exploration.settle import Settle, receive
from dicehall.games.delve.rules.model.content import HEAL, PEACE
from dicehall.games.delve.rules.model.hero import HEROES, Hero
from dicehall.games.delve.rules.offers import HeroMove
from dicehall.games.delve.rules.state import Delve


class Talk(HeroMove, frozen=True):
    offer: int

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        parley = delve.content.rooms[hero.room].parleys[self.offer]
        roll = delve.check(HEROES[hero.id], "charisma", parley.difficulty, dice, against=parley)
        conclude(delve, hero, self.offer, roll)


class Hypnotise(HeroMove, frozen=True):
    """D46: a charge wins the check."""

    offer: int

    def run(self, delve: Delve, dice: Dice) -> None:
        hero = delve.heroes[self.hero]
        hero.charge("hypnosis", -1)
        conclude(delve, hero, self.offer, None)


def conclude(delve: Delve, speaker: Hero, offer: int, roll: Roll | None) -> None:
    room, plan = delve.rooms[speaker.room], delve.content.rooms[speaker.room]
    parley = plan.parleys[offer]
    room.parleys = tuple(other for other in room.parleys if other != offer)
    delve.tell(Talked(speaker.id, parley, plan.monsters[0] if plan.monsters else None, roll))
    if roll is not None and not roll.passed:
        return
    if PEACE in parley.gives and room.lives:
        room.clear_monsters()
        delve.tell(PeaceMade())
    delve.then(*[WhoIsHealed(room.id)] * parley.gives.count(HEAL), Settle(room.id))
    receive(delve, speaker, [gift for gift in parley.gives if gift not in (PEACE, HEAL)])


class WhoIsHealed(Prompt[Delve], frozen=True):
    room: str

    def offers(self, delve: Delve) -> Offers:
        present = delve.present(self.room)
        return Offers.to(delve.leader(present), [TakeHealing(h.id) for h in present if h.can_be_healed])


class TakeHealing(HeroMove, frozen=True):
    def run(self, delve: Delve, dice: Dice) -> None:
        restore_life(delve, self.hero, "gift", by=self.hero)
