"""What a hero does for the party unasked: healing, sharing, and spending a charge where it counts."""

from collections.abc import Sequence

from dicehall.engine import Move
from dicehall.games.delve.bot.risks import chance, is_keeper, prowess, room_price
from dicehall.games.delve.rules.combat.fights import Blast
from dicehall.games.delve.rules.combat.parley import Hypnotise
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.model.content import BOON, PEACE, POTION
from dicehall.games.delve.rules.model.skills import SKILLS
from dicehall.games.delve.rules.party.free_moves import DrinkElixir, Give, Heal, UsePotion
from dicehall.games.delve.rules.view import DelveView

_HELPS = frozenset({DrinkElixir, Heal, UsePotion, Give, Hypnotise, Blast, Foresee})


def help_out(view: DelveView, moves: Sequence[Move]) -> Move | None:
    helps = [(_worth(view, move), move) for move in moves if type(move) in _HELPS]
    worth, best = max(helps, key=lambda each: each[0], default=(0, None))
    return best if worth > 0 else None


def _worth(view: DelveView, move: Move) -> float:
    match move:
        case DrinkElixir():
            return 9
        case Heal(on=on):
            return 8 - view.heroes[on].lives if _should_heal(view, move) else 0
        case UsePotion(on=on):
            return 5 if view.heroes[on].lives == 1 else 0
        case Give():
            return 4 if _should_give(view, move) else 0
        case Hypnotise():
            return 3 if _should_hypnotise(view, move) else 0
        case Blast():
            return _blast_worth(view, move)
        case Foresee(_, exit):
            room = view.rooms[exit.room]
            return 1 if not room.foes and sum(way.to is None for way in room.exits) > 1 else 0
    return 0


def _should_heal(view: DelveView, heal: Heal) -> bool:
    """A charge is kept for a last life or the best fighter, unless it could die with the healer."""
    patient = view.heroes[heal.on]
    if patient.lives == 1 or view.heroes[heal.hero].lives == 1:
        return True
    if not patient.bot:
        return patient.lives == 2
    others = [hero for hero in view.present(patient.room) if hero.id != heal.hero and not hero.cursed]
    return prowess(patient) == max(map(prowess, others))


def _should_give(view: DelveView, give: Give) -> bool:
    giver, taker, thing = view.heroes[give.hero], view.heroes[give.to], give.thing
    if thing == POTION:
        return giver.cursed and not taker.cursed
    if thing.kind != "charm":
        return False
    # A charm goes where it adds to a skill. One that a person handed over is not handed back.
    talented = any(SKILLS[skill].helps == thing.name for skill in taker.skills)
    also = any(SKILLS[skill].helps == thing.name for skill in giver.skills)
    return talented and not also and taker.bot


def _should_hypnotise(view: DelveView, spell: Hypnotise) -> bool:
    """The last charge is kept for a fight or a boon."""
    sage = view.heroes[spell.hero]
    room = view.rooms[sage.room]
    parley = room.parleys[spell.offer]
    if parley.difficulty < 4 or parley.gives == (POTION,):
        return False
    spared = room_price(view.present(room.id), room) if PEACE in parley.gives else 0
    return sage.charges["hypnosis"] > 1 or spared >= 1 or BOON in parley.gives


def _blast_worth(view: DelveView, blast: Blast) -> float:
    sage = view.heroes[blast.hero]
    room, company = view.rooms[sage.room], view.present(sage.room)
    if any(PEACE in parley.gives for parley in room.parleys.values()) and not room.wanderers:
        return 0  # A blast would end the talking.
    foe = view.foe(blast.hero, blast.slot)
    if "soulcatcher" in sage.skills and foe.lives == 1:
        return 2.5
    hit = chance(foe.monster.strength, max(hero.bonuses["combat"] for hero in company))
    desperate = all(hero.lives == 1 and not hero.followers for hero in company)
    guardian = foe.max_lives > 1 and (room.has_treasure or is_keeper(foe.monster))
    keeps_last = "soulcatcher" in sage.skills and sage.charges["destruction"] == 1
    if desperate or (not keeps_last and (hit <= 1 / 6 or guardian)):
        return 2 - hit
    return 0
