"""A refusal names a field by its id. To someone who filled in a form, it must name the field's label."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from dicehall.engine import Refused
from dicehall.files.problems import Faulty
from dicehall.i18n.messages import Words

_ASIDE = re.compile(r" \(|\. |\.$|: ")
"""Some labels go on with advice."""
_LAST_QUOTED = re.compile(r"`(?:\$\.)?(\w+)[^`]*`$")
"""Where msgspec names the field that it could not read."""
_QUOTED = re.compile(r"`([^`]*)`")


def caption(label: str) -> str:
    return _ASIDE.split(label)[0]


@contextmanager
def field_labels(labels: Mapping[str, str]) -> Iterator[None]:
    """Refusals raised inside are told with these labels, each under its field's id."""
    try:
        yield
    except Refused as refusal:
        for each in refusal.problems if isinstance(refusal, Faulty) else [refusal]:
            if label := labels.get(str(each.details.get("field"))):
                each.details["label"] = caption(label)
        raise


@contextmanager
def command_labels(words: Words, command: str | Mapping[str, object]) -> Iterator[None]:
    """The same for a command of the palette's. Words typed into a field, such as `give`, stay as typed."""
    try:
        yield
    except Refused as refusal:
        if isinstance(command, str):
            raise
        raise _relabelled(words, command, refusal) from None


def _relabelled(words: Words, command: Mapping[str, object], refusal: Refused) -> Refused:
    if refusal.key == "malformed" and (found := _LAST_QUOTED.search(str(refusal.details["cause"]))):
        label = command_label(words, str(command.get("type")), found[1])
        return Refused("field-unreadable", field=found[1], label=label) if label else refusal
    field = str(refusal.details.get("field"))
    if field not in command or not (label := command_label(words, str(command.get("type")), field)):
        return refusal
    if refusal.key == "unknown-word":  # It was picked from a list, which showed no id.
        return Refused("choice-gone", field=field, label=label)
    return Refused(refusal.key, **refusal.details, label=label)


def command_label(words: Words, command: str, field: str) -> str:
    """The message `field-FIELD`, unless `command-field` has an attribute `COMMAND-FIELD`."""
    usual = words(f"field-{field}") if words.has(f"field-{field}") else ""
    return caption(words.attributes("command-field").get(f"{command}-{field}", usual))


def explain_in_editor(words: Words, problem: Refused) -> str:
    """Beside a file's text, where the label has the key with it."""
    field = str(problem.details.get("field"))
    label = caption(words.attributes("editing-key").get(field, field))
    (sentence,) = words.explain(problem)
    if label.casefold() == field:
        return sentence
    return sentence.replace(f"`{field}`", words("label-and-key", label=label, key=field), 1)


def explain_on_screen(words: Words, problem: Refused, names: Mapping[str, str]) -> str:
    """Beside an editor's forms, which show labels and `names` in place of keys and ids."""
    key = f"on-screen-{problem.key}"
    (sentence,) = words.explain(Refused(key, **problem.details) if words.has(key) else problem)
    field = str(problem.details.get("field"))
    label = words.attributes("editing-key").get(field)
    shown = {field: caption(label), **names} if label else names
    return _QUOTED.sub(lambda id: words("label", label=shown[id[1]]) if id[1] in shown else id[0], sentence)
