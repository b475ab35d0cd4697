"""Players that know no game, and how any bot is asked for a move."""

from dicehall.bots.bot import Bot, RandomBot
from dicehall.bots.turns import Turn, turns

__all__ = ["Bot", "RandomBot", "Turn", "turns"]
