"""Moving a party through the land and through time, and what it knows of either."""

from dicehall.engine import Dice, Refused
from dicehall.engine.forms import (
    CellInput,
    Checkbox,
    NumberInput,
    Select,
    form,
)
from dicehall.engine.gm import GmCommand, require_between, require_one_of
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.gm.command import PARTY_IN_VIEW, ForParty
from dicehall.games.saga.rules.model.calendar import HOUR, MONTH
from dicehall.games.saga.rules.model.campaign import Cell
from dicehall.games.saga.rules.model.chart import BLANK, around, inked
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import index, letter_of, site_at
from dicehall.games.saga.rules.story.journal import offer_quest, require_map, take_quest
from dicehall.games.saga.rules.story.quests import finish_quest
from dicehall.games.saga.rules.travel.clock import catch_up, pass_time
from dicehall.games.saga.rules.travel.overland import spirit_away
from dicehall.games.saga.rules.travel.parties import meet
from dicehall.games.saga.rules.travel.sight import reveal

REACH_LIMIT = 32


class Focus(GmCommand[Saga], frozen=True):
    """Which party the GM's screen follows, and whether it shows the map that they have painted."""

    party: int
    painted: bool = False

    def validate_state(self, saga: Saga) -> None:
        require_one_of("party", self.party, saga.parties)

    def run(self, saga: Saga, dice: Dice) -> None:
        saga.focus, saga.shows_painted = self.party, self.painted


@form("move", PARTY_IN_VIEW, CellInput("to", label="cell"), order=150)
class MoveParty(ForParty, frozen=True):
    to: Cell

    def validate_party(self, saga: Saga, party: Party) -> None:
        require_map(saga, self.to)

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        party.fight = None
        spirit_away(party, self.to)
        saga.report(party, events.Moved(self.to))
        meet(saga, party)


@form("hourglass", PARTY_IN_VIEW, NumberInput("hours", 6), Checkbox("restful"), order=160)
class PassTime(ForParty, frozen=True):
    hours: int
    restful: bool = True
    """They sleep as they need to, and nothing wears them down."""

    def validate_party(self, saga: Saga, party: Party) -> None:
        require_between("hours", self.hours, 1, 12 * MONTH // HOUR)
        if party.fight is not None:
            raise Refused("not-now")

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        saga.report(party, events.TimePassed(rounds := self.hours * HOUR))
        if self.restful:
            catch_up(saga, party, party.clock + rounds)
        else:
            pass_time(saga, party, rounds)
            party.exposed = 0  # The GM sends whom they like.


@form("map", PARTY_IN_VIEW, CellInput("at", label="cell"), NumberInput("reach"), Checkbox("hide"), order=170)
class ShowCells(ForParty, frozen=True):
    """On the party's map, or rubbed off it. What is in sight, and where a lead points, stays."""

    at: Cell
    reach: int = 2
    hide: bool = False

    def validate_party(self, saga: Saga, party: Party) -> None:
        require_map(saga, self.at)
        require_between("reach", self.reach, 0, REACH_LIMIT)

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        letters = {
            cell: BLANK if self.hide else letter_of(saga, cell)
            for cell in around(self.at, self.reach, index(saga.content).size)
        }
        party.chart, party.course = inked(party.chart, letters), ()
        if saga.draw_it_yourself:
            party.painted = inked(party.painted, letters)
        saga.report(party, events.Charted(self.at, self.hide))
        if self.hide:
            leads = (saga.content.quests[id].leads[done : done + 1] for id, done in party.quests.items())
            wanted, sites = {lead.site for next_up in leads for lead in next_up}, saga.content.sites
            party.sites = {
                id: art for id, art in party.sites.items() if id in wanted or sites[id].at not in letters
            }
        else:
            for id in filter(None, (site_at(saga, party, cell) for cell in letters)):
                reveal(saga, party, id)


@form("scroll-text", PARTY_IN_VIEW, Select("quest", "fresh_quests"), Checkbox("forced"), order=130)
class GiveQuest(ForParty, frozen=True):
    quest: str
    forced: bool = False

    def validate_party(self, saga: Saga, party: Party) -> None:
        require_one_of("quest", self.quest, saga.content.quests)
        if self.quest in (*party.quests, *saga.endings) or (self.quest in party.offers and not self.forced):
            raise Refused("changes-nothing")

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        if self.forced:
            take_quest(saga, party, self.quest, forced=True)
        else:
            offer_quest(saga, party, self.quest)


@form("award", PARTY_IN_VIEW, Select("quest", "quests_under_way"), order=140)
class FinishQuest(ForParty, frozen=True):
    quest: str

    def validate_party(self, saga: Saga, party: Party) -> None:
        require_one_of("quest", self.quest, party.quests.keys() - saga.endings.keys())

    def do(self, saga: Saga, party: Party, dice: Dice) -> None:
        finish_quest(saga, party, self.quest, dice)
