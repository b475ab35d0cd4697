"""The `normal` bot, in positions set up in Emberwake."""

import pytest
from msgspec.structs import replace

import dicehall
from dicehall.bots import turns
from dicehall.games.saga.bot.normal import NormalBot
from dicehall.games.saga.rules.character.bag import PickUp, PickUpCoins, Wear
from dicehall.games.saga.rules.character.creation import TakeReady
from dicehall.games.saga.rules.character.experience import AcceptSplit, ProposeSplit, Raise, ShareEvenly
from dicehall.games.saga.rules.character.gear import lay_down
from dicehall.games.saga.rules.combat.fighting import Attack, Flee
from dicehall.games.saga.rules.combat.magic import Cast
from dicehall.games.saga.rules.combat.standoff import BackOff, Charge
from dicehall.games.saga.rules.combat.wounds import hurt
from dicehall.games.saga.rules.model.calendar import WEARY
from dicehall.games.saga.rules.model.chart import inked, letter_at
from dicehall.games.saga.rules.model.fight import Fight, Who, muster
from dicehall.games.saga.rules.model.party import Reward
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.story.journal import AcceptQuest, Paint, take_quest
from dicehall.games.saga.rules.town.lessons import BuyLesson
from dicehall.games.saga.rules.town.market import Trade
from dicehall.games.saga.rules.town.services import BuyHealing
from dicehall.games.saga.rules.town.talk import Ask
from dicehall.games.saga.rules.travel.locks import Force, PickLock
from dicehall.games.saga.rules.travel.overland import HeadFor, Plot, Step
from dicehall.games.saga.rules.travel.pace import walkable
from dicehall.games.saga.rules.travel.searching import SearchThoroughly
from dicehall.games.saga.rules.travel.sleep import Camp, Lodge

BOT = "bot:normal"
WARRIOR, HEALER, HUNTER = range(3)
OPEN_LAND = (13, 22)


class Table:
    """The three ready characters, unless the options say otherwise."""

    def __init__(self, *seats, seed=1, **options):
        self.dice = dicehall.Dice(seed=seed)
        options = {"party": ["ready"] * 3} | options
        self.saga = dicehall.load("saga").new(self.dice, seats=seats or [BOT], **options)
        self.bots = {seat: NormalBot(seed) for seat in self.saga.bots}
        self.party, self.heroes = self.saga.parties[0], self.saga.heroes

    def go(self, where, room=None):
        self.party.cell = self.saga.content.sites[where].at if isinstance(where, str) else where
        self.party.place, self.party.room = room and where, room
        self.saga.settle(self.party)
        self.saga.advance(self.dice)
        return self

    def fight(self, to_act, **foes):
        mustered = muster(foes, 3, self.saga.almanac)
        self.party.fight = Fight(mustered, round=1, sides=("foes",), to_act=(to_act,))
        return self.party.fight

    def grow(self, experience):
        for hero in self.heroes.values():
            hero.experience = experience

    def only_quests(self, *quests):
        self.party.quests = {}
        for quest in quests:
            take_quest(self.saga, self.party, quest, forced=True)

    def step(self):
        """The next move that any bot makes, or `None`."""
        self.saga.relist()
        for turn in turns(self.saga, self.bots):
            if (move := turn.put_to(self.bots[turn.seat])) is not None:
                self.saga.play(turn.seat, move, self.dice)
                return move
        return None

    def until(self, *kinds, limit=150):
        """The moves up to the first of those kinds, or until the bots have nothing to do."""
        moves = []
        while (move := self.step()) is not None:
            moves.append(move)
            if isinstance(move, kinds):
                break
            assert len(moves) < limit, moves[-5:]
        return moves


@pytest.fixture
def company():
    """A person plays the warrior, in the open."""
    return Table("human", BOT, BOT).go(OPEN_LAND)


# In a fight


def test_it_gangs_up_on_the_wounded_foe(company):
    company.fight(HUNTER, bandit=3).foes[1].life = 6
    assert company.step() == Attack(HUNTER, 1)


