"""The party in a fight, the reasons for what cannot be done, the dead, and the victory."""

import re
from html import unescape

import pytest
from msgspec.structs import replace

import dicehall
from dicehall.catalog import manifest
from dicehall.engine.gm import Narrate, Narrated, roll_typed
from dicehall.games.saga.formats.built_in import almanac
from dicehall.games.saga.rules.character.bag import PickUpAll
from dicehall.games.saga.rules.character.creation import PickRace, TakeReady
from dicehall.games.saga.rules.character.experience import ShareEvenly
from dicehall.games.saga.rules.character.gear import lay_down
from dicehall.games.saga.rules.character.naming import Rename
from dicehall.games.saga.rules.combat.fighting import Attack, Hold
from dicehall.games.saga.rules.combat.wounds import hurt
from dicehall.games.saga.rules.model.campaign import Effect
from dicehall.games.saga.rules.model.fight import Fight, Foe
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.play import StartAt
from dicehall.games.saga.rules.town.services import Hire
from dicehall.games.saga.rules.travel.parties import GoApart, Retire
from tests.games.saga.rules.position import MISS, errand, person, quest, start, topic

SAGA = manifest("saga")


def drawn(game, region, seat=0, language="en"):
    state = getattr(game, "state", game)
    moves = () if seat is None else state.moves(seat)
    regions = SAGA.present(language).regions(state.view(seat), moves, "/table")
    if region == "people":
        return "".join(html for name, html in regions.items() if name.startswith("person-"))
    return regions[region]


