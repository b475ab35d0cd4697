"""A game master's palette: the commands' forms, filled with a position's choices in one language."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import ClassVar, Literal, NamedTuple

from dicehall.engine import forms
from dicehall.engine.gm import GmCommand, Narrate
from dicehall.engine.values import family
from dicehall.i18n.messages import Words

Options = Sequence[tuple[object, str]]
"""Each value of a choice, and what it is called."""


class Shortlist(tuple[tuple[object, str], ...]):
    """The likeliest of very many options. The page asks `Presenter.options` for the rest."""


class Field(NamedTuple):
    """A control, ready to draw. Its label is the message `field-LABEL`."""

    name: str
    label: str
    optional: bool
    kind: Literal["text", "lines", "number", "tick", "choice", "choices", "cell", "counts", "ticks"]
    options: Options = ()
    default: object = None
    example: str = ""
    notation: bool = False
    """Its example is typed the same in every language."""
    edits: bool = False
    """It starts as things stand, and is left out of the command unless it is changed."""
    rest: str = ""
    """The name of the list, if `options` are only a `Shortlist` of it."""


class Tool(NamedTuple):
    """A `Form`, ready to draw."""

    key: str
    icon: str
    command: Mapping[str, object]
    """The command's `type`, and whatever else is not asked for."""
    fields: Sequence[Field]
    common: bool
    forecast: bool
    search: str = ""
    """Other words that it is found by."""
    opens: str = ""
    """The subject of a card, which it opens in place of a form."""


class Links(NamedTuple):
    heading: str
    subjects: Sequence[tuple[str, str]]
    """Each card's subject, and what it is called."""


class Card(NamedTuple):
    """What the GM can do to one thing."""

    title: str
    about: str = ""
    note: str = ""
    """The GM's own secret."""
    tools: Sequence[Tool] = ()
    links: Sequence[Links] = ()


class RulingForm(NamedTuple):
    """A ruling that waits for the GM."""

    kind: str
    text: str
    answers: Sequence[tuple[str, str]]
    """Each move's id and label, the automatic GM's first."""


@cache
def declared_forms(package: str) -> tuple[forms.Form, ...]:
    """Those of every `GmCommand` in a game's rules, in the palette's order."""
    return _in_order([form for command in family(GmCommand, package) for form in forms.forms_of(command)])


def _in_order(found: Sequence[forms.Form]) -> tuple[forms.Form, ...]:
    return tuple(sorted(found, key=lambda form: form.order))


SPEECH_FORMS = _in_order(forms.forms_of(Narrate))


class BaseToolbox:
    """A game's subclass has an attribute for each list, value and condition that its forms name."""

    package: ClassVar[str]
    """The game's rules."""

    def __init__(self, words: Words, players: Sequence[tuple[int, str]], in_play: bool) -> None:
        """Unless the game is `in_play`, the GM can only speak."""
        self.words, self.players, self._in_play = words, players, in_play
        self.everyone = words("everyone")

    @cached_property
    def audiences(self) -> Options:
        """Who can be spoken to, everyone first."""
        return [([], self.everyone)]

    @cached_property
    def listeners(self) -> Options:
        return [([seat], name) for seat, name in self.players]

    def tools(self) -> list[Tool]:
        offered = SPEECH_FORMS + (declared_forms(self.package) if self._in_play else ())
        return [tool for form in offered if not form.on and (tool := self._tool(form, {}))]

    def tools_on(self, kind: str, now: Mapping[str, Mapping[str, object]]) -> list[Tool]:
        """Those of a card. `now` has, for each form that edits, what its fields hold as things stand."""
        offered = (form for form in declared_forms(self.package) if form.on == kind and self._in_play)
        return [tool for form in offered if (tool := self._tool(form, now.get(form.key, {})))]

    def opener(self, key: str, icon: str, subject: str) -> Tool:
        return Tool(key, icon, {}, (), False, False, self._search(key), subject)

    def _search(self, key: str) -> str:
        return self.words(f"search-{key}") if self.words.has(f"search-{key}") else ""

    def _tool(self, form: forms.Form, now: Mapping[str, object]) -> Tool | None:
        """Nothing, if it would have nothing to choose from."""
        if form.when and not getattr(self, form.when):
            return None
        command: dict[str, object] = {"type": form.tag}
        fields = []
        for control in form.controls:
            if isinstance(control, forms.Hidden):
                if (value := getattr(self, control.source)) is None:
                    return None
                command[control.name] = value
                continue
            if isinstance(control, forms.Select):
                if not (options := getattr(self, control.source)):
                    return None
                if control.hide_single and len(options) == 1:
                    continue
            field = self._field(control)
            fields.append(self._filled(field, now[field.name]) if field.name in now else field)
        return Tool(form.key, form.icon, command, fields, form.common, form.forecast, self._search(form.key))

    def _filled(self, field: Field, now: object) -> Field:
        if field.kind == "choice" and now not in (value for value, _ in field.options):
            field = field._replace(options=[(now, self.words("card.unchanged")), *field.options])
        return field._replace(default=now, edits=True)

    def _field(self, control: forms.Control) -> Field:
        named = control.name, control.label or control.name, control.optional
        match control:
            case forms.Select():
                default = getattr(self, control.default_source) if control.default_source else control.default
                options = getattr(self, control.source)
                rest = control.source if isinstance(options, Shortlist) else ""
                return Field(*named, "choices" if control.multiple else "choice", options, default, rest=rest)
            case forms.NumberInput():
                example = "" if control.example is None else str(control.example)
                return Field(*named, "number", default=control.default, example=example)
            case forms.TextInput():
                example = self.words(control.example) if control.example else control.notation
                return Field(*named, "text", example=example, notation=bool(control.notation))
            case forms.WordSelect():
                options = [(word, self.words(control.prefix + word)) for word in control.words]
                return Field(*named, "choice", options, control.default)
            case forms.Counts():
                return Field(
                    *named, "ticks" if control.ticks else "counts", getattr(self, control.source), {}
                )
            case forms.TextArea():
                return Field(*named, "lines")
            case forms.Checkbox():
                return Field(*named, "tick", default=control.default)
            case forms.CellInput():
                return Field(*named, "cell")
        raise TypeError(f"no way to draw {control!r}")
