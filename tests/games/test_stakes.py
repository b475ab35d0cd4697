"""Every kind of roll that a person can be asked for: who is asked, and what they are told is at stake."""

import re
from pathlib import Path

import pytest

import dicehall
from dicehall.catalog import manifest
from dicehall.engine import ScriptedDice
from dicehall.games.delve.rules.combat import flight, parley
from dicehall.games.delve.rules.combat.fights import Fight
from dicehall.games.delve.rules.exploration import travel
from dicehall.games.delve.rules.gm.encounter_commands import CallCheck
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.duel.rules.choices import DONE
from dicehall.games.duel.rules.combat import fights
from dicehall.games.duel.rules.exploration import items, searching
from dicehall.games.saga.rules.character import creation
from dicehall.games.saga.rules.combat import fighting
from dicehall.games.saga.rules.gm import encounter_commands
from dicehall.games.saga.rules.model.campaign import Trap
from dicehall.games.saga.rules.travel import locks
from dicehall.games.saga.rules.travel.searching import Search
from dicehall.tables.manual_dice import TypeRoll, at_roll, run_move
from tests.games.delve.rules import position as delve
from tests.games.duel.rules import position as duel
from tests.games.duel.rules.position import BLUE, RED, at
from tests.games.saga.rules import position as saga

LANGUAGES = ("en", "cs", "pl", "ru")
BLUE_MASTER, BLUE_PUPIL, _, RED_MASTER, *_ = duel._NAMES


class ByHand:
    """A game in which every seat types its dice. Hidden ones all show 1."""

    def __init__(self, id, state):
        self.manifest, self.state, self.asked = manifest(id), state, None
        self.prompts, self.whys = [], set()

    def play(self, seat, move, *faces):
        """Notes each prompt, with who is asked and the last event before it, until the faces run out."""
        faces, last = list(faces), None
        while True:
            everyone, hidden = range(self.state.seats), ScriptedDice(*[1] * 9)
            self.state, events, self.asked = run_move(self.state, seat, move, hidden, everyone, self.asked)
            if self.asked is None:
                return self
            seat, (shown, roll) = self.asked.seat, at_roll(self.state, self.asked)
            view, last = shown.view(seat), events[-1].tag if events else last
            stakes = [self.manifest.present(each).stake(view, roll) for each in LANGUAGES]
            assert all(
                self.manifest.present(each).line(view, event) for event in events for each in LANGUAGES
            )
            assert len(set(stakes)) == len(LANGUAGES)
            numbers = {tuple(sorted(re.findall(r"\d+", stake))) for stake in stakes}
            assert len(numbers) == 1, stakes
            self.prompts.append(f"{seat} {f'after {last}' if last else 'at once'}: {stakes[0]}")
            self.whys.add(roll.why)
            if not faces:
                return self
            move = TypeRoll(faces.pop(0))


def with_gm(state):
    state.gm, state.seats, state.automatic = state.seats, state.seats + 1, state.rulings
    state.relist()
    return state


def delve_scenes():
    game = delve.start("rogue:stealth", hall=delve.lair(trap=delve.trap(difficulty=5)))
    yield ByHand("delve", game.state).play(0, travel.Go(0, game.exit("hall")), 6)
    game = delve.inside("brute:fencing", "rogue:archery", seats=["human"] * 2, hall=delve.lair(strength=7))
    yield ByHand("delve", game.state.clone()).play(0, Fight(Figure(0), 0), 1)
    yield ByHand("delve", game.state.clone()).play(0, flight.Flee("hall"), 1)
    game = delve.inside("sage", hall=delve.lair(parley=delve.offer("peace")))
    yield ByHand("delve", game.state).play(0, parley.Talk(0, 0))
    game = delve.inside("brute", hall={"obstacle": {"difficulty": 6, "name": "Chasm"}})
    yield ByHand("delve", game.state).play(0, travel.Go(0, game.exit("vault")))
    game = delve.inside("brute", hall={}, crypt={})
    game.go("crypt")
    state = with_gm(game.state)
    yield ByHand("delve", state.clone()).play(0, travel.Go(0, game.exit("hall")))
    yield ByHand("delve", state.clone()).play(1, CallCheck("charisma", 1))


