"""Games as other libraries' environments, for people who write or train bots. Each needs its extra."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Around the imports that an extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'in Dicehall\'s own folder, run: pip install ".[{extra}]"'
        raise ModuleNotFoundError(f"this adapter needs `{error.name}`; {advice}", name=error.name) from None
