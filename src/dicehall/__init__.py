"""Fantasy tabletop games that you host yourself. `docs/api.md` lists the public surface."""

from dicehall.catalog import load
from dicehall.engine import Dice, Refused

__all__ = ["Dice", "Refused", "load"]
