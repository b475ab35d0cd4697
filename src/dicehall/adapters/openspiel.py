"""A game between rivals as an OpenSpiel game, with a chance node for every roll."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

import numpy as np

from dicehall import catalog
from dicehall.adapters import needing
from dicehall.adapters.nodes import Node
from dicehall.adapters.numbering import numbering, rewards

with needing("openspiel"):
    import pyspiel

_WORDS_A_MOVE = 10


def load(game: str) -> Any:
    """With its default options. From then on, `pyspiel.load_game` also knows it, as `dicehall_GAME`."""
    return pyspiel.load_game(_register(game).short_name)


@cache
def _register(game: str) -> Any:
    rules, kinds = catalog.load(game), pyspiel.GameType
    numbering(game)  # Refuses a game that has no encoding.
    if rules.cooperative:
        raise ValueError(f"the OpenSpiel adapter is for games between rivals, and `{game}` is co-operative")
    kind = kinds(
        short_name=f"dicehall_{game}",
        long_name=f"Dicehall {game}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=rules.default_seats,
        min_num_players=rules.default_seats,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
    )
    # A class, since OpenSpiel frees its factories after Python has stopped, and a class outlives that.
    pyspiel.register_game(kind, type(kind.short_name, (SpielGame,), {"id": game, "kind": kind}))
    return kind


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    id: str
    kind: Any

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        rules, numbers = catalog.load(self.id), numbering(self.id)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(numbers.actions),
            max_chance_outcomes=numbers.observer.largest_die,
            num_players=rules.default_seats,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=_WORDS_A_MOVE * rules.move_cap,
        )
        super().__init__(self.kind, info, params or {})
        self._root = Node.root(self.id)

    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own way needs the game to be registered, and in a new process it is not yet."""
        return load, (self.id,)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self._root)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "SpielObserver":
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if params or (iig_obs_type and not (iig_obs_type.public_info and iig_obs_type.private_info == own)):
            raise ValueError("the only observation is all that one player knows, and it has no parameters")
        return SpielObserver(self.id, bool(iig_obs_type and iig_obs_type.perfect_recall))


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame, node: Node) -> None:
        super().__init__(game)
        self.node = node

    def __reduce__(self) -> tuple[Any, ...]:
        """Its game goes with it, and so is registered first."""
        return _deserialize, (self.get_game(), self.serialize())

    def current_player(self) -> Any:
        if self.node.question is not None:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.node.is_over else self.node.seat

    def is_terminal(self) -> bool:
        return self.node.is_over

    def returns(self) -> list[float]:
        return rewards(self.node.state, cooperative=False)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Faces that the rules treat alike are one outcome: the lowest of them, less 1."""
        question = self.node.question
        assert question is not None
        return [(band[0] - 1, len(band) / question.sides) for band in question.bands()]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        return SpielState(self.get_game(), self.node.resampled(player, Random(sampler())))

    def _legal_actions(self, player: int) -> list[int]:
        return self.node.partial.legal()

    def _apply_action(self, action: int) -> None:
        node = self.node
        self.node = node.after_word(action) if node.question is None else node.after_face(action + 1)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"face:{action + 1}"
        return numbering(self.node.game).actions[action]

    def __str__(self) -> str:
        node = self.node
        saved = catalog.load(node.game).save(node.state).decode()
        return f"{saved} said={node.said} rolling={node.rolling} faces={node.faces}"


def _deserialize(game: SpielGame, serialized: str) -> Any:
    return game.deserialize_state(serialized)


class SpielObserver:
    def __init__(self, game: str, recalls: bool) -> None:
        self._numbering, self._recalls = numbering(game), recalls
        self.tensor = np.zeros(0 if recalls else len(self._numbering.features), np.float32)
        self.dict = {} if recalls else {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if not self._recalls:
            self.tensor[:] = self._numbering.vector(state.node.state.view(player), state.node.said_by(player))

    def string_from(self, state: SpielState, player: int) -> str:
        """The features that are not 0. An information state begins with the digest of the player's past."""
        node, numbers = state.node, self._numbering
        past = [node.memories[player].hex()] if self._recalls else []
        facts = [
            f"{name}={value:.3g}" for name, value in numbers.observer.facts(node.state.view(player)) if value
        ]
        return " ".join([*past, *facts, *(f"said:{numbers.actions[n]}" for n in node.said_by(player))])
