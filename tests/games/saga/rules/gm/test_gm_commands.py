"""What a person in the GM's seat can do."""

import msgspec
import pytest

from dicehall.engine import Refused
from dicehall.engine.gm import Delegate
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.creation import TakeReady
from dicehall.games.saga.rules.combat.fighting import Attack
from dicehall.games.saga.rules.gm import (
    content_commands,
    encounter_commands,
    roster_commands,
    sheet_commands,
    world_commands,
)
from dicehall.games.saga.rules.model.campaign import Effect, Trap
from dicehall.games.saga.rules.model.chart import letter_at
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.town.market import Trade
from dicehall.games.saga.rules.travel.locks import Force
from dicehall.games.saga.rules.travel.searching import Search
from dicehall.games.saga.rules.travel.sleep import Wait
from dicehall.games.saga.rules.travel.traps import RuleOnTie
from tests.games.saga.rules.position import FIRST, HOME, SAGA, site, start

FAR = (6, 3)


def mastered(players=2, spare=0, **plan):
    """Every ruling is automatic. The GM's seat comes after the players'."""
    seats = ["human"] * players + ["gm"] + ["spare"] * spare
    game = start(seats, party=["human"] * players, **plan)
    game.rule(Delegate("all"))
    return game


def sights(game):
    state = game.state
    viewers = [seat for seat in (*range(state.seats), None) if seat != state.gm]
    told = [event for event in game.events if any(event.seen_by(seat) for seat in viewers)]
    return told, msgspec.json.encode([(state.view(s), s is not None and state.moves(s)) for s in viewers])


def test_a_fight_has_exactly_the_foes_asked_for_and_more_can_join_or_all_be_called_off():
    game = mastered(1)
    game.rule(encounter_commands.StartFight(0, "rat", 3), FIRST)
    game.rule(
        encounter_commands.InventFoe(0, "Goose", life=1, attack=2, defence=0, experience=77, looks_like="rat")
    )
    assert game.foes == [game.state.almanac.creatures["rat"].life] * 3 + [1]
    assert game.refusal(encounter_commands.StartFight(0, "rat", 9), seat=1) == "out-of-range"
    game.party.fight.sides = ("party",)
    game.play(Attack(0, 3), 10, 1)
    assert game.hero.experience == 77
    game.rule(encounter_commands.CallOffFight(0))
    assert (game.party.fight, len(game.told(events.Won))) == (None, 1)


@pytest.mark.rule("W27")
def test_a_typed_check_has_its_consequence_and_its_rescue():
    game = mastered()
    game.rule(Delegate("hanging", False))
    need, life = game.hero.attributes["dexterity"] + 5, game.hero.life
    written = {
        "trap": f"obratnost/{need} přešel/spadl",
        "rescue": "strength/99 saved/lost",
        "effects": "hurt 4, poison",
    }
    check = SAGA.read_command({"type": "call_check", "party": 0, "heroes": [0], **written})
    game.rule(check, 5)
    answer = game.state.moves(2)[0]
    assert isinstance(answer, RuleOnTie)
    assert game.refusal(sheet_commands.Bestow(0, "sword"), seat=2) == "answer-first"
    game.rule(answer, 10)
    assert (game.each("life"), game.hero.poisoned) == ([life - 4, life], 0)
    with pytest.raises(Refused, match="bad check"):
        SAGA.read_command({"type": "call_check", "party": 0, "trap": "just roll"})