def test_it_heals_a_person_whom_the_next_blow_could_kill(company):
    company.fight(HEALER, bandit=3)
    company.heroes[WARRIOR].life = 5
    assert company.step() == Cast(HEALER, "heal", None, Who("hero", WARRIOR))


def test_it_drinks_a_potion_when_it_is_about_to_die(company):
    company.fight(HUNTER, bandit=2)
    company.heroes[HUNTER].life = 5
    assert company.step() == Cast(HUNTER, "heal", Thing("healing_potion"), Who("hero", HUNTER))


def test_a_mage_casts_rather_than_swing_a_staff():
    table = Table(party=["ashborn:mage", "ready", "ready"])
    table.fight(0, bandit=2)
    assert table.step().spell == "firedart"


def test_it_saves_a_wand_for_a_hard_fight(company):
    company.heroes[HEALER].stow(Thing("fire_wand", charge=40))
    company.fight(HEALER, rat=1)
    assert company.step() == Attack(HEALER, 0)


def test_it_flees_once_the_person_has(company):
    company.fight(HUNTER, rat=3).fled = (WARRIOR,)
    assert company.step() == Flee(HUNTER)


def test_it_flees_from_a_hopeless_fight(company):
    company.fight(HUNTER, dragon=1)
    assert company.step() == Flee(HUNTER)


# As a companion


def test_a_companion_neither_talks_nor_searches_nor_takes_lessons():
    table = Table("human", BOT, BOT)
    table.heroes[HEALER].coins = table.heroes[HUNTER].coins = 500
    assert {type(move) for move in table.until()} == {Trade}


def test_a_companion_leaves_locks_to_the_person(company):
    company.go("cottage").go("cottage", "bedroom")
    assert any(isinstance(move, PickLock) for move in company.saga.moves(HUNTER))
    assert company.until() == []


def test_a_companion_spends_its_points(company):
    company.heroes[HUNTER].points = (5, 5)
    assert [type(move) for move in company.until()] == [Raise] * 10
    assert company.heroes[HUNTER].points == ()


def test_a_companion_wears_only_what_is_better(company):
    company.heroes[HUNTER].stow(Thing("silk_coat"))
    company.heroes[HUNTER].stow(Thing("dagger"))
    assert company.until() == [Wear(HUNTER, Thing("silk_coat"))]


@pytest.mark.parametrize(("wounds", "casts"), [(3, 0), (11, 1)])
def test_a_companion_wastes_no_mags_on_a_scratch(company, wounds, casts):
    company.heroes[WARRIOR].life -= wounds
    assert company.until() == [Cast(HEALER, "heal", None, Who("hero", WARRIOR))] * casts


def test_a_companion_draws_poison(company):
    company.heroes[WARRIOR].poisoned = 0
    assert company.until() == [Cast(HEALER, "draw_poison", None, Who("hero", WARRIOR))]


def test_a_companion_picks_up_coins_and_its_arrows_but_not_what_a_person_dropped(company):
    lay_down(company.saga, company.party, ((Thing("star_sword"), 1), (Thing("arrows"), 20)), coins=9)
    moves = company.until()
    assert {type(move) for move in moves} == {PickUpCoins, PickUp}
    assert company.saga.view(0).party.scene.pile.stacks == ((Thing("star_sword"), 1),)


def test_a_companion_fills_one_basket_from_its_own_coins():
    table = Table("human", BOT, party=["ready", "sylvan:hunter"])
    person, hunter = table.heroes.values()
    hunter.bag, hunter.coins, purse = ((Thing("arrows"), 3), (Thing("pearl"), 1)), 20, person.coins
    hunter.worn = {**hunter.worn, "armour": Thing("tunic", broken=True)}
    (basket,) = table.until()
    assert dict(basket.buy) == {"arrows": 2, "healing_potion": 1, "tunic": 1}
    assert dict(basket.sell) == {Thing("pearl"): 1, Thing("tunic", broken=True): 1}
    assert person.coins == purse


