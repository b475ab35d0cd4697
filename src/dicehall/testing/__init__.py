"""The conformance suite: the engine's contract, as checks that any game can run under any test runner."""

from dicehall.testing.conformance import CHECKS
from dicehall.testing.hooks import Hooks

__all__ = ["CHECKS", "Hooks"]
