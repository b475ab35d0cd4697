"""A game master's commands, described so that the hall can draw a form for each."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple


class Field(NamedTuple):
    """Its label is the message `field-NAME`, or `field-LABEL`."""

    name: str
    kind: Literal["text", "lines", "number", "tick", "choice", "choices", "cell"] = "text"
    options: Sequence[tuple[Any, str]] = ()
    """Each value of a choice, and what it is called."""
    default: Any = None
    optional: bool = False
    """Left empty, it is left out of the command."""
    label: str = ""
    example: str = ""
    notation: bool = False
    """Its example is typed the same in every language."""


class Tool(NamedTuple):
    """Its title is the message `tool-KEY`, and `tool-KEY.hint` explains it and is searched too."""

    key: str
    icon: str
    command: Mapping[str, Any]
    """The command's `type`, and whatever else is not asked for."""
    fields: Sequence[Field] = ()
    common: bool = False
    """It has a button of its own."""
    forecast: bool = False
    """Its form shows what the game's `Analyst.forecast` expects of the command."""


class RulingForm(NamedTuple):
    """A ruling that waits for the GM."""

    kind: str
    text: str
    answers: Sequence[tuple[str, str]]
    """Each move's id and label, the automatic GM's first."""


def speech_tools(
    players: Sequence[tuple[int, str]], groups: Sequence[tuple[Sequence[int], str]]
) -> list[Tool]:
    """`groups` are who can be spoken to, everyone first."""
    hearers = [Field("to", "choice", groups)] if groups[1:] else []
    whispered = Field("to", "choice", [([seat], name) for seat, name in players])
    text = Field("text", "lines")
    return [
        Tool("narrate", "quote", {"type": "narrate"}, [text, *hearers], common=True),
        Tool("speak", "drama", {"type": "narrate"}, [Field("speaker"), text, *hearers]),
        Tool("whisper", "ear", {"type": "narrate"}, [text, whispered], common=True),
    ]
