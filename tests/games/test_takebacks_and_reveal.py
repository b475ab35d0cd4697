"""What may be taken back unasked, and what a finished game lays open. It uses the conformance hooks."""

from importlib import import_module
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from dicehall.catalog import manifests
from dicehall.engine import Dice, RecordingDice, ScriptedDice
from dicehall.games.delve.rules.exploration.locks import Unlock
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.exploration.travel import Go, Jump
from dicehall.games.delve.rules.model.content import OUTSIDE, POTION
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.party import free_moves
from dicehall.games.delve.rules.party.arranging import GiveUp, Lead, Part
from dicehall.games.duel.formats.built_in import built_in
from dicehall.games.duel.rules.choices import DONE, END_TURN
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.ending import Resign
from dicehall.games.duel.rules.turn import AutoPass
from dicehall.games.saga.rules.character import bag
from dicehall.games.saga.rules.character.experience import Raise
from dicehall.games.saga.rules.model.campaign import Door, Need
from dicehall.games.saga.rules.model.chart import letter_at
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.story.journal import WriteNote
from dicehall.games.saga.rules.town.market import Trade
from dicehall.games.saga.rules.travel.overland import Plot, Step
from dicehall.games.saga.rules.travel.parties import GoApart, Retire, TakeRole
from dicehall.games.saga.rules.travel.places import GoIn, GoTo
from dicehall.testing.random_play import FixedSecrets, random_play, sight
from tests.games.delve.rules import position as delve
from tests.games.duel.rigged import rigged_play
from tests.games.duel.rules import position as duel
from tests.games.duel.rules.position import BLUE, ODO, RED, VESPER, at, cast, walk
from tests.games.saga.rules import position as saga

PARTS = manifests()
every_game = pytest.mark.parametrize("id", PARTS)


def hooks_of(id):
    return import_module(f"tests.games.{id}.conformance").HOOKS


def judge(id, state, seat, move, dice):
    """Whether the hall would undo it freely, with the rolls, the events and the state that follow."""
    after, recorded = state.clone(), RecordingDice(dice)
    events = [event for event in after.play(seat, move, recorded) if event.seen_by(seat)]
    free = all(question.hidden for question, _ in recorded.rolls)
    free = free and PARTS[id].game.harmless(state.view(seat), move, after.view(seat), events)
    return free, recorded.rolls, events, after


def check_takebacks(id, play, random):
    """Yields each verdict. The twin differs in all that the mover did not know *before* the move."""
    for state, seat, move, *_ in play:
        if move is None:
            return
        seed = random.randrange(2**32)
        free, rolls, events, after = judge(id, state, seat, move, FixedSecrets(seed))
        yield free
        if free:
            assert not rolls
            assert after.outcome is None
            twin = hooks_of(id).disguise(state, state, seat, random)
            twin_free, _, twin_events, twin_after = judge(id, twin, seat, move, FixedSecrets(seed))
            assert (twin_free, twin_events) == (True, events)
            assert sight(twin_after, seat) == sight(after, seat)


