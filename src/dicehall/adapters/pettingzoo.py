"""A game as a PettingZoo AEC environment, with action masks."""

from random import Random
from typing import Any

import numpy as np

from dicehall.adapters import needing
from dicehall.adapters.numbering import PartialMove, numbering, rewards
from dicehall.bots import Bot
from dicehall.catalog import load
from dicehall.engine import Dice, Move

with needing("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper


def env(game: str, seats: int | None = None, render_mode: str | None = None, **options: Any) -> Any:
    """The options are those of `Game.new`."""
    return OrderEnforcingWrapper(GameEnv(game, seats, render_mode, options))


class GameEnv(AECEnv):  # type: ignore[misc]
    _partial: PartialMove

    def __init__(
        self, game: str, seats: int | None, render_mode: str | None, options: dict[str, Any]
    ) -> None:
        super().__init__()
        self._rules, self._numbering, self._options = load(game), numbering(game), options
        self.metadata = {"name": f"dicehall_{game}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        if render_mode not in (None, "ansi"):
            raise ValueError(f"the only render mode is 'ansi', not {render_mode!r}")
        self.render_mode = render_mode
        self.action_names, self.feature_names = self._numbering.actions, self._numbering.features
        count = self._rules.default_seats if seats is None else seats
        self.possible_agents = [f"player_{seat}" for seat in range(count)]
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}
        self._seeds = Random()
        self.reset()  # Bad options are refused at once.

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With no seed, the game follows from the last seed given. `options` is not used."""
        if seed is not None:
            self._seeds.seed(int(seed))
        self._dice = Dice(self._seeds.getrandbits(63))
        self.agents = self.possible_agents.copy()
        self.game_state = self._rules.new(self._dice, seats=["human"] * len(self.agents), **self._options)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._played, self._over = 0, False
        self._intended: Move | None = None
        self._ask(after=-1)

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        choosing = seat == self._partial.seat and not self._over
        mask = np.zeros(len(self.action_names), np.int8)
        mask[self._partial.legal() if choosing else []] = 1
        vector = self._numbering.vector(self.game_state.view(seat), self._partial.said if choosing else ())
        return {"observation": vector, "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self._over:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("the game is not over, so the action cannot be None")
        partial, state = self._partial.after(int(action)), self.game_state
        if partial.move is None:
            self._partial = partial
            return
        state.play(partial.seat, partial.move, self._dice)
        self._played, self._intended = self._played + 1, None
        self._over = state.outcome is not None or self._played >= self._rules.move_cap
        if not self._over:
            self._ask(after=partial.seat)
            return
        (self.truncations if state.outcome is None else self.terminations).update(
            dict.fromkeys(self.agents, True)
        )
        self.rewards = dict(zip(self.agents, rewards(state, self._rules.cooperative), strict=True))
        self._accumulate_rewards()

    def action_of(self, bot: Bot) -> int:
        """What one of the game's own bots would do next in the selected agent's seat."""
        partial, state = self._partial, self.game_state
        moves = [move for _, move in partial.options]
        if self._intended not in moves:
            chosen = bot.choose(state.view(partial.seat), state.moves(partial.seat))
            # No action stands for a command, or for a move that the words so far have ruled out.
            self._intended = chosen if chosen in moves else moves[0]
        assert self._intended is not None
        return partial.action_for(self._intended)

    def render(self) -> str:
        """The selected agent's moves, each as its words."""
        worded = (" ".join(self.action_names[n] for n in words) for words, _ in self._partial.options)
        return (
            str(self.game_state.outcome) if self._over else "\n".join([f"{self.agent_selection}:", *worded])
        )

    def close(self) -> None:
        pass

    def _ask(self, after: int) -> None:
        """Seats that are waited for together take turns."""
        waiting = sorted(self.game_state.to_act())
        seat = next((seat for seat in waiting if seat > after), waiting[0])
        self._partial = self._numbering.partial(self.game_state, seat)
        self.agent_selection = self.possible_agents[seat]

    def _observation_space(self) -> Any:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (len(self.feature_names),), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.action_names),), np.int8),
        )
