"""Carrying a game's stored JSON from one format to the next."""

from typing import Any

Json = dict[str, Any]


class Upgrade:
    """One step. Each method changes plain JSON in place, and none may use the game's current classes."""

    def content(self, content: Json) -> None:
        pass

    def state(self, state: Json) -> None:
        """The opening, and the state after each move."""

    def task(self, task: Json) -> None:
        """Each move that was played, and each task, move and prompt on a state's agenda."""

    def event(self, event: Json) -> None:
        pass

    def question(self, question: Json) -> None:
        """Of each roll that was made or is awaited."""