def read(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def part(html, id):
    """From the element with this id to the next of its kind."""
    return re.split(f'id="{id.rpartition("-")[0]}-', html.partition(f'id="{id}"')[2])[0]


def kill(game, hero):
    def rule(dice):
        party = game.state.party_of(game.heroes[hero].seat)
        game.state.settle(party)
        hurt(game.state, party, game.heroes[hero], 99, "poison")
        return game.state.advance(dice)

    game.run(rule, ())


def test_the_party_faces_the_foes_with_its_turn_wounds_and_defences():
    game = start(2)
    game.set(1, life=7)
    game.attacked("ogre")
    game.play(Attack(0, 0), *MISS)
    done, next = (part(drawn(game, "arena", seat=1), f"figure-hero-{id}") for id in (0, 1))
    assert "your turn" not in done
    assert "your turn" in next
    assert "7 /20" in read(next)
    assert "left in this round: 5 of 5" in next
    assert "left in this round: 0 of 1" in part(drawn(game, "arena"), "foe-0")
    assert "It is not your turn" in drawn(game, "arena", seat=0)


def test_a_hireling_keeps_their_face():
    game = start(people={"bob": person(hireling="guard")})
    game.state.content.people["bob"] = replace(game.state.content.people["bob"], art="sellsword")
    game.play(Hire(0, "bob"))
    game.attacked("rat")
    assert "faces.svg?only=sellsword#sellsword" in drawn(game, "party")
    assert "faces.svg?only=sellsword#sellsword-bust" in drawn(game, "arena")


def test_every_face_can_be_put_on_a_body():
    sheet = (SAGA.folder / "static/art/faces.svg").read_text(encoding="utf-8")
    assert re.findall(r'<g id="([\w-]+)-bust"', sheet) == re.findall(r'<symbol id="([\w-]+)"', sheet)


def test_a_spell_shows_the_number_that_it_attacks_with():
    game = start()
    game.set(spells=("harm",), crafts={"lore": 2})
    game.attacked("ogre")
    scene = drawn(game, "scene")
    shown = int(re.search(r"3 mags · attack (\d+)", read(scene))[1])
    assert scene.count('data-stakes="2"') == 2
    game.play(next(move for move in game.state.moves(0) if move.tag == "cast"), *MISS, *MISS)
    assert game.events[1].attack.bonus == shown == game.hero.attributes["perception"] + 4 + 2


@pytest.mark.parametrize("profession", almanac().professions)
def test_every_move_of_a_fight_has_a_button(profession):
    state = SAGA.game.new(dicehall.Dice(seed=1), party=[f"human:{profession}", "human"])
    foes = [Foe(id, 9, 9, 1) for id in ("wolf", "goblin")]
    state.party_of(0).fight = Fight(foes, round=1, to_act=(0,))
    state.relist()
    scene = unescape(drawn(state, "scene"))
    assert [move for move in state.moves(0) if f'data-move="{move.id}"' not in scene] == []


def test_a_guess_is_marked_and_has_no_odds():
    game = start()
    game.attacked("ogre")

    def told():
        (odds,) = SAGA.consult("en").odds(game.state.view(0), [Attack(0, 0)])
        return [stake.text for stake in odds.stakes]

    assert "life ≤40 · defence ≈3" in read(drawn(game, "scene"))
    assert told() == []
    game.party.blows_seen = ("ogre/defence", "ogre/life")
    game.party.fight.foes[0].life = 1
    game.state.relist()
    assert "life 1 · defence 4" in read(drawn(game, "scene"))
    assert told() == ["wounds", "slays"]


def town(seats=2, **more):
    people = {
        "ann": person(topic("job", Effect("offer", "job")), inn=3),
        "bob": person(topic("weather"), hireling="guard", wage=5, repairs=2),
    }
    return start(seats, people=people, quests={"job": quest("done")}, **more)


def reasons(html):
    off = re.findall(r'aria-disabled="true".*?<small>(.*?)</small>', html, re.DOTALL)
    return [unescape(each) for each in off]


def test_what_is_the_leaders_says_so_however_rich_or_poor_the_other_is():
    game = town()
    game.ask("job")
    leads = f"{game.hero.name} leads the party, and decides this"
    for coins in (0, 99):
        game.set(1, coins=coins)
        assert reasons(drawn(game, "people", seat=1)) == [leads] * 3
    assert reasons(drawn(game, "leads", seat=1)) == reasons(drawn(game, "journal", seat=1)) == [leads]
    assert set(reasons(drawn(game, "people", seat=None))) == {"Only a player can do this"}


def test_what_cannot_be_afforded_is_shown_with_what_is_lacking():
    game = town(1)
    game.set(coins=2)
    game.carry(Thing("sword", broken=True))
    people = drawn(game, "people")
    assert "Repair: sword" in read(people)
    short = ["You are a coin short", "You are 3 coins short", f"{game.hero.name} · You are 9 coins short"]
    assert reasons(people) == short


def test_a_fourth_hireling_is_refused_for_what_it_is():
    game = start(people={id: person(hireling="guard") for id in "abcd"})
    for id in "abc":
        game.play(Hire(0, id))
    assert reasons(drawn(game, "people")) == ["The party has as many hirelings as it can take: 3"]


def test_a_reward_holds_up_the_rest_and_says_so():
    assert "The experience must be divided first" in read(drawn(with_coins(errand()), "scene"))


def with_coins(game):
    lay_down(game.state, game.party, (), 5)
    game.state.relist()
    return game


def test_an_offer_stays_under_whoever_made_it():
    game = town(1)
    game.ask("job")
    game.ask("weather")
    ann, _, bob = drawn(game, "people").partition('id="person-1-bob"')
    assert "lead offer" in ann
    assert "lead offer" not in bob


@pytest.mark.rule("W4")
def test_a_fallen_friends_gear_is_taken_in_one_move_as_far_as_it_fits():
    game = start(2)
    game.carry("sword", "mail", hero=1, worn=True)
    game.carry("anvil", "salve", "salve", hero=1)
    game.set(1, coins=9)
    kill(game, 1)
    assert f"{game.hero.name} takes all that fits" in read(drawn(game, "scene"))
    game.play(PickUpAll(0))
    assert (game.bag(), game.hero.coins) == ({"sword": 1, "mail": 1, "salve": 2}, 9)
    assert [thing.item for thing, _ in game.seen().scene.pile.stacks] == ["anvil"]


def test_a_death_is_told_to_its_player_and_to_those_who_were_there():
    game = start(2)
    name = game.heroes[1].name
    kill(game, 1)
    told = f"{name} Died of poison Human, level 0"
    for region, seat in (("making", 1), ("scene", 0), ("journal", 0)):
        assert told in read(drawn(game, region, seat))


def test_one_who_falls_in_a_fight_leaves_a_grave_on_the_field():
    game = start(2)
    game.attacked("ogre")
    game.play(Hold(1))
    kill(game, 1)
    assert "grave" in part(drawn(game, "arena"), "figure-hero-1")
    assert "You can make a new one when this fight is over" in drawn(game, "scene", seat=1)


@pytest.mark.rule("W5")
def test_no_roll_call_tells_a_distant_party_of_a_death():
    game = start(2, gm=True, options={"endless": True})
    game.state.automatic = game.state.rulings
    game.play(GoApart(1))
    game.walk((2, 1))
    dead = game.heroes[1].name
    kill(game, 1)
    game.play(TakeReady(1))
    heir = game.heroes[2].name
    for to, known in (((), dead), ((0,), dead), ((0, 1), dead), ((1,), heir)):
        game.rule(Narrate("Hark.", to=to))
        assert game.told(Narrated)[0].characters[1] == (known,)
    typed = roll_typed(game.state, 1, 10, 7)
    assert typed.characters == (heir,)
    assert [typed.seen_by(seat) for seat in (0, 1, 2, None)] == [False, True, True, False]
    assert game.seen(0).fallen == ()


@pytest.mark.parametrize("endless", [False, True])
def test_the_main_quest_ends_in_a_victory_screen(endless):
    people = {"ann": person(topic("win", Effect("force", "main"), Effect("set", "victory")))}
    game = start(people=people, options={"endless": endless})
    assert not drawn(game, "ending")
    game.ask("win")
    if game.offered(ShareEvenly):
        game.play(ShareEvenly(0))
    ending = drawn(game, "ending")
    assert 'class="ending won"' in ending
    assert f"{game.hero.name} Level 0 It is done." in read(ending)
    assert ("Wander on" in ending) == (game.state.outcome is None) == endless


def test_only_the_gm_ends_a_campaign_that_has_one():
    game = start(gm=True)
    assert game.refusal(Retire(0)) == "only-gm-ends"
    assert ["retire" in drawn(game, "journal", seat) for seat in (0, 1)] == [False, True]
    game.rule(Retire(0))
    assert game.state.outcome.reason == "retired"


@pytest.mark.parametrize(("language", "name"), [("en", "Brannoch"), ("ru", "Браннох")])
def test_a_character_has_one_name_for_every_reader(language, name):
    dice = dicehall.Dice(seed=1)
    state = SAGA.game.new(dice, language=language)
    state.play(0, Rename(1, "Wolf"), dice)  # The phrasebooks have this word.
    for reader in ("en", "cs", "ru"):
        assert re.findall(r"<h3>\s*<span>(.*?)<", drawn(state, "party", language=reader))[:2] == [
            name,
            "Wolf",
        ]
        assert SAGA.present(reader).summary(state.view(0)).detail.count("Wolf") == 1


@pytest.mark.parametrize("race", ["human", "highlander", "fenfolk"])
def test_a_race_gives_the_face_on_its_card(race):
    dice = dicehall.Dice(seed=1)
    state, pick = SAGA.game.new(dice, party=["ready", "roll"]), PickRace(0, race)
    face = re.compile(r"faces\.svg[^#]*#([\w-]+)")
    promised = face.search(drawn(state, "making").partition(pick.id)[2])[1]
    state.play(0, pick, dice)
    assert face.search(drawn(state, "making"))[1] == promised


def test_the_first_lead_is_true_from_another_start():
    dice = dicehall.Dice(seed=1)
    state = SAGA.game.new(dice, seats=["gm", "human"], party=["ready"])
    state.play(0, StartAt("pennyford"), dice)
    leads = read(drawn(state, "leads", seat=1))
    assert "Tansy Cross" in leads
    assert not re.search(r"\bhere\b", leads)
