"""A duel rebuilt from a seat's view, so that a bot can put its questions to the rules themselves."""

from random import Random

from dicehall.games.duel.bot.guessing import BLUFFS, invent_secrets
from dicehall.games.duel.bot.resuming import resume
from dicehall.games.duel.rules.model.pieces import Piece
from dicehall.games.duel.rules.playable import PlayableDuel
from dicehall.games.duel.rules.view import DuelView


def sample(view: DuelView, random: Random, bluffs: float = BLUFFS) -> PlayableDuel:
    """A whole duel that can be played on, and that gives this seat this view and the same moves.

    What the view does not show is invented. `bluffs` is the chance that a rival's Summon is an illusion,
    where it could be one.
    """
    duel = imagine(view)
    duel.face_up, duel.features, duel.deeds = view.face_up.copy(), view.features.copy(), view.deeds.copy()
    duel.escaped, duel.outcome, duel.resigning_side = view.escaped.copy(), view.outcome, view.resigning_side
    duel.dazzled, duel.redealt = view.dazzled, view.redealt
    duel.numbered = max([0, *view.deeds, *(spell.number for spell in view.lasting)])
    duel.auto_pass = (view.seat,) if view.auto_pass and view.seat is not None else ()
    duel.assisted, duel.hid = view.assisted, view.hid
    invent_secrets(duel, view, random, bluffs)
    resume(duel, view)
    return duel


def imagine(view: DuelView) -> PlayableDuel:
    """It holds no secret, since the view has none, and it cannot be played."""
    return PlayableDuel(
        content=view.board,
        seats=len(view.power),
        agenda=[],
        house=view.house,
        pieces={
            id: Piece(id, p.side, p.kind, p.field, p.life, p.runes, p.items, p.spent, p.fresh)
            for id, p in view.pieces.items()
        },
        power=list(view.power),
        kinds=view.kinds,
        face_down=dict.fromkeys(view.face_down, ()),
        face_up=view.face_up,
        features=view.features,
        lair=view.lair,
        shown=view.shown,
        lasting=view.lasting,
        deeds=view.deeds,
        first_side=view.first_side,
        round=view.round,
        active=view.active,
        moved=view.moved,
        allied=view.allied,
        escaped=view.escaped,
    )
