"""Fantasy tabletop games that you host yourself. These three names are the public Python surface."""

from dicehall.catalog import load
from dicehall.engine import Dice, Refused

__all__ = ["Dice", "Refused", "load"]
