"""A GM's command and its form are declared together, and must fit each other and the table."""

from importlib import import_module
from typing import Literal

import pytest

from dicehall.catalog import manifests
from dicehall.display.gm_tools import SPEECH_FORMS, declared_forms
from dicehall.engine.forms import (
    Checkbox,
    Hidden,
    NumberInput,
    Select,
    TextInput,
    WordSelect,
    form,
    forms_of,
)
from dicehall.engine.gm import GmCommand
from dicehall.engine.values import family

MASTERED = {id: parts for id, parts in manifests().items() if "gm" in parts.game.roles}
every_game = pytest.mark.parametrize("parts", MASTERED.values(), ids=MASTERED)


def named_by(forms):
    named = set()
    for each in forms:
        sources = (
            getattr(control, key, "") for control in each.controls for key in ("source", "default_source")
        )
        named |= {each.when, *sources}
    return named - {""}


def summon():
    class Summon(GmCommand, frozen=True):
        name: str
        count: int = 3
        mood: Literal["calm", "wild"] = "calm"
        loud: bool = True

    return Summon


def all_forms(parts):
    return SPEECH_FORMS + declared_forms(parts.game.package)


@pytest.mark.parametrize(
    ("controls", "error"),
    [
        ([TextInput("name"), NumberInput("cuont")], "no field `cuont`"),
        ([NumberInput("count")], "requires `name`"),
        ([TextInput("name", optional=True)], "requires `name`"),
        ([Select("name", "names", hide_single=True)], "requires `name`"),
        ([TextInput("name"), TextInput("name")], "two controls for `name`"),
        ([WordSelect("name", "name-")], "`name` is not a Literal"),
    ],
)
def test_a_form_that_does_not_fit_its_command_cannot_be_declared(controls, error):
    with pytest.raises(TypeError, match=error):
        form("skull", *controls, order=1)(summon())


def test_a_form_takes_its_key_defaults_and_words_from_the_command():
    controls = TextInput("name"), NumberInput("count"), WordSelect("mood", "mood-"), Checkbox("loud")
    (declared,) = forms_of(form("skull", *controls, order=1)(summon()))
    _, count, mood, loud = declared.controls
    assert (declared.key, count.default, mood.words, loud.default) == ("summon", 3, ("calm", "wild"), True)


@every_game
def test_every_command_has_a_form(parts):
    commands = [each for each in family(GmCommand, parts.game.package) if not each.__subclasses__()]
    assert len(commands) > 20
    # `Focus` is sent by the switches of the GM's bar, and the rest by the desk for handouts and pictures.
    elsewhere = {"Focus", "HandOut", "ClearScreen", "SetPicture", "SetMap"}
    assert {each.__name__ for each in commands if not forms_of(each)} <= elsewhere


@every_game
def test_each_form_has_its_own_key_and_place(parts):
    keys = [each.key for each in all_forms(parts)]
    orders = [
        (each.on, each.when, each.order) if each.on else each.order
        for each in declared_forms(parts.game.package)
    ]
    assert (len(set(keys)), len(set(orders))) == (len(keys), len(orders))


@every_game
def test_the_toolbox_supplies_just_what_the_forms_name(parts):
    toolbox = import_module(f"dicehall.games.{parts.id}.table.gm.tools").Toolbox
    supplied = {name for name in dir(toolbox) if not name.startswith("_")}
    # A card adds what it knows of its own subject, and the game's tests draw every card.
    assert named_by(each for each in all_forms(parts) if not each.on) <= supplied
    assert supplied - named_by(all_forms(parts)) <= {"package", "tools", "tools_on", "opener", "long_list"}


@every_game
def test_every_message_that_a_form_names_is_written(parts):
    words, named = parts.words("en"), set()
    for each in all_forms(parts):
        named |= {f"tool-{each.key}", f"tool-{each.key}.hint"}
        for control in each.controls:
            if not isinstance(control, Hidden):
                named.add(f"field-{control.label or control.name}")
            if isinstance(control, WordSelect):
                named |= {control.prefix + word for word in control.words}
            if isinstance(control, TextInput) and control.example:
                named.add(control.example)
    assert [id for id in named if not written(words, id)] == []


def written(words, id):
    message, _, attribute = id.partition(".")
    return attribute in words.attributes(message) if attribute else words.has(message)
