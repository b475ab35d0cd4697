"""The cards that open when the GM clicks a thing."""

from random import Random

import pytest

import dicehall
from dicehall.catalog import manifest
from dicehall.display.gm_tools import declared_forms
from dicehall.engine import Refused
from dicehall.engine.gm import Delegate
from dicehall.games.saga import rules
from dicehall.games.saga.rules.gm.encounter_commands import StartFight
from dicehall.games.saga.rules.gm.person_commands import FightPerson, RemovePerson
from dicehall.games.saga.rules.gm.room_commands import AddRoom
from dicehall.i18n.languages import languages
from tests.games.random_gm import forms_of, random_command, subjects_in

SAGA = manifest("saga")


@pytest.fixture(scope="module")
def state():
    """A village in mid-fight, someone removed, and a place with two rooms that share a wall."""
    dice = dicehall.Dice(seed=1)
    state = SAGA.game.new(dice, seats=["gm", "human"], endless=True)
    state.play(0, Delegate("all"), dice)
    state.play(0, RemovePerson(list(state.content.people)[-1]), dice)
    id = next(id for id, site in state.content.sites.items() if site.kind == "landmark")
    for spot, side in ((id, "e"), (f"{id}/gm.0", "e"), (f"{id}/gm.1", "s"), (f"{id}/gm.2", "w")):
        state.play(0, AddRoom(spot, "Cell", "Bare.", side), dice)
    state.play(0, StartFight(0, "bandit", 2), dice)
    return state


def every_card(presenter, view):
    cards, waiting = {}, ["here", "sites", "people", "heroes"]
    while waiting:
        if (subject := waiting.pop()) not in cards:
            cards[subject] = presenter.card(view, subject)
            waiting += [each for kind in subjects_in(cards[subject]) for each in kind]
    return cards


def test_every_link_opens_a_card_and_the_random_gm_gets_every_form_accepted(state):
    cards, random, accepted = every_card(SAGA.present("en"), state.view(0)), Random(1), set()
    assert all(cards.values())
    for form in (form for card in cards.values() for form in forms_of(card)):
        for _ in range(3 * (form[0]["type"] not in accepted)):
            try:
                command = SAGA.game.read_command(random_command({}, random, [form]))
                state.clone().play(0, command, dicehall.Dice(seed=1))
            except Refused:
                continue
            accepted.add(form[0]["type"])
    assert accepted == {form.tag for form in declared_forms(rules.__name__) if form.on}


@pytest.mark.parametrize("language", languages())
def test_a_gms_words_are_known_in_every_language(state, language):
    presenter = SAGA.present(language)
    palette = presenter.regions(state.view(0), (), "/t/0")["palette"]
    words = {
        "en": "ambush monster damage gold NPC",
        "cs": "přepadení příšera zranění zlato NPC",
        "pl": "zasadzka potwór obrażenia złoto BN",
        "ru": "засада монстр урон золото НПС",
    }
    assert [word for word in words.get(language, "").split() if word not in palette] == []
    assert all(presenter.card(state.view(0), subject) for subject in ("here", "foe-0", "hero-0", "people"))


@pytest.mark.parametrize(
    "subject", ["", "person-nobody", "spot-x/y", "door-x/0", "hero-9", "room-9_9", "x-²"]
)
def test_what_is_not_there_has_no_card(state, subject):
    assert SAGA.present("en").card(state.view(0), subject) is None


def test_a_player_has_no_cards(state):
    assert SAGA.present("en").card(state.view(1), "here") is None


def test_a_person_who_fights_keeps_their_face():
    dice = dicehall.Dice(seed=1)
    state = SAGA.game.new(dice, seats=["gm", "human"], party=["ready"])
    state.play(0, Delegate("all"), dice)
    person = state.view(1).party.scene.people[0]
    state.play(0, FightPerson(0, person.id, "rat"), dice)
    shown = "".join(SAGA.present("en").regions(state.view(1), state.moves(1), "/t/1").values())
    assert f"faces.svg?only={person.art}#{person.art}-bust" in shown
    assert "#rat" not in shown
