"""What a GM does by clicking a foe, a person, a place or a sheet, and what they ask of players."""

import msgspec
import pytest

from dicehall.engine import Refused
from dicehall.games.saga.formats.notation import read_check
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.combat.fighting import Attack
from dicehall.games.saga.rules.gm.answers import AnswerSurrender, RollCheck
from dicehall.games.saga.rules.gm.content_commands import AddSite
from dicehall.games.saga.rules.gm.encounter_commands import CallCheck, StartFight
from dicehall.games.saga.rules.gm.foe_commands import AddFoe, ChangeFoe, LetFlee, OfferSurrender
from dicehall.games.saga.rules.gm.person_commands import (
    EditPerson,
    FightPerson,
    MovePerson,
    RemovePerson,
    RestorePerson,
)
from dicehall.games.saga.rules.gm.place_commands import EditPlace, HideFind, PostFoes, RemoveFind
from dicehall.games.saga.rules.gm.room_commands import AddDoor, AddRoom, EditChest, EditDoor, RemoveChest
from dicehall.games.saga.rules.gm.roster_commands import AddPlayer, HandOver
from dicehall.games.saga.rules.gm.sheet_commands import EditSheet
from dicehall.games.saga.rules.gm.world_commands import MoveParty
from dicehall.games.saga.rules.model.almanac import Find
from dicehall.games.saga.rules.model.campaign import Effect, Encounter, Trap, Variant
from dicehall.games.saga.rules.travel.locks import Force
from dicehall.games.saga.rules.travel.places import GoIn, GoOut, GoTo
from dicehall.games.saga.rules.travel.searching import Search
from tests.games.saga.rules.gm.test_gm_commands import FAR, mastered, sights
from tests.games.saga.rules.position import FIRST, flag, person, place, room, site


def met(game):
    return [each.id for each in game.seen().scene.people]


def with_ann(players=1):
    return mastered(players, people={"ann": person(sells=("sword",))}, sites={"far": site(FAR)})


def indoors(**rooms):
    game = mastered(1, sites={"home": place(**rooms or {"hall": room(0), "cellar": room(1)})}, encounters={
        "rats": Encounter("Rats!", {"rat": 3}),
        "boss": Encounter("Boss!", {"ogre": 1}, effects=(Effect("set", "won"),)),
    })  # fmt: skip
    game.play(GoIn(0))
    return game


def test_one_foe_is_changed_and_its_fellow_and_the_bestiary_are_not():
    game = mastered(1)
    game.rule(StartFight(0, "rat", 2), FIRST)
    game.rule(ChangeFoe(0, 1, life=30, attack=7, defence=9, attacks=2))
    game.rule(AddFoe(0, 1))
    numbers = [
        (f.life, f.creature.blows[0].attack + f.edge, f.defence, f.attacks)
        for f in game.seen(game.state.gm).fight.foes
    ]
    assert numbers == [(5, 1, 2, 1), (30, 7, 9, 2), (30, 7, 9, 2)]
    assert game.state.almanac.creatures["rat"].defence == 2
    game.rule(ChangeFoe(0, 0, life=0))
    assert (game.party.fight.standing(), game.hero.experience) == ([1, 2], 0)
    assert game.refusal(ChangeFoe(0, 0, life=3), game.state.gm) == "foe-is-out"
    assert game.refusal(ChangeFoe(0, 1), game.state.gm) == "changes-nothing"


def test_those_who_flee_leave_no_coins_and_their_encounter_is_beaten():
    game = mastered(1, sites={"far": site(FAR, encounter="pack")}, encounters={
        "pack": Encounter("Wolves!", {"wolf": 6}, effects=(Effect("set", "won"),))
    })  # fmt: skip
    game.rule(MoveParty(0, FAR), FIRST)
    game.rule(LetFlee(0))
    assert (game.party.fight, game.hero.coins, "won" in game.state.flags) == (None, 0, True)


@pytest.mark.parametrize("accepted", [True, False])
def test_a_fight_waits_for_any_player_to_answer_a_surrender(accepted):
    game = mastered(2)
    game.rule(StartFight(0, "rat", 1), FIRST)
    game.rule(OfferSurrender(0, 0))
    assert game.state.moves(1) == (AnswerSurrender(1, True), AnswerSurrender(1, False))
    assert not game.offered(Attack)
    game.play(AnswerSurrender(1, accepted))
    assert (game.party.fight is None, bool(game.offered(Attack))) == (accepted, not accepted)


