"""Phase 2: a field is judged by the errand, the danger, and what the piece could do there this turn."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from dicehall.games.duel.bot.bouts import attack_worth, helpers_of
from dicehall.games.duel.bot.dangers import danger, hazard
from dicehall.games.duel.bot.errands import Errand, errands, progress
from dicehall.games.duel.bot.moves.actions import Action, action_worth
from dicehall.games.duel.bot.outlook import Outlook
from dicehall.games.duel.rules.exploration.entering import snares
from dicehall.games.duel.rules.exploration.items import ThrowOrb
from dicehall.games.duel.rules.exploration.searching import Search, holds_tokens
from dicehall.games.duel.rules.magic.aims import aims, takes_field
from dicehall.games.duel.rules.magic.casting import Cast, free_casts, may_cast
from dicehall.games.duel.rules.model.board import FAR
from dicehall.games.duel.rules.model.pieces import BREEDS, Piece
from dicehall.games.duel.rules.model.runes import Spell, spells
from dicehall.games.duel.rules.phases.acting import Leave
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.state import Hand

_BLUFF_CALLED = 1.0
_EFFORT = 0.1
"""What a walk must gain, so that nobody paces between fields that are much alike."""


def best_walk(gains: Iterable[tuple[Walk, float]]) -> Walk | None:
    best, gain = max(gains, key=lambda pair: pair[1], default=(None, 0))
    return best if gain > _EFFORT else None


def walk_gains(outlook: Outlook, walks: Sequence[Walk]) -> Iterator[tuple[Walk, float]]:
    """Beside staying put."""
    duel, goals = outlook.duel, errands(outlook) if walks else {}
    staying: dict[int, float] = {}
    for walk in walks:
        piece, field = duel.pieces[walk.piece], walk.path[-1]
        errand = goals.get(piece.id)
        if field in outlook.walls and not _tries_wall(outlook, piece, errand):
            continue
        if piece.id not in staying:
            staying[piece.id] = _field_worth(outlook, piece, errand, piece.field, acts=True)
        dazzled = any(snare.form == "blaze" and snare.field == field for snare in snares(duel, piece.side))
        acts = len(walk.path) <= BREEDS[piece.kind].steps_to_act and not dazzled
        worth = _field_worth(outlook, piece, errand, field, acts) + hazard(outlook, piece, field)
        yield walk, worth - staying[piece.id]


def _tries_wall(outlook: Outlook, piece: Piece, errand: Errand | None) -> bool:
    """It may be an illusion. Only an unhurt mage with no way round finds out, and so only once."""
    unhurt = piece.is_mage and piece.life >= outlook.duel.full_life(piece)
    return unhurt and errand is not None and outlook.steps(piece.field, errand.field) == FAR


def _field_worth(outlook: Outlook, piece: Piece, errand: Errand | None, field: int, acts: bool) -> float:
    worth = progress(outlook, piece, errand, field) + outlook.style.caution * danger(outlook, piece, field)
    if outlook.is_illusion(piece):
        return worth - (_BLUFF_CALLED if any(foe.field == field for foe in outlook.foes) else 0)
    if acts and not piece.spent and field not in outlook.walls:
        with outlook.supposing(piece, field):
            worth += max(
                [0, *_attacks(outlook, piece), *(action_worth(outlook, a) for a in _actions(outlook, piece))]
            )
    return worth


def _attacks(outlook: Outlook, piece: Piece) -> Iterator[float]:
    """The first piece to go in may count on one more to follow."""
    duel = outlook.duel
    if not (foes := duel.foes_beside(piece)):
        return
    helpers = helpers_of(outlook, piece)
    if not duel.moved:
        free = [own for own in outlook.own if not (own.fresh or own.spent or outlook.is_illusion(own))]
        near = [own for own in free if outlook.steps(piece.field, own.field) == 1]
        helpers += sorted(near, key=duel.strength)[-1:]
    yield from (attack_worth(outlook, piece, foe, helpers) for foe in foes)


def _actions(outlook: Outlook, piece: Piece) -> Iterator[Action]:
    """Those worth walking for. Listing every spell from every field would take too long."""
    duel = outlook.duel
    if not piece.is_mage:
        yield from free_casts(duel, piece)
        return
    if holds_tokens(duel, piece.field) and not any(other.is_mage for other in helpers_of(outlook, piece)):
        yield Search(piece.id)
    if duel.wields(piece, "orb"):
        yield from (ThrowOrb(piece.id, foe.id) for foe in duel.foes_beside(piece))
    if piece is outlook.master and piece.field in duel.content.exits:
        yield Leave(piece.id)
    if may_cast(duel, piece):
        for spell in _worth_a_walk(piece.runes, duel.house.transfer_rune):
            if spell.cost <= outlook.power:
                for aim, _ in aims(duel, piece, spell, spell.range):
                    yield Cast(piece.id, spell, aim, spell.cost)


@lru_cache(maxsize=256)
def _worth_a_walk(runes: Hand, transfer_rune: bool) -> list[Spell]:
    return [
        spell
        for spell in spells(runes, transfer_rune)
        if spell.overlay is None and spell.action not in ("defence", "hold", "illusion")
        if spell.is_fireball or not takes_field(spell)
    ]
