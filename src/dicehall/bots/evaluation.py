"""A quick estimate of the chance of winning, from signs of how a game stands."""

import json
from collections.abc import Mapping
from functools import cached_property
from math import exp
from pathlib import Path

Signs = dict[str, float]
_SURE = 30


class Weights:
    """A logistic regression. `python -m bench.fortunes fit` writes its file."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def by_sign(self) -> Mapping[str, float]:
        weights: dict[str, float] = json.loads(self.path.read_bytes())
        return weights

    def chance(self, signs: Signs) -> float:
        """A sign that never showed in the fitted games counts for nothing."""
        weights = self.by_sign
        lead = sum([weights.get(name, 0) * sign for name, sign in signs.items()])
        return 1 / (1 + exp(-max(-_SURE, min(_SURE, lead))))