@every_game
def test_a_harmless_move_rolls_nothing_and_shows_no_secret(id):
    game, hooks, verdicts = PARTS[id].game, hooks_of(id), set()
    for seed in range(hooks.games * 3 // 5):
        verdicts.update(check_takebacks(id, random_play(game, hooks, seed, steps=40), Random(seed)))
    assert verdicts == {True, False}


@pytest.mark.parametrize("seed", range(3))
def test_nor_does_it_in_an_eventful_duel(seed):
    assert set(check_takebacks("duel", islice(rigged_play(seed), 100), Random(seed))) == {True, False}


def is_told(beat):
    """A line that is all the author's may be blank in the hooks' content."""
    return bool(beat.text or beat.heading or beat.cues)


@every_game
def test_every_revealed_position_draws_and_tells_each_thing_once(id):
    game, presenter = PARTS[id].game, PARTS[id].present("en")
    for seed in range(2):
        random, dice, history = Random(seed), Dice(seed=seed), []
        state = game.new(dice, **hooks_of(id).options(random))
        for _ in range(30):
            saved, view = game.save(state), state.revealed()
            assert game.save(state) == saved
            page = "".join(presenter.regions(view, (), "/table").values())
            assert page
            assert "data-move=" not in page
            if state.outcome is not None:
                break
            seat = random.choice(state.to_act())
            events = state.play(seat, random.choice(state.moves(seat)), dice)
            whole, view = [event for event in events if not event.is_veil], state.revealed()
            # Whatever anyone was told is there, and only once.
            assert all(sum(event.seen_by(s) for event in events) <= len(whole) for s in range(state.seats))
            assert all(is_told(presenter.beat(view, event)) for event in whole)
            history += whole
        view = state.revealed()
        assert all(is_told(presenter.beat(view, event)) for event in history)


def is_free(id, game, move, *faces, seat=0):
    """The game's own verdict, open dice aside. The position stays as it was."""
    after = game.state.clone()
    events = [event for event in after.play(seat, move, ScriptedDice(*faces)) if event.seen_by(seat)]
    return PARTS[id].game.harmless(game.state.view(seat), move, after.view(seat), events)


def page_of(id, state):
    return "".join(PARTS[id].present("en").regions(state.revealed(), (), "/table").values())


# Three Lives.


def test_a_party_may_take_back_its_arrangements_but_not_a_look_ahead():
    game = delve.inside("brute", "sage:foresight=1", porch={}, hall={})
    game.carry(POTION)
    for slip in (Lead(Figure(1)), Part(1), free_moves.Give(0, 1, POTION), Go(0, game.exit(OUTSIDE))):
        assert is_free("delve", game, slip)
    for move in (Go(0, game.exit("hall")), Foresee(1, game.exit("hall")), GiveUp()):
        assert not is_free("delve", game, move)


def test_a_first_look_around_stands_even_in_a_room_with_nothing_to_find():
    game = delve.start("brute", "rogue", porch={})
    game.go_alone("porch")
    assert not is_free("delve", game, Go(1, game.exit("porch", 1)))
    game.go("porch", hero=1)
    game.go_alone(OUTSIDE, hero=1)
    assert is_free("delve", game, Go(1, game.exit("porch", 1)))


def test_a_door_may_be_locked_again_but_not_a_chest():
    passages = [delve.door("porch", "hall", lock="iron")]
    porch = {"chest": {"lock": "iron", "finds": ["potion"]}, "finds": [{"key": "iron"}]}
    game = delve.inside("brute", passages=passages, porch=porch, hall={})
    assert is_free("delve", game, Unlock(0, game.exit("hall"), "key"))
    assert not is_free("delve", game, Unlock(0, "chest", "key"))


def test_a_jump_over_an_unseen_room_shows_its_passages():
    passages = [["porch", "hall"], ["hall", "left"], ["hall", "right"]]
    game = delve.inside("sage:teleportation=1", passages=passages, porch={}, hall={}, left={}, right={})
    assert not is_free("delve", game, Jump(0, game.exit("hall")))


def test_a_revealed_dungeon_shows_what_waits_in_each_room():
    den = delve.lair(cache={"difficulty": 5, "finds": ["elixir"]}, chest={"finds": ["potion"]})
    game = delve.start("brute", passages=[delve.door("porch", "den", secret=4)], porch={}, den=den)
    assert [exit.to for exit in game.state.revealed().rooms["porch"].exits if exit.secret] == ["den"]
    page = page_of("delve", game.state)
    assert all(words in page for words in ("Ghoul", "In the hidden cache: ", "In the chest: "))


# The duel.


def test_an_arrangement_of_runes_may_be_taken_back():
    game = duel.Position(duel.dealt())
    assert is_free("duel", game, game.state.moves(BLUE)[0])


def test_a_walk_an_announcement_and_a_hasty_end_of_turn_may_be_taken_back():
    game = duel.duel(odo=at(2, "attack fire"), linnet=at(0, "heal life"), vesper=at(2))
    assert all(is_free("duel", game, slip) for slip in (walk(ODO, 3), DONE, END_TURN))
    assert not is_free("duel", game, Resign())
    game.to_phase(3)
    assert is_free("duel", game, Attack(ODO, VESPER))


@pytest.mark.parametrize("runes", ["defence mage", "heal life"])
def test_learning_whether_the_rival_holds_an_answer_stands(runes):
    game = duel.duel(odo=at(2), linnet=at(0, "heal life"), vesper=at(2, runes))
    game.send(RED, AutoPass(True))
    game.announce(Attack(ODO, VESPER))
    assert not is_free("duel", game, DONE, *duel.WIN)


def blue_faces(move):
    game = duel.duel(odo=at(2), linnet=at(0, "heal life"), vesper=at(3, " ".join(move.spell.runes)))
    game.turn_of(RED)
    game.prepare(move, then=BLUE)
    return game


def test_passing_a_suspended_spell_stands():
    game = blue_faces(cast(VESPER, "attack fire suspend"))
    game.send(RED, AutoPass(True))
    assert is_free("duel", game, walk(ODO, 1))
    assert not is_free("duel", game, DONE)


@pytest.mark.parametrize("action", ["summon", "illusion"])
def test_meeting_a_summons_stands_whether_it_is_real_or_not(action):
    game = blue_faces(cast(VESPER, f"{action} monster", field=3))
    assert is_free("duel", game, walk(ODO, 1))
    assert not is_free("duel", game, walk(ODO, 3))


@pytest.mark.parametrize(
    "move",
    [
        cast(VESPER, "attack fire trap"),
        cast(VESPER, "heal life suspend"),
        cast(VESPER, "illusion wall", field=3),
    ],
)
def test_a_revealed_duel_names_its_secret_spells(move):
    game = blue_faces(move)
    game.state.content = built_in("samhelin")  # The small board has no outlines to draw.
    name = f"{move.spell.action} {move.spell.target}".title()
    assert name not in "".join(PARTS["duel"].present("en").regions(game.state.view(None), (), "").values())
    assert name in page_of("duel", game.state)


def test_a_revealed_duel_shows_both_hands_and_the_tokens_from_the_deal_on():
    state = duel.dealt(content="samhelin")
    page = page_of("duel", state)
    assert page.count('<span class="rune"') == 30
    assert page.count("Face down here: ") == 2 * len(state.face_down)


def test_the_log_without_veils_has_each_announcement_whole():
    game = duel.duel(odo=at(2, "illusion monster"), linnet=at(0, "heal life"))
    game.announce(cast(ODO, "illusion monster", field=2))
    assert [event.deed.spell.action for event in game.events if not event.is_veil] == ["illusion"]


# Wayfarers.


def test_chores_may_be_taken_back():
    game = saga.start(party=["human", "human"], people={"ann": saga.person(sells=("knife",))})
    game.carry("sword")
    game.set(coins=10, points=(5,))
    sword = Thing("sword")
    slips = [bag.Wear(0, sword), bag.Give(0, sword, 1), bag.Drop(0, sword), Trade(0, "ann", (("knife", 1),))]
    slips += [Raise(0, "strength"), TakeRole(1, "leader"), Plot(0, (6, 3)), WriteNote(0, "Ask Ann")]
    assert [slip for slip in slips if not is_free("saga", game, slip)] == []
    assert not is_free("saga", game, Retire(0))


def test_a_purchase_that_brings_out_a_topic_stands():
    ann = saga.person(saga.topic("blade", when=(Need("has", "knife"),)), sells=("knife",))
    game = saga.start(people={"ann": ann})
    game.set(coins=10)
    assert not is_free("saga", game, Trade(0, "ann", (("knife", 1),)))


def test_a_walk_is_free_over_known_land_until_the_hour_strikes():
    game = saga.start()
    assert not is_free("saga", game, Step(0, (2, 1)))
    game.walk((2, 1))
    assert is_free("saga", game, Step(0, saga.HOME))
    game.set_clock(4)
    assert not is_free("saga", game, Step(0, saga.HOME))


def test_no_walk_is_free_while_parties_are_apart():
    game = saga.start(seats=2)
    game.walk((2, 1))
    game.play(GoApart(1))
    assert not is_free("saga", game, Step(0, saga.HOME))
    assert is_free("saga", game, Plot(0, saga.HOME))


@pytest.mark.parametrize("loop", [False, True])
def test_a_walk_indoors_is_free_unless_a_door_may_be_untried(loop):
    place = saga.place(hall=saga.room(0), stair=saga.room(1), cellar=saga.room(2))
    game = saga.start(sites={"home": replace(place, doors=place.doors + (Door(("hall", "cellar")),) * loop)})
    game.play(GoIn(0))
    assert not is_free("saga", game, GoTo(0, (1, 0)))
    game.play(GoTo(0, (1, 0)))
    game.play(GoTo(0, (2, 0)))
    assert is_free("saga", game, GoTo(0, (0, 0))) != loop


def test_a_revealed_land_is_whole_and_follows_the_first_party():
    game = saga.start(seats=2, land=["......f^"] * 5, sites={"far": saga.site((6, 4))})
    game.play(GoApart(1))
    party = game.state.revealed().party
    assert ([hero.id for hero in party.heroes], set(party.sites)) == ([0], {"home", "far"})
    assert letter_at(party.chart, 7, 4) == "^"


def test_a_revealed_place_shows_its_secret_rooms():
    plan = saga.inside(door={"secret": 15}).state.revealed().party.scene.plan
    assert [room.name for room in plan.rooms] == ["Room 0", "Room 1"]
