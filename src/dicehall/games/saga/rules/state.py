"""A campaign in progress, and the small questions that rules ask of it."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Self

from msgspec.structs import replace

from dicehall.engine import Dice, Event, Outcome, State
from dicehall.engine.state import Attendance
from dicehall.games.saga.rules.character.sheet import Sheet
from dicehall.games.saga.rules.events import Ended, News, Reason, Roll, Travelled
from dicehall.games.saga.rules.gm.additions import Additions, amended
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.calendar import day_of
from dicehall.games.saga.rules.model.campaign import Campaign, Chest, Hazard
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party, Pile, Role
from dicehall.games.saga.rules.model.pictures import Given, Handout
from dicehall.games.saga.rules.model.vacancy import Vacancy
from dicehall.games.saga.rules.model.volume import Volume
from dicehall.games.saga.rules.stakes import About, Stake


class Saga(State, kw_only=True):
    """What the rules act on. To make one, make a `PlayableSaga`."""

    content: Campaign
    bots: tuple[int, ...]
    """The seats that no person plays."""
    day_limit: int | None
    """With none, neither the main quest nor a party's death ends the game."""
    draw_it_yourself: bool = False
    heroes: dict[int, Hero] = {}
    """The living."""
    names: tuple[str, ...] = ()
    """Of every character that there has been, by id."""
    vacancies: tuple[Vacancy, ...] = ()
    parties: dict[int, Party] = {}
    serial: int = 0
    """The last id given to a party or a hireling."""
    flags: Mapping[str, bool] = {}
    marks: Mapping[str, int] = {}
    """What has been done once and for all, and in which round: see `story/marks.py`."""
    foraged: Mapping[str, int] = {}
    lurking: Mapping[str, str] = {}
    """Encounters that were called to a spot, and wait there."""
    ground: Mapping[str, Pile] = {}
    endings: Mapping[str, int] = {}
    """Each finished quest's variant, or -1 for its usual ending."""

    rulings = ("start", "wanderers", "night", "initiative", "blow", "search", "hanging")
    additions: Additions | None = None
    locks: Mapping[str, tuple[Chest, ...]] = {}
    """Those that the GM has set, at each spot."""
    checks: tuple[tuple[int, Hazard], ...] = ()
    """Those that the GM has called for, each with the character who has yet to roll."""
    focus: int = 0
    shows_painted: bool = False
    absences: Mapping[int, Attendance] = {}
    resting: Mapping[int, Hero] = {}
    """The characters of absent players, kept safe."""
    lent: Mapping[int, int] = {}
    """Each character that another is playing, and the seat that it goes back to."""
    former_names: tuple[tuple[int, str], ...] = ()
    """Each character who was renamed and the name that they gave up, in order."""
    doers: Mapping[str, tuple[int, ...]] = {}
    """The characters who did each thing that may be a quest's step: see `story/marks.py`."""
    slain: Mapping[str, Mapping[str, float]] = {}
    """Of each `spot:encounter` that is not yet beaten, how many of each creature are dead (W19)."""
    share_kills: bool = False
    """W19's house rule."""
    volumes: tuple[Volume, ...] = ()
    """The campaigns that the party was in before this one."""
    hireling_wounds: Mapping[str, int] = {}
    """What each person still had when they last left a party."""
    handouts: tuple[Given, ...] = ()
    on_screen: Handout | None = None
    """It stays on the shared screen until the GM takes it off."""

    def clone(self) -> Self:
        twin = super().clone()
        twin.heroes = {id: hero.copy() for id, hero in self.heroes.items()}
        twin.parties = {id: party.copy() for id, party in self.parties.items()}
        return twin

    def relist(self) -> None:
        self.content = amended(self.content, self.additions)
        super().relist()

    def attendance(self, seat: int) -> Attendance:
        return self.absences.get(seat, "here")

    def tell(self, event: Event) -> None:
        if self.former_names and isinstance(event, News):
            event = replace(event, renamings=len(self.former_names))
        super().tell(event)

    def earshot(self, seat: int) -> tuple[int, ...] | None:
        if len(self.parties) < 2:
            return None
        return next((party.seats for party in self.parties.values() if seat in party.seats), (seat,))

    @property
    def almanac(self) -> Almanac:
        return self.content.almanac

    def sheet(self, hero: Hero) -> Sheet:
        return Sheet(hero, self.almanac.items, self.almanac.weights)

    def party_of(self, seat: int) -> Party:
        return next(party for party in self.parties.values() if seat in party.seats)

    def members(self, party: Party) -> list[Hero]:
        return [hero for hero in self.heroes.values() if hero.seat in party.seats]

    def only_bots(self, party: Party) -> bool:
        return all(seat in self.bots for seat in party.seats)

    def out_of_days(self, party: Party) -> bool:
        """W7: each party has its own day limit."""
        return self.day_limit is not None and day_of(party.clock) > self.day_limit

    def holder(self, party: Party, role: Role) -> Hero:
        """W6: whoever was picked or, failing them, the first that a person plays."""
        members = self.members(party)
        people = [hero for hero in members if hero.seat not in self.bots] or members
        return next((hero for hero in people if hero.id == party.roles.get(role)), people[0])

    def hands(self, seat: int) -> list[Hero]:
        """Whom a seat acts for outside a fight: its own characters, and a leader for the bots too."""
        if (party := next((party for party in self.parties.values() if seat in party.seats), None)) is None:
            return []
        members = self.members(party)
        own = [hero for hero in members if hero.seat == seat]
        if own and seat not in self.bots and self.holder(party, "leader").seat == seat:
            return own + [hero for hero in members if hero.seat in self.bots]
        return own

    @abstractmethod
    def settle(self, party: Party) -> None:
        """Let the world answer, after whatever is put on the agenda next."""
        raise NotImplementedError

    def check(
        self, hero: Hero, why: str, bonus: int, need: int, dice: Dice, *edges: int, about: About = None
    ) -> Roll:
        """d10 + bonus against a number. `edges` are other totals at which the result changes."""
        cuts = tuple(sorted({total - bonus for total in (need, *edges)}))
        stake = Stake(why, 10, hero.seat, cuts, who=hero.name, bonus=bonus, need=need, about=about)
        return Roll(dice.roll(stake), bonus, need)

    def report(self, party: Party, news: News) -> None:
        """Tell those who were there."""
        self.close_trail(party)
        if news.halts:
            party.going = False
        if len(self.parties) > 1:
            news = replace(news, to=party.seats if self.gm is None else (*party.seats, self.gm))
        self.tell(news)

    def close_trail(self, party: Party) -> None:
        if trail := party.trail:
            party.trail = ()
            self.report(party, Travelled(trail, party.clock - party.set_out))

    def end(self, reason: Reason) -> None:
        won = self.content.main_quest in self.endings
        self.outcome = Outcome(tuple(range(self.seats)) if won else (), reason)
        self.tell(Ended(reason))
