"""The agenda that a view implies: what is being decided, and all that follows it."""

from dicehall.engine import Prompt, Task
from dicehall.games.duel.rules.alliance import Courted
from dicehall.games.duel.rules.choices import Choice
from dicehall.games.duel.rules.combat.theft import Robbing
from dicehall.games.duel.rules.model.deeds import Casting, is_answer
from dicehall.games.duel.rules.model.pieces import WILD
from dicehall.games.duel.rules.phases.answers import Answering
from dicehall.games.duel.rules.phases.power import Upkeep
from dicehall.games.duel.rules.phases.resolving import Interjecting, LowerGuard, ResolveAll, SettleAll, settle
from dicehall.games.duel.rules.setup.dealing import DrawFirst, HandingOut
from dicehall.games.duel.rules.state import Duel
from dicehall.games.duel.rules.turn import (
    Acting,
    AfterMoving,
    Assisting,
    BeginRound,
    BeginTurn,
    Moving,
    Tidying,
    after_prowling,
)
from dicehall.games.duel.rules.view import DuelView


def resume(duel: Duel, view: DuelView) -> None:
    choice = view.choice
    if isinstance(choice, HandingOut):
        duel.then(choice, DrawFirst())
    elif choice is not None:
        order = (view.first_side, 1 - view.first_side, WILD)
        begun = order.index(view.active) + 1
        duel.turn = len(order) * (view.round - 1) + begun
        duel.alliance_offered_in = duel.turn * view.offered_alliance
        duel.then(*map(BeginTurn, order[begun:]), BeginRound())
        duel.then(*_rest_of_turn(duel, view.resumes or choice))
        if isinstance(choice, Answering):
            settle(duel, choice.coming)
            del duel.agenda[duel.agenda.index(choice) + 1 :]
        elif isinstance(choice, Robbing):
            duel.then(choice, ResolveAll(_unresolved(duel, view.resumes)), LowerGuard())
    duel.relist()


def _rest_of_turn(duel: Duel, choice: Choice) -> list[Task | Prompt]:
    """From this choice on."""
    walking: list[Task | Prompt] = [Moving(), AfterMoving()]
    acting: list[Task | Prompt] = [Acting(), *[Assisting()] * duel.allied, SettleAll(), Tidying()]
    match choice:
        case Upkeep():
            unpaid = [s for s in duel.lasting if s.form == "monster" and s.side == duel.active]
            return [choice, *[Upkeep(s.number) for s in unpaid if s.number > choice.summons], *walking]
        case Moving():
            return walking
        case Courted():
            return [choice, *walking]
        case Interjecting() if duel.active == WILD:
            rest = after_prowling(duel)
            return rest[rest.index(choice) :]
        case Interjecting():
            return [choice, *acting]
        case Acting() | Assisting() | Tidying():
            return acting[acting.index(choice) :]
    return []


def _unresolved(duel: Duel, resumes: Choice | None) -> tuple[int, ...]:
    """M35: in phase 3 only a release resolves, and what was announced before it waits."""
    announcing = isinstance(resumes, Acting | Assisting)
    return tuple(
        number
        for number, deed in duel.deeds.items()
        if not is_answer(deed)
        and (not announcing or (isinstance(deed, Casting) and deed.source == "released"))
    )