@pytest.mark.parametrize(
    ("command", "faces"),
    [
        (encounter_commands.CallCheck(0, Trap("perception", 12, "saw", "missed"), secret=True), (1, 10)),
        (content_commands.AddSite(FAR, "Hut", "A hut."), ()),
        (content_commands.AddPerson("far", "Ida", "Hermit", "Go away."), ()),
        (content_commands.AddQuest("Rats", "Many.", "Kill them.", 100), ()),
        (content_commands.PrepareEncounter("Wolves!", "wolf", 3, FAR), ()),
        (content_commands.Reshape(FAR, "o"), ()),
        (content_commands.RewriteSite("far", name="Elsewhere", to=FAR), ()),
        (world_commands.Focus(0, painted=True), ()),
    ],
    ids=lambda value: type(value).__name__,
)
def test_secrets_and_preparations_leave_no_trace_for_players(command, faces):
    game = mastered(sites={"far": site((7, 0))})
    _, before = sights(game)
    game.rule(command, *faces)
    assert sights(game) == ([], before)


def test_what_is_written_is_met_in_play_survives_saving_and_is_gone_from_an_earlier_state():
    game = mastered()
    original, earlier = game.state.content, SAGA.save(game.state)
    game.rule(content_commands.AddSite(FAR, "Hut", "A hut."))
    game.rule(
        content_commands.AddPerson("gm.0", "Ida", "Hermit", "Go away.", question="Why?", answer="Because.")
    )
    game.rule(content_commands.Reshape((7, 3), "o"))
    game.state = SAGA.restore(original, SAGA.save(game.state))
    game.rule(world_commands.MoveParty(0, FAR))
    scene = game.state.view(0).party.scene
    assert (scene.name, scene.people[0].topics[0].label, letter_at(game.party.chart, 7, 3)) == (
        "Hut",
        "Why?",
        "o",
    )
    assert game.refusal(content_commands.Reshape((7, 3), "."), seat=2) == "already-seen"
    assert game.refusal(content_commands.RewriteSite("gm.0", remove=True), seat=2) == "already-seen"
    assert SAGA.restore(game.state.content, earlier).content is original


def test_a_prepared_encounter_waits_where_it_was_put():
    game = mastered(3)
    game.rule(content_commands.PrepareEncounter("Wolves!", "wolf", 2, FAR))
    game.rule(world_commands.MoveParty(0, FAR), FIRST)
    assert [foe.creature for foe in game.party.fight.foes] == ["wolf"] * 2


def test_a_lock_and_a_shop_can_be_put_anywhere():
    game = mastered(1)
    game.rule(world_commands.MoveParty(0, FAR))
    game.rule(encounter_commands.SetLock(0, "Strongbox", 1, 30, (Effect("earn", amount=500),)))
    coins = game.hero.coins
    game.play(Force(0, None), 10)
    game.rule(content_commands.OpenShop(0, "Tinker", ("sword",)))
    game.play(Trade(0, game.state.view(0).party.scene.people[0].id, (("sword", 1),)))
    assert game.hero.coins == coins + 500 - game.state.almanac.items["sword"].price
    assert game.state.view(0).party.scene.locks == ()


def test_giving_taking_and_correcting():
    game = mastered()
    life, coins = game.hero.life, game.hero.coins
    for command in (
        sheet_commands.Bestow(0, "salve", 3),
        sheet_commands.Bestow(1, "salve"),
        sheet_commands.Confiscate(1, "salve"),
        sheet_commands.Adjust(0, "life", -5),
        sheet_commands.Adjust(0, "coins", 9),
        sheet_commands.Afflict(0, "poison"),
        sheet_commands.Correct(0, "strength", 15),
        sheet_commands.Correct(0, "locks", 3),
    ):
        game.rule(command)
    hero = game.hero
    assert [each.owns(Thing("salve")) for each in game.state.heroes.values()] == [3, 0]
    assert (hero.life, hero.coins, hero.poisoned) == (life - 5, coins + 9, 0)
    assert (hero.attributes["strength"], hero.crafts["locks"]) == (15, 3)
    game.rule(sheet_commands.Adjust(0, "experience", 1000))
    game.rule(sheet_commands.Correct(0, "experience", 200))
    assert (game.hero.level, game.hero.points) == (1, (5,))


