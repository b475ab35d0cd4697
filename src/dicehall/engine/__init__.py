"""The contract that every game fulfils, and the dice that drive it. Nothing here does I/O."""

from dicehall.engine.agenda import Command, Move, Offers, Prompt, Task
from dicehall.engine.dice import (
    AskingDice,
    Dice,
    Question,
    RecordingDice,
    RollNeeded,
    ScriptedDice,
    SeededDice,
    SystemDice,
)
from dicehall.engine.game import Game, Seat
from dicehall.engine.state import Outcome, State
from dicehall.engine.upgrades import Upgrade
from dicehall.engine.values import Event, Refused, Value

__all__ = [
    "AskingDice",
    "Command",
    "Dice",
    "Event",
    "Game",
    "Move",
    "Offers",
    "Outcome",
    "Prompt",
    "Question",
    "RecordingDice",
    "Refused",
    "RollNeeded",
    "ScriptedDice",
    "Seat",
    "SeededDice",
    "State",
    "SystemDice",
    "Task",
    "Upgrade",
    "Value",
]
