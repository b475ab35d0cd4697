"""The duel: positions, and what came of a move on the real state."""

from itertools import islice

from dicehall.catalog import manifest
from dicehall.engine import ScriptedDice
from dicehall.games.duel.rules import events
from dicehall.games.duel.rules.choices import DONE
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.deeds import Aim, Leaving, Searching
from dicehall.games.duel.rules.model.pieces import FIREBALL
from dicehall.games.duel.rules.phases.answers import Answering
from dicehall.games.duel.rules.phases.resolving import ResolveAll, SettleAll
from dicehall.games.duel.table.names import Names
from tests.games.duel.rigged import rigged_play
from tests.games.duel.rules.position import BLUE, RAPTHUS, RED, SCLEROTICUS, WORKS, at, cast, duel

COVERS = {"attack", "cast", "answer", "walk", "release"}
_WORDS = manifest("duel").words("en")


def rigged():
    yield duel(scleroticus=at(1, life=2), features={"pitfall": 2}).state
    game = duel(scleroticus=at(2, "attack fire spear", life=2), rapthus=at(2, "talisman", life=1))
    game.to_phase(3)
    yield game.state

    game = duel(
        scleroticus=at(1, "defence attack fire reflect interrupt", life=1), rapthus=at(3, "attack fire")
    )
    game.turn_of(RED)
    game.to_phase(3)
    game.state.play(RED, Cast(RAPTHUS, FIREBALL, Aim(field=1), 1), ScriptedDice())
    assert isinstance(game.state.agenda[-1], Answering)
    yield game.state

    game = duel(scleroticus=at(1, "attack fire suspend"), rapthus=at(3, "talisman"))
    game.play(cast(SCLEROTICUS, "attack fire suspend"), dice=[WORKS])
    game.turn_of(RED)
    game.turn_of(BLUE)
    yield game.state


def played():
    for seed in range(20):
        for number, (state, seat, *_) in enumerate(islice(rigged_play(seed), 100)):
            if seat is not None and (number % 3 == 0 or isinstance(state.agenda[-1], Answering)):
                yield state


def is_weighed(move, odds):
    return bool(odds.stakes) or move.tag in ("attack", "cast", "answer", "throw_orb")


def as_assumed(state, seat, move, odds):
    """`None` where the page says that it does not count what is here: another deed, or a secret."""
    answering = isinstance(state.agenda[-1], Answering)
    secret = any(note.startswith("No odds") for note in odds.notes)
    bluff = any(spell.is_illusion and spell.side != seat for spell in state.lasting)
    searching = any(isinstance(deed, Searching | Leaving) for deed in state.deeds.values())
    # With more than two deeds coming, the real state has too many ways to go through.
    crowded = len(state.deeds) > (2 if answering else 0)
    return None if secret or bluff or searching or crowded else state


def outcome(start, seat, move, dice):
    """Everyone passes until the deed is done. Life is read off the pieces after each task."""
    state, found, names = start.clone(), set(), Names(_WORDS, start.view(seat))
    depth = len(state.agenda)
    if move.tag not in ("walk", "release"):
        depth = max(n for n, task in enumerate(state.agenda) if isinstance(task, ResolveAll | SettleAll))
    state.begin(seat, move)
    while len(state.agenda) > depth:
        if not state.busy:
            moves = state.moves(asked := state.to_act()[0])
            state.begin(asked, DONE if DONE in moves else moves[0])
            continue
        before = {id: (piece, piece.life) for id, piece in state.pieces.items() if id in start.pieces}
        for event in state.advance(dice, tasks=1):
            if isinstance(event, events.MagicRolled) and event.casting.actor == move.piece:
                found |= (
                    {"works" if event.face <= event.magic else "fails"} if hasattr(move, "cost") else set()
                )
            if isinstance(event, events.Fell) and event.piece in before:
                found.add((f"{names.piece(event.piece)} falls", event.piece))
        found |= {
            (f"{names.piece(id)} loses Life", id) for id, (now, was) in before.items() if now.life < was
        }
    if state.outcome and state.outcome.winners:
        found.add("you win the duel" if seat in state.outcome.winners else "you lose the duel")
    return found