@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        (sheet_commands.Bestow(0, "moon"), "unknown-word"),
        (sheet_commands.Bestow(9, "sword"), "unknown-word"),
        (sheet_commands.Confiscate(0, "anvil"), "has-none"),
        (sheet_commands.Adjust(0, "coins", -(10**6)), "out-of-range"),
        (sheet_commands.Afflict(0, "cure_curse"), "changes-nothing"),
        (sheet_commands.Correct(0, "life_now", 0), "out-of-range"),
        (world_commands.MoveParty(0, (99, 0)), "off-the-map"),
        (world_commands.MoveParty(5, HOME), "no-such-party"),
        (world_commands.FinishQuest(0, "main"), "unknown-word"),
        (encounter_commands.CallOffFight(0), "no-fight"),
        (encounter_commands.SetLock(0, "Box", 1, 1, (Effect("give", "moon"),)), "unknown-word"),
        (content_commands.AddSite(HOME, "Hut", "A hut."), "cell-has-site"),
        (roster_commands.AddPlayer(0), "no-seat-left"),
        (roster_commands.MarkAbsent(0, "lent", 0), "no-borrower"),
        (roster_commands.SetLevel(0, 3), "nobody-to-make"),
    ],
)
def test_a_bad_command_is_refused_with_its_reason(command, refusal):
    game = mastered()
    assert (game.refusal(command, seat=2), game.refusal(command, seat=0)) == (refusal, "only-gm")


def test_land_is_revealed_and_hidden_and_time_passes_with_or_without_rest():
    game = mastered(1, sites={"far": site(FAR)})
    game.rule(world_commands.ShowCells(0, FAR, 1))
    assert (letter_at(game.party.chart, 7, 4), "far" in game.party.sites) == (".", True)
    game.rule(world_commands.ShowCells(0, FAR, 9, hide=True))
    assert (letter_at(game.party.chart, 7, 4), list(game.party.sites)) == (" ", ["home"])
    life = game.hero.life
    game.rule(world_commands.PassTime(0, 100))
    assert (game.clock, game.hero.life) == (500, life)
    game.rule(world_commands.PassTime(0, 49, restful=False))
    assert game.hero.life == life - 1


def test_a_character_kept_safe_misses_all_harm_and_comes_back_rested():
    game = mastered()
    life = game.hero.life
    game.rule(roster_commands.MarkAbsent(0))
    assert (game.state.to_act(), game.state.moves(0)) == ((1,), ())
    assert game.refusal(roster_commands.MarkAbsent(1), seat=2) == "last-player"
    game.rule(world_commands.PassTime(0, 50, restful=False))
    game.rule(roster_commands.WelcomeBack(0, 0))
    back = game.state.heroes[0]
    assert (back.life, back.woke, game.state.heroes[1].life < life) == (life, 250, True)


def test_a_lent_character_is_played_by_the_borrower_until_their_player_is_back():
    game = mastered()
    game.rule(roster_commands.MarkAbsent(0, "lent", 1))
    assert Search(0) in game.state.moves(1)
    assert game.refusal(roster_commands.RetirePlayer(0), seat=2) == "bring-back-first"
    game.rule(roster_commands.WelcomeBack(0, 0))
    assert (Search(0) in game.state.moves(0), Search(0) in game.state.moves(1)) == (True, False)


def test_one_who_tags_along_does_not_lead():
    game = mastered()
    game.rule(roster_commands.MarkAbsent(0, "tagging"))
    assert (game.state.to_act(), Wait(1) in game.state.moves(1)) == ((1,), True)


def test_players_retire_and_join_and_the_gm_picks_a_newcomers_level():
    game = mastered(spare=1)
    game.rule(roster_commands.RetirePlayer(0))
    game.rule(roster_commands.AddPlayer(0, level=2))
    assert (list(game.state.heroes), game.state.to_act()) == ([1], (1, 3))
    game.rule(roster_commands.SetLevel(3, 4))
    game.play(TakeReady(3))
    assert [(hero.seat, hero.level) for hero in game.state.heroes.values()] == [(1, 0), (3, 4)]
