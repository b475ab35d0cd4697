"""Which moves told their player nothing of the rival or the library, and so may be taken back unasked."""

from collections.abc import Sequence

from dicehall.engine import Event
from dicehall.games.duel.rules import events as e
from dicehall.games.duel.rules.alliance import Courted
from dicehall.games.duel.rules.phases.power import Upkeep
from dicehall.games.duel.rules.turn import Acting, Moving, Tidying
from dicehall.games.duel.rules.view import DuelView

_ROUTINE = (
    *(e.Arranged, e.TurnBegan, e.PowerChanged, e.UpkeepPaid, e.Announced, e.Dazzled),
    *(e.AllianceOffered, e.AllianceAnswered),
)


def harmless(before: DuelView, after: DuelView, events: Sequence[Event]) -> bool:
    announced = sum(isinstance(event, e.Announced) for event in events)
    return (
        after.outcome is None
        and len(after.deeds) == len(before.deeds) + announced  # Nothing has resolved.
        and all(_shows_nothing(before, event) for event in events)
        and not _could_ask_rival(before, after, events)
    )


def _shows_nothing(before: DuelView, event: Event) -> bool:
    match event:
        case e.Walked(path=path):
            return _doubtful_fields(before).isdisjoint(path[1:])
        case e.RunePassed(freely=freely) | e.ItemPassed(freely=freely):
            return freely
        case e.SpellEnded(fate=fate):
            return fate in ("dismissed", "unpaid", "expired")
        case e.Healed(cause=cause):
            return cause == "water_of_life"
    return isinstance(event, _ROUTINE)


def _doubtful_fields(view: DuelView) -> set[int | None]:
    """M32: a rival's Summon that does not vanish when it is met has shown itself to be real."""
    return {
        spell.field if spell.piece is None else view.pieces[spell.piece].field
        for spell in view.lasting
        if spell.form in ("monster", "wall") and spell.side != view.seat
    }


def _could_ask_rival(before: DuelView, after: DuelView, events: Sequence[Event]) -> bool:
    """M9: a rival may pass by themselves, and then being asked or skipped tells what they hold."""
    turns = [event.side for event in events if isinstance(event, e.TurnBegan)]
    if not turns and after.choice == before.choice:
        return False
    if isinstance(before.choice, Courted) or isinstance(after.choice, Courted):
        return not isinstance(after.choice, Courted | Moving) or bool(turns)
    if before.active != before.seat or before.allied or _passes_suspended(before, after, bool(turns)):
        return True
    if turns:
        return len(turns) > 1 or not isinstance(after.choice, Upkeep | Moving)
    return not isinstance(after.choice, Upkeep | Moving | Acting | Tidying)


def _passes_suspended(before: DuelView, after: DuelView, turn_ended: bool) -> bool:
    """M35: the rival's chance to release comes as phase 2 closes."""
    was_open, is_open = (isinstance(view.choice, Upkeep | Moving) for view in (before, after))
    held = any(spell.form == "suspended" and spell.side != before.seat for spell in before.lasting)
    return held and was_open and (turn_ended or not is_open)
