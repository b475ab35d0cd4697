"""Its test has yet to follow the move."""

from dicehall.games.duel.bot.equipment import hand_out

__all__ = ["hand_out"]