def duel_scene(game, *wishes, faces=()):
    """These are played as they come on offer, and all else is passed, until a die is asked for."""
    played, wishes = ByHand("duel", game.state), list(wishes)
    while not played.prompts:
        now = duel.Position(played.state)
        move = now._find(wishes[0]) if wishes else None
        del wishes[: move is not None]
        played.play(now.seat, move or DONE, *faces)
    return played


def duel_scenes():
    mages = {BLUE_MASTER: at(1, "attack fire orb elixir", life=2), RED_MASTER: at(1, "talisman")}
    yield duel_scene(duel.duel(**mages), fights.Attack(0, 3), faces=[4])
    yield duel_scene(duel.duel(**mages), items.ThrowOrb(0, 3))
    yield ByHand("duel", duel.duel(**mages).state).play(BLUE, items.Drink(0, "elixir"))
    casters = {
        BLUE_MASTER: at(1, "attack rune"),
        BLUE_PUPIL: at(1, "illusion dragon"),
        RED_MASTER: at(1, "talisman"),
    }
    wishes = duel.cast(0, "attack rune", on=3), duel.cast(1, "illusion dragon", field=1)
    yield duel_scene(duel.duel(**casters), *wishes, faces=[1, 5])
    apart = {BLUE_MASTER: at(1), RED_MASTER: at(13, "ring")}
    found = duel.duel(tokens={1: "curse dragon pitfall"}, **apart)
    yield duel_scene(found, searching.Search(0), faces=[1, 1])
    golem = duel.duel(monsters=[("golem", RED, 1)], **apart)
    yield duel_scene(golem, fights.Attack(0, max(golem.state.pieces)), faces=[6, 1])
    yield duel_scene(duel.duel(features={"fountain": 13}, **apart), faces=[2])


def saga_scenes():
    def mastered(**options):
        return ByHand("saga", with_gm(saga.start(**options).state))

    yield ByHand("saga", saga.start(party=["roll"]).state).play(0, creation.PickRace(0, None), 2, 1, 1, 1, 1)
    yield mastered().play(0, Search(0))
    ledge = encounter_commands.CallCheck(
        0, Trap("dexterity", 9, "Safe", "Fallen"), (0,), rescue=Trap("strength", 12, "Safe", "Fallen")
    )
    played = mastered(seats=2)
    yield played.play(2, ledge, 9 - played.state.heroes[0].attributes["dexterity"])
    for deed in (locks.Force, locks.PickLock):
        yield mastered().play(1, encounter_commands.SetLock(0, "Coffer", 9, 9)).play(0, deed(0, None))
    yield mastered().play(1, encounter_commands.StartFight(0, "hag"), saga.SECOND, 10, 1, 5)
    game = saga.start()
    game.carry("sword", "mail", worn=True)
    yield ByHand("saga", with_gm(game.state)).play(
        1, encounter_commands.StartFight(0, "golem"), saga.SECOND, 10, 1, 5
    )
    game = saga.start()
    game.set(crafts={"skinning": 1})
    game.attacked("wolf")
    yield ByHand("saga", game.state.clone()).play(0, fighting.Attack(0, 0), 10)
    yield ByHand("saga", game.state.clone()).play(0, fighting.Flee(0))


SCENES = {"delve": delve_scenes, "duel": duel_scenes, "saga": saga_scenes}
NOT_ROLLED = {"mags", "body"}
"""The test almanac's races have no die for these attributes."""


@pytest.mark.parametrize("id", SCENES)
def test_every_kind_of_roll_says_what_is_at_stake_after_the_story_has_told_why(id):
    scenes = list(SCENES[id]())
    prompts = [prompt for scene in scenes for prompt in scene.prompts]
    assert prompts == (Path(__file__).parent / id / "stakes.txt").read_text(encoding="utf-8").splitlines()
    locales = Path(dicehall.__file__).parent / "games" / id / "locales" / "en"
    messages = "".join(path.read_text(encoding="utf-8") for path in locales.glob("*.ftl"))
    kinds = set(re.findall(r"(?m)^roll-(\w+)", messages))
    assert {why for scene in scenes for why in scene.whys} == kinds - NOT_ROLLED
