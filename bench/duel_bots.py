"""The duel's `hard` bot against `normal`, and against OpenSpiel's ISMCTS bot at equal thinking time."""

import argparse
from random import Random
from statistics import fmean
from time import process_time

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from bench.duel_balance import show, show_match, show_share
from dicehall.adapters.openspiel import SpielState, load
from dicehall.bots import Bot
from dicehall.bots.workers import worker_pool
from dicehall.games.duel.bot.hard import HardBot
from dicehall.lab.executors import cores

AGAINST_NORMAL, AGAINST_ISMCTS = 400, 50


def against_ismcts(seed: int) -> tuple[float, float, float]:
    """`hard`'s score, and the processor time of each bot.

    ISMCTS spends all the time by which it is behind `hard`, on random games played to the end. While it is
    ahead it has no simulation to go by, and picks at random.
    """
    game, random, hard, ours = load("duel"), Random(seed), HardBot(seed), seed % 2
    luck = np.random.RandomState(seed)
    evaluator = mcts.RandomRolloutEvaluator(1, luck)
    state, spent, each = game.new_initial_state(), [0.0, 0.0], 0.05
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            continue
        began, mine, legal = process_time(), state.current_player() == ours, state.legal_actions()
        if mine:
            _play(state, hard, ours)
        elif legal[1:] and spent[0] > spent[1]:
            simulations = 2 + int((spent[0] - spent[1]) / each)
            state.apply_action(
                ismcts.ISMCTSBot(game, evaluator, 2, simulations, random_state=luck).step(state)
            )
            each = (process_time() - began) / simulations
        else:
            state.apply_action(random.choice(legal))
        spent[not mine] += process_time() - began
    return (state.returns()[ours] + 1) / 2, spent[0], spent[1]


def _play(state: SpielState, bot: Bot, seat: int) -> None:
    """A whole move, word by word. No action stands for a command, so it takes the offered hand-out."""
    moves = state.node.state.moves(seat)
    move = bot.choose(state.node.state.view(seat), moves)
    while True:
        state.apply_action(state.node.partial.action_for(move if move in moves else moves[0]))
        if not state.node.said:
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="*", default=["normal", "ismcts"])
    parser.add_argument("--workers", type=int, default=cores())
    asked = parser.parse_args()
    with worker_pool(asked.workers) as pool:
        if "normal" in asked.rivals:
            show_match(pool, "hard", "normal", AGAINST_NORMAL, least=0.8)
        if "ismcts" in asked.rivals:
            scores, ours, theirs = zip(*pool.map(against_ismcts, range(AGAINST_ISMCTS)), strict=True)
            print(f"`hard` against ISMCTS, {AGAINST_ISMCTS} games with seats swapped")
            show_share("wins", (score == 1 for score in scores), "80% or more", lambda share: share >= 0.8)
            show("seconds a game, `hard`", f"{fmean(ours):.1f}")
            show("seconds a game, ISMCTS", f"{fmean(theirs):.1f}")


if __name__ == "__main__":
    main()
