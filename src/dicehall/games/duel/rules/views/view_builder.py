"""M5: what one seat knows of a duel, built up from nothing."""

from msgspec.structs import replace

from dicehall.games.duel.rules.choices import Choice
from dicehall.games.duel.rules.model.deeds import veiled
from dicehall.games.duel.rules.model.pieces import SIDES, Piece
from dicehall.games.duel.rules.model.runes import Rune
from dicehall.games.duel.rules.phases.answers import Answering
from dicehall.games.duel.rules.state import Duel
from dicehall.games.duel.rules.view import DuelView, LaidOpen, SeenPiece

_UNKNOWN: tuple[Rune, ...] = ("unknown",)
_SETTLING = (4, 5)


def look(duel: Duel, seat: int | None) -> DuelView:
    """Once the duel is over, there is nothing left to hide."""
    known = SIDES if duel.house.open_hands or duel.outcome is not None else (seat,)
    return _view(duel, seat, known)


def revealed(duel: Duel) -> DuelView:
    return replace(_view(duel, None, SIDES), laid_open=LaidOpen(duel.hands, duel.face_down.copy()))


def _view(duel: Duel, seat: int | None, known: tuple[int | None, ...]) -> DuelView:
    choice = duel.agenda[-1] if duel.agenda else None
    return DuelView(
        seat=seat,
        board=duel.content,
        house=duel.house,
        kinds=duel.kinds,
        pieces={id: _seen(duel, piece, piece.side in known) for id, piece in duel.pieces.items()},
        power=tuple(duel.power),
        hand=() if seat is None else duel.hands[seat],
        face_down=tuple(duel.face_down),
        face_up=duel.face_up.copy(),
        features=duel.features.copy(),
        lair=duel.lair,
        shown=duel.shown,
        lasting=tuple(spell if spell.side in known else spell.as_seen() for spell in duel.lasting),
        walls=frozenset(duel.walls()),
        deeds={n: deed if deed.side in known else veiled(deed) for n, deed in duel.deeds.items()},
        prey=tuple(piece.id for piece in duel.prey()),
        first_side=duel.first_side,
        round=duel.round,
        active=duel.active,
        moved=duel.moved,
        dazzled=duel.dazzled,
        assisted=duel.assisted,
        redealt=duel.redealt,
        offered_alliance=0 < duel.turn == duel.alliance_offered_in,
        choice=choice if isinstance(choice, Choice) else None,
        resumes=_resumes(duel) if isinstance(choice, Choice) and choice.phase in _SETTLING else None,
        attacked=isinstance(choice, Answering) and bool(choice.threats(duel)),
        waiting=duel.to_act(),
        auto_pass=seat in duel.auto_pass,
        allied=duel.allied,
        hid=tuple([side for side in duel.hid if side in known]),
        escaped=duel.escaped.copy(),
        outcome=duel.outcome,
        resigning_side=duel.resigning_side,
    )


def _resumes(duel: Duel) -> Choice | None:
    choices = (task for task in reversed(duel.agenda) if isinstance(task, Choice))
    return next((choice for choice in choices if choice.phase not in _SETTLING), None)


def _seen(duel: Duel, piece: Piece, known: bool) -> SeenPiece:
    return SeenPiece(
        piece.id,
        piece.side,
        piece.kind,
        piece.field,
        piece.life,
        duel.full_life(piece),
        duel.magic(piece),
        duel.strength(piece),
        piece.runes if known else _UNKNOWN * len(piece.runes),
        piece.items,
        piece.spent,
        piece.fresh,
    )
