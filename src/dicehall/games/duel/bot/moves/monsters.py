"""M29, M32: whether a monster earns its upkeep."""

from dicehall.games.duel.bot.odds import lands, wins_bout, works
from dicehall.games.duel.bot.outlook import Outlook
from dicehall.games.duel.rules.model.pieces import BREEDS, Kind, Piece

_OUT_OF_REACH = 0.6
"""What is left of a threat for each step that it falls short by."""
_GANGS_UP = 0.3
_TURNS_OF_SERVICE = 2
_CAUGHT = 0.7
"""That its prey is still there when a new monster can first act."""
_BLUFF = 0.45
"""An illusion, beside the real thing."""


def service(outlook: Outlook, monster: Piece) -> float:
    """The worth of having it for one more turn."""
    worth = max([_threat(outlook, monster, foe) for foe in outlook.foes], default=0)
    return _BLUFF * worth if outlook.is_illusion(monster) else worth


def summoning_worth(outlook: Outlook, kind: Kind, field: int, fake: bool) -> float:
    """After its upkeep. One power goes on the spell itself."""
    duel = outlook.duel
    if fake and any(foe.field == field for foe in outlook.foes):
        return 0
    monster = Piece(len(duel.kinds), outlook.side, kind, field, BREEDS[kind].life)
    turns = min(_TURNS_OF_SERVICE, outlook.power - 1)
    return turns * ((_BLUFF if fake else _CAUGHT) * service(outlook, monster) - outlook.price / 2)


def _threat(outlook: Outlook, monster: Piece, foe: Piece) -> float:
    duel, breed = outlook.duel, BREEDS[monster.kind]
    short = outlook.steps(foe.field, monster.field) - breed.steps_to_act
    blow = wins_bout(duel.strength(monster) - duel.strength(foe)) + _GANGS_UP
    chances = [0 if duel.wields(foe, "spear") else blow * _OUT_OF_REACH ** max(0, short)]
    for spell in breed.free_spells:
        chance = works(duel, monster) * lands(duel, foe, spell)
        chances.append(chance * _OUT_OF_REACH ** max(0, short - spell.range))
    return max(chances) * outlook.wound(foe)
