"""What the foes are likely to do to a piece before its side moves again. These worths are mostly losses."""

from dicehall.games.duel.bot.bouts import gang_worths, melee_worth
from dicehall.games.duel.bot.memory import WOUNDING, known_runes, makes
from dicehall.games.duel.bot.odds import MEAN_D3, lands, works
from dicehall.games.duel.bot.outlook import MASTERS_LIFE, Outlook
from dicehall.games.duel.rules.exploration.entering import snares
from dicehall.games.duel.rules.magic.casting import may_cast
from dicehall.games.duel.rules.model.pieces import BEAST, BREEDS, FIREBALL, Piece

_HOLDS_SPELL = 0.5
"""That a mage with power has a spell that wounds."""
_UNSHOWN = 0.07
"""The same, for each rune that it has yet to show."""
THEIR_PRICE = 0.5 * MASTERS_LIFE
"""A spell that it draws is one that cannot be cast later."""
_BEAST_CASTS = (0.8, 0.8, 0.8, 0.6, 0.5, 0.35, 0.15, 0.05)
"""That its spell wounds the nearest piece, by the steps between them before it moves."""
_NOT_NEAREST = 0.25
"""What is left of that danger when it has nearer prey."""
_TRAP_WOUNDS, _THROWS_ORB = 0.8, 0.5


def danger(outlook: Outlook, piece: Piece, field: int) -> float:
    """What standing there adds to the side's losses."""
    if outlook.last_stand:
        return 0
    friends = [other for other in outlook.duel.on(field) if other is not piece and not outlook.is_foe(other)]
    return _peril(outlook, field, [*friends, piece], piece) - _peril(outlook, field, friends, piece)


def hazard(outlook: Outlook, piece: Piece, field: int) -> float:
    """Of ending a move there: the Pitfall, or a trap."""
    duel = outlook.duel
    worth = outlook.wound(piece, MEAN_D3) if duel.features.get("pitfall") == field else 0
    if duel.lasting:
        traps = sum(snare.form == "trap" and snare.field == field for snare in snares(duel, piece.side))
        worth += _TRAP_WOUNDS * traps * outlook.wound(piece)
    return worth


def blows(outlook: Outlook, field: int, pieces: list[Piece]) -> float:
    """From the rival's pieces, who pick their victim, and attack only if it pays."""
    if not (gang := [foe for foe in outlook.strikers.get(field, ()) if foe.id != BEAST]):
        return 0
    worth = min([min(gang_worths(outlook, gang, piece, [])) for piece in pieces])
    if any(outlook.duel.wields(foe, "orb") for foe in gang):
        worth += _THROWS_ORB * min([outlook.wound(piece) for piece in pieces])
    return worth


def spellfire(outlook: Outlook, field: int, pieces: list[Piece]) -> float:
    """The rival's runes are secret, so any spell is taken for a fireball."""
    duel, worth = outlook.duel, 0.0
    burns = sum([lands(duel, piece, FIREBALL) * outlook.wound(piece) for piece in pieces])
    for foe in outlook.foes:
        breed = BREEDS[foe.kind]
        steps = outlook.steps(foe.field, field) - breed.steps_to_act
        if foe.is_mage and steps <= FIREBALL.range and may_cast(duel, foe):
            worth += _holds_spell(outlook, foe, steps) * min(0, works(duel, foe) * burns + THEIR_PRICE)
        elif any(steps <= spell.range for spell in breed.free_spells):
            worth += works(duel, foe) * burns
    return worth


def _holds_spell(outlook: Outlook, mage: Piece, steps: int) -> float:
    """The chance that it has one that wounds at this distance."""
    if not outlook.style.remembers:
        return _HOLDS_SPELL
    runes = known_runes(outlook.duel, mage)
    if any(makes(runes, spell) and steps <= spell.range for spell in WOUNDING):
        return 1
    return min(1, outlook.style.suspicion * _UNSHOWN * max(0, mage.runes.count("unknown") - len(runes)))


def _peril(outlook: Outlook, field: int, pieces: list[Piece], mover: Piece) -> float:
    if not pieces:
        return 0
    return (
        blows(outlook, field, pieces)
        + outlook.style.spellfire * spellfire(outlook, field, pieces)
        + outlook.style.mauling * _mauling(outlook, field, pieces, mover)
    )


def _mauling(outlook: Outlook, field: int, pieces: list[Piece], mover: Piece) -> float:
    """M57: the Beast goes for whoever is nearest, and fights everyone there."""
    if (beast := outlook.beast) is None or (steps := outlook.steps(beast.field, field)) >= len(_BEAST_CASTS):
        return 0
    worth = _BEAST_CASTS[steps] * sum([outlook.wound(piece) for piece in pieces])
    if beast in outlook.strikers.get(field, ()):
        worth += melee_worth(outlook, [(BEAST, piece.id) for piece in pieces])
    others = (other for other in outlook.duel.pieces.values() if other is not beast and other is not mover)
    screened = any(outlook.steps(beast.field, other.field) < steps for other in others)
    return _NOT_NEAREST * worth if screened else worth