def test_a_companion_leaves_another_bots_coins_alone():
    table = Table("human", BOT, BOT)
    table.heroes[HEALER].coins, table.heroes[HUNTER].coins, table.heroes[HUNTER].bag = 500, 0, ()
    assert {move.hero for move in table.until()} == {HEALER}


@pytest.mark.parametrize(("share", "answer"), [(50, AcceptSplit), (49, ShareEvenly)])
def test_it_accepts_half_an_even_share_and_no_less(company, share, answer):
    company.party.rewards = (Reward("plum_cake", (0, 1, 2), 300),)
    company.saga.relist()
    company.saga.play(0, ProposeSplit(WARRIOR, (200 - share, share, 100)), company.dice)
    assert company.step() == answer(HEALER)


# As the leader


def test_it_asks_and_takes_every_quest_before_it_sets_out():
    moves = Table().until(HeadFor)
    taken = {move.quest for move in moves if isinstance(move, AcceptQuest)}
    assert taken == {"nobody_home", "the_magistrate", "plum_cake"}
    assert moves[-1].site in ("cottage", "duckweed_mere")


@pytest.mark.parametrize(("where", "bed"), [(OPEN_LAND, Camp), ("tansy_cross", Lodge)])
def test_it_sleeps_before_it_is_exhausted(where, bed):
    table = Table().go(where)
    table.party.clock = WEARY
    assert isinstance(table.step(), bed)


def test_with_no_coins_for_a_bed_it_camps_outside():
    table = Table()
    table.party.clock = WEARY
    for hero in table.heroes.values():
        hero.coins = 0
    assert [type(move) for move in table.until(Camp)] == [Step, Camp]


def test_it_sleeps_for_the_mags_to_heal_with():
    table = Table().go(OPEN_LAND)
    table.heroes[WARRIOR].life, table.heroes[HEALER].mags = 18, 0
    assert table.step() == Camp(WARRIOR)


def test_with_no_healer_it_goes_back_to_a_temple():
    table = Table(party=["highlander:warrior"]).go(OPEN_LAND)
    table.only_quests("plum_cake")
    table.heroes[0].life, table.heroes[0].bag = 10, ()
    moves = table.until(BuyHealing)
    assert (moves[0], moves[-1].person) == (HeadFor(0, "tansy_cross"), "tench")


def test_it_goes_back_for_arrows():
    table = Table().go(OPEN_LAND)
    table.only_quests("plum_cake")
    table.heroes[HUNTER].bag = ()
    assert table.step() == HeadFor(WARRIOR, "tansy_cross")


def test_it_learns_to_heal_when_nobody_can():
    table = Table(party=["human:warrior"])
    table.heroes[0].coins = 150
    assert table.until(BuyLesson, HeadFor)[-1].subject in ("soothe", "heal")


@pytest.mark.parametrize(("coins", "riders"), [(30, 0), (2000, 3)])
def test_it_buys_mounts_for_everyone_or_for_nobody(coins, riders):
    table = Table().go("pennyford")
    table.heroes[WARRIOR].coins = coins
    table.until(HeadFor, Plot)
    assert sum("mount" in hero.worn for hero in table.heroes.values()) == riders


def test_it_takes_the_easier_quest_first_and_the_main_one_last():
    table = Table().go(OPEN_LAND)
    table.grow(6000)
    table.only_quests("emberwake", "cuckoo", "starlings")
    assert table.step() == HeadFor(WARRIOR, "loomhollow")


def test_it_explores_rather_than_follow_a_lead_that_is_too_hard():
    table = Table().go((9, 26))
    table.only_quests("the_ember")
    assert isinstance(table.step(), Plot)


def test_it_takes_no_raw_newcomer_to_a_hard_quest():
    table = Table().go((9, 26))
    table.grow(10_000)
    table.heroes[HEALER].experience = 0
    table.only_quests("the_ember")
    assert isinstance(table.step(), Plot)


def test_it_passes_over_a_lead_that_it_has_no_way_to():
    table = Table().go(OPEN_LAND)
    table.only_quests("the_magistrate", "plum_cake")
    table.party.chart = inked(table.party.chart, {table.saga.content.sites["duckweed_mere"].at: "o"})
    assert table.step() == HeadFor(WARRIOR, "under_bough")


