"""Telling an estimate when to stop, and give what it has."""

from collections.abc import Callable
from time import monotonic


def deadline(seconds: float | None) -> Callable[[], bool]:
    """A function that says whether that long has passed. With `None` it never has."""
    began = monotonic()
    return lambda: seconds is not None and monotonic() - began >= seconds