def test_a_slain_shopkeeper_is_gone_until_the_gm_brings_them_back():
    game = with_ann()
    game.rule(FightPerson(0, "ann", "rat"), FIRST)
    assert [foe.name for foe in game.seen().fight.foes] == ["Somebody"]
    assert game.refusal(RemovePerson("ann"), game.state.gm) == "person-is-busy"
    game.play(Attack(0, 0), 10, 1)
    assert (game.party.fight, met(game)) == (None, [])
    assert game.refusal(FightPerson(0, "ann", "rat"), game.state.gm) == "person-not-here"
    game.rule(RestorePerson("ann"))
    assert met(game) == ["ann"]


def test_a_person_who_yields_stays_and_one_who_flees_or_falls_does_not():
    game = with_ann()
    game.rule(FightPerson(0, "ann", "rat"), FIRST)
    game.rule(OfferSurrender(0))
    game.play(AnswerSurrender(0, True))
    assert met(game) == ["ann"]
    for ending in (LetFlee(0, 0), ChangeFoe(0, 0, life=0)):
        game.rule(FightPerson(0, "ann", "rat"), FIRST)
        game.rule(ending)
        assert met(game) == []
        game.rule(RestorePerson("ann"))
    assert len(game.state.additions.creatures) == 1


def test_a_person_is_edited_moved_and_removed():
    game = with_ann()
    game.rule(EditPerson("ann", name=" Odo ", sells={"sword": 0, "bow": 1}))
    (odo,) = game.seen().scene.people
    assert (odo.name, odo.greeting, odo.sells) == ("Odo", "Good day.", ("bow",))
    game.rule(MovePerson("ann", "far"))
    assert met(game) == []
    game.rule(MoveParty(0, FAR))
    assert met(game) == ["ann"]
    game.rule(RemovePerson("ann"))
    assert met(game) == []


def test_the_text_that_is_edited_is_the_one_that_players_read():
    variants = (Variant((flag("peace", negated=True),), "At war."),)
    game = mastered(1, sites={"home": site(variants=variants)})
    variant = game.state.view(game.state.gm).behind.wordings["spot-home"]
    game.rule(EditPlace("home", variant, text="In flames."))
    assert (game.seen().scene.text, game.state.content.sites["home"].text) == ("In flames.", "As it looks.")


@pytest.mark.parametrize(
    "command",
    [
        EditPerson("ann", note="A spy"),
        EditPlace("home", note="A spy"),
        EditPlace("home/hall", note="A spy"),
        EditPlace("home/cellar", name="A spy"),
        HideFind("home/hall", 12, "sword"),
        PostFoes("home/cellar", {"ogre": 1}, "A spy"),
    ],
)
def test_notes_and_what_is_out_of_sight_change_nothing_for_players_or_spectators(command):
    game = mastered(
        2, sites={"home": place(hall=room(0), cellar=room(1))}, people={"ann": person(room="hall")}
    )
    game.play(GoIn(0))
    _, before = sights(game)
    game.rule(command)
    assert sights(game) == ([], before)
    if getattr(command, "note", None):
        assert b"A spy" not in msgspec.json.encode(game.state.revealed())


def test_foes_are_changed_in_one_room_of_two_that_share_them_but_a_story_keeps_its_own():
    game = indoors(hall=room(0), cellar=room(1, encounter="rats"), pit=room(2, encounter="rats"),
                   lair=room(3, encounter="boss"))  # fmt: skip
    game.rule(PostFoes("home/cellar", {"rat": 0, "wolf": 3}))
    assert game.state.content.encounters["rats"].foes == {"rat": 3}
    assert game.refusal(PostFoes("home/lair", {"ogre": 0}), game.state.gm) == "story-needs-foes"
    game.rule(PostFoes("home/pit", {"rat": 0}))
    assert game.state.content.sites["home"].rooms["pit"].encounter is None
    game.play(GoTo(0, (1, 0)), FIRST)
    assert [foe.creature for foe in game.party.fight.foes] == ["wolf"]