def test_each_bot_does_what_it_is_best_at():
    table = Table(BOT, BOT, BOT).go("cottage").go("cottage", "bedroom")
    moves = table.until(Force, PickLock)
    assert set(moves) == {SearchThoroughly(HUNTER), Force(WARRIOR, None)}


def test_it_backs_off_until_the_side_rooms_have_shown_a_peaceful_way():
    table = Table()
    table.grow(6000)
    table.only_quests("who_stayed_up")
    table.saga.marks = {**table.saga.marks, "beaten:barrow/passage:barrow_bones": 0}
    table.go("barrow", "door").go("barrow", "passage")
    table.party.searched, table.party.last_room = {"barrow/door": 30, "barrow/passage": 30}, "passage"
    moves = table.go("barrow", "tomb").until(ShareEvenly, Charge)
    assert moves[0] == BackOff(WARRIOR)
    assert "ada_rests" in table.saga.flags


def test_it_walks_round_foes_that_it_has_backed_away_from():
    table = Table().go((22, 15))
    table.only_quests("plum_cake")
    sites = table.saga.content.sites
    table.party.chart = inked(table.party.chart, {(x, y): "." for x in range(9, 25) for y in range(12, 18)})
    table.party.visited = {**table.party.visited, "grudge_bridge": 0}
    table.party.cell, table.party.course = (24, 15), (sites["grudge_bridge"].at, sites["under_bough"].at)
    table.party.chart = inked(table.party.chart, {(x, 15): "=" for x in range(9, 25)})
    move = table.step()
    assert isinstance(move, Step)
    assert move.to != sites["grudge_bridge"].at


def test_it_makes_either_choice_at_a_branch():
    endings = set()
    for seed in range(6):
        table = Table(seed=seed)
        table.saga.flags = {"mender_found": True}
        table.go("old_mill").until(Ask)
        endings |= {"mender_secret", "mender_apprenticed"} & set(table.saga.flags)
    assert len(endings) == 2


def test_it_replaces_the_dead_and_goes_to_arm_the_newcomer():
    table = Table().go("pennyford").go((20, 22))
    table.only_quests("plum_cake")
    hurt(table.saga, table.party, table.heroes[HEALER], 99, "hazard")
    table.saga.ground, table.heroes[WARRIOR].coins = {}, 900
    assert table.step() == TakeReady(0)
    assert table.until(HeadFor)[-1].site == "pennyford"


def test_drawing_its_own_map_it_marks_the_water_and_goes_round():
    table = Table(draw_it_yourself=True).go((9, 23))
    table.only_quests("plum_cake")
    table.party.sites = {"under_bough": "village"}
    assert [type(move) for move in table.until(HeadFor)] == [Paint, Paint, HeadFor]
    assert not walkable(letter_at(table.party.painted, 9, 22))
    assert table.party.cell != (9, 23)


# What it is told, and whole games


def test_a_site_shows_its_wares_and_danger_only_once_visited():
    table = Table()
    table.only_quests("the_mender")
    rumoured = table.saga.view(0).party.sites["pennyford"]
    assert (rumoured.wares, rumoured.temple, rumoured.danger) == ({}, None, None)
    seen = table.go("pennyford").saga.view(0).party.sites["pennyford"]
    assert replace(seen, wares={}) == replace(
        rumoured, visited=True, stale=False, danger=0, temple=4, antidote=14
    )
    assert "horse" in seen.wares


@pytest.mark.parametrize("seats", [1, 3])
def test_bots_do_every_side_quest_and_then_meet_the_dragon(seats):
    table = Table(*[BOT] * seats)
    for _ in range(1500):
        if table.party.room == "nest":
            break
        table.step()
    assert table.party.room == "nest"
    assert set(table.saga.content.quests) - set(table.saga.endings) == {"emberwake"}


def test_it_finds_work_in_a_generated_world():
    table = Table(generate={"size": 32, "seed": 1})
    for _ in range(300):
        table.step()
    assert len(table.saga.endings) >= 3
