"""The form that fills in a command, declared on the command. It holds ids and names of lists, never prose."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal, TypeVar, get_args, get_origin

from msgspec.structs import FieldInfo, fields

from dicehall.engine.agenda import Command

CommandT = TypeVar("CommandT", bound=Command)


@dataclass(frozen=True)
class Control:
    """It fills in the command's field `name`. Its label is the message `field-NAME`, or `field-LABEL`."""

    name: str
    _: KW_ONLY
    label: str = ""
    optional: bool = False
    """Left empty, it is left out of the command."""

    def completed(self, field: FieldInfo) -> "Control":
        """With whatever the field itself says."""
        return self


@dataclass(frozen=True, kw_only=True)
class TextInput(Control):
    example: str = ""
    """A message's id."""
    notation: str = ""
    """An example that is typed the same in every language."""


class TextArea(Control):
    pass


class CellInput(Control):
    """A column and a row of the map."""


@dataclass(frozen=True)
class NumberInput(Control):
    default: int | None = None
    """If not the field's own."""
    _: KW_ONLY
    example: int | None = None

    def completed(self, field: FieldInfo) -> Control:
        own = self.default is None and isinstance(field.default, int)
        return replace(self, default=field.default) if own else self


@dataclass(frozen=True)
class Checkbox(Control):
    default: bool = False

    def completed(self, field: FieldInfo) -> Control:
        return replace(self, default=self.default or field.default is True)


@dataclass(frozen=True)
class Select(Control):
    """While its list is empty, the form is not offered."""

    source: str
    """The list's name in the game's `Toolbox`."""
    _: KW_ONLY
    default: str | None = None
    default_source: str = ""
    """The name of a value in the `Toolbox`, for a default that depends on the position."""
    multiple: bool = False
    hide_single: bool = False
    """With one option it is left out of the form and the command."""


@dataclass(frozen=True)
class WordSelect(Control):
    """One of a few fixed words, each shown as the message `PREFIX` + word."""

    prefix: str
    words: tuple[str, ...] = ()
    """If the field is not a `Literal` of them."""
    _: KW_ONLY
    default: str | None = None

    def completed(self, field: FieldInfo) -> Control:
        if self.words:
            return self
        if get_origin(field.type) is not Literal:
            raise TypeError(f"`{self.name}` is not a Literal, so its WordSelect must list its words")
        return replace(self, words=get_args(field.type))


@dataclass(frozen=True)
class Counts(Control):
    """A number for each entry of a list. The command gets a map of those that were changed."""

    source: str
    """The list's name in the game's `Toolbox`."""
    _: KW_ONLY
    ticks: bool = False
    """Each is 1 or 0."""


@dataclass(frozen=True)
class Hidden(Control):
    """The table fills it in. While its value is `None`, the form is not offered."""

    source: str
    """The value's name in the game's `Toolbox`."""


@dataclass(frozen=True)
class Form:
    """Its title is the message `tool-KEY`, and `tool-KEY.hint` explains it.

    Both are searched, and so is `search-KEY`, if there is one: other words that a GM might type.
    """

    key: str
    tag: str
    icon: str
    controls: tuple[Control, ...]
    order: int
    when: str
    common: bool
    forecast: bool
    on: str


_FORMS: dict[type[Command], list[Form]] = {}


def form(
    icon: str,
    *controls: Control,
    order: int,
    key: str = "",
    when: str = "",
    common: bool = False,
    forecast: bool = False,
    on: str = "",
) -> Callable[[type[CommandT]], type[CommandT]]:
    """Give a command a form in the GM's palette. Raises `TypeError` unless the controls fit its fields.

    The palette is sorted by `order`. `key` is the command's tag, unless it has several forms. `when`
    names a condition in the game's `Toolbox`. A `common` form has a button of its own, and one with
    `forecast` shows what the game's `Analyst.forecast` expects of the command. With `on`, it is not in the
    palette, but on the card that opens when the GM clicks a thing of that kind.
    """

    def declare(command: type[CommandT]) -> type[CommandT]:
        tag, fitted = str(command.__struct_config__.tag), _fitted(command, controls)
        declared = Form(key or tag, tag, icon, fitted, order, when, common, forecast, on)
        _FORMS.setdefault(command, []).append(declared)
        return command

    return declare


def forms_of(command: type[Command]) -> tuple[Form, ...]:
    return tuple(_FORMS.get(command, ()))


def _fitted(command: type[Command], controls: tuple[Control, ...]) -> tuple[Control, ...]:
    known, names = {field.name: field for field in fields(command)}, [each.name for each in controls]
    for name in names:
        if name not in known:
            raise TypeError(f"{command.__name__} has no field `{name}`")
        if names.count(name) > 1:
            raise TypeError(f"{command.__name__} has two controls for `{name}`")
    always_sent = {
        each.name
        for each in controls
        if not (each.optional or (isinstance(each, Select) and each.hide_single))
    }
    for name, field in known.items():
        if field.required and name not in always_sent:
            raise TypeError(f"{command.__name__} requires `{name}`, which its form may leave out")
    return tuple(each.completed(known[each.name]) for each in controls)