def test_removing_a_find_neither_brings_back_a_found_one_nor_loses_another():
    game = indoors(hall=room(0, finds=(Find(30, coins=100), Find(2, coins=1))))
    game.play(Search(0), 5)
    game.rule(RemoveFind("home/hall", 0))
    game.rule(HideFind("home/hall", 2, coins=10))
    game.play(Search(0), 5)
    assert game.hero.coins == 11


def test_a_door_is_locked_behind_the_party_and_a_chest_is_refilled():
    game = indoors()
    game.play(GoTo(0, (1, 0)))
    game.rule(EditDoor("home", 0, locked=True, secret=15, strength=1))
    assert not game.offered(GoOut)
    game.play(Force(0, (0, 0)), 10)
    assert game.offered(GoOut)
    for coins in (5, 7):
        game.rule(EditChest("home/cellar", "Box", (Effect("earn", amount=coins),), strength=1))
        game.play(Force(0, None), 10)
    assert game.hero.coins == 12
    assert game.refusal(RemoveChest("home/cellar"), game.state.gm) == "changes-nothing"


def test_a_place_added_at_the_table_gets_rooms_that_can_be_walked():
    game = mastered(1)
    game.rule(AddSite(FAR, "Crypt", "Cold.", kind="place"))
    for beside, side in (("gm.0", "e"), ("gm.1", "s"), ("gm.2", "w")):
        game.rule(AddRoom(f"gm.0/{beside}", f"Beyond {side}", "Dust.", side))
    assert game.refusal(AddRoom("gm.0/gm.0", "Twice", "Dust.", "e"), game.state.gm) == "unknown-word"
    game.rule(AddDoor("gm.0/gm.3", "gm.0"))
    game.rule(MoveParty(0, FAR))
    game.play(GoIn(0))
    game.play(GoTo(0, (0, 1)))
    assert game.seen().scene.name == "Beyond w"


def test_a_whole_sheet_changes_at_once_or_not_at_all():
    game = mastered(1)
    numbers = {"life_now": 55, "life": 60, "coins": 9}
    game.rule(EditSheet(0, numbers, {"locks": 2}, {"harm": 1}, {"salve": 3}))
    hero = game.hero
    assert (hero.life, hero.coins, hero.crafts, hero.spells) == (55, 9, {"locks": 2}, ("harm",))
    assert game.refusal(EditSheet(0, {"coins": 1, "life_now": 61}), game.state.gm) == "out-of-range"
    game.rule(EditSheet(0, spells={"harm": 0}, things={"salve": 1}))
    assert (game.hero.spells, [(thing.item, n) for thing, n in game.hero.bag]) == ((), [("salve", 1)])


def test_a_character_is_handed_to_a_newcomer_and_the_giver_makes_another():
    game = mastered(1, spare=1)
    game.rule(AddPlayer(0))
    game.rule(HandOver(0, 2))
    assert (game.state.heroes[0].seat, [each.seat for each in game.state.vacancies]) == (2, [0])
    assert game.state.to_act() == (0, 2)


@pytest.mark.rule("W27")
def test_a_called_check_halts_the_party_until_each_player_has_pressed_to_roll():
    game = mastered(2)
    life = game.each("life")
    game.rule(CallCheck(0, effects=(Effect("hurt", amount=4),), number=12, asked=True))
    assert game.state.moves(0) == (RollCheck(0, "perception", 12),)
    game.play(RollCheck(1, "perception", 12), 1)
    assert game.state.to_act() == (0,)
    game.play(RollCheck(0, "perception", 12), 10)
    assert game.told(events.TrapTried)[0].roll.passed
    assert (game.each("life"), game.state.checks) == ([life[0], life[1] - 4], ())
    assert game.offered(Search)


@pytest.mark.parametrize(
    "typed", ["perception 12", "Perception/12", "postreh 12", "восприятие: 12", "percepcja12"]
)
def test_a_check_needs_no_wording(typed):
    assert read_check(typed) == Trap("perception", 12, "", "")


def test_a_check_keeps_its_wording_and_needs_its_number():
    assert read_check("dexterity 11 got across/fell") == Trap("dexterity", 11, "got across", "fell")
    with pytest.raises(Refused, match="bad check"):
        read_check("perception")
