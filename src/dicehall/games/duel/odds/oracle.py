"""What a deed or an answer puts at stake."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from dicehall.display.oracle import Odds, Oracle, Stake
from dicehall.engine import Event, Move
from dicehall.games.duel.bot.imagining import imagine, sample
from dicehall.games.duel.bot.learned.value import fortune
from dicehall.games.duel.odds.playout import play_through
from dicehall.games.duel.rules import events
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.exploration.items import ThrowOrb
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.phases.answers import Answer, ReleaseInAnswer
from dicehall.games.duel.rules.phases.resolving import Release
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.state import Duel
from dicehall.games.duel.rules.view import DuelView
from dicehall.games.duel.table.names import Names

_DEEDS = (Attack, Cast, Answer, Release, ReleaseInAnswer, ThrowOrb)
_ORDER = ("hurt", "falls", "works", "fails", "won", "lost")
_SECRET_TRAP, _SUMMONS_MET = ("trap", -1), ("real", -1)


class DuelOracle(Oracle[DuelView]):
    def odds(self, view: DuelView, moves: Sequence[Move]) -> Iterator[Odds]:
        duel = sample(view, Random(0), bluffs=0)  # Whatever turns on what it invents is left out, or said.
        for move in moves:
            yield self._odds(view, duel, move)

    def fortune(self, view: DuelView) -> float | None:
        return fortune(imagine(view), view.seat or 0) if view.round else None

    def _odds(self, view: DuelView, duel: Duel, move: Move) -> Odds:
        words, names = self.words, Names(self.words, view)
        if isinstance(move, Search) and view.pieces[move.piece].field in view.face_down:
            return Odds(notes=[words("caveat-face-down")])
        if not (isinstance(move, _DEEDS) or (isinstance(move, Walk) and _is_perilous(view, move))):
            return Odds()
        found = play_through(duel, view, move, partial(_stakes, view, move))
        if _SECRET_TRAP in found:
            return Odds(notes=[words("caveat-trap")])
        notes = [] if isinstance(move, Answer | ReleaseInAnswer | Walk) else ["unanswered"]
        notes += ["real"] if found.pop(_SUMMONS_MET, None) else []
        if not any(kind in ("hurt", "falls") for kind, _ in found):
            notes = [note for note in notes if note == "real"]
        stakes = []
        for kind, id in sorted(
            found, key=lambda stake: (_harms_us(view, *stake), _ORDER.index(stake[0]), stake[1])
        ):
            piece = names.piece(id) if id in view.pieces else ""
            stakes.append(
                Stake(found[kind, id], words(f"stake-{kind}", piece=piece), not _harms_us(view, kind, id))
            )
        return Odds(stakes, [words(f"caveat-{note}") for note in notes])


def _is_perilous(view: DuelView, walk: Walk) -> bool:
    end = walk.path[-1]
    traps = (spell.field for spell in view.lasting if spell.form == "trap" and spell.side != view.seat)
    return end == view.features.get("pitfall") or end in view.walls or end in traps


def _meets_summons(view: DuelView, told: list[Event]) -> bool:
    """Of the rival's, which could be an illusion."""
    summoned = {spell.piece for spell in view.lasting if spell.form == "monster" and spell.side != view.seat}
    touched = (getattr(event, role, -1) for event in told for role in ("piece", "victim", "attacker"))
    return not summoned.isdisjoint(touched) or any(isinstance(event, events.WallTried) for event in told)


def _harms_us(view: DuelView, kind: str, id: int) -> bool:
    if id in view.pieces:
        return not view.are_foes(view.seat or 0, view.pieces[id].side)
    return kind in ("fails", "lost")


def _stakes(view: DuelView, move: Move, told: list[Event]) -> Iterator[tuple[str, int]]:
    """Each with the piece that it is about, or else -1. Two are caveats instead."""
    if _meets_summons(view, told):
        yield _SUMMONS_MET
    for event in told:
        match event:
            case events.MagicRolled() if (
                isinstance(move, Cast | Answer) and event.casting.actor == move.piece
            ):
                yield "works" if event.face <= event.magic else "fails", -1
            case events.TrapSprung() if event.trap.side != view.seat:
                yield _SECRET_TRAP
            case events.Wounded() if event.loss:
                yield "hurt", event.piece
            case events.Fell() if event.piece in view.pieces:
                yield "falls", event.piece
            case events.Ended() if event.winners:
                yield "won" if view.seat in event.winners else "lost", -1
