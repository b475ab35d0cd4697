"""A quick estimate of the chance of winning, from features of a position."""

import json
from collections.abc import Mapping
from functools import cached_property
from math import exp
from pathlib import Path

Features = dict[str, float]
_SURE = 30


class Weights:
    """A logistic regression. `python -m bench.win_chart fit` writes its file."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def by_feature(self) -> Mapping[str, float]:
        weights: dict[str, float] = json.loads(self.path.read_bytes())
        return weights

    def chance(self, features: Features) -> float:
        """A feature that never showed in the fitted games counts for nothing."""
        weights = self.by_feature
        lead = sum([weights.get(name, 0) * value for name, value in features.items()])
        return 1 / (1 + exp(-max(-_SURE, min(_SURE, lead))))
